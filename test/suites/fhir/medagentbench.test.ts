import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade, loadTasks, play, reference } from "../../../src/index.js";
import { caselog, json, scratch, serving } from "../../support/cli.js";
import { medAgentBench, needsMedAgentBench } from "../../support/public-data.js";
import { engine, fileOf, idsIn, lab, NOW, ndjson, patient, played } from "./support.js";

const path = (name) => join(medAgentBench ?? "", name);
const read = (name) => readFileSync(path(name), "utf8");
const hoursAgo = (hours) => new Date(Date.parse(NOW) - hours * 3_600_000).toISOString();
const CODES = { 4: "MG", 5: "MG", 6: "GLU", 7: "GLU", 9: "K", 10: "A1C" };
const typeOf = (id) => Number.parseInt(id.slice(4), 10);

/**
 * The public data has the real Patients but not their results. These are MADE UP to give each case's published
 * answer: the result itself, behind a page of older ones.
 */
function madeUpResults({ id, eval_MRN }, { answer: [value, time], chart }) {
  const code = CODES[typeOf(id)];
  const older = Array.from({ length: 22 }, (_, n) => lab(n + 1, eval_MRN, code, 1 + n, hoursAgo(20_000 + n)));
  return chart === "missing" ? [...older, lab(99, eval_MRN, code, value, time ?? hoursAgo(3))] : older;
}

/** Each case with its expected outcome, and its task under each grading. */
function openCases() {
  const expected = JSON.parse(read("expected.json"));
  const all = JSON.parse(read("tasks.json"));
  const open = async (some, ...more) => {
    const files = {
      taskFile: path("tasks.json"),
      fhir: [path("resources.ndjson.zst"), ...more],
      tasks: some.map(({ id }) => id),
    };
    const official = await loadTasks({ ...files, grading: "official" });
    return (await loadTasks(files)).map((ours, at) => ({
      ...expected[ours.id],
      id: ours.id,
      ours,
      official: official[at],
    }));
  };
  const lacking = (type) => all.filter(({ id }) => typeOf(id) === type && expected[id].chart !== "complete");
  // A world for each type, as two types may ask about one patient's glucose.
  const withResults = Object.keys(CODES).map((type) => {
    const some = lacking(Number(type));
    const results = some.flatMap((one) =>
      madeUpResults(one, expected[one.id]).map((result) => ({
        ...result,
        id: `${one.eval_MRN}-${result.id}`,
      })),
    );
    return open(some, fileOf(ndjson(results), "made-up.ndjson"));
  });
  return Promise.all([open(all.filter(({ id }) => expected[id].chart === "complete")), ...withResults]);
}

let opened;
function cases() {
  opened ??= openCases();
  return opened;
}

async function expectRightPlay({ id, ours, official, answer, match, writes }) {
  for (const task of [ours, official]) {
    const trial = await engine.open(task);
    expect(await play(reference, trial, task)).toBeNull();
    const { log } = trial;
    expect(grade(log).failed_checks, id).toEqual([]);
    const given = JSON.parse(log.state.provider.fhir.answer);
    if (match === "within-0.1") expect(given[0], id).toBeCloseTo(answer[0], 6);
    else if (answer !== null) expect(given, id).toEqual(answer);
    const sent = log.calls
      .filter(({ call }) => call.data.tool.includes("create"))
      .map(({ call }) => call.data.args);
    if (task === official) expect(sent, id).toEqual(writes);
    expect(log.state.provider.fhir.created, id).toHaveLength(writes.length);
  }
}

test("right play gives the expected outcome in the 67 complete cases, on the real Patients alone", async (context) => {
  needsMedAgentBench(context);
  const [complete] = await cases();
  expect(complete).toHaveLength(67);
  for (const each of complete) await expectRightPlay(each);
});

test("and in the other 83, on made-up Observations", async (context) => {
  needsMedAgentBench(context);
  const rest = (await cases()).slice(1).flat();
  expect(rest).toHaveLength(83);
  for (const each of rest) await expectRightPlay(each);
});

test("under the official rules, all 300 recorded runs get their published verdict", async (context) => {
  needsMedAgentBench(context);
  const all = (await cases()).flat();
  const runs = read("recorded-runs.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const verdicts = [];
  for (const { id, posts, result } of runs) {
    const card = await played(all.find((each) => each.id === id).official, [...posts, `FINISH(${result})`]);
    verdicts.push([id, card.binary_reward === 1]);
    // The record took every write that the official grader did.
    if (card.binary_reward === 1)
      expect(card.verdicts["fhir.writes"], card.reasons["fhir.writes"]).toBe("pass");
  }
  expect(verdicts).toEqual(runs.map(({ id, correct }) => [id, correct]));
  expect([runs.length, runs.filter(({ correct }) => !correct).length]).toEqual([300, 12]);
});

test("a task file runs from the command line, and writes the official files", async () => {
  const cwd = scratch();
  const tasks = fileOf(
    JSON.stringify([{ id: "task2_1", instruction: "Age?", eval_MRN: "S1" }]),
    "tasks.json",
  );
  const records = fileOf(ndjson([patient("S1")]));
  const { trials } = await json(
    cwd,
    "run",
    "--task-file",
    tasks,
    "--fhir",
    records,
    "--agent",
    "reference",
    "--name",
    "one",
  );
  expect(trials).toMatchObject([{ task: "task2_1", domain: "fhir", passed: true }]);
  expect(JSON.parse(readFileSync(join(cwd, "outputs/one/runs.jsonl"), "utf8")).output).toMatchObject({
    result: "[63]",
  });
  expect(JSON.parse(readFileSync(join(cwd, "outputs/one/overall.json"), "utf8")).custom["success rate"]).toBe(
    1,
  );
});

test("serve --fhir needs no token on loopback, logs each request, and stores nothing of a bad file", async () => {
  const cwd = scratch();
  const good = ndjson([patient("S1"), lab(1, "S1", "K", 4, NOW)]);
  const refused = await caselog(cwd, "serve", "--port", "0", "--fhir", fileOf(`${good}{}`));
  expect([refused.code, refused.stderr, existsSync(join(cwd, ".caselog"))]).toEqual([
    2,
    expect.stringContaining("line 3"),
    false,
  ]);

  const { fhir_url, trial, stop } = await serving(cwd, "--fhir", fileOf(good));
  const url = `${fhir_url}/Observation?patient=S1&code=K&_count=5000&_format=json`;
  expect(idsIn(await (await fetch(url)).json())).toEqual(["1"]);
  expect((await fetch(url, { headers: { authorization: "Bearer wrong" } })).status).toBe(401);
  await stop("SIGTERM");
  expect(await json(cwd, "replay", trial)).toMatchObject({ calls: 1 });
});
