import { join } from "node:path";
import { expect, test } from "vitest";
import {
  appNames,
  Engine,
  grade,
  openStore,
  play,
  reference,
  verifyTrials,
  viewApp,
} from "../../src/index.js";
import { scratch } from "../support/cli.js";
import { desk, given, memoryEngine, starter } from "../support/given.js";
import { DENY, SLOTS } from "../support/payer-steps.js";

async function solved(engine, id = "um-intake", seed = 0) {
  const task = await starter(id, seed);
  const trial = await engine.open(task);
  expect(await play(reference, trial, task)).toBeNull();
  return trial;
}

test("reads and refusals are logged, with the raw arguments and what the agent saw", async () => {
  const { trial, case_id } = await given("um-triage");
  const read = await trial.call("triage__get", { case_id });
  const refused = await trial.call("triage.get", '{"oops"');
  expect(trial.log.calls.map(({ call }) => call.data)).toEqual([
    { side: "payer", tool: "triage.get", args: { case_id }, refused: null, result: read.result },
    {
      side: "payer",
      tool: "triage.get",
      args: '{"oops"',
      refused: "invalid_arguments",
      result: refused.result,
    },
  ]);
});

test("a call that cannot be stored has no effect", async () => {
  const engine = await memoryEngine();
  const payer = await given("um-md-review", { engine });
  engine.store.append = () => Promise.reject(new Error("disk full"));
  await expect(
    payer.trial.call("review.submit_md_case_decision", { case_id: payer.case_id, ...DENY }),
  ).rejects.toThrow("disk full");
  expect(payer.file().decisions).toEqual([]);
  delete engine.store.append;
  await payer.accepts("review.submit_md_case_decision", DENY);
});

test("the world is stored once, and a new engine replays from the store alone", async () => {
  const engine = await memoryEngine();
  const trials = [await solved(engine), await solved(new Engine(engine.store), "um-p2p")];
  expect(await engine.store.streams("world-")).toHaveLength(1);
  for (const trial of trials) {
    const replayed = await new Engine(engine.store).replay(trial.id);
    expect(JSON.stringify(replayed.state)).toBe(JSON.stringify(trial.log.state));
    for (const app of appNames) expect(viewApp(replayed.state, app)).toEqual(viewApp(trial.log.state, app));
  }
});

test("the digest is the same in any store, and differs with the seed or the calls", async () => {
  const inMemory = await solved(await memoryEngine());
  const onDisk = await solved(new Engine(await openStore(join(scratch(), "store.db"))));
  expect(onDisk.log.digest).toBe(inMemory.log.digest);
  expect(onDisk.log.events.at(-1).hash).not.toBe(inMemory.log.events.at(-1).hash);
  expect((await solved(await memoryEngine(), "um-intake", 1)).log.digest).not.toBe(inMemory.log.digest);
  await onDisk.call("p2p.list");
  expect(onDisk.log.digest).not.toBe(inMemory.log.digest);
});

test("a fork goes its own way, and one that repeats the calls has the parent's digest", async () => {
  const engine = await memoryEngine();
  const parent = await solved(engine, "um-md-review");
  const { digest, calls } = parent.log;
  const at = calls.findIndex(({ call }) => call.data.tool === "review.submit_md_case_decision");

  const other = await engine.fork(parent.id, { at });
  await other.call("review.submit_md_case_decision", { ...calls[at].call.data.args, decision: "approve" });
  expect(grade(other.log).failed_checks).toContain("md.decision_matches");
  const same = await engine.fork(parent, { at });
  for (const { call } of calls.slice(at)) await same.call(call.data.tool, call.data.args);

  expect(same.log.digest).toBe(digest);
  expect((await engine.replay(parent.id)).digest).toBe(digest);
  expect(await verifyTrials(engine.store, [other.id, same.id])).toMatchObject([
    { status: "verified" },
    { status: "verified" },
  ]);
  await expect(engine.fork(parent, { at: 99 })).rejects.toThrow(`from 0 (the start) to ${calls.length}`);
});

test("two holders of one trial race to finalize, and one determination results", async () => {
  const path = join(scratch(), "store.db");
  const payer = await given("um-md-review", { engine: new Engine(await openStore(path)) });
  const rival = await new Engine(await openStore(path)).resume(payer.trial.id);
  await payer.accepts("review.submit_md_case_decision", DENY);
  const args = { case_id: payer.case_id, decision: "denied" };
  const outcomes = await Promise.all(
    [rival, payer.trial].map((trial) => trial.call("determination.finalize", args)),
  );
  expect(outcomes.map(({ refusal }) => refusal?.code).sort()).toEqual(["sealed", undefined]);
});

test("what a person said is recorded, so verifying never asks them again", async () => {
  const engine = await memoryEngine();
  const { task, case_id } = await given("um-p2p");
  const answer = ({ data }) => ({
    type: "CounterpartAnswered",
    data: { ...data, speaker: "provider", message: `${Math.random()}`, understood: [], disclosed: [] },
  });
  const payer = desk(await engine.open(task, { people: { answer } }), { case_id });
  const request_id = payer.file().p2p[0].request.id;
  await payer.accepts("p2p.offer_slots", { request_id, slots: SLOTS });
  await payer.accepts("p2p.schedule", { request_id });
  expect(
    (await payer.accepts("p2p_session.send_turn", { request_id, message: "Hi" })).transcript.at(-1).message,
  ).toMatch(/^0\./);
  expect(await verifyTrials(engine.store, [payer.trial.id])).toMatchObject([{ status: "verified" }]);
});

test("the answer key shapes no result", async () => {
  const engine = await memoryEngine();
  const keyed = await solved(engine, "um-p2p");
  const keyless = await engine.open({ ...(await starter("um-p2p")), setup: [] });
  for (const { call } of keyed.log.calls)
    expect((await keyless.call(call.data.tool, call.data.args)).result).toEqual(call.data.result);
});

test("an agent cannot change the world through what it sent or was sent", async () => {
  const { trial, case_id, file } = await given("um-intake");
  const data = { npi: "1" };
  const pending = trial.call("payer_intake_hub.save_requesting_provider", { case_id, data });
  data.npi = "2";
  const { result } = await pending;
  expect(() => Object.assign(result.requesting_provider, { npi: "3" })).toThrow(TypeError);
  expect(file().intake.requesting_provider.npi).toBe("1");
});
