import { mean } from "../../graders/arithmetic.js";

const RESAMPLES = 2000;

const ascending = (values: readonly number[]) => values.toSorted((a, b) => a - b);

/** The chance that k of a task's n attempts, drawn without replacement, are all among some `count` of them. */
function allAmong(count: number, n: number, k: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, count - drawn) / (n - drawn);
  return chance;
}

/** The unbiased estimate that at least one of k attempts passes, from c passes in n >= k. */
export const passAt = (k: number, c: number, n: number) => (k === 1 ? c / n : 1 - allAmong(n - c, n, k));

/** The unbiased estimate that all of k attempts pass. */
export const passPow = (k: number, c: number, n: number) => allAmong(c, n, k);

/** A counter through MurmurHash3's finalizer. `Random` hashes with SHA-256, too slowly for millions of draws. */
function fractions(): () => number {
  let counter = 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export interface Estimate {
  mean: number | null;
  /** The ends of a 95% interval. One task gives none. */
  lo: number | null;
  hi: number | null;
}

/** The mean of one value for each task, from `least` to 1, with a percentile bootstrap over the tasks. */
export function estimate(perTask: readonly number[], least = 0): Estimate {
  const values = ascending(perTask);
  const { length } = values;
  const centre = mean(values);
  if (length < 2) return { mean: centre, lo: null, hi: null };
  const [first = 0] = values;
  if (first === values.at(-1)) {
    // A bootstrap would have no width. This is the exact bound on the share of tasks that could go otherwise.
    const unseen = 1 - 0.025 ** (1 / length);
    return { mean: centre, lo: first - unseen * (first - least), hi: first + unseen * (1 - first) };
  }
  const next = fractions();
  const means = new Float64Array(RESAMPLES).map(() => {
    let total = 0;
    for (let drawn = 0; drawn < length; drawn++) total += values[Math.floor(next() * length)] ?? 0;
    return total / length;
  });
  means.sort();
  const tail = RESAMPLES * 0.025;
  return { mean: centre, lo: means[tail] ?? null, hi: means[RESAMPLES - 1 - tail] ?? null };
}

/** The exact two-sided sign test: how often a fair coin would split the tasks at least so unevenly. */
export function signTest(better: number, worse: number): number {
  const n = better + worse;
  // In logarithms, since 2^-n is zero past a thousand tasks.
  let logChance = -n * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(better, worse); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((n - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}
