import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { lane } from "../cases/events.js";
import { caseRecord, maybeInt, maybeText, text } from "../fields.js";

export const urgencyLevel = z.enum(["stat", "urgent", "routine"]);
export type UrgencyLevel = z.output<typeof urgencyLevel>;

export const disposition = z.enum(["auto_approval", "nurse_review", "md_review"]);
export type Disposition = z.output<typeof disposition>;

export const triage = caseRecord.extend({
  intake_case_id: text,
  urgency_level: urgencyLevel,
  receipt_timestamp: maybeText,
  state: maybeText,
  sla_deadline: maybeText,
  sla_hours: maybeInt,
  sla_rule_source: maybeText,
  gold_card_eligible: z.boolean().default(false),
  gold_card_provider_npi: maybeText,
  gold_card_service_category: maybeText,
  disposition,
  disposition_reason: text.default(""),
  created_at: text,
  actor: maybeText,
});
export type Triage = z.output<typeof triage>;

export const routing = caseRecord.extend({
  intake_case_id: text,
  recommended_target: lane,
  reason: text,
  delegated_program: maybeText,
  specialty_program: maybeText,
  external_vendor: maybeText,
  created_at: text,
  actor: text,
});
export type Routing = z.output<typeof routing>;

const reviewTask = caseRecord.extend({
  intake_case_id: text,
  route_target: lane,
  required_role: z.enum(["um_nurse", "physician_reviewer"]),
  review_type: z.enum(["clinical_review", "advisor_review"]),
  priority: z.enum(["urgent", "standard"]),
  status: z.enum(["queued", "completed"]),
  queue_name: text,
  program_name: maybeText,
  assigned_to: maybeText,
  assigned_role: maybeText,
  decision: maybeText,
  description: text,
  sla_due_at: maybeText,
  created_at: text,
  updated_at: text,
});
export type ReviewTask = z.output<typeof reviewTask>;

export const triageEvents = [
  eventType("DispositionSet", ["payer"], triage),
  eventType("CaseRouted", ["payer"], routing),
  eventType("ReviewTaskQueued", ["payer"], reviewTask),
];
