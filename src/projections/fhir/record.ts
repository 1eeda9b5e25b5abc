import type { Resource } from "@medplum/fhirtypes";
import type { CareState } from "../../domain/care.js";
import type { Chart } from "../../domain/chart/events.js";
import type { Claim } from "../../domain/claims/events.js";
import { type Held, heldIn, indexesOf, labelOf } from "../../domain/fhir/buckets.js";
import { patientOf, toJson } from "../../domain/fhir/resource.js";
import type { PayerState } from "../../domain/payer.js";
import type { ProviderState } from "../../domain/provider.js";
import { type JsonObject, lookup } from "../../events/json.js";
import * as project from "./resources.js";

/** One side's state, as FHIR. */
export interface FhirRecord {
  /** In no order. `fits` may read only what a bucket's label has, so that it is asked once for a whole bucket. */
  scan(
    type: string,
    patients: readonly string[] | undefined,
    fits: (label: JsonObject) => boolean,
  ): Iterable<Held>;
  read(type: string, id: string): JsonObject | undefined;
}

/** As much of a chart as a side holds. */
type Known = Pick<Chart, "patient" | "coverage"> & Partial<Chart>;

const sections: Record<string, (chart: Known, claims: Claim[]) => Resource[] | undefined> = {
  Patient: ({ patient }) => [project.patientResource(patient)],
  Coverage: ({ coverage }) => (coverage ? [project.coverageResource(coverage)] : []),
  Condition: (chart) => chart.conditions?.map(project.conditionResource),
  Observation: (chart) => chart.observations?.map(project.observationResource),
  MedicationRequest: (chart) => chart.medications?.map(project.medicationResource),
  Procedure: (chart) => chart.procedures?.map(project.procedureResource),
  ServiceRequest: (chart) => chart.orders?.map(project.orderResource),
  Encounter: (chart) => chart.encounters?.map(project.encounterResource),
  Claim: ({ coverage }, claims) => claims.map((claim) => project.claimResource(claim, coverage)),
};

function* projected(
  charts: Record<string, Known>,
  claims: Record<string, Claim[]>,
  type: string,
  patients: readonly string[] = Object.keys(charts),
): Generator<Resource> {
  for (const id of patients) {
    const chart = lookup(charts, id);
    if (chart) yield* lookup(sections, type)?.(chart, lookup(claims, id) ?? []) ?? [];
  }
}

const held = (resource: JsonObject): Held => ({ id: String(resource.id), resource });

function chartRecord(charts: Record<string, Known>, claims: Record<string, Claim[]>): FhirRecord {
  return {
    scan: (type, patients, fits) =>
      [...projected(charts, claims, type, patients)].map(toJson).filter(fits).map(held),
    read(type, id) {
      for (const resource of projected(charts, claims, type, type === "Patient" ? [id] : undefined))
        if (resource.id === id) return toJson(resource);
      return undefined;
    },
  };
}

export const payerRecord = ({ members, claims }: PayerState) => chartRecord(members, claims);
export const careRecord = ({ charts, claims }: CareState) => chartRecord(charts, claims);

/** What came in as FHIR is served as it came, in place of the chart entry that was made of it. */
export function providerRecord({ charts, fhir: { loaded, created } }: ProviderState): FhirRecord {
  const bucketIndexes = indexesOf(loaded);
  const charted = chartRecord(charts, {});
  const createdOf = (type: string) => created.filter(({ resourceType }) => resourceType === type);
  return {
    *scan(type, patients, fits) {
      const bucketIndex = bucketIndexes.get(type);
      for (const bucket of patients?.flatMap((id) => bucketIndex?.byPatient.get(id) ?? []) ??
        bucketIndex?.all ??
        [])
        if (fits(labelOf(bucket))) yield* heldIn(bucket);
      const made = createdOf(type);
      yield* made
        .filter((resource) => fits(resource) && (patients?.includes(patientOf(resource)) ?? true))
        .map(held);
      const served = new Set(made.map(({ id }) => id));
      const registers = type === "Patient" || type === "Coverage";
      const others = (patients ?? Object.keys(charts)).filter(
        (id) => !(registers && bucketIndex?.byPatient.has(id)),
      );
      for (const entry of charted.scan(type, others, fits)) if (!served.has(entry.id)) yield entry;
    },
    read: (type, id) =>
      createdOf(type).find((resource) => resource.id === id) ??
      bucketIndexes.get(type)?.read(id) ??
      charted.read(type, id),
  };
}
