import { type Refusal, refuse } from "../domain/refusal.js";
import { type Json, nestsDeeperThan } from "../events/json.js";
import { MAX_ARGUMENT_BYTES, MAX_NESTING } from "../events/limits.js";

/** A private JSON copy of a call's arguments, or why the log cannot keep them. */
export function admit(args: unknown): { args: Json } | Refusal {
  try {
    if (nestsDeeperThan(args, MAX_NESTING))
      return refuse("limit_exceeded", `Arguments may nest at most ${MAX_NESTING} deep.`);
    const text = JSON.stringify(args ?? {});
    const bytes = Buffer.byteLength(text);
    if (bytes > MAX_ARGUMENT_BYTES)
      return refuse(
        "limit_exceeded",
        `The arguments are ${bytes} bytes; one call takes at most 2 MiB. Send less.`,
      );
    return { args: JSON.parse(text) };
  } catch {
    return refuse("invalid_arguments", "The arguments must be a JSON object.");
  }
}
