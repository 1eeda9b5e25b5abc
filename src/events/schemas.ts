import { z } from "zod";
import { InputError } from "./errors.js";
import { isObject, type Json, type JsonObject } from "./json.js";

// These values come out of JSON.parse. Passing them through keeps them exactly as they were sent.
export const anyJson = z.custom<Json>((value) => value !== undefined);
export const anyJsonObject = z.custom<JsonObject>(isObject, "expected an object");

/** Compiling a schema costs about as much as this many uses of it. */
const USES_BEFORE_COMPILING = 300;

/** Gives the schema, and once it is in heavy use its compiled form, which accepts and returns the same. */
export function compiledWhenHot<S extends z.ZodType>(schema: S): () => S {
  let current = schema;
  let uses = 0;
  return () => {
    if (++uses === USES_BEFORE_COMPILING) current = z.compile(schema);
    return current;
  };
}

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
