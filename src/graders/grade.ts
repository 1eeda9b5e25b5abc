import type { PayerKey } from "../domain/answer-key/events.js";
import { intakeChecks } from "./intake.js";
import { crossStageChecks, outcomeChecks } from "./outcome.js";
import { p2pChecks } from "./p2p.js";
import type { GradedLog } from "./query.js";
import { nurseChecks, physicianChecks } from "./review.js";
import { type Scorecard, score } from "./scorecard.js";
import { triageChecks } from "./triage.js";
import type { Rubric } from "./verdict.js";

/** Raise it when a stored trial could get another verdict. Grades of each version are kept side by side. */
export const GRADER_VERSION = 1;

function payerRubric(key: PayerKey): Rubric {
  return {
    intake: intakeChecks(key),
    triage: triageChecks(key),
    nurse_review: nurseChecks(key),
    md_review: physicianChecks(key),
    p2p: p2pChecks(key),
    outcome: outcomeChecks(key),
    cross_stage: crossStageChecks(key),
  };
}

/** A trial's scorecard, or undefined if its log holds no answer key. */
export function grade(log: GradedLog): Scorecard | undefined {
  const key = log.setup.ofType("PayerKeySet").last();
  if (!key) return undefined;
  const stages = Object.entries(payerRubric(key.data)).filter(([, checks]) => Object.keys(checks).length > 0);
  return score(Object.fromEntries(stages), log);
}
