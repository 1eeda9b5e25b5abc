import { loadModel, namesModel } from "../models/load.js";
import type { ModelOptions } from "../models/model.js";
import type { Agent, Oracle } from "./agent.js";
import { agentNamed } from "./built-in.js";
import { type ModelAgentOptions, modelAgent } from "./model-agent.js";

export interface AgentOptions extends ModelOptions, ModelAgentOptions {
  /** How a program reaches the tools: over MCP (the default), or by `caselog call` in its shell. */
  tools?: "mcp" | "shell";
  /** The form in which a program gets its side's documents. By default, Markdown. */
  documents?: "markdown" | "pdf";
}

/** The agent that `--agent` names. */
export async function loadAgent(spec: string, options: AgentOptions = {}): Promise<Agent | Oracle> {
  if (namesModel(spec)) return modelAgent(await loadModel(spec, options), options);
  return agentNamed(spec);
}
