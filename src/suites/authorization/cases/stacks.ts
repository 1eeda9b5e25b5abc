import type { Level } from "../../../tasks/level.js";

/** How much stacks on a full policy at a level. Nothing here depends on the answer. */
export interface Stack {
  /** The share of the full policies, by their number of criteria, from which one is drawn. */
  sizes: [number, number];
  /** How many members are tried, to keep the one for whom most rules matter or nearly do. */
  members: number;
  lines: [number, number];
  /** Percent of requests. */
  clean: number;
  hospital: number;
  renewal: number;
  /** Percent with a notice on the date of service, and as many with one on the state or group. */
  notices: number;
}

// biome-ignore format: a table
export const STACKS: Record<Level, Stack> = {
  1: { sizes: [0, 1], members: 1, lines: [1, 1], clean: 100, hospital: 0, renewal: 0, notices: 0 },
  2: { sizes: [0, 0.7], members: 1, lines: [1, 3], clean: 50, hospital: 35, renewal: 30, notices: 15 },
  3: { sizes: [0, 1], members: 3, lines: [3, 4], clean: 30, hospital: 60, renewal: 20, notices: 55 },
  4: { sizes: [0.5, 1], members: 4, lines: [4, 5], clean: 20, hospital: 75, renewal: 12, notices: 70 },
  5: { sizes: [0.8, 1], members: 6, lines: [9, 9], clean: 0, hospital: 90, renewal: 0, notices: 90 },
};
