import { InputError, messageOf, UnreachableError } from "../events/errors.js";
import { isObject } from "../events/json.js";
import { MAX_ARGUMENT_BYTES } from "../events/limits.js";
import { NoRoomError } from "../events/store.js";

/** Above the limit on arguments, so that a call just past it is refused as a call, and logged. */
export const MAX_REQUEST_BYTES = 4 * MAX_ARGUMENT_BYTES;
export const REQUEST_TOO_LARGE =
  "The request is over 8 MiB, and one call takes at most 2 MiB of arguments. Send less.";

/** How HTTP tells of what was thrown. */
export function failureOf(error: unknown): { status: number; message: string } {
  const message = messageOf(error);
  if (error instanceof NoRoomError) return { status: 507, message };
  if (error instanceof InputError) return { status: error instanceof UnreachableError ? 503 : 400, message };
  const status = isObject(error) && typeof error.statusCode === "number" ? error.statusCode : 500;
  return { status, message: status === 413 ? REQUEST_TOO_LARGE : message };
}
