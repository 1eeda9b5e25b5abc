import type { TrialSummary } from "../../notes/listing.js";
import { attemptKey } from "../../notes/run-log.js";
import { streamTasks } from "../../suites/select.js";
import type { Plan } from "../plan.js";
import type { Tally } from "../progress.js";
import { attemptsAt } from "../runner.js";
import { fingerprintOf, type Job } from "./job.js";

/** So that workers can start on the first world while later ones are made. */
const AT_A_TIME = 100;

/** A run's attempts: those that stand, and the jobs for the rest. */
export class Backlog {
  /** True once every task has been made. */
  whole = false;
  readonly #attempts;
  readonly #order = new Set<string>();
  readonly #finished = new Map<string, TrialSummary>();
  readonly #missing = new Map<string, { job: Job; place: number; sent: boolean }>();

  constructor(
    plan: Plan,
    private readonly run: { name: string; attempts: number } & Pick<Job, "spec" | "code">,
    private readonly tally: Tally,
  ) {
    this.#attempts = attemptsAt(streamTasks(plan.selection), run.attempts);
  }

  async grow(count = AT_A_TIME): Promise<void> {
    const { name: run, spec, code } = this.run;
    for (let made = 0; made < count; made++) {
      const next = await this.#attempts.next();
      this.whole = next.done === true;
      if (next.done) return;
      const { task, attempt, key } = next.value;
      const job = { run, task: task.id, attempt, fingerprint: fingerprintOf(task), spec, code };
      this.#missing.set(key, { job, place: this.#order.size, sent: false });
      this.#order.add(key);
      const standing = this.#finished.get(key);
      if (standing) this.finish(standing, { earlier: true });
    }
  }

  finish(trial: TrialSummary, { earlier = false } = {}): void {
    const key = attemptKey(trial.task, trial.attempt);
    this.#finished.set(key, trial);
    if (this.#missing.delete(key)) this.tally.finish(trial, { earlier });
  }

  get missing() {
    return [...this.#missing.values()];
  }

  /** In the order of the tasks. */
  get trials(): TrialSummary[] {
    const keys = new Set([...this.#order, ...this.#finished.keys()]);
    return [...keys].flatMap((key) => this.#finished.get(key) ?? []);
  }
}
