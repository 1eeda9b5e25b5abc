import { afterAll, describe, expect, test } from "vitest";
import { ContextWindow } from "../../src/agents/context-window.js";
import { clipped } from "../../src/agents/left-out.js";
import { loadAgent, loadModel, modelAgent, readTranscript, reference } from "../../src/index.js";
import { charactersIn } from "../../src/models/cut-prompt.js";
import { ContextOverflow } from "../../src/models/model.js";
import { listedContext } from "../../src/models/prices.js";
import { estimateRun } from "../../src/runs/estimate.js";
import { callsIn } from "../support/calls-in.js";
import { memoryEngine } from "../support/given.js";
import { loadTask } from "../support/level-one.js";
import { mockModel } from "../support/mock-model.js";
import { scriptedModel } from "../support/scripted-model.js";
import { windowed } from "../support/windowed-model.js";
import { workTask } from "../support/work-task.js";

const opening = [
  { role: "system", text: "Be careful." },
  { role: "user", text: "Work the queue." },
];
const turn = (nth, sizes = [1000], text = "") => [
  {
    role: "assistant",
    text,
    calls: sizes.map((_, at) => ({ id: `${nth}-${at}`, name: "look", arguments: `{"n":${nth}}` })),
  },
  ...sizes.map((size, at) => ({
    role: "tool",
    call_id: `${nth}-${at}`,
    name: "look",
    text: "r".repeat(size),
    is_error: nth === 3,
    calls: nth,
  })),
];
const turns = (count, make = turn) => Array.from({ length: count }, (_, nth) => make(nth)).flat();
const size = (messages) => charactersIn({ messages });

describe("a context window", () => {
  test("sends a conversation that fits as it is", () => {
    const messages = [...opening, ...turns(20)];
    expect(new ContextWindow([], 20_000).fit(messages)).toEqual(messages);
  });

  test("keeps every call with its results, and changes the prompt's start seldom", () => {
    const window = new ContextWindow([], 20_000);
    const messages = [...opening];
    const starts = new Set();
    for (let nth = 0; nth < 200; nth++) {
      messages.push(...turn(nth, [300, 900, 200].slice(nth % 3)));
      const sent = window.fit(messages);
      starts.add(sent[1].text);
      expect(size(sent)).toBeLessThanOrEqual(15_000 * 3);
      expect(sent.flatMap(({ call_id }) => call_id ?? [])).toEqual(
        sent.flatMap(({ calls, role }) => (role === "assistant" ? calls.map(({ id }) => id) : [])),
      );
      expect(sent.at(-1)).toBe(messages.at(-1));
    }
    expect(starts.size).toBeGreaterThan(2);
    expect(starts.size).toBeLessThan(12);
  });

  test("keeps the instruction and the agent's own words when there is no room for its calls", () => {
    const messages = [
      ...opening,
      ...turns(900, (nth) => turn(nth, [100], nth === 0 ? "Case 7 is due Friday." : "")),
    ];
    const [system, { text }] = new ContextWindow([], 20_000).fit(messages);
    expect(system).toBe(opening[0]);
    expect(text).toMatch(
      /^Work the queue\.\n\n.*left out.*\n- You wrote: Case 7 is due Friday\.\n- Called: look/,
    );
    expect(text).not.toContain('{"n":1}');
  });

  test("tells a refused call from one that was made", () => {
    const [, { text }] = new ContextWindow([], 20_000).fit([...opening, ...turns(50)]);
    expect(text).toContain('- Called: look {"n":2}\n- Refused: look {"n":3}');
  });

  test("keeps replies and answers in turn where there are no tools, with what was said before", () => {
    const said = (nth) => [
      { role: "assistant", text: `GET ${nth}`, calls: [] },
      { role: "user", text: `Answer ${nth}. ${"x".repeat(9000)}`, calls: nth },
    ];
    const sent = new ContextWindow([], 20_000).fit([opening[1], ...turns(8, said)]);
    expect(sent.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
    expect(sent[0].text).toContain("- You wrote: GET 0\n- You were told: Answer 0.");
  });

  test("cuts the results of a turn that is too long by itself", () => {
    const sent = new ContextWindow([], 20_000).fit([...opening, ...turn(0, [60_000, 60_000, 50])]);
    expect(size(sent)).toBeLessThanOrEqual(45_000);
    expect(sent.slice(3).map(({ text }) => text.includes("left out"))).toEqual([true, true, false]);
    expect(clipped("😀".repeat(50), 10).isWellFormed()).toBe(true);
  });

  test("goes by the server's count, but not by one that a broken stream doubled", () => {
    const messages = [...opening, ...turns(30)];
    const shortens = (...counts) => {
      const window = new ContextWindow([], 20_000);
      window.fit(messages);
      for (const count of counts) window.counted(count);
      window.fit(messages);
      return window.leftOut > 0;
    };
    expect([shortens(9000), shortens(9000, 18_000), shortens(18_000, 18_000)]).toEqual([false, false, true]);
  });

  test("gives up when overflows go on and nothing is left to leave out", () => {
    const window = new ContextWindow([]);
    const messages = [...opening, ...turns(100)];
    window.fit(messages);
    let tries = 0;
    while (window.overflowed(messages, new ContextOverflow())) tries++;
    expect(tries).toBeGreaterThan(1);
    expect(tries).toBeLessThan(15);
  });
});

test("a context's size is listed or given, and only one that is given is a setting", async () => {
  const at = "openai:mock@http://127.0.0.1:9/v1";
  const [plain, given] = [await loadModel(at), await loadModel(`${at}#context=9000`, { context: 5 })];
  expect([listedContext("openai:gpt-4o"), plain.context, given.context]).toEqual([128_000, undefined, 9000]);
  expect(["context" in plain.settings, given.settings.context]).toEqual([false, 9000]);
  await expect(loadModel(`${at}#context=big`)).rejects.toThrow(/#context=N/);
});

test("a dry run allows for the turns that are left out", async () => {
  const { store } = await memoryEngine();
  const estimate = (context) =>
    estimateRun(store, { suite: "starter", count: 1, agent: modelAgent({ ...scriptedModel([]), context }) });
  const whole = await estimate();
  const shortened = await estimate(whole.context_tokens);
  expect([whole.context_window, shortened.context_tokens]).toEqual([null, shortened.context_window]);
  expect(shortened.input_tokens).toBeLessThan(whole.input_tokens);
});

describe("a server with a context of 128,000 tokens", async () => {
  const mock = await mockModel(() => "");
  afterAll(() => mock.close());

  test.each([
    ["marathon", "mpa-001", "openai", "", 1],
    ["shift", "sum-001", "anthropic", "#context=128000", 2],
  ])("lets a model through %s %s, by %s%s", async (suite, id, vendor, setting, level) => {
    const engine = await memoryEngine();
    const task = await loadTask(id, { suite, level });
    const right = await workTask(engine, task, { agent: reference });
    const calls = callsIn(await engine.replay(right.id));
    const script = windowed(mock.requests, calls, 128_000);
    mock.script = script;
    const trial = await workTask(engine, task, {
      agent: await loadAgent(mock.spec(vendor) + setting),
      reader: null,
    });
    expect(trial).toMatchObject({ ending: "done", passed: true, digest: right.digest });
    expect(script.refused).toBe(setting ? 0 : 1);

    const transcript = await readTranscript(engine.store, trial.id);
    const shortened = transcript.filter(({ type }) => type === "ContextShortened").length;
    expect(shortened).toBeGreaterThan(0);
    expect(shortened).toBeLessThan(calls.length / 15);
    expect(script.seen.filter(({ grew }) => !grew)).toHaveLength(shortened);
    expect(transcript.filter(({ data }) => data.message?.role === "tool")).toHaveLength(calls.length);
    const { first } = script.seen.at(-1);
    expect([first.startsWith(task.instruction), first.includes("the blue folder")]).toEqual([true, true]);
  });
});
