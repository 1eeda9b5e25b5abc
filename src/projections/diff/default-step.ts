import type { Audience } from "../../events/catalog.js";
import { isJsonObject, type Json, type JsonObject, leaves } from "../../events/json.js";
import type { Step } from "./step.js";

/** A record's own id, and the times that a clock gave it. */
const INCIDENTAL = /^(id|case_id|meta|(created|updated|written|recorded|sent|opened|submitted|filed)_at)$/;

function essential(value: Json): Json {
  if (Array.isArray(value)) return value.map(essential);
  if (!isJsonObject(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !INCIDENTAL.test(key));
  return Object.fromEntries(kept.map(([key, member]) => [key, essential(member)]));
}

function isWording(value: Json): boolean {
  if (typeof value === "string") return /\s/.test(value.trim());
  return typeof value === "object" && value !== null && Object.values(value).some(isWording);
}

/** One of a pile, in which codes, numbers and flags are decisions, and what has spaces is wording. */
export function stepFrom(name: string, data: JsonObject): Step {
  const fields = leaves(essential(data));
  return {
    name,
    again: "any_order",
    decisions: Object.fromEntries(fields.filter(([, value]) => !isWording(value))),
    prose: Object.fromEntries(fields.filter(([, value]) => isWording(value))),
  };
}

/** For an event with no step of its own. */
export function defaultStep(type: string, audience: readonly Audience[], data: JsonObject): Step[] {
  if (audience.every((holder) => holder === "person" || holder === "grader")) return [];
  return [stepFrom(type.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase(), data)];
}
