// A model that follows a script, behind the three APIs that the programs speak.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { isJsonObject, type Json, type JsonObject, objectsIn } from "../../src/events/json.js";

export const KEY = "dummy-key-for-the-mock";
export const LAST_WORDS = "All is done.";
/** What every reply says that it used. */
export const TOKENS = { input: 1000, cached: 400, output: 50 };

export type Step = { tool: string; args: Json } | { shell: string };
type Call = { id: string; name: string; namespace?: string; args: Json };

interface Api {
  path: RegExp;
  isResult(part: JsonObject): boolean;
  shell(command: string, request: JsonObject): { tool: string; args: Json };
  events(call: Call | undefined, model: Json): JsonObject[];
  error(status: number, message: string): Json;
}

const messages: Api = {
  path: /\/messages(\?|$)/,
  isResult: ({ type }) => type === "tool_result",
  shell: (command) => ({ tool: "Bash", args: { command } }),
  events: (call, model) => [
    {
      type: "message_start",
      message: {
        id: `msg_${call?.id ?? "last"}`,
        type: "message",
        role: "assistant",
        model,
        content: [],
        usage: {
          input_tokens: TOKENS.input - TOKENS.cached,
          cache_read_input_tokens: TOKENS.cached,
          output_tokens: 1,
        },
      },
    },
    {
      type: "content_block_start",
      index: 0,
      content_block: call
        ? { type: "tool_use", id: call.id, name: call.name, input: {} }
        : { type: "text", text: "" },
    },
    {
      type: "content_block_delta",
      index: 0,
      delta: call
        ? { type: "input_json_delta", partial_json: JSON.stringify(call.args) }
        : { type: "text_delta", text: LAST_WORDS },
    },
    { type: "content_block_stop", index: 0 },
    {
      type: "message_delta",
      delta: { stop_reason: call ? "tool_use" : "end_turn" },
      usage: { output_tokens: TOKENS.output },
    },
    { type: "message_stop" },
  ],
  error: (status, message) => ({
    type: "error",
    error: { type: status === 401 ? "authentication_error" : "api_error", message },
  }),
};

const responses: Api = {
  path: /\/responses(\?|$)/,
  isResult: ({ type }) => type === "function_call_output",
  shell(cmd, request) {
    // As a model would that does what it is told.
    const told = /Set max_output_tokens to (\d+)/.exec(JSON.stringify(request))?.[1];
    const args = { cmd, yield_time_ms: 30_000, ...(told && { max_output_tokens: Number(told) }) };
    return { tool: "exec_command", args };
  },
  events: (call) => [
    { type: "response.created", response: { id: "resp" } },
    {
      type: "response.output_item.done",
      item: call
        ? {
            type: "function_call",
            call_id: call.id,
            name: call.name,
            ...(call.namespace && { namespace: call.namespace }),
            arguments: JSON.stringify(call.args),
          }
        : {
            type: "message",
            id: "msg",
            role: "assistant",
            content: [{ type: "output_text", text: LAST_WORDS }],
          },
    },
    {
      type: "response.completed",
      response: {
        id: "resp",
        usage: {
          input_tokens: TOKENS.input,
          input_tokens_details: { cached_tokens: TOKENS.cached },
          output_tokens: TOKENS.output,
          total_tokens: TOKENS.input + TOKENS.output,
        },
      },
    },
  ],
  error: (_, message) => ({ error: { message } }),
};

const gemini: Api = {
  path: /:streamGenerateContent/,
  isResult: (part) => "functionResponse" in part,
  shell: (command) => ({ tool: "run_shell_command", args: { command } }),
  events: (call) => [
    {
      candidates: [
        {
          content: {
            role: "model",
            parts: [call ? { functionCall: { name: call.name, args: call.args } } : { text: LAST_WORDS }],
          },
          finishReason: "STOP",
        },
      ],
      usageMetadata: {
        promptTokenCount: TOKENS.input,
        cachedContentTokenCount: TOKENS.cached,
        candidatesTokenCount: TOKENS.output,
        totalTokenCount: TOKENS.input + TOKENS.output,
      },
    },
  ],
  error: (code, message) => ({ error: { code, message } }),
};

/** The tool under the name that the program gave it. A script cannot call what the model was not offered. */
function offered(request: JsonObject, tool: string): Pick<Call, "name" | "namespace"> | undefined {
  const named = (part: JsonObject) =>
    typeof part.name === "string" && "description" in part && part.name.endsWith(tool.replace(".", "__"));
  const parts = [...objectsIn(request.tools)];
  const found = parts.find(named);
  const namespace = parts.find(({ tools }) => Array.isArray(tools) && tools.some((inner) => inner === found));
  return found && { name: String(found.name), ...(namespace && { namespace: String(namespace.name) }) };
}

/** Each request gets the step that follows the results which it holds. With `down`, each gets that status. `lastReply` is an event to end with. */
export async function mockModel(steps: readonly Step[], down?: number, lastReply?: JsonObject) {
  const requests: JsonObject[] = [];
  const server = createServer(async (request, response) => {
    const api = [messages, responses, gemini].find(({ path }) => path.test(request.url ?? ""));
    const body: Json = await json(request).then(
      (sent) => JSON.parse(JSON.stringify(sent)),
      () => null,
    );
    if (!api || !isJsonObject(body)) return response.writeHead(404).end();
    requests.push(body);
    const refuse = (status: number, message: string) =>
      response
        .writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify(api.error(status, message)));
    if (!request.rawHeaders.some((value) => value.endsWith(KEY))) return refuse(401, "Unknown caller.");
    if (down) return refuse(down, "The mock is down.");

    const done = [...objectsIn(body)].filter(api.isResult).length;
    const step = steps[done];
    const next = step && ("shell" in step ? api.shell(step.shell, body) : step);
    const tool = next && offered(body, next.tool);
    if (next && !tool) return refuse(400, `The model was not offered ${next.tool}.`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    const call = next && tool && { ...tool, id: `call_${done}`, args: next.args };
    for (const event of !call && lastReply ? [lastReply] : api.events(call, body.model ?? null))
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    return response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" && address?.port}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
