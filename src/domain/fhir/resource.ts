import type { ExtractResource, Observation, Resource, ResourceType } from "@medplum/fhirtypes";
import { isJsonObject, type Json, type JsonObject } from "../../events/json.js";

/** The log names every record by this base, so no port or host enters a digest. A server swaps in its own. */
export const BASE = "http://localhost:8080/fhir/";

export const systems = {
  loinc: "http://loinc.org",
  snomed: "http://snomed.info/sct",
  ndc: "http://hl7.org/fhir/sid/ndc",
  ucum: "http://unitsofmeasure.org",
  cpt: "http://www.ama-assn.org/go/cpt",
  icd10: "http://hl7.org/fhir/sid/icd-10-cm",
};
export const terminology = (name: string) => `http://terminology.hl7.org/CodeSystem/${name}`;

export const creatable = ["Observation", "MedicationRequest", "ServiceRequest"] as const;

/** For JSON that has been checked against R4, as all that a record holds has. */
export function is<Type extends ResourceType>(
  type: Type,
  resource: JsonObject,
): resource is JsonObject & ExtractResource<Type> {
  return resource.resourceType === type;
}

export const only = <Type extends ResourceType>(type: Type, resources: Iterable<JsonObject>) =>
  [...resources].flatMap((resource): ExtractResource<Type>[] => (is(type, resource) ? [resource] : []));

/** FHIR has no null, empty text or empty list: an element with nothing to say is left out. */
export const toJson = (resource: Resource): JsonObject =>
  JSON.parse(
    JSON.stringify(resource, (_, value) => (value === null || value?.length === 0 ? undefined : value)),
  );

/** Every value at a dotted path, through any lists on the way. */
export function valuesAt(root: Json, path: string): Json[] {
  if (!isJsonObject(root)) return [];
  const dot = path.indexOf(".");
  const found = root[dot < 0 ? path : path.slice(0, dot)] ?? [];
  const values = Array.isArray(found) ? found : [found];
  return dot < 0 ? values : values.flatMap((value) => valuesAt(value, path.slice(dot + 1)));
}

export const textAt = (root: Json, path: string) =>
  valuesAt(root, path).find((value) => typeof value === "string");

const patientIn = (reference: string) =>
  /(?:^|\/)Patient\/([^/]+)(?:\/_history\/[^/]+)?$/.exec(reference)?.[1];

/** The reference to whom or what a resource is about. */
export function aboutOf(resource: JsonObject): JsonObject | undefined {
  const about = resource.subject ?? resource.patient ?? resource.beneficiary;
  return isJsonObject(about) ? about : undefined;
}

/** The id of the patient whom a resource is about, or empty text. */
export function patientOf(resource: JsonObject): string {
  if (resource.resourceType === "Patient") return String(resource.id);
  const reference = aboutOf(resource)?.reference;
  return (typeof reference === "string" && patientIn(reference)) || "";
}

export const timeOf = ({ effectiveDateTime, effectiveInstant, effectivePeriod }: Observation) =>
  effectiveDateTime ?? effectiveInstant ?? effectivePeriod?.start ?? effectivePeriod?.end;

/** A server's order: shorter ids first, so that numbers sort as numbers. */
export const compareIds = (a: string, b: string) => a.length - b.length || (a < b ? -1 : Number(a > b));
