import { z } from "zod";
import { isObject } from "../events/json.js";
import { describeIssues } from "../events/schemas.js";

export const verdictStates = ["pass", "fail", "not_applicable", "error", "unjudged"] as const;

const verdict = z.object({
  state: z.enum(verdictStates),
  reason: z.string(),
  evidence: z.array(z.int()),
  advisory: z.literal(true).optional(),
});

/** True for a promise, whose rejection is then ignored: the caller reports the mistake. */
export function isAsync(given: unknown): boolean {
  if (!isObject(given) || typeof given.then !== "function") return false;
  Promise.resolve(given).catch(() => {});
  return true;
}

/** What a check gave back, or why that is no verdict. Nothing has checked a user's types. */
export function verdictIn(given: unknown): z.output<typeof verdict> | string {
  if (isAsync(given))
    return "The check is async. A check reads the log alone, and returns its verdict at once.";
  if (!isObject(given)) {
    const what = Array.isArray(given) ? "a list" : typeof given === "function" ? "a function" : String(given);
    return `The check returned ${what.slice(0, 40)}, not pass(…), fail(…) or notApplicable(…).`;
  }
  const parsed = verdict.safeParse(given);
  return parsed.success ? parsed.data : `The check returned no verdict: ${describeIssues(parsed.error)[0]}.`;
}

/** Throws for a promise, a function or a Map, in which no check would be found and so none would fail. */
export function entriesOf<T>(what: string, named: Record<string, T>): [string, T][] {
  if (isAsync(named) || typeof named !== "object" || named instanceof Map)
    throw new TypeError(`${what} must be a plain object, by name.`);
  return Object.entries(named);
}
