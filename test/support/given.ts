import { Engine, openStore, reference } from "../../src/index.js";
import { deskOf, given as givenTask } from "../../src/testing/given.js";

export { taskNamed as starter } from "../../src/testing/given.js";

export const memoryEngine = async () => new Engine(await openStore("memory"));

const withFile = (at) => ({ ...at, file: () => at.trial.log.state.payer.cases[at.case_id] });

/** `given` of `caselog/testing`, with the payer's file on the case at hand. */
export const given = async (task, options) => withFile(await givenTask(task, options));

export const desk = (trial, { case_id, side, ...rest }) =>
  withFile({ ...rest, ...deskOf(trial, { case_id, side }) });

/** Has the reference agent make its calls through `call`. A refusal ends its work, as it would in a run. */
export const referenceThrough = (call, task) =>
  reference.workKnowing({ call, calls: 0 }, task).catch(() => {});
