import { request } from "node:http";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { handbookPages, reference } from "../../src/index.js";
import { askHandbook } from "../../src/runs/handbook-tools.js";
import { BIN, caselog, json, scratch, serving } from "../support/cli.js";
import { starter } from "../support/given.js";

async function connect(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

const bearer = (token) => ({ authorization: `Bearer ${token}` });
const overHttp = ({ url, token }) =>
  connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: bearer(token) } }));

async function call(client, name, args) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  return { ok: !isError, result: JSON.parse(content[0].text) };
}

describe.each([
  [
    "stdio",
    (cwd) =>
      connect(
        new StdioClientTransport({
          command: process.execPath,
          args: [BIN, "mcp", "--task", "um-p2p"],
          cwd,
          stderr: "ignore",
        }),
      ),
  ],
  ["HTTP", async (cwd) => overHttp(await serving(cwd, "--task", "um-p2p"))],
])("over %s", (_, open) => {
  test("the SDK's client gets the instruction and the tools, and passes the task", async () => {
    const [cwd, task] = [scratch(), await starter("um-p2p")];
    const client = await open(cwd);
    expect(client.getInstructions()).toBe(task.instruction);
    const { tools } = await client.listTools();
    expect(tools).toHaveLength(41);
    for (const { name } of tools) expect(name).toMatch(/^[a-z0-9_]+__[a-z0-9_]+$/);

    // An outside client has its own copy of the handbook.
    const pages = handbookPages();
    const make = async (tool, args) =>
      askHandbook(() => pages, tool, args)?.outcome ?? call(client, tool.replace(".", "__"), args);
    await reference.workKnowing({ call: make }, task);
    const [{ id, digest }] = await json(cwd, "trials");
    expect(await json(cwd, "grade", id)).toMatchObject([{ binary_reward: 1 }]);
    const direct = await json(cwd, "run", "--agent", "reference", "--task", "um-p2p", "--store", "memory");
    expect(digest).toBe(direct.trials[0].digest);
  });

  test("bad calls are answered with a code, and logged", async () => {
    const cwd = scratch();
    const client = await open(cwd);
    expect((await call(client, "p2p.list", '{"case_id": "none"}')).ok).toBe(true);
    expect(await call(client, "triage__get", { case_id: 7 })).toMatchObject({
      ok: false,
      result: { error: { code: "invalid_arguments" } },
    });
    expect((await call(client, "nothing", {})).result.error.code).toBe("unknown_tool");
    expect((await call(client, "triage__get", { case_id: "x".repeat(3e6) })).result.error.code).toBe(
      "limit_exceeded",
    );
    expect(await json(cwd, "trials")).toMatchObject([{ calls: 4 }]);
  });
});

test("a token and its trial's calls survive a killed server", async () => {
  const cwd = scratch();
  const first = await serving(cwd, "--task", "um-triage");
  const case_id = /CASE-\w+/.exec(first.instruction)[0];
  const route = (url, token = first.token) =>
    caselog(cwd, "call", "--url", url, "--token", token, "triage.route_case", JSON.stringify({ case_id }));
  expect((await route(first.url, "wrong")).stderr).toMatch(/answered 401: [^{]*token/);
  expect(JSON.parse((await route(first.url)).stdout).case.status).toBe("approved");
  await first.stop("SIGKILL");
  expect(await route(first.url)).toMatchObject({ code: 2, stderr: expect.stringContaining("Cannot reach") });
  const again = await route((await serving(cwd)).url);
  expect([again.code, JSON.parse(again.stdout).error.code]).toEqual([2, "sealed"]);
});

test("a trial's token opens its own trial, and only the control token opens the rest", async () => {
  const cwd = scratch();
  const { url, control_url, control_token, trials } = await serving(
    cwd,
    "--task",
    "um-intake",
    "--task",
    "um-p2p",
  );
  const status = async (address, token, method = "POST") =>
    (await fetch(address, { method, headers: bearer(token) })).status;
  const { trial, token } = trials[1];
  await call(await overHttp(trials[1]), "p2p__list", {});
  expect((await json(cwd, "trials")).map(({ calls }) => calls)).toEqual([0, 1]);

  for (const wrong of ["", "trial_guess", control_token]) expect(await status(url, wrong)).toBe(401);
  for (const [path, method] of [["/log", "GET"], ["/grade"], ["/fork"]]) {
    expect(await status(`${control_url}/trials/${trial}${path}`, token, method)).toBe(401);
    expect(await status(`${control_url}/trials/${trial}${path}`, control_token, method)).toBe(200);
  }
  const headers = { ...bearer(control_token), "content-type": "application/json" };
  const open = (task) =>
    fetch(`${control_url}/trials`, { method: "POST", headers, body: JSON.stringify({ task }) });
  expect(await status(`${control_url}/trials`, token)).toBe(401);
  expect(
    (await call(await overHttp({ url, ...(await (await open("um-triage")).json()) }), "p2p__list", {})).ok,
  ).toBe(true);
  expect((await open("no-such-task")).status).toBe(400);
});

test("the server is on loopback, and refuses a foreign Host or Origin", async () => {
  const { url, token } = await serving(scratch(), "--task", "um-intake");
  expect(new URL(url).hostname).toBe("127.0.0.1");
  const status = (headers) =>
    new Promise((resolve) =>
      request(url, { headers: { ...bearer(token), ...headers } }, (reply) =>
        resolve(reply.resume().statusCode),
      ).end(),
    );
  expect(await status({ host: "elsewhere.example" })).toBe(403);
  expect(await status({ origin: "https://elsewhere.example" })).toBe(403);
  expect(await status({ origin: "null" })).toBe(403);
  expect(await status({ origin: "http://localhost:3000" })).toBe(405);
});

test("the control API opens tasks on the server's seed, unless the request gives another", async () => {
  const { instruction, control_url, control_token } = await serving(
    scratch(),
    "--task",
    "um-intake",
    "--seed",
    "7",
  );
  const headers = { ...bearer(control_token), "content-type": "application/json" };
  const opened = async (more) => {
    const body = JSON.stringify({ task: "um-intake", ...more });
    return (await (await fetch(`${control_url}/trials`, { method: "POST", headers, body })).json())
      .instruction;
  };
  expect(await opened({})).toBe(instruction);
  expect(await opened({ seed: 8 })).not.toBe(instruction);
});
