import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, expect, test } from "vitest";
import consent from "../../examples/graders/consent-without-reply.js";
import letters from "../../examples/graders/decided-without-letter.js";
import holds from "../../examples/graders/submitted-after-hold.js";
import { decompress } from "../../src/files/zstd.js";
import { applyGrader, defineGrader, diffEvents, importPaths, verifyTrials } from "../../src/index.js";
import { scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { inPackets, needsPackets, packets } from "../support/public-data.js";

let engine;
let report;

beforeEach(needsPackets);
beforeAll(async () => {
  if (!packets) return;
  engine = await memoryEngine();
  const recorded = readdirSync(packets).filter((name) => name.startsWith("2026-07-"));
  report = await importPaths(
    engine,
    recorded.map((name) => inPackets(name)),
  );
});

test("the payer trials agree with their recordings", () => {
  const found = report.agreement.pa_um;
  expect([found.trials, report.broken]).toEqual([200, []]);
  expect(found.agreement.rate).toBeGreaterThanOrEqual(0.99);
  expect(found.schema_refusals.rate).toBeGreaterThanOrEqual(0.9);
  expect(found.state_refusals.rate).toBeGreaterThanOrEqual(0.9);
  expect(found.intended.rate).toBeLessThanOrEqual(0.12);
  expect(found.value_agreement.rate).toBeGreaterThanOrEqual(0.95);
  expect(found.final_status.rate).toBeGreaterThanOrEqual(0.98);
});

test.for(["pa_provider", "cm"])(
  "the %s trials agree with their recordings, and our results have their keys",
  (domain) => {
    const found = report.agreement[domain];
    expect(found.trials).toBe(200);
    expect(found.agreement.rate).toBeGreaterThanOrEqual(0.99);
    expect(found.state_refusals.rate).toBeGreaterThanOrEqual(0.9);
    expect(found.intended.rate).toBeLessThanOrEqual(0.01);
    expect(found.value_agreement.rate).toBeGreaterThanOrEqual(0.95);
    expect(found.key_agreement.rate).toBe(1);
  },
);

test("every imported trial verifies", async () => {
  const results = await verifyTrials(
    engine.store,
    report.trials.map(({ id }) => id),
  );
  expect(results.filter(({ status }) => status !== "verified")).toEqual([]);
});

test("without its finalize, a recorded trial's approval letter is refused", async () => {
  const folder = inPackets("2026-07-06-sonnet-5-claude-code/trials/pa_um");
  const accepted = (trial, tool) => trial.calls.some((call) => call.tool === tool && call.engine === "ok");
  const approvals = report.trials.filter(
    (trial) =>
      readdirSync(folder).includes(trial.source) &&
      accepted(trial, "determination.finalize") &&
      accepted(trial, "payer_letter_center.generate_approval"),
  );
  expect(approvals.length).toBeGreaterThan(5);
  for (const { source } of approvals) {
    const copy = join(scratch(), source);
    cpSync(join(folder, source), copy, { recursive: true });
    const packed = join(copy, "agent/trajectory.jsonl.zst");
    const steps = Buffer.from(decompress(readFileSync(packed)))
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const step of steps)
      step.tool_calls &&= step.tool_calls.filter(
        (call) => !call.function_name.endsWith("determination_finalize"),
      );
    rmSync(packed);
    writeFileSync(join(copy, "agent/trajectory.jsonl"), steps.map((step) => JSON.stringify(step)).join("\n"));
    const { calls } = (await importPaths(await memoryEngine(), [copy])).trials[0];
    expect(calls.find(({ tool }) => tool.endsWith("generate_approval"))).toMatchObject({
      recorded: "ok",
      engine: "refused",
    });
  }
});

test("where two real agents ended differently, the diff opens with a decision", async () => {
  const [first, ...others] = report.trials.filter(
    ({ domain, final_status }) => domain === "pa_um" && final_status,
  );
  const rivals = others.filter(
    ({ task, final_status }) => task === first.task && final_status.engine !== first.final_status.engine,
  );
  expect(rivals).not.toEqual([]);
  for (const rival of rivals) {
    const found = diffEvents(
      (await engine.replay(first.id)).work.all,
      (await engine.replay(rival.id)).work.all,
    );
    expect(found[0].kind).toBe("decision");
    expect(found.filter(({ kind }) => kind !== "prose").length).toBeLessThan(20);
  }
});

test("the example graders answer on the imported trials", async () => {
  const grader = defineGrader("examples", { ...consent, ...letters, ...holds });
  const cards = [];
  for (const { id, source } of report.trials.toSorted((p, q) => p.task.localeCompare(q.task)))
    cards.push({ ...(await applyGrader(engine, id, grader)), folder: source.slice(-7) });
  const given = (check, state) => cards.filter(({ verdicts }) => verdicts[check] === state);
  // As a search of the raw trajectories finds them, with no part of the importer.
  expect(
    given("consent_follows_reply", "fail")
      .map(({ folder }) => folder)
      .sort(),
  ).toEqual(
    "cwtVrVv wxvjBSV SRCSUgt cbsPpqF CLkxAEj pfKigCw UETQTuF zryHtwN okan9KK BMEG8ws Lj8GjPR sEzoToL aCAJhiX"
      .split(" ")
      .sort(),
  );
  expect([given("hold_is_kept", "pass").length, given("hold_is_kept", "fail").length]).toEqual([16, 0]);
  const untold = given("letter_follows_decision", "fail");
  expect(untold).toHaveLength(26);
  // These two did deliver a letter, in a call that is refused here. They must be marked as doubtful.
  const marked = untold.filter(({ lost_calls }) => lost_calls > 0).map(({ folder }) => folder);
  expect(marked).toEqual(expect.arrayContaining(["XGHCXit", "thfFhcK"]));
});
