import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { maybeText, ofCase, text, texts } from "../fields.js";

export const caseStatus = z.enum([
  "draft",
  "requirement_checked",
  "docs_needed",
  "ready_to_submit",
  "submitted",
  "resubmitted",
  "pended_action_required",
  "under_review",
  "approved",
  "partially_approved",
  "denied",
  "appealed",
  "appeal_upheld",
  "appeal_overturned",
  "external_appealed",
  "external_appeal_upheld",
  "external_appeal_overturned",
  "closed",
]);
export type CaseStatus = z.output<typeof caseStatus>;

export const isUnsubmitted = (status: CaseStatus) =>
  ["draft", "requirement_checked", "docs_needed", "ready_to_submit"].includes(status);

export const authorizationCase = z.object({
  id: text,
  external_case_id: text,
  patient_id: text,
  service_request_id: text,
  status: caseStatus,
  urgency: z.enum(["standard", "expedited"]),
  requested_by: text,
  assigned_to: maybeText,
  created_at: text,
  updated_at: text,
  decision_due_at: maybeText,
  pend_due_at: maybeText,
  expires_at: maybeText,
  appeal_due_at: maybeText,
  submission_channel: maybeText,
  outcome_reason: maybeText,
  authorization_number: maybeText,
  payer_intake_case_id: maybeText,
});
export type Case = z.output<typeof authorizationCase>;

export const lane = z.enum([
  "standard_um",
  "delegate",
  "specialty_program",
  "gold_card_lane",
  "notification_only_lane",
  "external_vendor",
]);
export type Lane = z.output<typeof lane>;

/** What the payer's software knows of the policy for a requested code. It holds no right answer. */
export const casePolicy = z.object({
  id: text,
  policy_summary: text.default(""),
  policy_version: text.default(""),
  policy_citations: texts.default([]),
  authorization_required: z.boolean().default(true),
  notification_only: z.boolean().default(false),
  gold_card_eligible: z.boolean().default(false),
  external_vendor: maybeText,
  delegated_program: maybeText,
  specialty_program: maybeText,
  route_target: lane.default("standard_um"),
});
export type CasePolicy = z.output<typeof casePolicy>;

export const channel = z.enum(["portal", "api", "fax", "edi", "fhir", "phone"]);
export type Channel = z.output<typeof channel>;

export const message = ofCase.extend({
  id: text,
  kind: z.enum(["pend_request", "peer_to_peer", "member_notification"]),
  box: z.enum(["payer", "internal"]),
  subject: text,
  body: text,
  created_at: text,
  action_required: z.boolean(),
  read_at: maybeText,
});
export type Message = z.output<typeof message>;

export const caseEvents = [
  eventType(
    "CaseReceived",
    ["payer"],
    ofCase.extend({ case: authorizationCase, service: text, policy: casePolicy }),
  ),
  eventType("PolicyListed", ["payer"], z.object({ procedure_code: text, policy: casePolicy })),
  eventType("GoldCardGranted", ["payer"], z.object({ npi: text, procedure_code: text })),
  eventType("CaseStatusChanged", ["provider", "payer"], ofCase.extend({ from: caseStatus, to: caseStatus }), {
    // The payer hears nothing of a case until it is submitted.
    only: ({ to }) => (isUnsubmitted(to) || to === "closed" ? ["provider"] : ["provider", "payer"]),
  }),
  eventType(
    "AuthorizationIssued",
    ["provider", "payer"],
    ofCase.extend({ authorization_number: text, expires_at: maybeText }),
  ),
  eventType("InformationRequested", ["provider", "payer"], ofCase.extend({ message, due_at: maybeText })),
];
