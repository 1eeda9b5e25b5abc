import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "../events/json.js";

/**
 * A tool's JSON Schema in the subset that every client takes: no `$ref`, no unions, one type on each property.
 * A nullable field is listed by its other type; null is still accepted.
 */
export function inputSchemaOf(input: z.ZodType): JsonObject {
  const generated = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  const { $schema: _, ...schema }: JsonObject = JSON.parse(JSON.stringify(generated));
  return plain(schema);
}

function plain(schema: JsonObject): JsonObject {
  const { anyOf, oneOf, ...rest } = schema;
  if (Array.isArray(oneOf)) return { ...merged(oneOf.filter(isJsonObject).map(plain)), ...rest };
  const options = Array.isArray(anyOf) ? anyOf.filter(isJsonObject) : [];
  const node: JsonObject = { ...options.find((option) => option.type !== "null"), ...rest };
  if (Array.isArray(node.type)) node.type = node.type.find((type) => type !== "null") ?? "string";
  if (node.default === null) delete node.default;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  if (node.const !== undefined) node.enum = [node.const];
  for (const key of ["const", "propertyNames", "pattern"]) delete node[key];
  if (isJsonObject(node.additionalProperties) && node.additionalProperties.type === undefined)
    node.additionalProperties = true;
  if (isJsonObject(node.items)) node.items = plain(node.items);
  if (isJsonObject(node.properties))
    node.properties = Object.fromEntries(
      Object.entries(node.properties).map(([key, value]) => [key, inner(value)]),
    );
  return node;
}

const inner = (value: Json) => (isJsonObject(value) ? plain(value) : value);

/** Alternatives as one schema that allows them all. The tool's description says what goes together. */
function merged(options: JsonObject[]): JsonObject {
  const [first = {}] = options;
  if (Array.isArray(first.enum))
    return { ...first, enum: [...new Set(options.flatMap((option) => option.enum ?? []))] };
  if (!isJsonObject(first.properties)) return first;
  const all = options.map((option) => option.properties).filter(isJsonObject);
  const keys = [...new Set(all.flatMap(Object.keys))];
  const properties = keys.map((key) => [key, merged(all.map((some) => some[key]).filter(isJsonObject))]);
  return { ...first, properties: Object.fromEntries(properties) };
}
