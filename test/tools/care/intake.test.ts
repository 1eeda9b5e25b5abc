import { expect, test } from "vitest";
import { listTools } from "../../../src/index.js";
import {
  caseAt,
  disenrolledAt,
  ENGAGED,
  givenReferral,
  OPEN,
  plan,
  section,
  wholeChart,
} from "../../support/care-steps.js";

const REVIEW = "cm_chart.submit_chart_review";
const DISENROLL = "cm_intake.disenroll_case";

const taking = (id) =>
  listTools("cm")
    .filter(({ name, inputSchema }) => name.startsWith("cm_") && inputSchema.required?.includes(id))
    .map(({ name }) => name);
const WELL_FORMED = {
  ...OPEN,
  ...section("sdoh"),
  ...plan(),
  reason: "x",
  review: {},
  message: "Hello",
  summary: ENGAGED,
};

test.each(taking("case_id"))("%s refuses a case that is unknown, or not yet open", async (tool) => {
  const care = await givenReferral();
  await care.refuses("contradicts_record", tool, { ...WELL_FORMED, case_id: "CM-CASE-0" });
  expect((await care.refuses("out_of_turn", tool, WELL_FORMED)).message).toContain(care.referral_id);
});

test.each(["referral_id", "session_id"].flatMap((id) => taking(id).map((tool) => [tool, id])))(
  "%s refuses an unknown or missing %s",
  async (tool, id) => {
    const care = await caseAt("on_call");
    await care.refuses("not_found", tool, { ...WELL_FORMED, [id]: "constructor" });
    await care.refuses("invalid_arguments", tool, WELL_FORMED);
  },
);

test("the queue lists every referral in id order, opened or not, and reading it changes nothing", async () => {
  const care = await caseAt("intake_complete");
  const { result, total, next_offset } = await care.accepts("cm_intake.list_referral_queue");
  expect(care.lastEvents()).toEqual([]);
  expect(result.map(({ referral_id }) => referral_id)).toEqual(["REF-8", "REF-9"]);
  expect({ total, next_offset }).toEqual({ total: result.length, next_offset: null });
  expect(result.filter(({ status }) => status !== "new")).toMatchObject([
    { referral_id: care.referral_id, status: "intake_complete" },
  ]);
  expect((await care.accepts("cm_intake.list_referral_queue", { offset: 1 })).result).toEqual(
    result.slice(1),
  );
  await care.refuses("invalid_arguments", "cm_intake.list_referral_queue", { offset: -1 });
});

test("a referral is read with who the member is", async () => {
  const { accepts, referral, referral_id, patient_id, trial } = await givenReferral();
  const { first_name, last_name, dob } = trial.log.state.cm.charts[patient_id].patient;
  expect(await accepts("cm_intake.get_referral", { referral_id })).toMatchObject({
    ...referral,
    patient_name: `${first_name} ${last_name}`,
    patient_dob: dob,
    patient_age: expect.any(Number),
    status: "new",
  });
});

test("a referral opens one case, which carries its facts", async () => {
  const { accepts, refuses, referral } = await givenReferral();
  const open = { referral_id: referral.referral_id, ...OPEN };
  await refuses("invalid_arguments", "cm_intake.open_case", { ...open, priority: "low" });
  await refuses("invalid_arguments", "cm_intake.open_case", { ...open, program: "hospice" });
  expect(await accepts("cm_intake.open_case", open)).toMatchObject({
    ...OPEN,
    case_id: referral.case_id,
    patient_id: referral.patient_id,
    referral_source: referral.source,
    referral_reason: referral.reason,
    risk_score: referral.risk_score,
    risk_factors: referral.utilization_flags,
    status: "intake_complete",
    closed_at: null,
  });
  await refuses("sealed", "cm_intake.open_case", open);
});

test.each(["intake_complete", "on_call", "assessment_in_progress", "plan_saved"])(
  "a member can be disenrolled at %s, and the reason is kept",
  async (step) => {
    const care = await caseAt(step);
    const ended = await care.accepts(DISENROLL, { reason: "Declined." });
    expect(ended).toMatchObject({ status: "disenrolled", closed_at: care.trial.log.state.cm.clock });
    expect(care.trial.log.calls.at(-1).events[0]).toMatchObject({
      type: "MemberDisenrolled",
      data: { reason: "Declined." },
    });
  },
);

test("disenrolling needs a reason, and a case that has not ended", async () => {
  await (await caseAt("intake_complete")).refuses("invalid_arguments", DISENROLL);
  await (await caseAt("closed")).refuses("sealed", DISENROLL, { reason: "x" });
  await (await disenrolledAt("intake_complete")).refuses("sealed", DISENROLL, { reason: "x" });
});

test("the chart is the member's own, whole, and can be read after the case ends", async () => {
  const care = await caseAt("closed");
  const { patient, coverage, conditions, medications, observations, documents } =
    care.trial.log.state.cm.charts[care.patient_id];
  expect(documents.length).toBeGreaterThan(0);
  expect(await wholeChart(care)).toMatchObject({
    patient,
    coverage,
    conditions,
    medications,
    documents,
    labs_and_vitals: observations,
  });
  expect(care.lastEvents()).toEqual([]);
});

test("a chart review is recorded with its defaults, and moves the case on", async () => {
  const care = await caseAt("intake_complete");
  expect(await care.accepts(REVIEW, { review: { primary_concerns: ["Falls"] } })).toMatchObject({
    review_id: expect.stringMatching(/^CMR-[0-9A-F]{8}$/),
    reviewer_id: "care_manager",
    primary_concerns: ["Falls"],
    suspected_barriers: [],
    preliminary_risk_level: "moderate",
  });
  expect(care.file().case.status).toBe("chart_reviewed");
});

test("a malformed review is refused with every bad path and the allowed values", async () => {
  const review = { preliminary_risk_level: "severe", hunch: "x" };
  const { message } = await (await caseAt("intake_complete")).refuses("invalid_arguments", REVIEW, {
    review,
  });
  for (const word of ["preliminary_risk_level", "moderate", "hunch"]) expect(message).toContain(word);
});

test("a chart is not reviewed again, nor once the member is disenrolled", async () => {
  await (await caseAt("outreach_complete")).refuses("sealed", REVIEW, { review: {} });
  await (await disenrolledAt("intake_complete")).refuses("sealed", REVIEW, { review: {} });
});
