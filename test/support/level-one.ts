// The library's loaders, at level 1 unless a level is given: for tests that are not about a case's depth.
import * as select from "../../src/suites/select.js";

export const atLevelOne = (selection = {}) =>
  select.suiteOf(selection).hasLevels ? { level: 1, ...selection } : selection;

export const streamTasks = (selection) => select.streamTasks(atLevelOne(selection));
export const loadTasks = async (selection) => select.loadTasks(atLevelOne(selection));
export const loadTask = async (id, selection) =>
  select.loadTask(id, atLevelOne({ ...selection, tasks: [id] }));
