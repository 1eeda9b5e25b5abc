import type { DomainEvent } from "../domain/events.js";
import type { Level, Side } from "../domain/trial/events.js";
import type { OwnSuite } from "../tools/own-suite.js";
import type { World } from "./world.js";

export type Difficulty = "easy" | "medium" | "hard";

/** The limits of a task that has none of its own. */
export const FOR_ONE_CASE = { turns: 150, seconds: 1800 };

/** All that is needed to open a trial. An agent is given only the instruction. */
export interface Task {
  readonly id: string;
  readonly version: number;
  readonly domain: string;
  readonly side: Side;
  /** How much there is to read and work out, for a suite that has levels. */
  readonly level?: Level;
  /** Set on a twin: its original's id, and what differs. It gives the answer away, so it is for analysis alone. */
  readonly twin?: { readonly of: string; readonly changed: string };
  /** In a suite that has twins: the same for a task and its twin, and for no task of another seed or level. */
  readonly pair?: string;
  /** How well hidden its trap is, at any level. */
  readonly difficulty?: Difficulty;
  /** What the task was built to test. It gives the answer away, so it is for analysis alone. */
  readonly traps?: readonly string[];
  /** The subgroups that reports can break a score down by. No agent sees them. */
  readonly groups?: Readonly<Record<string, string>>;
  /** For a task that needs more, or allows less, than one case does. A run's own limits come first. */
  readonly limits?: { readonly turns?: number; readonly seconds?: number };
  readonly instruction: string;
  /** What the instruction says of this case, for a marathon's list. */
  readonly particulars?: Readonly<Record<string, string | number>>;
  /** For a task of a user's own suite. */
  readonly suite?: OwnSuite;
  readonly world: World;
  /** Events of this task alone, such as its answer key. */
  readonly setup: readonly DomainEvent[];
}
