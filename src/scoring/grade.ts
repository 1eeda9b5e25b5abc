import { entriesOf } from "../graders/checked.js";
import type { GradedLog } from "../graders/query.js";
import { type Scorecard, score } from "../graders/scorecard.js";
import type { Rubric } from "../graders/verdict.js";
import type { Keyed } from "../tasks/kind.js";
import { keysOf } from "./keys.js";
import { legsOf, scoreMarathon } from "./marathon.js";
import { scoreShift } from "./shift.js";

/** Raise it when a stored trial could get another verdict. Grades of each version are kept side by side. */
export const GRADER_VERSION = 2;

type More = (log: GradedLog) => Rubric;

function rubricOf(keys: readonly Keyed[], log: GradedLog, more?: More): Rubric | undefined {
  if (keys.length === 0) return undefined;
  const rubric: Rubric = Object.assign({}, ...keys.map((key) => key.checks(log)));
  const added = Object.fromEntries(entriesOf("The stages that are added", more?.(log) ?? {}));
  return Object.fromEntries(
    Object.entries({ ...rubric, ...added }).filter(
      ([stage, checks]) => entriesOf(`The checks of stage ${stage}`, checks).length > 0,
    ),
  );
}

/** A trial's scorecard, or undefined if its log holds no answer key. `more` adds stages to each case. */
export function grade(log: GradedLog, more?: More): Scorecard | undefined {
  const legs = legsOf(log);
  if (legs.length > 0) {
    const card = scoreMarathon(legs, (leg) => rubricOf(keysOf(leg), leg, more), log);
    return log.setup.ofType("ShiftStarted").first() ? scoreShift(card) : card;
  }
  // Of several keys, the last says how the task is graded.
  const rubric = rubricOf(keysOf(log).slice(-1), log, more);
  return rubric && score(rubric, log);
}
