import type { Task } from "../engine/task.js";
import { InputError } from "../events/errors.js";
import { lookup } from "../events/json.js";
import { chooseSeed } from "./dice.js";
import { starterTasks } from "./starter.js";

export interface Selection {
  /** By default `core`. */
  suite?: string;
  /** A whole number, or `random`. The same seed gives the same world and tasks. */
  seed?: string | number;
  /** Only the first so many. */
  count?: number;
  /** Only these ids. */
  tasks?: readonly string[];
}

const suites: Record<string, (seed: string) => Promise<Task[]>> = { core: starterTasks };

export async function loadTasks({
  suite = "core",
  seed,
  count,
  tasks: ids = [],
}: Selection = {}): Promise<Task[]> {
  const generate = lookup(suites, suite);
  if (!generate)
    throw new InputError(`There is no suite ${suite}. The suites are: ${Object.keys(suites).join(", ")}.`);
  const all = await generate(chooseSeed(seed));
  if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= all.length))
    throw new InputError(
      `Suite ${suite} has ${all.length} tasks, so the count must be from 1 to ${all.length}.`,
    );
  const tasks = all.slice(0, count);
  const unknown = ids.find((id) => !tasks.some((task) => task.id === id));
  if (unknown !== undefined)
    throw new InputError(
      `There is no task ${unknown}. The tasks are: ${tasks.map(({ id }) => id).join(", ")}.`,
    );
  return ids.length > 0 ? tasks.filter(({ id }) => ids.includes(id)) : tasks;
}

export async function loadTask(id: string, selection: Omit<Selection, "tasks"> = {}): Promise<Task> {
  const [task] = await loadTasks({ ...selection, tasks: [id] });
  if (!task) throw new InputError(`There is no task ${id}.`);
  return task;
}
