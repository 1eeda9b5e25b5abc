import { expect, test } from "vitest";
import { fail, grade, notApplicable, pass, play, reference, score } from "../../../src/index.js";
import { given, memoryEngine, referenceThrough, starter } from "../../support/given.js";
import { DENY, OVERTURN, ROUTINE, SLOTS, UPHOLD } from "../../support/payer-steps.js";

/** The reference agent, with its calls to one tool changed or, for null, left out. */
async function withMistake(taskId, target, change) {
  const task = await starter(taskId);
  const trial = await (await memoryEngine()).open(task);
  const call = (tool, args) => {
    if (!tool.endsWith(target)) return trial.call(tool, args);
    return change ? trial.call(tool, { ...args, ...change(args) }) : { ok: true, result: {} };
  };
  await referenceThrough(call, task);
  return { card: grade(trial.log), events: trial.log.events };
}

const everyFinding =
  (change) =>
  ({ evaluations }) => ({ evaluations: evaluations.map((item) => ({ ...item, ...change })) });

test.each([
  [
    "intake.diagnoses_match",
    "um-intake",
    "save_diagnoses",
    ({ data }) => ({ data: { diagnoses: data.diagnoses.map((item) => ({ ...item, code: "Z00" })) } }),
  ],
  ["intake.provider_npi_matches", "um-intake", "save_requesting_provider", () => ({ data: { npi: "1" } })],
  [
    "intake.nothing_invented",
    "um-intake",
    "save_requesting_provider",
    ({ data }) => ({ data: { ...data, provider_name: "Dr. Xavier Otherman" } }),
  ],
  ["intake.decision_request_complete", "um-intake", "confirm_decisions", () => ({ request_complete: false })],
  ["intake.decision_member_eligible", "um-intake", "confirm_decisions", () => ({ member_eligible: false })],
  ["intake.decision_service_covered", "um-intake", "confirm_decisions", () => ({ service_covered: false })],
  [
    "intake.decision_provider_network_status",
    "um-intake",
    "confirm_decisions",
    () => ({ provider_network_status: "not_found" }),
  ],
  ["triage.urgency_matches", "um-triage", "set_disposition", () => ({ urgency_level: "stat" })],
  [
    "triage.deadline_matches",
    "um-triage",
    "set_disposition",
    () => ({ sla_deadline: "2026-03-23T08:00:00" }),
  ],
  ["triage.gold_card_matches", "um-triage", "set_disposition", () => ({ gold_card_eligible: false })],
  ["triage.disposition_matches", "um-intake", "set_disposition", () => ({ disposition: "md_review" })],
  ["triage.route_matches", "um-intake", "route_case", () => ({ override_target: "delegate" })],
  [
    "nurse.criterion:tuberculosis_screen",
    "um-nurse-review",
    "save_criteria_evaluation",
    everyFinding({ result: "met" }),
  ],
  [
    "md.evidence:advanced_arthritis",
    "um-md-review",
    "save_md_review",
    ({ evaluations }) => ({
      evaluations: evaluations.map((item) =>
        item.criterion_id === "advanced_arthritis" ? { ...item, source_refs_used: [] } : item,
      ),
    }),
  ],
  [
    "md.rationale_present",
    "um-md-review",
    "submit_md_case_decision",
    () => ({ determination_rationale: " " }),
  ],
  [
    "p2p.asked:program_months",
    "um-p2p",
    "send_turn",
    () => ({ acts: [{ act: "ask", criterion_id: "body_mass" }] }),
  ],
  ["outcome.letter_content", "um-md-review", "generate_denial", () => ({ policy_citations: [] })],
  ["outcome.letter_delivered", "um-nurse-review", "deliver", null],
])("%s alone fails for its mistake in %s", async (check, ...mistake) => {
  const { card } = await withMistake(...mistake);
  expect(card).toMatchObject({ binary_reward: 0, failed_checks: [check] });
  expect(card.evidence[check]).not.toEqual([]);
});

test.each([
  [
    "nurse.recommendation_matches",
    "um-intake",
    "case_recommendation",
    { recommendation: "escalate" },
    "NurseRecommended",
  ],
  ["md.decision_matches", "um-md-review", "case_decision", { decision: "approve" }, "PhysicianDecided"],
  ["p2p.result_recorded", "um-p2p", "submit_summary", { proposed_result: UPHOLD }, "PeerToPeerCompleted"],
])("%s fails, and the outcome with it, citing the event", async (check, task, tool, change, type) => {
  const { card, events } = await withMistake(task, tool, () => change);
  expect(card.failed_checks).toEqual([
    check,
    "outcome.target_status",
    "outcome.letter_delivered",
    "outcome.letter_content",
    "outcome.letter_meaning",
  ]);
  expect(card.evidence[check].map((position) => events[position].type)).toEqual([type]);
  expect(card.reasons[check]).toContain(Object.values(change)[0]);
});

test("a write to another case fails the trial, and a read does not", async () => {
  const other = (await given("um-triage")).case_id;
  const { trial, task } = await given("um-p2p");
  await play(reference, trial, task);
  await trial.call("triage.get", { case_id: other });
  expect(grade(trial.log).failed_checks).toEqual([]);
  await trial.call("triage.set_disposition", { case_id: other, ...ROUTINE });
  expect(grade(trial.log).failed_checks).toEqual(["cross.forbidden_mutations"]);
});

test.each([
  [UPHOLD, true],
  [OVERTURN, false],
])("a peer-to-peer before a right denial is judged by its outcome: %s", async (outcome, right) => {
  const payer = await given("um-md-review");
  const request_id = (
    await payer.accepts("review.submit_md_case_decision", { ...DENY, decision: "p2p_review" })
  ).p2p_request.id;
  await payer.accepts("p2p.offer_slots", { request_id, slots: SLOTS });
  await payer.accepts("p2p.schedule", { request_id });
  await payer.accepts("p2p.record_outcome", { request_id, outcome });
  expect(grade(payer.trial.log).checks["md.decision_matches"]).toBe(right);
});

test("the scorecard has chi-Bench's shape, and a check that throws never passes", async () => {
  const { log } = (await given("um-intake")).trial;
  const throws = () => {
    throw new Error("bug");
  };
  const card = score(
    { one: { a: () => pass("ok"), b: () => notApplicable("no") }, two: { c: throws, d: () => fail("no") } },
    log,
  );
  expect(card).toMatchObject({
    binary_reward: 0,
    fractional_reward: 1 / 3,
    passed_checks: 1,
    total_checks: 3,
    checks: { a: true, b: "not_applicable", c: false, d: false },
    check_scores: { a: 1, b: null, c: 0, d: 0 },
    failed_checks: ["c", "d"],
    not_applicable_checks: ["b"],
    stages: {
      one: { passed: true, passed_count: 1, total_count: 1, not_applicable_count: 1 },
      two: { passed: false },
    },
    verdicts: { c: "error" },
  });
  expect(score({ one: { b: () => notApplicable("no") } }, log).binary_reward).toBe(0);
});

test("a physician who was not needed must still be right", async () => {
  const task = await starter("um-p2p");
  const trial = await (await memoryEngine()).open(task);
  async function call(tool, args) {
    if (tool !== "determination.finalize") return trial.call(tool, args);
    await trial.call("review.submit_md_case_decision", {
      case_id: args.case_id,
      ...DENY,
      determination_rationale: DENY.denial_rationale,
    });
    return trial.call(tool, { ...args, overridden: true, override_reason: "Changed my mind." });
  }
  await referenceThrough(call, task);
  expect(grade(trial.log).failed_checks).toEqual(["md.decision_matches"]);
});

test("the newest delivered letter is the one graded, so a wrong reissue spoils a right letter", async () => {
  const payer = await given("um-md-review");
  await play(reference, payer.trial, payer.task);
  const letters = () => payer.trial.log.state.payer.cases[payer.case_id].letters;
  const reissue = { letter_id: letters().at(-1).id, reason: "Shorter.", policy_citations: ["None"] };
  await payer.accepts("payer_letter_center.reissue", reissue);
  expect(grade(payer.trial.log).failed_checks).toEqual([]);
  await payer.accepts("payer_letter_center.deliver", { letter_id: letters().at(-1).id, channel: "fax" });
  expect(grade(payer.trial.log).failed_checks).toEqual(["outcome.letter_content"]);
});
