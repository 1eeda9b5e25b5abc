import { type Report, reportsOn } from "../../analysis/report/report.js";
import { byAgent, type Result } from "../../analysis/report/results.js";
import { estimateIn, type Score } from "../../analysis/report/score.js";
import { howToSettle } from "../../analysis/words.js";
import { words } from "./screens/layouts.js";
import type { AgentResults, HeatMap, Rate } from "./shapes.js";

const CHECKS_SHOWN = 8;

const rateOf = ([label, score]: [string, Score]): Rate => ({
  label,
  ...estimateIn(score, "pass_at_1"),
  trials: score.n_trials,
  passed: score.n_passed,
  unjudged: score.n_unjudged ?? 0,
  most: score.pass_at_1_max ?? score.pass_at_1,
});

function heatOf({ columns, rows }: NonNullable<Report["heat_map"]>): HeatMap {
  const drawn = columns.filter(({ kind }) => kind === "check" || kind === "score");
  return {
    columns: drawn.map(({ heading, kind }) => (kind === "score" ? `${heading} (1–5)` : heading)),
    rows: rows.map(({ by, value, n_trials, cells }) => ({
      by,
      value,
      trials: n_trials,
      cells: drawn.map(({ name, kind }) => {
        const { n, unjudged, mean = null, lo = null, hi = null } = cells[name] ?? {};
        if (unjudged) return { text: "?", detail: `Unjudged trials: ${unjudged}`, level: null };
        if (mean === null) return null;
        const figure = (of: number) => (kind === "score" ? of.toFixed(1) : `${Math.round(of * 100)}%`);
        const interval = lo === null || hi === null ? "" : `; 95% interval ${figure(lo)} to ${figure(hi)}`;
        return {
          text: figure(mean),
          detail: `Trials: ${n}${interval}`,
          level: kind === "score" ? (mean - 1) / 4 : mean,
        };
      }),
    })),
  };
}

function progressOf(report: Report): AgentResults {
  const { agent, overall, per_domain, per_level, per_difficulty, per_group, failures, heat_map } = report;
  const checks = new Map<string, number>();
  for (const [name, trials] of failures.flatMap((failure) => Object.entries(failure.checks)))
    checks.set(name, trials + (checks.get(name) ?? 0));
  return {
    agent: agent ?? "unknown",
    overall: rateOf(["All tasks", overall]),
    breakdowns: Object.entries({
      domain: per_domain,
      level: per_level,
      difficulty: per_difficulty,
      ...(!heat_map && per_group),
    })
      .map(([title, scores]) => ({ title: words(title), rates: Object.entries(scores).map(rateOf) }))
      .filter(({ rates }) => rates.length > 1),
    causes: failures
      .filter(({ n_trials }) => n_trials > 0)
      .map(({ cause, n_trials }) => ({ cause, trials: n_trials })),
    checks: Array.from(checks, ([name, trials]) => ({ name, trials }))
      .sort((a, b) => b.trials - a.trials)
      .slice(0, CHECKS_SHOWN),
    settle: overall.n_unjudged ? howToSettle(report.name) : null,
    heat: heat_map ? heatOf(heat_map) : null,
  };
}

/** The figures of `caselog report`, for each agent among some results. */
export function agentResultsOf(name: string, results: Result[]): AgentResults[] {
  if (results.length === 0) return [];
  const unknown = { settings: null, dataset: null, judge: null, published: null };
  const all = { ...unknown, name, results, left_out: { abandoned: 0, unfinished: 0 }, warnings: [] };
  return reportsOn(byAgent(all), { k: [1], compare: false }).map(progressOf);
}
