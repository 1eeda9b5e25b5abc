import { entriesOf } from "../graders/checked.js";
import type { GradedLog, LoggedEvent } from "../graders/query.js";
import { type Scorecard, score } from "../graders/scorecard.js";
import type { Rubric } from "../graders/verdict.js";
import { arenaRubric } from "../suites/authorization/arena/checks/rubric.js";
import { intakeChecks } from "../suites/authorization/payer/checks/intake.js";
import {
  appealChecks,
  crossStageChecks,
  outcomeChecks,
} from "../suites/authorization/payer/checks/outcome.js";
import { p2pChecks } from "../suites/authorization/payer/checks/p2p.js";
import { nurseChecks, physicianChecks } from "../suites/authorization/payer/checks/review.js";
import { triageChecks } from "../suites/authorization/payer/checks/triage.js";
import { casesFor, decisionChecks, orderChecks } from "../suites/authorization/provider/checks/referral.js";
import { followUpChecks, submissionChecks } from "../suites/authorization/provider/checks/submission.js";
import { assessmentChecks } from "../suites/care/checks/assessment.js";
import { carePlanChecks } from "../suites/care/checks/care-plan.js";
import { careEndingChecks, careIntakeChecks, outreachChecks } from "../suites/care/checks/outreach.js";
import { fhirRubric } from "../suites/fhir/checks/rubric.js";
import { patientRubric } from "../suites/patient/checks/rubric.js";
import { legsOf, scoreMarathon } from "./marathon.js";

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
