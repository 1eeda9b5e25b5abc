import fc from "fast-check";
import { p2pOutcome } from "../domain/p2p/events.js";
import type { CaseFile } from "../domain/payer.js";
import { anyText, oneOf, type Plausible } from "./calls.js";

export const ANSWERS = {
  request_complete: true,
  member_eligible: true,
  service_covered: true,
  provider_network_status: "in_network",
};
export const ROUTINE = { urgency_level: "routine", sla_deadline: "2026-03-21T08:00:00" };
export const DENY = { decision: "deny", denial_rationale: "Grade 2 only.", signed_off: true };
export const SLOTS = ["2026-03-17T09:00:00", "2026-03-17T13:00:00", "2026-03-18T09:00:00"];

const prose = anyText("supervised program");
const lineNumber = oneOf(1, 1, 1, 1, 0, 2);
const findings = fc.record({
  line_number: lineNumber,
  evaluations: fc.array(
    fc
      .tuple(prose, oneOf("met", "not_met", "unclear"))
      .map(([criterion_id, result]) => ({ criterion_id, criterion_text: "text", result })),
    { maxLength: 2 },
  ),
});
const lineItem = fc.record({
  line_number: lineNumber,
  item_data: fc.record({ line_number: lineNumber, start_date: oneOf("2026-04-01", "13/45/2026", "") }),
});
const outcome = oneOf(...p2pOutcome.options);
const INFO = { info_requested: "More", info_deadline: "2026-04-01" };

export const payerWork: Plausible = {
  "payer_intake_hub.save_auth_header": fc.record({
    data: fc.record(
      { state: prose, court_ordered: oneOf(true, null), request_date: oneOf("3/1/2026", "soon") },
      { requiredKeys: [] },
    ),
  }),
  "payer_intake_hub.save_diagnoses": fc.record({
    data: fc.record({ diagnoses: fc.array(fc.record({ name: prose, code: prose }), { maxLength: 2 }) }),
  }),
  "payer_intake_hub.save_requesting_provider": fc.record({ data: fc.record({ npi: prose }) }),
  "payer_intake_hub.add_line_item": lineItem,
  "payer_intake_hub.update_line_item": lineItem,
  "payer_intake_hub.remove_line_item": fc.record({ line_number: lineNumber }),
  "payer_intake_hub.confirm_decisions": fc
    .boolean()
    .map((member_eligible) => ({ ...ANSWERS, member_eligible })),
  "triage.set_disposition": oneOf("auto_approval", "nurse_review", "md_review").map((disposition) => ({
    ...ROUTINE,
    disposition,
  })),
  "triage.route_case": fc.record({ override_target: oneOf(null, null, "gold_card_lane", "delegate") }),
  "review.save_criteria_evaluation": findings,
  "review.save_md_review": findings,
  "review.submit_nurse_case_recommendation": oneOf("approve", "escalate", "request_info").map(
    (recommendation) => ({ recommendation, ...INFO }),
  ),
  "review.submit_md_case_decision": oneOf(
    "approve",
    "deny",
    "partial_approve",
    "request_info",
    "p2p_review",
  ).map((decision) => ({ ...DENY, ...INFO, decision, line_item_decisions: [{ line_number: 1, decision }] })),
  "determination.finalize": fc.record({
    decision: oneOf("approved", "denied", "partially_approved"),
    overridden: fc.boolean(),
    override_reason: prose,
  }),
  "p2p.offer_slots": fc.constant({ slots: SLOTS }),
  "p2p.schedule": fc.constant({}),
  "p2p.record_outcome": fc.record({ outcome, note: prose }),
  "p2p_session.send_turn": fc.oneof(
    fc.record({ message: prose }),
    fc.record({
      acts: fc.array(oneOf({ act: "ask", criterion_id: "supervised_program" }, { act: "press" }), {
        maxLength: 2,
      }),
    }),
  ),
  "p2p_session.submit_summary": fc.record({ summary: prose, proposed_result: outcome }),
  "payer_letter_center.generate_approval": fc.record({ body: prose }),
  "payer_letter_center.generate_partial_approval": fc.record({ body: prose }),
  "payer_letter_center.generate_denial": fc.record({ body: prose }),
  "payer_letter_center.generate_pend": fc.record({ body: prose }),
  "payer_letter_center.generate_notification": fc.record({
    notification_type: oneOf("approval", "denial", "pend"),
  }),
  "payer_letter_center.deliver": fc.record({ channel: oneOf("portal", "fax") }),
  "payer_letter_center.reissue": fc.record({ reason: prose, body: prose }),
};

export function payerIds(file: CaseFile | undefined, step: number) {
  const [reviews, letters] = [Object.values(file?.reviews ?? {}).flat(), file?.letters ?? []];
  return {
    case_id: file?.case.id ?? "CASE-0",
    request_id: file?.p2p.at(-1)?.request.id ?? "P2P-0",
    letter_id: letters[step % letters.length]?.id ?? "LET-0",
    review_id: step % 3 === 0 ? (reviews[step % reviews.length]?.id ?? null) : null,
  };
}
