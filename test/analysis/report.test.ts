import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, test } from "vitest";
import { modelAgent } from "../../src/agents/model-agent.js";
import { causeOf } from "../../src/analysis/report/causes.js";
import { reportCsv } from "../../src/analysis/report/csv.js";
import { markdownOf } from "../../src/analysis/report/markdown.js";
import { estimate, passAt, passPow, signTest } from "../../src/analysis/report/statistics.js";
import { Engine } from "../../src/engine/engine.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { decompress } from "../../src/files/zstd.js";
import { exportArchive } from "../../src/formats/archive/export.js";
import { importPaths } from "../../src/formats/import.js";
import { exportPacket } from "../../src/formats/packets/own/export.js";
import { checkPacket } from "../../src/formats/packets/rules.js";
import { report } from "../../src/formats/report-sources.js";
import { InfrastructureError } from "../../src/models/model.js";
import { finishing, notesOn } from "../../src/notes/notes.js";
import { Run } from "../../src/notes/run-log.js";
import { ruleListener } from "../../src/people/listener.js";
import { runSuite } from "../../src/runs/runner.js";
import { reference } from "../../src/suites/reference-agent.js";
import { agentNamed, idle } from "../../src/suites/scripted-agents.js";
import { caselog, json, scratch } from "../support/cli.js";
import { loadTasks } from "../support/level-one.js";
import { materialIn } from "../support/mock-model.js";
import { inPackets, needsPackets } from "../support/public-data.js";

const fresh = () => new Engine(new MemoryStore());
const engine = fresh();
const reportOn = async (source, options = {}) => (await report([source], { engine, ...options }))[0];
const causesIn = ({ failures }) =>
  Object.fromEntries(
    failures.filter(({ n_trials }) => n_trials > 0).map(({ cause, n_trials }) => [cause, n_trials]),
  );
const filesIn = (folder) =>
  new Map(
    readdirSync(folder, { recursive: true })
      .filter((path) => /\.(json|csv|yaml|md|zst)$/.test(path))
      .map((path) => [path, readFileSync(join(folder, path))]),
  );

/** Results alone, as the leaderboard's baselines are. `passes` has each task's passes in `attempts`. */
function resultsFolder(passes, { attempts = 3, extra = () => ({}) } = {}) {
  const folder = scratch();
  for (const [task, count] of passes.entries())
    for (let attempt = 0; attempt < attempts; attempt++) {
      const trial = join(folder, "cm", `t${task}-${attempt}`);
      mkdirSync(trial, { recursive: true });
      const verifier_result = { rewards: { reward: attempt < count ? 1 : 0.9 } };
      const result = { task_name: `org/t${task}`, verifier_result, ...extra(task, attempt) };
      writeFileSync(join(trial, "result.json"), `\uFEFF${JSON.stringify(result)}\r\n`);
    }
  return folder;
}

describe("statistics", () => {
  const PASSES = [3, 2, 0, 1, 0, 3, 0, 0, 1, 2];

  test("ten tasks of three attempts give chi-Bench's point estimates, in any order", async () => {
    const { overall } = await reportOn(resultsFolder(PASSES));
    expect(overall).toMatchObject({ n_trials: 30, n_tasks: 10, pass_at_3: 0.6, pass_pow_3: 0.2 });
    expect(overall).toMatchObject({
      pass_at_3_lo: 0.3,
      pass_at_3_hi: 0.9,
      pass_pow_3_lo: 0,
      pass_pow_3_hi: 0.5,
    });
    expect(overall.pass_at_1).toBeCloseTo(0.4, 12);
    expect((await reportOn(resultsFolder(PASSES.toReversed()))).overall).toEqual(overall);
  });

  test("pass@k and pass^k are the shares of all draws of k attempts", () => {
    const ones = (bits) => bits.toString(2).replaceAll("0", "").length;
    for (let k = 1; k <= 6; k++)
      for (let c = 0; c <= 6; c++) {
        const draws = [...Array(64).keys()].filter((bits) => ones(bits) === k);
        const hits = draws.map((bits) => ones(bits % 2 ** c));
        expect(passAt(k, c, 6)).toBeCloseTo(hits.filter((hit) => hit > 0).length / draws.length, 12);
        expect(passPow(k, c, 6)).toBeCloseTo(hits.filter((hit) => hit === k).length / draws.length, 12);
      }
  });

  test("the interval and the sign test agree with the binomial distribution", () => {
    const { lo, hi } = estimate(Array.from({ length: 400 }, (_, index) => index % 2));
    expect([lo, hi]).toEqual([expect.closeTo(0.451, 2), expect.closeTo(0.549, 2)]);
    const tenOf = (value, least) => estimate(Array(10).fill(value), least);
    expect(tenOf(1)).toEqual({ mean: 1, lo: expect.closeTo(0.6915, 4), hi: 1 });
    expect(tenOf(0)).toEqual({ mean: 0, lo: 0, hi: expect.closeTo(0.3085, 4) });
    expect(tenOf(0, -1).lo).toBeCloseTo(-0.3085, 4);
    expect(estimate([1])).toEqual({ mean: 1, lo: null, hi: null });
    expect([signTest(9, 1), signTest(0, 0), signTest(1050, 950)]).toEqual([
      expect.closeTo(22 / 1024, 12),
      1,
      expect.closeTo(0.0268, 3),
    ]);
  });

  test("a k that a task has too few attempts for leaves it out, and says so", async () => {
    const folder = resultsFolder([3, 0]);
    rmSync(join(folder, "cm/t1-2"), { recursive: true });
    const { overall, warnings } = await reportOn(folder, { k: [3, 4] });
    expect(overall).toMatchObject({ pass_at_1: 0.5, pass_at_3: 1, n_tasks_at_3: 1, pass_at_4: null });
    expect(warnings[0]).toMatch(/fewer than 3 attempts.*1 of 2/);
  });
});

describe("a report on packets", () => {
  test("keeps an ungraded trial in the denominator, and an unknown cost unknown", async () => {
    const extra = (task) => (task === 0 ? { verifier_result: null } : { agent_result: { cost_usd: 2 } });
    const found = await reportOn(resultsFolder([1, 1], { attempts: 1, extra }));
    expect(found.overall).toMatchObject({
      pass_at_1: 0.5,
      n_infrastructure_errors: 1,
      mean_cost_usd: null,
      known_cost_usd: 2,
    });
    expect(causesIn(found)).toEqual({ infrastructure: 1 });
  });

  test("names the file that it cannot read", async () => {
    const folder = resultsFolder([1]);
    writeFileSync(join(folder, "cm/t0-1/result.json"), "{");
    await expect(reportOn(folder)).rejects.toThrow(/t0-1: result.json/);
  });

  test("keeps an agent's name as text in CSV and Markdown", async () => {
    const name = '=cmd("a,b")|<img>\n[x](y)';
    const reports = await report([resultsFolder([0, 0], { extra: () => ({ agent_info: { name } }) })]);
    expect(parse(reportCsv(reports), { columns: true })[0]).toMatchObject({
      agent: `'${name}`,
      pass_at_1: "0",
      mean_cost_usd: "",
    });
    expect(markdownOf(reports)).toContain('=cmd("a,b")\\|\\<img\\> \\[x\\](y)');
  });

  test("gives public packets their published pass@1", async (context) => {
    needsPackets(context);
    const names = readdirSync(inPackets()).filter((name) => /claude-code|gpt-5-5/.test(name));
    const reports = await report(names.map((name) => inPackets(name)));
    expect(reports.length).toBeGreaterThanOrEqual(2);
    for (const { name, overall, per_domain } of reports) {
      const { results } = JSON.parse(readFileSync(inPackets(name, "submission.json"), "utf8"));
      expect(overall.pass_at_1, name).toBeCloseTo(results.overall.pass_at_1, 9);
      for (const [domain, { pass_at_1 }] of Object.entries(results.per_domain))
        expect(per_domain[domain].pass_at_1, `${name} ${domain}`).toBeCloseTo(pass_at_1, 9);
    }
  });
});

describe("the cause of a failure", () => {
  const wrong = (name) => ({ name, state: "wrong" });
  const missing = { name: "outcome.letter_delivered", state: "missing" };
  test.each([
    ["clinical_reasoning", "done", [wrong("md.criterion:policy_identity"), missing]],
    ["clinical_reasoning", "turn_limit", [wrong("unheard.of"), missing]],
    ["policy", "done", [missing, wrong("um-007/cross.forbidden_mutations")]],
    ["policy", "done", [wrong("payer/nurse.policy_matches")]],
    ["tool_use", "done", [wrong("intake.lines_match")]],
    ["tool_use", "done", [missing], { writes: 3, ended_on_refusal: true }],
    ["gave_up", "done", [missing], { writes: 0, ended_on_refusal: false }],
    ["unfinished_work", "done", [missing], { writes: 3, ended_on_refusal: false }],
    ["unfinished_work", "time_limit", [missing], { writes: 0, ended_on_refusal: true }],
    ["unfinished_work", "turn_limit", [wrong("cm.outreach.answer_obtained")]],
    ["gave_up", "done", [wrong("cm.outreach.answer_obtained")]],
    ["infrastructure", "infrastructure_error", [missing]],
    ["infrastructure", "done", [{ name: "judge.letter", state: "error" }]],
    ["unknown", "done", null],
  ])("is %s (%#)", async (cause, ending, failed, activity = null) => {
    expect(await causeOf({ ending, failed, activity: async () => activity })).toBe(cause);
  });
});

/** Makes calls that are refused in each way, then works the task, carelessly if it is a payer's. */
const clumsy = {
  name: "clumsy",
  async workKnowing(seat, task) {
    await seat.call("no such tool", { a: 1 });
    await seat.call(seat.tools.find(({ writes }) => writes).name, "{not json");
    await seat.call(seat.tools[0].name, { text: "x".repeat(2 ** 21) });
    await agentNamed("flawed:stops-early").workKnowing(seat, task);
  },
};

/** Speaks for the simulated people in words that their scripts would not say again. */
const voice = {
  name: "voice",
  settings: {},
  price: null,
  async reply({ messages }) {
    const { message, subjects, lines } = materialIn({
      messages: messages.filter(({ role }) => role === "user"),
    });
    const hear = () =>
      subjects ? { asked: ruleListener.askedAbout(message, subjects) } : ruleListener.understand(message);
    const text = JSON.stringify(
      lines ? { lines: lines.map((line) => `Well. ${line}`) } : message ? hear() : {},
    );
    const usage = { input_tokens: 1, cached_tokens: 0, output_tokens: 1, cost_usd: null };
    return { message: { role: "assistant", text, calls: [] }, usage, cut: false };
  },
};

function scriptedModel() {
  const calls = [
    { id: "a", name: "handbook__read", arguments: '{"path":"payer/letters.md"}' },
    { id: "b", name: "p2p__list", arguments: "" },
    { id: "b", name: "triage__get", arguments: "{oops" },
  ];
  const usage = { input_tokens: 100, cached_tokens: 10, output_tokens: 5, cost_usd: 0.25 };
  const reply = async ({ messages }) => ({
    message: { role: "assistant", text: "Looking.", calls: messages.length > 2 ? [] : calls },
    usage,
    cut: false,
  });
  return modelAgent({ name: "openai:scripted", settings: {}, price: null, reply });
}

/** Reports its calls late and in its own words, as a program does, and makes one from a shell. */
const program = {
  name: "program",
  async work(seat) {
    const ids = ["A", "B"];
    for (const case_id of ids) await seat.call("triage.get", { case_id });
    await seat.call("p2p.list", {});
    const calls = ids.map((id) => ({
      id,
      name: "mcp__caselog__triage_get",
      arguments: `{"case_id":"${id}"}`,
    }));
    const answers = calls.toReversed().map(({ id, name }) => ({
      role: "tool",
      call_id: id,
      name,
      text: '{"content":[]}',
      is_error: true,
      calls: 3,
    }));
    for (const message of [
      { role: "assistant", text: "", calls },
      ...answers,
      { role: "assistant", text: "Done.", calls: [] },
    ])
      await seat.record({ type: "MessageLogged", data: { side: seat.side, message } });
  },
};

function stepsIn(files) {
  const [, trajectory] = [...files].find(([path]) => path.endsWith(".zst"));
  const lines = decompress(trajectory).toString().trim().split("\n");
  return lines.slice(1).map((line) => JSON.parse(line));
}

describe("runs", () => {
  const starter = { suite: "starter", count: 2 };
  const runs = {};
  beforeAll(async () => {
    const make = async (name, options) => {
      runs[name] = await runSuite(engine, { name, ...options });
    };
    await make("clumsy", {
      agent: clumsy,
      people: voice,
      seed: 7,
      tasks: ["pa-001", "um-001", "cm-001"],
    });
    await make("good", { agent: reference, ...starter });
    await make("idle", { agent: idle, suite: "starter", count: 3, seed: "random", maxTurns: 5 });
    await make("program", { agent: program, ...starter, attempts: 2 });
    await make("model", { agent: scriptedModel(), ...starter });
  });

  test("a report has causes, cost, layers and the pages read", async () => {
    const found = await reportOn("model");
    expect(found.overall).toMatchObject({
      n_trials: 2,
      mean_cost_usd: 0.5,
      total_cost_usd: 1,
      n_handbook_known: 2,
    });
    expect(found.per_domain.pa_um.handbook_read).toBeGreaterThan(0);
    expect(found).toMatchObject({ layers: { checks: 2 }, public_seed: true, finished: true });
    expect(causesIn(await reportOn("idle"))).toEqual({ gave_up: 3 });
    expect(causesIn(await reportOn("clumsy"))).toEqual({ unfinished_work: 1 });
  });

  test("a comparison pairs tasks and flags what is unlike, without showing a secret seed", async () => {
    const reports = await report(["good", "idle"], { engine });
    const { comparison } = reports[1];
    expect(comparison.overall).toMatchObject({
      n_tasks: 2,
      worse: 2,
      difference: { mean: -1 },
      p_value: 0.5,
    });
    expect(comparison).toMatchObject({ same_tasks: false, only_here: [expect.any(String)], only_there: [] });
    expect(comparison.unlike).toEqual([
      { setting: "seed", here: "secret", there: "0" },
      { setting: "limits.turns", here: 5, there: null },
    ]);
    const { seed } = (await Run.find(engine.store, "idle")).settings;
    expect(JSON.stringify(reports) + markdownOf(reports) + reportCsv(reports)).not.toContain(seed);
  });

  test("infrastructure errors count, abandoned attempts do not, and an unfinished run is marked", async () => {
    const down = { name: "flaky", work: () => Promise.reject(new InfrastructureError("529")) };
    const options = { name: "flaky", suite: "starter", resume: true };
    await runSuite(engine, { ...options, agent: down });
    const during = await reportOn("flaky");
    expect(during).toMatchObject({
      finished: false,
      left_out: { unfinished: 1 },
      overall: { n_trials: 5, n_infrastructure_errors: 5 },
    });
    await runSuite(engine, { ...options, agent: { ...reference, name: "flaky" }, retryErrors: true });
    expect(await reportOn("flaky")).toMatchObject({
      finished: true,
      left_out: { abandoned: 5 },
      overall: { n_trials: 6, pass_at_1: 1 },
    });
  });

  const exported = async (name, options = {}) =>
    (await exportPacket(engine, name, { out: scratch(), ...options })).path;
  const figures = ({ name, published, ...rest }) => rest;
  const digests = ({ trials }) => trials.map(({ task, digest }) => `${task} ${digest}`).sort();
  function editResults(packet, edit) {
    for (const [path, bytes] of filesIn(packet))
      if (path.endsWith("result.json")) writeFileSync(join(packet, path), edit(bytes.toString()));
  }

  test.each(["clumsy", "model", "program", "idle"])(
    "the packet of %s imports and reports as the run does",
    async (name) => {
      const packet = await exported(name, { withholdSeed: false });
      const expected = figures(await reportOn(name));
      expect(figures(await reportOn(packet))).toEqual(expected);
      const other = fresh();
      const imported = await importPaths(other, [packet]);
      expect(imported).toMatchObject({ broken: [], warnings: [] });
      expect(digests(imported)).toEqual(digests(runs[name]));
      const calls = imported.trials.flatMap((trial) => trial.calls);
      expect(
        calls.filter(({ verdict, values }) => verdict === "differ" || values?.differ.length > 0),
      ).toEqual([]);
      expect(figures(await reportOn(imported.run, { engine: other }))).toEqual(expected);
    },
  );

  test("an exported file reports as the run does", async () => {
    const path = join(scratch(), "good.jsonl");
    await exportArchive(engine, { run: "good", trials: runs.good.trials.map(({ id }) => id) }, path);
    expect(figures(await reportOn(path))).toEqual(figures(await reportOn("good")));
  });

  test("a packet holds the model's conversation, is marked partial, and is not named as chi-Bench", async () => {
    const files = filesIn(await exported("model", { team: "=A, B" }));
    const { submission, dataset, provenance } = JSON.parse(files.get("submission.json"));
    expect(submission).toMatchObject({ team: "=A, B", contact: "not given", model: "scripted" });
    expect(submission.notes).toMatch(/^PARTIAL: it holds 2 of the 6 tasks/);
    expect([dataset.name, provenance.partial, provenance.seed]).toEqual(["caselog", true, "0"]);
    const steps = stepsIn(files);
    expect(steps.map(({ source }) => source)).toEqual(["system", "user", "agent", "agent"]);
    expect(steps[2]).toMatchObject({ step_id: 3, message: "Looking.", metrics: { prompt_tokens: 100 } });
    expect(steps[2].observation.results).toHaveLength(3);
  });

  test("trials picked from a run are partial, though they cover the suite", async () => {
    await runSuite(engine, { name: "whole", suite: "starter", agent: idle });
    const { warnings } = await exportPacket(engine, "whole/-", { out: scratch() });
    expect(warnings).toContain("The packet is marked as partial: it holds only some of the run's trials.");
  });

  test("each call of a program stands once in its trajectory", async () => {
    const steps = stepsIn(filesIn(await exported("program")));
    expect(steps.map(({ extra }) => extra?.caselog.map(({ at, call }) => [at, call]))).toEqual([
      undefined,
      [
        [0, 1],
        [1, 2],
      ],
      [[0, 3]],
      undefined,
    ]);
  });

  test("a domain that a packet has no room for is refused", async () => {
    const trial = await engine.open({ ...(await loadTasks(starter))[0], domain: "pa_e2e" });
    const label = { run: "good", agent: "idle", task: "e2e", domain: "pa_e2e", attempt: 1, source: null };
    await notesOn(engine.store, trial.id).note(
      { type: "TrialLabelled", data: label },
      finishing(trial.log.events),
    );
    await expect(exported(trial.id)).rejects.toThrow(/not for pa_e2e/);
  });

  test("import believes no score, and says why a task cannot be regenerated", async () => {
    const packet = await exported("model");
    editResults(packet, (text) => text.replace('"reward": 0', '"reward": 1'));
    expect((await importPaths(fresh(), [packet])).warnings[0]).toMatch(
      /claims a reward of 1, and its calls earn 0/,
    );
    expect((await reportOn(packet)).warnings.join()).toMatch(/publishes a pass@1 of 0.0000 for overall/);
    editResults(packet, (text) =>
      text.replace('"seed": "0"', '"seed": "1"').replace(/"world": "./, '"world": "x'),
    );
    await expect(importPaths(fresh(), [packet])).rejects.toThrow(/gives another task/);
    editResults(packet, (text) => text.replace(/"task": \d+/, '"task": 99'));
    await expect(importPaths(fresh(), [packet])).rejects.toThrow(/version 99, and this caselog generates/);
  });

  test("a secret seed is withheld unless it is asked for, and one attempt chosen", async () => {
    const packet = await exported("idle");
    const { seed } = (await Run.find(engine.store, "idle")).settings;
    expect([...filesIn(packet).values()].join()).not.toContain(seed);
    await expect(importPaths(fresh(), [packet])).rejects.toThrow(/seed was withheld/);
    expect([...filesIn(await exported("idle", { withholdSeed: false })).values()].join()).toContain(seed);
    expect((await reportOn(await exported("program", { attempt: 2 }))).overall.n_trials).toBe(2);
  });

  test("a packet that breaks a rule leaves nothing, and none is overwritten", async () => {
    const out = scratch();
    await expect(exported("good", { out: join(out, "2999-01-01-good") })).rejects.toThrow(/after today/);
    expect(readdirSync(out)).toEqual([]);
    const packet = await exported("good", { out });
    await expect(exported("idle", { out: packet })).rejects.toThrow(/exists already/);
    expect(readdirSync(out)).toEqual([basename(packet)]);
  });

  test("each of the leaderboard's rules can fail", async () => {
    const packet = await exported("good");
    const sound = filesIn(packet);
    const trial = [...sound.keys()].find((path) => path.endsWith("result.json")).replace("result.json", "");
    const swap = (file, from, to) => [file, sound.get(file).toString().replace(from, to)];
    const faults = (folder, file, text) => {
      const files = new Map(sound).set(file, Buffer.from(text ?? ""));
      if (text === undefined) files.delete(file);
      return checkPacket(folder, files, "caselog").failures.join("\n");
    };
    expect(faults(basename(packet), ".gitkeep", "")).toBe("");
    expect(faults("2026-02-30-other", ".gitkeep", "")).toMatch(/real date.*\n.*end in the id/);
    for (const [fault, file, text] of [
      [/sub.yaml is missing/, "sub.yaml"],
      [/hidden/, ".env.txt", ""],
      [/extension/, "run.sh", ""],
      [/extra/, ...swap("submission.json", "{", '{"extra":1,')],
      [/dataset.name/, ...swap("submission.json", '"name": "caselog"', '"name": "chi-bench"')],
      [/provenance.json.*judge_model/, ...swap("provenance.json", "judge_model", "judge")],
      [/does not match.*overall/, ...swap("results.csv", "overall,1,", "overall,0.999,")],
      [/reward.json is missing/, `${trial}verifier/reward.json`],
      [/four files/, `${trial}log.txt`, ""],
      [/trials\/cm holds 1 trials, not 0/, "trials/cm/x/result.json", "{}"],
      [/JSON lines/, `${trial}agent/trajectory.jsonl.zst`, "{}"],
      [/over 2048 KiB/, `${trial}result.json`, " ".repeat(2 ** 21 + 1)],
    ])
      expect(faults(basename(packet), file, text)).toMatch(fault);
  });

  test("the rules accept a packet that the leaderboard accepted", (context) => {
    needsPackets(context);
    const name = readdirSync(inPackets()).find((folder) => folder.includes("nemotron"));
    expect(checkPacket(name, filesIn(inPackets(name)), "chi-bench").failures).toEqual([]);
  });

  test("the command reads a packet with no store, and names a source that is nowhere", async () => {
    const cwd = scratch();
    const [found] = await json(cwd, "report", await exported("good"), "-k", "1,2");
    expect(found).toMatchObject({ overall: { pass_at_1: 1, n_trials: 2, pass_at_2: null } });
    expect(await caselog(cwd, "report", "nowhere")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("nowhere"),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });
});
