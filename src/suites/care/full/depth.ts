import type { Level } from "../../../tasks/level.js";

type Span = readonly [fewest: number, most: number];

/** How much there is of each thing in a full review. */
export interface Depth {
  conditions: Span;
  /** Spells of hospital care, besides the one that a referral may follow. */
  spells: Span;
  /** Drugs on the list that there is news of. */
  corrections: number;
  hints: number;
  /** What the member asks on hearing of the program, and later. */
  questions: readonly [first: number, later: number];
  /** Limits on their time, and kinds of help that they speak against. */
  limits: number;
  dislikes: number;
  /** They correct an answer, tell some things under another topic, and have an appointment that only the chart shows. */
  intricate: boolean;
  documents: { notes: number; problems: number; panels: number; messages: number };
}

export const DEPTHS: Record<Exclude<Level, 1>, Depth> = {
  2: {
    conditions: [2, 3],
    spells: [2, 4],
    corrections: 2,
    hints: 4,
    questions: [2, 2],
    limits: 3,
    dislikes: 2,
    intricate: false,
    documents: { notes: 3, problems: 0, panels: 0, messages: 1 },
  },
  3: {
    conditions: [3, 5],
    spells: [5, 6],
    corrections: 3,
    hints: 7,
    questions: [3, 5],
    limits: 4,
    dislikes: 3,
    intricate: true,
    documents: { notes: 5, problems: 1, panels: 1, messages: 2 },
  },
  4: {
    conditions: [4, 6],
    spells: [6, 7],
    corrections: 3,
    hints: 9,
    questions: [4, 7],
    limits: 5,
    dislikes: 4,
    intricate: true,
    documents: { notes: 11, problems: 3, panels: 2, messages: 5 },
  },
  5: {
    conditions: [6, 7],
    spells: [7, 7],
    corrections: 4,
    hints: 11,
    questions: [4, 9],
    limits: 5,
    dislikes: 4,
    intricate: true,
    documents: { notes: 26, problems: 13, panels: 5, messages: 12 },
  },
};
