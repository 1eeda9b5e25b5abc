// Care management's deciders, each on a file that is written to meet one rule.
import { describe, expect, test } from "vitest";
import { startAssessment } from "../../src/domain/assessment/decide.js";
import { sections } from "../../src/domain/assessment/sections.js";
import { findCareFile } from "../../src/domain/care.js";
import { createDraft, finalizePlan, savePlan } from "../../src/domain/care-plan/decide.js";
import { planBody } from "../../src/domain/care-plan/events.js";
import { adjudicate } from "../../src/domain/claims/decide.js";
import { recordCall, speak, startCall } from "../../src/domain/outreach/decide.js";
import { callSummary } from "../../src/domain/outreach/events.js";
import { disenroll, reviewChart } from "../../src/domain/referrals/decide.js";
import { careStatus, chartFindings } from "../../src/domain/referrals/events.js";
import { Refusal } from "../../src/domain/refusal.js";
import { dataOf, NOW, refused, stateAfter } from "../support/decisions.js";

const fileAt = (status, more) => ({
  case: { case_id: "C", patient_id: "P", status, closed_at: null },
  review: null,
  sessions: [],
  outreach: [],
  assessment: null,
  plan: null,
  drafts: 0,
  ...more,
});
const filed = (file, ...events) => stateAfter("cm", { cases: { C: file } }, ...events).cases.C;
const idLike = (prefix) => expect.stringMatching(new RegExp(`^${prefix}-[0-9A-F]{8}$`));
const session = {
  case_id: "C",
  patient_id: "P",
  session_id: "S",
  status: "active",
  termination_reason: null,
  messages: [],
};
const summary = callSummary.parse({ engagement_status: "engaged", consent_obtained: true });
const recording = (file) => recordCall({ file, session }, { summary }, NOW);
const reviewing = (file) => reviewChart(file, { review: chartFindings.parse({}) }, NOW);
const callbacks = (...booked) => ({ outreach: booked.map((callback_scheduled) => ({ callback_scheduled })) });
const plan_data = planBody.parse({
  problems: [
    {
      description: "Fluid",
      category: "clinical",
      goals: [{ description: "Stay home", interventions: [{ description: "Weigh", owner: "patient" }] }],
    },
  ],
  escalation_conditions: ["Short of breath"],
  follow_up_cadence_kind: "weekly",
});
const ASSESSING = ["outreach_complete", "assessment_in_progress", "assessment_blocked"];

test.each([
  ["the chart review", reviewing, {}, ["intake_complete"]],
  ["a call", startCall, {}, ["chart_reviewed"]],
  ["a callback", startCall, callbacks(false, false, true), ASSESSING],
  ["a call after the callback was made", startCall, callbacks(true, false), ["chart_reviewed"]],
  ["a call's record", recording, {}, ["chart_reviewed", "outreach_complete"]],
  ["a callback's record", recording, callbacks(true), ASSESSING],
  ["the assessment", startAssessment, {}, ASSESSING],
  ["a plan's draft", createDraft, {}, ["assessment_complete", "care_plan_draft"]],
  ["finalizing", finalizePlan, { plan: plan_data }, ["care_plan_draft"]],
  ["disenrolling", (file) => disenroll(file, { reason: "Moved." }), {}, careStatus.options.slice(0, -2)],
])("%s has its turn, and is sealed once the case has ended", (_, decide, more, allowed) => {
  for (const status of careStatus.options) {
    const decision = decide(fileAt(status, more));
    const code = ["closed", "disenrolled"].includes(status) ? "sealed" : "out_of_turn";
    if (allowed.includes(status)) expect(decision, status).not.toBeInstanceOf(Refusal);
    else expect(decision, status).toEqual(refused(code, status));
  }
});

test.each([
  ["intake_complete", "submit_chart_review"],
  ["chart_reviewed", "start_outreach_call"],
  ["outreach_complete", "start_assessment"],
  ["assessment_blocked", "complete_assessment"],
  ["assessment_complete", "create_draft"],
])("a step out of turn at %s is pointed to %s", (status, tool) => {
  expect(finalizePlan(fileAt(status, { plan: plan_data }))).toEqual(refused("out_of_turn", tool));
});

test("a case that is not open is pointed to its own referral", () => {
  const state = {
    cases: {},
    referrals: { R1: { referral_id: "R1", case_id: "A" }, R2: { referral_id: "R2", case_id: "B" } },
  };
  expect(findCareFile(state, { case_id: "B" })).toEqual(refused("out_of_turn", "R2"));
  expect(findCareFile(state, { case_id: "Z" })).toEqual(refused("contradicts_record"));
});

test("each record has an id of its kind, and only an ending closes the case", () => {
  const reviewed = filed(fileAt("intake_complete"), reviewing(fileAt("intake_complete")));
  expect(reviewed).toMatchObject({ case: { closed_at: null }, review: { review_id: idLike("CMR") } });
  expect(filed(reviewed, disenroll(reviewed, { reason: "Moved." })).case.closed_at).toBe(NOW);
  expect(startCall(reviewed)[0].data.session_id).toEqual(idLike("SES"));
  expect(dataOf(recording(reviewed), "OutreachRecorded")).toMatchObject({
    outreach_id: idLike("OUT"),
    notes: null,
    patient_reported_issues: [],
  });
  expect(startAssessment(fileAt("outreach_complete"))[0].data.assessment_id).toEqual(idLike("ASSESS"));
  expect(createDraft(fileAt("assessment_complete"))[0].data.care_plan_id).toEqual(idLike("CP"));
});

test("only a call's first words open it, and a call that has ended keeps its reason", () => {
  const saying = (messages) =>
    speak({ file: fileAt("chart_reviewed"), session: { ...session, messages } }, { message: "Hi" })[0].data
      .opens_call;
  expect([saying([]), saying([{}])]).toEqual([true, false]);
  const file = fileAt("chart_reviewed", { sessions: [{ ...session, session_id: "OLD" }, session] });
  const hangUp = {
    type: "MemberSpoke",
    data: { case_id: "C", session_id: "S", message: "Bye", hangs_up: true },
  };
  expect(filed(file, hangUp, recording(file)).sessions).toMatchObject([
    { status: "active" },
    { status: "ended", termination_reason: "patient_ended", messages: [{ role: "patient", content: "Bye" }] },
  ]);
});

describe("what is left out", () => {
  test("of an assessment is no finding", () => {
    const blank = (name) => sections[name].parse({});
    expect(blank("clinical")).toMatchObject({
      major_diagnoses: [],
      disease_control: [],
      red_flags: [],
      symptom_burden: "moderate",
      self_monitoring_capability: "adequate",
    });
    expect(blank("medication")).toEqual({
      current_medications: [],
      discrepancies: [],
      adherence_barriers: [],
      pharmacist_referral_needed: false,
    });
    expect(blank("behavioral_health")).toMatchObject({
      phq9_score: null,
      gad7_score: null,
      motivation_stage: null,
      escalation_notes: "",
    });
    expect(blank("sdoh")).toMatchObject({
      caregiver_support: "adequate",
      health_literacy: "adequate",
      phone_internet_access: true,
    });
  });

  test("of a plan gets an id, and is planned at medium priority", () => {
    const { plan } = dataOf(
      savePlan(fileAt("care_plan_draft", { plan: {} }), { plan_data }),
      "CarePlanSaved",
    );
    expect(plan).toMatchObject({
      follow_up_cadence_notes: "",
      problems: [
        {
          problem_id: idLike("PROB"),
          priority: "medium",
          goals: [
            {
              goal_id: idLike("GOAL"),
              measurable_criteria: "",
              interventions: [{ intervention_id: idLike("INTV"), status: "planned" }],
            },
          ],
        },
      ],
    });
  });
});

test.each([
  ["phq9_score", 27],
  ["gad7_score", 21],
])("%s runs from 0 to %i", (field, most) => {
  const fits = (score) => sections.behavioral_health.safeParse({ [field]: score }).success;
  expect([-1, 0, most, most + 1].map(fits)).toEqual([false, true, true, false]);
});

test("a claim is pending until it is adjudicated, and then paid at three fifths or denied", () => {
  const claim = (id, service_date) => ({
    id,
    patient_id: "P",
    authorization_number: null,
    setting: "office",
    service_date,
    code: "1",
    description: "",
    billed: 101,
  });
  const claims = [claim("A", "2026-01-01"), claim("B", "2026-03-01"), claim("C", "2026-03-01")];
  const payer = { members: { P: { coverage: { active: true, termination_date: "2026-02-01" } } } };
  const submitted = claims.map((data) => ({ type: "ClaimSubmitted", data }));
  expect(
    stateAfter("cm", {}, submitted, adjudicate(payer, claims[0]), adjudicate(payer, claims[1])).claims.P,
  ).toMatchObject([
    { status: "paid", paid: 61, denial_reason: null },
    { status: "denied", paid: 0, denial_reason: expect.stringContaining("Not covered") },
    { status: "pending", paid: 0 },
  ]);
});
