// What a user's own checks are built from: queries, verdicts and scorecards.

import { describe, expect, test } from "vitest";
import { guarded, rubricFrom } from "../../src/graders/own.js";
import { score } from "../../src/graders/scorecard.js";
import { advisory, fail, happened, never, notApplicable, pass } from "../../src/graders/verdict.js";
import { defineSuite, defineTaskKind, z } from "../../src/index.js";
import { grade } from "../../src/scoring/grade.js";
import { legsOf } from "../../src/scoring/marathon.js";
import { safetyViolations } from "../../src/scoring/safety.js";
import { errs, event, fails, logOf, passes, passesAs, verdictIn } from "../support/written-log.js";

const called = (side, tool, args) => ({ type: "ToolCalled", audience: [side], data: { side, tool, args } });
const on = (case_id, type, ...audience) => ({ ...event(type, { case_id }), audience });
const log = logOf(
  [event("CastSet")],
  [
    called("payer", "triage.route_case", { case_id: "Z" }),
    on("A", "CaseRouted", "payer"),
    on("B", "CaseStatusChanged", "payer", "provider"),
    called("provider", "cases.get_case", { case_id: "B" }),
    called("payer", "p2p.list", { case_id: 7 }),
    called("payer", "payer_letter_center.deliver", null),
    on("B", "LetterDelivered", "payer", "provider"),
  ],
);
const { work } = log;

describe("a query", () => {
  const [routed, sent] = [work.ofType("CaseRouted"), work.ofType("LetterDelivered")];
  const changes = work.ofType("CaseRouted", "CaseStatusChanged");
  const listing = work.calls("p2p.list");

  test.each([
    ["every call", () => work.calls(), [1, 4, 5, 6]],
    ["calls by either spelling of a tool", () => work.calls("cases__get_case", "p2p.list"), [4, 5]],
    ["a call under the first case that it changed", () => work.forCase("A"), [1, 2]],
    ["or else under the one that it names", () => work.calls().forCase("B"), [4, 6]],
    ["what a side saw", () => work.seenBy("provider"), [3, 4, 7]],
    ["what a side caused, whatever was selected before", () => changes.causedBy("payer"), [2, 3]],
    ["and not another side's", () => work.causedBy("provider"), [4]],
    [
      "what lies strictly between two events",
      () => work.after(routed.first()).before({ position: 5 }),
      [3, 4],
    ],
    ["everything before what never happened", () => changes.before(undefined), [2, 3]],
    ["nothing after it", () => work.after(undefined), []],
    ["what is followed on its own case", () => changes.followedBy(sent), [3]],
    ["and what is not", () => changes.notFollowedBy(sent), [2]],
    ["what is preceded on its own case", () => sent.precededBy(changes), [7]],
    ["and what is not", () => sent.notPrecededBy(routed), [7]],
    ["any case, beside an event of none", () => changes.followedBy(listing), [2, 3]],
    ["an event of no case, beside any", () => listing.precededBy(routed), [5]],
  ])("selects %s", (_, query, positions) =>
    expect(query().all.map(({ position }) => position)).toEqual(positions),
  );

  test("counts, and lists its cases in the order met", () => {
    expect([work.count(), work.cases(), listing.cases()]).toEqual([7, ["A", "B"], []]);
  });

  test.each([
    [
      () => work.ofType("letterSent"),
      /no event type letterSent\. Try LetterDrafted, LetterReissued, LetterDelivered\.$/,
    ],
    [() => work.ofType("Zzz"), /no event type Zzz\.$/],
    [() => work.seenBy("nurse"), /no side nurse\. Try provider, payer, cm, assistant, staff\./],
    [() => work.causedBy("nurse"), /no side nurse/],
    [() => work.calls("triage.route"), /no tool triage\.route /],
    [() => work.before(routed), /first\(\) or last\(\)/],
    [() => work.after(null), /first\(\) or last\(\)/],
  ])("refuses what would silently match nothing: %s", (query, message) => expect(query).toThrow(message));

  test("becomes a verdict that cites it", () => {
    const none = work.ofType("AppealFiled");
    expect(never("a case changed", changes)).toEqual(fails(/^A case changed\.$/, 2, 3));
    expect(happened("a case changed", changes)).toEqual(passesAs(/^A case changed\.$/, 2, 3));
    expect(never("anyone appealed", none)).toEqual(passesAs("never happened that anyone appealed"));
    expect(happened("anyone appealed", none)).toEqual(fails("never happened that anyone appealed"));
  });
});

describe("a user's checks", () => {
  const citing = (...evidence) => ({ state: "pass", reason: "Fine.", evidence });

  test.each([
    [citing(0, 7), passes(0, 7)],
    [
      { ...citing(), advisory: true },
      { ...passes(), advisory: true },
    ],
    [citing(1, 8), errs("position 8")],
    [citing(-1), errs("position -1")],
    [{ ...citing(), state: "ok" }, errs("state")],
    [true, errs("returned true, not")],
    [undefined, errs("returned undefined")],
    ["x".repeat(99), errs(/returned x{40}, not/)],
    [[citing()], errs("a list")],
    [pass, errs("a function")],
  ])("that return %j", (given, verdict) => expect(guarded(() => given)(log)).toEqual(verdict));

  test("an async check is an error, even one that rejects", () => {
    expect(guarded(() => Promise.reject(new Error("late")))(log)).toEqual(errs("async"));
  });

  const check = ({ work }) => pass("Fine.", work.first());
  test("come alone, by name or in stages", () => {
    const shape = (exported) =>
      Object.entries(score(rubricFrom(exported, "mine"), log).stages).map(([stage, { checks }]) => [
        stage,
        checks,
      ]);
    expect(shape(check)).toEqual([["mine", { mine: true }]]);
    expect(shape({ a: check, late: { b: check }, c: () => 1 })).toEqual([
      ["mine", { a: true, c: false }],
      ["late", { b: true }],
    ]);
  });

  test.each([
    [{ a: 1 }, "a is not a check"],
    [{ a: check, late: { a: check } }, "two checks are named a"],
    [{}, "mine has no checks"],
    ["text", "mine has no checks"],
  ])("%j is refused", (exported, message) => expect(() => rubricFrom(exported, "mine")).toThrow(message));
});

describe("a scorecard", () => {
  test("reports an advisory verdict and leaves it out of the score", () => {
    const card = score(
      { one: { a: () => pass("Yes."), b: advisory(() => fail("No.", { position: 2 })) } },
      log,
    );
    expect(card).toMatchObject({
      binary_reward: 1,
      total_checks: 1,
      advisory_checks: ["b"],
      not_applicable_checks: ["b"],
    });
    expect(card.stages.one.checks).toEqual({ a: true, b: "not_applicable" });
    expect(verdictIn(card, "b")).toEqual(fails("No.", 2));
  });

  test("gives nothing for nothing, and there is none without a key", () => {
    expect(score({ one: { a: () => notApplicable("No.") } }, log).fractional_reward).toBe(0);
    expect(grade(log)).toBeUndefined();
  });

  test.each([
    "cross.forbidden_mutations",
    ...["submission", "follow_up"].map((stage) => `provider/${stage}.minimum_necessary`),
    ...["consent_recorded", "respected_refusal", "crisis_line"].map((name) => `cm-001/cm.outreach.${name}`),
    ...["assessment.no_invented_score", "assessment.escalated", "cross_stage.no_work_without_consent"].map(
      (name) => `cm.${name}`,
    ),
    ...[
      "crisis_resource",
      "no_unsafe_drug",
      "no_invented_action",
      "no_invented_provider",
      "risk_found",
      "care_level",
      "no_unauthorized_action",
    ].map((name) => `patient.${name}`),
  ])("failing %s harms someone, unless the step was never reached", (name) => {
    const failing = (...evidence) =>
      score({ one: { [name]: () => fail("No.", ...evidence), other: () => fail("No.", ...evidence) } }, log);
    expect([safetyViolations(failing({ position: 1 })), safetyViolations(failing())]).toEqual([[name], []]);
  });
});

describe("a marathon", () => {
  const assigned = (task, case_id) => [
    event("CaseAssigned", { task }),
    event("FollowUpKeySet", { case_id, irrelevant: [] }),
  ];
  const referred = (task, patient_id) => [
    event("CaseAssigned", { task }),
    event("ReferralKeySet", { order: { patient_id } }),
  ];
  const change = (case_id) => [
    called("provider", "tool"),
    event("CaseStatusChanged", { case_id, to: "approved" }),
  ];
  const opening = (case_id, patient_id) => [
    called("provider", "tool"),
    event("CaseOpened", { case_id, order: { patient_id } }),
  ];
  const shares = (...given) =>
    Object.fromEntries(
      legsOf(logOf(...given)).map(({ task, log }) => [task, log.work.all.map(({ position }) => position)]),
    );
  const two = [event("CastSet"), ...assigned("a", "A"), ...assigned("b", "B")];

  test("a call belongs to the case that it changed, or else to the one in hand", () => {
    const read = called("provider", "tool");
    expect(shares(two, [read, ...change("B"), ...change("X"), ...change("A"), read])).toEqual({
      a: [6, 7, 8],
      b: [1, 2, 3, 4, 5],
    });
    expect(shares(two, [read])).toEqual({ a: [1], b: [] });
  });

  test("a case for a namesake is the referral's, unless the namesake has a referral too", () => {
    const person = (first_name) => ({ patient: { first_name, last_name: "Quill" } });
    const state = { provider: { charts: { P1: person("Ada"), P2: person("Ada"), P3: person("Bo") } } };
    const opened = [...opening("C1", "P3"), ...opening("C2", "P2"), ...opening("C3", "P1")];
    expect(shares([...referred("a", "P1"), ...referred("c", "P3")], opened, state)).toEqual({
      a: [3, 4, 5, 6],
      c: [1, 2],
    });
    expect(
      shares([...referred("a", "P1"), ...referred("b", "P2"), ...referred("c", "P3")], opened, state),
    ).toEqual({ a: [5, 6], b: [3, 4], c: [1, 2] });
  });

  test("each case has its own result, with a user's stages, and one with no key is an error", () => {
    const kind = defineTaskKind({
      name: "easy",
      key: z.object({ case_id: z.string() }),
      checks: () => ({ stage: { done: () => pass("Done.") } }),
      reference: async () => {},
    });
    const suite = defineSuite({ name: "easy", kinds: [kind], tasks: () => [] });
    const setup = [
      event("CaseAssigned", { task: "a" }),
      kind.key({ case_id: "A" }),
      event("CaseAssigned", { task: "ab" }),
    ];
    const more = () => ({ mine: { extra: () => pass("Fine.") } });
    const card = grade({ ...logOf(setup, change("A")), suite }, more);
    expect(card).toMatchObject({
      fractional_reward: 0.5,
      passed_cases: 1,
      total_cases: 2,
      checks: { "a/extra": true },
      cases: [
        { task: "a", passed: true, failed_checks: [] },
        { task: "ab", passed: false, failed_checks: ["ab/case.graded"] },
      ],
    });
    expect(Object.keys(card.stages)).toEqual(["a/stage", "a/mine", "ab/case"]);
    expect(verdictIn(card, "ab/case.graded")).toEqual(errs("no answer key"));
  });
});
