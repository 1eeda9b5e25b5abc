import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { anthropicApi, openaiApi } from "./mock-model-apis.js";
import { responsesApi } from "./mock-model-responses.js";

/** A request to any of the APIs, in one form. */
export interface MockRequest {
  api: "anthropic" | "openai";
  model: string;
  system: string;
  /** Each result of a call is a message of its own, with the role `tool`. */
  messages: { role: "user" | "assistant" | "tool"; text: string }[];
  /** How many replies the conversation already holds. */
  turn: number;
  tools: string[];
  url: string;
  headers: Record<string, string>;
  /** As it was sent. */
  body;
}

export interface MockReply {
  text?: string;
  thinking?: string;
  /** Arguments that are a string are sent as they are, so they can be malformed. */
  calls?: { name: string; args?: unknown }[];
  /** `input` is the whole prompt. `cost` is sent as OpenRouter sends it. Null sends no counts. */
  usage?: { input?: number; cached?: number; written?: number; output?: number; cost?: number } | null;
  /** The reply ran into the limit on output tokens. */
  truncated?: boolean;
  /** Halfway, the socket is dropped, or the stream ends as if all were well, or it reports an overload. */
  cut?: "drop" | "end" | "error";
  /** An HTTP status, or a failure in the API's own words. Unless `headers` say otherwise, a retry may come at once. */
  fail?: number | "overflow" | "quota";
  message?: string;
  headers?: Record<string, string>;
  /** In place of the error's body. */
  body?: unknown;
  /** In place of the stream's events. */
  events?: unknown[];
  /** In place of a stream: a body of this type. */
  whole?: { type: string; text: string };
  /** Milliseconds between the stream's events. */
  pace?: number;
}

export type MockScript = (request: MockRequest) => MockReply | string | Promise<MockReply | string>;

/** A script that makes these calls, so many to a reply, and then says that it is done. */
export const making =
  (calls: { name: string; args?: unknown }[], atOnce = 1): MockScript =>
  ({ messages }) => {
    const made = messages.filter(({ role }) => role === "tool").length;
    const next = calls.slice(made, made + atOnce);
    return next.length > 0
      ? { calls: next.map((call) => ({ ...call, name: call.name.replace(".", "__") })) }
      : "Done.";
  };

/** The environment with no real key or server in it, for a child process. */
const withoutModelVariables = (environment = process.env) =>
  Object.fromEntries(
    Object.entries(environment).filter(([name]) => !/^(ANTHROPIC|OPENAI|OPENROUTER|GEMINI)_/.test(name)),
  );

async function stream(response, api, request: MockRequest, reply: MockReply) {
  if (reply.whole) return response.writeHead(200, { "content-type": reply.whole.type }).end(reply.whole.text);
  const events = reply.events ?? api.events(request, reply);
  const sent = reply.cut ? events.slice(0, Math.floor(events.length / 2)) : events;
  if (reply.cut === "error") sent.push(api.error(529, "Overloaded").body);
  response.writeHead(200, { "content-type": "text/event-stream" });
  while (reply.pace && sent.length > 0 && !response.destroyed) {
    response.write(api.frame(sent.shift()));
    await sleep(reply.pace);
  }
  const text = sent.map(api.frame).join("");
  if (reply.cut === "drop") response.write(text, () => response.destroy());
  else response.end(reply.cut ? text : text + api.end);
}

/**
 * A server on loopback that streams Anthropic's Messages API and both of OpenAI's, and refuses
 * a conversation that they would refuse. `spec("openai")` names it to `--agent`, `--judge` or `loadModel`.
 * Starting it takes the real keys and servers out of this process's environment, and so out of its children's.
 */
export async function mockModel(script: MockScript) {
  const kept = withoutModelVariables();
  for (const name of Object.keys(process.env)) if (!(name in kept)) delete process.env[name];

  const requests: MockRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const { url = "", headers } = incoming;
    const api = [anthropicApi, openaiApi, responsesApi].find(({ path }) => url.split("?")[0] === path);
    const refuse = ({ status, body }, extra = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...extra }).end(JSON.stringify(body));
    if (!api) return refuse(openaiApi.error(404, `Nothing is served at ${url}.`));
    try {
      const body = await json(incoming);
      const read = api.read(body);
      const turn = read.messages.filter(({ role }) => role === "assistant").length;
      const request = { ...read, model: body.model, turn, url, headers, body };
      requests.push(request);
      const fault = body.stream ? api.faultIn(body) : "This server only streams.";
      if (fault) return refuse(api.error(400, fault));
      const scripted = await mock.script(request);
      const reply = typeof scripted === "string" ? { text: scripted } : scripted;
      if (reply.fail === undefined) return await stream(response, api, request, reply);
      const error = api.error(reply.fail, reply.message ?? "The mock was told to fail.");
      refuse({ ...error, body: reply.body ?? error.body }, reply.headers ?? { "retry-after": "0" });
    } catch (error) {
      refuse(api.error(400, `The mock's script threw: ${error.stack}`));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const mock = {
    url,
    /** May be replaced between requests. */
    script,
    requests,
    spec: (vendor: MockRequest["api"] = "openai", model = "mock") => `${vendor}:${model}@${url}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return mock;
}

/** What a judge or a simulated person's model was given to read. */
export const materialIn = ({ messages }: MockRequest) =>
  JSON.parse(/^<material-\w+>\n(.*)\n<\/material-\w+>/s.exec(messages[0].text)[1]);
