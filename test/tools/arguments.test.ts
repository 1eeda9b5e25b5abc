import { expect, test } from "vitest";
import { MAX_CALLS, MAX_RESULT_BYTES } from "../../src/events/limits.js";
import { verifyTrials } from "../../src/index.js";
import { given, memoryEngine } from "../support/given.js";
import { finding } from "../support/payer-steps.js";

const SAVE = "review.save_criteria_evaluation";

test("a schema error names every bad path and what is allowed", async () => {
  const evaluations = [{ criterion_id: "a", result: "yes", because: "x", item_observations: ["text"] }];
  const { message } = await (await given("um-nurse-review")).refuses("invalid_arguments", SAVE, {
    evaluations,
  });
  expect(message).toContain("line_number: missing; expected integer");
  expect(message).toContain("evaluations[0].criterion_text: missing; expected string");
  expect(message).toContain("evaluations[0].result: expected one of met, not_met, unclear");
  expect(message).toContain("evaluations[0].item_observations[0]: expected object with keys item_id,");
  expect(message).toContain("evaluations[0]: unknown because; the keys are criterion_id,");
});

test("text that looks like JSON stays text where text is wanted", async () => {
  const payer = await given("um-md-review");
  const { case_decision } = await payer.accepts("review.submit_md_case_decision", {
    decision: "approve",
    clinical_notes: "[1]",
    signed_off: "True",
  });
  expect(case_decision).toMatchObject({ clinical_notes: "[1]", signed_off: true });
});

test("an unknown argument is ignored, and the agent is told", async () => {
  expect(
    (await (await given("um-triage")).accepts("triage.get", { verbose: true })).ignored_arguments,
  ).toEqual(["verbose"]);
});

test("calls past a limit, or not JSON, are refused and logged, and the trial still verifies", async () => {
  const engine = await memoryEngine();
  const payer = await given("um-triage", { engine });
  const cycle = {};
  cycle.self = cycle;
  await payer.refuses("limit_exceeded", "triage.get", { note: "x".repeat(2 * 1024 * 1024) });
  await payer.refuses("limit_exceeded", "triage.get", {
    deep: JSON.parse(`${"[".repeat(64)}${"]".repeat(64)}`),
  });
  await payer.refuses("limit_exceeded", SAVE, {
    line_number: 1,
    evaluations: `${"[".repeat(9999)}${"]".repeat(9999)}`,
  });
  await payer.refuses("limit_exceeded", "triage.get", { cycle });
  await payer.refuses("limit_exceeded", SAVE, { line_number: 1, evaluations: Array(500_000).fill(1) });
  await payer.refuses("invalid_arguments", "triage.get", { big: 1n });
  await payer.refuses("unknown_tool", "triage.approve_everything");
  expect(await verifyTrials(engine.store, [payer.trial.id])).toMatchObject([
    { status: "verified", calls: 7 },
  ]);
});

test("a trial ends at its limit of calls", async () => {
  const { trial } = await given("um-triage");
  for (let call = 0; call < MAX_CALLS; call++) await trial.call("p2p.list", { case_id: "none" });
  expect((await trial.call("p2p.list")).refusal.code).toBe("limit_exceeded");
  expect(trial.log.calls).toHaveLength(MAX_CALLS);
});

test.each([
  ["one long note", [{ ...finding("a", "met"), notes: "🩺".repeat(100_000) }]],
  ["very many findings", Array.from({ length: 3000 }, (_, n) => finding(`c${n}`, "met"))],
])("a result that echoes %s is shortened, and the record is not", async (_, evaluations) => {
  const payer = await given("um-nurse-review");
  const result = await payer.accepts(SAVE, { line_number: 1, evaluations });
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(MAX_RESULT_BYTES);
  expect(result).toMatchObject({ shortened: true, nurse_review: { id: payer.file().reviews.nurse[0].id } });
  expect(payer.file().reviews.nurse[0].criteria_evaluations).toMatchObject(evaluations);
});
