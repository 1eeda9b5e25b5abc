import { prepare, work } from "../../src/runs/attempt.js";
import { planRun } from "../../src/runs/plan.js";

/** One trial as a run would make it, of a task that is in hand. A run would generate the task's world again. */
export async function workTask(engine, task, options) {
  const plan = await planRun(options);
  return work(engine, plan, await prepare(engine, plan, task, (opening) => engine.open(task, opening)));
}
