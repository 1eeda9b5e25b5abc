import { Environment, type Task } from "../dist/index.js";
import { atMost, ms, type Row } from "./measure.js";
import type { Script } from "./payer-case.js";

const EPISODES = 100_000;

function heapMiB(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

export async function* trainingRows(task: Task, script: Script, reads: Script): AsyncGenerator<Row> {
  const env = new Environment();
  async function episode(calls: Script): Promise<number> {
    const { episode: id } = await env.reset({ task });
    for (const [tool, args] of calls) await env.step(id, { tool, args });
    const { reward } = await env.step(id, { done: true });
    await env.close(id);
    return reward;
  }
  const whole = [...reads, ...script];
  if ((await episode(whole)) !== 1) throw new Error("The measured episode must pass.");

  // Most stop after a few steps, as an untrained policy does, and every hundredth goes through the whole case.
  const nth = (count: number) => episode(count % 100 === 0 ? whole : script.slice(2, 3 + (count % 3)));
  for (let count = 0; count < 1000; count++) await nth(count);
  const before = heapMiB();
  let most = before;
  const started = process.cpuUsage();
  for (let count = 1; count <= EPISODES; count++) {
    await nth(count);
    if (count % 5000 === 0) most = Math.max(most, heapMiB());
  }
  const { user, system } = process.cpuUsage(started);
  const each = ms((user + system) / 1000 / EPISODES);
  yield atMost(
    `Growth of the heap over ${EPISODES.toLocaleString("en-US")} episodes in memory, at ${each} of CPU each`,
    most - before,
    5,
    "MiB",
  );
}
