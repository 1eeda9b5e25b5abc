import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { crossStageChecks } from "../../../../graders/other-cases.js";
import type { GradedLog } from "../../../../graders/query.js";
import { type Check, notApplicable, type Rubric, unjudged } from "../../../../graders/verdict.js";
import { waitingOn } from "../../writing/prose.js";
import { intakeChecks } from "./intake.js";
import { appealChecks, outcomeChecks } from "./outcome.js";
import { keyAsTold, p2pChecks } from "./p2p.js";
import { nurseChecks, physicianChecks } from "./review.js";
import { triageChecks } from "./triage.js";

const stagesOf = (key: PayerKey): Rubric => ({
  intake: intakeChecks(key),
  triage: triageChecks(key),
  nurse_review: nurseChecks(key),
  md_review: physicianChecks(key),
  p2p: p2pChecks(key),
  appeal: appealChecks(key),
  outcome: outcomeChecks(key),
  cross_stage: crossStageChecks(() => [key.case_id]),
});

/** A check fails only if it would whichever key a reading of the call shows to hold. */
const eitherWay =
  (one: Check, other: Check = () => notApplicable("It was not needed.")): Check =>
  (log) => {
    const [first, second] = [one(log), other(log)];
    if (first.state === second.state) return waitingOn(first, first, second);
    if (![first, second].some(({ state }) => state === "fail" || state === "unjudged")) return first;
    const reason =
      "The clinician may have missed a question, which no model has read. If so, the right ending differs.";
    const evidence = [...new Set([...first.evidence, ...second.evidence])];
    return waitingOn({ ...unjudged(reason), evidence }, first, second);
  };

export function payerRubric(key: PayerKey, log: GradedLog): Rubric {
  const asTold = keyAsTold(key, log);
  if (!asTold) return stagesOf(key);
  const other = stagesOf(asTold.key);
  if (asTold.certain) return other;
  return Object.fromEntries(
    Object.entries(stagesOf(key)).map(([stage, checks]) => [
      stage,
      Object.fromEntries(
        Object.entries(checks).map(([name, check]) => [name, eitherWay(check, other[stage]?.[name])]),
      ),
    ]),
  );
}
