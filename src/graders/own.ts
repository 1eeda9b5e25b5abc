import { InputError } from "../events/errors.js";
import { isObject } from "../events/json.js";
import { isAsync, verdictIn } from "./checked.js";
import type { GradedLog } from "./query.js";
import { type Check, errored, type Rubric } from "./verdict.js";

/** What a user's file exports: checks by name, alone or within stages. */
export type Checks = Record<string, Check | Record<string, Check>>;

/** Nothing has checked a user's types, so whatever a check gives back is checked here. */
export function guarded(check: (log: GradedLog) => unknown): Check {
  return (log) => {
    const given = verdictIn(check(log));
    if (typeof given === "string") return errored(given);
    const length = log.setup.count() + log.work.count();
    const stray = given.evidence.find((position) => position < 0 || position >= length);
    return stray === undefined ? given : errored(`The check cites position ${stray}, which the log lacks.`);
  };
}

/** A rubric from one check, from checks by name or from stages of them. Loose checks go in a stage called `name`. */
export function rubricFrom(
  exported: unknown,
  name: string,
  wrap: (check: Check, name: string) => Check = guarded,
): Rubric {
  const stages = new Map<string, [string, Check][]>();
  const named = new Set<string>();
  const add = (stage: string, key: string, check: unknown) => {
    if (typeof check !== "function")
      throw new InputError(`In ${name}, ${key} is not a check. A check is a function of the log.`);
    if (named.has(key)) throw new InputError(`In ${name}, two checks are named ${key}.`);
    named.add(key);
    stages.set(stage, [...(stages.get(stage) ?? []), [key, wrap((log) => check(log), key)]]);
  };
  if (typeof exported === "function") add(name, name, exported);
  for (const [key, value] of Object.entries(isObject(exported) ? exported : {})) {
    if (!isObject(value) || isAsync(value) || value instanceof Map) add(name, key, value);
    else for (const [inner, check] of Object.entries(value)) add(key, inner, check);
  }
  if (named.size > 0)
    return Object.fromEntries([...stages].map(([key, all]) => [key, Object.fromEntries(all)]));
  throw new InputError(
    `${name} has no checks. Give them by name, as in: export default { "my.check": ({ work }) => … }.`,
  );
}
