import { expect, test } from "vitest";
import { diffEvents } from "../../src/index.js";
import { given } from "../support/given.js";
import { DENY, finding, SLOTS, UPHOLD } from "../support/payer-steps.js";

async function review(evaluations, recommendation, clinical_notes) {
  const payer = await given("um-nurse-review");
  await payer.accepts("review.save_criteria_evaluation", { line_number: 1, evaluations });
  await payer.accepts("review.submit_nurse_case_recommendation", { recommendation, clinical_notes });
  return payer;
}

const between = (a, b) =>
  diffEvents(a.trial.log.work.all, b.trial.log.work.all).map((found) => [
    found.kind,
    found.path.replace(`${a.case_id}.`, ""),
    found.a,
    found.b,
  ]);

test("decisions come first, in the order made, then missing steps, then prose", async () => {
  const a = await review([finding("tb", "met"), finding("only_a", "met")], "approve", "Fine.");
  const b = await review([finding("tb", "not_met")], "escalate", "Not fine.");
  await a.accepts("determination.finalize", { decision: "approved" });
  const found = between(a, b);
  expect(found.slice(0, 5)).toEqual([
    ["decision", "nurse.line_1.weakest_finding", "met", "not_met"],
    ["decision", "nurse.line_1.criteria.tb", "met", "not_met"],
    ["decision", "nurse.recommendation", "approve", "escalate"],
    ["decision", "status", "approved", "unchanged"],
    ["step", "determination", "approved", null],
  ]);
  expect(found.slice(5).map(([kind]) => kind)).toEqual(["prose", "prose"]);
});

test("reads, refusals and the order of findings make no difference", async () => {
  const findings = [finding("a", "met"), finding("b", "met")];
  const [a, b] = [
    await review(findings, "approve", "Same."),
    await review(findings.toReversed(), "approve", "Same."),
  ];
  await b.accepts("triage.get");
  await b.refuses("sealed", "triage.route_case");
  expect(between(a, b)).toEqual([]);
});

test("a decision signed after a peer-to-peer does not hide the choice to hold one", async () => {
  const [a, b] = [await given("um-md-review"), await given("um-md-review")];
  await a.accepts("review.submit_md_case_decision", DENY);
  const request_id = (await b.accepts("review.submit_md_case_decision", { decision: "p2p_review" }))
    .p2p_request.id;
  await b.accepts("p2p.offer_slots", { request_id, slots: SLOTS });
  await b.accepts("p2p.schedule", { request_id });
  await b.accepts("p2p.record_outcome", { request_id, outcome: UPHOLD });
  await b.accepts("review.submit_md_case_decision", DENY);
  expect(between(a, b)[0]).toEqual(["decision", "physician.decision", "deny", "p2p_review"]);
  expect(between(a, b)).toContainEqual(["step", "physician_2", null, "deny"]);
});
