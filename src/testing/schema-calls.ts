import fc from "fast-check";
import { isJsonObject, type Json, type JsonObject } from "../events/json.js";

/** Short text, some of it of the kinds that break programs. */
export const anyText = (...apt: string[]) =>
  fc.oneof(
    fc.string({ unit: "binary", maxLength: 12 }),
    fc.constantFrom("", "\0", "\ud800", "__proto__", ...apt),
  );

const text = anyText("2026-03-17", "2026-03-17T09:00:00", "9999-12-31T23:59:59", "1", "constructor");
const whole = fc.constantFrom(0, 1, 1, 1, 2, -1, 40, Number.MAX_SAFE_INTEGER);

function fitting(schema: Json | undefined): fc.Arbitrary<unknown> {
  if (!isJsonObject(schema)) return text;
  if (Array.isArray(schema.enum)) return fc.constantFrom(...schema.enum);
  switch (schema.type) {
    case "object":
      return isJsonObject(schema.properties)
        ? argumentsFitting(schema)
        : fc.dictionary(text, fitting(schema.additionalProperties), { maxKeys: 2 });
    case "array":
      return fc.array(fitting(schema.items), { maxLength: 2 });
    case "boolean":
      return fc.boolean();
    case "integer":
      return whole;
    case "number":
      return fc.oneof(whole, fc.constantFrom(0.5, 1e308));
    default:
      return text;
  }
}

/** Arguments of the types that a tool lists, with no regard for their sense. They try what nobody thought to write. */
export function argumentsFitting(
  { properties, required }: JsonObject,
  except: ReadonlySet<string> = new Set(),
) {
  const members = Object.entries(isJsonObject(properties) ? properties : {}).filter(
    ([key]) => !except.has(key),
  );
  const requiredKeys = members
    .map(([key]) => key)
    .filter((key) => Array.isArray(required) && required.includes(key));
  return fc.record(Object.fromEntries(members.map(([key, schema]) => [key, fitting(schema)])), {
    requiredKeys,
  });
}
