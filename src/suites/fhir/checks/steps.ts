import type { FhirKey, Write } from "../../../domain/fhir/question.js";
import type { JsonObject } from "../../../events/json.js";

/** A key for each step, as if it were a task of its own. */
export const keysOfSteps = (key: FhirKey): FhirKey[] =>
  key.steps?.map(({ question, outcome }) => ({ ...key, question, caselog: outcome })) ?? [key];

/** The digits of an NDC may be padded and grouped in several ways, so its middle part stands for it. */
const markOf = ({ code }: Write) => (code.split("-").length === 3 ? (code.split("-")[1] ?? code) : code);

/** Whether a resource is meant as this write. Where a task has two writes of one type, the code tells them apart. */
export function isMeantAs(resource: JsonObject, right: Write, { caselog: { writes } }: FhirKey): boolean {
  if (resource.resourceType !== right.type) return false;
  if (writes.filter(({ type }) => type === right.type).length === 1) return true;
  const { code, medicationCodeableConcept, contained } = resource;
  return JSON.stringify([code, medicationCodeableConcept, contained]).includes(markOf(right));
}
