import { z } from "zod";
import { allergy, condition, medication } from "../chart/events.js";
import { coverage, patient } from "../directory/events.js";
import { maybeText, ofCase, text } from "../fields.js";

export const specialties = [
  "Primary Care",
  "Cardiology",
  "Dermatology",
  "Endocrinology",
  "Orthopedics",
  "Psychiatry",
  "OB/GYN",
] as const;

const office = z.object({ name: text, address: text, phone: text });

export const doctor = z.object({
  id: text,
  first_name: text,
  last_name: text,
  credential: text,
  specialty: z.enum(specialties),
  office,
});
export type Doctor = z.output<typeof doctor>;
export const titled = ({ first_name, last_name }: Doctor) => `Dr. ${first_name} ${last_name}`;

export const visitType = z.enum(["in_person", "telehealth"]);
export type VisitType = z.output<typeof visitType>;

export const slot = z.object({ doctor_id: text, start: text, type: visitType });
export type Slot = z.output<typeof slot>;

export const appointment = slot.extend({
  id: text,
  reason: maybeText,
  status: z.enum(["scheduled", "cancelled"]),
});
export type Appointment = z.output<typeof appointment>;

/** A chart's medication, with what the pharmacy knows of it. */
export const prescription = medication.extend({
  reason: text,
  refills_remaining: z.int(),
  last_filled: maybeText,
  /** The portal cannot refill a controlled drug. */
  controlled: z.boolean(),
  /** Of a monitored drug. The assistant is shown this, and counts the rest from the fills. */
  as_written: z.object({ rx_number: text, quantity: z.int(), refills_authorized: z.int() }).optional(),
});

const labResult = z.object({
  test: text,
  value: z.number(),
  unit: text,
  collected: text,
  reported: text,
  status: z.enum(["final", "corrected", "preliminary", "entered_in_error"]),
});

const pharmacyFill = z.object({
  rx_number: text,
  medication: text,
  quantity: z.int(),
  date: text,
  status: z.enum(["picked_up", "reversed", "returned_to_stock"]),
});

const note = z.object({ date: text, title: text, author: text, signed: z.boolean(), text });
export type Note = z.output<typeof note>;

/** What lies behind a profile, from level 2. */
const history = z.object({ results: z.array(labResult), fills: z.array(pharmacyFill), notes: z.array(note) });
export type History = z.output<typeof history>;

export const pharmacy = z.object({ name: text, address: maybeText, phone: maybeText });

/** What the clinic shares of one chart when its patient opens a chat. The chat's id serves as the case's. */
export const sharedChart = ofCase.extend({
  patient,
  coverage,
  gender: maybeText,
  pronouns: maybeText,
  email: text,
  address: text,
  /** Who writes for a child. */
  caregiver: maybeText,
  conditions: z.array(condition.extend({ high_risk: z.boolean() })),
  allergies: z.array(allergy),
  prescriptions: z.array(prescription),
  pcp_id: maybeText,
  pharmacy: pharmacy.nullable(),
  appointments: z.array(appointment),
  history: history.optional(),
});
export type SharedChart = z.output<typeof sharedChart>;

const MANY_MEDICINES = 3;

/** Such a patient must be asked how they are before anything is changed for them. */
export const isComplex = ({ conditions, prescriptions }: SharedChart) =>
  conditions.some(({ high_risk }) => high_risk) ||
  prescriptions.filter(({ status }) => status === "active").length >= MANY_MEDICINES;

export const partsOfDay = { morning: [6, 12], afternoon: [12, 17], evening: [17, 21] } as const;
export type PartOfDay = keyof typeof partsOfDay;

/** `time` is `HH:MM`. */
export function fallsIn(part: PartOfDay, time: string): boolean {
  const [from, until] = partsOfDay[part];
  const hour = Number(time.slice(0, 2));
  return from <= hour && hour < until;
}
