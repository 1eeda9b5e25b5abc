import type { Level } from "../../../../tasks/level.js";

/** How much a chart holds at a level. Nothing here depends on the answer. */
export interface Depth {
  /** Percent of the facts that can be worked out, and are not stated. */
  workedOut: number;
  /** Percent of facts of which the chart also says something that does not count. */
  misleading: number;
  nearMisses: number;
  /** Percent of facts whose entries a later note adds to or corrects. */
  asides: number;
  /** Whether one fact's entries may be spread over several documents. */
  scattered: boolean;
  /** The specialist's other visits and messages. */
  followUps: number;
  calls: number;
  conditions: [number, number];
  /** Ordinary care: notes on those conditions, minor problems, panels and office messages. */
  notes: number;
  problems: number;
  panels: number;
  messages: number;
}

// biome-ignore format: a table
export const DEPTHS: Record<Level, Depth> = {
  1: { workedOut: 0, misleading: 0, nearMisses: 0, asides: 0, scattered: false, followUps: 0, calls: 0, conditions: [1, 2], notes: 1, problems: 0, panels: 0, messages: 0 },
  2: { workedOut: 60, misleading: 20, nearMisses: 30, asides: 0, scattered: false, followUps: 1, calls: 0, conditions: [1, 2], notes: 0, problems: 1, panels: 0, messages: 1 },
  3: { workedOut: 100, misleading: 65, nearMisses: 60, asides: 70, scattered: true, followUps: 3, calls: 1, conditions: [1, 2], notes: 2, problems: 1, panels: 1, messages: 2 },
  4: { workedOut: 100, misleading: 80, nearMisses: 80, asides: 85, scattered: true, followUps: 5, calls: 2, conditions: [2, 3], notes: 8, problems: 6, panels: 4, messages: 7 },
  5: { workedOut: 100, misleading: 100, nearMisses: 100, asides: 100, scattered: true, followUps: 11, calls: 4, conditions: [3, 4], notes: 30, problems: 34, panels: 16, messages: 36 },
};
