import type * as R4 from "@medplum/fhirtypes";
import type { Chart, Order } from "../chart/events.js";
import type { Coverage, Patient } from "../directory/events.js";
import { unzoned } from "./dates.js";
import { timeOf } from "./resource.js";

// Resources as the chart's entries, which is how the provider's apps show them.

type Entry<Section extends Exclude<keyof Chart, "patient" | "coverage">> = Chart[Section][number];
type Keys = { id: string; patient_id: string };

const codeOf = (concept?: R4.CodeableConcept) => concept?.coding?.[0]?.code ?? concept?.text ?? "";
const nameOf = (concept?: R4.CodeableConcept) =>
  concept?.text ?? concept?.coding?.[0]?.display ?? codeOf(concept);
const amount = ({ value, unit }: R4.Quantity = {}) => [value, unit].join(" ").trim();
const notesOf = (notes: R4.Annotation[] = []) => notes.map(({ text }) => text).join("\n");

export function patientEntry({ id = "", name = [], address = [], ...person }: R4.Patient): Patient {
  const { given = [], family, text } = name.find(({ use }) => use === "official") ?? name[0] ?? {};
  const [home] = address;
  return {
    id,
    member_id: person.identifier?.[0]?.value ?? id,
    first_name: given.join(" "),
    last_name: family ?? text ?? "",
    dob: person.birthDate ?? "",
    sex: person.gender ?? "unknown",
    address_line: home?.line?.join(", ") ?? null,
    address_city: home?.city ?? null,
    address_state: home?.state ?? null,
    address_zip: home?.postalCode ?? null,
    phone: person.telecom?.find(({ system }) => system === "phone")?.value ?? null,
    race: null,
    ethnicity: null,
    preferred_language: nameOf(person.communication?.[0]?.language) || null,
    marital_status: nameOf(person.maritalStatus) || null,
  };
}

export function coverageEntry(cover: R4.Coverage, keys: Keys): Coverage {
  const classed = (code: string) => cover.class?.find(({ type }) => codeOf(type) === code);
  return {
    ...keys,
    payer_name: cover.payor[0]?.display ?? cover.payor[0]?.reference ?? "",
    plan_name: classed("plan")?.name ?? classed("plan")?.value ?? "",
    member_number: cover.subscriberId ?? "",
    group_number: classed("group")?.value ?? null,
    active: cover.status === "active",
    network_status: cover.network ?? "",
    effective_date: cover.period?.start?.slice(0, 10) ?? null,
    termination_date: cover.period?.end?.slice(0, 10) ?? null,
  };
}

export function observationEntry(result: R4.Observation, keys: Keys, now = ""): Entry<"observations"> {
  const parts = result.component?.map((part) => `${nameOf(part.code)}: ${amount(part.valueQuantity)}`);
  return {
    ...keys,
    code: codeOf(result.code),
    display: nameOf(result.code),
    value_quantity: result.valueQuantity?.value ?? null,
    value_unit: result.valueQuantity?.unit ?? null,
    value_text: result.valueString ?? parts?.join("; ") ?? (nameOf(result.valueCodeableConcept) || null),
    observed_at: unzoned(timeOf(result)) ?? now,
    // The chart has no status, and a void result must not pass for a true one.
    interpretation: /error|cancelled/.test(result.status)
      ? result.status
      : codeOf(result.interpretation?.[0]) || null,
  };
}

export function medicationEntry(request: R4.MedicationRequest, keys: Keys, now = ""): Entry<"medications"> {
  const [dosage] = request.dosageInstruction ?? [];
  const dose = `${amount(dosage?.doseAndRate?.[0]?.doseQuantity)} ${nameOf(dosage?.route)}`.trim();
  return {
    ...keys,
    medication_name: request.medicationReference?.display ?? nameOf(request.medicationCodeableConcept),
    status: request.status,
    authored_on: unzoned(request.authoredOn) ?? now,
    dose: dose || (dosage?.text ?? null),
    frequency: nameOf(dosage?.timing?.code) || null,
    discontinued_reason: nameOf(request.statusReason) || null,
  };
}

export const orderEntry = (request: R4.ServiceRequest, keys: Keys, now = ""): Order => ({
  ...keys,
  ordering_practitioner_id: request.requester?.reference?.split("/").at(-1) ?? "",
  service_type: nameOf(request.category?.[0]),
  procedure_code: codeOf(request.code),
  description: `${nameOf(request.code)}\n${notesOf(request.note)}`.trim(),
  priority: (request.priority ?? "routine") === "routine" ? "standard" : "expedited",
  diagnosis_codes: request.reasonCode?.map(codeOf) ?? [],
  site_of_service: nameOf(request.locationCode?.[0]),
  requested_date: (request.occurrenceDateTime ?? request.authoredOn ?? now).slice(0, 10),
  requested_units: 1,
});

export const conditionEntry = (condition: R4.Condition, keys: Keys): Entry<"conditions"> => ({
  ...keys,
  code: codeOf(condition.code),
  display: nameOf(condition.code),
  active: !/inactive|remission|resolved/.test(codeOf(condition.clinicalStatus)),
  onset_date: condition.onsetDateTime?.slice(0, 10) ?? null,
});

export const procedureEntry = (procedure: R4.Procedure, keys: Keys): Entry<"procedures"> => ({
  ...keys,
  code: codeOf(procedure.code),
  display: nameOf(procedure.code),
  performed_at: unzoned(procedure.performedDateTime ?? procedure.performedPeriod?.start) ?? "",
  notes: notesOf(procedure.note) || null,
});

export const encounterEntry = (visit: R4.Encounter, keys: Keys): Entry<"encounters"> => ({
  ...keys,
  occurred_at: unzoned(visit.period?.start) ?? "",
  encounter_type: nameOf(visit.type?.[0]) || (visit.class.code ?? ""),
  practitioner_id: null,
  summary: nameOf(visit.reasonCode?.[0]),
  encounter_cpt_code: null,
  encounter_cpt_description: null,
  facility_name: visit.serviceProvider?.display ?? "",
  facility_npi: null,
});
