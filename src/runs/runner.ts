import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import { InputError, reworded } from "../events/errors.js";
import type { Usage } from "../models/model.js";
import { abandon } from "../notes/ending.js";
import type { TrialSummary } from "../notes/listing.js";
import { attemptKey, checkRunName, freshRunName, madeElsewhere, Run } from "../notes/run-log.js";
import { countTasks, ownSuiteOf, streamTasks } from "../suites/select.js";
import { openAttempt, work } from "./attempt.js";
import type { Due } from "./due.js";
import { keepHandbook } from "./kept-handbook.js";
import { planRun, type RunOptions } from "./plan.js";
import { type Progress, Tally } from "./progress.js";
import { judgeAgain, runToResume, spentOn, takeUp } from "./resume.js";
import { RunLimits, type Stop } from "./run-limits.js";
import { borrowedSeed } from "./run-seed.js";
import { dueFromThreads, threadsFor } from "./threads/pool.js";

export interface RunResult {
  run: string;
  /** In the order of the tasks, whatever order they ended in. */
  trials: TrialSummary[];
  progress: Progress;
  /** Why trials are left to do. A resume makes them. */
  stopped: "interrupted" | Stop | null;
}

export async function* attemptsAt(tasks: AsyncIterable<Task>, attempts = 1) {
  for await (const task of tasks)
    for (let attempt = 1; attempt <= attempts; attempt++)
      yield { task, attempt, key: attemptKey(task.id, attempt) };
}

export async function runSuite(engine: Engine, options: RunOptions): Promise<RunResult> {
  const { store } = engine;
  const own = ownSuiteOf(options);
  if (own) engine.use(own);
  const { attempts = 1, concurrency = 1, signal } = options;
  const name = options.name ?? freshRunName(options.agent.name);
  checkRunName(name);
  const earlier = await runToResume(store, options);
  const halt = new AbortController();
  const plan = {
    ...(await planRun(options, earlier, await borrowedSeed(store, options))),
    signal: signal ? AbortSignal.any([signal, halt.signal]) : halt.signal,
  };
  // Every trial under way listens to it.
  setMaxListeners(0, plan.signal);

  const { finished, owed, tried } = await takeUp(engine, earlier, options);
  const tally = new Tally((await countTasks(plan.selection)) * attempts, options.onProgress);
  const spend = (usage: Usage) => tally.spend(usage);
  for await (const usage of spentOn(store, earlier)) spend(usage);

  async function* dueHere(): AsyncGenerator<Due, void> {
    for await (const { task, attempt, key } of attemptsAt(streamTasks(plan.selection), attempts))
      yield {
        key,
        async make(run) {
          const opened = await openAttempt(engine, plan, run, task, attempt, tried.get(key));
          opened.recorder.watch((usage, recalled) => recalled || spend(usage));
          return work(engine, plan, opened);
        },
      };
  }

  const { total } = tally.now;
  const kept = new Set([...finished.keys()].filter((key) => !owed.get(key)));
  const threads = plan.reader ? 1 : threadsFor(options, total - kept.size);
  const queue =
    threads > 1
      ? dueFromThreads(store, plan, { run: name, attempts, standing: kept, threads, trials: total })
      : dueHere();
  const order = new Set<string>();
  let run = earlier && Promise.resolve(earlier);
  let stopped: RunResult["stopped"] = null;
  const runLimits = new RunLimits(options, tally);

  async function make(due: Due, replaced?: TrialSummary): Promise<TrialSummary> {
    // Started only once there is a task, so that a mistyped option leaves no empty run behind.
    run ??= keepHandbook(store, plan).then(() => Run.start(store, name, plan.settings));
    await (await run).plan(total);
    // An error counts until the moment that its trial is made again.
    if (replaced) await abandon(store, replaced.id);
    finished.delete(due.key);
    const summary = await due.make(await run);
    // A resume elsewhere took it for cut short.
    if (summary.status === "abandoned") throw madeElsewhere(name);
    return summary;
  }

  async function takeTrials(): Promise<void> {
    for (let next = await queue.next(); !next.done; next = await queue.next()) {
      const { key } = next.value;
      order.add(key);
      const standing = finished.get(key);
      if (standing && !owed.get(key)) {
        tally.finish(standing, { earlier: true });
        continue;
      }
      plan.signal.throwIfAborted();
      stopped = runLimits.stop ?? stopped;
      if (stopped) return;
      const judgedOnly = standing !== undefined && owed.get(key) === "verdicts";
      const summary = await (judgedOnly
        ? judgeAgain(engine, standing.id, plan, spend)
        : make(next.value, standing));
      runLimits.count(summary, { judgedOnly });
      finished.set(key, summary);
      tally.finish(summary);
      options.onTrial?.(summary);
      // A built-in agent never waits, and Ctrl-C is heard only between turns of the event loop.
      await setImmediate();
    }
  }

  // What threads have made is stored one trial at a time, which keeps it in order.
  const takers = threads > 1 ? 1 : concurrency;
  await Promise.all(Array.from({ length: takers }, () => takeTrials().catch((error) => halt.abort(error))));
  await queue.return();
  if (halt.signal.aborted && !signal?.aborted) {
    const { reason } = halt.signal;
    // A name that was made up has not been shown yet, and a resume needs it.
    if (reason instanceof InputError && run && options.name === undefined)
      throw reworded(reason, `${reason.message}\nWhat was done is stored as run ${name}.`);
    throw reason;
  }
  const trials = [...new Set([...order, ...finished.keys()])].flatMap((key) => finished.get(key) ?? []);
  return { run: name, trials, progress: tally.now, stopped: halt.signal.aborted ? "interrupted" : stopped };
}
