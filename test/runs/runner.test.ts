import { expect, test } from "vitest";
import { Engine, idle, reference, runSuite } from "../../src/index.js";
import { resolve, summarize } from "../../src/notes/listing.js";
import { readNotes } from "../../src/notes/notes.js";
import { gradeTrial } from "../../src/scoring/grading.js";
import { given, memoryEngine } from "../support/given.js";

test("resuming repeats no finished trial, keeps a secret seed, and marks the one cut short", async () => {
  const engine = await memoryEngine();
  const options = { name: "r", suite: "starter", seed: "random", count: 3, resume: true };
  await new Promise((hung) => {
    let trials = 0;
    const workKnowing = (seat, task) =>
      ++trials < 2 ? reference.workKnowing(seat, task) : new Promise(hung);
    runSuite(engine, { ...options, agent: { name: "reference", workKnowing } });
  });
  const [finished, cut] = (await resolve(engine, "r")).trials;

  const { trials } = await runSuite(engine, { ...options, agent: reference });
  expect(trials.map(({ passed }) => passed)).toEqual([true, true, true]);
  expect(trials[0].id).toBe(finished);
  expect((await summarize(engine, cut)).status).toBe("abandoned");
  expect(await engine.store.streams("world-")).toHaveLength(1);
});

test("an agent that throws is graded on what it did, and the run goes on", async () => {
  const agent = { name: "crash", work: () => Promise.reject(new Error("boom")) };
  const { trials } = await runSuite(await memoryEngine(), { agent, suite: "starter", count: 1, attempts: 2 });
  expect(trials).toMatchObject([1, 2].map((attempt) => ({ attempt, passed: false, error: "boom" })));
});

test("an agent's seat holds neither the seed nor the key", async () => {
  const seats = [];
  await runSuite(await memoryEngine(), {
    agent: { ...idle, work: async (...given) => seats.push(given) },
    seed: "918273645",
    count: 1,
  });
  expect(seats[0]).toHaveLength(1);
  expect(JSON.stringify(seats)).not.toMatch(/KeySet|"setup"/);
  expect(JSON.stringify(seats)).not.toContain("918273645");
});

test("grades are appended when the trial has moved on, and never replaced", async () => {
  const engine = await memoryEngine();
  const payer = await given("um-triage", { engine });
  await gradeTrial(engine, payer.trial.id);
  await gradeTrial(engine, payer.trial.id);
  await payer.accepts("triage.route_case");
  expect((await summarize(engine, payer.trial.id)).passed).toBeNull();
  await gradeTrial(engine, payer.trial.id);
  const { grades } = await readNotes(engine.store, payer.trial.id);
  expect(grades.map(({ scorecard }) => scorecard.checks["outcome.target_status"])).toEqual([false, true]);
});

test.each([
  ["is taken for cut short", "work"],
  ["is about to start an attempt that is made", "onTrial"],
])("a run that %s by a resume elsewhere stops, and no attempt counts twice", async (_, moment) => {
  const engine = await memoryEngine();
  const options = { name: "r", suite: "starter", count: 3, resume: true };
  const agent = { name: "mine", work: async () => {} };
  let elsewhere;
  const resume = () => (elsewhere ??= runSuite(engine, { ...options, agent }));
  // The first run opens its next trial only once the second has ended.
  const open = (...args) => Promise.resolve(elsewhere).then(() => engine.open(...args));
  const first = runSuite(Object.assign(new Engine(engine.store), { open }), {
    ...options,
    agent: moment === "work" ? { ...agent, work: resume } : agent,
    onTrial: resume,
  });
  await expect(first).rejects.toThrow("Another process is making run r");
  const all = await Promise.all((await engine.trials()).map((id) => summarize(engine, id)));
  expect(
    all
      .filter(({ status }) => status !== "abandoned")
      .map(({ id }) => id)
      .sort(),
  ).toEqual((await elsewhere).trials.map(({ id }) => id).sort());
  expect((await elsewhere).trials).toHaveLength(3);
});
