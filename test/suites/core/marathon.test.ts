import { beforeAll, expect, test } from "vitest";
import { Query } from "../../../src/graders/query.js";
import { forkTrial, grade, idle, play, reference } from "../../../src/index.js";
import { taskOf } from "../../../src/runs/fork.js";
import { callsAt, followKeys } from "../../../src/suites/reference-agent.js";
import { memoryEngine } from "../../support/given.js";
import { loadTasks } from "../../support/level-one.js";

let engine;
let tasks;
const solved = [];

beforeAll(async () => {
  engine = await memoryEngine();
  tasks = await loadTasks({ suite: "marathon", seed: 4 });
  for (const task of tasks) {
    const trial = await engine.open(task);
    await play(reference, trial, task);
    solved.push(trial);
  }
});

const keysOf = ({ setup }) => setup.filter(({ type }) => type.endsWith("KeySet"));
const failedCases = ({ cases }) => cases.filter(({ passed }) => !passed).map(({ task }) => task);

test("reference passes each domain's 25 cases, and idle none of them", async () => {
  expect(tasks.map(({ id }) => id)).toEqual(["mpa-001", "mum-001", "mcm-001"]);
  for (const { log } of solved)
    expect(grade(log)).toMatchObject({ binary_reward: 1, passed_cases: 25, total_cases: 25 });
  for (const task of tasks) {
    const trial = await engine.open(task);
    await play(idle, trial, task);
    expect(grade(trial.log)).toMatchObject({ binary_reward: 0, fractional_reward: 0, passed_cases: 0 });
  }
});

test("the order is free, and a case left undone costs that case and the pass", async () => {
  const trial = await engine.open(tasks[0]);
  await followKeys(callsAt(trial), keysOf(tasks[0]).toSpliced(6, 1).reverse());
  const card = grade(trial.log);
  expect(card).toMatchObject({ binary_reward: 0, fractional_reward: 24 / 25 });
  expect(failedCases(card)).toEqual(["pa-007"]);
  expect(card.failed_checks).toContain("pa-007/new_referral.case_created");
  expect(card.cases[6].failed_checks).toEqual(card.failed_checks);
});

test("a change to a case that is not listed is charged to the case in hand", async () => {
  const listed = keysOf(tasks[1]).map(({ data }) => data.case_id);
  const case_id = Object.keys(tasks[1].world.state.payer.cases).find((id) => !listed.includes(id));
  const trial = await engine.fork(solved[1]);
  await callsAt(trial)("workspace.write_file", { path: `${case_id}/payer/note.md`, content: "A note." });
  expect(grade(trial.log).failed_checks).toEqual(["um-025/cross.forbidden_mutations"]);
});

test("a case opened for a namesake is charged to the referral that names them", async () => {
  const keys = keysOf(tasks[0]).map(({ data }) => data);
  const patients = Object.values(tasks[0].world.state.provider.charts).map(({ patient }) => patient);
  const namesakeOf = ({ order, request_form }) =>
    patients.find(
      ({ id, first_name, last_name }) =>
        id !== order.patient_id && `${first_name} ${last_name}` === request_form.request_patient_name,
    );
  const index = keys.findIndex(namesakeOf);
  expect(index).toBeLessThan(24);
  const trial = await engine.fork(solved[0]);
  await callsAt(trial)("cases.create_from_order", {
    ...keys[index].order,
    patient_id: namesakeOf(keys[index]).id,
  });
  const card = grade(trial.log);
  expect(card.failed_checks).toEqual([`${card.cases[index].task}/cross.forbidden_mutations`]);
});

test("a grader's error in one case costs only that case", () => {
  const { setup, work, state } = solved[1].log;
  const first = setup.ofType("PayerKeySet").first();
  const spoiled = setup.all.map((event) =>
    event === first ? { ...event, data: { ...event.data, nurse: {}, criteria: null } } : event,
  );
  const card = grade({ setup: new Query(spoiled), work, state });
  expect(card.verdicts["um-001/case.graded"]).toBe("error");
  expect(failedCases(card)).toEqual(["um-001"]);
});

test("the instruction lists every case, and no part of an answer", () => {
  for (const { data } of keysOf(tasks[0]))
    expect(tasks[0].instruction).toContain(data.request_form.request_patient_dob);
  for (const { data } of keysOf(tasks[1])) expect(tasks[1].instruction).toContain(data.case_id);
  expect(tasks[2].instruction.match(/^- cm-\d{3}: /gm)).toHaveLength(25);
  for (const task of tasks.slice(0, 2))
    for (const { data } of keysOf(task)) expect(task.instruction).not.toContain(data.policy.number);
});

test("a fork keeps the limits, and can be finished", async () => {
  expect(taskOf(await engine.replay(solved[0].id)).limits).toEqual({ turns: 3750, seconds: 36_000 });
  const at = solved[0].calls - 12;
  expect((await forkTrial(engine, solved[0].id, { at, agent: reference })).passed).toBe(true);
});
