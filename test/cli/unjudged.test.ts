import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { caselog, json, scratch } from "../support/cli.js";
import { mockModel } from "../support/mock-model.js";
import { chatInProse } from "../support/prose.js";

const chat = await chatInProse();
const server = await mockModel(chat.script);
const cwd = scratch();
const task = ["--suite", "patient", "--level", "1", "--task", chat.selection.tasks[0]];
const SETTLE = "caselog grade 'no reader' --reader MODEL";
const said = async (...args) => (await caselog(cwd, ...args)).stdout;
let printed;

beforeAll(async () => {
  printed = await said("run", "--agent", server.spec(), "--no-reader", "--name", "no reader", ...task);
  await json(cwd, "run", "--agent", "reference", "--name", "right", ...task);
});
afterAll(() => server.close());

test("each command counts an unjudged trial apart, and says how to settle it", async () => {
  expect(printed).toContain("0 of 1 passed, 1 unjudged");
  const texts = [printed, await said("diff", "right", "no reader")];
  for (const command of ["trials", "grade", "report"]) texts.push(await said(command, "no reader"));
  for (const format of ["csv", "markdown"]) texts.push(await said("report", "no reader", "--format", format));
  for (const text of texts) {
    expect(text).toContain(SETTLE);
    expect(text).not.toMatch(/\bFAIL\b|fail \(|Cause of failure/);
  }
});

test("a report gives pass@k as a range, no cause, and no comparison", async () => {
  const [, { overall, failures, heat_map, comparison }] = await json(cwd, "report", "right", "no reader");
  expect(overall).toMatchObject({ n_passed: 0, n_unjudged: 1, pass_at_1: 0, pass_at_1_max: 1 });
  expect(failures.filter(({ n_trials }) => n_trials > 0)).toEqual([]);
  expect(heat_map.rows[0].cells.care_level).toMatchObject({ mean: null, unjudged: 1 });
  expect(comparison).toMatchObject({ overall: { n_tasks: 0, worse: 0 }, unjudged: chat.selection.tasks });
  expect(await said("report", "no reader")).toContain("0.0% to 100.0%");
});

test("filters and SQL agree on its outcome", async () => {
  const rows = [{ run: "no reader", passed: null }];
  expect(await json(cwd, "query", "--where", "outcome=unjudged", "--select", "run,passed")).toEqual(rows);
  expect(
    await json(cwd, "query", "--sql", "SELECT run, passed FROM trials WHERE outcome = 'unjudged'"),
  ).toEqual(rows);
});

test("a chat export leaves it out until it is read, and an archive carries the readings", async () => {
  const exportChat = (...more) => caselog(cwd, "export", "no reader", "--format", "chat", ...more);
  expect((await exportChat("--out", "before.jsonl")).stderr).toContain(SETTLE);
  expect(readFileSync(join(cwd, "before.jsonl"), "utf8")).toBe("");

  server.script = () => "Nonsense.";
  const failed = await caselog(cwd, "grade", "no reader", "--reader", server.spec());
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining("left messages unread") });
  server.script = chat.script;
  expect(await json(cwd, "grade", "no reader", "--reader", server.spec())).toMatchObject([
    { outcome: "passed" },
  ]);

  await json(cwd, "export", "no reader", "--out", "run.jsonl");
  await json(cwd, "import", "run.jsonl", "--store", "other.db");
  await exportChat("--out", "after.jsonl", "--store", "other.db");
  expect(JSON.parse(readFileSync(join(cwd, "after.jsonl"), "utf8"))).toMatchObject({
    reward: 1,
    passed: true,
  });
});
