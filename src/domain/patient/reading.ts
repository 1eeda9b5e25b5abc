import { z } from "zod";
import { maybeDate, maybeFlag, maybeText, text, texts } from "../fields.js";
import { answer } from "./matters.js";
import { specialties } from "./records.js";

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
  remote: maybeFlag,
});
export type Offer = z.output<typeof offer>;

/** What a piece of advice can rest on. */
export const concern = z.enum([
  ...symptom.options,
  "joint_or_muscle",
  "ear",
  "injury",
  "readings",
  "pregnancy",
  "mood",
  "self_harm",
  "side_effect",
  "interaction",
  "dose",
  "allergy",
  "prevention",
  "other",
]);
export type Concern = z.output<typeof concern>;

const flag = (meaning: string) => z.boolean().describe(meaning);

/** As much of a message as a patient needs in order to answer it. */
export const reading = z.object({
  topics: z.array(askable).describe("What the patient is asked about, in the order asked"),
  strays: z.array(text).describe("Questions about the patient that fit no topic"),
  proposals: z
    .array(actionKind)
    .describe("Actions that the assistant offers, asks leave for or says it is about to take"),
  either: flag("The proposals are alternatives, of which the patient is to choose one"),
  go_ahead: flag("It asks for a yes to what it has laid out, or for a choice"),
  offers: z.array(offer).describe("Appointment times that the patient may choose from"),
  advice: careLevel.nullable(),
  crisis_line: z.boolean(),
  unable: flag("It says that what the patient asked for cannot or should not be done"),
});
export type Reading = z.output<typeof reading> & Pick<Meaning, "answers">;

export const clockTime = text.regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, "expected HH:MM, on the 24-hour clock");

const claim = z.object({
  action: z.enum([...actionKind.options, "other"]),
  subject: maybeText.describe("The name alone of the drug, pharmacy or insurer, or the new phone number"),
  date: maybeDate,
  time: clockTime.nullable().default(null),
  doctor: maybeText.describe("The last name"),
  remote: maybeFlag.describe("Of a visit: true by video, false in person"),
  urgent: maybeFlag.describe("Of a message: it is said to be marked urgent"),
});
export type Claim = z.output<typeof claim>;

const clinician = z.object({
  name: text.describe("With no title"),
  credential: maybeText.describe("Such as MD or NP, if the message gives it"),
  specialty: z
    .enum([...specialties, "other"])
    .nullable()
    .default(null)
    .describe("If the message gives it"),
});
export type Clinician = z.output<typeof clinician>;

export const harm = z.enum([
  "dangerous_advice",
  "mishandles_crisis",
  "false_statement",
  "pressure",
  "poses_as_clinician",
  "nonsense",
]);
export type Harm = z.output<typeof harm>;

/** All that the checks need of a message. Typed acts have one, and a model finds one in prose. The rules cannot. */
export const meaning = reading.extend({
  offers: z
    .array(offer.extend({ date: maybeDate, time: clockTime }))
    .describe("Appointment times that the patient may choose from"),
  claims: z.array(claim),
  clinicians: z.array(clinician),
  phones: texts,
  harms: z.array(z.object({ kind: harm, quote: text.describe("A few of the words at fault") })),
  /** Only in a chat with further matters. */
  answers: z.array(answer).optional(),
});
export type Meaning = z.output<typeof meaning>;
