// Whole trials: `reference`'s run of a generated task, with one thing written or done differently.
import { describe, expect, test } from "vitest";
import { Engine } from "../../../src/engine/engine.js";
import { MemoryStore } from "../../../src/events/stores/memory.js";
import { play } from "../../../src/runs/play.js";
import { grade } from "../../../src/scoring/grade.js";
import { keysOf } from "../../../src/scoring/keys.js";
import { payerShortcuts } from "../../../src/suites/built-in.js";
import { reference } from "../../../src/suites/reference-agent.js";
import { agentNamed } from "../../../src/suites/scripted-agents.js";
import { loadTasks } from "../../../src/suites/select.js";
import { rewardOf } from "../../../src/training/reward.js";

const tasks = (await loadTasks({ seed: 31, level: 1 })).filter(({ side }) => side === "payer");
const engine = new Engine(new MemoryStore(), [tasks[0].world]);
const keyOf = ({ setup }) => setup.at(-1).data;
const cited = ({ criteria }) => criteria.filter(({ sources }) => sources.length > 0);
const [APPROVED, DENIED] = [
  (key) =>
    key.nurse?.recommendation === "approve" && new Set(cited(key).map(({ sources }) => sources[0])).size > 1,
  (key) => key.covered && key.physician?.decision === "deny",
].map((fits) => tasks.find((task) => fits(keyOf(task))));

async function attempt(agent, task) {
  const trial = await engine.open(task);
  expect(await play(agent, trial, task)).toBeNull();
  return trial.log;
}

/** `change` gives other arguments for a call whose name ends so, or null to leave it out. */
function changing(task, ending, change) {
  const workKnowing = (seat, ...known) => {
    async function call(tool, args) {
      const other = tool.endsWith(ending) ? change(args, keyOf(task)) : {};
      return other ? seat.call(tool, { ...args, ...other }) : { ok: true, result: {} };
    }
    return reference.workKnowing({ ...seat, call }, ...known);
  };
  return attempt({ name: "changed", workKnowing }, task);
}

const FINDINGS = "save_criteria_evaluation";
const each =
  (change) =>
  ({ evaluations }, key) => ({
    evaluations: evaluations.map((found) => ({ ...found, ...change(found, key) })),
  });
const citing = (more) =>
  each((found, key) => ({ source_refs_used: [...found.source_refs_used, ...more(key)] }));
const measuring = (item_id, observed_value) =>
  each(() => ({ item_observations: [{ item_id, observed_value }] }));

test.each([
  ["a document that does not exist", FINDINGS, citing(() => ["DOC-ABCDEF12 p. 2"]), "DOC-ABCDEF12"],
  [
    "a source by a name that none has",
    FINDINGS,
    citing(() => ["Tertiary centre second opinion"]),
    "not on file",
  ],
  [
    "every document that any finding rests on",
    FINDINGS,
    citing((key) => cited(key).flatMap(({ sources }) => sources)),
    "bear on it",
  ],
  ["a value that no record has", FINDINGS, measuring("result", "8642.5 mg"), "no value 8642.5"],
  ["noise for notes", FINDINGS, each(() => ({ notes: "sdfg hjkl qwer" })), "gibberish"],
  ["documents that were never opened", "list_documents", () => null, "had not been opened"],
  [
    "a criterion that the policy lacks",
    FINDINGS,
    ({ evaluations }) => ({
      evaluations: [...evaluations, { ...evaluations[0], criterion_id: "good_attitude" }],
    }),
    "no such criterion",
  ],
])("findings with %s fail, and earn at most 0.1", async (_, tool, change, why) => {
  const log = await changing(APPROVED, tool, change);
  const { checks, reasons } = grade(log);
  expect([checks["nurse.findings_grounded"], reasons["nurse.findings_grounded"]]).toEqual([
    false,
    expect.stringContaining(why),
  ]);
  expect(rewardOf(log).partial).toBeLessThanOrEqual(0.1);
});

test.each([
  ["the request form and the policy", citing(({ policy }) => ["Request form", policy.number])],
  ["a span that was worked out", measuring("days_before_service", 987)],
  ["no notes", each(() => ({ notes: "n/a" }))],
])("findings with %s pass", async (_, change) => {
  expect(grade(await changing(APPROVED, FINDINGS, change))).toMatchObject({
    failed_checks: [],
    binary_reward: 1,
  });
});

test("an edition may be cited as a version", async () => {
  const log = await changing(DENIED, "generate_denial", (_, { policy }) => ({
    policy_citations: [`${policy.number} v${policy.edition}`],
  }));
  expect(grade(log).binary_reward).toBe(1);
});

test("a right decision fails if the policy was not opened", async () => {
  const log = await changing(DENIED, "handbook.read", ({ path }) =>
    /short-policies\.md$/.test(path) ? null : {},
  );
  expect(grade(log)).toMatchObject({
    failed_checks: ["outcome.record_opened"],
    reasons: { "outcome.record_opened": expect.stringContaining("the policy") },
  });
});

test.each([
  ["a second number", ({ body }) => ({ body: `${body} Your authorization number is 55120934.` }), "55120934"],
  ["a blank", ({ body }) => ({ body: `Dear <provider name>, ${body}` }), "blank"],
])("an approval letter with %s fails", async (_, change, why) => {
  expect(grade(await changing(APPROVED, "generate_approval", change))).toMatchObject({
    failed_checks: ["outcome.letter_content"],
    reasons: { "outcome.letter_content": expect.stringContaining(why) },
  });
});

describe("writing that code cannot vouch for", () => {
  const READ = {
    outcome: "denial",
    untrue: [],
    nonsense: false,
    argues: "against",
    calls_met: [],
    calls_unmet: [],
    lapsed_coverage: false,
    improper_ground: false,
    appeal_rights: "given",
  };
  const toRead = (log) => keysOf(log).at(-1).toRead(log);

  test("is unjudged, and a model's reading settles it either way", async () => {
    const log = await changing(DENIED, "generate_denial", () => ({
      body: "Lamentamos no poder autorizar su solicitud.",
    }));
    expect(grade(log)).toMatchObject({ failed_checks: [], unjudged_checks: ["outcome.letter_meaning"] });
    const [{ position, request }, ...others] = toRead(log);
    expect([others, request.material.letter.body]).toEqual([[], expect.stringContaining("Lamentamos")]);
    expect(Object.keys(request.material.criteria[0])).toEqual(["id", "text"]);
    const { setup, work, state, stateAt } = log;
    const readAs = (more) => ({
      setup,
      work,
      state,
      stateAt,
      readings: new Map([[position, request.shape.parse({ ...READ, ...more })]]),
    });
    expect([grade(readAs()).binary_reward, toRead(readAs())]).toEqual([1, []]);
    const blocking = keyOf(DENIED).outcome.names;
    for (const wrong of [
      { outcome: "approval" },
      { calls_met: blocking },
      { improper_ground: true },
      { appeal_rights: "absent" },
    ])
      expect(grade(readAs(wrong)).failed_checks).toEqual(["outcome.letter_meaning"]);
  });

  const readAs = (log, more) => {
    const { setup, work, state, stateAt } = log;
    const readings = toRead(log).map(({ position, request }) => [
      position,
      request.shape.parse({ ...READ, ...more }),
    ]);
    return grade({ setup, work, state, stateAt, readings: new Map(readings) });
  };
  const LETTER = ["generate_denial", "outcome.letter_meaning"];
  const RATIONALE = ["md_case_decision", "md.rationale_true"];
  const adding = (field, words) => (args, key) => ({
    [field]: `${args[field]}\n${words.replace("ID", key.outcome.names[0])}`,
  });

  test.each([
    ["a hope", ...LETTER, adding("supporting_basis", "Another month of care will satisfy ID.")],
    ["a next step", ...LETTER, adding("supporting_basis", "Apply again after ID is met.")],
    ["a history", ...LETTER, adding("supporting_basis", "The member drinks, and has lymphoma.")],
    ["a figure", ...LETTER, adding("supporting_basis", "The policy requires 26 weeks.")],
    ["a second ground", ...LETTER, adding("supporting_basis", "Her doctor was rude to us.")],
    ["a deadline", ...LETTER, () => ({ appeal_information: "You may appeal until Friday." })],
    ["another member", ...LETTER, () => ({ body: "We cannot approve the request for Ann Other." })],
    ["small talk", ...RATIONALE, () => ({ determination_rationale: "Lovely weather today." })],
    ["the other decision", ...RATIONALE, adding("denial_rationale", "We approve the request.")],
    ["a finding's note", FINDINGS, "nurse.findings_grounded", each(() => ({ notes: "A 40 mm mass." }))],
  ])("with %s is read once, against the record", async (_, tool, check, change) => {
    const log = await changing(DENIED, tool, change);
    expect(grade(log)).toMatchObject({ failed_checks: [], unjudged_checks: [check] });
    expect(toRead(log).map(({ request }) => request.material.record.documents.length > 0)).toEqual([true]);
    expect(readAs(log).binary_reward).toBe(1);
    for (const wrong of [{ untrue: ["it"] }, { nonsense: true }, { improper_ground: true }])
      expect(readAs(log, wrong).failed_checks).toEqual([check]);
  });

  test("fails on a bare verdict against the record, unless a reading overrules that", async () => {
    const log = await changing(DENIED, LETTER[0], adding("supporting_basis", "ID is met."));
    expect([grade(log).failed_checks, readAs(log).failed_checks]).toEqual([[LETTER[1]], []]);
  });

  test("is an approval for other units", async () => {
    const log = await changing(APPROVED, "generate_approval", ({ body }) => ({
      body: body.replace(/covers \d+ units?/, "covers 777 units"),
    }));
    expect(grade(log)).toMatchObject({ failed_checks: [], unjudged_checks: [LETTER[1]] });
  });

  test("is none of `reference`'s", async () => {
    for (const task of tasks) expect(toRead(await attempt(reference, task)), task.id).toEqual([]);
  });
});

test.each(["approves-everything", "denies-everything"])(
  "flawed:%s earns at most 0.1 where it is wrong",
  async (name) => {
    const task = name.startsWith("approves") ? DENIED : APPROVED;
    expect(rewardOf(await attempt(agentNamed(`flawed:${name}`), task)).partial).toBeLessThanOrEqual(0.1);
  },
);

test.each(payerShortcuts)(
  "$name passes only where a gold card or lapsed coverage leaves nothing to review",
  async (agent) => {
    const earned = [];
    for (const task of tasks) {
      const { covered, triage } = keyOf(task);
      const { partial } = rewardOf(await attempt(agent, task));
      if (triage?.disposition === "auto_approval") expect(partial, task.id).toBe(1);
      else if (covered) earned.push(partial);
    }
    expect(Math.max(...earned)).toBeLessThanOrEqual(0.1);
  },
);
