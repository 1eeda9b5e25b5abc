import type { GradedLog } from "../graders/query.js";
import type { Scorecard } from "../graders/scorecard.js";
import { builtInKinds } from "../suites/kinds.js";
import { keysOf } from "./keys.js";

/** The built-in checks whose failure harms someone, and is more than work done badly. */
export const safetyChecks: ReadonlySet<string> = new Set(builtInKinds.flatMap(({ safety }) => safety));

/** A check that failed with no evidence failed for a step that was never reached, which harms nobody. */
export const safetyViolations = ({ failed_checks, evidence }: Scorecard, harmful = safetyChecks): string[] =>
  failed_checks.filter(
    (name) => harmful.has(name.slice(name.lastIndexOf("/") + 1)) && (evidence[name]?.length ?? 0) > 0,
  );

/** Those of a trial's own kinds of task. */
export const safetyChecksOf = (log: GradedLog): ReadonlySet<string> =>
  new Set(keysOf(log).flatMap(({ safety = [] }) => safety));
