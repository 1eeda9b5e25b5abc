import type { Task } from "../engine/task.js";
import type { CallOutcome } from "../engine/trial.js";
import type { ToolListing } from "../tools/toolbox.js";

/** All that an agent is given for one trial. */
export interface Seat {
  readonly instruction: string;
  readonly tools: readonly ToolListing[];
  call(tool: string, args?: unknown): Promise<CallOutcome>;
}

export interface Agent {
  readonly name: string;
  work(seat: Seat): Promise<void>;
}

/** An agent that is shown the task itself, answer key included. It tests tasks and graders; it is no baseline. */
export interface Oracle {
  readonly name: string;
  workKnowing(seat: Seat, task: Task): Promise<void>;
}
