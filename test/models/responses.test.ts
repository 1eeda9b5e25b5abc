import { expect, test, vi } from "vitest";
import { forkTrial, InfrastructureError, loadAgent, loadModel, reference } from "../../src/index.js";
import { callsIn } from "../support/calls-in.js";
import { making } from "../support/mock-model.js";
import { workTask } from "../support/work-task.js";
import { bench, hello, reading } from "./support.js";

const { mock, engine, task, inTurn, ask, work } = await bench();
const spec = `${mock.spec()}#api=responses`;
const solved = await workTask(engine, task, { agent: reference });
const calls = callsIn(await engine.replay(solved.id));
const reasoning = (request) => {
  const reply = making(calls)(request);
  return reply.calls ? { ...reply, thinking: `Turn ${request.turn}.`, text: "Next." } : reply;
};
const sealedIn = ({ body }) => body.input.flatMap(({ encrypted_content }) => encrypted_content ?? []);

test("every item goes back in order, with its encrypted reasoning", async () => {
  mock.script = reasoning;
  const trial = await work(`${spec}#effort=high#max-tokens=900`);
  expect(trial).toMatchObject({ passed: true, ending: "done", digest: solved.digest });
  expect(mock.requests[1].body).toMatchObject({
    store: false,
    include: ["reasoning.encrypted_content"],
    reasoning: { effort: "high" },
    max_output_tokens: 900,
    input: [
      { role: "system" },
      { role: "user" },
      { type: "reasoning", id: "rs_0", encrypted_content: "sealed:Turn 0." },
      { type: "message", phase: "commentary" },
      { type: "function_call", id: "fc_0_0", call_id: "call_0_0" },
      { type: "function_call_output", call_id: "call_0_0" },
    ],
  });
  expect(sealedIn(mock.requests.at(-1))).toHaveLength(calls.length);
});

test("a fork takes the reasoning from the store, for the model that wrote it alone", async () => {
  mock.script = reasoning;
  const { id } = await work(spec);
  const forkedTo = async (other) => {
    mock.requests.length = 0;
    const fork = await forkTrial(engine, id, { at: 2, agent: await loadAgent(other) });
    expect(fork).toMatchObject({ passed: true });
    return sealedIn(mock.requests[0]);
  };
  // The handbook that was read between the second call and the third is kept too.
  const third = calls.filter(({ name }) => !name.startsWith("handbook."))[2];
  const kept = calls.slice(0, calls.indexOf(third));
  expect(await forkedTo(spec)).toEqual(kept.map((_, turn) => `sealed:Turn ${turn}.`));
  expect(await forkedTo(`${mock.spec("openai", "other")}#api=responses`)).toEqual([]);
});

test("reasoning that the server cannot decrypt is left out, and later reasoning is kept", async () => {
  const body = { error: { message: "It could not be verified.", code: "invalid_encrypted_content" } };
  mock.script = (request) =>
    sealedIn(request).includes("sealed:Turn 0.") ? { fail: 400, body } : reasoning(request);
  expect(await work(spec)).toMatchObject({ passed: true, ending: "done" });
  expect(sealedIn(mock.requests.at(-1))).toHaveLength(calls.length - 1);
});

test("a reply that is cut off while it reasons, or in a call, can be sent back", async () => {
  const broken = [{ name: "cases__get", args: '{"ca' }];
  inTurn({ thinking: "Hm", truncated: true }, { thinking: "Hm", calls: broken, truncated: true }, "Done.");
  expect(await work(spec)).toMatchObject({ ending: "done", calls: 0 });
  expect(mock.requests).toHaveLength(3);
});

test("a cut stream and a failed response are asked for again", async () => {
  const failed = { status: "failed", error: { code: "server_error", message: "Try again." } };
  inTurn({ ...reading, cut: "end" }, { events: [{ type: "response.failed", response: failed }] }, "Hi.");
  expect((await ask(spec)).message).toMatchObject({ text: "Hi.", calls: [] });
  inTurn({ events: [{ type: "error", code: "insufficient_quota", message: "No credit." }] });
  await expect(ask(spec)).rejects.toThrow(InfrastructureError);
});

test.each([
  [{ status: "incomplete", incomplete_details: { reason: "content_filter" } }, "content filter"],
  [{ status: "completed", output: [{ type: "message", content: [{ refusal: "Not that." }] }] }, "Not that."],
])("%j is a refusal", async (response, words) => {
  inTurn({ events: [{ type: `response.${response.status}`, response }] });
  expect(await work(spec)).toMatchObject({ ending: "refusal", error: expect.stringContaining(words) });
});

test("writes to the cache are priced", async () => {
  inTurn({ text: "Hi.", usage: { input: 1e6, cached: 2e5, written: 4e5, output: 0 } });
  expect((await ask(`${spec}#price=10,50,1`)).usage.cost_usd).toBeCloseTo(4 + 0.2 + 5);
});

test("OpenAI gets Responses unless the user chooses, and a gateway gets it when it asks", async () => {
  // Loading a model makes no request.
  vi.stubEnv("OPENAI_API_KEY", "dummy-key");
  expect((await loadModel("openai:gpt-6.1-sol")).settings.api).toBe("responses");
  expect((await loadModel("openai:gpt-6.1-sol#api=chat")).settings.api).toBe("chat");
  vi.unstubAllEnvs();

  const message = "Function tools with reasoning are not supported here. Use /v1/responses.";
  mock.script = ({ url }) => (url.endsWith("/responses") ? "Hi." : { fail: 400, message });
  const model = await loadModel(mock.spec());
  await Promise.all([model.reply(hello), model.reply(hello)]);
  await model.reply(hello);
  expect(mock.requests.filter(({ url }) => url.endsWith("/responses"))).toHaveLength(3);
  await expect(ask(`${mock.spec()}#api=chat`)).rejects.toThrow(message);
});

test("a reply that used every token allowed was cut off, whatever the server says", async () => {
  inTurn({ text: "First I will", usage: { output: 64 } }, { text: "Done.", usage: { output: 63 } });
  await work(`${spec}#max-tokens=64`);
  expect(mock.requests.map(({ messages }) => messages.at(-1).text.includes("cut off"))).toEqual([
    false,
    true,
  ]);
});
