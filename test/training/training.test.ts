import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  Environment,
  exportChat,
  forkTrial,
  InfrastructureError,
  play,
  reference,
  runSuite,
  verifyTrials,
} from "../../src/index.js";
import { summarize } from "../../src/notes/listing.js";
import { serve } from "../../src/server/serve.js";
import { scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";

/** A trial's calls, each after the reads of the handbook that came before it. */
const stepsIn = (log) =>
  log.calls.flatMap(({ call: { data } }) =>
    [...(data.reads?.lookups ?? []), data].map(({ tool, args }) => ({ side: data.side, tool, args })),
  );

let engine;
let env;
let server;
let right;
let actions;
beforeAll(async () => {
  engine = await memoryEngine();
  env = new Environment({ engine });
  server = await serve(engine);
  const task = await env.task("um-triage");
  right = await engine.open(task);
  await play(reference, right, task);
  actions = right.log.calls.map(({ call: { data } }) => ({ tool: data.tool, args: data.args }));
});
afterAll(() => Promise.all([env.closeAll(), server.close()]));

const DONE = { done: true };
const stepThrough = (episode, list) => env.stepAll(list.map((action) => ({ episode, action })));

test("an episode pays only at its end, and leaves nothing in the store", async () => {
  const streams = await engine.store.streams("");
  const { episode, observation } = await env.reset({ task: "um-triage" });
  expect(observation.messages.map(({ role }) => role)).toEqual(["system", "user"]);
  expect(observation.tools.map((tool) => tool.function.name)).toEqual(
    expect.arrayContaining(["triage__get", "handbook__search"]),
  );

  const steps = await stepThrough(episode, [...actions, DONE, DONE]);
  expect(
    steps.slice(0, -2).map(({ observation, ...rest }) => [JSON.parse(observation.messages[0].content), rest]),
  ).toMatchObject(
    right.log.calls.map(({ call }) => [call.data.result, { reward: 0, terminated: false, truncated: false }]),
  );
  expect(steps.slice(-2)).toMatchObject([
    { reward: 1, terminated: true, truncated: false, observation: { messages: [] } },
    { error: expect.stringContaining("is over") },
  ]);
  await env.close(episode);
  await expect(env.grade(episode)).rejects.toThrow("no open episode");
  expect(await engine.store.streams("")).toEqual(streams);
});

test("a kept episode is a trial like any other, and one closed early is abandoned", async () => {
  const [whole, cut] = await Promise.all([1, 2].map(() => env.reset({ task: "um-triage", keep: true })));
  await stepThrough(whole.episode, [...actions, DONE]);
  await env.close(cut.episode);
  expect(await summarize(engine, whole.episode)).toMatchObject({
    passed: true,
    digest: right.log.digest,
    usage: null,
  });
  expect(await verifyTrials(engine.store, [whole.episode])).toMatchObject([{ status: "verified" }]);
  expect((await summarize(engine, cut.episode)).status).toBe("abandoned");
});

test("a model's reply may make several calls, to the desk too, and bad arguments are answered", async () => {
  const { episode } = await env.reset({ task: "um-triage", maxTurns: 1, reward: "binary" });
  const tool_calls = [
    { id: "a", function: { name: "handbook__read", arguments: '{"path": "SKILL.md"}' } },
    { id: "b", function: { name: "triage__get", arguments: "{not json" } },
  ];
  const step = await env.step(episode, { role: "assistant", content: null, tool_calls });
  expect(step).toMatchObject({ truncated: true, terminated: false, reward: 0, info: { calls: 1 } });
  expect(
    step.observation.messages.map(({ tool_call_id, content }) => [
      tool_call_id,
      "error" in JSON.parse(content),
    ]),
  ).toEqual([
    ["a", false],
    ["b", true],
  ]);
});

test("a mistyped action ends nothing", async () => {
  const { episode } = await env.reset({ task: "um-triage" });
  await expect(env.step(episode, { name: "triage.get" })).rejects.toThrow("an action is");
  const deep = JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`);
  await expect(env.step(episode, { tool: "triage.get", args: { deep } })).rejects.toThrow("at most 64 deep");
  await expect(env.step(episode, { tool: "triage.get", args: { n: 1n } })).rejects.toThrow("written as JSON");
  await expect(env.reset({ task: "um-triage", reward: "sparse" })).rejects.toThrow("partial or binary");
  expect(await env.step(episode, actions[0])).toMatchObject({ terminated: false, info: { calls: 1 } });
});

test("a fork goes on from any call, outlives its parent and leaves it as it was", async () => {
  const { episode: parent } = await env.reset({ task: "um-triage" });
  const [stopped] = (await stepThrough(parent, [...actions.slice(0, 8), DONE])).slice(-1);
  expect(stopped.reward).toBeGreaterThan(0);

  const fork = await env.fork(parent, { at: 3 });
  expect(fork.observation.messages.filter(({ role }) => role === "tool")).toHaveLength(3);
  await stepThrough(fork.episode, actions.slice(3, 12));
  expect((await env.grade(parent)).partial).toBe(stopped.reward);
  await env.close(parent);
  const second = await env.fork(fork.episode);
  expect((await stepThrough(second.episode, [...actions.slice(12), DONE])).at(-1).reward).toBe(1);

  const [record] = await env.chat(second.episode);
  expect(record).toMatchObject({ task: "um-triage", side: "payer", reward: 1, passed: true });
  expect(
    record.messages.flatMap(({ tool_calls = [] }) =>
      tool_calls.map((call) => JSON.parse(call.function.arguments)),
    ),
  ).toEqual(actions.map(({ args }) => args));
});

test("past the limit on open episodes, a reset says what to do", async () => {
  const small = new Environment({ maxEpisodes: 1 });
  const task = await env.task("um-triage");
  const first = small.reset({ task });
  await expect(small.reset({ task })).rejects.toThrow("Close those");
  const { episode } = await first;
  await expect(small.reset({ task })).rejects.toThrow("Close those");
  await small.close(episode);
  expect((await small.reset({ task })).terminated).toBe(false);
});

async function api(method, path, body, token = server.controlToken) {
  const headers = { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) };
  const response = await fetch(server.controlUrl + path, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

test("every operation that OpenAPI describes needs the control token, and answers", async () => {
  const { paths } = (await api("GET", "/openapi.json")).body;
  const { token, trial } = (await api("POST", "/trials", { task: "um-triage" })).body;
  const { episode } = (await api("POST", "/episodes", { task: "um-triage" })).body;
  const bodies = {
    openTrial: { task: "um-triage" },
    reset: { task: "um-p2p" },
    step: actions[0],
    stepAll: { steps: [] },
  };
  const answered = [];
  for (const [template, operations] of Object.entries(paths))
    for (const [method, { operationId, responses }] of Object.entries(operations)) {
      const path = template.slice(4).replace("{id}", template.includes("trials") ? trial : episode);
      const request = [method.toUpperCase(), path, bodies[operationId]];
      expect((await api(...request, token)).status).toBe(401);
      const { status, body } = await api(...request);
      expect(status, operationId).toBe(200);
      expect(Object.keys(body)).toEqual(
        expect.arrayContaining(responses[200].content["application/json"].schema.required ?? []),
      );
      answered.push(operationId);
    }
  expect(answered).toEqual(expect.arrayContaining(["reset", "step", "stepAll", "fork", "grade", "close"]));
  expect(await api("POST", "/episodes", { task: "um-triage", max_turns: 0 })).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining("max_turns") },
  });
});

test("the Python example ranks its episodes", async ({ skip }) => {
  skip(
    !process.env.CASELOG_REQUIRE_DATA && spawnSync("python3", ["-V"]).status !== 0,
    "python3 is not installed",
  );
  const env = { PATH: process.env.PATH, CASELOG_CONTROL_TOKEN: server.controlToken };
  const { stdout } = await promisify(execFile)("python3", ["examples/train.py", server.controlUrl], { env });
  const rewards = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).reward);
  expect(rewards).toHaveLength(3);
  expect(rewards.filter((reward) => reward === Math.max(...rewards))).toHaveLength(1);
});

test("in suite arena the policy plays each party in turn, and with a patient its acts are a step", async () => {
  const task = await env.task("e2e-001");
  const trial = await engine.open(task);
  await play(reference, trial, task);
  let { episode, observation } = await env.reset({ task });
  const seen = new Set();
  for (const { side, tool, args } of stepsIn(trial.log)) {
    if (observation.side !== side) ({ observation } = await env.step(episode, DONE));
    seen.add(observation.side);
    ({ observation } = await env.step(episode, { tool, args }));
  }
  expect([...seen]).toEqual(["provider", "payer"]);
  expect((await env.grade(episode)).partial).toBe(1);
  expect((await env.chat(episode)).map(({ side }) => side)).toEqual(["provider", "payer"]);

  const chat = await env.reset({ task: "pt-001" });
  const step = await env.step(chat.episode, {
    tool: "conversation.send_message",
    args: { acts: { ask: ["onset"] } },
  });
  expect(step).toMatchObject({ terminated: false, observation: { messages: [{ role: "tool" }] } });
});

test("a run exports as chat-format JSONL, without the trials that teach nothing", async () => {
  let made = 0;
  async function workKnowing(seat, task) {
    await reference.workKnowing(seat, task);
    if (made++ === 0) throw new InfrastructureError("529");
  }
  const { trials } = await runSuite(engine, {
    agent: { name: "r", workKnowing },
    tasks: ["um-triage"],
    attempts: 2,
  });
  const path = join(scratch(), "chat.jsonl");
  expect(
    await exportChat(
      engine,
      trials.map(({ id }) => id),
      path,
    ),
  ).toEqual({ lines: 1, left_out: 1, unjudged: 0 });
  const record = JSON.parse(readFileSync(path, "utf8"));
  expect(record).toMatchObject({ episode: trials[1].id, reward: 1 });
  expect(record.messages).toHaveLength(2 + 2 * stepsIn(right.log).length);
});

test("a fork that reference finished exports the parent's words, then the calls that earned the reward", async () => {
  const { episode } = await env.reset({ task: "um-triage", keep: true });
  const { tool: name, args } = actions[0];
  const said = { role: "assistant", content: "Mine.", tool_calls: [{ function: { name, arguments: args } }] };
  await stepThrough(episode, [said, DONE]);
  const fork = await forkTrial(engine, episode, { agent: reference });
  const path = join(scratch(), "chat.jsonl");
  await exportChat(engine, [fork.id], path);
  const { messages, reward } = JSON.parse(readFileSync(path, "utf8"));
  expect([reward, messages[2].content]).toEqual([1, "Mine."]);
  expect(messages.slice(2).map(({ role }) => role)).toEqual(
    Array(stepsIn(await engine.replay(fork.id)).length)
      .fill(["assistant", "tool"])
      .flat(),
  );
});
