import { isJsonObject, type Json, type JsonObject, lookup } from "../../events/json.js";
import type { Decision, EventFrom } from "../decision.js";
import { recordId } from "../ids.js";
import type { ProviderState } from "../provider.js";
import { refuse } from "../refusal.js";
import { sealed, step } from "../step.js";
import { conform } from "./conform.js";
import { zoned } from "./dates.js";
import { medicationEntry, observationEntry, orderEntry } from "./entries.js";
import { libraryFaults } from "./r4.js";
import { is, patientOf } from "./resource.js";

const whenAnswered = ({ fhir }: ProviderState) =>
  fhir.answer === null ? undefined : sealed("The answer was given, and that ends the task.");

function charted(resource: JsonObject, now: string): EventFrom<"provider">[] {
  const keys = { id: String(resource.id), patient_id: patientOf(resource) };
  if (is("Observation", resource))
    return [{ type: "ObservationRecorded", data: observationEntry(resource, keys, now) }];
  if (is("MedicationRequest", resource))
    return [{ type: "MedicationRecorded", data: medicationEntry(resource, keys, now) }];
  return is("ServiceRequest", resource)
    ? [{ type: "OrderPlaced", data: orderEntry(resource, keys, now) }]
    : [];
}

export const createResource = step({
  sealed: whenAnswered,
  decide: (
    state: ProviderState,
    { type, sent }: { type: string; sent: Json },
    now: string,
  ): Decision<"provider"> => {
    if (!isJsonObject(sent) || sent.resourceType !== type)
      return refuse("invalid_arguments", `Send a JSON object whose resourceType is ${type}.`);
    // The server chooses the id and the version.
    const { id: _id, meta: _meta, ...body } = structuredClone(sent);
    const misfits = conform(body);
    const faults = misfits.length > 0 ? misfits : libraryFaults(body);
    if (faults.length > 0)
      return refuse("invalid_arguments", `This is not a valid R4 ${type}:\n- ${faults.join("\n- ")}`);
    const patient = patientOf(body);
    if (!lookup(state.charts, patient))
      return refuse(
        "contradicts_record",
        `${patient && `There is no patient ${patient}. `}subject.reference must be Patient/ and the id of a patient in this record.`,
      );
    const id = recordId(type, patient, state.fhir.created.length);
    const resource = { resourceType: type, id, meta: { versionId: "1", lastUpdated: zoned(now) }, ...body };
    return [{ type: "ResourceCreated", data: { resource } }, ...charted(resource, now)];
  },
});

export const giveAnswer = step({
  sealed: whenAnswered,
  decide: (_state: ProviderState, answer: string): Decision<"provider"> => [
    { type: "AnswerGiven", data: { answer } },
  ],
});
