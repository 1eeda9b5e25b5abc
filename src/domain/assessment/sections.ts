import { z } from "zod";
import { maybeDate, maybeText, text, texts } from "../fields.js";

const note = text.default("");
const flag = z.boolean().default(false);
const list = texts.default([]);
const control = z.enum(["controlled", "suboptimal", "uncontrolled", "unknown"]);
const maybe = <Values extends z.ZodEnum>(values: Values) => values.nullable().default(null);
const score = (most: number) =>
  z
    .int()
    .min(0)
    .max(most)
    .nullable()
    .default(null)
    .describe("The total of the answers that the member gave you. Leave out if not asked.");

export const capability = z.enum(["adequate", "limited", "absent"]);
export const burden = z.enum(["low", "moderate", "high"]);
export const adherence = z.enum(["adherent", "partial", "non_adherent", "unknown"]);

export const sections = {
  clinical: z.strictObject({
    major_diagnoses: z
      .array(
        z.strictObject({
          code: text,
          display: text,
          severity: z.enum(["mild", "moderate", "severe", "unknown"]),
          control_status: control,
        }),
      )
      .default([]),
    symptom_burden: burden.default("moderate"),
    recent_hospitalizations: z.int().default(0).describe("Inpatient stays in the last 12 months."),
    disease_control: z.array(z.strictObject({ condition: text, status: control, notes: note })).default([]),
    red_flags: list,
    self_monitoring_capability: capability.default("adequate"),
  }),
  medication: z.strictObject({
    current_medications: z
      .array(z.strictObject({ name: text, dose: text, adherence, issues: list }))
      .default([]),
    discrepancies: z
      .array(z.strictObject({ chart_med: text, patient_report: text, issue_type: text }))
      .default([]),
    adherence_barriers: list,
    pharmacist_referral_needed: flag,
  }),
  behavioral_health: z.strictObject({
    phq9_score: score(27),
    phq9_administered_at: maybeDate,
    depression_screen_notes: note,
    gad7_score: score(21),
    gad7_administered_at: maybeDate,
    anxiety_severity: maybe(z.enum(["none", "minimal", "mild", "moderate", "severe"])),
    anxiety_screen_notes: note,
    substance_use_concerns: flag,
    motivation_stage: maybe(
      z.enum(["pre_contemplation", "contemplation", "preparation", "action", "maintenance"]),
    ),
    motivation_notes: note,
    mood_affecting_adherence: flag,
    safety_concerns: flag,
    bh_treatment_connected: flag,
    escalation_required: flag,
    escalation_reason_kind: maybe(
      z.enum(["behavioral_health", "safety", "clinical", "social_work", "other"]),
    ),
    escalation_notes: note,
  }),
  sdoh: z.strictObject({
    transportation_barrier: flag,
    food_insecurity: flag,
    housing_instability: flag,
    caregiver_support: capability.default("adequate"),
    financial_constraints: flag,
    health_literacy: capability.default("adequate"),
    language_barrier: maybeText,
    phone_internet_access: z.boolean().default(true),
    work_schedule_barrier: flag,
  }),
};

export const sectionName = z.enum(["clinical", "medication", "behavioral_health", "sdoh"]);
export type Sections = { [Name in keyof typeof sections]: z.output<(typeof sections)[Name]> };

const payloadOf = <Name extends keyof Sections>(name: Name) =>
  z.strictObject({ section: z.literal(name), data: sections[name] });

export const sectionPayload = z.discriminatedUnion("section", [
  payloadOf("clinical"),
  payloadOf("medication"),
  payloadOf("behavioral_health"),
  payloadOf("sdoh"),
]);
export type SectionPayload = z.output<typeof sectionPayload>;
