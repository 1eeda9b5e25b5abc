import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { InputError } from "../../src/events/errors.js";
import { estimateRun, reference, runSuite } from "../../src/index.js";
import { endpointFor } from "../../src/models/endpoint.js";
import { causeOf, waitAskedFor } from "../../src/models/failure.js";
import { loadModel } from "../../src/models/load.js";
import { ContextOverflow, InfrastructureError } from "../../src/models/model.js";
import { readSpec } from "../../src/models/spec.js";
import { loadAgent } from "../../src/runs/load-agent.js";
import { callsIn } from "../support/calls-in.js";
import { json, scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { loadTasks } from "../support/level-one.js";
import { making, mockModel } from "../support/mock-model.js";
import { workTask } from "../support/work-task.js";

const mock = await mockModel(() => "Hello.");
afterAll(() => mock.close());
afterEach(() => {
  vi.unstubAllEnvs();
  mock.requests.length = 0;
});

const inTurn = (...replies) => {
  mock.script = () => (replies.length > 1 ? replies.shift() : replies[0]);
};
const hello = { messages: [{ role: "user", text: "Hello." }] };
const ask = async (spec, options) => (await loadModel(spec, options)).reply(hello);

const engine = await memoryEngine();
const tasks = await loadTasks({ suite: "starter" });
const [referral, starter] = ["provider", "payer"].map((side) => tasks.find((task) => task.side === side));

async function solved(task = starter) {
  const { id, digest } = await workTask(engine, task, { agent: reference });
  return { digest, calls: callsIn(await engine.replay(id)) };
}

const work = async (spec, task = starter) =>
  workTask(engine, task, { agent: await loadAgent(spec), reader: null });
const run = async (spec) =>
  runSuite(await memoryEngine(), { suite: "starter", count: 2, agent: await loadAgent(spec) });

describe.each(["anthropic", "openai"])("%s", (vendor) => {
  const spec = mock.spec(vendor);

  test.each([referral, starter])("completes $id, three calls to a reply", async (task) => {
    const { calls, digest } = await solved(task);
    const script = making(calls, 3);
    mock.script = (request) => {
      const reply = script(request);
      return reply.calls ? { ...reply, thinking: `Turn ${request.turn}.` } : reply;
    };
    const trial = await work(`${spec}#price=2,10`, task);
    const turns = Math.ceil(calls.length / 3) + 1;
    expect(trial).toMatchObject({ passed: true, ending: "done", digest });
    expect(trial.usage).toMatchObject({ input_tokens: 1000 * turns, output_tokens: 100 * turns });
    expect(trial.usage.cost_usd).toBeCloseTo(0.003 * turns);
    expect(JSON.stringify(mock.requests.at(-1).body)).toContain("Turn 0.");
  });

  test("rate limits, overloads and cut streams change nothing in a trial", async () => {
    const { calls, digest } = await solved();
    const faults = [
      { fail: 429 },
      { fail: 529 },
      { fail: 500 },
      { cut: "drop" },
      { cut: "end" },
      { cut: "error" },
    ];
    const script = making(calls, Math.ceil(calls.length / 3));
    // A fault before each of the first replies, with calls that were half sent when the stream broke.
    mock.script = (request) => {
      const fault = faults[0]?.fail || mock.requests.length % 2 === 0 ? faults.shift() : undefined;
      return fault ? { ...script(request), ...fault } : script(request);
    };
    expect(await work(spec)).toMatchObject({ passed: true, ending: "done", digest });
    expect(faults).toEqual([]);
  });

  test("malformed arguments and unknown tools are answered, and the task goes on", async () => {
    const { calls } = await solved();
    const { name } = calls.at(-1);
    mock.script = making(
      [{ name, args: '{"case_id": "A' }, { name, args: "[1]" }, { name: "no such tool" }, ...calls],
      4,
    );
    const logged = calls.filter((call) => !call.name.startsWith("handbook."));
    expect(await work(spec)).toMatchObject({ passed: true, calls: logged.length + 3 });
    const answers = mock.requests[1].messages.filter(({ role }) => role === "tool").slice(0, 3);
    expect(answers.map(({ text }) => text)).toEqual(Array(3).fill(expect.stringContaining('"error"')));
  });

  test("a call that the length limit broke off is not made, and a blank reply can be sent back", async () => {
    inTurn({ calls: [{ name: "cases__get", args: '{"case' }], truncated: true }, "Done.");
    expect(await work(spec)).toMatchObject({ ending: "done", calls: 0 });
    expect(mock.requests[1].messages.at(-1).text).toContain("cut off");
  });

  test.each([
    [{ fail: "overflow" }, ContextOverflow, 1],
    [{ fail: "quota" }, InfrastructureError, 1],
    [{ fail: 400 }, InputError, 1],
    [{ fail: 529 }, InfrastructureError, 9],
    [{ fail: 429, headers: { "retry-after": "3600" } }, InfrastructureError, 1],
    [{ fail: 503, headers: { "x-should-retry": "false" } }, InfrastructureError, 1],
    [{ fail: 401 }, InputError, 1],
    [{ fail: 404 }, InputError, 1],
    [{ fail: 400, message: "temperature is not supported with this model" }, InputError, 1],
  ])("%j", async (failure, kind, requests) => {
    inTurn(failure);
    await expect(ask(spec)).rejects.toThrow(kind);
    expect(mock.requests).toHaveLength(requests);
  });

  test("an overflow and an outage end a trial, and a wrong key stops the run", async () => {
    inTurn({ fail: "overflow" }, { fail: "quota" });
    const { trials } = await run(spec);
    expect(trials).toMatchObject(
      ["context_overflow", "infrastructure_error"].map((ending) => ({ ending, passed: false })),
    );
    inTurn({ fail: 401 });
    await expect(run(spec)).rejects.toThrow(/No key was sent/);
    expect(mock.requests).toHaveLength(3);
  });

  test("it waits as long as it is asked to, unless it is stopped", async () => {
    const stop = new AbortController();
    mock.script = () => {
      setTimeout(() => stop.abort(new Error("Stopped.")), 700);
      return { fail: 429, headers: { "retry-after": "200" } };
    };
    await expect((await loadModel(spec)).reply({ ...hello, signal: stop.signal })).rejects.toThrow(
      "Stopped.",
    );
    expect(mock.requests).toHaveLength(1);
  });

  test("a cost is unknown without a price or without a count", async () => {
    inTurn({ text: "Hi.", usage: { cached: 600 } }, { text: "Hi.", usage: null });
    const listed = mock.spec(vendor, vendor === "openai" ? "gpt-5" : "claude-opus-4-5");
    const usage = { input_tokens: 1000, cached_tokens: 600, output_tokens: 100, cost_usd: null };
    expect((await ask(listed)).usage).toEqual(usage);
    expect((await ask(`${spec}#price=1,1`)).usage.cost_usd).toBeNull();
  });

  test("a URL's credentials are sent, and are in neither settings nor errors", async () => {
    const url = `${mock.url.replace("//", "//me:pass%2Fword@")}?token=query-secret`;
    const model = await loadModel(`${vendor}:mock`, { baseUrl: url });
    mock.script = ({ url, headers }) => ({ fail: 401, message: `${url} ${headers.authorization} pass/word` });
    const { message } = await model.reply(hello).catch((error) => error);
    const basic = btoa("me:pass/word");
    expect(mock.requests[0].headers.authorization).toBe(`Basic ${basic}`);
    expect(mock.requests[0].url).toContain("?token=query-secret");
    expect(message + JSON.stringify(model)).not.toMatch(
      new RegExp(`pass.{1,3}word[^ ]|pass/word|query-secret|${basic}`),
    );
    expect(model.settings.base_url).toBe(mock.url);
  });

  test("with no key, none is sent", async () => {
    inTurn("Hi.");
    await ask(spec);
    expect(Object.keys(mock.requests[0].headers).filter((name) => /authorization|key/.test(name))).toEqual(
      [],
    );
  });
});

test("Anthropic's cache is marked after the system prompt and at the last two turns, and is priced", async () => {
  const usage = { input: 10_000, cached: 6000, written: 2000, output: 1000 };
  mock.script = ({ turn }) => ({
    usage,
    text: "On it.",
    calls: turn < 3 ? [{ name: "handbook__read" }] : [],
  });
  const trial = await work(`${mock.spec("anthropic")}#price=4,20,0.4#effort=high`);
  const { system, messages, ...settings } = mock.requests.at(-1).body;
  expect(system[0].cache_control).toEqual({ type: "ephemeral" });
  expect(messages.flatMap(({ content }, at) => (content.at(-1).cache_control ? at : []))).toEqual([4, 6]);
  expect(settings).toMatchObject({ thinking: { type: "adaptive" }, output_config: { effort: "high" } });
  expect(trial.usage.cost_usd).toBeCloseTo(4 * (0.008 + 0.0024 + 0.01 + 0.02));
});

test("a dry run prices the model, and asks it nothing", async () => {
  const agent = await loadAgent(`${mock.spec()}#price=1,5`);
  const { cost_usd } = await estimateRun(engine.store, { agent, suite: "starter", count: 1 });
  expect([cost_usd.low > 0, mock.requests]).toEqual([true, []]);
});

test("thinking goes back only to the model that signed it", async () => {
  inTurn({ thinking: "Hmm.", text: "Hi." });
  const { message } = await ask(mock.spec("anthropic"));
  const messages = [...hello.messages, message, ...hello.messages];
  for (const spec of [mock.spec("anthropic"), mock.spec("anthropic", "other"), mock.spec("openai")])
    await (await loadModel(spec)).reply({ messages });
  expect(mock.requests.slice(1).map(({ body }) => JSON.stringify(body).includes("Hmm."))).toEqual([
    true,
    false,
    false,
  ]);
});

describe("other servers of OpenAI's API", () => {
  const delta = (delta, finish_reason) => ({ choices: [{ delta, finish_reason }] });

  test("Gemini's unnumbered calls, thought signatures and uncounted thinking", async () => {
    const extra_content = { google: { thought_signature: "abc" } };
    const call = (name) => ({ id: "", function: { name, arguments: "{}" } });
    const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 40 };
    inTurn({
      events: [{ ...delta({ tool_calls: [{ ...call("a"), extra_content }, call("b")] }, "stop"), usage }],
    });
    const model = await loadModel(mock.spec());
    const reply = await model.reply(hello);
    expect(reply).toMatchObject({
      message: { calls: [{ name: "a" }, { name: "b" }] },
      usage: { output_tokens: 30 },
    });
    const results = reply.message.calls.map(({ id }) => ({ role: "tool", call_id: id, text: "{}" }));
    await model.reply({ messages: [...hello.messages, reply.message, ...results] });
    expect(mock.requests[1].body.messages[1].tool_calls.map((sent) => sent.extra_content)).toEqual([
      extra_content,
      undefined,
    ]);
  });

  test("OpenRouter's reasoning in pieces, and its own figure for the cost", async () => {
    const piece = (rest) => delta({ reasoning_details: [{ type: "reasoning.text", index: 0, ...rest }] });
    const usage = { prompt_tokens: 1e6, completion_tokens: 0, cost: 0.25 };
    inTurn({
      events: [
        piece({ text: "One, " }),
        piece({ text: "two." }),
        piece({ signature: "s" }),
        delta({}, "stop"),
        { usage },
      ],
    });
    const reply = await ask(mock.spec());
    expect(reply.message.native.content.reasoning_details).toMatchObject([
      { text: "One, two.", signature: "s" },
    ]);
    expect(reply.usage.cost_usd).toBe(0.25);
    expect((await ask(`${mock.spec()}#price=3,15`)).usage.cost_usd).toBe(3);
  });

  test.each([
    [[{ error: { code: 400, message: "API key not valid. Please pass a valid API key." } }], InputError],
    [{ object: "error", message: "This model's maximum context length is 8192 tokens." }, ContextOverflow],
    [{ error: { message: "the request exceeds the available context size" } }, ContextOverflow],
    [{ error: { code: 400, message: "acme/none is not a valid model ID" } }, InputError],
  ])("%j is understood", async (body, kind) => {
    inTurn({ fail: 400, body });
    await expect(ask(mock.spec())).rejects.toThrow(kind);
  });

  test("a quota for the minute is waited out, in whichever way the wait is given", () => {
    const failure = { status: 429, message: "You exceeded your current quota", body: [{ retryDelay: "7s" }] };
    const asked = (name, value) => waitAskedFor({ message: "", headers: new Headers({ [name]: value }) }, 0);
    expect([causeOf(failure), waitAskedFor(failure)]).toEqual(["transient", 7000]);
    expect(asked("retry-after", new Date(9000).toUTCString())).toBe(9000);
    expect([asked("retry-after", "2"), asked("retry-after-ms", "20"), asked("retry-after", "soon")]).toEqual([
      2000,
      20,
      undefined,
    ]);
  });
});

describe("keys", () => {
  // These only work out what would be sent. No request is made.
  const endpoint = (text) => endpointFor("openai", readSpec(text, {}));

  test("each server gets its own key, or none", () => {
    for (const name of ["OPENAI", "OPENROUTER", "ACME"]) vi.stubEnv(`${name}_API_KEY`, `dummy-${name}`);
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Team: ours");
    expect(endpoint("m").key).toBe("dummy-OPENAI");
    expect(endpoint("a/m:free@https://openrouter.ai/api/v1").key).toBe("dummy-OPENROUTER");
    expect(endpoint("m@https://acme.example/v1#key=ACME_API_KEY").key).toBe("dummy-ACME");
    expect(endpoint("m@http://api.openai.com/v1").key).toBeNull();
    expect(endpoint("m@https://acme.example/v1")).toMatchObject({
      key: null,
      headers: { Authorization: null, "X-Team": null, "OpenAI-Organization": null },
    });
    expect(() => endpoint("m@https://generativelanguage.googleapis.com/v1beta/openai")).toThrow(
      "Set GEMINI_API_KEY",
    );
    vi.stubEnv("OPENAI_BASE_URL", "https://acme.example/v1");
    expect(endpoint("m")).toMatchObject({ url: "https://acme.example/v1", key: "dummy-OPENAI" });
  });

  test.each([
    ["anthropic:claude-opus-4-5", "Set ANTHROPIC_API_KEY"],
    ["openai:", "names no model"],
    ["opneai:m@https://me:hunter22@acme.example", "names no model"],
    ["openai:https://me:hunter22@acme.example", "needs a name"],
    ["openai:m@localhost:8000/v1", "http://"],
    ["openai:m#key=hunter22", "#key=VARIABLE"],
    ["openai:m#price=3", "#price=INPUT,OUTPUT"],
    ["anthropic:m#effort=huge", "low, medium"],
  ])("%s is refused with its cause", async (spec, cause) => {
    const error = await loadModel(spec).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(cause);
    expect(error.message).not.toContain("hunter22");
  });

  test("a run from the command line, judged later, stores no key, even one that the server repeats", async () => {
    const key = "sk-dummy-0123456789";
    vi.stubEnv("OPENAI_API_KEY", key);
    const cwd = scratch();
    const args = [
      "run",
      "--suite",
      "starter",
      "--count",
      "1",
      "--agent",
      "openai:mock",
      "--base-url",
      mock.url,
    ];
    args.push("--price", "1,5", "--store", "jsonl:store");

    const { calls } = await solved(tasks[0]);
    inTurn(
      {
        text: key,
        thinking: key,
        calls: making(calls, 99)({ messages: [] }).calls,
      },
      { fail: 400, message: key },
    );
    const { trials } = await json(cwd, ...args, "--name", "r");
    expect(trials).toMatchObject([{ passed: true, error: expect.stringContaining("[redacted]") }]);
    expect(mock.requests[0].headers.authorization).toBe(`Bearer ${key}`);

    inTurn(JSON.stringify({ reason: key, pass: false }));
    const [card] = await json(cwd, "grade", "r", "--store", "jsonl:store", "--judge", mock.spec("anthropic"));
    expect(card).toMatchObject({ binary_reward: 0, layers: ["checks", "judge"], judges: ["anthropic:mock"] });
    expect(mock.requests.at(-1).headers.authorization).toBeUndefined();

    const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")).join("");
    expect(stored).toContain("[redacted]");
    expect(stored.includes(key)).toBe(false);
  });
});
