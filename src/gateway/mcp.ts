import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ErrorCode, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { CallOutcome } from "../engine/trial.js";
import { MAX_RESULT_BYTES } from "../events/limits.js";
import { wireName } from "../tools/toolbox.js";
import type { Served } from "./served.js";
import { VERSION } from "./version.js";

// Each HTTP request gets a server of its own, and building a validator for each would cost more than the call.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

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
      // Claude Code would put a result of over 50,000 characters in a file.
      _meta: { "anthropic/maxResultSizeChars": 2 * MAX_RESULT_BYTES },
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
