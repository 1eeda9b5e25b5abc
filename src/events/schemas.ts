import { z } from "zod";
import { isObject, type Json, type JsonObject } from "./json.js";

// These values come out of JSON.parse. Passing them through keeps them exactly as they were sent.
export const anyJson = z.custom<Json>((value) => value !== undefined);
export const anyJsonObject = z.custom<JsonObject>(isObject, "expected an object");

/** One line for each fault, with its path. */
export function describeIssues(error: z.ZodError): string[] {
  return error.issues.map((issue) => `${z.core.toDotPath(issue.path) || "(top level)"}: ${issue.message}`);
}
