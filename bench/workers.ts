import { type ChildProcess, execFileSync, spawn } from "node:child_process";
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
async function timed(engine: Engine, url: string, spec: string, count: number, attempts: number) {
  const agent = await loadAgent(spec);
  let start = 0;
  const onQueued = () => {
    start = performance.now();
  };
  const { trials } = await withQueue(url, (queue) =>
    queueSuite(engine, queue, { agent, count, attempts, spec: { agent: spec }, onQueued }),
  );
  return { trials, seconds: (performance.now() - start) / 1000 };
}

async function startWorker(url: string): Promise<ChildProcess> {
  const worker = spawn(process.execPath, [BIN, "worker", "--store", url], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(worker.stderr, "data");
  worker.stderr.resume();
  return worker;
}

/** With an empty store and new workers, so that no row gains from the blobs or the warm code of an earlier one. */
async function* rowsWith(size: 1 | 2, server: string, waiting: string): AsyncGenerator<Row> {
  const url = `${server}?schema=workers_${size}`;
  const engine = new Engine(await openStore(url));
  const workers: ChildProcess[] = [];
  try {
    while (workers.length < size) workers.push(await startWorker(url));
    // Each worker makes the world and warms its code once, which a long run would not notice.
    await timed(engine, url, "reference", 75, size);
    // The same work for each worker, so that the polls at either end weigh the same.
    for (const [what, spec, count, attempts] of [
      ["`reference` on suite `core`", "reference", 75, 2 * size],
      ["an agent that waits 2 s in each trial", waiting, 32, size],
    ] as const) {
      const { trials, seconds } = await timed(engine, url, spec, count, attempts);
      const calls = trials.reduce((sum, trial) => sum + trial.calls, 0);
      yield {
        work: `${size === 1 ? "One worker" : "Two workers"}, ${what}`,
        measured: `${Math.round((60 * trials.length) / seconds)} trials a minute, ${Math.round(calls / seconds)} calls a second`,
        target: `all ${count * attempts} trials end well`,
        met: trials.filter(({ ending }) => ending === "done").length === count * attempts,
      };
    }
  } finally {
    for (const worker of workers) worker.kill("SIGKILL");
    await engine.store.close();
  }
}

export async function* workerRows(folder: string): AsyncGenerator<Row> {
  const waiting = join(folder, "waiting.mjs");
  writeFileSync(waiting, WAITING_AGENT);
  const [cluster = "", server = ""] = execFileSync(POSTGRES, ["start"], { encoding: "utf8" }).split("\n");
  try {
    for (const size of [1, 2] as const) yield* rowsWith(size, server, waiting);
  } finally {
    execFileSync(POSTGRES, ["stop", cluster]);
  }
}
