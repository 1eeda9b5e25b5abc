import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { maybeText, ofCase, text, texts } from "../fields.js";

const referralSource = z.enum([
  "hospital_discharge",
  "ed_visit",
  "pcp_referral",
  "specialist_referral",
  "payer_high_risk",
  "chronic_registry",
  "care_gap_flag",
  "social_risk_screen",
]);

const riskScore = z.number().nullable().default(null);

export const referral = ofCase.extend({
  referral_id: text,
  patient_id: maybeText,
  source: referralSource,
  source_provider_id: maybeText,
  source_encounter_id: maybeText,
  referral_date: text,
  reason: text,
  diagnosis_codes: texts.default([]),
  utilization_flags: texts.default([]),
  risk_score: riskScore,
  notes: maybeText,
});
export type Referral = z.output<typeof referral>;

export const careStatus = z.enum([
  "intake_complete",
  "chart_reviewed",
  "outreach_complete",
  "assessment_in_progress",
  "assessment_blocked",
  "assessment_complete",
  "care_plan_draft",
  "closed",
  "disenrolled",
]);
export type CareStatus = z.output<typeof careStatus>;

export const carePriority = z.enum(["urgent", "high", "standard"]);
export const careProgram = z.enum([
  "complex_care",
  "chronic_disease",
  "transitions_of_care",
  "behavioral_health",
]);

const careCase = ofCase.extend({
  patient_id: text,
  referral_source: referralSource,
  referral_reason: text,
  status: careStatus,
  priority: carePriority,
  program: careProgram,
  assigned_to: text,
  opened_at: text,
  closed_at: maybeText,
  risk_score: riskScore,
  risk_factors: texts,
});
export type CareCase = z.output<typeof careCase>;

export const riskLevel = z.enum(["high", "moderate", "low"]);
const list = (description: string) => texts.default([]).describe(description);

export const chartFindings = z.strictObject({
  reviewer_id: text.default("care_manager"),
  primary_concerns: list("The main clinical problems, by name."),
  coordination_risks: list("Gaps between clinicians, such as a missed follow-up."),
  suspected_barriers: list("What may stand in the member's way. The call will confirm it or not."),
  preliminary_risk_level: riskLevel.default("moderate"),
  key_findings: text.default(""),
  clarification_needed: list("What to ask the member."),
  admissions: z.int().min(0).optional().describe("In a full review: admissions in the last 12 months."),
  emergency_visits: z
    .int()
    .min(0)
    .optional()
    .describe("In a full review: emergency visits in the last 12 months."),
  underfilled_medications: texts
    .optional()
    .describe("In a full review: the drugs whose fills fall short, by name."),
});

const chartReview = ofCase.extend({ review_id: text, reviewed_at: text, ...chartFindings.shape });
export type ChartReview = z.output<typeof chartReview>;

export const referralEvents = [
  eventType("ReferralReceived", ["cm"], referral),
  eventType("CareCaseOpened", ["cm"], careCase),
  eventType("CareStatusChanged", ["cm"], ofCase.extend({ from: careStatus, to: careStatus })),
  eventType("MemberDisenrolled", ["cm"], ofCase.extend({ reason: text })),
  eventType("ChartReviewed", ["cm"], chartReview),
];
