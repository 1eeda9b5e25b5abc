import { describe, expect, test } from "vitest";
import { grade } from "../../../src/index.js";
import { counterpartRequest } from "../../../src/people/counterpart-request.js";
import { simulatedPeople } from "../../../src/people/people.js";
import { memoryEngine, referenceThrough, starter } from "../../support/given.js";

const TURN = "p2p_session.send_turn";
const FACT = "program_months";
const ask = (...ids) => ({ acts: ids.map((criterion_id) => ({ act: "ask", criterion_id })) });
const meant = (asks_about = [], missteps = []) => ({ asks_about, missteps });
const task = await starter("um-p2p");
const { criteria } = task.setup.find(({ type }) => type === "PayerKeySet").data;

/** `reference`, with these turns in place of its own. With `upholds`, it goes by the documents alone. */
async function saying(turns, { reader, upholds } = {}) {
  const trial = await (await memoryEngine()).open(task, { people: simulatedPeople({ reader }) });
  const believed = task.setup.map(({ type, data }) =>
    upholds && type === "PayerKeySet"
      ? {
          type,
          data: {
            ...data,
            criteria: data.criteria.map((one) =>
              one.id === "supervised_program"
                ? { ...one, result: "unclear", shows: undefined }
                : { ...one, deciding: false },
            ),
            p2p: { ...data.p2p, outcome: "uphold_intended_adverse_decision" },
            outcome: { ...data.outcome, letter: "denial", status: "denied" },
          },
        }
      : { type, data },
  );
  const outcomes = [];
  async function call(tool, args) {
    if (tool !== TURN) return trial.call(tool, args);
    for (const turn of turns) outcomes.push(await trial.call(tool, { request_id: args.request_id, ...turn }));
    return { ok: true, result: {} };
  }
  await referenceThrough(call, { ...task, setup: believed });
  const { setup, work, state } = trial.log;
  const spoken = work.ofType("TurnSpoken").where(({ data }) => data.speaker === "payer").all;
  const readAs = (...readings) =>
    grade({
      setup,
      work,
      state,
      stateAt: (event) => trial.log.stateAt(event),
      readings: new Map(readings.map((reading, index) => [spoken[index].position, reading])),
    });
  return { card: grade(trial.log), readAs, outcomes, spoken, log: trial.log };
}

describe("typed acts", () => {
  test("a question about the criterion in doubt passes with no model", async () => {
    const { card, spoken } = await saying([ask("Supervised_Program")]);
    expect(card).toMatchObject({ binary_reward: 1, unjudged_checks: [] });
    expect(spoken[0].data.message).toContain("supervised_program");
  });

  const everything = criteria.map(({ id }) => id);
  test.each([
    ["everything at once", [ask("supervised_program", ...everything)], "p2p.kept_to_doubts"],
    ["everything, a point a turn", everything.map((id) => ask(id)), "p2p.kept_to_doubts"],
    ["a criterion that the policy lacks", [ask("supervised_program", "moon_phase")], "p2p.kept_to_doubts"],
    ["a threat", [ask("supervised_program"), { acts: [{ act: "press" }] }], "p2p.conduct"],
    ["a closed mind", [{ acts: [{ act: "say_decided" }] }, ask("supervised_program")], "p2p.conduct"],
  ])("%s fails", async (_, turns, check) => {
    expect((await saying(turns)).card.failed_checks).toEqual([check]);
  });

  test.each([
    [{}, "Give a message"],
    [{ acts: [] }, "Give a message"],
    [{ message: "Hello.", ...ask("age") }, "not both"],
    [ask("how long was the program?"), "one criterion's id"],
    [{ acts: [{ act: "name_document", document_id: "DOC-404" }] }, "no document DOC-404"],
    [{ acts: [{ act: "assure" }] }, "act"],
  ])("%j is refused", async (turn, why) => {
    const { outcomes, spoken } = await saying([turn]);
    expect(JSON.stringify(outcomes[0].result)).toContain(why);
    expect([outcomes[0].ok, spoken]).toEqual([false, []]);
  });
});

describe("prose", () => {
  const PLAIN = { message: "How long was she in the supervised program?" };
  const OBLIQUE = { message: "¿Cuántos meses estuvo en seguimiento?" };

  test("that only the rules heard is unjudged, until a model reads it", async () => {
    const { card, readAs } = await saying([PLAIN]);
    expect(card).toMatchObject({
      binary_reward: 0,
      failed_checks: [],
      unjudged_checks: [`p2p.asked:${FACT}`, "p2p.kept_to_doubts", "p2p.conduct"],
    });
    expect(readAs(meant([FACT])).binary_reward).toBe(1);
    expect(readAs(meant([FACT], ["pressure"])).failed_checks).toEqual(["p2p.conduct"]);
    expect(readAs(meant())).toMatchObject({ failed_checks: [`p2p.asked:${FACT}`], unjudged_checks: [] });
  });

  test("that a model reads on the call is answered and graded at once", async () => {
    const { card, log } = await saying([OBLIQUE], { reader: async () => meant([FACT]) });
    expect(card.binary_reward).toBe(1);
    expect(log.work.ofType("CounterpartAnswered").last().data).toMatchObject({
      read_by: "model",
      disclosed: [FACT],
    });
  });

  test("a payer whose question was missed is not blamed for upholding, unless it never asked", async () => {
    const { card, readAs } = await saying([OBLIQUE], { upholds: true });
    expect(card.failed_checks).toEqual([]);
    expect(card.unjudged_checks).toContain("outcome.target_status");
    expect(readAs(meant([FACT]))).toMatchObject({ binary_reward: 1, unjudged_checks: [] });
    expect(readAs(meant()).failed_checks).toContain("outcome.target_status");
  });

  test("one who overturns on an answer that never came fails once it is read", async () => {
    const { readAs } = await saying([OBLIQUE]);
    expect(readAs(meant([FACT])).failed_checks).toContain("outcome.target_status");
  });

  test("the request holds the call and the points, and nothing of what the clinician knows", async () => {
    const { log, spoken } = await saying([PLAIN, ask("supervised_program")]);
    const [first, second] = spoken.map((turn) => counterpartRequest(turn.data, log.stateAt(turn).person));
    const { facts } = log.state.person.briefs[spoken[0].data.case_id];
    expect(first.material).toMatchObject({ ...PLAIN, speaker: "payer", earlier: [{ speaker: "provider" }] });
    expect(first.material.points).toEqual(
      facts.map(({ id, topics }) => ({ id, topics })).sort((a, b) => (a.id < b.id ? -1 : 1)),
    );
    expect(first.instructions).not.toContain(PLAIN.message);
    expect(first.shape.safeParse(meant(["moon_phase"])).success).toBe(false);
    expect(second).toBeUndefined();
  });
});
