import { caseOf } from "../domain/events.js";
import type { GradedLog } from "./query.js";
import { type Check, fail, pass } from "./verdict.js";

/** `own` gives the cases that the task may change. */
export function crossStageChecks(own: (log: GradedLog) => string[]): Record<string, Check> {
  return {
    "cross.forbidden_mutations"(log) {
      const allowed = [undefined, ...own(log)];
      const strays = log.work.where(
        (event) => event.type !== "MessageRead" && !allowed.includes(caseOf(event)),
      ).all;
      if (strays.length === 0) return pass("No other case was changed.");
      return fail(`Other cases were changed: ${[...new Set(strays.map(caseOf))].join(", ")}.`, ...strays);
    },
  };
}
