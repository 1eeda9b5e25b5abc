import { CASE, key, order } from "./provider-steps.js";

const { patient_id } = order;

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
