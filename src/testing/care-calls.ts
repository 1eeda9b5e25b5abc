import fc from "fast-check";
import { sectionName } from "../domain/assessment/sections.js";
import type { CareState } from "../domain/care.js";
import { cadence, owner, problemCategory } from "../domain/care-plan/events.js";
import { carePriority, careProgram, riskLevel } from "../domain/referrals/events.js";
import { lookup } from "../events/json.js";
import { LINES, SAY } from "../suites/built-in.js";
import { anyText, noArgs, oneOf, type Plausible } from "./calls.js";

const prose = anyText("Short of breath.");
/** Seldom none, as one empty list keeps a whole plan from being finalized. */
const few = <T>(item: fc.Arbitrary<T>) =>
  oneOf(0, 1, 1, 1, 1, 1, 2, 2).chain((length) => fc.array(item, { minLength: length, maxLength: length }));

const intervention = fc.record({ description: prose, owner: oneOf(...owner.options) });
const goal = fc.record({
  description: prose,
  target_date: oneOf("2026-06-01", null),
  interventions: few(intervention),
});
const problem = fc.record({
  description: prose,
  category: oneOf(...problemCategory.options),
  goals: few(goal),
});

export const careWork: Plausible = {
  "cm_intake.open_case": fc.record({
    priority: oneOf(...carePriority.options),
    program: oneOf(...careProgram.options),
  }),
  // It ends the case, so most are left without the reason that it needs.
  "cm_intake.disenroll_case": oneOf({}, {}, {}, { reason: "Declined." }),
  "cm_chart.get_chart_data": noArgs,
  "cm_chart.submit_chart_review": fc.record({
    review: fc.record({ key_findings: prose, preliminary_risk_level: oneOf(...riskLevel.options) }),
  }),
  "cm_outreach.start_outreach_call": noArgs,
  "cm_outreach.send_message": fc.oneof(
    fc.record({ message: fc.oneof(oneOf(...Object.values(SAY)), prose) }),
    fc.record({ acts: oneOf(...Object.values(LINES)) }),
  ),
  "cm_outreach.get_transcript": noArgs,
  "cm_outreach.end_outreach_call": fc.record({
    summary: fc.record({
      engagement_status: oneOf("engaged", "tentative", "refused"),
      consent_obtained: fc.boolean(),
      callback_scheduled: fc.boolean(),
    }),
  }),
  "cm_assessment.start_assessment": noArgs,
  "cm_assessment.save_section": fc.record({
    payload: fc.record({ section: oneOf(...sectionName.options), data: noArgs }),
    blocked_reason: oneOf(null, null, "The member had to go."),
  }),
  "cm_assessment.complete_assessment": noArgs,
  "cm_care_plan.create_draft": noArgs,
  "cm_care_plan.save_care_plan": fc.record({
    plan_data: fc.record({
      problems: few(problem),
      escalation_conditions: few(prose),
      follow_up_cadence_kind: oneOf(...cadence.options),
    }),
  }),
  "cm_care_plan.finalize": noArgs,
};

export function careIds({ cases, referrals }: CareState, caseId: string) {
  return {
    case_id: caseId,
    referral_id: Object.values(referrals).find(({ case_id }) => case_id === caseId)?.referral_id ?? "REF-0",
    session_id: lookup(cases, caseId)?.sessions.at(-1)?.session_id ?? "SES-0",
  };
}
