import { howToSettle } from "../../analysis/words.js";
import { withoutPassword } from "../../events/stores/location.js";
import { resolve, summarize, type TrialSummary } from "../../notes/listing.js";
import type { Common } from "../options.js";
import { print, table } from "../terminal.js";
import { storeIsAbsent, withEngine } from "../with-engine.js";

function result({ status, outcome, passed, failed_checks, graded_by }: TrialSummary): string {
  if (status === "abandoned" || outcome === null) return status === "finished" ? "ungraded" : status;
  if (outcome === "unjudged") return outcome;
  const verdict = passed ? "pass" : `fail (${failed_checks.length})`;
  return graded_by === "original" ? `${verdict}, as published` : verdict;
}

export function trialTable(trials: TrialSummary[]): string {
  const rows = trials.map((trial) => [
    trial.id,
    trial.run ?? "-",
    trial.task,
    trial.agent ?? "-",
    trial.calls,
    result(trial),
  ]);
  return table([["TRIAL", "RUN", "TASK", "AGENT", "CALLS", "RESULT"], ...rows]);
}

/** A line for each run that has unjudged trials, and for each such trial that is in no run. */
export function settling(trials: readonly TrialSummary[]): string[] {
  const unjudged = trials.filter(({ status, outcome }) => outcome === "unjudged" && status !== "abandoned");
  return [...new Set(unjudged.map(({ run, id }) => run ?? id))].map(howToSettle);
}

export function trials(reference: string | undefined, options: Common): Promise<void> {
  return withEngine(storeIsAbsent(options) ? { ...options, store: "memory" } : options, async (engine) => {
    const ids = reference === undefined ? await engine.trials() : (await resolve(engine, reference)).trials;
    const listed: TrialSummary[] = [];
    for (const id of ids) listed.push(await summarize(engine, id));
    print(options, listed, () =>
      listed.length > 0
        ? [trialTable(listed), ...settling(listed)].join("\n")
        : `There are no trials in ${withoutPassword(options.store)}.`,
    );
  });
}
