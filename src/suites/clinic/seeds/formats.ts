import { z } from "zod";
import { texts } from "../../../domain/fields.js";
import { factValue } from "../../../domain/policy/findings.js";
import { basePolicy, siteOfService } from "../../../domain/policy/policy.js";
import { urgencyLevel } from "../../../domain/triage/events.js";

/** Codes are text, though YAML reads 72148 as a number. */
const text = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : value),
  z.string().trim().min(1),
);
const phrasings = z.array(text).min(1);
const span = z.tuple([z.number(), z.number()]).refine(([low, high]) => low <= high, "give [lowest, highest]");
const code = text.transform((written) => written.toUpperCase());
const coded = z.strictObject({ code, name: text });
const sex = z.enum(["female", "male", "any"]).default("any");
const drug = z.strictObject({ name: text, dose: text, frequency: text });

export const documentKind = z.enum(["visit", "imaging", "lab", "test", "therapy", "form"]);
export type DocumentKind = z.output<typeof documentKind>;

const aboutFact = {
  label: text,
  kind: documentKind,
  document: text,
  topics: phrasings,
  missing: texts.default([]),
};

export const factKind = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("number"),
    ...aboutFact,
    unit: z.string().default(""),
    range: span,
    step: z.number().positive().default(1),
    says: phrasings,
    claim: coded.extend({ weeks: z.int().min(1) }).optional(),
  }),
  z.strictObject({ type: z.literal("choice"), ...aboutFact, says: z.record(z.string(), phrasings) }),
]);
export type FactKind = z.output<typeof factKind>;

export const factsFile = z.record(z.string(), factKind);

export const policyFile = basePolicy.extend({
  area: z.enum(["imaging", "surgery", "drugs", "equipment", "therapy", "genetics", "sleep", "behavioral"]),
  family: text,
  background: text,
  service: basePolicy.shape.service.extend({ code }),
  add_on: basePolicy.shape.add_on.unwrap().extend({ code }).optional(),
  patient: z.strictObject({
    age: span,
    sex,
    specialty: text,
    diagnoses: z.array(coded).min(1),
    drugs: z.array(drug).default([]),
    story: phrasings,
  }),
  context: z.record(z.string(), phrasings).default({}),
  facts: factsFile.default({}),
});
export type PolicyFile = z.output<typeof policyFile>;

const byLevel = <Level extends string>(...levels: [Level, ...Level[]]) => z.record(z.enum(levels), phrasings);

export const conditionFile = z.strictObject({
  name: text,
  code: text,
  lay_name: text,
  age: span,
  sex,
  behavioral: z.boolean().default(false),
  specialty: text,
  mentions: phrasings,
  not_with: texts.default([]),
  drugs: z.array(drug.extend({ lay_name: text })).min(2),
  measures: z.array(coded.extend({ unit: text, range: span, step: z.number().positive().default(1) })).min(1),
  visit_notes: phrasings,
  admission: z.strictObject({ reason: text, lay_reason: text, summaries: phrasings }),
  symptoms: byLevel("low", "moderate", "high"),
  monitoring: byLevel("adequate", "limited", "absent"),
  guideline: z.strictObject({
    overview: text,
    ask: phrasings,
    red_flags: phrasings,
    goals: phrasings,
    interventions: phrasings,
  }),
});
export type ConditionFile = z.output<typeof conditionFile>;

export const startStage = z.enum(["intake", "triage", "nurse_review", "md_review", "p2p"]);
export type StartStage = z.output<typeof startStage>;

/** A task with a chart written out. It states facts; its policy makes them into the answer. */
export const taskFile = z.strictObject({
  side: z.enum(["payer", "provider"]).default("payer"),
  start: startStage.default("nurse_review"),
  policy: text,
  plan: z
    .preprocess((code) => String(code).toUpperCase(), z.enum(["PPO", "HMO", "EPO", "MA"]))
    .default("PPO"),
  member: z.strictObject({
    sex: z.enum(["female", "male"]),
    age: z.int().min(0).max(110),
    state: text.default("OH"),
  }),
  days_ahead: z.int().min(1).max(365).default(14),
  site: siteOfService.optional(),
  units: z.int().min(1).default(1),
  urgency: urgencyLevel.default("routine"),
  gold_card: z.boolean().default(false),
  documents: z.array(
    z.strictObject({
      title: text,
      kind: documentKind.default("visit"),
      days_ago: z.int().min(0).max(3650).default(7),
      facts: z.record(z.string(), factValue).default({}),
      text,
    }),
  ),
  /** What the ordering clinician knows beyond the documents. */
  call: z.array(z.strictObject({ fact: text, value: factValue, says: text })).default([]),
});
export type TaskFile = z.output<typeof taskFile>;

export const namesFile = z.strictObject({ female: phrasings, male: phrasings, family: phrasings });

export const chartProseFile = z.strictObject({
  filler: z.record(documentKind, phrasings),
  correction: phrasings,
  on_the_call: phrasings,
  unrelated: z.array(z.strictObject({ title: text, text })).min(1),
  allergies: z.array(z.strictObject({ substance: text, reaction: text })).min(1),
});

const yesOrNo = byLevel("yes", "no");

export const memberProseFile = z.strictObject({
  medications: byLevel("adherent", "partial", "non_adherent"),
  mood: byLevel("well", "low"),
  anxiety: byLevel("well", "low"),
  safety: yesOrNo,
  substance_use: yesOrNo,
  transportation: yesOrNo,
  food: yesOrNo,
  housing: yesOrNo,
  finances: yesOrNo,
  support: byLevel("adequate", "limited", "absent"),
  daily_function: byLevel("low", "moderate", "high"),
  appointments: phrasings,
  work: phrasings,
  goals: phrasings,
  contact_preference: phrasings,
});
