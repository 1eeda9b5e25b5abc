import type { TrialSummary } from "../notes/listing.js";
import type { RunOptions } from "./plan.js";
import type { Tally } from "./progress.js";

/** So many infrastructure errors in a row mean that a service is down, and going on would fail every task. */
const ERRORS_IN_A_ROW = 5;

export type Stop = "budget" | "unknown_cost" | "outage";

/** Says when a run should start no more trials, whoever makes them. */
export class RunLimits {
  #errors = 0;
  /** The trials made of unknown cost, less those of known cost. Above zero, a budget says little. */
  #unpriced = 0;

  constructor(
    private readonly options: Pick<RunOptions, "agent" | "budget">,
    private readonly tally: Tally,
  ) {}

  get stop(): Stop | null {
    const { budget = Infinity } = this.options;
    if (this.tally.now.cost_usd >= budget) return "budget";
    if (this.#unpriced > 0 && budget < Infinity) return "unknown_cost";
    return this.#errors >= ERRORS_IN_A_ROW ? "outage" : null;
  }

  /** `judgedOnly`: its agent worked before this run was resumed. */
  count(trial: TrialSummary, { judgedOnly = false } = {}): void {
    const failed = trial.ending === "infrastructure_error";
    this.#errors = failed ? this.#errors + 1 : 0;
    if (judgedOnly) return;
    const unknown = this.#hasUnknownCost(trial);
    if (unknown) this.tally.spend({ cost_usd: null });
    if (!failed) this.#unpriced += unknown ? 1 : -1;
  }

  /** An agent that has a price made calls, and did not say what they cost. */
  #hasUnknownCost({ usage, calls }: TrialSummary): boolean {
    const { agent } = this.options;
    return usage ? usage.cost_usd === null : calls > 0 && "work" in agent && Boolean(agent.price);
  }
}
