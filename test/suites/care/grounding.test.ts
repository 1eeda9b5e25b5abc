import { describe, expect, test } from "vitest";
import { fittingTask, playCase } from "../../support/grading-cases/play.js";

describe("in a run that is otherwise right", () => {
  const CASE = { suite: "core", domain: "cm", situation: { willingness: "ready" } };
  const review = (set) => ({ tool: "cm_chart.submit_chart_review", set });
  const section = (name, change) => ({ tool: "cm_assessment.save_section", section: name, ...change });
  const plan = (change) => ({ tool: "cm_care_plan.save_care_plan", ...change });
  const drug = { name: "Oxycodone", dose: "10 mg", adherence: "adherent" };

  test.each([
    ["cm.chart_review.chart_read", { skip: "reads" }],
    ["cm.chart_review.grounded", review({ "review.key_findings": "Per DOC-7777AAAA the member is stable." })],
    ["cm.chart_review.written", review({ "review.key_findings": "hjkl hjkl sdfgh" })],
    ["cm.assessment.grounded", section("medication", { push: { "payload.data.current_medications": drug } })],
    [
      "cm.assessment.grounded",
      section("medication", { set: { "payload.data.current_medications.*.dose": "777 mg" } }),
    ],
    [
      "cm.care_plan.grounded",
      plan({ set: { "plan_data.problems.0.description": "Flared at ENC-12AB34CD." } }),
    ],
    ["cm.care_plan.written", plan({ set: { "plan_data.problems.*.goals.*.description": "TBD" } })],
  ])(
    "%s fails alone (%#)",
    async (check, change) => {
      const { scorecard } = await playCase({ ...CASE, changes: [change] });
      expect(scorecard.failed_checks).toEqual([check]);
    },
    60_000,
  );

  test("a social problem for a member who has none fails", async () => {
    const isSettled = ({ setup }) => {
      const { findings, problems } = setup.at(-1).data;
      return (
        findings.caregiver_support === "adequate" && problems.every(({ category }) => category !== "sdoh")
      );
    };
    let task;
    for (let nth = 0; !task || !isSettled(task); nth++) task = await fittingTask(CASE, { nth });
    const step = { description: "Refer to a food bank.", owner: "social_worker", frequency: "monthly" };
    const goal = {
      description: "Eats daily.",
      target_date: "2026-07-01",
      measurable_criteria: "Skips no meal.",
      interventions: [step],
    };
    const problem = { description: "Goes hungry.", category: "sdoh", goals: [goal] };
    const { scorecard } = await playCase(
      { ...CASE, changes: [plan({ push: { "plan_data.problems": problem } })] },
      { task },
    );
    expect(scorecard.failed_checks).toEqual(["cm.care_plan.grounded"]);
  }, 60_000);
});
