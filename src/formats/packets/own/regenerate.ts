import type { Task } from "../../../engine/task.js";
import { InputError } from "../../../events/errors.js";
import { loadTasks } from "../../../suites/select.js";
import { TASK_VERSION } from "../../../tasks/version.js";
import { type Origin, WITHHELD } from "./format.js";

const selectionKey = ({ settings: { suite, seed, split, level, own_seeds } }: Origin) =>
  JSON.stringify([suite, seed, split, level, own_seeds]);

/** Makes each trial's task again from its seed, and each only once. `seeds` is the user's seed folder. */
export function taskMaker(
  all: readonly Origin[],
  seeds: string | undefined,
): (origin: Origin) => Promise<Task> {
  const made = new Map<string, Promise<Task[]>>();
  return async (origin) => {
    const { label, settings, task_version, world } = origin;
    const { suite, seed, split, level, own_seeds, versions } = settings;
    if (seed.startsWith(WITHHELD))
      throw new InputError(
        "Its seed was withheld, so its task cannot be regenerated. `caselog report` still reads it.",
      );
    if (versions.task !== TASK_VERSION)
      throw new InputError(
        `Its task has version ${versions.task}, and this caselog generates version ${TASK_VERSION}. Import it with caselog ${versions.caselog}. \`caselog report\` still reads it.`,
      );
    if (own_seeds && seeds === undefined)
      throw new InputError("Its task was made from its owner's seed files. Give them as --seeds DIR.");

    const key = selectionKey(origin);
    const tasks =
      made.get(key) ??
      loadTasks({
        suite,
        seed,
        split: split ?? undefined,
        level,
        seeds: own_seeds ? seeds : undefined,
        tasks: [
          ...new Set(all.filter((other) => selectionKey(other) === key).map((other) => other.label.task)),
        ],
      });
    made.set(key, tasks);
    const task = (await tasks).find(({ id }) => id === label.task);
    if (task?.world.hash === world && task.version === task_version) return task;
    throw new InputError(
      `Its seed gives another task ${label.task} here than the one that it was run on, so the seed files or the generator differ. It was made by caselog ${versions.caselog}.`,
    );
  };
}
