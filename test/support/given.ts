import { expect } from "vitest";
import { Engine, loadTask, openStore, reference } from "../../src/index.js";

const tasks = new Map();

export function starter(id, seed = 0) {
  const key = `${id} ${seed}`;
  if (!tasks.has(key)) tasks.set(key, loadTask(id, { seed }));
  return tasks.get(key);
}

export const memoryEngine = async () => new Engine(await openStore("memory"));

/** A trial of a task, with short ways to say what should come of a call. `case_id` is filled in where a tool takes it. */
export async function given(task, { engine, caseId } = {}) {
  const opened = typeof task === "string" ? await starter(task) : task;
  const trial = await (engine ?? (await memoryEngine())).open(opened);
  const key = opened.setup.find(({ type }) => type.endsWith("KeySet"))?.data;
  return desk(trial, { task: opened, key, case_id: caseId ?? key?.case_id });
}

export function desk(trial, { case_id, side, ...rest }) {
  const withCase = (args) =>
    Object.keys(args).some((name) => /^(request|letter)_id$/.test(name)) ? args : { case_id, ...args };
  return {
    ...rest,
    trial,
    case_id,
    file: () => trial.log.state.payer.cases[case_id],
    lastEvents: () => trial.log.calls.at(-1).events.map(({ type }) => type),

    async accepts(tool, args = {}) {
      const outcome = await trial.call(tool, withCase(args), side);
      expect(outcome.refusal, `${tool} should be accepted`).toBeUndefined();
      return outcome.result;
    },

    /** Also holds that the refusal changed nothing. */
    async refuses(code, tool, args = {}) {
      const before = trial.log.state;
      const outcome = await trial.call(tool, withCase(args), side);
      expect(outcome.refusal?.code, `${tool} should be refused`).toBe(code);
      expect(trial.log.state).toBe(before);
      expect(trial.log.calls.at(-1).events).toEqual([]);
      return outcome.refusal;
    },
  };
}

/** Has the reference agent make its calls through `call`. A refusal ends its work, as it would in a run. */
export const referenceThrough = (call, task) =>
  reference.workKnowing({ call, calls: 0 }, task).catch(() => {});
