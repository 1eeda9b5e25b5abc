import { beforeAll, expect, test } from "vitest";
import {
  agentNamed,
  forkTrial,
  grade,
  modelAgent,
  play,
  readTranscript,
  reference,
  runSuite,
  verifyTrials,
} from "../../src/index.js";
import { memoryEngine } from "../support/given.js";
import { loadTask, loadTasks } from "../support/level-one.js";
import { calling, scriptedModel } from "../support/scripted-model.js";

let engine;
let tasks;
beforeAll(async () => {
  engine = await memoryEngine();
  tasks = await loadTasks({ seed: 7, count: 15 });
});

async function played(agent, task) {
  const trial = await engine.open(task);
  await play(agent, trial, task);
  return trial.log;
}

test.each([
  ["cites-wrong-document", "review.save_criteria_evaluation"],
  ["orders-wrong-code", "cases.create_from_order"],
  ["invents-a-score", "cm_assessment.save_section"],
])("a trial that %s passes when it is forked before %s and finished rightly", async (flaw, wrongCall) => {
  const agent = agentNamed(`flawed:${flaw}`);
  const logs = await Promise.all(tasks.map((task) => played(agent, task)));
  const parent = logs.find((log) => grade(log).binary_reward === 0);
  const at = parent.calls.findIndex(({ call }) => call.data.tool === wrongCall);

  const before = await forkTrial(engine, parent.id, { at, agent: reference });
  const after = await forkTrial(engine, parent.id, { agent: reference });
  expect([before.passed, after.passed]).toEqual([true, false]);
  expect((await engine.replay(parent.id)).digest).toBe(parent.digest);
  expect(await verifyTrials(engine.store, [before.id])).toMatchObject([{ status: "verified" }]);
});

test("reference finishes a right trial from any of its steps", async () => {
  for (const task of tasks.slice(0, 6)) {
    const parent = await played(reference, task);
    for (const [index, { events }] of parent.calls.entries()) {
      if (events.length === 0) continue;
      const fork = await engine.fork(parent.id, { at: index + 1 });
      expect(await play(reference, fork, task)).toBeNull();
      expect(grade(fork.log).failed_checks, `${task.id} at ${index + 1}`).toEqual([]);
    }
  }
});

test("a model that takes up a fork has the conversation up to that call, and nothing later", async () => {
  const queue = calling("payer_intake_hub__list_intake_queue");
  const first = scriptedModel([
    { ...calling("handbook__search", { query: "triage" }), text: "First the handbook." },
    { text: "Two at once.", calls: [...queue.calls, ...calling("no__such").calls] },
    { ...calling("p2p__list"), text: "A later thought." },
  ]);
  const { trials } = await runSuite(engine, { agent: modelAgent(first), tasks: ["um-triage"] });

  const second = scriptedModel([]);
  const fork = await forkTrial(engine, trials[0].id, { at: 1, agent: modelAgent(second) });
  const [heard] = second.requests;
  expect(heard.map(({ role }) => role)).toEqual(["system", "user", "assistant", "tool", "assistant", "tool"]);
  expect(heard[4]).toMatchObject({ text: "Two at once.", calls: queue.calls });
  expect(JSON.stringify(await readTranscript(engine.store, fork.id))).not.toContain("A later thought.");
});

test("a model that takes over from an agent with no transcript is shown its calls", async () => {
  const parent = await played(reference, tasks[0]);
  const model = scriptedModel([]);
  await forkTrial(engine, parent.id, { at: 2, agent: modelAgent(model) });
  const results = model.requests[0].filter(({ role }) => role === "tool").map(({ text }) => JSON.parse(text));
  const made = parent.calls
    .slice(0, 2)
    .flatMap(({ call: { data } }) => [...(data.reads.lookups ?? []), data]);
  expect(made.length).toBeGreaterThan(2);
  expect(results).toEqual(made.map(({ result }) => result));
});

test("a model that takes over a chat with a patient is shown it as a chat", async () => {
  const parent = await played(reference, await loadTask("pt-001"));
  const at = parent.calls.findIndex(({ events }) => events[0]?.type === "AssistantSpoke") + 1;
  const model = scriptedModel([]);
  await forkTrial(engine, parent.id, { at, agent: modelAgent(model) });
  const [said, answered] = parent.work.ofType("AssistantSpoke", "PatientAnswered").all;
  expect(model.requests[0].slice(-2)).toMatchObject([
    { role: "assistant", text: said.data.message, calls: [] },
    { role: "user", text: answered.data.message },
  ]);
});
