import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Engine } from "../../engine/engine.js";
import { InputError, messageOf, UnreachableError } from "../../events/errors.js";
import { canonicalJson } from "../../events/json.js";
import type { TrialSummary } from "../../notes/listing.js";
import { Secrets } from "../../notes/secrets.js";
import { TaskCache } from "../../suites/task-cache.js";
import { Assignment, type LoadSpec } from "./assignment.js";
import { job as jobSchema } from "./job.js";
import { noticesTo } from "./notices.js";
import type { Lease, TrialQueue } from "./queue.js";

const POLL_MS = 500;
const RUNS_KEPT = 16;
/** A refused run is looked at again after this long, then twice as long, in case a file has been put right. */
const REFUSED_MS = 60_000;

export interface WorkerOptions {
  loadSpec: LoadSpec;
  concurrency: number;
  /** Ends once no run that it can work has had a trial waiting or under way for so long. By default it never does. */
  idleSeconds?: number;
  /** Trials under way are abandoned and handed back. */
  signal: AbortSignal;
  onTrial?(trial: TrialSummary): void;
  onNotice?(text: string): void;
}

export interface WorkerResult {
  /** How many it finished. */
  trials: number;
  refusals: string[];
}

/** Takes trials from the queue, and rides out any outage of the queue or the store. */
export class Worker {
  readonly #tasks = new TaskCache();
  readonly #assignments = new LRUCache<string, Promise<Assignment>>({ max: RUNS_KEPT });
  readonly #refused = new Map<string, { why: string; until: number; pause: number }>();
  readonly #underWay = new Set<Promise<void>>();
  readonly #notices;
  #trials = 0;
  #wake = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly queue: TrialQueue,
    private readonly options: WorkerOptions,
  ) {
    this.#notices = noticesTo(options.onNotice);
  }

  async run(): Promise<WorkerResult> {
    const { signal, idleSeconds = Infinity } = this.options;
    let busyAt = performance.now();
    while (!signal.aborted) {
      this.#wake = new AbortController();
      const busy = await this.#fill().catch((error) => {
        if (!(error instanceof InputError)) throw error;
        this.#notices.say(`${error.message} Trying again.`);
        return true;
      });
      if (busy) busyAt = performance.now();
      else if (performance.now() - busyAt >= idleSeconds * 1000) break;
      await sleep(POLL_MS, undefined, { signal: this.#wake.signal }).catch(() => {});
    }
    await Promise.all(this.#underWay);
    return { trials: this.#trials, refusals: [...this.#refused.values()].map(({ why }) => why) };
  }

  /** Takes as many jobs as there is room for. False if there is nothing to work on or to wait for. */
  async #fill(): Promise<boolean> {
    const room = () => this.options.concurrency - this.#underWay.size;
    if (room() === 0) return true;
    const now = performance.now();
    const queues = (await this.queue.unfinished()).filter(
      (name) => (this.#refused.get(name)?.until ?? 0) <= now,
    );
    for (const name of queues)
      for (const lease of room() > 0 ? await this.queue.take(name, room()) : []) {
        const held = this.#hold(lease).finally(() => {
          this.#underWay.delete(held);
          this.#wake.abort();
        });
        this.#underWay.add(held);
      }
    return queues.length > 0 || this.#underWay.size > 0;
  }

  /** Never throws. If the queue cannot be told how the job ended, its lease runs out and the next taker finds out. */
  async #hold(lease: Lease): Promise<void> {
    const lost = new AbortController();
    const signal = AbortSignal.any([this.options.signal, lost.signal]);
    const renew = async () => (await this.queue.renew(lease)) || lost.abort(new Error("The lease ran out."));
    const heartbeat = setInterval(() => renew().catch(() => {}), (lease.seconds * 1000) / 4);
    await this.#work(lease, signal)
      .catch((error) => (signal.aborted ? this.queue.handBack(lease) : this.#giveUp(lease, error)))
      .catch((error) => this.#notices.say(`${messageOf(error)} Trying again.`));
    clearInterval(heartbeat);
  }

  async #work(lease: Lease, signal: AbortSignal): Promise<void> {
    const job = jobSchema.safeParse(lease.data).data;
    if (!job) throw new InputError("The run was queued by another version of caselog.");
    const key = canonicalJson([lease.queue, job.spec, job.code]);
    const assignment =
      this.#assignments.get(key) ?? Assignment.accept(this.engine, lease.queue, job, this.options.loadSpec);
    this.#assignments.set(key, assignment);
    const trial = await assignment
      .then((accepted) => accepted.work(job, this.#tasks, signal))
      .catch((error) => {
        this.#assignments.delete(key);
        throw error;
      });
    if (trial?.status === "abandoned") return this.queue.handBack(lease);
    if (trial) {
      this.#trials += 1;
      this.#refused.delete(lease.queue);
      this.#notices.clear();
      this.options.onTrial?.(trial);
    }
    await this.queue.complete(lease);
  }

  async #giveUp(lease: Lease, error: unknown): Promise<void> {
    const cause = new Secrets().redactText(messageOf(error)).replaceAll("\0", "");
    const run = jobSchema.pick({ run: true }).safeParse(lease.data).data?.run ?? lease.queue;
    if (error instanceof UnreachableError) {
      this.#notices.say(`${cause} Trying again.`);
      // With the queue up and the store down, the job would come straight back.
      await sleep(POLL_MS);
      return this.queue.handBack(lease);
    }
    if (!(error instanceof InputError)) {
      this.#notices.say(`A trial of run ${run} failed: ${cause}`);
      return this.queue.fail(lease, cause);
    }
    const why = `The worker on ${hostname()} refuses run ${run}. ${cause}`;
    const [before, now] = [this.#refused.get(lease.queue), performance.now()];
    const pause = before ? before.pause * 2 : REFUSED_MS;
    if (!before || before.until <= now) this.#refused.set(lease.queue, { why, until: now + pause, pause });
    this.#notices.say(why);
    return this.queue.handBack(lease, why);
  }
}
