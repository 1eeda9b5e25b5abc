import { type Report, reportsOn } from "../../runs/report/report.js";
import { byAgent, type Result } from "../../runs/report/results.js";
import { estimateIn, type Score } from "../../runs/report/score.js";
import { words } from "./screens/layouts.js";
import type { Rate, Standing } from "./shapes.js";

const CHECKS_SHOWN = 8;

const rateOf = ([label, score]: [string, Score]): Rate => ({
  label,
  ...estimateIn(score, "pass_at_1"),
  trials: score.n_trials,
  passed: score.n_passed,
});

function standingOf({ agent, overall, per_domain, per_difficulty, per_group, failures }: Report): Standing {
  const checks = new Map<string, number>();
  for (const [name, trials] of failures.flatMap((failure) => Object.entries(failure.checks)))
    checks.set(name, trials + (checks.get(name) ?? 0));
  return {
    agent: agent ?? "unknown",
    overall: rateOf(["All tasks", overall]),
    breakdowns: Object.entries({ domain: per_domain, difficulty: per_difficulty, ...per_group })
      .map(([title, scores]) => ({ title: words(title), rates: Object.entries(scores).map(rateOf) }))
      .filter(({ rates }) => rates.length > 1),
    causes: failures
      .filter(({ n_trials }) => n_trials > 0)
      .map(({ cause, n_trials }) => ({ cause, trials: n_trials })),
    checks: Array.from(checks, ([name, trials]) => ({ name, trials }))
      .sort((a, b) => b.trials - a.trials)
      .slice(0, CHECKS_SHOWN),
  };
}

/** The figures of `caselog report`, for each agent among some results. */
export function standingsOf(name: string, results: Result[]): Standing[] {
  if (results.length === 0) return [];
  const unknown = { settings: null, dataset: null, judge: null, published: null };
  const all = { ...unknown, name, results, left_out: { abandoned: 0, unfinished: 0 }, warnings: [] };
  return reportsOn(byAgent(all), { k: [1], compare: false }).map(standingOf);
}
