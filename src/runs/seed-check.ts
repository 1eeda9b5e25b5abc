import { reference } from "../agents/reference.js";
import { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import { MemoryStore } from "../events/stores/memory.js";
import { grade } from "../graders/grade.js";
import { boundaryEdition } from "../scenarios/authorization/boundaries.js";
import { Dice } from "../scenarios/dice.js";
import { policyPage } from "../scenarios/handbook/policy-pages.js";
import { everyCourse } from "../scenarios/patient/every-course.js";
import { reasons } from "../scenarios/payer/playbook.js";
import { loadLibrary } from "../scenarios/seeds/library.js";
import { boundaryTasks, writtenTasks } from "../scenarios/suites/written.js";
import { play } from "./play.js";

export type CheckedCase = Awaited<ReturnType<typeof tryOut>>;

async function tryOut(engine: Engine, task: Task) {
  const trial = await engine.open(task);
  const error = await play(reference, trial, task);
  const key = task.setup.find((event) => event.type === "PayerKeySet" || event.type === "ReferralKeySet");
  const card = grade(trial.log);
  return {
    task: task.id,
    setting: task.traps?.join(", ") ?? "",
    answer:
      key?.type === "PayerKeySet"
        ? key.data.outcome.status
        : (key?.data.action ?? task.groups?.care_level ?? ""),
    reasons: key ? reasons(key.data).split("\n") : [],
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
  const dice = new Dice("check");
  const tryAll = async (tasks: Task[]) => {
    const engine = new Engine(new MemoryStore());
    const cases: CheckedCase[] = [];
    for (const task of tasks) cases.push(await tryOut(engine, task));
    return cases;
  };
  const policies = [];
  for (const seed of library.policies.filter((policy) => policy.own === own)) {
    const cases = await tryAll(await boundaryTasks(library, dice, seed));
    policies.push({
      id: seed.id,
      page: policyPage(seed, boundaryEdition(seed)),
      cases: cases.sort((a, b) => (a.setting < b.setting ? -1 : 1)),
    });
  }
  const tasks = await tryAll([
    ...(await writtenTasks(library, dice, own)),
    ...(own ? everyCourse(folder, dice) : []),
  ]);
  return {
    ok: [...tasks, ...policies.flatMap(({ cases }) => cases)].every(({ passed }) => passed),
    policies,
    tasks,
  };
}
