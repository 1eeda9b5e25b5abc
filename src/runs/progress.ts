import type { Usage } from "../models/model.js";
import type { TrialSummary } from "../notes/listing.js";

export interface Progress {
  done: number;
  total: number;
  passed: number;
  unjudged: number;
  /** Trials that ended in an infrastructure error. */
  errors: number;
  /** US dollars known to be spent on the run, abandoned trials included. */
  cost_usd: number;
  /** False once something has been spent whose cost is not known. */
  cost_is_whole: boolean;
  seconds_left: number | null;
}

/** Counts a run's trials and spend as they come. */
export class Tally {
  readonly #started = performance.now();
  readonly #now: Progress;
  #fresh = 0;

  constructor(
    total: number,
    private readonly report: (progress: Progress) => void = () => {},
  ) {
    this.#now = {
      done: 0,
      total,
      passed: 0,
      unjudged: 0,
      errors: 0,
      cost_usd: 0,
      cost_is_whole: true,
      seconds_left: null,
    };
  }

  get now(): Progress {
    const { done, total } = this.#now;
    const pace = (performance.now() - this.#started) / 1000 / this.#fresh;
    const seconds_left = this.#fresh > 0 ? Math.max(0, total - done) * pace : null;
    return { ...this.#now, seconds_left };
  }

  spend({ cost_usd }: Pick<Usage, "cost_usd">): void {
    this.#now.cost_usd += cost_usd ?? 0;
    this.#now.cost_is_whole &&= cost_usd !== null;
    this.report(this.now);
  }

  /** A trial that was finished before a resume counts as done, and says nothing of the pace. */
  finish({ passed, outcome, ending }: TrialSummary, { earlier = false } = {}): void {
    this.#now.done += 1;
    if (passed) this.#now.passed += 1;
    if (outcome === "unjudged") this.#now.unjudged += 1;
    if (ending === "infrastructure_error") this.#now.errors += 1;
    if (!earlier) this.#fresh += 1;
    this.report(this.now);
  }
}
