import { describe, expect, test } from "vitest";
import { z } from "zod";
import { InputError } from "../../src/events/errors.js";
import { InfrastructureError, loadModel, readTranscript, textProtocol } from "../../src/index.js";
import { ask as askFor } from "../../src/models/ask.js";
import { charactersIn } from "../../src/models/cut-prompt.js";
import { inlineReasoning } from "../../src/models/inline-reasoning.js";
import { listPrice } from "../../src/models/prices.js";
import { caselog, json, scratch } from "../support/cli.js";
import { mockModel } from "../support/mock-model.js";
import { bench, delta, hello, reading } from "./support.js";

const { mock, engine, inTurn, ask, work, reported } = await bench();
const counted = (input, reply = reading) => ({ ...reply, usage: { input } });

describe("why a reply has no call", () => {
  test.each([
    "I cannot see how to go on.",
    "",
    "I would use cases__get next, but I will stop.",
    'I ran:\nhandbook__search(appeals)\n{"tool": "handbook__search", "found": 3}',
  ])("%j is giving up", async (text) => {
    inTurn(counted(9_871), counted(10_340, { text }));
    expect(await reported()).toMatchObject({ ending: "done", cause: "gave_up" });
  });

  test("a wrong guess is finished work", async () => {
    inTurn({ calls: [{ name: "fhir__finish", args: { answer: ["a guess"] } }] }, "Done.");
    const trial = await reported(mock.spec(), { suite: "fhir", level: 1 });
    expect(trial).toMatchObject({ ending: "done", cause: "clinical_reasoning" });
  });

  const refused = [
    { type: "message_start", message: { usage: { input_tokens: 9 } } },
    { type: "message_delta", delta: { stop_reason: "refusal", stop_details: { category: "bio" } } },
    { type: "message_stop" },
  ];
  test.each([
    [
      "openai",
      { events: [delta({ refusal: "Not " }), delta({ refusal: "charts." }, "stop")] },
      "Not charts.",
    ],
    ["openai", { events: [delta({ content: "The member" }, "content_filter")] }, "content filter"],
    ["openai", { events: [delta({}, "SAFETY")] }, "SAFETY"],
    ["openai", { fail: 400, body: { error: { code: "content_filter", message: "No." } } }, "content filter"],
    ["anthropic", { events: refused }, "(bio)"],
  ])("a refusal from %s: %j", async (vendor, reply, words) => {
    inTurn(reply);
    const error = expect.stringContaining(words);
    expect(await reported(mock.spec(vendor))).toMatchObject({ ending: "refusal", cause: "refusal", error });
  });

  test("a judge's or a person's refusal is not the agent's", async () => {
    const question = { instructions: "Say.", material: {}, shape: z.object({}) };
    for (const reply of [
      { events: [delta({ refusal: "No." }, "stop")] },
      { fail: 403, message: "flagged" },
    ]) {
      inTurn(reply);
      await expect(askFor(await loadModel(mock.spec()), question)).rejects.toThrow(InfrastructureError);
    }
  });

  const wellFormed = '<tool_call>{"name": "handbook__search", "arguments": {"query": "a"}}</tool_call>';
  test.each([
    '<tool_call>{"name": "handbook__search", "arguments": {"query": </tool_call>',
    'Let me look.\n```json\n{"name": "handbook.search", "parameters": {"query": "a"}}\n```',
    "<function=handbook__search><parameter=query>a</parameter></function>",
    '[TOOL_CALLS]handbook__search{"query": "a"}',
    '[handbook__search(query="a")]',
    '{"name": "made_up", "arguments": {}}',
    '{"name": "made_up", "arguments": {"at": 13:00}}\n</tool_call>',
    '```python\nprint(handbook__search(query="a"))\n```',
    "```tool_code\nprint(default_api.payer_intake_hub__list_intake_queue())\n```",
    'First the rules.\n```python\nfound = functions.handbook__search(query="a")\n```',
    "Thought: see what waits.\nAction: payer_intake_hub__list_intake_queue\nAction Input: {}",
    '**Action:** `handbook.search`\n**Action Input:** {"query": "a"}',
    { events: [delta({ reasoning: `I will look. ${wellFormed}` }, "stop")] },
    { events: [delta({}, "function_call_filter: MALFORMED_FUNCTION_CALL")] },
    { fail: 500, message: "error parsing tool call: raw='{'" },
  ])("%j is a malformed call", async (reply) => {
    inTurn(reply);
    expect(await reported()).toMatchObject({ ending: "malformed_call", cause: "tool_use" });
  });

  test("a reply that only speaks of a call is none", async () => {
    inTurn("I ran handbook__search(query) and found nothing.\nAction: none is needed.");
    expect(await work()).toMatchObject({ ending: "done" });
  });

  test("a well-formed call in text is the server's fault, unless it has parsed another", async () => {
    inTurn(wellFormed);
    await expect(work()).rejects.toThrow(/does not parse tool calls/);
    inTurn(reading, wellFormed);
    expect(await work()).toMatchObject({ ending: "malformed_call" });
  });

  test("a server that leaves the tools out stops the run", async () => {
    mock.script = ({ messages, system }) => {
      const tokens = Math.round(charactersIn({ messages: [{ text: system }, ...messages] }) / 4);
      return counted(tokens | 1, { text: "I have no way to do that." });
    };
    await expect(work()).rejects.toThrow(/left the tools out/);
  });
});

describe("a context that is too small", () => {
  test.each([
    [[counted(4095, { text: "What is this?" })]],
    [[counted(8192, { text: "What is this?" })]],
    [[counted(8191, { text: "What is this?" })]],
    [[counted(5000), counted(5000)]],
    [[{ fail: 400, message: "request (11000 tokens) exceeds the available context size (8192 tokens)" }]],
    [[{ fail: 400, message: "This model's maximum context length is 4096 tokens." }]],
  ])("for the opening stops the run: %j", async (replies) => {
    inTurn(...replies);
    await expect(work()).rejects.toThrow(/too small for this task's tools.*OLLAMA_CONTEXT_LENGTH/);
  });

  test.each([[[30_100, 32_767, 32_767]], [[30_100, 31_900, 29_500]]])(
    "for the conversation has it sent again with old turns left out, and every token counted: %j",
    async (counts) => {
      inTurn(...counts.map((count) => counted(count)), counted(15_001, { text: "I will stop here." }));
      expect(await work()).toMatchObject({
        ending: "done",
        usage: { input_tokens: counts.reduce((a, b) => a + b, 15_001) },
      });
      expect(mock.requests.map(({ turn }) => turn)).toEqual([0, 1, 2, 1]);
    },
  );

  test.each([8186, 8199, 9216, 12_288])("an honest count of %i for the opening is no cut", async (count) => {
    inTurn(counted(count, { text: "I will stop here." }));
    expect(await work()).toMatchObject({ ending: "done" });
  });

  test("a count that falls as a template drops old reasoning is no cut", async () => {
    inTurn(counted(5300, { text: "Hi.", thinking: "Hmm. ".repeat(400) }), counted(5150, { text: "Hi." }));
    const model = await loadModel(mock.spec());
    const { message } = await model.reply(hello);
    const next = await model.reply({ messages: [...hello.messages, message, ...hello.messages] });
    expect(next.usage.input_tokens).toBe(5150);
  });
});

describe("a wrong set-up", () => {
  test.each([
    { fail: 400, message: "No model by the name of mock is loaded." },
    { fail: 400, message: '"auto" tool choice needs a parser.' },
    { fail: 422, message: "Field `tools` is not permitted." },
    { fail: 500, message: "tools param requires --jinja flag" },
    { fail: 500, message: "Function calling is not supported by this backend." },
    { fail: 501, message: "This server only makes embeddings." },
    { fail: 400, message: "'max_tokens' is too large: 64000. The maximum context length is 32768." },
    { whole: { type: "text/html", text: "<p>Sign in</p>" }, message: "Sign in" },
    { whole: { type: "application/json", text: '{"ok": true}' }, message: "not in the form of this API" },
  ])("is told at once, in the server's words: %j", async (reply) => {
    inTurn(reply);
    const error = await ask().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(reply.message);
    expect(mock.requests).toHaveLength(1);
  });

  test("is not the cause once the model has replied", async () => {
    inTurn(reading, { fail: 400 });
    expect(await work()).toMatchObject({ ending: "infrastructure_error" });
  });

  test("a server that is not up", async () => {
    const gone = await mockModel(() => "");
    await gone.close();
    await expect(ask(gone.spec())).rejects.toThrow(/ECONNREFUSED.*that the server is up/s);
  });

  test("exits 2, and leaves no score", async () => {
    inTurn({ fail: 400, message: "Tools are off." });
    const cwd = scratch();
    const ran = await caselog(cwd, "run", "--agent", mock.spec(), "--suite", "starter", "--name", "r");
    expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining("Tools are off.") });
    expect(await json(cwd, "report", "r")).toMatchObject([{ overall: { n_trials: 0, pass_at_1: null } }]);
  });
});

describe("servers that differ", () => {
  const call = (name, written = "{}") => ({ function: { name, arguments: written } });

  test.each([
    ["stream_options", "stream_options: extra inputs are not permitted"],
    ["max_tokens", "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."],
    ["reasoning_content", "property 'reasoning_content' is unsupported"],
  ])("one that refuses %s is asked without it from then on", async (field, message) => {
    const has = ({ body }) => JSON.stringify(body).includes(`"${field}":`);
    mock.script = (request) => {
      if (has(request)) return { fail: 422, message };
      return request.turn < 3 ? { ...reading, thinking: "Hm." } : "Done.";
    };
    expect(await work(`${mock.spec()}#max-tokens=50`)).toMatchObject({ ending: "done" });
    expect(mock.requests.filter(has)).toHaveLength(1);
  });

  test("a reply that is not streamed is read", async () => {
    const message = { content: null, tool_calls: [call("a"), call("b")] };
    inTurn({ whole: { type: "application/json", text: JSON.stringify({ choices: [{ message }] }) } });
    expect((await ask()).message.calls).toMatchObject([{ name: "a" }, { name: "b" }]);
    await expect(ask(mock.spec("anthropic"))).rejects.toThrow("does not stream");
  });

  test("with no reason for finishing, a stream is whole only if it is closed and its calls are", async () => {
    const whole = delta({ tool_calls: [call("whole")] });
    inTurn(
      { events: [delta({ tool_calls: [call("broken", '{"a')] })] },
      { events: [delta({ tool_calls: [call("unclosed")] }), whole], cut: "end" },
      { events: [whole] },
    );
    expect((await ask()).message.calls).toMatchObject([{ name: "whole" }]);
  });

  const parts = [
    { type: "thinking", thinking: [{ type: "text", text: "Weigh it." }] },
    { type: "text", text: "Yes." },
  ];
  test.each([
    [
      { reasoning: "Weigh it.", content: "Yes." },
      { reasoning: "Weigh it.", content: "Yes." },
    ],
    [
      { reasoning_content: "Weigh it.", content: "Yes." },
      { reasoning_content: "Weigh it.", content: "Yes." },
    ],
    [{ content: "<think>Weigh it.</think>\nYes." }, { content: "<think>Weigh it.</think>\nYes." }],
    [{ content: parts }, { content: "Yes." }],
  ])("reasoning in %j is kept apart, and goes back as it came", async (sent, back) => {
    inTurn({ events: [delta(sent, "stop")] });
    const model = await loadModel(mock.spec());
    const { message } = await model.reply(hello);
    expect(message.text).toBe("Yes.");
    expect(JSON.stringify(message.native)).toContain("Weigh it.");
    await model.reply({ messages: [...hello.messages, message, ...hello.messages] });
    expect(mock.requests[1].body.messages[1]).toEqual({ role: "assistant", ...back });
  });

  test.each([
    ["Weigh it.\n</think>\n\nYes.", "Yes."],
    ["[THINK]Weigh it.[/THINK]Yes.", "Yes."],
    ["<think>Weigh it, and", ""],
    ['{"reason": "It wrote </think> twice."}', '{"reason": "It wrote </think> twice."}'],
    ['FINISH(["</think>"])', 'FINISH(["</think>"])'],
  ])("%j says %j", (content, said) => {
    expect(content.slice(inlineReasoning(content).length)).toBe(said);
  });

  test("in the text protocol a command may follow reasoning, and no other words", async () => {
    const options = { suite: "fhir", protocol: textProtocol };
    inTurn("Nothing to find.</think>FINISH([])");
    const { id, ending } = await reported(mock.spec(), options);
    expect(ending).toBe("done");
    expect(JSON.stringify(await readTranscript(engine.store, id))).toContain("Nothing to find.");
    inTurn("Here you are: FINISH([])");
    expect(await reported(mock.spec(), options)).toMatchObject({ ending: "agent_error", cause: "tool_use" });
  });

  test("a patient hears no reasoning, and a reply that was all reasoning is not the end", async () => {
    inTurn({ text: "<think>Secret and", truncated: true }, "<think>Secret.</think>How can I help?", "");
    const { id } = await reported(mock.spec(), { suite: "patient" });
    const { calls } = await engine.replay(id);
    expect(calls.map(({ call }) => call.data.args)).toEqual([{ message: "How can I help?" }]);
  });
});

describe("a conversation that another began", () => {
  test("Gemini alone is told that a call has no signature", async () => {
    inTurn("Hi.");
    const messages = [
      ...hello.messages,
      { role: "assistant", text: "", calls: [{ id: "c", name: "a", arguments: "{}" }] },
      { role: "tool", call_id: "c", text: "{}" },
    ];
    for (const name of ["gemini-3.8-flash", "qwen"])
      await (await loadModel(mock.spec("openai", name))).reply({ messages });
    expect(mock.requests.map(({ body }) => body.messages[1].tool_calls[0].extra_content)).toEqual([
      { google: { thought_signature: "skip_thought_signature_validator" } },
      undefined,
    ]);
  });

  test("Claude's thinking is dropped once anything before it has changed", async () => {
    inTurn({ thinking: "Hmm.", text: "Hi." });
    const model = await loadModel(mock.spec("anthropic"));
    const tools = [{ name: "a", description: "Old.", inputSchema: {} }];
    const { message } = await model.reply({ ...hello, tools });
    const after = [JSON.parse(JSON.stringify(message)), ...hello.messages];
    const messages = [...hello.messages, ...after];
    await model.reply({ messages, tools });
    await model.reply({ messages, tools: [{ ...tools[0], description: "New." }] });
    await model.reply({ messages: [{ role: "system", text: "Be brief." }, ...messages], tools });
    await model.reply({ messages: [{ role: "user", text: "Good day." }, ...after], tools });
    const kept = mock.requests.slice(1).map(({ body }) => JSON.stringify(body).includes("Hmm."));
    expect(kept).toEqual([true, false, false, false]);
    expect(mock.requests[0].body.max_tokens).toBe(64_000);
  });
});

test("list prices go by the prompt's length and the date, and an unlisted model has none", () => {
  for (const name of ["anthropic:claude-sonnet-5-5", "anthropic:claude-opus-5-5", "google:gemini-3.8-flash"])
    expect(listPrice(name).output).toBeGreaterThan(0);
  const [short, long] = [1000, 500_000].map((promptTokens) =>
    listPrice("openai:gpt-6.1-sol", { promptTokens }),
  );
  expect(long.input).toBeGreaterThan(short.input);
  expect(short.written).toBeCloseTo(1.25 * short.input);
  const on = (day) => listPrice("openai:o3", { at: new Date(day) }).input;
  expect([on("2025-05-01"), on("2025-07-01")]).toEqual([10, 2]);
  expect(listPrice("google:gemini-3.8-flash-unheard-of")).toBeUndefined();
  expect(listPrice("openai:undefined")).toBeUndefined();
});

test("what was counted of a stream that broke off is paid for", async () => {
  inTurn({ text: "Hi.", cut: "end" }, "Hi.");
  const { usage } = await ask(`${mock.spec("anthropic")}#price=1000,0`);
  expect(usage).toMatchObject({ input_tokens: 2000, output_tokens: 101, cost_usd: 2 });
});
