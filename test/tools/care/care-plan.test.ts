import { expect, test } from "vitest";
import { caseAt, disenrolledAt, GOAL, PROBLEM, plan } from "../../support/care-steps.js";

const DRAFT = "cm_care_plan.create_draft";
const SAVE = "cm_care_plan.save_care_plan";
const FINALIZE = "cm_care_plan.finalize";

test("a draft starts empty, once the assessment is complete", async () => {
  await (await caseAt("sections_saved")).refuses("out_of_turn", DRAFT);
  const care = await caseAt("assessment_complete");
  expect(await care.accepts(DRAFT)).toMatchObject({ status: "draft", problems: [], finalized_at: null });
  expect(care.file().case.status).toBe("care_plan_draft");
});

test("drafting again throws the saved plan away", async () => {
  const care = await caseAt("plan_saved");
  const { care_plan_id } = care.file().plan;
  const again = await care.accepts(DRAFT);
  expect(again).toMatchObject({ problems: [], escalation_conditions: [], follow_up_cadence_kind: null });
  expect(again.care_plan_id).not.toBe(care_plan_id);
});

test.each([SAVE, FINALIZE])("%s needs a draft", async (tool) => {
  expect(
    (await (await caseAt("assessment_complete")).refuses("out_of_turn", tool, plan())).message,
  ).toContain(DRAFT);
});

test.each([DRAFT, SAVE, FINALIZE])("%s is refused once the case has ended", async (tool) => {
  await (await caseAt("closed")).refuses("sealed", tool, plan());
  await (await disenrolledAt("plan_saved")).refuses("sealed", tool, plan());
});

test("a save keeps the ids that are given, and makes distinct ones for the rest", async () => {
  const care = await caseAt("care_plan_draft");
  const { problems } = await care.accepts(
    SAVE,
    plan({ problems: [{ ...PROBLEM, problem_id: "mine" }, PROBLEM] }),
  );
  expect(problems).toMatchObject([
    { problem_id: "mine", priority: "medium" },
    { problem_id: expect.stringMatching(/^PROB-/) },
  ]);
  const ids = problems.flatMap(({ goals: [goal] }) => [goal.goal_id, goal.interventions[0].intervention_id]);
  expect(ids.map((id) => id.slice(0, 5))).toEqual(["GOAL-", "INTV-", "GOAL-", "INTV-"]);
  expect(new Set(ids).size).toBe(4);
});

test("a save replaces the whole plan", async () => {
  const care = await caseAt("care_plan_draft");
  await care.accepts(SAVE, plan({ problems: [PROBLEM, PROBLEM], follow_up_cadence_notes: "Mondays" }));
  expect(await care.accepts(SAVE, plan({ follow_up_cadence_kind: "monthly" }))).toMatchObject({
    problems: [PROBLEM],
    follow_up_cadence_kind: "monthly",
    follow_up_cadence_notes: "",
  });
});

test.each([
  ["problems", { problems: [] }],
  ["escalation_conditions", { escalation_conditions: [] }],
  ["follow_up_cadence_kind", { follow_up_cadence_kind: "daily" }],
  ["follow_up_start_date", { follow_up_start_date: "2026-02-30" }],
  ["owner", { problems: [{ ...PROBLEM, goals: [{ ...GOAL, interventions: [{ description: "x" }] }] }] }],
  ["urgency", { problems: [{ ...PROBLEM, urgency: "high" }] }],
])("a plan with a bad `%s` is refused", async (path, changes) => {
  const care = await caseAt("care_plan_draft");
  expect((await care.refuses("invalid_arguments", SAVE, plan(changes))).message).toContain(path);
});

test("a plan with gaps can be saved but not finalized, and every gap is named", async () => {
  const care = await caseAt("care_plan_draft");
  expect((await care.refuses("incomplete", FINALIZE)).message).toContain("empty");
  const problems = [
    { ...PROBLEM, goals: [] },
    { ...PROBLEM, goals: [GOAL, { description: "Walk daily." }] },
  ];
  await care.accepts(SAVE, plan({ problems }));
  expect((await care.refuses("incomplete", FINALIZE)).message).toContain(
    "problems[0] has no goal; problems[1].goals[1] has no intervention",
  );
});

test("finalizing closes the case, in one append", async () => {
  const care = await caseAt("plan_saved");
  const { status, finalized_at } = await care.accepts(FINALIZE);
  expect([status, finalized_at]).toEqual(["finalized", care.trial.log.state.cm.clock]);
  expect(care.lastEvents()).toEqual(["CarePlanFinalized", "CareStatusChanged"]);
  expect(care.file().case).toMatchObject({ status: "closed", closed_at: finalized_at });
});
