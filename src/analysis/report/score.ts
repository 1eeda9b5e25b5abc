import { mean, sum } from "../../graders/arithmetic.js";
import { groupBy, type Result, type Unscored } from "./results.js";
import { type Estimate, estimate, passAt, passPow } from "./statistics.js";

/** The figures of a set of trials, under chi-Bench's names. Null is unknown, never zero. */
export interface Score {
  n_trials: number;
  n_tasks: number;
  n_passed: number;
  /** Only in a report that has unjudged trials, as are `pass_at_K_max` and `pass_pow_K_max`. */
  n_unjudged?: number;
  /** Among `n_trials`: those that a service, a program's start or a grader failed. */
  n_infrastructure_errors: number;
  pass_at_1: number | null;
  /**
   * For each k, `pass_at_K` and `pass_pow_K`. Each has `_lo` and `_hi`, the ends of its 95% interval. With
   * unjudged trials the figure is the least that it can come to, `_max` is the most, and the interval spans both.
   */
  [figure: `pass_${string}`]: number | null;
  /** The tasks with K attempts or more, which are all that the figures for K are about. */
  [tasks: `n_tasks_at_${number}`]: number;
  /**
   * Only where a twin was run: the tasks that have a trial, and a trial of their twin. `pass_both` is the share of
   * these pairs with both right, and has `_lo`, `_hi` and `_max` as the other figures do.
   */
  n_pairs?: number;
  /** In tasks of many cases, the share of the cases that passed. */
  cases_passed: number | null;
  cases_unjudged?: number;
  /** The agent's own cost. Null unless every trial's is known. */
  mean_cost_usd: number | null;
  total_cost_usd: number | null;
  n_cost_known: number;
  known_cost_usd: number | null;
  mean_input_tokens: number | null;
  mean_output_tokens: number | null;
  mean_walltime_s: number | null;
  /** The mean share of the needed handbook pages that were read, over the trials where that is known. */
  handbook_read: number | null;
  n_handbook_known: number;
}

export const tasksOf = (results: readonly Result[]) =>
  groupBy(results, ({ task }) => task).map(([task, attempts]) => ({
    task,
    twin_of: attempts[0]?.twin_of ?? null,
    n: attempts.length,
    c: attempts.filter(({ passed }) => passed).length,
    u: attempts.filter(({ unjudged }) => unjudged).length,
  }));

type Tally = ReturnType<typeof tasksOf>[number];

/** Each twin with its original, where both are there. */
function pairsAmong(tasks: readonly Tally[]): [Tally, Tally][] {
  const byId = new Map(tasks.map((tally) => [tally.task, tally]));
  return tasks.flatMap((twin): [Tally, Tally][] => {
    const original = twin.twin_of === null ? undefined : byId.get(twin.twin_of);
    return original ? [[original, twin]] : [];
  });
}

/** A task and its twin are much alike, so where all tasks are paired, the interval is drawn over pairs. */
function estimateOver(tasks: readonly Tally[], figureOf: (tally: Tally) => number): Estimate {
  const pairs = pairsAmong(tasks);
  return estimate(
    2 * pairs.length === tasks.length
      ? pairs.map(([original, twin]) => (figureOf(original) + figureOf(twin)) / 2)
      : tasks.map(figureOf),
  );
}

export const estimateIn = (score: Score, figure: `pass_${string}`): Estimate => ({
  mean: score[figure] ?? null,
  lo: score[`${figure}_lo`] ?? null,
  hi: score[`${figure}_hi`] ?? null,
});

const metInfrastructureError = ({ ending, cause }: Result) =>
  ending === "infrastructure_error" || cause === "infrastructure";

/** A whole run's score, whose cost has what was spent on trials that are not in it. */
export function withUnscored(
  score: Score,
  { cost_usd, unknown }: Unscored = { cost_usd: 0, unknown: 0 },
): Score {
  const known_cost_usd = cost_usd > 0 ? (score.known_cost_usd ?? 0) + cost_usd : score.known_cost_usd;
  const whole = unknown === 0 && score.n_cost_known === score.n_trials;
  return { ...score, known_cost_usd, total_cost_usd: whole ? known_cost_usd : null };
}

export function scoreOf(
  results: readonly Result[],
  ks: readonly number[] = [1],
  withUnjudged = results.some(({ unjudged }) => unjudged),
): Score {
  const tasks = tasksOf(results);
  const known = (read: (result: Result) => number | null | undefined) =>
    results.flatMap((result) => read(result) ?? []);
  const ofAll = (values: number[]) => (values.length === results.length ? mean(values) : null);
  const costs = known(({ cost_usd }) => cost_usd).sort((a, b) => a - b);
  const spent = costs.length > 0 ? sum(costs) : null;
  const pages = known(({ pages_read }) => pages_read);
  const cases = sum(known(({ cases }) => cases?.total));
  const unjudgedCases = sum(known(({ cases }) => cases?.unjudged));
  const score: Score = {
    n_trials: results.length,
    n_tasks: tasks.length,
    n_passed: sum(tasks.map(({ c }) => c)),
    ...(withUnjudged && { n_unjudged: sum(tasks.map(({ u }) => u)) }),
    n_infrastructure_errors: results.filter(metInfrastructureError).length,
    cases_passed: cases > 0 ? sum(known(({ cases }) => cases?.passed)) / cases : null,
    ...(unjudgedCases > 0 && { cases_unjudged: unjudgedCases / cases }),
    mean_cost_usd: ofAll(costs),
    total_cost_usd: costs.length === results.length ? spent : null,
    n_cost_known: costs.length,
    known_cost_usd: spent,
    mean_input_tokens: ofAll(known(({ tokens }) => tokens?.input_tokens)),
    mean_output_tokens: ofAll(known(({ tokens }) => tokens?.output_tokens)),
    mean_walltime_s: ofAll(known(({ seconds }) => seconds)),
    handbook_read: mean(pages),
    n_handbook_known: pages.length,
    pass_at_1: null,
  };
  /** `over` gives the figure from a count of each task's passes. */
  const put = (figure: `pass_${string}`, over: (passes: (tally: Tally) => number) => Estimate) => {
    const found = over(({ c }) => c);
    const most = withUnjudged ? over(({ c, u }) => c + u) : found;
    score[figure] = found.mean;
    score[`${figure}_lo`] = found.lo;
    score[`${figure}_hi`] = most.hi;
    if (withUnjudged) score[`${figure}_max`] = most.mean;
  };
  for (const k of new Set([1, ...ks])) {
    const enough = tasks.filter(({ n }) => n >= k);
    put(`pass_at_${k}`, (passes) => estimateOver(enough, (task) => passAt(k, passes(task), task.n)));
    if (k === 1) continue;
    put(`pass_pow_${k}`, (passes) => estimateOver(enough, (task) => passPow(k, passes(task), task.n)));
    score[`n_tasks_at_${k}`] = enough.length;
  }
  if (tasks.some(({ twin_of }) => twin_of !== null)) {
    const pairs = pairsAmong(tasks);
    score.n_pairs = pairs.length;
    // Attempts are independent, so any one at a task goes with any one at its twin.
    put("pass_both", (passes) => estimate(pairs.map(([a, b]) => (passes(a) / a.n) * (passes(b) / b.n))));
  }
  return score;
}
