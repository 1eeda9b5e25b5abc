import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import {
  InfrastructureError,
  InputError,
  modelAgent,
  reference,
  report,
  runSuite,
  verifyTrials,
} from "../../src/index.js";
import { readNotes } from "../../src/notes/notes.js";
import { Run } from "../../src/notes/run-log.js";
import { planRun } from "../../src/runs/plan.js";
import { Assignment } from "../../src/runs/queue/assignment.js";
import { fingerprintOf, queueOf } from "../../src/runs/queue/job.js";
import { TaskCache } from "../../src/suites/task-cache.js";
import { BIN, json, scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { loadTasks } from "../support/level-one.js";
import { mockModel } from "../support/mock-model.js";
import { calling, scriptedModel } from "../support/scripted-model.js";

const ONE = { tasks: ["um-triage"], name: "r", resume: true };
const listing = (turn) => (turn < 5 ? calling("p2p__list") : { text: "Done." });

/** A model that interrupts the run when it is asked for the nth time. */
function interruptedAt(nth, script = listing) {
  const stop = new AbortController();
  const model = scriptedModel((turn, signal) => {
    if (model.requests.length < nth) return script(turn);
    stop.abort(new Error("Stop."));
    throw signal.reason;
  });
  return { agent: modelAgent(model), signal: stop.signal };
}
const costOf = async (engine) => (await report(["r"], { engine }))[0].overall.known_cost_usd;

test("a killed run asks only for the turns that were not answered, and counts them all", async () => {
  const cwd = scratch();
  const reply = ({ turn }) => ({
    usage: { input: 50_000, output: 0 },
    ...(turn < 3 ? { calls: [{ name: "p2p__list" }] } : { text: "Done." }),
  });
  const mock = await mockModel((request) =>
    mock.requests.length === 3 ? new Promise(() => child.kill("SIGKILL")) : reply(request),
  );
  onTestFinished(mock.close);
  const args = [
    "run",
    "--agent",
    mock.spec(),
    "--task",
    "um-001",
    "--price",
    "1,1",
    "--name",
    "r",
    "--resume",
  ];
  const child = spawn(process.execPath, [BIN, ...args], { cwd, stdio: "ignore" });
  await once(child, "exit");
  const { trials, progress } = await json(cwd, ...args);
  expect(mock.requests.map(({ turn }) => turn)).toEqual([0, 1, 2, 2, 3]);
  expect(mock.requests[3].body).toEqual(mock.requests[2].body);
  expect(trials).toMatchObject([{ calls: 3, ending: "done", usage: { cost_usd: expect.closeTo(0.2) } }]);
  expect(progress.cost_usd).toBeCloseTo(0.2);
});

test("after two interruptions the trial is the one that none would have given", async () => {
  const engine = await memoryEngine();
  await runSuite(engine, { ...ONE, ...interruptedAt(3) });
  expect(await costOf(engine)).toBeCloseTo(0.02);
  await runSuite(engine, { ...ONE, ...interruptedAt(2) });
  const model = scriptedModel(listing);
  const { trials, progress } = await runSuite(engine, { ...ONE, agent: modelAgent(model) });
  const whole = await runSuite(await memoryEngine(), { ...ONE, agent: modelAgent(scriptedModel(listing)) });
  expect(model.requests).toHaveLength(3);
  expect(trials[0].digest).toBe(whole.trials[0].digest);
  for (const cost of [trials[0].usage.cost_usd, progress.cost_usd, await costOf(engine)])
    expect(cost).toBeCloseTo(0.06);
  expect(await verifyTrials(engine.store, [trials[0].id])).toMatchObject([{ status: "verified" }]);
});

test.each([
  [{ maxTurns: 4 }, { ending: "turn_limit", calls: 4 }],
  [{ maxCost: 0.035 }, { ending: "spend_limit", calls: 3 }],
])("%j counts the whole trial", async (limit, expected) => {
  const engine = await memoryEngine();
  await runSuite(engine, { ...ONE, ...limit, ...interruptedAt(3) });
  const model = scriptedModel(listing);
  expect((await runSuite(engine, { ...ONE, ...limit, agent: modelAgent(model) })).trials).toMatchObject([
    expected,
  ]);
  expect(model.requests).toHaveLength(2);
});

test("the time of the earlier try counts", async () => {
  const engine = await memoryEngine();
  const slow = (turn) => new Promise((resolve) => setTimeout(resolve, 50, listing(turn)));
  await runSuite(engine, { ...ONE, ...interruptedAt(3, slow) });
  const { trials } = await runSuite(engine, { ...ONE, agent: modelAgent(scriptedModel(listing)) });
  const { earlier } = (await readNotes(engine.store, trials[0].id)).label;
  expect(earlier.seconds).toBeGreaterThan(0.09);
  expect(trials[0].seconds).toBeGreaterThanOrEqual(earlier.seconds);
});

test("both sides of an arena trial go on where they were", async () => {
  const arena = { suite: "arena", count: 1, name: "r", resume: true };
  const solver = await memoryEngine();
  const [solved] = (await runSuite(solver, { ...arena, agent: reference })).trials;
  const calls = (await solver.replay(solved.id)).calls.map(({ call }) => call.data);
  const replies = calls.flatMap(({ side, tool, args }, index) => [
    calling(tool, args),
    ...(calls[index + 1]?.side === side ? [] : [{ text: "Over to you." }]),
  ]);
  const engine = await memoryEngine();
  let given = 0;
  const next = () => replies[given++];
  await runSuite(engine, { ...arena, ...interruptedAt(replies.length - 2, next) });
  const { trials } = await runSuite(engine, { ...arena, agent: modelAgent(scriptedModel(next)) });
  expect([given, trials[0].digest]).toEqual([replies.length, solved.digest]);
});

test("a worker goes on from the trial that another was stopped in", async () => {
  const engine = await memoryEngine();
  const first = interruptedAt(3);
  const plan = await planRun({ tasks: ONE.tasks, agent: first.agent });
  await Run.start(engine.store, "r", plan.settings);
  const [task] = await loadTasks(plan.selection);
  const job = { run: "r", task: task.id, attempt: 1, fingerprint: fingerprintOf(task), spec: {} };
  const work = async ({ agent, signal = new AbortController().signal }) =>
    (await Assignment.accept(engine, await queueOf(engine.store, "r"), job, async () => ({ agent }))).work(
      job,
      new TaskCache(),
      signal,
    );
  await expect(work(first)).rejects.toThrow("Stop.");
  const model = scriptedModel(listing);
  expect(await work({ agent: modelAgent(model) })).toMatchObject({ calls: 5, usage: { input_tokens: 600 } });
  expect(model.requests).toHaveLength(4);
});

test("a trial that is made again after an error starts over, and costs both", async () => {
  const engine = await memoryEngine();
  const down = (turn) => (turn < 2 ? listing(turn) : Promise.reject(new InfrastructureError("Down.")));
  await runSuite(engine, { ...ONE, agent: modelAgent(scriptedModel(down)) });
  const { progress } = await runSuite(engine, {
    ...ONE,
    retryErrors: true,
    agent: modelAgent(scriptedModel(listing)),
  });
  expect([progress.cost_usd, await costOf(engine)]).toEqual([expect.closeTo(0.08), expect.closeTo(0.08)]);
});

test.each([
  [1, 2, 2],
  [undefined, 1, null],
])(
  "an agent that starts over, having told a cost of %s, has a known cost of %s",
  async (told, known, total) => {
    const engine = await memoryEngine();
    const agent = (cost_usd, error) => ({
      name: "program",
      async work(seat) {
        await seat.call("p2p.list");
        const usage = { input_tokens: 1, cached_tokens: 0, output_tokens: 1, cost_usd };
        if (cost_usd) await seat.record({ type: "TokensUsed", data: { by: "agent", model: "m", usage } });
        if (error) throw error;
      },
    });
    await expect(
      runSuite(engine, { ...ONE, agent: agent(told, new InputError("No credit.")) }),
    ).rejects.toThrow();
    await runSuite(engine, { ...ONE, agent: agent(1) });
    expect((await report(["r"], { engine }))[0].overall).toMatchObject({
      known_cost_usd: known,
      total_cost_usd: total,
    });
  },
);

test("the reply that showed a wrong set-up is asked for again", async () => {
  const engine = await memoryEngine();
  const text = '<tool_call>{"name": "p2p__list", "arguments": {}}</tool_call>';
  await expect(runSuite(engine, { ...ONE, agent: modelAgent(scriptedModel([{ text }])) })).rejects.toThrow(
    InputError,
  );
  expect(
    (await runSuite(engine, { ...ONE, agent: modelAgent(scriptedModel(listing)) })).trials,
  ).toMatchObject([{ calls: 5 }]);
});
