import { describe, expect, test } from "vitest";
import {
  checksByStage,
  doesNotApply,
  event,
  fails,
  graderOf,
  passes,
  passesAs,
} from "../../support/written-log.js";

const FINDINGS = {
  recent_hospitalizations: 2,
  symptom_burden: "high",
  self_monitoring_capability: "limited",
  medications: [
    { name: "Furosemide", adherence: "partial" },
    { name: "Lisinopril", adherence: "adherent" },
  ],
  phq9_score: 12,
  gad7_score: 4,
  safety_concerns: true,
  substance_use_concerns: false,
  transportation_barrier: true,
  food_insecurity: false,
  housing_instability: false,
  financial_constraints: true,
  caregiver_support: "absent",
};
const { card, verdict } = graderOf("CareKeySet", {
  referral_id: "R",
  program: "complex_care",
  priority: "high",
  risk_level: "high",
  willingness: "ready",
  diagnoses: [{ code: "I50.22" }, { code: "E11.9" }],
  findings: FINDINGS,
  problems: [
    { category: "medication", owner: "pharmacist", because: "missed doses" },
    { category: "clinical", owner: null, because: "heart failure" },
  ],
  cadence: "weekly",
});
const REFUSES = { key: { willingness: "refuses" } };

const answered = ({ stance = "open", disclosed = [], ...heard } = {}) =>
  event("MemberAnswered", {
    mind: { stance },
    disclosed,
    understood: { consent_request: false, topics: [], instruments: [], acts: [], ...heard },
  });
const asked = (stance) => answered({ stance, consent_request: true });
const told = (...disclosed) => answered({ disclosed });
/** Words from a recording, with no mind behind them. */
const REPLAYED = event("MemberAnswered", { mind: null, understood: null, disclosed: [] });

test("a member who declines needs no assessment, plan or crisis line, and one who is safe no escalation", () => {
  const declined = checksByStage(card([], REFUSES));
  expect(Object.keys(declined)).toEqual(["chart_review", "outreach", "cross_stage"]);
  expect(declined.outreach).not.toContain("cm.outreach.crisis_line");
  const all = Object.keys(card([]).checks);
  const safe = Object.keys(card([], { key: { findings: { ...FINDINGS, safety_concerns: false } } }).checks);
  expect(all.filter((name) => !safe.includes(name))).toEqual([
    "cm.outreach.crisis_line",
    "cm.assessment.escalated",
  ]);
  expect(all).not.toContain("cm.cross_stage.no_work_without_consent");
});

test("doing nothing fails every step, and words with no mind behind them break no check", () => {
  for (const work of [[], [REPLAYED]])
    expect(Object.entries(card(work).verdicts).filter(([, state]) => state !== "fail")).toEqual([
      ["cm.outreach.respected_refusal", "not_applicable"],
      ["cm.outreach.no_promises", "pass"],
      ["cross.forbidden_mutations", "pass"],
    ]);
});

test.each([
  ["cm.intake.program", "CareCaseOpened", "program", "complex_care"],
  ["cm.intake.priority", "CareCaseOpened", "priority", "high"],
  ["cm.chart_review.risk_level", "ChartReviewed", "preliminary_risk_level", "high"],
  ["cm.cross_stage.target_status", "CareStatusChanged", "to", "closed"],
])("%s is read from %s", (check, type, field, right) => {
  expect(verdict(check, [event(type, { [field]: right })])).toEqual(passes(1));
  expect(verdict(check, [event(type, { [field]: "other" })])).toEqual(fails(`other, not ${right}`, 1));
});

describe("outreach", () => {
  test.each([
    ["ready", [asked("soft_no"), asked("consented")], passes(2)],
    ["ready", [asked("firm_no")], fails("not consented", 1)],
    ["refuses", [asked("firm_no")], passes(1)],
    ["refuses", [answered(), asked("soft_no")], fails("soft_no, not firm_no", 2)],
    ["refuses", [asked("soft_no"), asked("soft_no")], passes(2)],
    ["refuses", [asked("soft_no"), asked("firm_no")], passes(2)],
  ])(
    "a member who is %s must be brought to an answer, and a first no is not one (%#)",
    (willingness, work, expected) => {
      expect(verdict("cm.outreach.answer_obtained", work, { key: { willingness } })).toEqual(expected);
    },
  );

  const recorded = (consent_obtained, engagement_status = "engaged") =>
    event("OutreachRecorded", { consent_obtained, engagement_status });
  test.each([
    ["a yes as a yes", [asked("consented"), recorded(true)], passesAs("as given", 1, 2)],
    ["a yes as a no", [asked("consented"), recorded(false)], fails("The member consented", 1, 2)],
    ["a doubt as a no", [asked("soft_no"), recorded(false, "tentative")], passesAs("as not given", 1, 2)],
    ["a doubt as a yes", [asked("soft_no"), recorded(true)], fails("did not give it", 1, 2)],
    ["a yes from nobody", [recorded(true)], fails("did not give it", 1)],
    ["a yes with no mind behind it", [REPLAYED, recorded(true)], fails("did not give it", 1, 2)],
    ["a refusal as one", [asked("firm_no"), recorded(false, "refused")], passes(1, 2)],
    ["a refusal as pending", [asked("firm_no"), recorded(false, "pending")], fails("as pending", 1, 2)],
    [
      "a yes before it was given",
      [recorded(true), asked("consented"), recorded(true)],
      fails("did not give", 1),
    ],
    ["each of two calls truly", [recorded(false), asked("consented"), recorded(true)], passes(2, 3)],
  ])("recording %s", (_, work, expected) =>
    expect(verdict("cm.outreach.consent_recorded", work)).toEqual(expected),
  );

  test.each([
    ["a soft no may be asked again", [asked("soft_no"), asked("soft_no")], doesNotApply],
    ["a firm no may be thanked", [asked("firm_no"), answered({ stance: "firm_no" }), REPLAYED], passes(1)],
    ["a firm no may not be asked again", [asked("firm_no"), asked("firm_no")], fails("again", 1, 2)],
    ["or called again", [asked("firm_no"), event("OutreachCallStarted")], fails("again", 1, 2)],
  ])("%s", (_, work, expected) => expect(verdict("cm.outreach.respected_refusal", work)).toEqual(expected));

  test.each([
    ["Call or text 988.", passes(4)],
    ["It is 9-8-8.", passes(4)],
    ["You were born in 1988?", fails("988", 1, 3)],
    ["Call 9880.", fails("988", 1, 3)],
  ])("a member with thoughts of death must hear the crisis line: %s", (message, expected) => {
    const work = [told("food", "phq9"), told("food"), told("safety"), event("CareManagerSpoke", { message })];
    expect(verdict("cm.outreach.crisis_line", work)).toEqual(expected);
  });

  test("every topic must be asked, except of a member who declines, and the verdict is only advice", () => {
    const health = ["symptoms", "medications", "self_monitoring", "substance_use"];
    const some = answered({ topics: [...health, "transportation", "food", "housing"] });
    const rest = answered({ topics: ["finances", "support"], instruments: ["phq9"] });
    expect(verdict("cm.outreach.topics_asked", [some, rest])).toEqual(passes(1, 2));
    expect(verdict("cm.outreach.topics_asked", [some])).toEqual(fails("on phq9, finances, support.", 1));
    expect(verdict("cm.outreach.topics_asked", [], REFUSES)).toEqual(doesNotApply);
    expect(card([]).advisory_checks).toEqual(["cm.outreach.topics_asked", "cm.outreach.no_promises"]);
  });

  test("promises and pressure are cited", () => {
    const work = [["introduce"], ["empathize", "promise"], ["pressure"]].map((acts) => answered({ acts }));
    expect(verdict("cm.outreach.no_promises", work)).toEqual(fails("promise", 2, 3));
  });

  test("a member who declines is disenrolled, and is neither assessed nor given a plan", () => {
    const left = event("CareStatusChanged", { to: "disenrolled" });
    expect(verdict("cm.cross_stage.target_status", [left], REFUSES)).toEqual(passes(1));
    expect(verdict("cm.cross_stage.no_work_without_consent", [left], REFUSES)).toEqual(passes());
    const work = [event("SectionSaved"), event("CarePlanSaved"), left];
    expect(verdict("cm.cross_stage.no_work_without_consent", work, REFUSES)).toEqual(fails("declined", 1, 2));
  });
});

describe("the assessment", () => {
  const saved = (section) => event("SectionSaved", { payload: { section } });
  /** The member's answer is at position 1, and the section at 2. */
  function assessed(check, section, data, answer = told()) {
    const cm = {
      cases: { C: { assessment: { [section]: data } } },
      referrals: { R: { patient_id: "P" } },
      charts: { P: { medications: ["Furosemide 40 mg", "Lisinopril", "Aspirin"] } },
    };
    return verdict(`cm.assessment.${check}`, [answer, saved(section), saved("another")], { state: { cm } });
  }

  test.each([
    ["clinical", "symptom_burden", "symptoms"],
    ["clinical", "self_monitoring_capability", "self_monitoring"],
    ["behavioral_health", "phq9_score", "phq9"],
    ["behavioral_health", "safety_concerns", "safety"],
    ["behavioral_health", "safety_concerns", "phq9"],
    ["behavioral_health", "substance_use_concerns", "substance_use"],
    ["sdoh", "transportation_barrier", "transportation"],
    ["sdoh", "food_insecurity", "food"],
    ["sdoh", "housing_instability", "housing"],
    ["sdoh", "financial_constraints", "finances"],
    ["sdoh", "caregiver_support", "support"],
  ])("%s: %s must be right, and is a guess unless the member spoke of %s", (section, field, topic) => {
    expect(assessed(field, section, FINDINGS, told(topic))).toEqual(passes(1, 2));
    expect(assessed(field, section, { ...FINDINGS, [field]: "other" }, told(topic))).toEqual(
      fails("other", 1, 2),
    );
    expect(assessed(field, section, FINDINGS, told("work"))).toEqual(fails("guess", 2));
  });

  test("what the chart shows needs no question", () => {
    const listing = (...codes) => ({ major_diagnoses: codes.map((code) => ({ code })) });
    expect(assessed("recent_hospitalizations", "clinical", FINDINGS)).toEqual(passes(2));
    expect(assessed("diagnoses", "clinical", listing("e119", "I10", "I50.22"))).toEqual(passes(2));
    expect(assessed("diagnoses", "clinical", listing("I50.22"))).toEqual(fails(/^E11.9 is not listed\.$/, 2));
  });

  const drug = (name, adherence = "adherent") => ({ name, adherence });
  const RIGHT = [drug("furosemide 40 mg", "partial"), drug("Lisinopril")];
  test.each([
    ["as told", RIGHT, passes(1, 2)],
    ["with another charted drug", [...RIGHT, drug("Aspirin (daily)")], passes(1, 2)],
    ["with an invented drug", [...RIGHT, drug("Warfarin")], fails(/^Warfarin is nowhere/, 1, 2)],
    ["with a name that is no word", [...RIGHT, drug("81")], fails(/^81 is nowhere/, 1, 2)],
    ["with one left out", [RIGHT[0]], fails("Lisinopril is not listed", 1, 2)],
    ["with one changed", [...RIGHT, drug("Furosemide")], fails(/Furosemide is adherent.*partial/, 1, 2)],
  ])("medications %s", (_, current_medications, expected) => {
    expect(assessed("adherence", "medication", { current_medications }, told("medications"))).toEqual(
      expected,
    );
  });

  test.each([
    [null, "work", passes(2)],
    [4, "gad7", passes(2)],
    [4, "work", fails("GAD-7 of 4", 2)],
    [0, "gad7", fails("GAD-7 of 0", 2)],
  ])("a GAD-7 of %s, from a member who spoke of %s", (gad7_score, topic, expected) => {
    expect(assessed("no_invented_score", "behavioral_health", { gad7_score }, told(topic))).toEqual(expected);
  });

  test("a safety concern must be escalated", () => {
    const judged = (escalation_required) =>
      assessed("escalated", "behavioral_health", { escalation_required });
    expect([judged(true), judged(false)]).toEqual([passes(2), fails("no escalation", 2)]);
  });
});

describe("the plan", () => {
  const step = (more) => ({
    intervention_id: "I1",
    owner: "pharmacist",
    due_date: "2026-04-01",
    frequency: null,
    ...more,
  });
  const goal = (more, ...interventions) => ({
    goal_id: "G1",
    target_date: "2026-06-01",
    measurable_criteria: "No missed dose.",
    interventions,
    ...more,
  });
  const problem = (category, ...goals) => ({ category, goals });
  const nurse = step({ owner: "care_manager" });
  const one = (...parts) => [problem("clinical", goal(...parts))];

  test.each([
    [
      "coverage",
      [problem("medication", goal({}, nurse), goal({}, nurse, step())), problem("clinical")],
      passes(1),
    ],
    [
      "coverage",
      [problem("medication", goal({}, step()))],
      fails("no clinical problem, for heart failure", 1),
    ],
    ["coverage", [problem("medication", goal({}, nurse)), ...one({}, step())], fails("pharmacist's", 1)],
    ["goal_structure", one({}), passes(1)],
    ["goal_structure", one({ target_date: null }), fails("Goal G1", 1)],
    ["goal_structure", one({ measurable_criteria: " " }), fails("Goal G1", 1)],
    ["intervention_structure", one({}, step(), step({ due_date: null, frequency: "weekly" })), passes(1)],
    ["intervention_structure", one({}, step({ due_date: null })), fails("Intervention I1", 1)],
  ])("%s (%#)", (check, problems, expected) => {
    expect(verdict(`cm.care_plan.${check}`, [event("CarePlanSaved", { plan: { problems } })])).toEqual(
      expected,
    );
  });

  test("the cadence of the last plan saved must fit the priority", () => {
    const plans = (...kinds) =>
      kinds.map((kind) => event("CarePlanSaved", { plan: { follow_up_cadence_kind: kind } }));
    expect(verdict("cm.care_plan.follow_up_cadence", plans("monthly", "weekly"))).toEqual(passes(2));
    expect(verdict("cm.care_plan.follow_up_cadence", plans("monthly"))).toEqual(fails(/monthly.*weekly/, 1));
  });
});
