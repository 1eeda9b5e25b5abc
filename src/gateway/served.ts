// Apart from the MCP server, whose declarations would have a user of the library compile with the DOM's types.
import type { Side } from "../domain/trial/events.js";
import type { CallOutcome, Trial } from "../engine/trial.js";
import { standingInstruction } from "../tasks/turns.js";
import { type ToolListing, toolsFor } from "../tools/toolbox.js";

/** One side of one trial. */
export interface Served {
  readonly instruction: string;
  readonly tools: readonly ToolListing[];
  call(tool: string, args?: unknown): Promise<CallOutcome>;
}

export const sideOf = (trial: Trial, side: Side): Served => ({
  instruction: standingInstruction(trial.opening, side),
  get tools() {
    return toolsFor(trial.offer, side);
  },
  call: (tool, args) => trial.call(tool, args, side),
});
