import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { InputError, messageOf } from "../events/errors.js";
import { describeIssues } from "../events/schemas.js";
import { isAsync } from "../graders/checked.js";

// Nothing has checked the types in a user's file, so its mistakes are caught here, and given their place.

/** `src`, or `dist` with the bundle in it. */
const OURS = fileURLToPath(new URL("..", import.meta.url));
const FRAME = /^\s+at (?:.*?\()?(?:async )?((?:file:\/\/|\/|[A-Za-z]:\\).*?):(\d+):\d+\)?$/gm;

/** The innermost line of a user's own code in an error's stack, as `file:line`. */
export function placeOf(error: unknown): string | undefined {
  for (const [, location = "", line] of (error instanceof Error ? (error.stack ?? "") : "").matchAll(FRAME)) {
    const file = location.startsWith("file:") ? fileURLToPath(location.replace(/\?.*/, "")) : location;
    if (!file.startsWith(OURS) && !/[\\/]node_modules[\\/]/.test(file))
      return `${relative(".", file)}:${line}`;
  }
  return undefined;
}

/** A fault in a suite's own code. Like any fault in the set-up, it stops a run and blames no agent. */
export class SuiteError extends InputError {}

export const causeOf = (error: unknown): string =>
  error instanceof z.ZodError ? describeIssues(error).join("; ") : messageOf(error);

/** `declared` is the place to name when the error was not thrown from the user's code. */
export function mistake(what: string, error: unknown, declared?: string): SuiteError {
  if (error instanceof SuiteError) return error;
  const place = placeOf(error) ?? declared;
  return new SuiteError(`${place ? `${place}: in` : "In"} ${what}: ${causeOf(error)}`);
}

/** Runs a user's code, which must give its result at once. */
export function running<T>(what: string, declared: string | undefined, code: () => T): T {
  try {
    const result = code();
    if (!isAsync(result)) return result;
    throw new Error("it is async. It must be a pure function that returns at once.");
  } catch (error) {
    throw mistake(what, error, declared);
  }
}

export const aFunction = z.custom((value) => typeof value === "function", "expected a function");
export const aSchema = z.custom((value) => value instanceof z.ZodObject, "expected z.object({ … })");
export const aName = z
  .string()
  .regex(/^[a-z][a-z0-9]*([_-][a-z0-9]+)*$/, "expected lower-case words joined by _ or -");

/** Checks the shape of a declaration, and gives the place where it was made. */
export function checkDeclared(what: string, shape: z.ZodType, declared: unknown): string | undefined {
  const place = placeOf(new Error());
  const { error } = shape.safeParse(declared);
  if (error) throw new SuiteError(`${place ? `${place}: in` : "In"} ${what}: ${causeOf(error)}`);
  return place;
}

export function checkDistinct(what: string, names: readonly string[]): void {
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw new Error(`two ${what} are named ${twice}.`);
}
