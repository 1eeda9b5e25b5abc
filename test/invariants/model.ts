import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import fc from "fast-check";
import { SqliteStore } from "../../src/events/stores/sqlite.js";
import { loadTasks } from "../support/level-one.js";
import { stage, Walker, walks } from "./walk.js";

/** A payer's case that has no intake yet, as in some imported trials. No generated task starts so. */
function beforeIntake(task) {
  const { case_id } = task.setup.find(({ type }) => type === "PayerKeySet").data;
  const { case: record, service, policy } = task.world.state.payer.cases[case_id];
  const received = { type: "CaseReceived", data: { case_id, case: record, service, policy } };
  return { ...task, id: `${task.id} before intake`, setup: [received, ...task.setup] };
}

/** Tasks by suite, and how often a walk takes each suite. */
export async function tasksOf(selections, seed) {
  const groups = [];
  for (const selection of selections) {
    const tasks = await loadTasks({ ...selection, seed });
    const intake = tasks.find(({ id }) => id === "um-intake");
    if (intake) tasks.push(beforeIntake(intake));
    groups.push({ ...selection, tasks });
  }
  return groups;
}

const stages = new WeakMap();

const listed = ({ side, tool, args, outcome }, index) =>
  `${index + 1}. ${side} ${tool} ${inspect(args, { depth: 6, breakLength: Infinity, compact: true })} -> ${outcome ? (outcome.refusal?.code ?? "ok") : "?"}`;

/** Walks through the tasks' trials. A failure is shrunk, and thrown with its calls. */
export async function holdRules(groups, coverage, parameters) {
  const tasks = new Map(groups.flatMap((group) => group.tasks.map((task) => [task.id, task])));
  const anyTask = fc.oneof(
    ...groups.map(({ weight, tasks }) => ({
      weight,
      arbitrary: fc.constantFrom(...tasks.map(({ id }) => id)),
    })),
  );
  const folder = mkdtempSync(join(tmpdir(), "caselog-walks-"));
  const onDisk = new SqliteStore(join(folder, "store.db"));
  const holds = fc.asyncProperty(fc.noShrink(fc.noBias(anyTask)), walks, async (id, walk) => {
    const task = tasks.get(id);
    if (!stages.has(task)) stages.set(task, await stage(task));
    const walker = new Walker(stages.get(task), coverage);
    try {
      await walker.walk(walk, onDisk);
    } catch (cause) {
      throw new Error([`In ${id}, after:`, ...walker.made.map(listed)].join("\n"), { cause });
    }
  });
  const run = await fc.check(holds, parameters).finally(async () => {
    await onDisk.close();
    rmSync(folder, { recursive: true });
  });
  if (run.failed) throw Object.assign(run.errorInstance, { path: run.counterexamplePath });
}
