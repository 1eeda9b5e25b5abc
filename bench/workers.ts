import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { withQueue } from "../dist/cli/with-queue.js";
import { Engine, loadAgent, openStore } from "../dist/index.js";
import { queueSuite } from "../dist/runs/queue/dispatch.js";
import type { Row } from "./measure.js";

const BIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const POSTGRES = fileURLToPath(new URL("../scripts/postgres.sh", import.meta.url));

/** Stands in for a model: ten calls, each after a wait. */
const WAITING_AGENT = `export default {
  async work(seat) {
    for (let call = 0; call < 10; call++) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      await seat.call("p2p.list");
    }
  },
};`;

/** Timed from the moment that the run is queued until its last trial is seen. */
async function timed(engine: Engine, url: string, spec: string, count: number) {
  const agent = await loadAgent(spec);
  let start = 0;
  const onQueued = () => {
    start = performance.now();
  };
  const { trials } = await withQueue(url, (queue) =>
    queueSuite(engine, queue, { agent, count, recipe: { agent: spec }, onQueued }),
  );
  return { trials, seconds: (performance.now() - start) / 1000 };
}

export async function* workerRows(folder: string): AsyncGenerator<Row> {
  const waiting = join(folder, "waiting.mjs");
  writeFileSync(waiting, WAITING_AGENT);
  const [cluster = "", url = ""] = execFileSync(POSTGRES, ["start"], { encoding: "utf8" }).split("\n");
  const workers: ReturnType<typeof spawn>[] = [];
  try {
    const engine = new Engine(await openStore(url));
    for (const who of ["One worker", "Two workers"]) {
      const worker = spawn(process.execPath, [BIN, "worker", "--store", url], {
        stdio: ["ignore", "ignore", "pipe"],
      });
      workers.push(worker);
      await once(worker.stderr, "data");
      worker.stderr.resume();
      // Each worker makes the world once, which a long run would not notice.
      await timed(engine, url, "idle", 75);
      for (const [what, spec, count] of [
        ["`reference` on suite `core`", "reference", 75],
        ["an agent that waits 2 s in each trial", waiting, 32],
      ] as const) {
        const { trials, seconds } = await timed(engine, url, spec, count);
        const calls = trials.reduce((sum, trial) => sum + trial.calls, 0);
        yield {
          work: `${who}, ${what}`,
          measured: `${Math.round((60 * trials.length) / seconds)} trials a minute, ${Math.round(calls / seconds)} calls a second`,
          target: `all ${count} trials end well`,
          met: trials.filter(({ ending }) => ending === "done").length === count,
        };
      }
    }
    await engine.store.close();
  } finally {
    for (const worker of workers) worker.kill("SIGKILL");
    execFileSync(POSTGRES, ["stop", cluster]);
  }
}
