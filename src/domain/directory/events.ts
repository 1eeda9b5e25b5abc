import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { maybeText, text, texts } from "../fields.js";

export const patient = z.object({
  id: text,
  member_id: text,
  first_name: text,
  last_name: text,
  dob: text,
  sex: text,
  address_line: maybeText,
  address_city: maybeText,
  address_state: maybeText,
  address_zip: maybeText,
  phone: maybeText,
  race: maybeText,
  ethnicity: maybeText,
  preferred_language: maybeText,
  marital_status: maybeText,
});
export type Patient = z.output<typeof patient>;

export const coverage = z.object({
  id: text,
  patient_id: text,
  payer_name: text,
  plan_name: text,
  member_number: text,
  group_number: maybeText,
  active: z.boolean(),
  network_status: text,
  effective_date: maybeText,
  termination_date: maybeText,
});
export type Coverage = z.output<typeof coverage>;

export const contact = z.object({
  id: text,
  name: text,
  role: text,
  email: maybeText,
  phone: maybeText,
  organization_id: text,
  escalation_role: maybeText,
  peer_to_peer_slots: texts.default([]),
  notes: maybeText,
  /** Null for the provider's own staff. */
  payer_role: maybeText,
});
export type Contact = z.output<typeof contact>;

export const practitioner = z.object({
  id: text,
  name: text,
  role: text,
  specialty: maybeText,
  organization_id: maybeText,
  email: maybeText,
  phone: maybeText,
  npi: maybeText,
});
export type Practitioner = z.output<typeof practitioner>;

export const fullName = (person: Patient) => `${person.first_name} ${person.last_name}`;

export const directoryEvents = [
  eventType("MemberEnrolled", ["payer"], z.object({ patient, coverage })),
  eventType("PractitionerListed", ["provider"], practitioner),
  eventType("ContactListed", ["provider", "payer"], contact),
];

export const isCovered = ({ active, effective_date, termination_date }: Coverage, date: string) =>
  active && (effective_date ?? date) <= date && date <= (termination_date ?? date);
