import { Engine, openStore, reference } from "../../src/index.js";
import { deskOf, given as givenTask, taskNamed } from "../../src/testing/given.js";

import { atLevelOne } from "./level-one.js";

/** A generated task is at level 1 unless a level is given. */
export const starter = (id, seed, level = atLevelOne({ tasks: [id] }).level) => taskNamed(id, seed, level);

export const memoryEngine = async () => new Engine(await openStore("memory"));

const withFile = (at) => ({ ...at, file: () => at.trial.log.state.payer.cases[at.case_id] });

/** `given` of `caselog/testing`, with the payer's file on the case at hand. */
export async function given(which, options) {
  const task = typeof which === "string" ? await starter(which, options?.seed, options?.level) : which;
  return withFile(await givenTask(task, options));
}

export const desk = (trial, { case_id, side, ...rest }) =>
  withFile({ ...rest, ...deskOf(trial, { case_id, side }) });

/** Has the reference agent make its calls through `call`. A refusal ends its work, as it would in a run. */
export const referenceThrough = (call, task) =>
  reference.workKnowing({ call, calls: 0 }, task).catch(() => {});
