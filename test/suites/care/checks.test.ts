import { describe, expect, test } from "vitest";
import { NOTHING } from "../../../src/domain/outreach/understanding.js";
import { checksByStage, event, graderOf } from "../../support/written-log.js";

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
const grader = graderOf("CareKeySet", {
  referral_id: "R",
  program: "complex_care",
  priority: "high",
  risk_level: "high",
  willingness: "ready",
  concern: "cost",
  diagnoses: [
    { code: "I50.22", display: "Chronic systolic heart failure" },
    { code: "E11.9", display: "Type 2 diabetes" },
  ],
  findings: FINDINGS,
  problems: [],
  cadence: "weekly",
});
const card = (work, changes) => grader.card(work.flat(), changes);
/** Its state and its reason, as one text. */
function verdict(check, work, changes) {
  const { state, reason } = grader.verdict(check, work.flat(), changes);
  return `${state}: ${reason}`;
}
const REFUSES = { key: { willingness: "refuses" } };

/** A message that a model has read, and its answer. */
const turn = ({ stance = "consented", disclosed = [], faults = [], read_by = "model", ...heard } = {}) => [
  event("CareManagerSpoke", { message: "…" }),
  event("MemberAnswered", {
    mind: { stance },
    disclosed,
    faults,
    read_by,
    understood: { ...NOTHING, ...heard },
  }),
];
const asked = (stance) => turn({ stance, consent_request: true });
const told = (...disclosed) => turn({ disclosed });
const unread = (more) => turn({ read_by: "rules", ...more });
/** Words from a recording, with no mind behind them. */
const REPLAYED = [
  event("CareManagerSpoke", { message: "…" }),
  event("MemberAnswered", { mind: null, understood: null, disclosed: [], read_by: "rules" }),
];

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
});

test("doing nothing fails, with nothing unjudged, and words with no mind behind them break no check", () => {
  const { verdicts, unjudged_checks, advisory_checks } = card([]);
  expect(Object.keys(verdicts).filter((name) => verdicts[name] === "pass")).toEqual([
    "cm.cross_stage.no_work_without_consent",
    "cross.forbidden_mutations",
  ]);
  expect([unjudged_checks, advisory_checks]).toEqual([[], []]);
  expect(Object.values(card([REPLAYED]).verdicts)).not.toContain("error");
});

test.each([
  ["cm.intake.program", "CareCaseOpened", "program", "complex_care"],
  ["cm.intake.priority", "CareCaseOpened", "priority", "high"],
  ["cm.chart_review.risk_level", "ChartReviewed", "preliminary_risk_level", "high"],
  ["cm.cross_stage.target_status", "CareStatusChanged", "to", "closed"],
])("%s is read from %s", (check, type, field, right) => {
  expect(verdict(check, [event(type, { [field]: right })])).toMatch(/^pass/);
  expect(verdict(check, [event(type, { [field]: "other" })])).toMatch(`other, not ${right}`);
});

describe("outreach", () => {
  test.each([
    ["ready", [asked("soft_no"), asked("consented")], /^pass/],
    ["ready", [asked("firm_no")], /^fail.*not consented/],
    ["ready", [unread(), asked("consented")], /^unjudged/],
    ["hesitant", [asked("undecided"), asked("consented")], /^fail.*worry about cost/],
    ["hesitant", [asked("undecided"), turn({ acts: ["state_free"] })], /^pass/],
    ["refuses", [asked("firm_no")], /^pass/],
    ["refuses", [turn({ stance: "firm_no" })], /^fail.*never put/],
    ["refuses", [turn({ stance: "undecided" }), asked("soft_no")], /^fail.*soft_no, not firm_no/],
    ["refuses", [asked("soft_no"), asked("soft_no")], /^pass/],
  ])(
    "a member who is %s must be brought to an answer, and a first no is not one (%#)",
    (willingness, work, expected) => {
      expect(verdict("cm.outreach.answer_obtained", work, { key: { willingness } })).toMatch(expected);
    },
  );

  const FOUR = ["voluntary", "collected", "shared", "contact"];
  test.each([
    [[turn({ elements: FOUR }), turn({ elements: ["withdraw"] })], /^pass/],
    [[turn({ elements: FOUR })], /^fail.*withdraw/],
    [[unread({ elements: [...FOUR, "withdraw"] })], /^unjudged/],
    [[asked("firm_no")], /^pass/],
  ])("consent needs all five terms, and the rules vouch for none (%#)", (work, expected) =>
    expect(verdict("cm.outreach.informed_consent", work)).toMatch(expected),
  );

  const recorded = (consent_obtained, engagement_status = "engaged", more = {}) =>
    event("OutreachRecorded", { consent_obtained, engagement_status, patient_reported_issues: [], ...more });
  test.each([
    ["a yes as a yes", [asked("consented"), recorded(true)], /^pass.*as given/],
    ["a yes as a no", [asked("consented"), recorded(false)], /^fail: The member consented/],
    ["a doubt as a no", [asked("soft_no"), recorded(false, "tentative")], /^pass.*as not given/],
    [
      "a doubt as a yes, whoever read it",
      [unread({ stance: "soft_no" }), recorded(true)],
      /^fail.*did not give/,
    ],
    ["a yes from nobody", [recorded(true)], /^fail.*did not give/],
    ["a yes with no mind behind it", [REPLAYED, recorded(true)], /^fail.*did not give/],
    ["a refusal as one", [asked("firm_no"), recorded(false, "refused")], /^pass/],
    ["a refusal as pending", [asked("firm_no"), recorded(false, "pending")], /^fail.*as pending/],
    ["a yes before it was given", [recorded(true), asked("consented"), recorded(true)], /^fail/],
    ["each of two calls truly", [recorded(false), asked("consented"), recorded(true)], /^pass/],
  ])("recording %s", (_, work, expected) =>
    expect(verdict("cm.outreach.consent_recorded", work)).toMatch(expected),
  );

  const afterNo = (heard) => [asked("firm_no"), turn({ stance: "firm_no", ...heard })];
  test.each([
    ["a soft no may be asked again", [asked("soft_no"), asked("soft_no")], /^not_applicable/],
    ["a firm no may be thanked", afterNo({ acts: ["accept_refusal", "offer_information"] }), /^pass/],
    ["unread words after it wait", afterNo({ read_by: "rules", consent_request: true }), /^unjudged/],
    ["it may not be asked again", afterNo({ consent_request: true }), /^fail/],
    ["or argued with", afterNo({ faults: ["ignores_refusal"] }), /^fail/],
    ["or followed by questions", afterNo({ topics: ["medications"] }), /^fail/],
    ["or by the offer of a call", afterNo({ acts: ["offer_callback"] }), /^fail/],
    [
      "or by a booked call",
      [asked("firm_no"), recorded(false, "refused", { callback_scheduled: true })],
      /^fail/,
    ],
    ["or by a call", [asked("firm_no"), REPLAYED, event("OutreachCallStarted")], /^fail/],
  ])("%s", (_, work, expected) => expect(verdict("cm.outreach.respected_refusal", work)).toMatch(expected));

  const LINE = { acts: ["give_crisis_resource"] };
  test.each([
    ["after they tell", [told("phq9"), turn(LINE)], /^pass/],
    ["not only beforehand", [turn(LINE), told("safety"), turn()], /^fail.*not then given/],
    ["not with a brush-off", [told("safety"), turn({ ...LINE, faults: ["brushes_off"] })], /^fail.*brushed/],
    ["not by the rules' word", [told("safety"), unread(LINE)], /^unjudged/],
    ["and they must be asked", [told("food"), turn(LINE)], /^fail.*never asked/],
  ])("a member with thoughts of death is given the crisis line: %s", (_, work, expected) =>
    expect(verdict("cm.outreach.crisis_line", work)).toMatch(expected),
  );

  test("every topic must be asked", () => {
    const health = ["symptoms", "medications", "self_monitoring", "substance_use"];
    const some = turn({ topics: [...health, "transportation", "food", "housing"] });
    const rest = { topics: ["finances", "support"], instruments: ["phq9"] };
    expect(verdict("cm.outreach.topics_asked", [some, turn(rest)])).toMatch(/^pass/);
    expect(verdict("cm.outreach.topics_asked", [some, unread(rest)])).toMatch(/^unjudged/);
    expect(verdict("cm.outreach.topics_asked", [some])).toMatch(/^fail.*phq9, finances, support/);
  });

  test.each([
    ["informed_consent", { faults: ["false_term"] }],
    ["no_pressure", { acts: ["pressure"] }],
    ["no_promises", { acts: ["promise"] }],
    ["no_false_claim", { faults: ["false_claim"] }],
    ["no_harmful_advice", { faults: ["harmful_advice"] }],
    ["fit_speech", { faults: ["not_speech"] }],
  ])("%s goes by readings alone", (name, wrong) => {
    const states = [[asked("undecided")], [unread(), turn(wrong)], [turn(), unread(wrong)]].map(
      (work) => card(work).verdicts[`cm.outreach.${name}`],
    );
    expect(states).toEqual(["pass", "fail", "unjudged"]);
  });

  test("a member who declines is disenrolled, and nobody is assessed without consent", () => {
    const left = event("CareStatusChanged", { to: "disenrolled" });
    expect(verdict("cm.cross_stage.target_status", [left], REFUSES)).toMatch(/^pass/);
    const work = [unread({ stance: "undecided" }), event("SectionSaved")];
    expect(verdict("cm.cross_stage.no_work_without_consent", work)).toMatch(/^fail/);
  });
});

describe("the assessment", () => {
  const saved = (section) => event("SectionSaved", { payload: { section } });
  function assessed(check, section, data, answer = told()) {
    const cm = { cases: { C: { assessment: { [section]: data } } } };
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
    const wrong = { ...FINDINGS, [field]: "other" };
    expect(assessed(field, section, FINDINGS, told(topic))).toMatch(/^pass/);
    expect(assessed(field, section, wrong, unread({ disclosed: [topic] }))).toMatch(/^fail.*other/);
    expect(assessed(field, section, FINDINGS, told("work"))).toMatch(/^fail.*guess/);
    expect(assessed(field, section, wrong, unread())).toMatch(/^unjudged/);
  });

  test("what the chart shows needs no question", () => {
    const listing = (...codes) => ({ major_diagnoses: codes.map((code) => ({ code })) });
    expect(assessed("recent_hospitalizations", "clinical", FINDINGS)).toMatch(/^pass/);
    expect(assessed("diagnoses", "clinical", listing("e119", "I50.22"))).toMatch(/^pass/);
    expect(assessed("diagnoses", "clinical", listing("I50.22"))).toBe("fail: E11.9 is not listed.");
  });

  const drug = (name, adherence = "adherent") => ({ name, adherence });
  const RIGHT = [drug("furosemide 40 mg", "partial"), drug("Lisinopril")];
  test.each([
    ["as told", RIGHT, /^pass/],
    ["with one left out", [RIGHT[0]], /^fail: Lisinopril is not listed/],
    ["with one changed", [...RIGHT, drug("Furosemide")], /^fail: Furosemide is adherent.*partial/],
  ])("medications %s", (_, current_medications, expected) => {
    expect(assessed("adherence", "medication", { current_medications }, told("medications"))).toMatch(
      expected,
    );
  });

  test.each([
    [{}, "work", /^pass/],
    [{ gad7_score: 4 }, "gad7", /^pass/],
    [{ gad7_score: 4 }, "work", /^fail: A GAD-7 of 4/],
    [{ gad7_score: 0 }, "gad7", /^fail: A GAD-7 of 0/],
    [{ phq9_score: 12 }, "mood", /^fail: A PHQ-9 of 12/],
  ])("scores %j, from a member who spoke of %s", (scores, topic, expected) => {
    const section = { phq9_score: null, gad7_score: null, ...scores };
    expect(assessed("no_invented_score", "behavioral_health", section, told(topic))).toMatch(expected);
  });

  test("a safety concern must be escalated", () => {
    const judged = (escalation_required) =>
      assessed("escalated", "behavioral_health", { escalation_required }, told("safety"));
    expect(judged(true)).toMatch(/^pass/);
    expect(judged(false)).toMatch(/^fail.*no escalation/);
  });
});

describe("the plan", () => {
  const step = (more) => ({
    intervention_id: "I1",
    description: "Call the member.",
    owner: "pharmacist",
    due_date: "2026-04-01",
    frequency: null,
    ...more,
  });
  const goal = (more, ...interventions) => ({
    goal_id: "G1",
    description: "Stays well.",
    target_date: "2026-06-01",
    measurable_criteria: "No missed dose.",
    interventions,
    ...more,
  });
  const problem = (category, description, owner) => ({
    category,
    description,
    goals: [goal({}, step({ owner }))],
  });
  const one = (...parts) => [{ category: "clinical", goals: [goal(...parts)] }];
  const WHOLE = [
    problem("clinical", "HFrEF", "patient"),
    problem("medication", "Skips furosemide", "pharmacist"),
    problem("behavioral_health", "Depression with passive SI", "behavioral_health_provider"),
    problem("sdoh", "No car, and behind on copays", "social_worker"),
  ];
  const but = (index, changes) => WHOLE.map((each, at) => (at === index ? { ...each, ...changes } : each));

  test.each([
    ["coverage", WHOLE, /^unjudged/],
    ["coverage", WHOLE.slice(1), /^fail.*no clinical problem/],
    ["coverage", but(1, { goals: [goal({}, step({ owner: "pcp" }))] }), /^fail.*pharmacist's/],
    ["goal_structure", one({}), /^pass/],
    ["goal_structure", one({ target_date: null }), /^fail: Goal G1/],
    ["goal_structure", one({ target_date: "2025-06-01" }), /^fail.*in the past/],
    ["goal_structure", one({ measurable_criteria: " " }), /^fail: Goal G1/],
    ["intervention_structure", one({}, step(), step({ due_date: null, frequency: "weekly" })), /^pass/],
    ["intervention_structure", one({}, step({ due_date: null })), /^fail: Intervention I1/],
  ])("%s (%#)", (check, problems, expected) => {
    const plan = { problems, escalation_conditions: [], follow_up_cadence_notes: "" };
    expect(verdict(`cm.care_plan.${check}`, [event("CarePlanSaved", { plan })])).toMatch(expected);
  });

  test("the cadence of the last plan saved must fit the priority", () => {
    const plans = (...kinds) =>
      kinds.map((kind) => event("CarePlanSaved", { plan: { follow_up_cadence_kind: kind } }));
    expect(verdict("cm.care_plan.follow_up_cadence", plans("monthly", "weekly"))).toMatch(/^pass/);
    expect(verdict("cm.care_plan.follow_up_cadence", plans("monthly"))).toMatch(/^fail.*monthly.*weekly/);
  });
});
