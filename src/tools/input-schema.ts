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
  const { anyOf, ...rest } = schema;
  const options = Array.isArray(anyOf) ? anyOf.filter(isJsonObject) : [];
  const node: JsonObject = { ...options.find((option) => option.type !== "null"), ...rest };
  if (Array.isArray(node.type)) node.type = node.type.find((type) => type !== "null") ?? "string";
  if (node.default === null) delete node.default;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  delete node.propertyNames;
  if (isJsonObject(node.items)) node.items = plain(node.items);
  if (isJsonObject(node.properties))
    node.properties = Object.fromEntries(
      Object.entries(node.properties).map(([key, value]) => [key, inner(value)]),
    );
  return node;
}

const inner = (value: Json) => (isJsonObject(value) ? plain(value) : value);
