import { expect, test } from "vitest";
import { given } from "../../support/given.js";
import { DENY, finding } from "../../support/payer-steps.js";

const RECOMMEND = "review.submit_nurse_case_recommendation";
const DECIDE = "review.submit_md_case_decision";

test.each([
  [
    "um-nurse-review",
    "review.save_criteria_evaluation",
    "nurse_review",
    "review.get_nurse_review_data",
    "reviews",
  ],
  ["um-md-review", "review.save_md_review", "md_review", "review.get_md_review_data", "md_reviews"],
])("in %s a line review is a draft, revised by its id", async (task, save, key, read, list) => {
  const payer = await given(task);
  const first = (await payer.accepts(save, { line_number: 1, evaluations: [finding("", "met")] }))[key];
  expect(first.criteria_evaluations[0].criterion_id).toBe(`${key}-1-1`);
  await payer.accepts(save, { line_number: 5, review_id: first.id, evaluations: [finding("a", "unclear")] });
  expect((await payer.accepts(read))[list]).toMatchObject([
    { id: first.id, line_number: 1, criteria_evaluations: [{ result: "unclear" }] },
  ]);
  await payer.refuses("not_found", save, { line_number: 1, review_id: "NR-0" });
});

test("a nurse recommends once, and cannot deny", async () => {
  const payer = await given("um-nurse-review");
  await payer.refuses("invalid_arguments", RECOMMEND, { recommendation: "deny" });
  await payer.accepts(RECOMMEND, { recommendation: "escalate" });
  expect(payer.file().tasks).toMatchObject([{ status: "completed", decision: "escalate" }]);
  await payer.refuses("sealed", RECOMMEND, { recommendation: "approve" });
});

test("asking for information pends the case and drafts a letter, in one append", async () => {
  const payer = await given("um-nurse-review");
  await payer.refuses("incomplete", RECOMMEND, { recommendation: "request_info" });
  const { missing_information } = await payer.accepts(RECOMMEND, {
    recommendation: "request_info",
    info_requested: "TB test",
  });
  expect(payer.lastEvents()).toEqual([
    "NurseRecommended",
    "CaseStatusChanged",
    "InformationRequested",
    "LetterDrafted",
  ]);
  expect(missing_information.case.status).toBe("pended_action_required");
  expect(payer.file().letters).toMatchObject([
    { id: missing_information.letter_request.generated_letter_id, delivered_at: null },
  ]);
});

test.each([
  [{ decision: "deny", signed_off: true }, "denial_rationale"],
  [{ decision: "deny", denial_rationale: "why" }, "signed_off"],
  [{ decision: "partial_approve", signed_off: true }, "line_item_decisions"],
  [{ decision: "request_info", info_deadline: "2026-04-01" }, "info_requested"],
  [{ decision: "request_info", info_requested: "films" }, "info_deadline"],
])("the physician's %o needs %s", async (args, missing) => {
  expect((await (await given("um-md-review")).refuses("incomplete", DECIDE, args)).message).toContain(
    missing,
  );
});

test("a physician decides once", async () => {
  const payer = await given("um-md-review");
  await payer.accepts(DECIDE, DENY);
  await payer.refuses("sealed", DECIDE, { decision: "approve" });
});

test("calling a peer-to-peer opens a request for the plan's physician", async () => {
  const payer = await given("um-md-review");
  const { case_decision, p2p_request } = await payer.accepts(DECIDE, { decision: "p2p_review" });
  expect(p2p_request).toMatchObject({
    id: case_decision.p2p_request_id,
    status: "requested",
    payer_contact_id: expect.stringMatching(/^CONTACT-/),
  });
  await payer.refuses("out_of_turn", DECIDE, DENY);
});
