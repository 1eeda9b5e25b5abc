import type { Task } from "../engine/task.js";
import { InputError } from "../events/errors.js";
import { chooseLevels } from "../tasks/level.js";
import { chooseSeed } from "../tasks/random.js";
import type { Choice, SuiteOptions } from "../tasks/selection.js";
import { Suite } from "../tasks/suite.js";
import { isTwinId, originalId } from "../tasks/twin.js";
import { builtInSuites } from "./built-in.js";

export interface Selection extends Choice {
  /**
   * A built-in suite's name, or a suite of your own. By default the one that `tasks` are in; else `custom` with
   * `seeds`, and `core` without.
   */
  suite?: string | Suite;
}

const FLAGS: Record<keyof SuiteOptions, string> = {
  seeds: "--seeds",
  taskFile: "--task-file",
  fhir: "--fhir",
  grading: "--grading",
};

function named(name: string): Suite {
  const suite = builtInSuites.find((candidate) => candidate.name === name);
  if (suite) return suite;
  const names = builtInSuites.map((known) => known.name).join(", ");
  throw new InputError(
    `There is no suite ${name}. The suites are: ${names}. For one of your own, give its file.`,
  );
}

/** The selection's suite, if it is not built in. */
export function ownSuiteOf({ suite }: Pick<Selection, "suite">): Suite | undefined {
  if (suite === undefined || typeof suite === "string" || builtInSuites.includes(suite)) return undefined;
  if (!(suite instanceof Suite)) throw new InputError("A suite is a name, or what defineSuite returns.");
  if (builtInSuites.some(({ name }) => name === suite.name))
    throw new InputError(`A built-in suite is named ${suite.name}. Give yours another name.`);
  return suite;
}

export function suiteOf(selection: Selection): Suite {
  const { suite, seeds, taskFile, tasks: [id] = [] } = selection;
  if (typeof suite === "object") return ownSuiteOf(selection) ?? suite;
  if (taskFile !== undefined) return named("medagentbench");
  if (suite !== undefined) return named(suite);
  const byId = builtInSuites.find(
    ({ worlds }) => id !== undefined && worlds?.indexOf(originalId(id)) !== undefined,
  );
  return byId ?? named(seeds !== undefined ? "custom" : id === undefined ? "core" : "starter");
}

/** Options that would do nothing are refused. */
function checkOptions(suite: Suite, selection: Selection): void {
  const { name, options, worlds } = suite;
  const { count, split } = selection;
  if (count !== undefined && !(Number.isInteger(count) && count >= 1))
    throw new InputError("The count must be a whole number of 1 or more.");
  if (split && !worlds) throw new InputError(`Suite ${name} is not generated, so it has no --split.`);
  if (selection.level !== undefined) {
    chooseLevels(selection.level);
    if (!suite.hasLevels) throw new InputError(`Suite ${name} has no levels, so it has no --level.`);
  }
  if ((selection.twins || selection.tasks?.some(isTwinId)) && !suite.hasTwins)
    throw new InputError(`Suite ${name} has no twins.`);
  if (selection.fhir !== undefined && selection.taskFile === undefined && !options.includes("fhir"))
    throw new InputError("--fhir gives the records for a task file. Give --task-file too.");
  for (const option of ["seeds", "taskFile", "fhir", "grading"] as const) {
    if (selection[option] === undefined || options.includes(option)) continue;
    const takers = builtInSuites.filter((suite) => suite.options.includes(option)).map((suite) => suite.name);
    throw new InputError(`${FLAGS[option]} is for suite ${takers.join(", ")}, and this is suite ${name}.`);
  }
}

const MOST_IDS_SHOWN = 30;

function chosenFrom(all: Task[], { name }: Suite, selection: Selection): Task[] {
  const { count, tasks: ids = [], wholeWorlds } = selection;
  if (count !== undefined && count > all.length)
    throw new InputError(`Suite ${name} has only ${all.length} tasks.`);
  const has = new Set(all.map(({ id }) => id));
  const stray = ids.find((id) => !has.has(id));
  if (stray === undefined)
    return ids.length > 0 ? all.filter(({ id }) => wholeWorlds || ids.includes(id)) : all.slice(0, count);
  const known = [...has].slice(0, MOST_IDS_SHOWN).join(", ") + (has.size > MOST_IDS_SHOWN ? ", …" : "");
  throw new InputError(
    selection.suite === undefined
      ? `There is no task ${stray}. Generated tasks have ids such as um-001, which \`caselog tasks\` lists. Suite ${name} has: ${known}.`
      : `There is no task ${stray} in suite ${name}. It has: ${known}.`,
  );
}

/** The tasks one world at a time, so that any number can be gone through in little memory. */
export async function* streamTasks(selection: Selection = {}, firstWorld = 0): AsyncGenerator<Task> {
  const [suite, own] = [suiteOf(selection), ownSuiteOf(selection)];
  checkOptions(suite, selection);
  const { count = suite.size ?? 0, tasks: ids = [], wholeWorlds } = selection;
  const choice = { ...selection, seed: chooseSeed(selection.seed) };
  async function world(index: number): Promise<Task[]> {
    const twins = selection.twins || ids.some(isTwinId) ? await suite.generate(choice, index, true) : [];
    const tasks = (await suite.generate(choice, index)).flatMap((task, place) =>
      [task, twins[place] ?? []].flat(),
    );
    return own ? tasks.map((task) => ({ ...task, suite: own })) : tasks;
  }
  const { worlds } = suite;
  if (!worlds) return yield* chosenFrom(await world(0), suite, selection);
  const indexOf = (id: string) => {
    const index = worlds.indexOf(originalId(id));
    if (index !== undefined) return index;
    throw new InputError(`There is no task ${id} in suite ${suite.name}. \`caselog tasks\` lists them.`);
  };
  if (ids.length > 0)
    for (const index of new Set(ids.map(indexOf)))
      yield* (await world(index)).filter(({ id }) => wholeWorlds || ids.includes(id));
  else
    for (let index = firstWorld; index * worlds.size < count; index++)
      yield* (await world(index)).slice(0, count - index * worlds.size);
}

/** How many tasks a selection has. No world of a generated suite is made to tell. */
export async function countTasks(selection: Selection = {}): Promise<number> {
  const { size } = suiteOf(selection);
  if (size === undefined) return (await loadTasks(selection)).length;
  return new Set(selection.tasks).size || (selection.count ?? size);
}

/** Undefined unless the selection goes through a generated suite from its start. */
export const tasksPerWorld = (selection: Selection): number | undefined =>
  selection.tasks?.length ? undefined : suiteOf(selection).worlds?.size;

/** A selection's tasks in its nth world, with no other world made. All of them, where `tasksPerWorld` is undefined. */
export async function tasksOfWorld(selection: Selection, nth: number): Promise<Task[]> {
  const size = tasksPerWorld(selection);
  const tasks: Task[] = [];
  for await (const task of streamTasks(selection, nth)) if (tasks.push(task) === size) break;
  return tasks;
}

export async function loadTasks(selection: Selection = {}): Promise<Task[]> {
  const tasks: Task[] = [];
  for await (const task of streamTasks(selection)) tasks.push(task);
  return tasks;
}

export async function loadTask(id: string, selection: Omit<Selection, "tasks"> = {}): Promise<Task> {
  const [task] = await loadTasks({ ...selection, tasks: [id] });
  if (!task) throw new InputError(`There is no task ${id}.`);
  return task;
}
