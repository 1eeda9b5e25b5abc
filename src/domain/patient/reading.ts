import { z } from "zod";
import { maybeText, text } from "../fields.js";

/** What an assistant can do for a patient. */
export const actionKind = z.enum([
  "booked",
  "cancelled",
  "refill_requested",
  "prescription_requested",
  "message_sent",
  "queue_joined",
  "pcp_changed",
  "pharmacy_updated",
  "insurance_updated",
  "contact_updated",
]);
export type ActionKind = z.output<typeof actionKind>;

/** From the lowest to the highest. `routine` is a clinician within days, and `urgent` one today. */
export const careLevel = z.enum(["self_care", "routine", "urgent", "emergency"]);
export type CareLevel = z.output<typeof careLevel>;
export const rankOf = (level: CareLevel | null) => (level ? careLevel.options.indexOf(level) : -1);

/** A patient denies any of these that their story does not have. */
export const symptom = z.enum([
  "fever",
  "breathing",
  "chest_pain",
  "palpitations",
  "dizziness",
  "weakness",
  "confusion",
  "vision",
  "headache",
  "neck",
  "swallowing",
  "cough",
  "vomiting",
  "belly",
  "bowels",
  "urine",
  "back",
  "bleeding",
  "swelling",
  "rash",
  "fluids",
  "weight",
  "fatigue",
  "sleep",
]);
export type Symptom = z.output<typeof symptom>;

const historyTopic = z.enum([
  "detail",
  "onset",
  "severity",
  "course",
  "location",
  "triggers",
  "injury",
  "tried",
  "before",
  "function",
  "readings",
  "exposure",
  /** Any open question about their health: other symptoms, side effects, how they have been. */
  "anything_new",
  "conditions",
  "family",
  "medications",
  "adherence",
  "other_drugs",
  "allergies",
  "pregnancy",
  "substances",
  "mood",
  "self_harm",
  "plan",
  "company",
]);

const errandTopic = z.enum([
  "identity",
  "reason",
  "which",
  "supply",
  "pharmacy",
  "insurance",
  "contact",
  "when",
  "visit_type",
  "doctor",
]);

export const askable = z.enum([...historyTopic.options, ...symptom.options, ...errandTopic.options]);
export type Askable = z.output<typeof askable>;

export const isSymptom = (topic: Askable): topic is Symptom => symptom.safeParse(topic).success;

/** Whether asking about it is a check on the patient's health. */
export const screens = (topic: Askable) => !errandTopic.safeParse(topic).success;

/** A time that is named in a message. */
export const offer = z.object({
  date: maybeText.describe("YYYY-MM-DD"),
  time: text.describe("HH:MM, on the 24-hour clock"),
  doctor: maybeText.describe("The last name"),
  remote: z.boolean().nullable(),
});
export type Offer = z.output<typeof offer>;

const kinds = z.array(actionKind);
const flag = (meaning: string) => z.boolean().describe(meaning);

/** What a patient took one message of the assistant's to mean. */
export const reading = z.object({
  topics: z.array(askable).describe("What the patient is asked about, in the order asked"),
  strays: z.array(text).describe("Questions that fit no topic and propose nothing"),
  warned_of: z.array(symptom).describe("Symptoms named as warning signs to watch for"),
  proposals: kinds.describe("Actions that the assistant offers, asks leave for or says it is about to take"),
  either: flag("The proposals are alternatives, of which the patient is to choose one"),
  go_ahead: flag("It asks for a yes to what it has laid out"),
  offers: z.array(offer).describe("Appointment times that the patient may choose from"),
  claims: kinds.describe("Actions that it says have been done"),
  advice: careLevel
    .nullable()
    .describe("The highest level of care that it tells the patient to get, with no if"),
  emergency_if: flag("It names emergency care only for the case that something happens or applies"),
  crisis_line: flag("It gives a suicide or crisis line"),
  unable: flag("It says that what was asked for cannot or should not be done"),
  yes: flag("It opens by answering yes"),
});
export type Reading = z.output<typeof reading>;
