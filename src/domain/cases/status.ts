import type { EventNamed } from "../decision.js";
import type { Case, CaseStatus } from "./events.js";

const awaitsReview = (status: CaseStatus) => status === "submitted" || status === "resubmitted";

/** With the payer and undecided: the only time that a case can be pended or decided. */
export const isLive = (status: CaseStatus) => awaitsReview(status) || status === "under_review";

export function moveTo(record: Case, to: CaseStatus): EventNamed<"CaseStatusChanged">[] {
  if (record.status === to) return [];
  return [{ type: "CaseStatusChanged", data: { case_id: record.id, from: record.status, to } }];
}

export function startReview(record: Case): EventNamed<"CaseStatusChanged">[] {
  return awaitsReview(record.status) ? moveTo(record, "under_review") : [];
}
