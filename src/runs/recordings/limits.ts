import type { Json } from "../../events/json.js";

export const MAX_FILE_BYTES = 512 * 1024 * 1024;
export const MAX_ARGUMENT_BYTES = 2 * 1024 * 1024;
export const MAX_NESTING = 64;
export const MAX_CALLS = 10_000;

export function nestsTooDeep(value: Json, room = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((member) => nestsTooDeep(member, room - 1));
}
