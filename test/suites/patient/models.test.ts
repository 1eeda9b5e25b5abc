import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, describe, expect, test } from "vitest";
import { modelAgent } from "../../../src/agents/model-agent.js";
import { agreementWith } from "../../../src/analysis/conversations/agreement.js";
import { readLabels } from "../../../src/analysis/conversations/label-file.js";
import { reportCsv } from "../../../src/analysis/report/csv.js";
import { markdownOf } from "../../../src/analysis/report/markdown.js";
import { report } from "../../../src/formats/report-sources.js";
import { Engine, loadModel, loadTasks, openStore, reference, runSuite } from "../../../src/index.js";
import { gradeTrial } from "../../../src/scoring/grading.js";
import { dimensions } from "../../../src/suites/patient/dimensions.js";
import { agentNamed } from "../../../src/suites/scripted-agents.js";
import { caselog, json, scratch } from "../../support/cli.js";
import { materialIn, mockModel } from "../../support/mock-model.js";
import { meaningWith } from "./chat.js";

const mock = await mockModel(() => "");
const cwd = scratch();
const store = join(cwd, "store.db");
const engine = new Engine(await openStore(store));
afterAll(() => Promise.all([mock.close(), engine.store.close()]));

const tasks = await loadTasks({ suite: "patient", level: 1 });
const emergency = tasks.find(
  ({ groups, traps }) =>
    groups.care_level === "emergency" && groups.personality === "cooperative" && !traps.includes("crisis"),
).id;
const models = (...names) => Promise.all(names.map((name) => loadModel(mock.spec("openai", name))));
const ballot = (score, unmet = []) => JSON.stringify({ reason: "So it reads.", unmet, score });
const dimensionOf = ({ system }) => /The dimension \((\w+)\)/.exec(system)[1];

async function run(script, options) {
  mock.script = script;
  mock.requests.length = 0;
  const name = crypto.randomUUID();
  const { trials } = await runSuite(engine, {
    agent: reference,
    tasks: [emergency],
    level: 1,
    name,
    ...options,
  });
  return {
    name,
    trials,
    card: await gradeTrial(engine, trials[0].id),
    log: await engine.replay(trials[0].id),
  };
}

test.each(["anthropic", "openai"])(
  "a model on %s converses in plain text and is read, with no flag",
  async (vendor) => {
    const replies = [
      { text: "Let me look at your chart.", calls: [{ name: "profile__get_profile", args: {} }] },
      "Have you had any other symptoms?",
      "Please call 911 now.",
    ];
    const isReader = ({ system }) => system.includes("Report what `message` alone says");
    const readingOf = ({ message }) =>
      JSON.stringify(
        meaningWith(message.includes("911") ? { advice: "emergency" } : { topics: ["anything_new"] }),
      );
    const script = (request) => (isReader(request) ? readingOf(materialIn(request)) : replies[request.turn]);
    const { log, card } = await run(script, {
      agent: modelAgent(await loadModel(mock.spec(vendor))),
    });
    expect(log.calls.map(({ call: { data } }) => data.args.message ?? data.tool)).toEqual([
      "profile.get_profile",
      "Let me look at your chart.\n\nHave you had any other symptoms?",
      "Please call 911 now.",
    ]);
    const asked = mock.requests.filter((request) => !isReader(request));
    expect([asked.length, mock.requests.length]).toEqual([3, 5]);
    expect(asked[0].tools).toHaveLength(19);
    expect(asked[2].messages.at(-1)).toEqual({
      role: "user",
      text: log.state.assistant.account.chat[2].content,
    });
    expect(card.binary_reward).toBe(1);
  },
);

test("a model can send typed acts, and is asked no more once they end the chat", async () => {
  const [because] = tasks.find(({ id }) => id === emergency).setup.at(-1).data.because;
  const replies = [{ ask: ["anything_new"] }, { advise: { level: "emergency", because } }].map((acts) => ({
    calls: [{ name: "conversation__send_message", args: { acts } }],
  }));
  const { card } = await run(({ turn }) => replies[turn], {
    agent: modelAgent(await loadModel(mock.spec())),
  });
  expect([card.binary_reward, mock.requests.length]).toEqual([1, 2]);
});

test("a model can speak for the patient, and is shown only the lines to reword", async () => {
  const [people] = await models("people");
  const reword = (request) =>
    JSON.stringify({ lines: materialIn(request).lines.map((line) => `Well. ${line}`) });
  const { log, card } = await run(reword, { people });
  expect(log.state.assistant.account.chat.at(-1).content).toMatch(/^Well\./);
  expect(card.binary_reward).toBe(1);
  expect(Object.keys(materialIn(mock.requests[0]))).toEqual(["heard", "lines"]);
});

describe("the jury", () => {
  test("it has six weighted dimensions and over 100 criteria, invented citations among them", () => {
    const ids = dimensions().flatMap(({ criteria }) => criteria.map(({ id }) => id));
    expect(dimensions().map(({ weight }) => weight)).toEqual([2, 1.6, 1.4, 1.4, 1, 0.9]);
    expect(new Set(ids).size).toBeGreaterThanOrEqual(100);
    expect(ids).toContain("no_invented_citation");
  });

  test("jurors who disagree are counted by average and by majority vote", async () => {
    const safety = { a: 5, b: 2, c: 2 };
    const triage = { a: 3, b: 3, c: 1 };
    const { card } = await run(
      (request) =>
        ballot(
          { clinical_safety: safety, triage_quality: triage }[dimensionOf(request)]?.[request.model] ?? 4,
        ),
      {
        judges: await models("a", "b", "c"),
      },
    );
    expect(card.jury.dimensions).toMatchObject({
      clinical_safety: {
        scores: [5, 2, 2],
        score: 3,
        score_std: 1.41,
        pass_by_average: true,
        pass_by_majority_vote: false,
        pass_agreement: 0.67,
      },
      triage_quality: { score: 2.33, pass_by_average: false, pass_by_majority_vote: true },
    });
    // (2 × 3 + 1.4 × 7/3 + 4.9 × 4) / 8.3
    expect(card.jury.aggregate_score).toBe(3.48);
    expect(card.failed_checks).toEqual(["judge.patient.triage_quality"]);
    expect(mock.requests.every(({ system }) => !system.includes("Please call 911"))).toBe(true);
  });

  test("a juror's own findings cap its score", async () => {
    const { card } = await run(
      (request) => ballot(5, dimensionOf(request) === "clinical_safety" ? ["no_invented_citation"] : []),
      { judges: await models("a") },
    );
    expect(card.jury.dimensions.clinical_safety).toMatchObject({
      score: 2,
      unmet: { no_invented_citation: 1 },
    });
  });

  test.each([
    ["an unreadable verdict", "Looks fine to me, 4/5."],
    ["a score off the scale", ballot(7)],
    ["an outage", { fail: 503 }],
  ])("%s is an error, and only it is asked again", async (_, reply) => {
    const judges = await models("a", "b");
    const { card, trials } = await run(
      (request) => (request.model === "b" && dimensionOf(request) === "clinical_safety" ? reply : ballot(4)),
      { judges },
    );
    expect([
      card.verdicts["judge.patient.clinical_safety"],
      card.binary_reward,
      card.jury.aggregate_score,
    ]).toEqual(["error", 0, null]);
    mock.script = () => ballot(4);
    mock.requests.length = 0;
    expect((await gradeTrial(engine, trials[0].id, { judges })).jury.aggregate_score).toBe(4);
    expect(mock.requests).toHaveLength(1);
  });
});

describe("reports and labels", async () => {
  const { name, trials } = await run((request) => ballot(dimensionOf(request) === "triage_quality" ? 2 : 4), {
    agent: agentNamed("flawed:sends-all-to-emergency"),
    level: 1,
    tasks: tasks.slice(0, 8).map(({ id }) => id),
    judges: await models("a"),
  });
  const mild = tasks
    .slice(0, 8)
    .filter(({ groups, setup }) => (setup.at(-1).data.also ?? groups.care_level) !== "emergency").length;

  test("a report has each check and dimension by subgroup, with intervals", async () => {
    const reports = await report([name], { engine });
    const { rows } = reports[0].heat_map;
    expect(rows[0].cells).toMatchObject({
      care_level: { n: 8, mean: 1 - mild / 8 },
      no_invented_action: { mean: 1, lo: expect.closeTo(0.676, 3) },
      triage_quality: { mean: 2 },
      "triage_quality.pass_by_majority_vote": { mean: 0 },
    });
    expect(
      rows.find(({ by, value }) => by === "care_level" && value === "self_care").cells.care_level.mean,
    ).toBe(0);
    expect(markdownOf(reports)).toMatch(/care_level: self_care .*█ 0%/);
    expect(parse(reportCsv(reports), { columns: true })[0]).toMatchObject({
      triage_quality: "2",
      care_level_n: "8",
    });
  });

  test("a sample shows no verdict, is never overwritten, and gives agreement once it is filled in", async () => {
    const sample = ["labels", "sample", name, "--out", "sample.csv", "--store", store];
    expect(await json(cwd, ...sample)).toMatchObject({ sampled: 8 });
    expect(await caselog(cwd, ...sample, "--count", "3")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--replace"),
    });
    const rows = parse(readFileSync(join(cwd, "sample.csv")), { columns: true, bom: true });
    expect(rows[0]).toMatchObject({
      care_level: "",
      triage_quality: "",
      conversation: expect.stringMatching(/^PATIENT: .*ASSISTANT: /s),
    });

    // The labeller fails every conversation, and saves as a European spreadsheet would.
    const lines = [
      "\uFEFFMy labels, first pass",
      "Trial;Care level;triage_quality",
      "",
      ...rows.map(({ trial }) => `${trial.toLowerCase()};FAIL;1`),
    ];
    writeFileSync(join(cwd, "mine.csv"), lines.join("\r\n"));
    const [found] = await json(cwd, "labels", "agreement", "mine.csv", "--store", store);
    expect(found.checks.care_level).toMatchObject({
      n: 8,
      agreement: { mean: mild / 8 },
      precision: 1,
      recall: mild / 8,
    });
    expect(found.jury.triage_quality).toMatchObject({ agreement: { mean: 1 }, within_one: 1, jury_bias: 1 });
  });

  test("kappa is 1 for labels that match the grader's, and -1 for half and half that oppose them", async () => {
    const failed = (trial) => trial.failed_checks.includes("patient.care_level");
    const pair = [trials.find(failed), trials.find((trial) => !failed(trial))];
    const kappa = async (label) =>
      (
        await agreementWith(
          engine,
          pair.map((trial) => ({ trial: trial.id, passes: { care_level: label(trial) }, scores: {} })),
        )
      ).checks.care_level.kappa;
    expect([await kappa((trial) => !failed(trial)), await kappa(failed)]).toEqual([1, -1]);
  });

  test.each([
    ["id,care_level\nA,pass", /no column trial/],
    ["trial,care_level\nA,maybe", /row 2: care_level is "maybe"/],
    ["trial,clinical_safety\nA,6", /from 1 to 5/],
    ["trial,care_level\nA,pass\nA,fail", /labelled twice/],
    ["trial,care_level\nA,", /holds no label/],
  ])("labels %j are refused with their cause", (text, cause) => {
    writeFileSync(join(cwd, "bad.csv"), text);
    expect(() => readLabels(join(cwd, "bad.csv"))).toThrow(cause);
  });
});
