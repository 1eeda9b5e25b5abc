import { expect, test } from "vitest";
import {
  defineApp,
  defineSuite,
  defineTaskKind,
  Engine,
  Environment,
  grade,
  handbookPages,
  happened,
  loadTask,
  loadTasks,
  openStore,
  passOrFail,
  reference,
  refuse,
  rewardOf,
  runSuite,
  verifyTrials,
  z,
} from "../../src/index.js";
import { anyCalls, attempt, fc, given } from "../../src/testing/index.js";

const ofCase = z.object({ case_id: z.string() });
const tray = defineApp({
  name: "tray",
  events: { Arrived: ofCase, Noted: ofCase, Closed: ofCase },
  hidden: { Flagged: ofCase },
  final: { Closed: { per: "case_id", seals: ["Noted"] } },
  state: { open: [], notes: 0 },
  evolve: { Arrived: (state, { case_id }) => state.open.push(case_id), Noted: (state) => state.notes++ },
  tools: (tool) =>
    ["Noted", "Closed"].map((type) =>
      tool({
        name: type.toLowerCase(),
        description: type,
        input: ofCase,
        find: (state, { case_id }) =>
          state.open.includes(case_id) ? state : refuse("not_found", "No such case."),
        decide: (_, data) => [{ type, data }],
        view: (state) => state,
      }),
    ),
});

const closing = defineTaskKind({
  name: "closing",
  key: ofCase,
  checks: (key) => ({
    closed: ({ work }) => happened("it was closed", work.ofType(tray.type("Closed")).forCase(key.case_id)),
    tidy: ({ work }) => ({
      state: work.calls("tray.noted").count() > 1 ? "fail" : "pass",
      reason: "",
      evidence: [0],
    }),
  }),
  reference: (callTool, key) => callTool("tray.closed", key),
  questions: (_, { work }) => passOrFail("polite", { question: ["Polite?"], events: work.all, work: "" }),
  safety: ["tidy"],
});

const spec = (case_id) => ({
  instruction: `Close ${case_id}.`,
  setup: [
    ...[case_id, "OTHER"].map((id) => tray.event("Arrived", { case_id: id })),
    tray.event("Flagged", { case_id: "SECRET" }),
    closing.key({ case_id }),
  ],
});
const common = { name: "trays", apps: [tray], kinds: [closing] };
const suite = defineSuite({ ...common, task: ({ random }) => spec(random.id("C")) });

test("a task is made without those before it, and comes out the same", async () => {
  const made = [];
  const counting = defineSuite({
    ...common,
    task: ({ random, index }) => made.push(index) && spec(random.id("C")),
  });
  const far = await loadTask("trays-90000", { suite: counting, seed: 4 });
  expect(made).toEqual([89_999]);
  expect(far.instruction).toBe((await loadTask("trays-90000", { suite, seed: 4 })).instruction);
  expect(far.instruction).not.toBe((await loadTask("trays-90000", { suite, seed: 5 })).instruction);
});

test("a fixed list keeps its ids, and has an end", async () => {
  const listed = defineSuite({ ...common, tasks: () => [{ ...spec("A"), id: "first" }, spec("B")] });
  expect((await loadTasks({ suite: listed })).map(({ id }) => id)).toEqual(["first", "trays-002"]);
  await expect(loadTasks({ suite: listed, count: 3 })).rejects.toThrow("only 2 tasks");
  const one = spec("A");
  const endless = defineSuite({
    ...common,
    *tasks() {
      for (;;) yield one;
    },
  });
  await expect(loadTasks({ suite: endless })).rejects.toThrow("write `task`");
});

test("a final step seals itself and what it names, for that record alone", async () => {
  const staff = await given(await loadTask("trays-001", { suite }), { caseId: "OTHER" });
  await staff.accepts("tray.noted");
  await staff.accepts("tray.closed");
  await staff.refuses("sealed", "tray.closed");
  await staff.refuses("sealed", "tray.noted");
  await staff.playedBy("reference");
  expect(grade(staff.trial.log).verdicts.closed).toBe("pass");
});

test("`given` fills in the case that a kind's key names", async () => {
  const staff = await given(await loadTask("trays-001", { suite }));
  await staff.accepts("tray.closed");
  expect([grade(staff.trial.log).binary_reward, staff.key]).toEqual([1, { case_id: staff.case_id }]);
});

test("no calls bring a hidden event or the key into the side's state, and all of them replay", async () => {
  const task = await loadTask("trays-002", { suite });
  const engine = new Engine(await openStore("memory"));
  await fc.assert(
    fc.asyncProperty(await anyCalls(task), async (calls) => {
      const { trial } = await given(task, { engine });
      for (const call of calls) await attempt(trial, call);
      expect(JSON.stringify(trial.log.state.staff)).not.toMatch(/SECRET|closing/);
    }),
    { numRuns: 25 },
  );
  const verified = await verifyTrials(engine.store, await engine.trials(), [suite]);
  expect(new Set(verified.map(({ status }) => status))).toEqual(new Set(["verified"]));
});

test("a fork has its own state, and a failed safety check costs the reward", async () => {
  const engine = new Engine(await openStore("memory"));
  const staff = await given(await loadTask("trays-001", { suite }), { engine, caseId: "OTHER" });
  await staff.accepts("tray.noted");
  const fork = await engine.fork(staff.trial.id);
  await staff.accepts("tray.noted");
  await staff.playedBy("reference");
  expect([staff.trial, fork].map(({ log }) => tray.stateIn(log.state).notes)).toEqual([2, 1]);
  expect(rewardOf(staff.trial.log)).toMatchObject({ partial: 0, safety_violations: ["tidy"] });
});

test("an episode is stepped, forked and paid", async () => {
  const environment = new Environment({ suite });
  const { episode, observation } = await environment.reset({ task: "trays-003" });
  const case_id = /C-\w+/.exec(observation.messages.at(-1).content)[0];
  const fork = await environment.fork(episode);
  await environment.step(episode, { tool: "tray.closed", args: { case_id } });
  const rewards = [episode, fork.episode].map(
    async (id) => (await environment.step(id, { done: true })).reward,
  );
  expect(await Promise.all(rewards)).toEqual([1, 0]);
  await environment.closeAll();
});

test("a judge is asked a kind's questions", async () => {
  const message = { role: "assistant", text: '{"reason": "Curt.", "pass": false}', calls: [] };
  const usage = { input_tokens: 1, cached_tokens: 0, output_tokens: 1, cost_usd: 0 };
  const judge = {
    name: "judge",
    settings: {},
    price: null,
    reply: async () => ({ message, usage, cut: false }),
  };
  const engine = new Engine(await openStore("memory"));
  const { trials } = await runSuite(engine, { suite, agent: reference, count: 1, judges: [judge] });
  expect(trials[0].failed_checks).toEqual(["judge.polite"]);
});

test("a suite with no app grades work that is done with the built-in tools", async () => {
  const { world, side, domain, setup } = await loadTask("um-triage");
  const { case_id } = setup[0].data;
  const looking = defineTaskKind({
    name: "looking",
    key: ofCase,
    checks: () => ({ looked: ({ work }) => happened("it looked", work.calls("triage.check_gold_card")) }),
    reference: (callTool, key) => callTool("triage.check_gold_card", key),
  });
  const borrowed = defineSuite({
    name: "gold-cards",
    kinds: [looking],
    handbook: handbookPages(),
    tasks: () => [{ world, side, domain, instruction: "Look.", setup: [looking.key({ case_id })] }],
  });
  const { trials } = await runSuite(new Engine(await openStore("memory")), {
    suite: borrowed,
    agent: reference,
  });
  expect(trials.map(({ passed, calls }) => [passed, calls])).toEqual([[true, 1]]);
});

test("a built-in suite's name, and an option that a suite does not read, are refused", async () => {
  const clash = defineSuite({ ...common, name: "core", task: () => spec("A") });
  await expect(loadTasks({ suite: clash })).rejects.toThrow("A built-in suite is named core");
  await expect(loadTasks({ suite, grading: "official" })).rejects.toThrow("--grading is for");
});
