import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { InputError } from "../../events/errors.js";
import type { EventStore } from "../../events/store.js";
import { isBuiltIn } from "../../suites/scripted-agents.js";
import { ownSuiteOf, tasksPerWorld } from "../../suites/select.js";
import { enter } from "../attempt.js";
import type { Due } from "../due.js";
import type { Plan, RunOptions } from "../plan.js";
import { batchesOf } from "./batches.js";
import type { Answer, Brief } from "./messages.js";
import { deliver } from "./outbox.js";

const THREAD = new URL("../../../dist/bundle/thread.js", import.meta.url);

/** Fewer trials than this are made before a thread has started and warmed up. */
const WORTH_THREADS = 300;
/** How many batches a thread is given at a time, so that it need not wait for the store. */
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

function start(brief: Brief, signal?: AbortSignal) {
  const worker = new Worker(THREAD, { workerData: brief, execArgv: [] });
  // `answers` reports it, unless the run has been stopped by then.
  worker.on("error", () => {});
  const answers = on(worker, "message", { signal });
  async function next(): Promise<Answer> {
    try {
      return (await answers.next()).value[0];
    } catch (error) {
      // An error loses its class on the way here.
      throw error instanceof Error && error.name === "InputError" ? new InputError(error.message) : error;
    }
  }
  return { worker, next };
}

/** A run's trials in order, made ahead by threads. None reaches the store until its turn, so a stop leaves no trace of the rest. */
export async function* dueFromThreads(
  store: EventStore,
  { settings, selection, handbook, signal }: Plan,
  runner: Pick<Brief, "run" | "attempts" | "standing"> & { threads: number; trials: number },
): AsyncGenerator<Due, void> {
  const { threads, trials, ...rest } = runner;
  const { seed, count, tasks, wholeWorlds, split, seeds, grading } = selection;
  const brief = {
    ...rest,
    settings,
    handbook,
    selection: { suite: settings.suite, seed, count, tasks, wholeWorlds, split, seeds, grading },
  };
  const batches = batchesOf(trials, (tasksPerWorld(selection) ?? trials) * rest.attempts, threads);
  signal?.throwIfAborted();
  const pool = batches.slice(0, threads).map(() => start(brief, signal));
  const jobs = batches.flatMap((batch, index) => {
    const thread = pool[index % pool.length];
    return thread ? [{ batch, thread }] : [];
  });
  const give = (job?: (typeof jobs)[number]) => job?.thread.worker.postMessage(job.batch);
  try {
    jobs.slice(0, AHEAD * pool.length).forEach(give);
    for (const [index, { batch, thread }] of jobs.entries()) {
      for (let left = batch.count; left > 0; left--) yield dueOf(store, await thread.next());
      give(jobs[index + AHEAD * pool.length]);
    }
  } finally {
    await Promise.all(pool.map(({ worker }) => worker.terminate()));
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
