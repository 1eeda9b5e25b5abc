import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reference, runSuite } from "../../src/index.js";
import { caselog, json, scratch, serving } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";

const essence = ({ task, level, twin_of, digest, passed }) => ({ task, level, twin_of, digest, passed });

test("a level and its twins hold through a report, a diff, a packet and Harbor", async () => {
  const cwd = scratch();
  const chosen = ["--task", "um-002", "--level", "2", "--twins", "--seed", "5"];
  const { trials } = await json(cwd, "run", "--agent", "reference", "--name", "r", ...chosen);
  expect(trials).toMatchObject([
    { task: "um-002", level: 2, twin_of: null, passed: true },
    { task: "um-002-twin", level: 2, twin_of: "um-002", passed: true },
  ]);
  const { stdout } = await caselog(cwd, "diff", "r/um-002", "r/um-002-twin");
  expect(stdout).toMatch(
    /B is the other's twin[\s\S]*Their worlds differ[\s\S]*The right answers[\s\S]*They parted/,
  );

  await json(cwd, "export", "r", "--format", "packet", "--out", "packets");
  const [packed] = await json(cwd, "report", "packets");
  expect(packed).toMatchObject({
    overall: { n_pairs: 1, pass_both: 1 },
    settings: { level: [2], twins: true },
  });
  await json(cwd, "import", "packets", "--store", "other.db");
  const imported = await json(cwd, "trials", "--store", "other.db");
  expect(new Set(imported.map(essence))).toEqual(new Set(trials.map(essence)));

  await json(cwd, "export", "r/um-002-twin", "--format", "harbor", "--out", "harbor");
  const file = (name) => readFileSync(join(cwd, "harbor/um-002-twin", name), "utf8");
  expect(file("task.toml")).toMatch(/level = 2\ntwin_of = "um-002"/);
  expect(file("instruction.md")).not.toContain("twin");
});

test("a server's level is the default, and a request can ask for another and for the twin", async () => {
  const { control_url, control_token } = await serving(scratch(), "--level", "1");
  const headers = { authorization: `Bearer ${control_token}`, "content-type": "application/json" };
  const ask = async (path, body) =>
    (
      await fetch(`${control_url}${path}`, {
        headers,
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      })
    ).json();
  const opening = async (body) => (await ask(`/trials/${(await ask("/trials", body)).trial}/log`))[0].data;
  expect(await opening({ task: "pa-001" })).toMatchObject({ task: "pa-001", level: 1 });
  expect(await opening({ task: "pa-001", level: 2, twin: true })).toMatchObject({
    task: "pa-001-twin",
    level: 2,
  });
  expect(JSON.stringify(await ask("/trials", { task: "pa-001", level: 6 }))).toContain("level");
});

test("threads make the same levels and twins, past the first group of tasks", async () => {
  const options = { agent: reference, suite: "fhir", count: 27, level: [1, 2], twins: true };
  const alone = await runSuite(await memoryEngine(), options);
  const engine = await memoryEngine();
  const { trials } = await runSuite(engine, { ...options, threads: 2 });
  expect(trials).toHaveLength(54);
  expect(trials.map(essence)).toEqual(alone.trials.map(essence));
});
