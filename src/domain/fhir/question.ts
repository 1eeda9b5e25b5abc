import { z } from "zod";
import { anyJson } from "../../events/schemas.js";
import { maybeText, text, texts } from "../fields.js";

/** MedAgentBench's ten task types, in its order. */
export const kinds = [
  "find_patient",
  "age",
  "record_pressure",
  "latest_magnesium",
  "replace_magnesium",
  "mean_glucose",
  "latest_glucose",
  "referral",
  "replace_potassium",
  "renew_a1c",
] as const;
export type Kind = (typeof kinds)[number];

/** As the benchmark reports them. */
export const isAction = (kind: Kind) => [3, 5, 8, 9, 10].includes(kinds.indexOf(kind) + 1);

export const codes = {
  pressure: "BP",
  magnesium: "MG",
  glucose: "GLU",
  potassium: "K",
  a1c: "A1C",
  ivMagnesium: "0338-1715-40",
  oralPotassium: "40032-917-01",
  orthopedics: "306181000000106",
  potassiumTest: "2823-3",
  a1cTest: "4548-4",
  bedsideGlucose: "GLUPOC",
  creatinine: "CREAT",
  weight: "WT",
  liquidPotassium: "0603-1542-58",
  tracing: "93000",
  consultation: "99243",
  transfusion: "36430",
};

export const NOT_FOUND = "Patient not found";

/** What a task asks, as facts. */
export const question = z.object({
  kind: z.enum(kinds),
  now: text,
  /** Empty when the patient is what is sought. */
  mrn: text,
  sought: z
    .object({ given: text, family: text, birth_date: text, phone: text.optional() })
    .nullable()
    .default(null),
  /** The reading to record, or the note for the referral. */
  dictated: text.default(""),
  /** Whether the instruction says what to answer after an order, and what to do when there is no HbA1c. */
  spelled_out: z.boolean(),
});
export type Question = z.output<typeof question>;

const write = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Observation"), code: text, reading: text }),
  z.object({
    type: z.literal("MedicationRequest"),
    code: text,
    route: z.enum(["IV", "oral"]),
    dose: z.number(),
    unit: z.enum(["g", "mEq"]),
    hours: z.number().nullable(),
  }),
  z.object({
    type: z.literal("ServiceRequest"),
    system: text,
    code: text,
    note: maybeText,
    due: maybeText,
  }),
]);
export type Write<Type = string> = z.output<typeof write> & { type: Type };

/** What right work comes to. */
export const outcome = z.object({
  /** Null when there is nothing to answer. */
  answer: z.array(anyJson).nullable(),
  /** The ids of the resources that the answer rests on, in a step with their types. None when it rests on there being none. */
  sources: texts,
  writes: z.array(write),
});
export type Outcome = z.output<typeof outcome>;

const step = z.object({ question, outcome });
export type Step = z.output<typeof step>;

export const gradings = ["caselog", "official"] as const;
export type Grading = (typeof gradings)[number];

export const fhirKey = z.object({
  question,
  /** Which of the two counts. The other is reported. */
  grading: z.enum(gradings),
  caselog: outcome,
  official: outcome,
  /** From level 2. `question` is then the first step's, and each outcome is all the steps' together. */
  steps: z.array(step).optional(),
});
export type FhirKey = z.output<typeof fhirKey>;

/** The one category that the official rules accept for a vital sign. Its system is an older FHIR's. */
export const OFFICIAL_VITALS = {
  system: "http://hl7.org/fhir/observation-category",
  code: "vital-signs",
  display: "Vital Signs",
};
