import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { grade, loadRecords } from "../../../src/index.js";
import { scratch } from "../../support/cli.js";
import { memoryEngine } from "../../support/given.js";

export const NOW = "2023-11-13T10:15:00+00:00";
export const engine = await memoryEngine();

export const patient = (id, given = "Ada", family = "Quill", more = {}) => ({
  resourceType: "Patient",
  id,
  identifier: [{ value: id }],
  name: [{ family, given: [given] }],
  birthDate: "1960-05-04",
  ...more,
});

/** Made up, and tagged so. */
export const lab = (id, mrn, code, value, effectiveDateTime, more = {}) => ({
  resourceType: "Observation",
  id: String(id),
  meta: { tag: [{ code: "made-up" }] },
  status: "final",
  category: [
    {
      coding: [{ system: "http://terminology.hl7.org/CodeSystem/observation-category", code: "laboratory" }],
    },
  ],
  code: { coding: [{ system: "http://loinc.org", code }], text: code },
  subject: { reference: `Patient/${mrn}` },
  effectiveDateTime,
  valueQuantity: { value },
  ...more,
});

export const ndjson = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export function fileOf(content, name = "records.ndjson") {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

export const worldOf = async (resources) => (await loadRecords([fileOf(ndjson(resources))])).world;

export const idsIn = (bundle) => (bundle.entry ?? []).map(({ resource }) => resource.id);

/** Plays replies in the text protocol, and grades them. */
export async function played(task, replies) {
  const trial = await engine.open(task);
  for (const reply of replies) await trial.call("fhir.command", { reply });
  return grade(trial.log);
}

export const post = (resource) =>
  `POST http://localhost:8080/fhir/${resource.resourceType}\n${JSON.stringify(resource)}`;
