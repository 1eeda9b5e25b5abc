import type { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "../events/json.js";
import { causeOf } from "./mistakes.js";

export const asJson = (value: unknown): Json => JSON.parse(JSON.stringify(value) ?? "null");

/** A user's data as the log will give it back. It must fit its schema then too, or a replay would differ. */
export function asStored(what: string, schema: z.ZodType, data: unknown): JsonObject {
  const given = schema.safeParse(data);
  if (given.error) throw new Error(`${what} does not fit its schema: ${causeOf(given.error)}`);
  const stored = asJson(given.data);
  const { error } = schema.safeParse(stored);
  if (error || !isJsonObject(stored))
    throw new Error(
      `${what} must be a plain JSON object, as it is stored: ${causeOf(error ?? "it is none")}`,
    );
  return stored;
}
