import { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import { MemoryStore } from "../events/stores/memory.js";
import { grade } from "../scoring/grade.js";
import { boundaryEdition } from "../suites/authorization/cases/boundaries.js";
import { reasons } from "../suites/authorization/payer/reference.js";
import { boundaryTasks, writtenTasks } from "../suites/authorization/written-tasks.js";
import { policyPage } from "../suites/clinic/handbook/policy-pages.js";
import { loadLibrary } from "../suites/clinic/seeds/library.js";
import { everyCourse } from "../suites/patient/every-course.js";
import { reference } from "../suites/reference-agent.js";
import { Random } from "../tasks/random.js";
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
  const random = new Random("check");
  const tryAll = async (tasks: Task[]) => {
    const engine = new Engine(new MemoryStore());
    const cases: CheckedCase[] = [];
    for (const task of tasks) cases.push(await tryOut(engine, task));
    return cases;
  };
  const policies = [];
  for (const seed of library.policies.filter((policy) => policy.own === own)) {
    const cases = await tryAll(await boundaryTasks(library, random, seed));
    policies.push({
      id: seed.id,
      page: policyPage(seed, boundaryEdition(seed)),
      cases: cases.sort((a, b) => (a.setting < b.setting ? -1 : 1)),
    });
  }
  const tasks = await tryAll([
    ...(await writtenTasks(library, random, own)),
    ...(own ? everyCourse(folder, random) : []),
  ]);
  return {
    ok: [...tasks, ...policies.flatMap(({ cases }) => cases)].every(({ passed }) => passed),
    policies,
    tasks,
  };
}
