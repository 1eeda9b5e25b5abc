import { z } from "zod";
import { type Refusal, refuse } from "../domain/refusal.js";
import {
  countValues,
  isJsonObject,
  type Json,
  type JsonObject,
  lookup,
  nestsDeeperThan,
  tryParseJson,
} from "../events/json.js";
import { MAX_NESTING, MAX_VALUES } from "../events/limits.js";
import { describeIssues } from "../events/schemas.js";

const MAX_FAULTS_SHOWN = 100;
const tooMany = refuse("limit_exceeded", `One call takes at most ${MAX_VALUES} values. Send fewer.`);

/** Validates arguments. Clients often send a value as a string, so those are decoded before giving up. */
export function parseArguments<Input extends z.ZodType>(
  input: Input,
  schema: () => JsonObject,
  raw: Json,
): z.output<Input> | Refusal {
  if (countValues(raw) > MAX_VALUES) return tooMany;
  const asSent = input.safeParse(raw);
  if (asSent.success) return asSent.data;
  const decoded = decode(raw, schema());
  if (nestsDeeperThan(decoded, MAX_NESTING))
    return refuse("limit_exceeded", `Arguments may nest at most ${MAX_NESTING} deep.`);
  if (countValues(decoded) > MAX_VALUES) return tooMany;
  const second = input.safeParse(decoded, { error: explain(schema()) });
  if (second.success) return second.data;
  const faults = describeIssues(second.error);
  const more = faults.length > MAX_FAULTS_SHOWN ? `\n- and ${faults.length - MAX_FAULTS_SHOWN} more` : "";
  const listed = faults.slice(0, MAX_FAULTS_SHOWN).join("\n- ");
  return refuse("invalid_arguments", `Correct these arguments and call again:\n- ${listed}${more}`);
}

function decode(value: Json, schema: Json | undefined): Json {
  if (!isJsonObject(schema)) return value;
  const typed = typeof value === "string" && schema.type !== "string" ? fromText(value, schema.type) : value;
  if (Array.isArray(typed)) return typed.map((item) => decode(item, schema.items));
  if (!isJsonObject(typed)) return typed;
  return Object.fromEntries(
    Object.entries(typed).map(([key, member]) => [key, decode(member, child(schema, key))]),
  );
}

function fromText(text: string, type: Json | undefined): Json {
  const parsed = tryParseJson(type === "boolean" ? text.toLowerCase() : text);
  if (parsed === undefined || typeof parsed === "string") return text;
  // JSON has no negative zero, so the log could not give it back.
  return parsed === 0 ? 0 : parsed;
}

function child(schema: Json | undefined, key: PropertyKey): Json | undefined {
  if (!isJsonObject(schema)) return undefined;
  if (typeof key === "number") return schema.items;
  return isJsonObject(schema.properties)
    ? lookup(schema.properties, String(key))
    : schema.additionalProperties;
}

/** Says what is allowed at the place of each fault. */
function explain(root: JsonObject): z.core.$ZodErrorMap {
  return (issue) => {
    const schema = (issue.path ?? []).reduce<Json | undefined>(child, root);
    if (!isJsonObject(schema)) return undefined;
    const shape = issue.inst instanceof z.ZodObject ? issue.inst.shape : schema.properties;
    const keys = Object.keys(shape ?? {}).join(", ");
    if (issue.code === "unrecognized_keys") return `unknown ${issue.keys.join(", ")}; the keys are ${keys}`;
    if (!["invalid_type", "invalid_value", "invalid_union"].includes(issue.code)) return undefined;
    const wanted = Array.isArray(schema.enum)
      ? `one of ${schema.enum.join(", ")}`
      : `${schema.type}${keys && ` with keys ${keys}`}`;
    return `${issue.input === undefined ? "missing; " : ""}expected ${wanted}`;
  };
}
