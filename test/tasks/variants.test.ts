import { describe, expect, test } from "vitest";
import { Environment, loadTask, loadTasks, reference, runSuite } from "../../src/index.js";
import { countTasks } from "../../src/suites/select.js";
import { chooseLevels } from "../../src/tasks/level.js";
import { checkSuite } from "../../src/testing/index.js";
import { memoryEngine } from "../support/given.js";
import { labSuite, labTask } from "../support/lab-suite.js";

const suite = labSuite();
const ids = (tasks) => tasks.map(({ id }) => id);
const levelsOf = async (selection) => (await loadTasks({ suite, ...selection })).map(({ level }) => level);

describe("levels", () => {
  test("are one, a list or text, and nothing else", () => {
    expect([3, [4, 2, 4], " 5, 1"].map(chooseLevels)).toEqual([[3], [2, 4], [1, 5]]);
    for (const given of [0, 6, 2.5, "", "2,", "hard", [], [2, 9], null])
      expect(() => chooseLevels(given)).toThrow("The level must be 1 to 5");
  });

  test("follow the suite's mix in each round, or share the list that is given", async () => {
    const mixed = await levelsOf({ count: 8 });
    for (const round of [mixed.slice(0, 4), mixed.slice(4)]) expect(round.sort()).toEqual([1, 3, 3, 3]);
    expect((await levelsOf({ count: 4, level: [5, 2] })).sort()).toEqual([2, 2, 5, 5]);
    expect(await levelsOf({ count: 2, level: 4 })).toEqual([4, 4]);
  });

  test("each prefix has the whole mix, and its ids find their tasks again", async () => {
    const two = labSuite({ prefixes: ["a", "b"] });
    const tasks = await loadTasks({ suite: two, count: 8 });
    expect(ids(tasks).slice(0, 3)).toEqual(["a-001", "b-001", "a-002"]);
    expect(tasks.flatMap(({ id, level }) => (id[0] === "b" ? level : [])).sort()).toEqual([1, 3, 3, 3]);
    expect((await loadTask("b-003", { suite: two })).setup).toEqual(tasks[5].setup);
  });
});

describe("twins", () => {
  test("follow their originals, and are counted apart from --count", async () => {
    const selection = { suite, count: 2, twins: true };
    const tasks = await loadTasks(selection);
    expect(ids(tasks)).toEqual(["lab-001", "lab-001-twin", "lab-002", "lab-002-twin"]);
    expect(await countTasks(selection)).toBe(4);
    const [original, twin, other] = tasks;
    expect(twin).toMatchObject({ twin: { of: "lab-001" }, level: original.level, pair: original.pair });
    expect([original.twin, other.pair === original.pair]).toEqual([undefined, false]);
  });

  test("can be named, alone or with the original", async () => {
    const named = (tasks, twins) => loadTasks({ suite, tasks, twins }).then(ids);
    expect(await named(["lab-007-twin"])).toEqual(["lab-007-twin"]);
    expect(await named(["lab-007-twin", "lab-007"], true)).toEqual(["lab-007", "lab-007-twin"]);
    await expect(named(["lab-007-twin-twin"])).rejects.toThrow("There is no task lab-007-twin-twin");
  });

  test("a fixed list has them too", async () => {
    const list = labSuite({ task: undefined, tasks: (given) => [labTask(given), labTask(given)] });
    expect(ids(await loadTasks({ suite: list, count: 1, twins: true }))).toEqual(["lab-001", "lab-001-twin"]);
    expect((await loadTask("lab-002-twin", { suite: list })).twin.of).toBe("lab-002");
  });

  test("one that does not say what differs, or whose answer is the same, is the suite's mistake", async () => {
    const silent = labSuite({ task: (given) => ({ ...labTask(given), changed: undefined }) });
    await expect(loadTask("lab-001-twin", { suite: silent })).rejects.toThrow("does not say what differs");
    const same = labSuite({ task: (given) => ({ ...labTask({ ...given, twin: false }), changed: "No." }) });
    const faults = (await checkSuite(same, { count: 2 })).flatMap(({ fault }) => fault ?? []);
    expect(faults).toEqual(["lab-001-twin has the answer key of lab-001."]);
  });
});

test("a suite that has neither refuses both, before a run is stored", async () => {
  const plain = labSuite({ levels: undefined, twins: undefined });
  await expect(loadTasks({ suite: plain, level: 2 })).rejects.toThrow(/no levels.*declares `levels`/);
  await expect(loadTask("lab-001-twin", { suite: plain })).rejects.toThrow(/no twins.*declares `twins`/);
  const engine = await memoryEngine();
  await expect(runSuite(engine, { agent: reference, suite: "starter", twins: true })).rejects.toThrow(
    /starter has no twins. These have: core/,
  );
  expect(await engine.store.streams("")).toEqual([]);
});

test("a run is resumed only with the same level and twins", async () => {
  const engine = await memoryEngine();
  const run = (name, more) =>
    runSuite(engine, { agent: reference, suite, count: 1, name, resume: true, ...more });
  await run("plain");
  await expect(run("plain", { level: 2 })).rejects.toThrow("other settings: level.");
  await expect(run("plain", { twins: true })).rejects.toThrow("other settings: twins.");
  await run("deep", { level: [4, 2], twins: true });
  await expect(run("deep", { twins: true })).rejects.toThrow("other settings: level.");
  expect((await run("deep", { level: [2, 4], twins: true, count: 2 })).trials).toHaveLength(4);
});

test("an episode can ask for a level and a twin, and is told neither", async () => {
  const env = new Environment({ suite, level: 2 });
  expect(await env.task("lab-001")).toMatchObject({ id: "lab-001", level: 2 });
  expect(await env.task("lab-001", { level: 5, twin: true })).toMatchObject({ id: "lab-001-twin", level: 5 });
  const start = async (options) => ({ ...(await env.reset({ task: "lab-001", ...options })), episode: "" });
  expect(await start({ twin: true })).toEqual(await start());
  await expect(start({ task: await env.task("lab-001"), level: 3 })).rejects.toThrow("already made");
  await env.closeAll();
});
