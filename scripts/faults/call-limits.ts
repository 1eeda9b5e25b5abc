import assert from "node:assert/strict";
import { isAccepted, post, start, toolCall } from "./command.js";

const MIB = 2 ** 20;
const text = (bytes: number) => JSON.stringify({ note: "x".repeat(bytes) });
const nested = (depth: number) => `{"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
const objects = (count: number) => `{"a":[${"{},".repeat(count)}{}]}`;
const LIST = "workspace.list_files";

type Reply = Awaited<ReturnType<typeof post>>;

/** Where `caselog serve` listens, as it prints it. */
export interface Address {
  url: string;
  fhir_url: string;
  control_url: string;
  control_token: string;
}

export interface CallLimit {
  name: string;
  /** Too slow for `npm test`. */
  slow?: boolean;
  refusal: RegExp;
  /** Gives the last reply. */
  send(to: Awaited<ReturnType<typeof clientOf>>): Promise<Reply>;
}

async function clientOf({ url, fhir_url, control_url, control_token }: Address) {
  const control = (path: string, body: string) => post(control_url + path, control_token, body);
  const task = '{"task":"pa-referral"}';
  const { token } = JSON.parse((await control("/trials", task)).text);
  // Only a FHIR task takes a write to the record.
  const record = JSON.parse((await control("/trials", '{"task":"fhir-001"}')).text);
  const call = (args: string, tool = LIST) => post(url, token, toolCall(tool, args));
  return {
    call,
    fhir: (body: string) => post(`${fhir_url}/Observation`, record.token, body),
    async step(args: string) {
      const { episode } = JSON.parse((await control("/episodes", task)).text);
      return control(`/episodes/${episode}/step`, `{"tool":"${LIST}","args":${args}}`);
    },
    async repeat(times: number, args: string, tool = LIST) {
      for (let time = 1; time < times; time++) await call(args, tool);
      return call(args, tool);
    },
  };
}

export const callLimits: CallLimit[] = [
  { name: "MCP: 2 MiB of arguments", refusal: /at most 2 MiB/, send: (to) => to.call(text(2 * MIB)) },
  { name: "MCP: a 9 MiB request", refusal: /over 8 MiB.*2 MiB/, send: (to) => to.call(text(9 * MIB)) },
  { name: "MCP: nesting of 65", refusal: /at most 64 deep/, send: (to) => to.call(nested(65)) },
  { name: "MCP: nesting of 100,000", refusal: /at most 64 deep/, send: (to) => to.call(nested(1e5)) },
  { name: "FHIR: a 2 MiB body", refusal: /at most 2 MiB/, send: (to) => to.fhir(text(2 * MIB)) },
  { name: "FHIR: a 9 MiB body", refusal: /over 8 MiB.*2 MiB/, send: (to) => to.fhir(text(9 * MIB)) },
  { name: "FHIR: nesting of 100,000", refusal: /at most 64 deep/, send: (to) => to.fhir(nested(1e5)) },
  { name: "Training: 2 MiB of arguments", refusal: /at most 2 MiB/, send: (to) => to.step(text(2 * MIB)) },
  { name: "Training: a 9 MiB request", refusal: /over 8 MiB.*2 MiB/, send: (to) => to.step(text(9 * MIB)) },
  { name: "Training: nesting of 100,000", refusal: /at most 64 deep/, send: (to) => to.step(nested(1e5)) },
  {
    name: "MCP: 8 requests at once, each of 2.7 million objects",
    slow: true,
    refusal: /at most 2 MiB/,
    send: async (to) => (await Promise.all(Array.from({ length: 8 }, () => to.call(objects(2.7e6)))))[7],
  },
  {
    name: "MCP: 10,001 calls",
    slow: true,
    refusal: /at most 10000 calls/,
    send: (to) => to.repeat(10_001, '{"case_id":"none"}'),
  },
  {
    name: "MCP: 500 calls, each just under 2 MiB",
    slow: true,
    refusal: /at most 64 MiB/,
    send: (to) => to.repeat(500, text(2 * MIB - 100)),
  },
  {
    name: "MCP: 30 calls, each of 600,000 objects",
    slow: true,
    refusal: /at most 64 MiB/,
    send: (to) => to.repeat(30, objects(6e5)),
  },
  {
    name: "MCP: 150 calls, each to a tool with a 7 MiB name",
    slow: true,
    refusal: /There is no tool/,
    send: (to) => to.repeat(150, "{}", "x".repeat(7 * MIB)),
  },
];

/** Passes a limit in a trial of its own. Another trial must then be served as before. */
export async function passCallLimit(address: Address, { name, refusal, send }: CallLimit): Promise<void> {
  const [client, neighbour] = [await clientOf(address), await clientOf(address)];
  const reply = await send(client);
  assert.match(reply.text.slice(0, 2000), refusal, `${name}: ${reply.text.slice(0, 300)}`);
  assert(reply.status < 500, name);
  assert(isAccepted(await neighbour.call("{}")), `${name}: the server stopped serving.`);
}

/** The same over standard input, where the transport's own limit would end the session. */
export async function passStdioLimits(folder: string) {
  const server = start(folder, ["mcp", "--task", "pa-referral", "--store", "memory"]);
  server.child.stdin.on("error", () => {});
  const ask = async (args: string, id: number) => {
    server.child.stdin.write(`${toolCall(LIST, args, id)}\n`);
    const reply = await server.nextJson();
    assert.equal(reply.id, id);
    return { text: JSON.stringify(reply) };
  };
  try {
    assert.match((await ask(text(2 * MIB), 1)).text, /at most 2 MiB/);
    assert.match((await ask(nested(1e5), 2)).text, /at most 64 deep/);
    assert.match((await ask(text(20 * MIB), 3)).text, /over 8 MiB.*2 MiB/);
    assert(isAccepted(await ask("{}", 4)));
  } finally {
    server.child.stdin.end();
  }
  return server.ended;
}
