import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";

export const CHARTS = 100;
export const TESTS = ["GLU", "K", "MG", "A1C", ...Array.from({ length: 36 }, (_, nth) => `LAB${nth}`)];
export const mrn = (nth: number) => `S${1_000_000 + nth}`;

const coded = (system: string, code: string) => ({ coding: [{ system, code, display: code }], text: code });

/** A made-up resource, about as large as MedAgentBench's. Seven in ten are results, and a fifth of those glucose. */
function resource(nth: number, draw: (below: number) => number) {
  const id = mrn(draw(CHARTS));
  const time = (ago: number) => `${new Date(1.6998e12 - ago * 60_000).toISOString().slice(0, 19)}+00:00`;
  const ago = draw(2_600_000);
  const common = {
    id: String(nth),
    meta: {
      versionId: "1",
      lastUpdated: time(-nth),
      source: `#${draw(2 ** 30)
        .toString(36)
        .padEnd(16, "x")}`,
    },
    subject: {
      reference: `Patient/${id}`,
      identifier: { system: "http://terminology.hl7.org/CodeSystem/v2-0203", value: id },
    },
  };
  const kind = draw(100);
  if (kind < 16) {
    const code = coded("http://www.ama-assn.org/go/cpt", String(80_000 + draw(150)));
    return { resourceType: "Procedure", ...common, status: "completed", code, performedDateTime: time(ago) };
  }
  if (kind < 26) {
    const code = coded("http://hl7.org/fhir/sid/icd-10-cm", `I${draw(99)}`);
    return { resourceType: "Condition", ...common, code, onsetDateTime: time(ago) };
  }
  if (kind < 30)
    return {
      resourceType: "MedicationRequest",
      ...common,
      status: "active",
      intent: "order",
      medicationCodeableConcept: { text: `Drug ${draw(60)}` },
      authoredOn: time(ago),
      dosageInstruction: [
        { route: { text: "oral" }, doseAndRate: [{ doseQuantity: { value: 5, unit: "mg" } }] },
      ],
    };
  return {
    resourceType: "Observation",
    ...common,
    status: "final",
    category: [coded("http://terminology.hl7.org/CodeSystem/observation-category", "laboratory")],
    code: coded("http://loinc.org", TESTS[draw(5) === 0 ? 0 : draw(TESTS.length)] ?? ""),
    effectiveDateTime: time(ago),
    issued: time(ago - 90),
    valueQuantity: {
      value: draw(3000) / 10,
      unit: "mg/dL",
      system: "http://unitsofmeasure.org",
      code: "mg/dL",
    },
  };
}

/** NDJSON with the patients' resources shuffled together, which is the worst order for a loader. */
export function writeExport(path: string, size: number): Promise<void> {
  let state = 1;
  const draw = (below: number) => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return state % below;
  };
  function* lines() {
    for (let nth = 0; nth < size; ) {
      const batch: unknown[] = [];
      for (; batch.length < 1000 && nth < size; nth++)
        batch.push(
          nth < 7 * CHARTS
            ? {
                resourceType: "Patient",
                id: mrn(nth),
                name: [{ family: `Family${nth}` }],
                birthDate: "1960-01-01",
              }
            : resource(nth, draw),
        );
      yield `${batch.map((each) => JSON.stringify(each)).join("\n")}\n`;
    }
  }
  return pipeline(lines(), createWriteStream(path));
}
