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
    spells: [1, 2],
    corrections: 1,
    hints: 2,
    questions: [1, 1],
    limits: 2,
    dislikes: 1,
    intricate: false,
    documents: { notes: 3, problems: 1, panels: 1, messages: 1 },
  },
  3: {
    conditions: [3, 4],
    spells: [3, 4],
    corrections: 2,
    hints: 5,
    questions: [2, 2],
    limits: 3,
    dislikes: 2,
    intricate: true,
    documents: { notes: 6, problems: 2, panels: 1, messages: 2 },
  },
  4: {
    conditions: [3, 5],
    spells: [4, 5],
    corrections: 3,
    hints: 7,
    questions: [2, 4],
    limits: 4,
    dislikes: 3,
    intricate: true,
    documents: { notes: 12, problems: 4, panels: 3, messages: 6 },
  },
  5: {
    conditions: [5, 5],
    spells: [6, 7],
    corrections: 3,
    hints: 10,
    questions: [3, 6],
    limits: 5,
    dislikes: 4,
    intricate: true,
    documents: { notes: 28, problems: 17, panels: 6, messages: 14 },
  },
};
