/** Raise it when a seed would give a built-in suite other tasks, or a task another answer. */
export const TASK_VERSION = 2;
