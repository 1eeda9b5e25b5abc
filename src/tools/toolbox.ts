import type { WorldState } from "../domain/state.js";
import { type Side, sides } from "../domain/trial/events.js";
import type { JsonObject } from "../events/json.js";
import { determinationTools } from "./determination.js";
import { intakeTools } from "./intake.js";
import { letterTools } from "./letters.js";
import { p2pTools } from "./p2p.js";
import { reviewTools } from "./review.js";
import type { Tool } from "./tool.js";
import { triageTools } from "./triage.js";

const toolboxes: { [S in Side]: Tool<WorldState[S]>[] } = {
  payer: [...intakeTools, ...triageTools, ...reviewTools, ...determinationTools, ...p2pTools, ...letterTools],
};

/** Many clients reject a dot in a tool's name. */
export const wireName = (name: string) => name.replace(".", "__");

/** A side's tool by its dotted or its wire name. */
export function findTool<S extends Side>(side: S, name: string): Tool<WorldState[S]> | undefined {
  const dotted = name.replace("__", ".");
  const tools: Tool<WorldState[S]>[] = toolboxes[side];
  return tools.find((tool) => tool.name === dotted);
}

export interface ToolListing {
  name: string;
  side: Side;
  description: string;
  writes: boolean;
  inputSchema: JsonObject;
}

export function listTools(only?: Side): ToolListing[] {
  return (only ? [only] : sides).flatMap((side) =>
    toolboxes[side].map(({ name, description, writes, inputSchema }) => ({
      name,
      side,
      description,
      writes,
      inputSchema: inputSchema(),
    })),
  );
}
