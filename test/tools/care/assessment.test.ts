import { expect, test } from "vitest";
import { caseAt, disenrolledAt, section } from "../../support/care-steps.js";

const START = "cm_assessment.start_assessment";
const SAVE = "cm_assessment.save_section";
const COMPLETE = "cm_assessment.complete_assessment";

test("an assessment starts empty, once the call is recorded", async () => {
  const care = await caseAt("outreach_complete");
  expect(await care.accepts(START)).toMatchObject({
    status: "in_progress",
    assessor_id: "care_manager",
    clinical: null,
    medication: null,
    behavioral_health: null,
    sdoh: null,
  });
  expect(care.file().case.status).toBe("assessment_in_progress");
});

test("an assessment cannot start before the call, after its completion, or on an ended case", async () => {
  await (await caseAt("chart_reviewed")).refuses("out_of_turn", START);
  await (await caseAt("assessment_complete")).refuses("out_of_turn", START);
  await (await disenrolledAt("outreach_complete")).refuses("sealed", START);
});

test.each([SAVE, COMPLETE])("%s needs an assessment that is under way", async (tool) => {
  await (await caseAt("outreach_complete")).refuses("out_of_turn", tool, section("sdoh"));
  await (await caseAt("assessment_complete")).refuses("sealed", tool, section("sdoh"));
  await (await disenrolledAt("sections_saved")).refuses("sealed", tool, section("sdoh"));
});

test("a save replaces its own section whole, and no other", async () => {
  const { accepts } = await caseAt("assessment_in_progress");
  await accepts(SAVE, section("behavioral_health", { phq9_score: 27 }));
  await accepts(SAVE, section("sdoh", { food_insecurity: true }));
  expect(await accepts(SAVE, section("sdoh", { housing_instability: true }))).toMatchObject({
    behavioral_health: { phq9_score: 27, gad7_score: null },
    sdoh: { food_insecurity: false, housing_instability: true, phone_internet_access: true },
    clinical: null,
  });
});

test.each([
  ["dental", {}, "section"],
  ["clinical", { food_insecurity: true }, "food_insecurity"],
  ["clinical", { symptom_burden: "awful" }, "symptom_burden"],
  ["medication", { current_medications: [{ name: "Metformin", adherence: "partial" }] }, "dose"],
  ["behavioral_health", { phq9_score: 28 }, "phq9_score"],
  ["behavioral_health", { gad7_score: 22 }, "gad7_score"],
  ["behavioral_health", { phq9_administered_at: "2026-03-16T09:00:00" }, "phq9_administered_at"],
])("section %s with %j is refused, naming %s", async (name, data, path) => {
  const care = await caseAt("assessment_in_progress");
  expect((await care.refuses("invalid_arguments", SAVE, section(name, data))).message).toContain(path);
});

test("a reason blocks the assessment; an empty one does not, and a later save does not lift it", async () => {
  const care = await caseAt("assessment_in_progress");
  expect((await care.accepts(SAVE, { ...section("sdoh"), blocked_reason: "" })).status).toBe("in_progress");
  await care.accepts(SAVE, { ...section("sdoh"), blocked_reason: "In hospital." });
  expect(await care.accepts(SAVE, section("clinical"))).toMatchObject({
    status: "blocked",
    blocked_reason: "In hospital.",
  });
  expect(care.file().case.status).toBe("assessment_blocked");
});

test("completing names the sections that are missing", async () => {
  const care = await caseAt("assessment_in_progress");
  await care.accepts(SAVE, section("clinical"));
  await care.accepts(SAVE, section("sdoh"));
  expect((await care.refuses("incomplete", COMPLETE)).message).toContain(": medication, behavioral_health.");
});

test.each([null, "No interpreter."])(
  "four sections complete it, with %j as its blocked reason",
  async (blocked_reason) => {
    const care = await caseAt("sections_saved");
    await care.accepts(SAVE, { ...section("sdoh"), blocked_reason });
    expect(await care.accepts(COMPLETE)).toMatchObject({
      status: "complete",
      completed_at: care.trial.log.state.cm.clock,
      blocked_reason,
    });
    expect(care.file().case.status).toBe("assessment_complete");
  },
);
