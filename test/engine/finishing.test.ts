import { expect, test } from "vitest";
import { domainCatalog } from "../../src/domain/events.js";
import { Trial } from "../../src/engine/trial.js";
import { trialStream } from "../../src/engine/trial-log.js";
import { headAfter } from "../../src/events/envelope.js";
import { Journal } from "../../src/events/journal.js";
import {
  Engine,
  Environment,
  forkTrial,
  grade,
  InputError,
  idle,
  openStore,
  play,
  reference,
  report,
  runSuite,
  verifyTrials,
} from "../../src/index.js";
import { abandon } from "../../src/notes/ending.js";
import { summarize } from "../../src/notes/listing.js";
import { finishing, notesOn } from "../../src/notes/notes.js";
import { scriptedPeople } from "../../src/people/people.js";
import { gradeOf, gradeTrial } from "../../src/scoring/grading.js";
import { caselog, json, scratch } from "../support/cli.js";
import { loadTask } from "../support/level-one.js";

const task = await loadTask("um-001");
const LIST = "payer_intake_hub.list_intake_queue";
const fresh = async () => new Engine(await openStore("memory"));

test("a finished trial cannot be resumed, and can be forked", async () => {
  const engine = await fresh();
  const {
    trials: [{ id }],
  } = await runSuite(engine, { agent: idle, tasks: [task.id] });
  await expect(engine.resume(id)).rejects.toThrow(InputError);
  expect(await (await engine.attach(id)).call(LIST)).toMatchObject({ refusal: { code: "sealed" } });
  expect(await forkTrial(engine, id, { agent: reference })).toMatchObject({ passed: true });
  expect(await summarize(engine, id)).toMatchObject({ calls: 0, passed: false });
  expect(await verifyTrials(engine.store, [id])).toMatchObject([{ status: "verified" }]);
});

test.each([
  ["finished", (trial) => trial.finish()],
  ["abandoned", (trial, store) => abandon(store, trial.id)],
])("a handle from before a trial was %s is refused, and the digest stays", async (_, end) => {
  const engine = await fresh();
  const trial = await engine.open(task);
  await trial.call(LIST);
  const { digest } = trial.log;
  const other = await new Engine(engine.store).resume(trial.id);
  await end(trial, engine.store);
  expect(await other.call(LIST)).toMatchObject({ refusal: { code: "sealed" } });
  const log = await engine.replay(trial.id);
  expect([log.digest, log.work.count(), log.events.at(-1).type]).toEqual([digest, 1, "TrialEnded"]);
});

test("calls that race the finish come before it or are refused", async () => {
  const engine = await fresh();
  const trial = await engine.open(task);
  const others = await Promise.all([1, 2, 3, 4].map(() => engine.resume(trial.id)));
  const calls = others.map((other) => other.call(LIST));
  await trial.finish();
  const taken = (await Promise.all(calls)).filter(({ ok }) => ok).length;
  expect([trial.calls, (await engine.replay(trial.id)).calls.length]).toEqual([taken, taken]);
});

test("a kept episode takes no call once it is over", async () => {
  const engine = await fresh();
  const environment = new Environment({ engine });
  const { episode } = await environment.reset({ task, keep: true });
  const early = await engine.resume(episode);
  await environment.step(episode, { role: "assistant", content: "Done." });
  expect((await early.call(LIST)).ok).toBe(false);
});

test("a trial that only a note finished is final, and earns nothing by later calls", async () => {
  const engine = await fresh();
  const { store } = engine;
  const { id, log } = await engine.open(task);
  const label = { run: null, agent: "idle", task: task.id, domain: task.domain, attempt: 1, source: null };
  await notesOn(store, id).note({ type: "TrialLabelled", data: label }, finishing(log.events), {
    type: "TrialGraded",
    data: gradeOf(log),
  });
  await expect(engine.resume(id)).rejects.toThrow(/has ended/);

  const journal = new Journal(store, domainCatalog, trialStream(id), headAfter(log.events.at(-1)));
  const late = new Trial(log, journal, scriptedPeople);
  await play(reference, late, task);
  expect(grade(late.log).binary_reward).toBe(1);
  await notesOn(store, id).note({ type: "TrialGraded", data: gradeOf(late.log) });

  expect(await verifyTrials(store, [id])).toMatchObject([{ status: "corrupt", position: log.events.length }]);
  expect(await report([id], { engine })).toMatchObject([{ overall: { n_trials: 1, n_passed: 0 } }]);
  expect(await gradeTrial(engine, id)).toMatchObject({ binary_reward: 0 });
  expect(await summarize(engine, id)).toMatchObject({ passed: false });
});

test.each(["serve", "mcp"])("%s --trial refuses a finished trial", async (command) => {
  const cwd = scratch();
  await json(cwd, "run", "--agent", "idle", "--task", task.id, "--name", "r");
  const { code, stderr } = await caselog(
    cwd,
    command,
    "--trial",
    "r",
    ...(command === "serve" ? ["--port", "0"] : []),
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining("has ended")]);
});
