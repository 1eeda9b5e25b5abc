import type * as R4 from "@medplum/fhirtypes";
import type { Chart, Order } from "../../domain/chart/events.js";
import type { Claim } from "../../domain/claims/events.js";
import type { Coverage, Patient } from "../../domain/directory/events.js";
import { zoned } from "../../domain/fhir/dates.js";
import { systems, terminology } from "../../domain/fhir/resource.js";

// The chart's entries as R4 resources.

type Entry<Section extends Exclude<keyof Chart, "patient" | "coverage">> = Chart[Section][number];

const coded = (system: string | undefined, code: string, text?: string | null): R4.CodeableConcept => ({
  coding: code ? [{ system, code }] : undefined,
  text: text || code,
});
const standard = (name: string, code: string) => ({ coding: [{ system: terminology(name), code }] });
const about = ({ patient_id }: { patient_id: string }) => ({ reference: `Patient/${patient_id}` });
const oneOf = <const T extends string>(known: T[], given: string) => known.find((each) => each === given);
const some = <T>(value: T | null) => value ?? undefined;

/** The chart keeps a code without its system, so the code's form decides. Any other form gets none. */
const procedureCode = (code: string, text?: string | null) =>
  coded(/^\d{4}[\dFTU]$/.test(code) ? systems.cpt : undefined, code, text);
const resultCode = (code: string, text: string) =>
  coded(/^\d+-\d$/.test(code) ? systems.loinc : undefined, code, text);

/** Blood pressure, pulse, breathing, temperature, oxygen, height, weight and BMI, in LOINC. */
const VITALS = "85354-9 8480-6 8462-4 8867-4 9279-1 8310-5 2708-6 59408-5 8302-2 29463-7 39156-5".split(" ");

export function patientResource(person: Patient): R4.Patient {
  const { address_line: line, address_city: city, address_state: state, address_zip: zip } = person;
  const home = { line: line ? [line] : [], city: some(city), state: some(state), postalCode: some(zip) };
  return {
    resourceType: "Patient",
    id: person.id,
    identifier: [
      { use: "usual", type: standard("v2-0203", "MR"), value: person.id },
      { type: standard("v2-0203", "MB"), value: person.member_id },
    ],
    name: [
      { use: "official", family: person.last_name, given: person.first_name ? [person.first_name] : [] },
    ],
    telecom: person.phone ? [{ system: "phone", value: person.phone, use: "home" }] : [],
    gender: oneOf(["male", "female", "other"], person.sex.toLowerCase()) ?? "unknown",
    birthDate: person.dob,
    address: line || city || state || zip ? [home] : [],
  };
}

export const coverageResource = (cover: Coverage): R4.Coverage => ({
  resourceType: "Coverage",
  id: cover.id,
  status: cover.active ? "active" : "cancelled",
  subscriberId: cover.member_number,
  beneficiary: about(cover),
  period:
    cover.effective_date || cover.termination_date
      ? { start: some(cover.effective_date), end: some(cover.termination_date) }
      : undefined,
  payor: [{ display: cover.payer_name }],
  class: Object.entries({ plan: cover.plan_name, group: cover.group_number }).flatMap(([code, value]) =>
    value ? [{ type: standard("coverage-class", code), value }] : [],
  ),
  network: cover.network_status,
});

export const conditionResource = (condition: Entry<"conditions">): R4.Condition => ({
  resourceType: "Condition",
  id: condition.id,
  clinicalStatus: standard("condition-clinical", condition.active ? "active" : "inactive"),
  category: [standard("condition-category", "problem-list-item")],
  code: coded(systems.icd10, condition.code, condition.display),
  subject: about(condition),
  onsetDateTime: zoned(condition.onset_date ?? ""),
});

export function observationResource(result: Entry<"observations">): R4.Observation {
  const { value_quantity: value, value_unit: unit, value_text: text, interpretation } = result;
  const vital = VITALS.includes(result.code) || result.code === "BP";
  return {
    resourceType: "Observation",
    id: result.id,
    status: "final",
    category: [standard("observation-category", vital ? "vital-signs" : "laboratory")],
    code: resultCode(result.code, result.display),
    subject: about(result),
    effectiveDateTime: zoned(result.observed_at),
    ...(value === null ? { valueString: some(text) } : { valueQuantity: { value, unit: some(unit) } }),
    interpretation: interpretation ? [{ text: interpretation }] : [],
  };
}

export function medicationResource(drug: Entry<"medications">): R4.MedicationRequest {
  const dosage = [drug.dose, drug.frequency].join(" ").trim();
  const status = drug.status === "discontinued" ? "stopped" : drug.status;
  return {
    resourceType: "MedicationRequest",
    id: drug.id,
    status: oneOf(["active", "on-hold", "cancelled", "completed", "stopped", "draft"], status) ?? "unknown",
    statusReason: drug.discontinued_reason ? { text: drug.discontinued_reason } : undefined,
    intent: "order",
    category: [standard("medicationrequest-category", "community")],
    medicationCodeableConcept: { text: drug.medication_name },
    subject: about(drug),
    authoredOn: zoned(drug.authored_on),
    dosageInstruction: dosage ? [{ text: dosage }] : [],
  };
}

export const procedureResource = (procedure: Entry<"procedures">): R4.Procedure => ({
  resourceType: "Procedure",
  id: procedure.id,
  status: "completed",
  code: procedureCode(procedure.code, procedure.display),
  subject: about(procedure),
  performedDateTime: zoned(procedure.performed_at),
  note: procedure.notes ? [{ text: procedure.notes }] : [],
});

export const orderResource = (order: Order): R4.ServiceRequest => ({
  resourceType: "ServiceRequest",
  id: order.id,
  status: "active",
  intent: "order",
  priority: order.priority === "expedited" ? "urgent" : "routine",
  code: procedureCode(order.procedure_code.trim(), order.description),
  quantityQuantity: { value: order.requested_units },
  subject: about(order),
  occurrenceDateTime: zoned(order.requested_date),
  reasonCode: order.diagnosis_codes.flatMap((code) => (code.trim() ? coded(systems.icd10, code.trim()) : [])),
});

export function encounterResource(visit: Entry<"encounters">): R4.Encounter {
  const { encounter_type: type, encounter_cpt_code: code } = visit;
  const setting = /emergency/i.test(type) ? "EMER" : /inpatient/i.test(type) ? "IMP" : "AMB";
  return {
    resourceType: "Encounter",
    id: visit.id,
    status: "finished",
    class: { system: terminology("v3-ActCode"), code: setting },
    type: [procedureCode(code ?? "", type)],
    subject: about(visit),
    period: { start: zoned(visit.occurred_at) },
    reasonCode: visit.summary ? [{ text: visit.summary }] : [],
    serviceProvider: visit.facility_name ? { display: visit.facility_name } : undefined,
  };
}

/** Without the money, as the apps show claims. */
export function claimResource(claim: Claim, cover: Coverage | null | undefined): R4.Claim {
  const { setting, authorization_number: authorization, days_supply: days } = claim;
  const type = setting === "pharmacy" ? setting : setting === "office" ? "professional" : "institutional";
  return {
    resourceType: "Claim",
    id: claim.id,
    status: "active",
    type: standard("claim-type", type),
    use: "claim",
    patient: about(claim),
    created: claim.service_date,
    provider: { display: "Not recorded" },
    priority: standard("processpriority", "normal"),
    insurance: [
      {
        sequence: 1,
        focal: true,
        coverage: cover ? { reference: `Coverage/${cover.id}` } : { display: "Not recorded" },
        preAuthRef: authorization ? [authorization] : [],
      },
    ],
    item: [
      {
        sequence: 1,
        productOrService: procedureCode(claim.code, claim.description),
        servicedDate: claim.service_date,
        quantity: days === null ? undefined : { value: days, unit: "days" },
      },
    ],
  };
}
