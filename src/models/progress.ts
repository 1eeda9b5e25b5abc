import { isObject } from "../events/json.js";

/** Where the events of the three APIs carry a reply. */
const PARTS = ["choices", "delta", "item", "part"];
/** An empty piece has these too. */
const LABELS = ["role", "type"];

function hasText(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(hasText);
  if (!isObject(value)) return typeof value === "string" && value !== "";
  return Object.entries(value).some(([key, inner]) => !LABELS.includes(key) && hasText(inner));
}

/** A server may keep a stream open with empty events while its model does nothing. They count as silence. */
export const addsToReply = (event: unknown) => isObject(event) && PARTS.some((part) => hasText(event[part]));
