import type { ExtractResource, ResourceType } from "@medplum/fhirtypes";
import type { Chart } from "../../domain/chart/events.js";
import { loadedFor } from "../../domain/fhir/buckets.js";
import * as entries from "../../domain/fhir/entries.js";
import { only } from "../../domain/fhir/resource.js";
import type { ProviderState } from "../../domain/provider.js";

/** A chart with the patient's loaded resources, which become entries only when it is read. */
export function withLoaded(chart: Chart, { fhir: { loaded } }: ProviderState): Chart {
  if (loaded.length === 0) return chart;
  const patient_id = chart.patient.id;
  const held = <Type extends ResourceType, Entry>(
    type: Type,
    entry: (resource: ExtractResource<Type>, keys: { id: string; patient_id: string }) => Entry,
  ) =>
    only(type, loadedFor(loaded, type, patient_id)).map((resource) =>
      entry(resource, { id: resource.id ?? "", patient_id }),
    );
  return {
    ...chart,
    encounters: [...held("Encounter", entries.encounterEntry), ...chart.encounters],
    conditions: [...held("Condition", entries.conditionEntry), ...chart.conditions],
    observations: [...held("Observation", entries.observationEntry), ...chart.observations],
    procedures: [...held("Procedure", entries.procedureEntry), ...chart.procedures],
    medications: [...held("MedicationRequest", entries.medicationEntry), ...chart.medications],
    orders: [...held("ServiceRequest", entries.orderEntry), ...chart.orders],
  };
}
