import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { callOverHttp } from "../dist/gateway/client.js";
import { answerMcp, guardedApp, LOOPBACK_NAMES } from "../dist/gateway/http.js";
import { Engine, openStore, type Task } from "../dist/index.js";
import { seatFor } from "../dist/runs/outside-seats.js";
import { serve } from "../dist/server/serve.js";
import { atMost, median, ms, type Row } from "./measure.js";
import type { Script } from "./payer-case.js";

const BIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

function echoApp() {
  const jsonSchemaValidator = new AjvJsonSchemaValidator();
  return guardedApp(LOOPBACK_NAMES).post("/mcp", (request, reply) => {
    const server = new Server(
      { name: "echo", version: "1" },
      { capabilities: { tools: {} }, jsonSchemaValidator },
    );
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
      content: [{ type: "text", text: JSON.stringify(params.arguments) }],
    }));
    return answerMcp(server, request, reply);
  });
}

export async function* gatewayRows(task: Task, script: Script): AsyncGenerator<Row> {
  const args = script[0]?.[1] ?? {};
  const echo = echoApp();
  const echoUrl = `${await echo.listen({ port: 0, host: "127.0.0.1" })}/mcp`;
  const engine = new Engine(await openStore("memory"));
  const server = await serve(engine);
  const { token } = await seatFor(engine, await engine.open(task));
  const call = (url: string) => median(1000, () => callOverHttp(url, token, "triage__get", args));
  // The first round warms up the stack that both share.
  await call(echoUrl);
  const [ours, floor] = [await call(server.url), await call(echoUrl)];
  await Promise.all([echo.close(), server.close()]);
  yield atMost("One call over HTTP MCP", ours, 1.5 * floor, "ms", `1.5 × an echo tool, ${ms(floor)}`);

  yield atMost("Process start to first answer, on the core world", await startUp("um-001"), 1000, "ms");
  yield atMost("The same, generating the starter world", await startUp(task.id), 1000, "ms");
  yield atMost("The same, on another seed", await startUp("um-001", "--seed", "1"), 1000, "ms");
}

async function startUp(task: string, ...flags: string[]): Promise<number> {
  const clients: Client[] = [];
  const start = await median(3, async () => {
    const client = new Client({ name: "bench", version: "1" });
    clients.push(client);
    const command = [BIN, "mcp", "--task", task, "--store", "memory", ...flags];
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: command, stderr: "ignore" }),
    );
    await client.callTool({ name: "p2p__list", arguments: {} });
  });
  await Promise.all(clients.map((client) => client.close()));
  return start;
}
