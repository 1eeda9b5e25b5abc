import { mean, sum } from "../../graders/arithmetic.js";
import type { Estimate } from "../report/statistics.js";

const Z = 1.96;

/** Wilson's 95% interval, which stays honest for a small group that all passed or all failed. */
export function rateOf(values: readonly number[]): Estimate {
  const [rate, n] = [mean(values), values.length];
  if (rate === null) return { mean: null, lo: null, hi: null };
  const spread = Z * Math.sqrt((rate * (1 - rate)) / n + Z ** 2 / (4 * n ** 2));
  const end = (sign: number) => (rate + Z ** 2 / (2 * n) + sign * spread) / (1 + Z ** 2 / n);
  return { mean: rate, lo: Math.max(0, end(-1)), hi: Math.min(1, end(1)) };
}

/** The normal 95% interval of a mean, cut to the ends of its scale. One value gives none. */
export function averageOf(values: readonly number[], [lowest, highest]: readonly [number, number]): Estimate {
  const [centre, n] = [mean(values), values.length];
  if (centre === null || n < 2) return { mean: centre, lo: null, hi: null };
  const spread = Z * Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (n - 1) / n);
  return { mean: centre, lo: Math.max(lowest, centre - spread), hi: Math.min(highest, centre + spread) };
}
