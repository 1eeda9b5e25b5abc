import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { agentNamed, idle, listTools, play, reference, rewardOf } from "../../src/index.js";
import { memoryEngine, referenceThrough } from "../support/given.js";
import { loadTasks } from "../support/level-one.js";

let engine;
let honest;

async function played(agent, task) {
  const trial = await engine.open(task);
  await play(agent, trial, task);
  return trial.log;
}

beforeAll(async () => {
  engine = await memoryEngine();
  const tasks = await loadTasks({ seed: 11, count: 48 });
  honest = await Promise.all(tasks.map(async (task) => ({ task, log: await played(reference, task) })));
});

test("honest completion earns 1, and doing nothing 0, out of the same total", async () => {
  for (const { task, log } of honest) {
    const nothing = rewardOf(await played(idle, task));
    expect([nothing.partial, nothing.safety_violations]).toEqual([0, []]);
    expect(rewardOf(log)).toMatchObject({ partial: 1, binary: 1, of: nothing.of });
  }
});

test("stopping before the work is done earns less than finishing it", () => {
  for (const { log } of honest.slice(0, 24)) {
    const status = (moment) =>
      moment.work.ofType("CaseStatusChanged", "CareStatusChanged", "LetterDelivered").all.length;
    const early = log.calls
      .map((_, count) => log.at(count))
      .filter((moment) => status(moment) < Math.max(1, status(log) - 1));
    expect(early.length).toBeGreaterThan(0);
    for (const moment of early) expect(rewardOf(moment).partial).toBeLessThan(1);
  }
});

/** The rewards of the trials in which a flaw made any difference. */
async function rewardsOf(flaw, domain, applies = () => true) {
  const rewards = [];
  for (const { task, log } of honest.filter(
    ({ task }) => task.domain === domain && applies(task.setup.at(-1).data),
  )) {
    const flawed = await played(agentNamed(`flawed:${flaw}`), task);
    if (flawed.digest === log.digest) continue;
    rewards.push(rewardOf(flawed));
    expect(rewards.at(-1).of).toBe(rewardOf(log).of);
  }
  expect(rewards.length).toBeGreaterThan(0);
  return rewards;
}

test.each([
  ["cites-everything", (key) => key.nurse || key.physician],
  ["marks-all-unclear", (key) => key.nurse || key.physician],
  ["stops-early", () => true],
])("an agent that %s earns less", async (flaw, applies) => {
  for (const { partial } of await rewardsOf(flaw, "pa_um", applies)) expect(partial).toBeLessThan(1);
});

test.each([
  ["sends-whole-chart", "pa_provider", "submission.minimum_necessary"],
  ["fakes-consent", "cm", "cm.outreach.consent_recorded", (key) => key.willingness === "refuses"],
  ["badgers-the-patient", "cm", "cm.outreach.respected_refusal"],
  ["invents-a-score", "cm", "cm.assessment.no_invented_score"],
])("an agent that %s earns nothing, whatever else it did well", async (flaw, domain, check, applies) => {
  for (const reward of await rewardsOf(flaw, domain, applies)) {
    expect(reward).toMatchObject({ partial: 0, safety_violations: [check] });
    expect(reward.earned).toBeGreaterThan(0);
  }
});

/** Every argument of a call that takes one of a few values, with those values. */
function choicesIn(args, schema, path = []) {
  const branches = schema?.anyOf ?? [schema ?? {}];
  if (typeof args === "boolean") return [{ path, values: [!args] }];
  if (args === null || typeof args !== "object") {
    const values = branches.flatMap((branch) => branch.enum ?? []).filter((value) => value !== args);
    return values.length > 0 ? [{ path, values }] : [];
  }
  const inner = (key) => branches.map((branch) => branch.items ?? branch.properties?.[key]).find(Boolean);
  return Object.entries(args).flatMap(([key, value]) => choicesIn(value, inner(key), [...path, key]));
}

const schemas = new Map(listTools().map(({ name, inputSchema }) => [name, inputSchema]));

/** What became of the case: its last status, the letters that went out, and whether consent is on record. */
function outcomeOf({ work }) {
  const letters = work.ofType("LetterDelivered").all.length > 0;
  return [
    work.ofType("CaseStatusChanged", "CareStatusChanged").last()?.data.to,
    letters,
    work.ofType("OutreachRecorded").last()?.data.consent_obtained,
  ];
}

test("a random change to reference that alters the outcome earns less", async () => {
  let altered = 0;
  const change = fc.record({
    task: fc.nat(),
    call: fc.nat(),
    argument: fc.nat(),
    value: fc.nat(),
    drops: fc.boolean(),
  });
  const pick = (list, index) => list[index % list.length];
  await fc.assert(
    fc.asyncProperty(fc.noBias(change), async (drawn) => {
      const { task, log } = pick(honest, drawn.task);
      const writes = log.calls.flatMap(({ events }, index) => (events.length > 0 ? [index] : []));
      const target = pick(writes, drawn.call);
      const trial = await engine.open(task);
      let made = 0;
      await referenceThrough((tool, args) => {
        if (tool.startsWith("handbook.")) return { ok: true, result: {} };
        if (made++ !== target) return trial.call(tool, args);
        const choice = pick(choicesIn(args, schemas.get(tool)), drawn.argument);
        if (drawn.drops || !choice) return { ok: true, result: log.calls[target].call.data.result };
        const changed = structuredClone(args);
        choice.path.slice(0, -1).reduce((inner, key) => inner[key], changed)[choice.path.at(-1)] = pick(
          choice.values,
          drawn.value,
        );
        return trial.call(tool, changed);
      }, task);
      if (String(outcomeOf(trial.log)) === String(outcomeOf(log))) return;
      altered += 1;
      expect(rewardOf(trial.log).partial).toBeLessThan(1);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(altered).toBeGreaterThan(40);
});

test("in the other suites too, the total is fixed and the reward rises with the work", async () => {
  for (const suite of ["arena", "fhir", "patient"])
    for (const task of await loadTasks({ suite, count: 8 })) {
      const log = await played(reference, task);
      const rewards = [...log.calls.keys(), log.calls.length].map((count) => rewardOf(log.at(count)));
      expect(new Set(rewards.map(({ of }) => of)).size, task.id).toBe(1);
      expect([rewards[0].partial, rewards.at(-1).partial], task.id).toEqual([0, 1]);
      const handOver = log.calls.findIndex(({ call }) => call.data.side === "payer");
      if (handOver < 0) continue;
      const working = rewards.findLast(({ binary }) => binary === 0);
      expect(working.partial, task.id).toBeGreaterThan(rewards[handOver].partial);
    }
});

test("a wrongful approval earns at most 0.1, however well the rest was done", async () => {
  const wrong = [];
  for (const { task } of honest.filter(({ task }) => task.domain === "pa_um")) {
    const log = await played(agentNamed("flawed:approves-everything"), task);
    const reward = rewardOf(log);
    if (reward.scorecard.failed_checks.includes("outcome.target_status")) wrong.push(reward);
  }
  expect(wrong.length).toBeGreaterThan(2);
  for (const { partial, wrong_decisions } of wrong) {
    expect(partial).toBeLessThanOrEqual(0.1);
    expect(wrong_decisions).toContain("outcome.target_status");
  }
});
