import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { writeExport } from "./fhir-export.js";
import { atMost, type Row } from "./measure.js";

/** MedAgentBench's records number 785,207. */
const SIZE = 800_000;

export async function* fhirRows(folder: string, size = SIZE): AsyncGenerator<Row> {
  const file = join(folder, "export.ndjson");
  await writeExport(file, size);
  const script = fileURLToPath(new URL("fhir-load.ts", import.meta.url));
  const args = ["--import", "tsx", script, file, join(folder, "fhir.db")];
  const measured = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  const what = `${measured.resources.toLocaleString("en-US")} FHIR resources (${Math.round(statSync(file).size / 1e6)} MB)`;
  yield atMost(`Load, check and store ${what}`, measured.seconds, 60, "s");
  yield atMost("The same, in CPU time", measured.cpu, 60, "s");
  yield atMost("The same, peak memory", measured.gib, 2, "GiB");
  yield atMost("First search by patient and code, logged", measured.usual, 5, "ms");
  yield atMost("The same, sorted by date", measured.sorted, 5, "ms");
  yield atMost("The same, for the commonest code", measured.largest, 5, "ms");
  yield atMost("Start a trial there, against a small world", measured.start, 1.1, "×", "equal, within noise");
}
