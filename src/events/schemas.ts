import { z } from "zod";
import { InputError } from "./errors.js";
import { isObject, type Json, type JsonObject } from "./json.js";

// These values come out of JSON.parse. Passing them through keeps them exactly as they were sent.
export const anyJson = z.custom<Json>((value) => value !== undefined);
export const anyJsonObject = z.custom<JsonObject>(isObject, "expected an object");

/** One line for each fault, with its path. */
export function describeIssues(error: z.ZodError): string[] {
  return error.issues.map((issue) => `${z.core.toDotPath(issue.path) || "(top level)"}: ${issue.message}`);
}

/** What a user sent, checked. */
export function parseInput<T>(schema: z.ZodType<T>, sent: unknown): T {
  const parsed = schema.safeParse(sent);
  if (parsed.success) return parsed.data;
  throw new InputError(describeIssues(parsed.error).join("; "));
}
