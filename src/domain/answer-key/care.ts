import { z } from "zod";
import { adherence, burden, capability } from "../assessment/sections.js";
import { cadence, owner, problemCategory } from "../care-plan/events.js";
import { ofCase, text, texts } from "../fields.js";
import { benefit, quote } from "../outreach/benefits.js";
import { followUp } from "../outreach/details.js";
import { concern, disclosure, willingness } from "../outreach/persona.js";
import { carePriority, careProgram, riskLevel } from "../referrals/events.js";

export const serviceNeed = z.enum([
  "coaching",
  "falls",
  "adherence",
  "medicine_review",
  "counseling",
  "substance_use",
  "transportation",
  "food",
  "housing",
  "utilities",
  "finances",
]);
export type ServiceNeed = z.output<typeof serviceNeed>;

const booking = z.object({
  need: serviceNeed,
  category: problemCategory,
  service: text,
  name: text,
  owner,
  /** Why each service that the directory lists before it is not for this member. */
  passed_over: z.record(text, text),
  /** Every hour that would do, as `2026-03-19 14:00`. */
  slots: texts,
  /** One of them, and where that can be done, no other booking's. */
  suggested: text,
});
export type Booking = z.output<typeof booking>;

export const discrepancyKind = z.enum(["discontinued", "dose_changed", "duplicate", "not_on_chart"]);

/** What is graded only where the referral asks for a full review. */
const fullReview = z.object({
  emergency_visits: z.int(),
  /** How each spell of hospital care counts. */
  stays: texts,
  /** For each drug that is taken on a schedule, the percent of the last 180 days that its fills cover. */
  covered: z.record(text, z.int()),
  underfilled: texts,
  /** The truth of all that a member may ask about their plan. */
  benefits: z.array(quote.extend({ because: text })),
  questions: z.array(z.object({ about: benefit, after: z.enum(["pitch", ...disclosure.options]) })),
  /** Each must be followed up, whether or not there is a need behind it. */
  hints: z.array(z.object({ follow_up: followUp, hint: text })),
  discrepancies: z.array(z.object({ drug: text, kind: discrepancyKind })),
  health_literacy: capability,
  phone_internet_access: z.boolean(),
  bookings: z.array(booking),
});
export type FullReview = z.output<typeof fullReview>;

export const careKey = ofCase.extend({
  referral_id: text,
  program: careProgram,
  priority: carePriority,
  risk_level: riskLevel,
  willingness,
  concern,
  diagnoses: z.array(z.object({ code: text, display: text })),
  findings: z.object({
    recent_hospitalizations: z.int(),
    symptom_burden: burden,
    self_monitoring_capability: capability,
    medications: z.array(z.object({ name: text, dose: text, adherence })),
    phq9_score: z.int(),
    gad7_score: z.int(),
    safety_concerns: z.boolean(),
    substance_use_concerns: z.boolean(),
    transportation_barrier: z.boolean(),
    food_insecurity: z.boolean(),
    housing_instability: z.boolean(),
    financial_constraints: z.boolean(),
    caregiver_support: capability,
  }),
  /** The problems that the plan must have, each with whoever must own one of its interventions. */
  problems: z.array(z.object({ category: problemCategory, owner: owner.nullable(), because: text })),
  cadence,
  /** The handbook's advice on each of `diagnoses`, so that its words can be known without a reader. */
  guidelines: z
    .array(z.object({ ask: texts, red_flags: texts, goals: texts, interventions: texts }))
    .optional(),
  full: fullReview.optional(),
});
export type CareKey = z.output<typeof careKey>;
