import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { execute } from "../../src/engine/execute.js";
import { InputError } from "../../src/events/errors.js";
import { scriptedPeople } from "../../src/people/people.js";
import { loadRecords } from "../../src/suites/fhir/load.js";
import { readTaskFile } from "../../src/suites/fhir/task-file.js";
import { inScratch } from "./fuzz.js";

const json = JSON.stringify;
const subject = { reference: "Patient/S1" };
const coded = (code) => ({ coding: [{ system: "http://loinc.org", code }], text: code });
const AT = "2023-11-12T10:15:00+00:00";
const ordered = { subject, status: "active", intent: "order", authoredOn: AT };
const resources = [
  {
    resourceType: "Patient",
    id: "S1",
    identifier: [{ value: "S1" }],
    name: [{ family: "Quill", given: ["Ada"] }],
    birthDate: "1960-05-04",
    gender: "female",
  },
  {
    resourceType: "Observation",
    id: "1",
    status: "final",
    code: coded("K"),
    subject,
    effectiveDateTime: AT,
    valueQuantity: { value: 4.1, unit: "mmol/L" },
  },
  {
    resourceType: "ServiceRequest",
    id: "2",
    ...ordered,
    code: coded("K"),
    note: [{ text: "Fasting." }],
    occurrenceDateTime: "2023-11-14T08:00",
  },
  {
    resourceType: "MedicationRequest",
    id: "3",
    ...ordered,
    medicationCodeableConcept: coded("0338"),
    dosageInstruction: [{ route: { text: "IV" }, doseAndRate: [{ doseQuantity: { value: 2, unit: "g" } }] }],
  },
];
const ndjson = resources.map((resource) => json(resource)).join("\n");
const bundle = {
  resourceType: "Bundle",
  type: "collection",
  entry: resources.map((resource) => ({ fullUrl: `urn:uuid:${resource.id}`, resource })),
};
const JSON_WORDS = [
  '{"a":',
  '"entry":[',
  '"extension":[{',
  '"contained":[{',
  '"resourceType":"Bundle",',
  '"_status":{},',
  "T1",
  "urn:uuid:S1",
  "Patient/",
  "[],",
  "{},",
];

function written(folder, content) {
  const path = join(folder, "file.json");
  writeFileSync(path, content);
  return path;
}

const { world } = await inScratch((folder) => loadRecords([written(folder, ndjson)]));

async function call(tool, args) {
  const { refusal } = await execute(world.state, "provider", tool, { args }, scriptedPeople);
  if (refusal) throw new InputError(refusal.message);
}

export const fhir = {
  "text protocol": {
    samples: [
      ...resources
        .slice(1)
        .map((resource) => `POST http://localhost:8080/fhir/${resource.resourceType}\n${json(resource)}`),
      "```tool_code\nGET http://localhost:8080/fhir/Patient/S1/Observation&_format=json\n```",
      'FINISH([4.1, "2023-11-12"])',
    ],
    words: ["GET ", "POST ", "FINISH(", "```", "http://", "/", ...JSON_WORDS],
    read: (reply) => call("fhir.command", { reply }),
  },
  "FHIR search": {
    samples: [
      "Observation?patient=Patient/S1/_history/1&code=http://loinc.org|K,MG&date=ge2023-11-12T10:15:00.5 00:00&_sort=-date&_count=5",
      "Patient?name:contains=ad&birthdate=1960&gender:not=male&address:missing=true&_summary=count",
      "ServiceRequest?patient.identifier=S1&code:text=k\\,&_offset=1",
    ],
    words: [
      "&",
      "=",
      "|",
      "/",
      "T1",
      ".1",
      "/_history/",
      "patient.",
      "date=",
      "_sort=",
      "code=",
      "%00",
      "%E0",
    ],
    async read(url) {
      // A function's arguments may be far longer than a URL.
      await call(
        "fhir.search_labs",
        Object.fromEntries(new URLSearchParams(url.slice(url.indexOf("?") + 1))),
      ).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
      await call("fhir.request", { method: "GET", url });
    },
  },
  "FHIR file": {
    samples: [ndjson, json(bundle), json(bundle, null, 1), json(resources, null, 1)],
    words: JSON_WORDS,
    read: (text, folder) => loadRecords([written(folder, text.length % 5 === 0 ? gzipSync(text) : text)]),
  },
  "FHIR task file": {
    samples: [
      json([
        {
          id: "task1_1",
          instruction: "What is the MRN of the patient with name Ada Quill and DOB of 1960-05-04?",
          context: "",
          sol: ["S1"],
          eval_MRN: "S1",
        },
        {
          id: "task3_1",
          instruction: 'I measured the blood pressure of S1, and it is "118/77 mmHg".',
          context: `It's ${AT} now.`,
          eval_MRN: "S1",
        },
      ]),
    ],
    words: ["task10_1", "task99_1", "name ", " and DOB of ", '{"a":'],
    read: (text, folder) => readTaskFile(written(folder, text)),
  },
};
