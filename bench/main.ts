// `npm run bench [-- PART…]`: measures the built package, with each floor taken in the same run.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { engineRows } from "./engine.js";
import { fhirRows } from "./fhir.js";
import { gatewayRows } from "./gateway.js";
import { graderRows } from "./graders.js";
import { makingRows } from "./making.js";
import type { Row } from "./measure.js";
import { offlineRows } from "./offline.js";
import { payerCase } from "./payer-case.js";
import { trainingRows } from "./training.js";
import { viewerRows } from "./viewer.js";
import { workerRows } from "./workers.js";

const { task, script, reads } = await payerCase();

const parts: Record<string, (folder: string) => AsyncGenerator<Row>> = {
  gateway: () => gatewayRows(task, script),
  engine: (folder) => engineRows(task, script, folder),
  making: makingRows,
  training: () => trainingRows(task, script, reads),
  viewer: viewerRows,
  fhir: fhirRows,
  graders: graderRows,
  offline: offlineRows,
  workers: workerRows,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part ${unknown}. There are: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, a world of ${task.world.events.length} events\n`,
);
console.log("| Work | Measured | Target | Met |\n|---|---|---|---|");
const folder = mkdtempSync(join(tmpdir(), "caselog-bench-"));
try {
  for (const [name, rows] of Object.entries(parts))
    if (asked.length === 0 || asked.includes(name))
      for await (const { work, measured, target, met } of rows(folder))
        console.log(`| ${work} | ${measured} | ${target} | ${met ? "yes" : "no"} |`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
