import { setTimeout as sleep } from "node:timers/promises";
import type { Engine } from "../../engine/engine.js";
import { InputError, UnreachableError } from "../../events/errors.js";
import type { JsonObject } from "../../events/json.js";
import { abandon, abandonIfOpen } from "../../notes/ending.js";
import { checkRunName, freshRunName, Run } from "../../notes/run-log.js";
import { countTasks } from "../../suites/select.js";
import { keepHandbook } from "../kept-handbook.js";
import { planRun, type RunOptions } from "../plan.js";
import { Tally } from "../progress.js";
import { judgeAgain, owedOn, runToResume } from "../resume.js";
import { RunLimits } from "../run-limits.js";
import { borrowedSeed } from "../run-seed.js";
import type { RunResult } from "../runner.js";
import { agentCodeOf } from "./agent-code.js";
import { Backlog } from "./backlog.js";
import { Follower } from "./follower.js";
import { queueOf } from "./job.js";
import { noticesTo } from "./notices.js";
import { RETRIES, type Survey, type TrialQueue } from "./queue.js";

const POLL_MS = 250;
const LEASE_SECONDS = 30;
/** How long the store or the queue may be away before the command ends. The workers go on without it. */
const OUTAGE_MS = 5 * 60_000;

export interface DispatchOptions extends RunOptions {
  /** From which workers load the same agents, models and files. */
  spec: JsonObject;
  /** Seconds of a worker's silence, after which its trial goes to another. */
  lease?: number;
  onQueued?(run: string): void;
}

/** As `runSuite`, but workers make the trials. */
export async function queueSuite(
  engine: Engine,
  queue: TrialQueue,
  options: DispatchOptions,
): Promise<RunResult> {
  const { store } = engine;
  const { attempts = 1, spec, name = freshRunName(options.agent.name) } = options;
  checkRunName(name);
  const earlier = await runToResume(store, options);
  const plan = await planRun(options, earlier, await borrowedSeed(store, options));
  const tally = new Tally((await countTasks(plan.selection)) * attempts, options.onProgress);
  const backlog = new Backlog(plan, { name, attempts, spec, code: agentCodeOf(spec) }, tally);
  // Before the run is started, so that a mistyped option leaves no empty one behind.
  await backlog.grow(1);
  await keepHandbook(store, plan);
  await (earlier ?? (await Run.start(store, name, plan.settings))).plan(tally.now.total);
  const queueName = await queueOf(store, name);
  if (queueName === undefined) throw new InputError(`Run ${name} is gone from the store.`);
  const dispatch = new Dispatch(engine, queue, { ...options, name, queueName }, backlog, tally);
  await dispatch.takeUp();
  options.onQueued?.(name);
  const stopped = await dispatch.watch();
  return { run: name, trials: backlog.trials, progress: tally.now, stopped };
}

/** Keeps one run's queue filled, and says when the run is over. The store, not the queue, tells what is done. */
class Dispatch {
  readonly #follower: Follower;
  readonly #limits: RunLimits;
  readonly #notices;
  readonly #lease: number;
  #stopped: RunResult["stopped"] = null;
  #workedAt = performance.now();
  #sentAgain = false;

  constructor(
    private readonly engine: Engine,
    private readonly queue: TrialQueue,
    private readonly options: DispatchOptions & { name: string; queueName: string },
    private readonly backlog: Backlog,
    private readonly tally: Tally,
  ) {
    this.#follower = new Follower(engine, options.name);
    this.#limits = new RunLimits(options, tally);
    this.#notices = noticesTo(options.onNotice);
    this.#lease = options.lease ?? LEASE_SECONDS;
  }

  /** Takes in what was left before a resume. Trials that workers still hold go on. */
  async takeUp(): Promise<void> {
    const { engine, options } = this;
    const { store } = engine;
    const { queueName } = options;
    await this.queue.withdraw(queueName);
    const unjudged: string[] = [];
    for await (const { summary, notes, spent } of this.#follower.ended()) {
      for (const usage of spent) this.tally.spend(usage);
      if (!summary) continue;
      const owed = owedOn(notes, options);
      if (owed === "attempt") await abandon(store, summary.id);
      else if (owed === "verdicts") unjudged.push(summary.id);
      else this.backlog.finish(summary, { earlier: true });
    }
    await this.#judge(unjudged).catch((error) => {
      if (!options.signal?.aborted) throw error;
    });
    if ((await this.queue.survey(queueName)).active > 0) return;
    for (const id of this.#follower.open) await abandonIfOpen(store, id);
  }

  /** Their agents' work stands, so they need no worker. */
  async #judge(trials: readonly string[]): Promise<void> {
    for (const id of trials) {
      this.#stopped = this.#limits.stop;
      if (this.#stopped) return;
      const summary = await judgeAgain(this.engine, id, this.options, (usage) => this.tally.spend(usage));
      this.#limits.count(summary, { judgedOnly: true });
      this.backlog.finish(summary, { earlier: true });
    }
  }

  async watch(): Promise<RunResult["stopped"]> {
    const { signal, queueName } = this.options;
    for (let reachedAt = performance.now(); !signal?.aborted; await sleep(POLL_MS)) {
      try {
        if (await this.#step()) {
          await this.queue.remove(queueName);
          return this.#stopped;
        }
        reachedAt = performance.now();
      } catch (error) {
        if (!(error instanceof UnreachableError) || performance.now() - reachedAt > OUTAGE_MS) throw error;
        this.#notices.say(`${error.message} Trying again.`);
        this.#workedAt = performance.now();
      }
    }
    await this.queue.withdraw(queueName);
    await this.#follow();
    return "interrupted";
  }

  /** True once there is nothing left to wait for. */
  async #step(): Promise<boolean> {
    const { backlog, queue } = this;
    const { queueName, budget = Infinity } = this.options;
    if (this.#stopped) await queue.withdraw(queueName);
    // The queue first: a job that it shows as done then has its trial in the store.
    const survey = await queue.survey(queueName);
    await this.#follow();
    await backlog.grow();
    const { missing } = backlog;
    if (backlog.whole && missing.length === 0) {
      this.#stopped = null;
      return true;
    }
    if (this.#stopped) return survey.waiting + survey.active === 0;
    this.#stopped = this.#limits.stop;
    if (this.#stopped) return false;
    await this.#heed(survey);

    const unsent = missing.filter(({ sent }) => !sent);
    // Only this command holds the budget. Were it killed, workers would go through all that is queued.
    const room = budget === Infinity ? Infinity : Math.max(0, Math.max(2, survey.active) - survey.waiting);
    const batch = unsent.slice(0, room);
    if (batch.length > 0) await queue.send(queueName, batch, this.#lease);
    for (const entry of batch) entry.sent = true;
    if (backlog.whole && unsent.length + survey.waiting + survey.active === 0) await this.#ranDry(survey);
    return false;
  }

  async #follow(): Promise<void> {
    for await (const { summary, spent } of this.#follower.ended()) {
      for (const usage of spent) this.tally.spend(usage);
      if (!summary) continue;
      this.#limits.count(summary);
      this.#workedAt = performance.now();
      this.backlog.finish(summary);
      this.options.onTrial?.(summary);
    }
  }

  /** Shows why workers refuse the run, and ends it if no other comes to take it. */
  async #heed({ refusals, active }: Survey): Promise<void> {
    for (const refusal of refusals) this.#notices.say(refusal);
    if (refusals.length === 0 || active > 0) this.#workedAt = performance.now();
    if (performance.now() - this.#workedAt < this.#lease * 1000) return;
    await this.queue.withdraw(this.options.queueName);
    throw new InputError(
      `No worker takes the run. Put that right, then add --name "${this.options.name}" --resume.\n${refusals.join("\n")}`,
    );
  }

  /** Trials are missing, and the queue has no job for them. */
  async #ranDry({ failures }: Survey): Promise<void> {
    for (const failure of failures) this.#notices.say(`Given up after ${RETRIES + 1} tries: ${failure}`);
    if (failures.length > 0 || this.#sentAgain) {
      this.#stopped = "outage";
      return;
    }
    // Another command took the jobs back, or pg-boss dropped them after two weeks of waiting.
    await this.queue.withdraw(this.options.queueName);
    this.#sentAgain = true;
    for (const entry of this.backlog.missing) entry.sent = false;
  }
}
