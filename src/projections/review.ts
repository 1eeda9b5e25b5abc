import { active, type IntakeFile } from "../domain/payer.js";
import { documentListing, intakeCase } from "./intake.js";

export function nurseDesk(file: IntakeFile) {
  return {
    intake_case: intakeCase(file),
    triage: file.triage,
    reviews: file.reviews.nurse,
    case_recommendation: active(file.recommendations) ?? null,
    documents: documentListing(file),
  };
}

export function physicianDesk(file: IntakeFile) {
  return {
    intake_case: intakeCase(file),
    triage: file.triage,
    nurse_reviews: file.reviews.nurse,
    nurse_case_recommendation: active(file.recommendations) ?? null,
    md_reviews: file.reviews.physician,
    case_decision: active(file.decisions) ?? null,
    documents: documentListing(file),
    p2p_requests: file.p2p.map(({ request }) => request),
    decision_history: file.decisions,
  };
}

export function pendDetails(file: IntakeFile) {
  return {
    case: file.case,
    message: file.messages.findLast(({ kind }) => kind === "pend_request") ?? null,
    letter_request: file.letter_requests.at(-1) ?? null,
  };
}
