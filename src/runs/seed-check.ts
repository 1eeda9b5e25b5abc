import { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import { MemoryStore } from "../events/stores/memory.js";
import { grade } from "../scoring/grade.js";
import { answerTo, everyCourse, loadLibrary, seedCases } from "../suites/built-in.js";
import { reference } from "../suites/reference-agent.js";
import { Random } from "../tasks/random.js";
import { play } from "./play.js";

export type CheckedCase = Awaited<ReturnType<typeof tryOut>>;

async function tryOut(engine: Engine, task: Task) {
  const trial = await engine.open(task);
  const error = await play(reference, trial, task);
  const card = grade(trial.log);
  return {
    task: task.id,
    setting: task.traps?.join(", ") ?? "",
    ...(answerTo(task) ?? { answer: task.groups?.care_level ?? "", reasons: [] }),
    passed: error === null && card?.binary_reward === 1,
    faults: [
      ...(error ? [error] : []),
      ...(card?.failed_checks.map((name) => card.reasons[name] ?? name) ?? []),
    ],
  };
}

/** Loads a folder of seeds, or the built-in ones, and runs `reference` on every case that they make. */
export async function checkSeeds(folder?: string) {
  const library = loadLibrary(folder);
  const own = folder !== undefined;
  const random = new Random("check");
  const tryAll = async (tasks: Task[]) => {
    const engine = new Engine(new MemoryStore());
    const cases: CheckedCase[] = [];
    for (const task of tasks) cases.push(await tryOut(engine, task));
    return cases;
  };
  const made = await seedCases(library, random, own);
  const policies = [];
  for (const { id, page, tasks } of made.policies)
    policies.push({
      id,
      page,
      cases: (await tryAll(tasks)).sort((a, b) => (a.setting < b.setting ? -1 : 1)),
    });
  const tasks = await tryAll([...made.written, ...(own ? everyCourse(folder, random) : [])]);
  return {
    ok: [...tasks, ...policies.flatMap(({ cases }) => cases)].every(({ passed }) => passed),
    policies,
    tasks,
  };
}
