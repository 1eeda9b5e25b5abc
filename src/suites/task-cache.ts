import { LRUCache } from "lru-cache";
import type { Task } from "../engine/task.js";
import { InputError } from "../events/errors.js";
import { chooseSeed } from "../tasks/random.js";
import type { Suite } from "../tasks/suite.js";
import { loadTasks, type Selection, suiteOf } from "./select.js";

/** Where tasks come from. */
export type Source = Omit<Selection, "tasks" | "count" | "wholeWorlds" | "twins">;

const TASKS_KEPT = 400;

/** Tasks by id, for a process that is asked for them one at a time. Those that are made together are kept together. */
export class TaskCache {
  readonly #tasks = new LRUCache<string, Task>({ max: TASKS_KEPT });
  readonly #suites: Suite[] = [];
  #loading: Promise<unknown> = Promise.resolve();

  /** Two suites may share a name, as when a user's file is loaded again after a change. */
  #numberOf(suite: Suite): number {
    if (!this.#suites.includes(suite)) this.#suites.push(suite);
    return this.#suites.indexOf(suite);
  }

  async get(id: string, source: Source = {}): Promise<Task> {
    const { seeds, split, level, taskFile, fhir, grading } = source;
    const [seed, suite] = [chooseSeed(source.seed), suiteOf({ ...source, tasks: [id] })];
    const selection = { suite, seed, split, level, seeds, taskFile, fhir, grading };
    const key = (task: string) => JSON.stringify([task, { ...selection, suite: this.#numberOf(suite) }]);
    const cached = this.#tasks.get(key(id));
    if (cached) return cached;
    // One at a time, so that many requests for a new world make it once.
    const loaded = this.#loading.then(async () => {
      if (!this.#tasks.has(key(id)))
        for (const task of await loadTasks({ ...selection, tasks: [id], wholeWorlds: true }))
          this.#tasks.set(key(task.id), task);
      const task = this.#tasks.get(key(id));
      if (!task) throw new InputError(`There is no task ${id}.`);
      return task;
    });
    this.#loading = loaded.catch(() => {});
    return loaded;
  }
}
