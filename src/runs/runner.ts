import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import { countTasks, streamTasks } from "../scenarios/suites.js";
import { openAttempt, work } from "./attempt.js";
import type { TrialSummary } from "./listing.js";
import { planRun, type RunOptions } from "./plan.js";
import { type Progress, Tally } from "./progress.js";
import { runToResume, spentOn, takeUp } from "./resume.js";
import { attemptKey, checkRunName, freshRunName, Run } from "./run-log.js";

/** So many infrastructure errors in a row mean that a service is down, and going on would fail every task. */
export const ERRORS_IN_A_ROW = 5;

export interface RunResult {
  run: string;
  /** In the order of the tasks, whatever order they ended in. */
  trials: TrialSummary[];
  progress: Progress;
  /** Why trials are left to do. A resume makes them. */
  stopped: "interrupted" | "budget" | "outage" | null;
}

export async function* attemptsAt(tasks: AsyncIterable<Task>, attempts = 1) {
  for await (const task of tasks)
    for (let attempt = 1; attempt <= attempts; attempt++)
      yield { task, attempt, key: attemptKey(task.id, attempt) };
}

export async function runSuite(engine: Engine, options: RunOptions): Promise<RunResult> {
  const { store } = engine;
  const { attempts = 1, concurrency = 1, budget = Infinity, signal } = options;
  const name = options.name ?? freshRunName(options.agent.name);
  checkRunName(name);
  const earlier = await runToResume(store, options);
  const halt = new AbortController();
  const plan = {
    ...(await planRun(options, earlier)),
    signal: signal ? AbortSignal.any([signal, halt.signal]) : halt.signal,
  };
  // Every trial under way listens to it.
  setMaxListeners(0, plan.signal);

  const finished = await takeUp(engine, earlier, options);
  const tally = new Tally((await countTasks(plan.selection)) * attempts, options.onProgress);
  for await (const usage of spentOn(store, earlier)) tally.spend(usage);

  const queue = attemptsAt(streamTasks(plan.selection), attempts);
  const order = new Set<string>();
  let run = earlier && Promise.resolve(earlier);
  let stopped: RunResult["stopped"] = null;
  let errors = 0;

  async function takeTrials(): Promise<void> {
    for (let next = await queue.next(); !next.done; next = await queue.next()) {
      const { task, attempt, key } = next.value;
      order.add(key);
      const standing = finished.get(key);
      if (standing) {
        tally.finish(standing, { earlier: true });
        continue;
      }
      plan.signal.throwIfAborted();
      if (tally.now.cost_usd >= budget) stopped = "budget";
      else if (errors >= ERRORS_IN_A_ROW) stopped = "outage";
      if (stopped) return;
      // Started only once there is a task, so that a mistyped option leaves no empty run behind.
      run ??= Run.start(store, name, plan.settings);
      await (await run).plan(tally.now.total);
      const opened = await openAttempt(engine, plan, await run, task, attempt);
      opened.recorder.watch((usage) => tally.spend(usage));
      const summary = await work(engine, plan, opened);
      errors = summary.ending === "infrastructure_error" ? errors + 1 : 0;
      finished.set(key, summary);
      tally.finish(summary);
      options.onTrial?.(summary);
      // A built-in agent never waits, and Ctrl-C is heard only between turns of the event loop.
      await setImmediate();
    }
  }

  await Promise.all(
    Array.from({ length: concurrency }, () => takeTrials().catch((error) => halt.abort(error))),
  );
  if (halt.signal.aborted && !signal?.aborted) throw halt.signal.reason;
  const trials = [...new Set([...order, ...finished.keys()])].flatMap((key) => finished.get(key) ?? []);
  return { run: name, trials, progress: tally.now, stopped: halt.signal.aborted ? "interrupted" : stopped };
}
