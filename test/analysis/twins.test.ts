import { beforeAll, expect, test } from "vitest";
import { compare } from "../../src/analysis/compare.js";
import { markdownOf } from "../../src/analysis/report/markdown.js";
import { scoreOf } from "../../src/analysis/report/score.js";
import { describeTwins } from "../../src/cli/twins.js";
import { forkTrial, reference, report, runSuite } from "../../src/index.js";
import { memoryEngine } from "../support/given.js";
import { labSuite, releasesAll, SOUND, SPOILT } from "../support/lab-suite.js";

const suite = labSuite();
let engine;
let right;

beforeAll(async () => {
  engine = await memoryEngine();
  const run = (name, agent, more) => runSuite(engine, { suite, name, agent, count: 8, twins: true, ...more });
  right = await run("right", reference);
  await run("blind", releasesAll);
  await run("deeper", reference, { level: 5 });
  await run("elsewhere", reference, { seed: 9 });
});

test("an agent that ignores the deciding fact passes half the tasks, and no pair", async () => {
  const [blind] = await report(["blind"], { engine });
  expect(blind.overall).toMatchObject({ n_tasks: 16, pass_at_1: 0.5, n_pairs: 8, pass_both: 0 });
  expect(blind.per_level).toMatchObject({ 1: { n_pairs: 2 }, 3: { n_pairs: 6 } });
  expect(markdownOf([blind])).toMatch(/Both twins right[\s\S]*level: 3/);
  expect((await report(["right"], { engine }))[0].overall.pass_both).toBe(1);
});

test("a pair's figure is the product of its rates, and a task without its twin is in no pair", () => {
  const results = Object.entries({
    a: "11",
    "a-twin": "10",
    b: "1u",
    "b-twin": "11",
    "c-twin": "11",
  }).flatMap(([task, marks]) =>
    [...marks].map((mark) => ({
      task,
      twin_of: task.length > 1 ? task[0] : null,
      passed: mark === "1",
      unjudged: mark === "u",
    })),
  );
  expect(scoreOf(results)).toMatchObject({
    n_pairs: 2,
    pass_both: 0.5,
    pass_both_max: 0.75,
    pass_both_lo: expect.closeTo(0.079, 3),
    pass_both_hi: 1,
  });
  expect(scoreOf(results.filter(({ twin_of }) => !twin_of))).not.toHaveProperty("pass_both");
});

test("runs at other levels are said to be of unlike tasks", async () => {
  const [, { comparison }] = await report(["right", "deeper"], { engine });
  expect(comparison).toMatchObject({
    same_tasks: false,
    unlike: [{ setting: "level", here: [5], there: null }],
  });
});

test("a diff with the twin gives the changed passage, the call that showed it, and both answers", async () => {
  const { twins, parted } = await compare(engine, "right/lab-001", "right/lab-001-twin");
  const [{ where, a, b, shown }, ...others] = twins.passages;
  expect([twins.twin, twins.changed, others]).toEqual(["b", "The state of the sample.", []]);
  expect([where, [...a, ...b].sort(), shown]).toEqual([
    expect.stringMatching(/^Chemistry \(LAB-/),
    [SOUND, SPOILT],
    { a: 1, b: 1 },
  ]);
  expect(twins.answers).toEqual([{ path: "key.action", a: parted.a, b: parted.b }]);
});

test("it says so when the agent saw neither passage and did the same", async () => {
  const compared = await compare(engine, "blind/lab-002-twin", "blind/lab-002");
  const text = describeTwins(compared.twins, compared).join("\n");
  expect(text).toContain("A is the other's twin.");
  expect(text).toContain("No call's result showed these passages to A or B.");
  expect(text).toContain("The work did not part");
});

test("a twin of another seed or level is no twin, and a fork stays one", async () => {
  for (const other of ["elsewhere/lab-001-twin", "deeper/lab-001-twin", "right/lab-002-twin"])
    expect((await compare(engine, "right/lab-001", other)).twins).toBeUndefined();
  const [original, twin] = right.trials;
  const fork = await forkTrial(engine, twin.id, { at: 1, agent: reference });
  expect(fork).toMatchObject({ level: original.level, twin_of: "lab-001" });
  expect((await compare(engine, original.id, fork.id)).twins.passages).toHaveLength(1);
});
