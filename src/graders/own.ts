import { z } from "zod";
import { InputError } from "../events/errors.js";
import { isObject } from "../events/json.js";
import { describeIssues } from "../events/schemas.js";
import type { GradedLog } from "./query.js";
import { type Check, errored, type Rubric, verdictStates } from "./verdict.js";

/** What a user's file exports: checks by name, alone or within stages. */
export type Checks = Record<string, Check | Record<string, Check>>;

const verdict = z.object({
  state: z.enum(verdictStates),
  reason: z.string(),
  evidence: z.array(z.int()),
  advisory: z.literal(true).optional(),
});

/** Nothing has checked a user's types, so whatever a check gives back is checked here. */
export function guarded(check: (log: GradedLog) => unknown): Check {
  return (log) => {
    const given = check(log);
    if (given instanceof Promise) {
      given.catch(() => {});
      return errored("The check is async. A check reads the log alone, and returns its verdict at once.");
    }
    if (!isObject(given)) {
      const what = Array.isArray(given)
        ? "a list"
        : typeof given === "function"
          ? "a function"
          : String(given);
      return errored(`The check returned ${what.slice(0, 40)}, not pass(…), fail(…) or notApplicable(…).`);
    }
    const parsed = verdict.safeParse(given);
    if (!parsed.success) return errored(`The check returned no verdict: ${describeIssues(parsed.error)[0]}.`);
    const length = log.setup.count() + log.work.count();
    const stray = parsed.data.evidence.find((position) => position < 0 || position >= length);
    return stray === undefined
      ? parsed.data
      : errored(`The check cites position ${stray}, which the log lacks.`);
  };
}

/** A rubric from one check, from checks by name or from stages of them. Loose checks go in a stage called `name`. */
export function rubricFrom(exported: unknown, name: string): Rubric {
  const stages = new Map<string, [string, Check][]>();
  const named = new Set<string>();
  const add = (stage: string, key: string, check: unknown) => {
    if (typeof check !== "function")
      throw new InputError(`In ${name}, ${key} is not a check. A check is a function of the log.`);
    if (named.has(key)) throw new InputError(`In ${name}, two checks are named ${key}.`);
    named.add(key);
    stages.set(stage, [...(stages.get(stage) ?? []), [key, guarded((log) => check(log))]]);
  };
  if (typeof exported === "function") add(name, name, exported);
  for (const [key, value] of Object.entries(isObject(exported) ? exported : {})) {
    if (!isObject(value)) add(name, key, value);
    else for (const [inner, check] of Object.entries(value)) add(key, inner, check);
  }
  if (named.size > 0)
    return Object.fromEntries([...stages].map(([key, all]) => [key, Object.fromEntries(all)]));
  throw new InputError(`${name} has no checks. Export them: export default { "my.check": ({ work }) => … }.`);
}
