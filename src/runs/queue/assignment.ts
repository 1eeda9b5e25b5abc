import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import type { JsonObject } from "../../events/json.js";
import { abandonIfOpen } from "../../notes/ending.js";
import type { TrialSummary } from "../../notes/listing.js";
import { attemptKey, Run } from "../../notes/run-log.js";
import { settingsOf } from "../../notes/settings.js";
import type { TaskCache } from "../../suites/task-cache.js";
import { asSuite, type Suite } from "../../tasks/suite.js";
import { openAttempt, work } from "../attempt.js";
import { type Plan, planRun, type RunOptions, unlikeSettings } from "../plan.js";
import { checkAgentCode } from "./agent-code.js";
import { fingerprintOf, type Job, queueOf } from "./job.js";

/** Loads the agents, models and files that a job's spec names, with this machine's keys. */
export type LoadSpec = (spec: JsonObject, suite: string | Suite) => Promise<RunOptions>;

/** A run that this worker has found it can reproduce. */
export class Assignment {
  private constructor(
    private readonly engine: Engine,
    private readonly plan: Plan,
    private readonly run: Run,
  ) {}

  /** Throws `InputError` if its trials would not be those that the run's own machine would make. */
  static async accept(engine: Engine, queue: string, job: Job, loadSpec: LoadSpec): Promise<Assignment> {
    const { store } = engine;
    const run = (await queueOf(store, job.run)) === queue ? await Run.find(store, job.run) : undefined;
    if (!run) throw new InputError("The run is in another store. Give the worker the run's own --store.");
    const wanted = settingsOf(run);
    if (!wanted) throw new InputError("The run was made by another version of caselog.");
    const { suite, seed, split, level, twins, secret_seed } = wanted;
    const own = wanted.own_suite && asSuite(engine.suites.find(({ stamp }) => stamp.name === suite));
    if (wanted.own_suite && !own)
      throw new InputError(`The run is of suite ${suite}. Give the worker its file, with --suite FILE.`);
    const selection = {
      suite: own ?? suite,
      seed,
      split: split ?? undefined,
      level,
      twins,
      tasks: [job.task],
    };
    checkAgentCode(job.spec, job.code);
    const plan = await planRun({ ...(await loadSpec(job.spec, selection.suite)), ...selection });
    const unlike = unlikeSettings(wanted, { ...plan.settings, secret_seed });
    if (unlike.length > 0)
      throw new InputError(
        `It would have other settings here: ${unlike.join(", ")}. Give the worker the same caselog, programs and files.`,
      );
    return new Assignment(engine, plan, run);
  }

  /** The trial that it made, or nothing if another stands already. One that was taken over comes back abandoned. */
  async work(job: Job, cache: TaskCache, signal: AbortSignal): Promise<TrialSummary | undefined> {
    const { engine, run } = this;
    const plan = { ...this.plan, signal };
    const task = await cache.get(job.task, plan.selection);
    if (fingerprintOf(task) !== job.fingerprint)
      throw new InputError(
        `Task ${job.task} comes out otherwise here. Give the worker the same caselog and seed files.`,
      );
    const key = attemptKey(job.task, job.attempt);
    signal.throwIfAborted();
    if (await run.settle(key)) return undefined;
    let claimed = false;
    const add = async (trial: string) => {
      claimed = await run.claim(key, trial);
    };
    const opened = await openAttempt(
      engine,
      plan,
      { name: job.run, add },
      task,
      job.attempt,
      run.trialsOf(key),
    );
    if (claimed) return work(engine, plan, opened, { gradedAtEnd: true });
    await abandonIfOpen(engine.store, opened.trial.id);
    return undefined;
  }
}
