import { Engine, grade, type Json, loadTasks, openStore, play, reference, type Task } from "../dist/index.js";

export type Script = [tool: string, args: Json | undefined][];

/** A whole case from intake to letter: the reference agent's calls, padded to 22 with the reads that real agents add. */
export async function payerCase(): Promise<{ task: Task; script: Script }> {
  const [task] = await loadTasks({ tasks: ["um-intake"] });
  if (!task) throw new Error("No task.");
  const trial = await new Engine(await openStore("memory")).open(task);
  await play(reference, trial, task);
  const script: Script = trial.log.calls.map(({ call }) => [call.data.tool, call.data.args]);
  const aboutCase = script[0]?.[1];
  const reads = ["triage.get", "review.get_nurse_review_data", "determination.get_summary"];
  for (let added = 0; script.length < 22; added++)
    script.push([reads[added % reads.length] ?? "", aboutCase]);
  return { task, script };
}

export async function runCase(engine: Engine, task: Task, script: Script) {
  const trial = await engine.open(task);
  for (const [tool, args] of script) await trial.call(tool, args);
  if (grade(trial.log)?.binary_reward !== 1) throw new Error("The measured case must pass.");
  return trial;
}
