import type { z } from "zod";

export type Schema = z.core.JSONSchema.JSONSchema;
type Part = Schema | boolean;

/** An object schema's fields, each named with a `?` if it may be left out. */
export const fieldsOf = ({ properties = {}, required = [] }: Schema): [string, Part][] =>
  Object.entries(properties).map(([name, field]) => [required.includes(name) ? name : `${name}?`, field]);

/** A JSON schema as TypeScript would write it. Objects nested deeper than `depth` are just `object`. */
export function typeText(schema: Part, depth: number): string {
  if (typeof schema === "boolean") return schema ? "json" : "never";
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map((choice) => typeText(choice, depth)))].join(" | ");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map((item) => typeText(item, depth)).join(", ")}]`;
  if (schema.type === "array") {
    const item = typeText(Array.isArray(schema.items) ? true : (schema.items ?? true), depth);
    return /^[^{].* \| |\} \| /.test(item) ? `(${item})[]` : `${item}[]`;
  }
  if (schema.type !== "object") return [schema.type ?? "json"].flat().join(" | ");
  const fields = fieldsOf(schema).map(([name, field]) => `${name}: ${typeText(field, depth - 1)}`);
  const rest = schema.additionalProperties && typeText(schema.additionalProperties, depth - 1);
  if (rest && rest !== "json") fields.push(`[key]: ${rest}`);
  return depth > 0 && fields.length > 0 ? `{${fields.join(", ")}}` : "object";
}
