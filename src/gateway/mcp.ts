import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ErrorCode, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { Side } from "../domain/trial/events.js";
import type { CallOutcome, Trial } from "../engine/trial.js";
import { standingInstruction } from "../scenarios/arena/briefing.js";
import { type ToolListing, toolsFor, wireName } from "../tools/toolbox.js";
import { VERSION } from "./version.js";

// Each HTTP request gets a server of its own, and building a validator for each would cost more than the call.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** One side of one trial. */
export interface Served {
  readonly instruction: string;
  readonly tools: readonly ToolListing[];
  call(tool: string, args?: unknown): Promise<CallOutcome>;
}

export const sideOf = (trial: Trial, side: Side): Served => ({
  instruction: standingInstruction(trial.opening, side),
  get tools() {
    return toolsFor(trial.opening, side);
  },
  call: (tool, args) => trial.call(tool, args, side),
});

export function mcpServer(served: Served): Server {
  const server = new Server(
    { name: "caselog", version: VERSION },
    { capabilities: { tools: {} }, instructions: served.instruction, jsonSchemaValidator },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: served.tools.map(({ name, description, inputSchema, writes }) => ({
      name: wireName(name),
      description,
      inputSchema: { ...inputSchema, type: "object" as const },
      annotations: { readOnlyHint: !writes, openWorldHint: false },
    })),
  }));
  // The SDK's own handler for calls would turn away malformed arguments before they could be logged.
  server.fallbackRequestHandler = async ({ method, params }) => {
    if (method !== "tools/call") throw new McpError(ErrorCode.MethodNotFound, `Method not found: ${method}`);
    if (typeof params?.name !== "string")
      throw new McpError(ErrorCode.InvalidParams, "The call names no tool.");
    return toolResult(await served.call(params.name, params.arguments));
  };
  return server;
}

function toolResult({ ok, result }: CallOutcome) {
  return { content: [{ type: "text", text: JSON.stringify(result) }], isError: !ok };
}
