import { active, type IntakeFile, type PayerState } from "../domain/payer.js";
import { appealView } from "./appeals.js";
import { claimsOf } from "./claims.js";
import { documentListing, intakeCase } from "./intake.js";

export function nurseView(file: IntakeFile, state: PayerState) {
  return {
    intake_case: intakeCase(file),
    triage: file.triage,
    reviews: file.reviews.nurse,
    case_recommendation: active(file.recommendations) ?? null,
    documents: documentListing(file),
    claims: claimsOf(state, file.case.patient_id),
  };
}

export function physicianView(file: IntakeFile, state: PayerState) {
  return {
    intake_case: intakeCase(file),
    triage: file.triage,
    nurse_reviews: file.reviews.nurse,
    nurse_case_recommendation: active(file.recommendations) ?? null,
    md_reviews: file.reviews.physician,
    case_decision: active(file.decisions) ?? null,
    documents: documentListing(file),
    claims: claimsOf(state, file.case.patient_id),
    p2p_requests: file.p2p.map(({ request }) => request),
    decision_history: file.decisions,
    appeals: file.appeals.map(appealView),
  };
}

export function pendDetails(file: IntakeFile) {
  return {
    case: file.case,
    message: file.messages.findLast(({ kind }) => kind === "pend_request") ?? null,
    letter_request: file.letter_requests.at(-1) ?? null,
  };
}
