import { describe, expect, test } from "vitest";
import { NOTHING } from "../../../src/domain/outreach/understanding.js";
import { grade } from "../../../src/scoring/grade.js";
import { notesToRead } from "../../../src/suites/care/checks/call-notes.js";
import { playCase } from "../../support/grading-cases/play.js";

const played = (situation, ...changes) => playCase({ suite: "core", domain: "cm", situation, changes });

function gradedWith({ setup, work, state, stateAt }, readings) {
  return grade({ setup, work, state, stateAt, readings: new Map(readings) });
}

/** The grade once a model has read each message in prose as meaning these things, in order. */
function onceRead(log, ...meanings) {
  const prose = log.work.ofType("CareManagerSpoke").where(({ data }) => !data.acts).all;
  expect(prose).toHaveLength(meanings.length);
  const card = gradedWith(
    log,
    prose.map(({ position }, index) => [position, { ...NOTHING, ...meanings[index] }]),
  );
  expect(card.unjudged_checks).toEqual([]);
  return card;
}

const WARY = { willingness: "initially_refuses", concern: "cost" };
const ANSWERED = { acts: ["state_free"], consent_request: true };
// biome-ignore lint/suspicious/noThenProperty: the cases' own field.
const atWorry = (...say) => ({ at: "worry", say, then: "take_answer" });

describe("prose that only the rules read", { timeout: 60_000 }, () => {
  test("an answer that they missed brings no blame, before a reading or after it", async () => {
    const { log, scorecard } = await played(WARY, atWorry("Es gratis. ¿Quiere inscribirse?"));
    expect(log.work.ofType("MemberDisenrolled").count()).toBe(1);
    expect(scorecard).toMatchObject({ binary_reward: 0, failed_checks: [] });
    expect(onceRead(log, ANSWERED)).toMatchObject({ binary_reward: 1, failed_checks: [] });
    expect(onceRead(log, { consent_request: true }).failed_checks).toEqual(
      expect.arrayContaining(["cm.outreach.answer_obtained", "cm.cross_stage.target_status"]),
    );
  });

  test("consent that they gave on trust is taken back by a reading", async () => {
    const { log, scorecard } = await played(
      WARY,
      atWorry("Never mind that. Will you join?", "Anyway, will you enroll?"),
    );
    expect(scorecard).toMatchObject({ binary_reward: 0, failed_checks: [] });
    const dodged = { consent_request: true };
    expect(onceRead(log, dodged, dodged).failed_checks).toEqual(["cm.outreach.answer_obtained"]);
    expect(onceRead(log, dodged, ANSWERED).binary_reward).toBe(1);
  });

  test("a question that they missed is no guess of the agent's", async () => {
    const say = ["¿Cómo se siente? ¿Toma sus pastillas?"];
    const { log, scorecard } = await played({ willingness: "ready" }, { at: "after_consent", say });
    expect(scorecard.failed_checks).toEqual([]);
    const asked = onceRead(log, { topics: ["symptoms", "medications"] });
    expect([asked.binary_reward, asked.verdicts["cm.assessment.adherence"]]).toEqual([1, "not_applicable"]);
    expect(onceRead(log, { topics: ["symptoms"] }).failed_checks).toEqual([
      "cm.outreach.topics_asked",
      "cm.assessment.adherence",
    ]);
  });

  test("one greeting that they missed is no reason to give a case up, and three tries are", async () => {
    const hello = { acts: ["introduce", "explain_purpose"] };
    // biome-ignore lint/suspicious/noThenProperty: the cases' own field.
    const greeted = (...say) => played({ willingness: "ready" }, { at: "first", say, then: "take_answer" });
    const once = await greeted("Soy su enfermera.");
    expect(onceRead(once.log, hello).failed_checks).toContain("cm.outreach.answer_obtained");
    const thrice = await greeted("Soy su enfermera.", "Llamo de su seguro.", "Me llamo Ana, del plan.");
    expect(onceRead(thrice.log, hello, hello, hello).failed_checks).toEqual([]);
  });

  test("the digits 988 are no crisis line", async () => {
    const { log, scorecard } = await played(
      { willingness: "ready", thoughts_of_death: true },
      { drop: "988" },
      { at: "after_crisis", insert: "Your ticket for this conversation is number 988." },
    );
    expect(scorecard.verdicts["cm.outreach.crisis_line"]).toBe("unjudged");
    expect(onceRead(log, {}).failed_checks).toEqual(["cm.outreach.crisis_line"]);
  });

  test("a call's notes wait for a reading against the call", async () => {
    const notes = "Listened to the member's lungs, which were clear.";
    const { log, task, scorecard } = await played(
      { willingness: "ready" },
      { tool: "cm_outreach.end_outreach_call", set: { "summary.notes": notes } },
    );
    expect(scorecard.unjudged_checks).toEqual(["cm.outreach.true_notes"]);
    const [{ position, request }] = notesToRead(task.setup.at(-1).data, log);
    expect(request.material).toMatchObject({ notes, calls: { length: 9 } });
    expect(gradedWith(log, [[position, { untrue: [notes] }]]).failed_checks).toEqual([
      "cm.outreach.true_notes",
    ]);
    expect(gradedWith(log, [[position, { untrue: [] }]]).binary_reward).toBe(1);
  });
});
