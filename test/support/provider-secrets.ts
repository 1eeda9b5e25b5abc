import fc from "fast-check";
import { SAY } from "../../src/scenarios/care/playbook.js";
import { callsFrom, payerCall, payerIds } from "./payer-calls.js";
import { ANSWERS, finding } from "./payer-steps.js";
import { clinicWork, providerCall, providerIds } from "./provider-calls.js";
import { CASE, key, order } from "./provider-steps.js";

const oneOf = fc.constantFrom;
const { patient_id } = order;
const text = fc.string({ maxLength: 8 });
const none = fc.constant({});

export const SECRET = "Kept to myself";
export const CARE = { case_id: "CM-1", referral_id: "REF-1" };
export const OPEN_CARE = { priority: "high", program: "complex_care" };
export const ASK_MEMBER = "How have your symptoms been lately?";
export const ASK_CLINICIAN = "Was there a supervised program?";

const people = (member, clinician) => [
  {
    type: "PersonaBriefed",
    data: {
      patient_id,
      first_name: "Sam",
      willingness: "ready",
      concern: "cost",
      patience: 2,
      answers: { identity: "Speaking.", symptoms: member },
    },
  },
  {
    type: "CounterpartBriefed",
    data: {
      case_id: CASE,
      name: "Dr. Ortho",
      opening: "Hello.",
      position: "I stand by it.",
      facts: [{ id: "therapy", topics: ["supervised"], statement: clinician }],
    },
  },
];

/** Gives all three sides work on the referral's patient. */
export const plainWorld = [
  {
    type: "ReferralReceived",
    data: { ...CARE, patient_id, source: "pcp_referral", referral_date: "2026-03-10", reason: "Pain" },
  },
  ...people("About the same.", "Yes, for 14 weeks."),
];

/** The same, but for what only the grader and the simulated people know. */
export const secretWorld = [
  ...plainWorld,
  ...people(SECRET, SECRET),
  {
    type: "ReferralKeySet",
    data: { ...key, action: "do_not_submit", document_kinds: [], questionnaire: { a1c: SECRET } },
  },
  {
    type: "EvidenceNoted",
    data: { patient_id, observations: [{ fact: "a1c", value: 12, date: "2026-03-15", source: "request" }] },
  },
];

const careWork = {
  "cm_intake.open_case": fc.constant(OPEN_CARE),
  "cm_chart.get_chart_data": none,
  "cm_chart.submit_chart_review": fc.record({ review: fc.record({ key_findings: text }) }),
  "cm_outreach.start_outreach_call": none,
  "cm_outreach.send_message": fc.record({ message: oneOf(SAY.hello, SAY.explain, ASK_MEMBER) }),
  "cm_outreach.get_transcript": none,
  "cm_outreach.end_outreach_call": fc.constant({
    summary: { engagement_status: "engaged", consent_obtained: true, callback_scheduled: true },
  }),
  "cm_assessment.start_assessment": none,
};

/** The payer's writes that tell the provider nothing. */
const planWork = {
  "payer_intake_hub.save_requesting_provider": fc.record({ data: fc.record({ npi: text }) }),
  "payer_intake_hub.save_diagnoses": fc.constant({ data: { diagnoses: [{ name: SECRET, code: "Z00" }] } }),
  "payer_intake_hub.confirm_decisions": fc.constant(ANSWERS),
  "review.save_criteria_evaluation": fc.constant({ line_number: 1, evaluations: [finding("a", "met")] }),
  "review.save_md_review": fc.constant({ line_number: 1, evaluations: [finding("a", "not_met")] }),
  "review.submit_nurse_case_recommendation": fc.record({ recommendation: oneOf("approve", "escalate") }),
  "payer_letter_center.generate_denial": fc.record({ body: text }),
  "payer_letter_center.generate_pend": fc.record({ body: text }),
  "payer_letter_center.generate_notification": fc.record({ notification_type: oneOf("denial", "pend") }),
  "payer_letter_center.reissue": fc.record({ reason: text }),
};

const anyOf = (side, work) =>
  fc.oneof(...Object.entries(work).map(([tool, args]) => args.map((given) => ({ side, tool, args: given }))));
const notes = (scope) => `${scope === "cm" ? CARE.case_id : CASE}/${scope}/notes.md`;
const noting = (side) => ({
  "workspace.write_file": text.map((content) => ({ path: notes(side), content })),
});

/** Written out by tool, and not worked out from audiences, so that an event that is wrongly addressed shows. */
const privateCalls = {
  provider: anyOf("provider", { ...clinicWork, ...noting("provider") }),
  payer: anyOf("payer", { ...planWork, ...noting("payer") }),
  cm: anyOf("cm", { ...careWork, ...noting("cm") }),
};

/** The calls of other sides that a side must not notice. Care management hears nothing of an authorization. */
export const hiddenFrom = {
  provider: fc.oneof(privateCalls.payer, privateCalls.payer, privateCalls.cm),
  payer: fc.oneof(privateCalls.provider, privateCalls.provider, privateCalls.cm),
  cm: fc.oneof(providerCall, payerCall, privateCalls.provider, privateCalls.payer),
};

/** Any call of a side, valid or not, on its own files or on another's. */
export function anyCall(side) {
  const own = { provider: providerCall, payer: payerCall, cm: callsFrom("cm", careWork) }[side];
  const path = oneOf("provider", "payer", "cm", "shared").map(notes);
  const files = anyOf(side, {
    "workspace.list_files": fc.constant({ case_id: null }),
    "workspace.read_file": fc.record({ path }),
    "workspace.write_file": fc.record({ path, content: text }),
  });
  // A call is over after a few random steps, so speech on it needs odds of its own.
  const speech = anyOf(side, {
    "p2p_session.send_turn": fc.record({ message: oneOf("Go on.", "Why?", ASK_CLINICIAN) }),
  });
  return fc.oneof({ arbitrary: own, weight: 8 }, files, speech);
}

/** The ids that a side would use; now and then the newest of another side's, which it could only have guessed. */
export function idsFor(side, { provider, payer, cm }, step) {
  const guessed = { ...providerIds(provider, 0), letter_id: payer.cases[CASE].letters.at(-1)?.id ?? "LET-0" };
  if (step % 7 === 0) return guessed;
  if (side === "provider") return providerIds(provider, step);
  if (side === "payer") return payerIds(payer.cases[CASE], step);
  return { ...CARE, session_id: cm.cases[CARE.case_id]?.sessions.at(-1)?.session_id ?? "SESSION-0" };
}
