import { entriesOf } from "../graders/checked.js";
import type { GradedLog } from "../graders/query.js";
import { type Scorecard, score } from "../graders/scorecard.js";
import type { Rubric } from "../graders/verdict.js";
import { keysOf } from "./keys.js";
import { legsOf, scoreMarathon } from "./marathon.js";

/** Raise it when a stored trial could get another verdict. Grades of each version are kept side by side. */
export const GRADER_VERSION = 2;

/** Of several keys, the last says how the task is graded. */
function rubricOf(log: GradedLog, more?: (log: GradedLog) => Rubric): Rubric | undefined {
  const rubric = keysOf(log).at(-1)?.checks(log);
  if (!rubric) return undefined;
  const added = Object.fromEntries(entriesOf("The stages that are added", more?.(log) ?? {}));
  return Object.fromEntries(
    Object.entries({ ...rubric, ...added }).filter(
      ([stage, checks]) => entriesOf(`The checks of stage ${stage}`, checks).length > 0,
    ),
  );
}

/** A trial's scorecard, or undefined if its log holds no answer key. `more` adds stages to each case. */
export function grade(log: GradedLog, more?: (log: GradedLog) => Rubric): Scorecard | undefined {
  const legs = legsOf(log);
  if (legs.length > 0) return scoreMarathon(legs, (leg) => rubricOf(leg, more), log);
  const rubric = rubricOf(log, more);
  return rubric && score(rubric, log);
}
