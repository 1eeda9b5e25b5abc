import type { Task } from "../engine/task.js";
import { InputError } from "../events/errors.js";
import { chooseLevels } from "../tasks/level.js";
import { chooseSeed } from "../tasks/random.js";
import type { Choice, SuiteOptions } from "../tasks/selection.js";
import { Suite } from "../tasks/suite.js";
import { isTwinId, originalId, twinId } from "../tasks/twin.js";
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

/** A level or a twin that the suite's generator would not read is refused. */
export function checkVariants(suite: Suite, { level, twins, tasks = [] }: Selection): void {
  const remedy = (declaration: string, has: (other: Suite) => boolean) =>
    builtInSuites.includes(suite)
      ? `These have: ${builtInSuites.flatMap((other) => (has(other) ? other.name : [])).join(", ")}.`
      : `A suite whose generator makes them declares \`${declaration}\`.`;
  if (level !== undefined) chooseLevels(level);
  if (level !== undefined && !suite.hasLevels)
    throw new InputError(`Suite ${suite.name} has no levels. ${remedy("levels", (it) => it.hasLevels)}`);
  if ((twins || (suite.worlds && tasks.some(isTwinId))) && !suite.hasTwins)
    throw new InputError(`Suite ${suite.name} has no twins. ${remedy("twins", (it) => it.hasTwins)}`);
}

/** Options that would do nothing are refused. */
function checkOptions(suite: Suite, selection: Selection): void {
  const { name, options, worlds } = suite;
  const { count, split } = selection;
  if (count !== undefined && !(Number.isInteger(count) && count >= 1))
    throw new InputError("The count must be a whole number of 1 or more.");
  if (split && !worlds) throw new InputError(`Suite ${name} is not generated, so it has no --split.`);
  checkVariants(suite, selection);
  if (selection.fhir !== undefined && selection.taskFile === undefined && !options.includes("fhir"))
    throw new InputError("--fhir gives the records for a task file. Give --task-file too.");
  for (const option of ["seeds", "taskFile", "fhir", "grading"] as const) {
    if (selection[option] === undefined || options.includes(option)) continue;
    const takers = builtInSuites.filter((suite) => suite.options.includes(option)).map((suite) => suite.name);
    throw new InputError(`${FLAGS[option]} is for suite ${takers.join(", ")}, and this is suite ${name}.`);
  }
}

/** A fixed list that has no twins may name its tasks as it likes. */
const isTwin = ({ hasTwins }: Suite, id: string) => hasTwins && isTwinId(id);

const formsOf = ({ twins }: Selection) => (twins ? 2 : 1);

const MOST_IDS_SHOWN = 30;

function chosenFrom(all: Task[], { name }: Suite, selection: Selection): Task[] {
  const { count, wholeWorlds } = selection;
  const [ids, forms] = [idsOf(selection), formsOf(selection)];
  if (count !== undefined && count * forms > all.length)
    throw new InputError(`Suite ${name} has only ${all.length / forms} tasks.`);
  const has = new Set(all.map(({ id }) => id));
  const stray = ids.find((id) => !has.has(id));
  if (stray === undefined)
    return ids.length > 0
      ? all.filter(({ id }) => wholeWorlds || ids.includes(id))
      : all.slice(0, count && count * forms);
  const known = [...has].slice(0, MOST_IDS_SHOWN).join(", ") + (has.size > MOST_IDS_SHOWN ? ", …" : "");
  throw new InputError(
    selection.suite === undefined
      ? `There is no task ${stray}. Generated tasks have ids such as um-001, which \`caselog tasks\` lists. Suite ${name} has: ${known}.`
      : `There is no task ${stray} in suite ${name}. It has: ${known}.`,
  );
}

/** The ids that a selection names, each once. With `twins`, an original's is followed by its twin's. */
const idsOf = ({ tasks = [], twins }: Selection): string[] => [
  ...new Set(twins ? tasks.map(originalId).flatMap((id) => [id, twinId(id)]) : tasks),
];

/** The tasks a few at a time, so that any number can be gone through in little memory. */
export async function* streamTasks(selection: Selection = {}, firstWorld = 0): AsyncGenerator<Task> {
  const [suite, own] = [suiteOf(selection), ownSuiteOf(selection)];
  checkOptions(suite, selection);
  const { count = suite.size ?? 0, twins = false, wholeWorlds } = selection;
  const ids = idsOf(selection);
  const choice = { ...selection, seed: chooseSeed(selection.seed) };
  /** Of a world's originals and their twins, the sorts that are asked for. A twin follows its original. */
  async function world(index: number, asked: readonly string[] = []): Promise<Task[]> {
    const wants = (twin: boolean) =>
      asked.length > 0 ? asked.some((id) => isTwin(suite, id) === twin) : twins || !twin;
    const originals = wants(false) ? await suite.generate(choice, index) : [];
    const others = wants(true) ? await suite.generate(choice, index, true) : [];
    const tasks =
      originals.length > 0 ? originals.flatMap((task, place) => [task, others[place] ?? []].flat()) : others;
    return own ? tasks.map((task) => ({ ...task, suite: own })) : tasks;
  }
  const { worlds } = suite;
  if (!worlds) return yield* chosenFrom(await world(0, ids), suite, selection);
  const byWorld = new Map<number, string[]>();
  for (const id of ids) {
    const index = worlds.indexOf(originalId(id));
    if (index === undefined)
      throw new InputError(`There is no task ${id} in suite ${suite.name}. \`caselog tasks\` lists them.`);
    byWorld.set(index, [...(byWorld.get(index) ?? []), id]);
  }
  for (const [index, asked] of byWorld)
    yield* (await world(index, asked)).filter(({ id }) => wholeWorlds || asked.includes(id));
  if (ids.length === 0)
    for (let index = firstWorld; index * worlds.size < count; index++)
      yield* (await world(index)).slice(0, (count - index * worlds.size) * formsOf(selection));
}

/** How many tasks a selection has, twins included. No task of a generated suite is made to tell. */
export async function countTasks(selection: Selection = {}): Promise<number> {
  const { size } = suiteOf(selection);
  if (size === undefined) return (await loadTasks(selection)).length;
  return idsOf(selection).length || (selection.count ?? size) * formsOf(selection);
}

const SMALLEST_GROUP = 25;

const worldsPerGroup = (size: number) => Math.ceil(SMALLEST_GROUP / size);

/**
 * How many tasks are worth making together: whole worlds, with their twins. Undefined unless the selection goes
 * through a generated suite from its start.
 */
export function tasksPerGroup(selection: Selection): number | undefined {
  const size = selection.tasks?.length ? undefined : suiteOf(selection).worlds?.size;
  return size && size * worldsPerGroup(size) * formsOf(selection);
}

/** A selection's nth group of tasks, with no other made. All its tasks, where `tasksPerGroup` is undefined. */
export async function tasksOfGroup(selection: Selection, nth: number): Promise<Task[]> {
  const size = tasksPerGroup(selection);
  const first = nth * worldsPerGroup(suiteOf(selection).worlds?.size ?? 1);
  const tasks: Task[] = [];
  for await (const task of streamTasks(selection, first)) if (tasks.push(task) === size) break;
  return tasks;
}

export async function loadTasks(selection: Selection = {}): Promise<Task[]> {
  const tasks: Task[] = [];
  for await (const task of streamTasks(selection)) tasks.push(task);
  return tasks;
}

export async function loadTask(id: string, selection: Omit<Selection, "tasks"> = {}): Promise<Task> {
  const [task] = await loadTasks({ ...selection, tasks: [id], twins: false, wholeWorlds: false });
  if (!task) throw new InputError(`There is no task ${id}.`);
  return task;
}
