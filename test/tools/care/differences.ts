import { expect } from "vitest";
import { enrolled } from "../../support/care-member.js";
import { caseAt, disenrolledAt, ENGAGED, plan, section } from "../../support/care-steps.js";

const END = "cm_outreach.end_outreach_call";
const START = "cm_assessment.start_assessment";
const SAVE = "cm_assessment.save_section";
const COMPLETE = "cm_assessment.complete_assessment";

/** `refuses(desk, code, tool, args)` also holds that the refusal names the difference under test. */
export const careDifferences = {
  async closed_case_sealed(refuses) {
    const onCall = await disenrolledAt("on_call");
    await refuses(onCall, "sealed", "cm_outreach.send_message", {
      session_id: onCall.session_id,
      message: "Hello",
    });
    await refuses(onCall, "sealed", "cm_intake.disenroll_case", { reason: "Again." });
    const assessing = await disenrolledAt("sections_saved");
    await refuses(assessing, "sealed", SAVE, { ...section("sdoh"), blocked_reason: "Away." });
    await refuses(assessing, "sealed", COMPLETE);
    await refuses(await disenrolledAt("plan_saved"), "sealed", "cm_care_plan.save_care_plan", plan());
  },
  async chart_review_sealed(refuses) {
    await refuses(await caseAt("chart_reviewed"), "sealed", "cm_chart.submit_chart_review", { review: {} });
  },
  async outreach_call_sealed(refuses) {
    const care = await caseAt("outreach_complete");
    await refuses(care, "sealed", END, { session_id: care.session_id, summary: ENGAGED });
  },
  async callback() {
    const { care, say, redial } = await enrolled();
    await care.accepts(END, {
      session_id: care.session_id,
      summary: { ...ENGAGED, callback_scheduled: true },
    });
    await care.accepts(START);
    await redial();
    expect((await say("Do you ever run out of food?")).intents).toEqual(["greet_again", "disclose:food"]);
    const record = await care.accepts(END, { session_id: care.session_id, summary: ENGAGED });
    expect([record.attempt_number, care.file().case.status]).toEqual([2, "assessment_in_progress"]);
    await care.refuses("out_of_turn", "cm_outreach.start_outreach_call");
  },
  async assessment_sealed(refuses) {
    const care = await caseAt("assessment_complete");
    await refuses(care, "sealed", SAVE, section("sdoh"));
    await refuses(care, "sealed", COMPLETE);
  },
  async one_assessment() {
    const care = await caseAt("assessment_in_progress");
    const blocked = await care.accepts(SAVE, {
      ...section("sdoh", { food_insecurity: true }),
      blocked_reason: "Away.",
    });
    expect(await care.accepts(START)).toEqual({ ...blocked, status: "in_progress", blocked_reason: null });
    expect(care.file().case.status).toBe("assessment_in_progress");
  },
  async care_plan_sealed(refuses) {
    await refuses(await caseAt("closed"), "sealed", "cm_care_plan.save_care_plan", plan());
  },
};
