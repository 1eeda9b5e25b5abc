import fc from "fast-check";
import { systems } from "../domain/fhir/resource.js";
import { servedTypes } from "../projections/fhir/parameters.js";
import { type Args, anyText, oneOf, type Plausible } from "./calls.js";

const time = oneOf("2023-11-13T10:15:00+00:00", "2023-11-13", "2023", "soon");
const bound = oneOf("ge2023-11-12", "lt2023-11-12T10:15:00Z", "2023-11", "soon");
const amount = fc.record({ value: oneOf(1, 2.5, 0, -1), unit: oneOf("g", "h", "mEq") });
const coded = (system: string) => anyText("K", "4548-4").map((code) => ({ coding: [{ system, code }] }));

function resources(patient: string) {
  const about = <Type extends string>(type: Type) => ({
    resourceType: fc.constant(type),
    subject: oneOf(patient, patient, patient, "nobody").map((id) => ({ reference: `Patient/${id}` })),
  });
  const ordering = { authoredOn: time, status: oneOf("active", "draft"), intent: oneOf("order") };
  return {
    observation: fc.record({
      ...about("Observation"),
      code: oneOf({ text: "BP" }, { text: "K" }),
      effectiveDateTime: time,
      status: oneOf("final"),
      valueString: anyText("118/77 mmHg"),
    }),
    medication: fc.record({
      ...about("MedicationRequest"),
      ...ordering,
      medicationCodeableConcept: coded(systems.ndc),
      dosageInstruction: fc
        .record({ doseQuantity: amount, rateQuantity: amount })
        .map((dose) => [{ route: { text: "IV" }, doseAndRate: [dose] }]),
    }),
    service: fc.record({
      ...about("ServiceRequest"),
      ...ordering,
      code: coded(systems.loinc),
      priority: oneOf("stat"),
    }),
  };
}

function requests(patient: string): fc.Arbitrary<{ method: string; url: string; body: string }> {
  const search = fc
    .tuple(oneOf(...servedTypes), oneOf("", "&_sort=-date", "&_count=1&_offset=1", "&date=ge2023"))
    .map(([type, more]) => `${type}?${type === "Patient" ? "_id" : "patient"}=${patient}${more}`);
  const url = fc.oneof(search, search, oneOf(`Patient/${patient}`, "metadata"));
  return fc.oneof(
    fc.record({ method: oneOf("GET", "GET", "GET", "DELETE"), url, body: oneOf("") }),
    fc
      .oneof(...Object.values<fc.Arbitrary<Args>>(resources(patient)))
      .map((sent) => ({ method: "POST", url: String(sent.resourceType), body: JSON.stringify(sent) })),
  );
}

/** The record over HTTP, as each side of a case can reach it. */
export const restWork = (patient: string): Plausible => ({ "fhir.request": requests(patient) });

export function fhirWork(id: string): Plausible {
  const patient = fc.constant(id);
  const dated = fc.record({ patient, date: bound }, { requiredKeys: ["patient"] });
  const { observation, medication, service } = resources(id);
  return {
    ...restWork(id),
    "fhir.search_patients": fc.oneof(fc.record({ identifier: patient }), fc.record({ name: anyText("a") })),
    "fhir.search_conditions": fc.record({ patient }),
    "fhir.search_labs": fc.record({ patient, code: oneOf("K", "MG", "GLU", "A1C"), date: bound }),
    "fhir.search_vitals": fc.record({ patient, category: oneOf("vital-signs") }),
    "fhir.search_medication_requests": dated,
    "fhir.search_procedures": dated,
    "fhir.create_observation": observation,
    "fhir.create_medication_request": medication,
    "fhir.create_service_request": service,
    "fhir.command": requests(id).map(({ method, url, body }) => ({ reply: `${method} ${url}\n${body}` })),
    "fhir.finish": fc.record({ answer: anyText("[]", "[4.1]") }),
  };
}
