import { expect, test } from "vitest";
import { given } from "../../support/given.js";
import { completedCall, DENY, deniedCase, finding, OVERTURN, UPHOLD } from "../../support/payer-steps.js";

const FINALIZE = "determination.finalize";
const RECOMMEND = "review.submit_nurse_case_recommendation";

test("a nurse's approval is enough to approve, for 30 days", async () => {
  const payer = await given("um-nurse-review");
  await payer.accepts(RECOMMEND, { recommendation: "approve", reviewer_id: "RN-1" });
  const result = await payer.accepts(FINALIZE, {
    decision: "approved",
    overridden: true,
    override_reason: "not needed",
  });
  expect(result.determination).toMatchObject({
    source: "nurse_recommendation",
    determined_by: "RN-1",
    overridden: false,
    override_reason: "",
  });
  expect(result.case).toMatchObject({ status: "approved", expires_at: expect.stringMatching(/^2026-04-15/) });
});

test.each(["um-intake", "um-nurse-review", "um-md-review", "um-p2p"])(
  "%s has nothing to finalize yet, even by override",
  async (task) => {
    await (await given(task)).refuses("out_of_turn", FINALIZE, {
      decision: "approved",
      overridden: true,
      override_reason: "x",
    });
  },
);

test("a pended case cannot be decided", async () => {
  const payer = await given("um-nurse-review");
  await payer.accepts(RECOMMEND, { recommendation: "request_info", info_requested: "TB test" });
  await payer.refuses("out_of_turn", FINALIZE, { decision: "approved" });
});

test("approving against a denial takes an override with a reason", async () => {
  const payer = await given("um-md-review");
  await payer.accepts("review.submit_md_case_decision", DENY);
  await payer.refuses("incomplete", FINALIZE, { decision: "approved", overridden: true });
  const { determination } = await payer.accepts(FINALIZE, {
    decision: "approved",
    overridden: true,
    override_reason: "Goodwill",
  });
  expect(determination).toMatchObject({ original_recommendation: "deny", overridden: true });
});

test("a partial approval gets an authorization number, and a denial none", async () => {
  const payer = await given("um-md-review");
  const line_item_decisions = [{ line_number: 1, decision: "partial_approve", approved_units: 1 }];
  await payer.accepts("review.submit_md_case_decision", {
    decision: "partial_approve",
    line_item_decisions,
    signed_off: true,
  });
  expect(
    (await payer.accepts(FINALIZE, { decision: "partially_approved" })).case.authorization_number,
  ).toMatch(/^AUTH-/);
  expect((await deniedCase()).file().case).toMatchObject({ status: "denied", authorization_number: null });
});

test.each([
  [UPHOLD, "deny", "denied"],
  [OVERTURN, "approve", "approved"],
])("%s leads to %s", async (outcome, recommendation, decision) => {
  const payer = await completedCall(outcome);
  expect((await payer.accepts("determination.get_summary")).recommendation).toBe(recommendation);
  await payer.accepts(FINALIZE, { decision });
  await payer.refuses("sealed", FINALIZE, { decision });
});

test("the summary counts the physician's findings in place of the nurse's", async () => {
  const payer = await given("um-nurse-review");
  await payer.accepts("review.save_criteria_evaluation", {
    line_number: 1,
    evaluations: [finding("a", "met"), finding("b", "not_met")],
  });
  expect((await payer.accepts("determination.get_summary")).criteria_summary).toEqual({
    total: 2,
    met: 1,
    not_met: 1,
    unclear: 0,
  });
  await payer.accepts("review.save_md_review", { line_number: 1, evaluations: [finding("a", "unclear")] });
  expect(await payer.accepts("determination.get_summary")).toMatchObject({
    criteria_summary: { total: 1, unclear: 1 },
    documentation_gaps: 1,
  });
});
