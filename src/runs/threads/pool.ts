import { on } from "node:events";
import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import type { Tinypool } from "tinypool";
import { InputError } from "../../events/errors.js";
import type { EventStore } from "../../events/store.js";
import { isBuiltIn } from "../../suites/scripted-agents.js";
import { ownSuiteOf, tasksPerGroup } from "../../suites/select.js";
import { enter } from "../attempt.js";
import type { Due } from "../due.js";
import type { Plan, RunOptions } from "../plan.js";
import { type Batch, batchesOf } from "./batches.js";
import type { Answer, Brief, Order } from "./messages.js";
import { deliver } from "./outbox.js";

const THREAD = new URL("../../../dist/bundle/thread.js", import.meta.url);

/** Fewer trials than this are made before a thread has started and warmed up. */
const WORTH_THREADS = 300;
/** How many batches for each thread may be under way or unstored, so that none need wait for the store. */
const AHEAD = 2;

/** How many threads are to make so many trials. With one, they are made in this thread. */
export function threadsFor(options: RunOptions, trials: number): number {
  const { agent, payerAgent = agent, people, judges = [], threads = 1, concurrency = 1 } = options;
  const isOffline = isBuiltIn(agent) && isBuiltIn(payerAgent) && !people && judges.length === 0;
  // Each thread would hold its own copy of a task file's records, which may be gigabytes.
  // Nor can a thread be sent a user's suite, which is code.
  if (!isOffline || options.taskFile !== undefined || ownSuiteOf(options)) return 1;
  if (threads !== "auto") return threads;
  return trials < WORTH_THREADS ? 1 : Math.min(concurrency, availableParallelism());
}

/** Hands a batch to the pool at once. Its answers wait in their port until they are asked for. */
function start(pool: Tinypool, batch: Batch, signal?: AbortSignal) {
  const { port1: answers, port2: port } = new MessageChannel();
  const failed = new AbortController();
  const order: Order = { batch, port };
  pool.run(order, { transferList: [port] }).catch((error) => failed.abort(error));
  return async function* (): AsyncGenerator<Answer, void> {
    let left = batch.count;
    try {
      for await (const [answer] of on(answers, "message", {
        signal: AbortSignal.any([failed.signal, signal ?? []].flat()),
      })) {
        yield answer;
        if (--left === 0) return;
      }
    } catch (error) {
      const cause: unknown = failed.signal.reason ?? error;
      // An error loses its class on the way here.
      throw cause instanceof Error && cause.name === "InputError" ? new InputError(cause.message) : cause;
    } finally {
      answers.close();
    }
  };
}

/** A run's trials in order, made ahead by threads. None reaches the store until its turn, so a stop leaves no trace of the rest. */
export async function* dueFromThreads(
  store: EventStore,
  { settings, selection, handbook, signal }: Plan,
  runner: Pick<Brief, "run" | "attempts" | "standing"> & { threads: number; trials: number },
): AsyncGenerator<Due, void> {
  const { threads, trials, ...rest } = runner;
  const { seed, count, tasks, wholeWorlds, split, level, twins, seeds, grading } = selection;
  const brief = {
    ...rest,
    settings,
    handbook,
    selection: {
      suite: settings.suite,
      seed,
      count,
      tasks,
      wholeWorlds,
      split,
      level,
      twins,
      seeds,
      grading,
    },
  };
  const batches = batchesOf(trials, (tasksPerGroup(selection) ?? trials) * rest.attempts, threads);
  signal?.throwIfAborted();
  const { Tinypool } = await import("tinypool");
  const size = Math.max(1, Math.min(threads, batches.length));
  const pool = new Tinypool({
    filename: THREAD.href,
    minThreads: size,
    maxThreads: size,
    workerData: brief,
    execArgv: [],
  });
  const startNext = (count: number) => batches.splice(0, count).map((batch) => start(pool, batch, signal));
  try {
    const started = startNext(AHEAD * size);
    for (let answers = started.shift(); answers; answers = started.shift()) {
      for await (const answer of answers()) yield dueOf(store, answer);
      started.push(...startNext(1));
    }
  } finally {
    await pool.destroy();
  }
}

const dueOf = (store: EventStore, { key, made }: Answer): Due => ({
  key,
  async make(run) {
    if (!made) throw new Error(`No thread made trial ${key}.`);
    await deliver(made.parcel, store);
    await enter(store, run, made.summary.id, key);
    return made.summary;
  },
});
