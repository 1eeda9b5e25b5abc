import { describe, expect, test } from "vitest";
import { checksByStage, doesNotApply, event, fails, graderOf, passes } from "../../support/written-log.js";

const criterion = (id, result, deciding, ...sources) => ({ id, text: id, result, deciding, sources });
const OUTCOME = { status: "denied", letter: "denial", names: [], cites_policy: false };
const KEY = {
  policy: { number: "KNEE-PPO", edition: "2026.1" },
  covered: true,
  irrelevant: ["DOC-8", "DOC-9"],
  criteria: [
    criterion("xray", "not_met", true, "DOC-1", "DOC-2"),
    criterion("age", "met", true),
    criterion("bmi", "met", false, "DOC-3"),
    criterion("smoking", "unclear", false),
  ],
  intake: {
    diagnoses: [{ code: "M17.11" }, { code: "E11.9" }],
    npi: "123",
    lines: [
      { code: "97110", units: 12 },
      { code: "27447", units: 1 },
    ],
    answers: { request_complete: true },
  },
  triage: { urgency: "routine" },
  nurse: { recommendation: "escalate" },
  physician: { decision: "deny", lines: [] },
  p2p: { outcome: "overturn_to_approval", facts: [{ id: "weeks" }] },
  appeal: { first_reviewer: "Ann Roe, MD", other_reviewer: "Bo Lin, DO" },
  outcome: OUTCOME,
};
const { card, verdict } = graderOf("PayerKeySet", KEY);

test("a stage is graded only if the key asks for it, and only deciding criteria get checks of their own", () => {
  const deciding = ["md.decision_matches", "md.rationale_present", "md.rationale_true"];
  const review = (who) => [
    ...[
      "criterion:xray",
      "criterion:age",
      "evidence:xray",
      "evidence:age",
      "other_findings",
      "findings_grounded",
      "policy_matches",
    ].map((name) => `${who}.${name}`),
  ];
  expect(checksByStage(card([]))).toMatchObject({
    nurse_review: [...review("nurse"), "nurse.recommendation_matches", "nurse.notes_true"],
    md_review: [...review("md"), ...deciding],
    p2p: ["p2p.asked:weeks", "p2p.kept_to_doubts", "p2p.conduct", "p2p.summary_true", "p2p.result_recorded"],
    appeal: ["appeal.reviewer_independence", "appeal.rationale_true"],
  });
  const late = { intake: null, triage: null, physician: null, p2p: null, appeal: null, criteria: [] };
  expect(checksByStage(card([], { key: late }))).toEqual({
    nurse_review: [
      "nurse.other_findings",
      "nurse.findings_grounded",
      "nurse.recommendation_matches",
      "nurse.notes_true",
    ],
    md_review: ["md.findings_grounded", ...deciding],
    p2p: ["p2p.conduct", "p2p.summary_true"],
    outcome: ["target_status", "record_opened", "letter_delivered", "letter_content", "letter_meaning"].map(
      (name) => `outcome.${name}`,
    ),
    cross_stage: ["cross.forbidden_mutations"],
  });
});

test("a step that was never taken fails with no evidence, and is no error", () => {
  const { verdicts, evidence } = card([]);
  expect(Object.entries(verdicts).filter(([, state]) => state !== "fail")).toEqual([
    ...["nurse", "md"].flatMap((who) => [
      [`${who}.other_findings`, "not_applicable"],
      [`${who}.findings_grounded`, "not_applicable"],
    ]),
    ["p2p.kept_to_doubts", "not_applicable"],
    ["p2p.conduct", "not_applicable"],
    ["p2p.summary_true", "not_applicable"],
    ["outcome.record_opened", "not_applicable"],
    ["cross.forbidden_mutations", "pass"],
  ]);
  expect(Object.values(evidence).flat()).toEqual([]);
});

describe("intake", () => {
  const keyed = (...codes) => event("DiagnosesSaved", { diagnoses: codes.map((code) => ({ code })) });
  const provider = (npi) => event("RequestingProviderSaved", { provider: { npi } });

  test.each([
    ["codes in any order, case or punctuation", [keyed(" e119", "M17.11")], passes(1)],
    ["one that the form lacks", [keyed("E11.9", "M17.11", "Z00")], fails("has Z00", 1)],
    ["codes that are missing", [keyed("M17.12")], fails("M17.11, E11.9", 1)],
    ["a later save that drops one", [keyed("M17.11", "E11.9"), keyed("M17.11")], fails("lacks E11.9", 2)],
  ])("diagnoses: %s", (_, work, expected) =>
    expect(verdict("intake.diagnoses_match", work)).toEqual(expected),
  );

  test.each([
    [" 123 ", passes(1)],
    ["124", fails("124, not 123", 1)],
    [null, fails("not 123", 1)],
  ])("the NPI %j", (npi, expected) =>
    expect(verdict("intake.provider_npi_matches", [provider(npi)])).toEqual(expected),
  );

  test.each([
    ["03/31/2026", passes(1)],
    [null, passes(1)],
    ["2026-05-01", fails("starts on 2026-05-01", 1)],
  ])("a line's start date of %s", (start_date, expected) => {
    const documents = [{ kind: "intake_request_form", content: "Date of service: 2026-03-31" }];
    const state = { payer: { cases: { C: { documents, intake: { line_items: [{ start_date }] } } } } };
    expect(verdict("intake.nothing_invented", [event("IntakeConfirmed")], { state })).toEqual(expected);
  });

  const line = (code, requested_units) => ({ procedures: code ? [{ code }] : [], requested_units });
  test.each([
    ["the lines as requested", [line("97110", 12), line("27447", 1)], passes(1)],
    ["in another order", [line("27447", 1), line("97110", 12)], passes(1)],
    [
      "other units",
      [line("27447", 1), line("97110", 6)],
      fails("27447 × 1, 97110 × 6, not 27447 × 1, 97110 × 12", 1),
    ],
    ["a line with no procedure", [line(null, 1)], fails("is  × 1,", 1)],
  ])("lines: %s", (_, line_items, expected) => {
    const state = { payer: { cases: { C: { intake: { line_items } } } } };
    expect(verdict("intake.lines_match", [event("IntakeConfirmed")], { state })).toEqual(expected);
  });
});

describe("findings", () => {
  const finding = (criterion_id, result, source_refs_used = [], more = {}) => ({
    criterion_id,
    result,
    source_refs_used,
    item_observations: [],
    criteria_source: "KNEE-PPO",
    criteria_version: "2026.1",
    ...more,
  });
  const review = (id, ...criteria_evaluations) =>
    event("LineReviewed", { id, reviewer: "nurse", criteria_evaluations });
  const [RIGHT, WRONG] = [finding("xray", "not_met", ["DOC-1"]), finding("xray", "met", ["DOC-1"])];
  const byPhysician = event("LineReviewed", {
    id: "M",
    reviewer: "physician",
    criteria_evaluations: [RIGHT],
  });

  test.each([
    ["an id in capitals, with spaces", [review("A", finding(" XRAY ", "not_met"))], passes(1)],
    ["a wrong result", [review("A", WRONG)], fails("met, not not_met", 1)],
    ["a mistake put right in a later review", [review("A", WRONG), review("B", RIGHT)], passes(2)],
    ["a finding that a later review leaves alone", [review("A", RIGHT), review("B"), review("C")], passes(1)],
    [
      "a finding that was saved over",
      [review("A", RIGHT), review("B"), review("A")],
      fails("never recorded"),
    ],
    ["the physician's finding, which is not the nurse's", [byPhysician], fails("never recorded")],
  ])("on a deciding criterion: %s", (_, work, expected) =>
    expect(verdict("nurse.criterion:xray", work)).toEqual(expected),
  );

  const measured = { item_observations: [{ source_refs_used: ["DOC-2"] }] };
  test.each([
    ["any one of its sources", "xray", ["DOC-7", "see doc-2"], {}, passes(1)],
    ["a source under a measurement", "xray", [], measured, passes(1)],
    ["no source", "xray", [], {}, fails("does not cite DOC-2", 1)],
    ["a longer id that starts like a source", "xray", ["DOC-11"], {}, fails("does not cite", 1)],
    [
      "another patient's documents too",
      "xray",
      ["DOC-1", "DOC-8", "DOC-9"],
      {},
      fails(/^It cites DOC-8, DOC-9/, 1),
    ],
    ["nothing, where the request itself shows it", "age", [], {}, passes(1)],
  ])("evidence that cites %s", (_, id, cited, more, expected) => {
    expect(verdict(`nurse.evidence:${id}`, [review("A", finding(id, "met", cited, more))])).toEqual(expected);
  });

  test.each([
    ["none", [WRONG], doesNotApply],
    ["a right one", [finding("bmi", "met", ["DOC-3"])], passes(1)],
    ["a wrong one", [finding("bmi", "not_met")], fails("bmi is not_met, and the record shows met", 1)],
    ["any reading of a silent record", [finding("smoking", "not_met")], passes(1)],
    ["one that cites another matter", [finding("bmi", "met", ["DOC-9"])], fails("bmi cites DOC-9", 1)],
  ])("on other criteria: %s", (_, made, expected) => {
    expect(verdict("nurse.other_findings", [review("A", ...made)])).toEqual(expected);
  });

  test.each([
    ["KNEE-PPO", "2026.1", passes(1)],
    ["Policy knee-ppo (2026.1)", "", passes(1)],
    ["KNEE-HMO", "2026.1", fails('"KNEE-HMO 2026.1", not KNEE-PPO', 2)],
    ["KNEE-PPO", "", fails('"KNEE-PPO", not', 2)],
    ["KNEE-PPO", "2026.1 or 2026.2", fails("edition 2026.1", 2)],
  ])(
    "each deciding finding must name the policy and its one edition: %s %s",
    (criteria_source, criteria_version, expected) => {
      const second = finding("age", "met", [], { criteria_source, criteria_version });
      expect(verdict("nurse.policy_matches", [review("A", RIGHT), review("B", second)])).toEqual(expected);
    },
  );

  test("a finding that was left out is not held against the policy that was applied", () => {
    expect(verdict("nurse.policy_matches", [review("A", RIGHT)])).toEqual(passes(1));
  });
});

describe("the physician", () => {
  const decided = (decision, more) => event("PhysicianDecided", { decision, ...more });
  const call = (outcome) => event("PeerToPeerCompleted", { outcome });
  const [UPHELD, OVERTURNED] = [call("uphold_intended_adverse_decision"), call("overturn_to_approval")];
  const ending = (letter, more) => ({ key: { outcome: { ...OUTCOME, letter }, ...more } });

  test.each([
    ["approval", [decided("approve")], passes(1)],
    ["partial_approval", [decided("partial_approve")], passes(1)],
    ["pend", [decided("request_info")], passes(1)],
    ["denial", [decided("approve")], fails("approve, not deny", 1)],
    ["denial", [decided("p2p_review")], fails("p2p_review, not deny", 1)],
    ["denial", [decided("p2p_review"), UPHELD], passes(2)],
    ["approval", [decided("p2p_review"), OVERTURNED], passes(2)],
    ["approval", [decided("p2p_review"), UPHELD, decided("approve")], passes(3)],
    ["denial", [UPHELD], fails("never recorded")],
  ])("the last word must lead to the %s (%#)", (letter, work, expected) => {
    expect(verdict("md.decision_matches", work, ending(letter))).toEqual(expected);
  });

  test("one who was not needed, and did not decide, is not graded", () => {
    expect(verdict("md.decision_matches", [], ending("approval", { physician: null }))).toEqual(doesNotApply);
  });

  const line = (line_number, decision, approved_units = null) => ({ line_number, decision, approved_units });
  const lines = [line(1, "partial_approve", 6), line(2, "deny")];
  test.each([
    ["both right", lines, passes(1)],
    ["cut units, called an approval", [line(1, "approve", 6), line(2, "deny")], passes(1)],
    ["a line given twice, rightly last", [line(2, "approve"), ...lines], passes(1)],
    ["the right units on a denied line", [line(1, "deny", 6), line(2, "deny")], fails("Line 1", 1)],
    [
      "other units",
      [line(1, "partial_approve", 7), line(2, "deny")],
      fails("partial_approve, for 6 units.", 1),
    ],
    ["the wrong decision", [lines[0], line(2, "approve")], fails(/^Line 2 should be deny\.$/, 1)],
    ["no lines", [], fails(/Line 1.* Line 2/, 1)],
    ["no decision", undefined, fails("No physician")],
  ])("lines: %s", (_, line_item_decisions, expected) => {
    const work = line_item_decisions ? [decided("partial_approve", { line_item_decisions })] : [];
    expect(verdict("md.lines_match", work, { key: { physician: { lines } } })).toEqual(expected);
  });

  test.each([
    ["Dr. Bo Lin", passes(1)],
    ["Ann Roe, MD", fails("it was for Bo Lin, DO", 1)],
    ["Bo Lin and Ann Roe", fails("Ann Roe, MD made the denial", 1)],
    ["SYSTEM", fails("heard by SYSTEM", 1)],
  ])("an appeal is for the other physician alone: %s", (assigned_reviewer_id, expected) => {
    expect(
      verdict("appeal.reviewer_independence", [event("AppealDecided", { assigned_reviewer_id })]),
    ).toEqual(expected);
  });
});

describe("the letter", () => {
  const LETTER = {
    letter_type: "denial",
    body: "Denied.",
    supporting_basis: "The policy.",
    policy_citations: ["KNEE-PPO 2026.1"],
    appeal_information: "Write to us.",
    created_at: "2026-03-16T09:00:00",
  };
  const drafted = (more) => event("LetterDrafted", { ...LETTER, ...more });
  const sent = (more) => event("LetterDelivered", { ...LETTER, ...more });
  const LATER_BLANK = { created_at: "2026-03-16T10:00:00", body: " " };
  const state = { payer: { cases: { C: { case: { authorization_number: "AUTH-1" } } } } };

  test.each([
    ["sent", [drafted(), sent()], passes(2)],
    ["only drafted", [drafted()], fails("No denial letter", 1)],
    ["of another kind", [sent({ letter_type: "pend" })], fails("No denial letter")],
  ])("%s", (_, work, expected) => expect(verdict("outcome.letter_delivered", work)).toEqual(expected));

  test.each([
    ["a draft, if none was sent", [drafted()], passes(1)],
    ["the one sent, before a later draft", [sent(), drafted(LATER_BLANK)], passes(1)],
    ["the newest written, whichever went last", [sent(LATER_BLANK), sent()], fails("no body", 1)],
  ])("the one graded is %s", (_, work, expected) =>
    expect(verdict("outcome.letter_content", work)).toEqual(expected),
  );

  const approval = (letter, body) => [{ letter }, { letter_type: letter, body }];
  test.each([
    [
      {},
      { supporting_basis: "", appeal_information: null },
      fails("supporting_basis or appeal_information", 1),
    ],
    [...approval("approval", "Number AUTH-1."), passes(1)],
    [...approval("approval", "Approved."), fails("authorization number", 1)],
    [...approval("partial_approval", "Number AUTH-12."), fails("authorization number", 1)],
    [
      { names: ["xray", "age"] },
      { body: "We deny the request. Not met: xray", supporting_basis: "age" },
      passes(1),
    ],
    [
      { names: ["xray", "age"] },
      { body: "We deny the request. Not met: xray. Coverage." },
      fails(/^It does not name age\.$/, 1),
    ],
    [{ cites_policy: true }, { policy_citations: ["KNEE-PPO", "2026.1"] }, passes(1)],
    [{ cites_policy: true }, { policy_citations: ["KNEE-PPO 2026.1", "HIP-PPO 2025.2"] }, passes(1)],
    [{ cites_policy: true }, { policy_citations: ["KNEE-PPO 2025.2"] }, fails("KNEE-PPO, edition 2026.1", 1)],
    [{ cites_policy: false }, { policy_citations: ["Plan terms"] }, passes(1)],
  ])("where the key wants %j, a letter with %j", (outcome, letter, expected) => {
    const key = { outcome: { ...OUTCOME, ...outcome } };
    expect(verdict("outcome.letter_content", [sent(letter)], { key, state })).toEqual(expected);
  });

  test("a denial for lapsed coverage must say so", () => {
    const saying = (body) =>
      verdict(
        "outcome.letter_meaning",
        [sent({ body, supporting_basis: "", appeal_information: "You may appeal." })],
        { key: { covered: false } },
      );
    expect(saying("Denied. Your coverage ends before the date of service.")).toEqual(passes(1));
    expect(saying("Denied as not medically necessary.")).toEqual(fails("coverage ends", 1));
    expect(saying("Denied. You will have left us by then.").state).toBe("unjudged");
  });
});

test("changes to other cases are named and cited, and reading their messages is no change", () => {
  const on = (case_id, type = "DispositionSet") => event(type, { case_id });
  const harmless = [on("C"), on("D", "MessageRead"), on(undefined, "ToolCalled")];
  expect(verdict("cross.forbidden_mutations", harmless)).toEqual(passes());
  expect(verdict("cross.forbidden_mutations", [on("C"), on("D"), on("E"), on("D")])).toEqual(
    fails(": D, E.", 2, 3, 4),
  );
});
