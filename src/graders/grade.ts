import { arenaRubric } from "./arena/rubric.js";
import { assessmentChecks } from "./assessment.js";
import { carePlanChecks } from "./care-plan.js";
import { entriesOf } from "./checked.js";
import { fhirRubric } from "./fhir/rubric.js";
import { intakeChecks } from "./intake.js";
import { legsOf, scoreMarathon } from "./marathon.js";
import { appealChecks, crossStageChecks, outcomeChecks } from "./outcome.js";
import { careEndingChecks, careIntakeChecks, outreachChecks } from "./outreach.js";
import { p2pChecks } from "./p2p.js";
import { patientRubric } from "./patient/rubric.js";
import type { GradedLog, LoggedEvent } from "./query.js";
import { casesFor, decisionChecks, orderChecks } from "./referral.js";
import { nurseChecks, physicianChecks } from "./review.js";
import { type Scorecard, score } from "./scorecard.js";
import { followUpChecks, submissionChecks } from "./submission.js";
import { triageChecks } from "./triage.js";
import type { Rubric } from "./verdict.js";

/** Raise it when a stored trial could get another verdict. Grades of each version are kept side by side. */
export const GRADER_VERSION = 1;

function rubricFor({ type, data: key }: LoggedEvent, log: GradedLog): Rubric | undefined {
  switch (type) {
    case "PayerKeySet":
      return {
        intake: intakeChecks(key),
        triage: triageChecks(key),
        nurse_review: nurseChecks(key),
        md_review: physicianChecks(key),
        p2p: p2pChecks(key),
        appeal: appealChecks(key),
        outcome: outcomeChecks(key),
        cross_stage: crossStageChecks(() => [key.case_id]),
      };
    case "ReferralKeySet":
      return {
        new_referral: orderChecks(key),
        provider_pre_submission: decisionChecks(key),
        submission: submissionChecks(key),
        cross_stage: crossStageChecks((log) => casesFor(log, key).all.map(({ data }) => data.case_id)),
      };
    case "FollowUpKeySet":
      return { follow_up: followUpChecks(key), cross_stage: crossStageChecks(() => [key.case_id]) };
    case "ArenaKeySet":
      return arenaRubric(key, log);
    case "CareKeySet":
      return {
        chart_review: careIntakeChecks(key),
        outreach: outreachChecks(key),
        assessment: assessmentChecks(key),
        care_plan: carePlanChecks(key),
        cross_stage: { ...careEndingChecks(key), ...crossStageChecks(() => [key.case_id]) },
      };
    case "FhirKeySet":
      return fhirRubric(key);
    case "PatientKeySet":
      return patientRubric(key);
    default:
      return undefined;
  }
}

function rubricOf(log: GradedLog, more?: (log: GradedLog) => Rubric): Rubric | undefined {
  const rubric = log.setup.all.map((event) => rubricFor(event, log)).findLast(Boolean);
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
