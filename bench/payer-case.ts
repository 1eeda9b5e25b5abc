import { Engine, grade, type Json, loadTasks, openStore, play, reference, type Task } from "../dist/index.js";

export type Script = [tool: string, args: Json | undefined][];

/** A whole case from intake to letter: the reference agent's calls, and what it reads in the handbook. */
export async function payerCase(): Promise<{ task: Task; script: Script; reads: Script }> {
  const [task] = await loadTasks({ tasks: ["um-intake"] });
  if (!task) throw new Error("No task.");
  const trial = await new Engine(await openStore("memory")).open(task);
  await play(reference, trial, task);
  const script: Script = trial.log.calls.map(({ call }) => [call.data.tool, call.data.args]);
  const lookups = trial.log.calls.flatMap(({ call }) => call.data.reads?.lookups ?? []);
  return { task, script, reads: lookups.map(({ tool, args }) => [tool, args]) };
}

export async function makeCalls(engine: Engine, task: Task, script: Script) {
  const trial = await engine.open(task);
  for (const [tool, args] of script) await trial.call(tool, args);
  return trial;
}

export async function runCase(engine: Engine, task: Task, script: Script) {
  const trial = await makeCalls(engine, task, script);
  if (grade(trial.log)?.binary_reward !== 1) throw new Error("The measured case must pass.");
  return trial;
}
