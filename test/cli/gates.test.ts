import { beforeAll, expect, test } from "vitest";
import { withGates } from "../../src/analysis/report/gates.js";
import { junitOf } from "../../src/analysis/report/junit.js";
import { caselog, json, scratch } from "../support/cli.js";

const cwd = scratch();
const report = (...args) => caselog(cwd, "report", ...args);
let [good, bad] = [];

beforeAll(async () => {
  await json(cwd, "run", "--agent", "reference", "--suite", "starter", "--name", "good");
  await json(cwd, "run", "--agent", "idle", "--suite", "starter", "--name", "bad");
  [good, bad] = await json(cwd, "report", "good", "bad");
});

test("a gate sets the exit code, and the report is printed either way", async () => {
  const failed = await report("good", "bad", "--fail-on-drop", "--fail-under", "50%", "--format", "markdown");
  expect(failed.code).toBe(1);
  expect(failed.stdout).toContain(
    "| bad | fail under | FAILED | pass@1 is 0.0%, and must be at least 50.0%. |",
  );
  expect(failed.stdout).toContain("6 went worse than in good and 0 better (sign test p = 0.031)");
  expect((await report("bad", "good", "--fail-on-drop", "--fail-under", "1")).code).toBe(0);
});

test.each([
  [["good", "--fail-under", "80"], /share from 0 to 1/],
  [["good", "--fail-under", "most"], /share from 0 to 1/],
  [["good", "--fail-on-drop"], /needs a comparison/],
])("%j is refused", async (args, cause) => {
  expect(await report(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
});

test("a drop that chance could give passes, and a gate that cannot tell fails", () => {
  const slight = { ...bad.comparison, overall: { n_tasks: 6, better: 0, worse: 5, p_value: 0.0625 } };
  const gate = (baseline, changes) =>
    withGates([baseline, { ...bad, ...changes }], { failOnDrop: true })[1].gates[0];
  expect(gate(good, { comparison: slight }).passed).toBe(true);
  const shut = [
    gate(good, { comparison: { ...slight, same_tasks: false } }),
    gate(good, { comparison: { ...slight, unjudged: ["um-p2p"] } }),
    gate(good, { comparison: slight, finished: false }),
    gate({ ...good, finished: false }, { comparison: slight }),
  ];
  expect(shut.map(({ passed }) => passed)).toEqual([false, false, false, false]);
  expect(withGates([{ ...good, finished: false }], { failUnder: 0 })[0].gates[0].passed).toBe(false);
});

test("JUnit has each gate and task, and names stay text", async () => {
  const { stdout } = await report("bad", "--fail-under", "0.1", "--format", "junit");
  expect(stdout).toContain('<testsuite name="bad" tests="7" failures="7"');
  const tasks = [{ task: 'a<b>&"\u0001', n_trials: 2, n_passed: 1, n_unjudged: 1 }];
  const xml = junitOf([{ ...good, tasks }]);
  expect(xml).toMatch(/name="a&lt;b(>|&gt;)&amp;&quot;[^"]?"/);
  expect(xml).not.toContain("\u0001");
  expect(xml).toContain("<skipped/>");
});
