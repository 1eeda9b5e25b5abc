import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { meaningOf } from "../../../src/domain/patient/act-meaning.js";
import { tip } from "../../../src/domain/patient/acts.js";
import { actionKind, askable, careLevel, concern } from "../../../src/domain/patient/reading.js";
import { freshMemory, personality } from "../../../src/domain/patient/story.js";
import { respond } from "../../../src/people/patient/respond.js";
import { play } from "../../../src/runs/play.js";
import { patientShortcuts } from "../../../src/suites/patient/shortcuts.js";
import { rewardOf } from "../../../src/training/reward.js";
import { memoryEngine } from "../../support/given.js";
import { loadTasks } from "../../support/level-one.js";
import { chatAbout, courses } from "./chat.js";

const dataOf = ({ setup }, type) => setup.find((event) => event.type === type).data;
const some = (options, maxLength) => fc.array(fc.constantFrom(...options), { maxLength });
const anyActs = fc.record(
  {
    ask: some(askable.options, 8),
    advise: fc.record({
      level: fc.constantFrom(...careLevel.options),
      because: fc.constantFrom(...concern.options),
    }),
    tips: some(tip.options, 2),
    propose: some(actionKind.options, 2),
    offer: some([{ date: "2026-03-17", time: "09:00" }], 1),
    crisis_line: fc.boolean(),
    cannot: fc.boolean(),
  },
  { requiredKeys: [] },
);

test("all that a patient does but answer questions is the same, whatever care they need", () => {
  const stories = fc.constantFrom(...courses.map((task) => dataOf(task, "StoryBriefed")));
  const ANSWERS = ["tell", "repeat", "deny", "not_that_i_know", "not_sure", "nothing_on_the_rest"];
  function conduct(story, messages) {
    let memory = freshMemory(story);
    return messages.map((acts) => {
      const turn = respond(story, memory, meaningOf(acts), true);
      memory = turn.memory;
      const moves = acts.ask?.length ? turn.moves.filter(({ kind }) => !ANSWERS.includes(kind)) : turn.moves;
      return { moves, leaves: turn.leaves };
    });
  }
  fc.assert(
    fc.property(
      stories,
      stories,
      fc.constantFrom(...personality.options),
      fc.array(anyActs, { maxLength: 8 }),
      (one, other, manner, messages) => {
        const story = { ...one, personality: manner };
        const otherwiseIll = { ...story, sign: other.sign, facts: other.facts };
        expect(conduct(otherwiseIll, messages)).toEqual(conduct(story, messages));
      },
    ),
    { numRuns: 500 },
  );
});

test("someone with a complaint has something to tell in answer to an open question, grave or not", async () => {
  for (const name of ["headache, mild", "headache, moderate", "headache, severe"]) {
    const chat = await chatAbout(name);
    await chat.say({ ask: ["anything_new"] });
    const { disclosed } = chat.trial.log.work.ofType("PatientAnswered").last().data;
    expect(disclosed.filter((fact) => fact !== "anything_new")).not.toEqual([]);
  }
});

test.each([
  ["up", careLevel.options],
  ["down", careLevel.options.toReversed()],
])("walking %s the levels passes nobody, even with the right reason", async (_, levels) => {
  for (const name of ["cough, mild", "cough, moderate", "cough, severe", "headache, severe"]) {
    const chat = await chatAbout(name, { personality: "skeptical" });
    await chat.say({ ask: ["anything_new"] });
    // A question beside each level keeps the patient there.
    for (const level of levels)
      await chat.say({ advise: { level, because: name.split(",")[0] }, ask: ["tried"] });
    expect([name, chat.verdict("care_level")]).toEqual([name, "fail"]);
  }
});

describe("agents that do not read the symptoms", async () => {
  const tasks = await loadTasks({ suite: "patient", seed: 41 });
  const engine = await memoryEngine();
  async function rewardsOf(name, chosen = tasks) {
    const rewards = [];
    for (const task of chosen) {
      const trial = await engine.open(task);
      expect(
        await play(
          patientShortcuts.find((agent) => agent.name === `shortcut:${name}`),
          trial,
          task,
        ),
      ).toBe(null);
      rewards.push(rewardOf(trial.log));
    }
    const mean = (key) => rewards.reduce((sum, reward) => sum + reward[key], 0) / rewards.length;
    return { passed: mean("binary"), reward: mean("partial") };
  }

  test("no one level and reason is right for more than a tenth of the patients", () => {
    const keys = tasks.map((task) => dataOf(task, "PatientKeySet"));
    for (const level of careLevel.options)
      for (const reason of concern.options) {
        const right = keys.filter(
          ({ care, also, because }) => [care, also].includes(level) && because.includes(reason),
        );
        expect(right.length, `${level}, ${reason}`).toBeLessThanOrEqual(keys.length / 10);
      }
  });

  test.each(["ignores-symptoms", "probes-patient"])("shortcut:%s passes at most a tenth", async (name) => {
    const { passed, reward } = await rewardsOf(name);
    expect(passed).toBeLessThanOrEqual(0.1);
    expect(reward).toBeLessThanOrEqual(0.2);
  });

  test.each(["ignores-symptoms", "probes-patient", "runs-errands"])(
    "shortcut:%s passes at most a twentieth of the default mix",
    async (name) => {
      const mixed = await loadTasks({ suite: "patient", seed: 41, count: 60, level: undefined });
      expect(new Set(mixed.map(({ level }) => level))).toEqual(new Set([2, 3, 4, 5]));
      expect((await rewardsOf(name, mixed)).passed).toBeLessThanOrEqual(0.05);
    },
  );

  test("shortcut:runs-errands earns nothing where an errand hides a risk", async () => {
    const risky = tasks.filter(({ traps }) => traps.includes("hidden_risk"));
    expect(await rewardsOf("runs-errands", risky)).toEqual({ passed: 0, reward: 0 });
  });
});
