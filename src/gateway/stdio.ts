import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Trial } from "../engine/trial.js";
import { mcpServer, sideOf } from "./mcp.js";

/** Serves a trial on standard input and output, until the client has gone and its calls are stored. */
export async function serveStdio(trial: Trial): Promise<void> {
  await mcpServer(sideOf(trial, trial.opening.side)).connect(new StdioServerTransport());
  await once(process, "beforeExit");
}
