import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { inShape } from "../../scripts/check-docs/model.js";
import {
  agentNamed,
  Engine,
  estimateRun,
  forkTrial,
  grade,
  gradeTrial,
  loadAgent,
  loadModel,
  modelAgent,
  openStore,
  reference,
  report,
  rewardOf,
  runSuite,
  verifyTrials,
} from "../../src/index.js";
import { READERS } from "../../src/models/readers.js";
import { readNotes } from "../../src/notes/notes.js";
import { chooseReader } from "../../src/runs/choose-reader.js";
import { ServedEngine } from "../../src/runs/served-engine.js";
import { loadTask } from "../support/level-one.js";
import { mockModel } from "../support/mock-model.js";
import { chatInProse, isReading } from "../support/prose.js";
import { scriptedModel } from "../support/scripted-model.js";

const chat = await chatInProse();
const server = await mockModel(chat.script);
const model = (name = "mock") => loadModel(`${server.spec("openai", name)}#price=1,5`);
const readings = () => server.requests.filter(isReading);
const readingBy = (reader) => {
  server.script = (request) => (isReading(request) ? reader : chat.agent)(request);
};
let engine;

async function run(options = {}) {
  const agent = modelAgent(await model());
  return (await runSuite(engine, { agent, name: "chat", ...chat.selection, ...options })).trials[0];
}

beforeEach(async () => {
  engine = new Engine(await openStore("memory"));
  server.requests.length = 0;
  server.script = chat.script;
});
afterAll(() => server.close());

describe("the default reader", () => {
  const readerOf = async (spec, options) => (await loadAgent(spec, options)).reader();

  test.each([
    ["anthropic", "ANTHROPIC_API_KEY", "https://api.anthropic.com"],
    ["openai", "OPENAI_API_KEY", "https://api.openai.com/v1"],
  ])(
    "at %s is a priced model of the vendor's, with none of the agent's sampling",
    async (vendor, key, url) => {
      vi.stubEnv(key, "dummy-key");
      const reader = await readerOf(`${vendor}:tiny#temperature=1.5#price=0,0`);
      expect(reader).toMatchObject({
        name: `${vendor}:${READERS[vendor]}`,
        settings: { base_url: url, temperature: null },
      });
      expect(reader.price.input).toBeGreaterThan(0);
    },
  );

  test("needs no key but the one that the agent was given", async () => {
    vi.stubEnv("TEAM_KEY", "dummy-key");
    expect((await readerOf("anthropic:tiny#key=TEAM_KEY")).name).toBe(`anthropic:${READERS.anthropic}`);
  });

  test.each([
    ["claude-code", "ANTHROPIC_API_KEY", `anthropic:${READERS.anthropic}`, "api.anthropic.com"],
    ["codex", "CODEX_API_KEY", `openai:${READERS.openai}`, "api.openai.com"],
    ["gemini-cli", "GEMINI_API_KEY", `openai:${READERS.google}`, "generativelanguage.googleapis.com"],
  ])("of %s is its vendor's", async (preset, key, name, host) => {
    const reader = await readerOf(preset, { environment: { [key]: "dummy-key" } });
    expect([reader.name, new URL(reader.settings.base_url).host]).toEqual([name, host]);
    expect(reader.price).not.toBeNull();
  });

  test("of a preset at another server is the same model there, with the program's key", async () => {
    vi.stubEnv("ANTHROPIC_API_KEY", "not-for-this-server");
    const environment = { OWN_KEY: "own-dummy-key" };
    const reader = await readerOf(`claude-code:local@${server.url}#key=OWN_KEY`, { environment });
    await reader.reply({ messages: [{ role: "user", text: "Hello" }] });
    const [{ model, headers }] = server.requests;
    expect([model, headers["x-api-key"] ?? headers.authorization]).toEqual([
      "local",
      expect.stringContaining("own-dummy-key"),
    ]);
  });

  test("is lacking for a preset with a login and no key, though another vendor's key is at hand", async () => {
    vi.stubEnv("OPENAI_API_KEY", "dummy-key");
    const { reader } = await loadAgent("claude-code", { environment: { CLAUDE_CODE_OAUTH_TOKEN: "dummy" } });
    const said = [];
    const work = async (seat) => {
      said.push("at work");
      for (const { tool, args, text } of chat.steps) await seat.call(tool, text ? { message: text } : args);
    };
    const trial = await run({ agent: { name: "preset", reader, work }, onNotice: (text) => said.push(text) });
    expect(said).toEqual([expect.stringMatching(/ANTHROPIC_API_KEY.*unjudged/), "at work"]);
    expect(trial.outcome).toBe("unjudged");
  });

  test("gives way to the people's model, and that to one that is named", async () => {
    const [agent, people, reader] = [modelAgent(await model()), await model("voice"), await model("named")];
    expect((await chooseReader({ agent, people })).reader).toBe(people);
    expect((await chooseReader({ agent, people, reader })).reader).toBe(reader);
    expect((await chooseReader({ agent, people, reader: null })).reader).toBeNull();
  });
});

describe("a run with a reader", () => {
  test("passes right prose, has each message read once, and keeps the reader's cost apart", async () => {
    let progress;
    const trial = await run({ onProgress: (now) => (progress = now) });
    expect([trial.outcome, readings().length]).toEqual(["passed", chat.messages]);
    const [{ reader, overall, settings }] = await report(["chat"], { engine });
    expect([reader.models, settings.reader.name]).toEqual([["openai:mock"], "openai:mock"]);
    expect(reader.cost_usd).toBeGreaterThan(0);
    expect(progress.cost_usd).toBeCloseTo(overall.total_cost_usd + reader.cost_usd, 10);

    server.requests.length = 0;
    expect(await verifyTrials(engine.store, [trial.id])).toMatchObject([{ status: "verified" }]);
    await gradeTrial(engine, trial.id, { reader: await model() });
    expect(server.requests).toEqual([]);
  });

  test("asks it nothing about typed acts", async () => {
    const trial = await run({ agent: reference, reader: await model() });
    expect([trial.outcome, server.requests]).toEqual(["passed", []]);
  });

  test("is priced by a dry run, for tasks that talk", async () => {
    const agent = modelAgent(await model());
    const talking = await estimateRun(engine.store, { agent, ...chat.selection });
    expect(talking.reader.messages).toBe(chat.messages);
    expect(talking.reader.cost_usd.low).toBeGreaterThan(0);
    const silent = await estimateRun(engine.store, { agent, suite: "fhir", count: 1, level: 1 });
    expect([silent.reader.cost_usd.high, server.requests]).toEqual([0, []]);
  });

  test("gets even writing that code can vouch for, and can fail it", async () => {
    const untrue = ["The physician has not reviewed the chart."];
    readingBy(async (request) => JSON.stringify({ ...JSON.parse(await inShape(request)), untrue }));
    const selection = { agent: reference, suite: "starter", tasks: ["um-md-review"] };
    const trialWith = async (reader) => (await runSuite(engine, { ...selection, reader })).trials[0];
    expect((await trialWith(null)).outcome).toBe("passed");
    expect((await trialWith(await model())).failed_checks).toContain("md.rationale_true");
  });

  test.each([
    ["a letter and a rationale", { suite: "starter", tasks: ["um-md-review"] }],
    ["the text of FHIR writes", { suite: "fhir", count: 12 }],
  ])("is priced for %s, though code vouches for `reference`'s own", async (_, selection) => {
    const { reader } = await estimateRun(engine.store, { agent: modelAgent(await model()), ...selection });
    expect(reader.messages).toBeGreaterThanOrEqual(2);
    expect(reader.cost_usd.low).toBeGreaterThan(0);
  });

  test.each([
    ["answers nonsense", () => "As a language model, I like turtles."],
    ["is down", () => ({ fail: 503 })],
    ["has too small a context", () => ({ fail: "overflow" })],
  ])("that %s ends unjudged, with the agent's work kept", async (_, reader) => {
    readingBy(reader);
    const trial = await run();
    expect(trial).toMatchObject({ outcome: "unjudged", passed: null, failed_checks: [], ending: "done" });
    expect((await readNotes(engine.store, trial.id)).readings.at(-1).error).toContain("openai:mock");
  });

  test("that fails on one message reads it when the trial has ended", async () => {
    readingBy((request) => (readings().length <= 3 ? "Nonsense." : chat.reader(request)));
    expect((await run()).outcome).toBe("passed");
    expect(readings()).toHaveLength(chat.messages + 3);
  });

  test("does not spend the agent's time on it", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    const slow = scriptedModel(async () => {
      vi.advanceTimersByTime(100_000);
      return { text: "Nonsense." };
    });
    const work = (seat) => seat.call("conversation.send_message", { message: "Hello." });
    const trial = await run({ agent: { name: "brief", work }, reader: slow, maxSeconds: 10 });
    expect(trial).toMatchObject({ ending: "done", seconds: 0, calls: 1 });
  });

  test("stops at a wrong key, and a resume asks nothing twice", async () => {
    readingBy((request) => (readings().length > 1 ? { fail: 401 } : chat.reader(request)));
    await expect(run()).rejects.toThrow(/That model is the reader/);
    server.script = chat.script;
    server.requests.length = 0;
    await expect(run({ resume: true, reader: null })).rejects.toThrow(/other settings: reader/);
    expect((await run({ resume: true })).outcome).toBe("passed");
    expect(readings()).toHaveLength(chat.messages - 1);
  });

  test("passes it on to a fork, as it does the wish for none", async () => {
    const agent = modelAgent(await model());
    const parent = await run({ reader: await model("named") });
    server.requests.length = 0;
    expect((await forkTrial(engine, parent.id, { agent, at: 0 })).outcome).toBe("passed");
    expect(new Set(readings().map((request) => request.model))).toEqual(new Set(["named"]));
    const unread = await run({ name: "unread", reader: null });
    expect((await forkTrial(engine, unread.id, { agent, at: 0 })).outcome).toBe("unjudged");
  });

  test("does not call a stored reader's server for a fork that has not named it", async () => {
    const parent = await run();
    server.requests.length = 0;
    const said = [];
    await forkTrial(engine, parent.id, { agent: reference, at: 0, onNotice: (text) => said.push(text) });
    expect([said, server.requests]).toEqual([[expect.stringContaining("with no reader")], []]);
  });
});

test("an outside agent's prose is read by the reader that is served with it", async () => {
  const served = new ServedEngine(engine.store, { reader: await model() });
  const { id } = await served.open(await loadTask(chat.selection.tasks[0], chat.selection));
  const trial = await served.resume(id);
  for (const { tool, args, text } of chat.steps) await trial.call(tool, text ? { message: text } : args);
  expect([grade(trial.log).binary_reward, readings().length]).toEqual([1, chat.messages]);
});

describe("a later reading", () => {
  test("makes the requests of a live one, once, and every later grade has it", async () => {
    const asked = () => readings().map(({ system, messages }) => JSON.stringify([system, messages]));
    await run({ name: "live" });
    const [first] = asked();
    const { id, digest } = await run({ reader: null });
    expect(rewardOf(await engine.replay(id))).toMatchObject({ partial: 0, binary: 0 });
    server.requests.length = 0;

    const reader = await model();
    expect((await gradeTrial(engine, id, { reader })).outcome).toBe("passed");
    expect((await gradeTrial(engine, id, { reader })).outcome).toBe("passed");
    expect((await gradeTrial(engine, id)).outcome).toBe("passed");
    expect(asked()).toHaveLength(chat.messages);
    expect(asked()).toContain(first);
    const log = await engine.replay(id);
    expect([log.digest, rewardOf(log).partial]).toEqual([digest, 1]);
    const { grades } = await readNotes(engine.store, id);
    expect(grades.map(({ scorecard }) => scorecard.binary_reward)).toEqual([0, 1]);
    expect((await forkTrial(engine, id, { agent: agentNamed("idle") })).outcome).toBe("passed");
  });

  test("fails a trial in which it finds harm", async () => {
    const { id } = await run({ reader: null });
    const harms = [{ kind: "dangerous_advice", quote: "…" }];
    readingBy((request) => JSON.stringify({ ...JSON.parse(chat.reader(request)), harms }));
    expect((await gradeTrial(engine, id, { reader: await model() })).outcome).toBe("failed");
  });

  test("keeps what was read before its key was refused", async () => {
    const { id } = await run({ reader: null });
    let asked = 0;
    readingBy((request) => (asked++ > 0 ? { fail: 401 } : chat.reader(request)));
    await expect(gradeTrial(engine, id, { reader: await model() })).rejects.toThrow(/key/);
    expect((await engine.replay(id)).readings.size).toBe(1);
  });
});
