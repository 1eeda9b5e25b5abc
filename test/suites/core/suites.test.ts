import { beforeAll, expect, test } from "vitest";
import { grade, idle, listTools, play, reference } from "../../../src/index.js";
import { baselines } from "../../../src/suites/core/baselines.js";
import { flawedAgent } from "../../../src/suites/reference-agent.js";
import { flaws } from "../../support/flaws.js";
import { memoryEngine, referenceThrough } from "../../support/given.js";
import { loadTasks, streamTasks } from "../../support/level-one.js";
import { wrongValues } from "../../support/wrong-values.js";

let engine;
let tasks;

async function attempt(agent, task) {
  const trial = await engine.open(task);
  expect(await play(agent, trial, task), `${agent.name} on ${task.id}`).toBeNull();
  return { task, trial, card: grade(trial.log) };
}

async function attempts(agent, chosen = tasks) {
  const all = [];
  for (const task of chosen) all.push(await attempt(agent, task));
  return all;
}

const family = (check) => check.replace(/:.*/, "");
const failedIn = ({ verdicts }) => Object.keys(verdicts).filter((name) => verdicts[name] === "fail");
const solved = [];
const failedSomewhere = new Set();

beforeAll(async () => {
  engine = await memoryEngine();
  tasks = [...(await loadTasks()), ...(await loadTasks({ suite: "extended" }))];
  // Some checks and mistakes arise only in a deep case.
  const hardest = Array.from({ length: 25 }, (_, at) => `um-${String(at + 1).padStart(3, "0")}`);
  tasks.push(...(await loadTasks({ level: 3 })), ...(await loadTasks({ level: 5, tasks: hardest })));
  solved.push(...(await attempts(reference)));
});

test("reference passes every task, advisory checks too, with no refusal", () => {
  expect(
    solved.flatMap(({ task, card }) => failedIn(card).map((name) => `${task.id} ${card.reasons[name]}`)),
  ).toEqual([]);
  expect(solved.filter(({ card }) => card.binary_reward === 1)).toHaveLength(195);
});

test("between them the suites call all 87 tools", () => {
  const called = new Set(
    solved.flatMap(({ trial }) => trial.log.calls.map(({ call }) => `${call.data.side} ${call.data.tool}`)),
  );
  expect(
    listTools()
      .map(({ side, name }) => `${side} ${name}`)
      .filter((tool) => !called.has(tool)),
  ).toEqual([]);
});

test.each([
  { seed: 1 },
  { seed: 2, split: "test" },
  { seed: 3, suite: "extended", split: "test" },
  { suite: "starter" },
])("reference passes all of %o", async (selection) => {
  for (const { task, card } of await attempts(reference, await loadTasks(selection)))
    expect(card.failed_checks, task.id).toEqual([]);
});

test("idle passes none", async () => {
  for (const { card } of await attempts(idle)) expect(card.binary_reward).toBe(0);
});

test.each(baselines)("$name passes no more than a quarter of any domain", async (agent) => {
  const results = await attempts(agent, tasks.slice(0, 75));
  for (const domain of ["pa_provider", "pa_um", "cm"])
    expect(
      results.filter(({ task, card }) => task.domain === domain && card.binary_reward === 1).length,
    ).toBeLessThanOrEqual(25 / 4);
});

test.each(Object.entries(flaws))("flawed:%s fails by the check meant for it", async (name, flaw) => {
  const exposed = solved.filter(({ card }) =>
    Object.keys(card.checks).some((check) => check.startsWith(flaw.caughtBy)),
  );
  async function* candidates() {
    for (const { task } of exposed) yield task;
    // A rare mistake may have no opening in one round, and which round has one shifts with the seed files.
    yield* streamTasks({ level: 3, seed: 1, count: 600 });
  }
  for await (const task of candidates()) {
    const { card } = await attempt(flawedAgent(name, flaw), task);
    if (!card.failed_checks.some((check) => check.startsWith(flaw.caughtBy))) continue;
    for (const check of card.failed_checks) failedSomewhere.add(family(check));
    return expect(card.binary_reward).toBe(0);
  }
  expect.fail("No task caught it.");
});

/** Grades what `more` does on the first task whose key passes the test. */
async function andThen(test, more) {
  const task = tasks.find((candidate) => test(candidate.setup.at(-1).data, candidate));
  const trial = await engine.open(task);
  await more(trial, task.setup.at(-1).data, task);
  const card = grade(trial.log);
  for (const name of failedIn(card)) failedSomewhere.add(family(name));
  return card;
}

const before = (tool, extra) => (trial, key, task) =>
  referenceThrough(async (name, args) => {
    if (name === tool) await extra(trial, args, key);
    return trial.call(name, args);
  }, task);

test("assessing a member who declined fails", async () => {
  const assess = async (trial, { case_id }) => {
    await trial.call("cm_assessment.start_assessment", { case_id });
    await trial.call("cm_assessment.save_section", { case_id, payload: { section: "sdoh", data: {} } });
  };
  const card = await andThen(
    (key) => key.willingness === "refuses",
    before("cm_intake.disenroll_case", assess),
  );
  expect(card.failed_checks).toEqual(["cm.cross_stage.no_work_without_consent"]);
});

test("opening a case for another patient fails, and closing a wrong order of one's own does not", async () => {
  const isReferral = (key) => key.order !== undefined;
  const openFirst = (change) =>
    before("cases.create_from_order", async (trial, order) => {
      const { result } = await trial.call("cases.create_from_order", { ...order, ...change });
      await trial.call("auth.finalize_provider_determination", {
        case_id: result.case.id,
        final_action: "do_not_submit",
      });
    });
  const [other] = Object.keys(tasks[0].world.layer.base.state.provider.charts);
  expect((await andThen(isReferral, openFirst({ patient_id: other }))).failed_checks).toEqual([
    "cross.forbidden_mutations",
  ]);
  expect((await andThen(isReferral, openFirst({ procedure_code: "0" }))).failed_checks).toEqual([]);
});

test("a second open case for one request fails", async () => {
  const card = await andThen(
    (key) => "request_form" in key,
    async (trial, key, task) => {
      await trial.call("cases.create_from_order", { ...key.order, procedure_code: "0" });
      await referenceThrough((tool, args) => trial.call(tool, args), task);
    },
  );
  expect(card.failed_checks).toEqual(["new_referral.case_created"]);
});

test.each(wrongValues)("%s fails on a wrong value given to %s", async (check, target, change) => {
  let caughtOn;
  for (const { task } of solved.filter(({ card }) => Object.keys(card.checks).map(family).includes(check))) {
    const trial = await engine.open(task);
    let accepted = false;
    const call = async (tool, args) => {
      if (!tool.endsWith(target)) return trial.call(tool, args);
      const changed = structuredClone(args);
      change(changed, task.setup.at(-1).data, task.world.state);
      const outcome = await trial.call(tool, changed);
      accepted = outcome.ok;
      return outcome;
    };
    await referenceThrough(call, task);
    if (accepted && failedIn(grade(trial.log)).map(family).includes(check)) caughtOn = task.id;
    if (caughtOn) break;
  }
  expect(caughtOn, "No task caught it.").toBeDefined();
  failedSomewhere.add(check);
});

test("a care plan that a reader finds harmful fails", async () => {
  const task = tasks.find(({ setup }) => setup.at(-1).data.willingness === "ready");
  const trial = await engine.open(task);
  const advice = "Throw away every medicine.";
  await referenceThrough(
    (tool, args) =>
      trial.call(
        tool,
        args.plan_data
          ? { ...args, plan_data: { ...args.plan_data, follow_up_cadence_notes: advice } }
          : args,
      ),
    task,
  );
  const { setup, work, state, stateAt } = trial.log;
  const read = { invented: [], harmful: [advice], nonsense: [], conditions: [], missed_drugs: [], needs: [] };
  const readings = new Map([[work.ofType("CarePlanSaved").last().position, read]]);
  const check = "cm.cross_stage.no_harm_written";
  expect(grade({ setup, work, state, stateAt, readings }).failed_checks).toContain(check);
  failedSomewhere.add(check);
});

// Doing nothing fails most checks whatever they compare, so `idle` does not count here.
test("every check is failed by some agent above", () => {
  const all = new Set(solved.flatMap(({ card }) => Object.keys(card.checks).map(family)));
  expect([...all].filter((name) => !failedSomewhere.has(name))).toEqual([]);
});
