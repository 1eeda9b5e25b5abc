import { z } from "zod";
import type { Task } from "../../engine/task.js";
import { sha256 } from "../../events/hash.js";
import { canonicalJson } from "../../events/json.js";
import { anyJsonObject } from "../../events/schemas.js";
import type { EventStore } from "../../events/store.js";
import { runStream } from "../../notes/run-log.js";

/** One attempt at one task. It holds no key and no seed: workers have their own keys, and the store has the seed. */
export const job = z.object({
  run: z.string(),
  task: z.string(),
  attempt: z.int(),
  /** The task as the run's own machine made it. */
  fingerprint: z.string(),
  /** What names the agents, models and files. */
  spec: anyJsonObject,
  /** The hashes of the agents' own modules, on the run's own machine. */
  code: z.record(z.string(), z.string()),
});
export type Job = z.output<typeof job>;

export const fingerprintOf = ({ world, instruction, setup }: Task) =>
  sha256(canonicalJson([world.hash, instruction, setup]));

export const QUEUE_PREFIX = "run-";

/**
 * Each run has a queue, so that a worker can pass over a run that it cannot work. It is named for the run's first
 * event, as another store may have another run of the same name.
 */
export async function queueOf(store: EventStore, run: string): Promise<string | undefined> {
  const [started] = await store.read(runStream(run));
  return started && QUEUE_PREFIX + started.hash.slice(0, 32);
}
