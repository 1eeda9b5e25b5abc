import { afterEach, expect, test, vi } from "vitest";
import { forkTrial, modelAgent, readTranscript, reference, runSuite } from "../../src/index.js";
import { memoryEngine } from "../support/given.js";
import { calling, scriptedModel } from "../support/scripted-model.js";

afterEach(() => vi.unstubAllEnvs());
const KEY = "sk-dummy-0123456789";

async function outcome() {
  const engine = await memoryEngine();
  const solved = await runSuite(engine, { agent: reference, suite: "starter" });
  const call = {
    calls: [{ id: "call-000000000001", name: "triage__get", arguments: `{"case_id":"${KEY}"}` }],
  };
  const agent = modelAgent(scriptedModel([{ text: "Certainly, by the criteria.", ...call }]));
  const { trials } = await runSuite(engine, { agent, tasks: ["um-triage"] });
  const model = scriptedModel([]);
  await forkTrial(engine, trials[0].id, { agent: modelAgent(model) });
  return {
    trials: [...solved.trials, ...trials].map(({ digest, passed }) => [digest, passed]),
    sent: model.requests,
  };
}
const plain = await outcome();

test.each([
  "criteria",
  "Certainly",
  "scripted",
  "healthcare operations",
  "MessageLogged",
  "triage__get",
  "call-000000000001",
  KEY,
])("a variable that holds %s changes no digest, and nothing that a fork is sent", async (value) => {
  vi.stubEnv("CACHE_KEY", value);
  expect(await outcome()).toEqual(plain);
});

test("a key is blanked out of what a program read and printed", async () => {
  vi.stubEnv("MY_TOKEN", KEY);
  const engine = await memoryEngine();
  const message = {
    role: "tool",
    call_id: "1",
    name: "shell",
    text: `MY_TOKEN=${KEY}`,
    is_error: false,
    calls: 0,
  };
  const work = ({ record, side }) =>
    record(
      { type: "MessageLogged", data: { side, message } },
      { type: "ProgramExited", data: { side, code: 0, stdout: KEY, stderr: KEY } },
    );
  const { trials } = await runSuite(engine, { agent: { name: "a", work }, tasks: ["um-triage"] });
  expect((await readTranscript(engine.store, trials[0].id)).map(({ data }) => data)).toMatchObject([
    { message: { text: "MY_TOKEN=[redacted]" } },
    { stdout: "[redacted]", stderr: "[redacted]" },
  ]);
});

test("a run whose prompt holds a key is refused", async () => {
  vi.stubEnv("MY_TOKEN", KEY);
  const agent = modelAgent(scriptedModel([calling("p2p__list")]), { prompt: `Use ${KEY}.` });
  await expect(runSuite(await memoryEngine(), { agent, tasks: ["um-triage"] })).rejects.toThrow("hold a key");
});
