import type { ResourceType } from "@medplum/fhirtypes";
import { lookup } from "../../events/json.js";

/** A search parameter: how it compares, and the elements that it reads. */
export interface Parameter {
  type: "token" | "string" | "date" | "reference";
  paths: string[];
}
type Parameters = Record<string, Parameter>;

const of =
  (type: Parameter["type"]) =>
  (...paths: string[]): Parameter => ({ type, paths });
const [token, string, date, reference] = [of("token"), of("string"), of("date"), of("reference")];
const within = (element: string, parts: string) => parts.split(" ").map((part) => `${element}.${part}`);

const everywhere = {
  _id: token("id"),
  _lastUpdated: date("meta.lastUpdated"),
  identifier: token("identifier"),
};
const whom = reference("subject", "patient", "beneficiary");
const clinical = { patient: whom, subject: whom, encounter: reference("encounter") };
const classed = { ...clinical, category: token("category"), code: token("code") };
const status = token("status");
const authored = date("authoredOn");
const ordered = { ...classed, status, intent: token("intent"), priority: token("priority"), date: authored };

export const servedTypes = [
  "Patient",
  "Condition",
  "Observation",
  "MedicationRequest",
  "Procedure",
  "ServiceRequest",
  "Encounter",
  "Coverage",
  "Claim",
] as const satisfies ResourceType[];

const parameters: Record<(typeof servedTypes)[number], Parameters> = {
  Patient: {
    name: string(...within("name", "family given text prefix suffix")),
    given: string("name.given"),
    family: string("name.family"),
    birthdate: date("birthDate"),
    gender: token("gender"),
    "legal-sex": token("gender"),
    telecom: token("telecom"),
    phone: token("telecom"),
    address: string(...within("address", "line city district state postalCode country text")),
    "address-city": string("address.city"),
    "address-state": string("address.state"),
    "address-postalcode": string("address.postalCode"),
  },
  Condition: {
    ...classed,
    "clinical-status": token("clinicalStatus"),
    "onset-date": date("onsetDateTime", "onsetPeriod"),
    "recorded-date": date("recordedDate"),
  },
  Observation: { ...classed, status, date: date("effectiveDateTime", "effectivePeriod", "effectiveInstant") },
  MedicationRequest: { ...ordered, code: token("medicationCodeableConcept"), authoredon: authored },
  Procedure: { ...classed, status, date: date("performedDateTime", "performedPeriod") },
  ServiceRequest: { ...ordered, authored, occurrence: date("occurrenceDateTime", "occurrencePeriod") },
  Encounter: {
    patient: whom,
    subject: whom,
    status,
    class: token("class"),
    type: token("type"),
    date: date("period"),
  },
  Coverage: { patient: whom, beneficiary: whom, status },
  Claim: { patient: whom, status, use: token("use"), created: date("created") },
};

/** A loaded resource of any other type can be found by its id and its patient. */
export const parametersOf = (type: string): Parameters => ({
  ...everywhere,
  ...(lookup<Parameters>(parameters, type) ?? { patient: whom, subject: whom }),
});

export const isAboutPatient = (parameter: Parameter) => parameter === whom;
