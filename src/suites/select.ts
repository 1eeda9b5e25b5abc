import type { Task } from "../engine/task.js";
import { InputError } from "../events/errors.js";
import { deepFreeze, lookup } from "../events/json.js";
import { Prebuilt } from "../tasks/prebuilt.js";
import { chooseSeed, DEFAULT_SEED, Random, type Split } from "../tasks/random.js";
import { boundaryTasks, writtenTasks } from "./authorization/written-tasks.js";
import { hashOfBuiltInSeeds, type Library, loadLibrary } from "./clinic/seeds/library.js";
import { arenaSlots } from "./core/arena-slots.js";
import { extendedSlots } from "./core/extended-slots.js";
import { marathons } from "./core/marathon.js";
import { coreSlots } from "./core/slots.js";
import { generateWorld, type Slots } from "./core/world.js";
import { fhirSuite } from "./fhir/suite.js";
import { checkFhirOptions, FILE_SUITE, type FileSelection, tasksInFile } from "./fhir/task-file.js";
import { PATIENTS_PER_WORLD, patientWorld } from "./patient/suite.js";

export interface Selection extends FileSelection {
  /** By default the one that `tasks` are in; else `custom` with `seeds`, and `core` without. */
  suite?: string;
  /** A whole number, or `random`. The same seed gives the same worlds and tasks. */
  seed?: string | number;
  /** How many. A generated suite goes on without end, in further worlds. */
  count?: number;
  /** Only these ids. */
  tasks?: readonly string[];
  /** With `tasks`: also the others of their worlds, which are made anyway. */
  wholeWorlds?: boolean;
  /** Keeps policy families, conditions and phrasings apart. */
  split?: Split;
  /** A folder of the user's own seed files. */
  seeds?: string;
}

interface Generated {
  /** The tasks of one world. */
  make(library: Library, random: Random, nth: number, selection: Selection): Task[] | Promise<Task[]>;
  ids: RegExp;
  perDomain: number;
  /** How many tasks it has by default. */
  size: number;
  /** For a suite that by default has more than one world. */
  perWorld?: number;
  /** For a suite that is made of another's tasks, in the same worlds. */
  from?: { suite: string; gather(tasks: Task[], nth: number): Task[] };
}

const sizeOfWorld = ({ size, perWorld = size }: Generated) => perWorld;

const filling =
  (slots: Slots): Generated["make"] =>
  (library, random, nth) =>
    generateWorld(library, random, slots, nth);

const generated: Record<string, Generated> = {
  core: { make: filling(coreSlots), ids: /^(?:pa|um|cm)-(\d{3,})$/, perDomain: 25, size: 75 },
  extended: { make: filling(extendedSlots), ids: /^x(?:pa|um)-(\d{3,})$/, perDomain: 10, size: 20 },
  arena: { make: filling(arenaSlots), ids: /^e2e-(\d{3,})$/, perDomain: 23, size: 23 },
  fhir: { ...fhirSuite, perWorld: fhirSuite.perDomain },
  marathon: {
    make: filling(coreSlots),
    ids: /^m(?:pa|um|cm)-(\d{3,})$/,
    perDomain: 1,
    size: 3,
    from: { suite: "core", gather: marathons },
  },
  patient: {
    make: (_, random, nth, { seeds }) => patientWorld(seeds, random, nth),
    ids: /^pt-(\d{3,})$/,
    perDomain: PATIENTS_PER_WORLD,
    size: PATIENTS_PER_WORLD,
  },
};
const SUITES = [...Object.keys(generated), "starter", "custom"];

/** The first world of suite core, with the default seed and the built-in seed files. */
export const prebuiltCore = new Prebuilt<Task[]>("core", hashOfBuiltInSeeds);

function readPrebuiltCore(): Task[] | undefined {
  const tasks = prebuiltCore.read();
  deepFreeze(tasks?.[0]?.world.state);
  return tasks;
}

export function suiteOf({ suite, seeds, taskFile, tasks: [id] = [] }: Selection): string {
  if (taskFile !== undefined) return FILE_SUITE;
  if (suite !== undefined && !SUITES.includes(suite))
    throw new InputError(`There is no suite ${suite}. The suites are: ${SUITES.join(", ")}.`);
  const byId =
    id === undefined ? undefined : Object.keys(generated).find((name) => generated[name]?.ids.test(id));
  return suite ?? byId ?? (seeds !== undefined ? "custom" : id === undefined ? "core" : "starter");
}

async function finiteSuite(
  suite: string,
  library: Library,
  random: Random,
  { seeds }: Selection,
): Promise<Task[]> {
  if (suite === "starter") return writtenTasks(library, random, false);
  if (seeds === undefined)
    throw new InputError("Suite custom is made from your own seed files. Give --seeds DIR.");
  const tasks = await writtenTasks(library, random, true);
  for (const seed of library.policies.filter(({ own }) => own))
    tasks.push(...(await boundaryTasks(library, random, seed)));
  return tasks;
}

/** The tasks one world at a time, so that any number can be gone through in little memory. */
export async function* streamTasks(selection: Selection = {}, firstWorld = 0): AsyncGenerator<Task> {
  const { count, tasks: ids = [], split } = selection;
  if (count !== undefined && !(Number.isInteger(count) && count >= 1))
    throw new InputError("The count must be a whole number of 1 or more.");
  const suite = suiteOf(selection);
  checkFhirOptions(suite, selection);
  if (selection.taskFile !== undefined) return yield* await tasksInFile(selection.taskFile, selection);
  const library = loadLibrary(selection.seeds);
  const endless = lookup(generated, suite);
  const [seed, worlds] = [chooseSeed(selection.seed), endless?.from?.suite ?? suite];
  const random = new Random(`${seed}/${worlds}/${split ?? "all"}`, split);
  const unknown = (id: string, hint: string) =>
    new InputError(`There is no task ${id} in suite ${suite}. ${hint}`);

  const wanted = ({ id }: Task) => selection.wholeWorlds || ids.includes(id);

  if (!endless) {
    if (split) throw new InputError(`Suite ${suite} is not generated, so it has no --split.`);
    const all = await finiteSuite(suite, library, random, selection);
    if (count !== undefined && count > all.length)
      throw new InputError(`Suite ${suite} has only ${all.length} tasks.`);
    const stray = ids.find((id) => !all.some((task) => task.id === id));
    const known = all.map(({ id }) => id).join(", ");
    if (stray !== undefined && selection.suite === undefined)
      throw new InputError(
        `There is no task ${stray}. Generated tasks have ids such as um-001, which \`caselog tasks\` lists. Suite ${suite} has: ${known}.`,
      );
    if (stray !== undefined) throw unknown(stray, `It has: ${known}. \`caselog tasks\` lists suite core.`);
    yield* ids.length > 0 ? all.filter(wanted) : all.slice(0, count);
    return;
  }
  const worldOf = (id: string) => {
    const number = endless.ids.exec(id)?.[1] ?? "";
    if (Number(number) < 1 || String(Number(number)).padStart(3, "0") !== number)
      throw unknown(id, "`caselog tasks` lists them.");
    return Math.floor((Number(number) - 1) / endless.perDomain);
  };
  const isDefault = worlds === "core" && seed === DEFAULT_SEED && !split && selection.seeds === undefined;
  const world = async (nth: number) => {
    const prebuilt = isDefault && nth === 0 ? readPrebuiltCore() : undefined;
    const tasks = prebuilt ?? (await endless.make(library, random.for(`world ${nth}`), nth, selection));
    return endless.from?.gather(tasks, nth) ?? tasks;
  };
  if (ids.length > 0) for (const nth of new Set(ids.map(worldOf))) yield* (await world(nth)).filter(wanted);
  else
    for (let nth = firstWorld, left = (count ?? endless.size) - nth * sizeOfWorld(endless); left > 0; nth++) {
      const tasks = await world(nth);
      yield* tasks.slice(0, left);
      left -= tasks.length;
    }
}

/** How many tasks a selection has. No world is generated to tell. */
export async function countTasks(selection: Selection = {}): Promise<number> {
  const endless = lookup(generated, suiteOf(selection));
  if (!endless) return (await loadTasks(selection)).length;
  return new Set(selection.tasks).size || (selection.count ?? endless.size);
}

/** Undefined unless the selection goes through a generated suite from its start. */
export function tasksPerWorld(selection: Selection): number | undefined {
  const endless = lookup(generated, suiteOf(selection));
  return endless && !selection.tasks?.length ? sizeOfWorld(endless) : undefined;
}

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
