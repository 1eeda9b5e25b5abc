// `npm run bench`: measures the built package, with each floor taken in the same run.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { engineRows } from "./engine.js";
import { gatewayRows } from "./gateway.js";
import { payerCase } from "./payer-case.js";

const { task, script } = await payerCase();
const folder = mkdtempSync(join(tmpdir(), "caselog-bench-"));

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, a world of ${task.world.events.length} events\n`,
);
console.log("| Work | Measured | Target | Met |\n|---|---|---|---|");
try {
  for (const rows of [gatewayRows(task, script), engineRows(task, script, folder)])
    for await (const { work, measured, target, met } of rows)
      console.log(`| ${work} | ${measured} | ${target} | ${met ? "yes" : "no"} |`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
