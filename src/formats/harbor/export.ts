import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { LRUCache } from "lru-cache";
import { Engine } from "../../engine/engine.js";
import type { Task } from "../../engine/task.js";
import { rootOf } from "../../engine/world.js";
import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { MemoryStore } from "../../events/stores/memory.js";
import { writeFolder } from "../../gateway/folder.js";
import { newToken } from "../../gateway/tokens.js";
import { readNotes } from "../../notes/notes.js";
import { Run } from "../../notes/run-log.js";
import { type RunSettings, settingsOf } from "../../notes/settings.js";
import { isArena } from "../../projections/turn.js";
import { taskOf } from "../../runs/fork.js";
import { chooseHandbook, type Handbook } from "../../runs/handbook.js";
import { assertPoliciesStand } from "../../runs/kept-handbook.js";
import { play } from "../../runs/play.js";
import { grade } from "../../scoring/grade.js";
import { reference } from "../../suites/reference-agent.js";
import { exportArchive } from "../archive/export.js";
import { below, environmentFiles, type Files, SCRIPTS } from "./containers.js";
import { descriptionOf, type Exported } from "./description.js";
import { TASK_FILE, VERIFIER_HASH_FILE } from "./layout.js";

export interface HarborOptions {
  /** A folder to use as the handbook. The log holds only the hash of a run's. */
  handbook?: string;
}

const WORLDS_KEPT = 4;
const difficulties = ["easy", "medium", "hard"] as const;

function handbookFor(settings: RunSettings | undefined, folder?: string): Handbook {
  if (folder === undefined && (settings?.handbook.mounted || settings?.own_seeds))
    throw new InputError(
      "The run had a handbook of its own, which the log does not hold. Give its folder with --handbook.",
    );
  return chooseHandbook({ ablation: settings?.handbook.ablation, folder });
}

/** Each task once, however many attempts there were at it. */
async function* tasksOf(engine: Engine, trials: string[], options: HarborOptions): AsyncGenerator<Exported> {
  const runs = new Map<string | null, Pick<Exported, "settings" | "book">>();
  const [seen, names] = [new Set<string>(), new Set<string>()];
  for (const id of trials) {
    const log = (await engine.replay(id)).at(0);
    const { label } = await readNotes(engine.store, id);
    const task = {
      ...taskOf(log, label),
      difficulty: difficulties.find((level) => level === label?.difficulty),
    };
    if (log.opening.suite)
      throw new InputError(
        `Trial ${id} is of suite ${log.opening.suite.name}. Only built-in suites export to Harbor.`,
      );
    if (!grade(log))
      throw new InputError(`Trial ${id} has no answer key, so it makes no task. Was it imported?`);
    if (isArena(log.state))
      throw new InputError(`Task ${task.id} needs two agents in turns, and Harbor runs one.`);
    if (seen.has(`${task.id} ${task.world.hash}`)) continue;
    seen.add(`${task.id} ${task.world.hash}`);

    const runName = label?.run ?? null;
    let given = runs.get(runName);
    if (!given) {
      const run = runName === null ? undefined : await Run.find(engine.store, runName);
      const settings = run && settingsOf(run);
      given = { settings, book: handbookFor(settings, options.handbook) };
      runs.set(runName, given);
    }
    if (options.handbook === undefined) assertPoliciesStand(log);
    const stem = task.id.toLowerCase().replace(/[^a-z0-9_-]+/g, "-");
    const name = names.has(stem) ? `${stem}-${names.size}` : stem;
    names.add(name);
    yield { name, task, ...given };
  }
}

/** The calls of `reference`, as MCP requests. They show that the task can be passed as it is exported. */
async function solutionOf(engine: Engine, task: Task): Promise<string> {
  const trial = await engine.open(task);
  const error = await play(reference, trial, task);
  const calls = trial.log.calls.map(({ call }) => call.data);
  if (grade(trial.log)?.binary_reward !== 1)
    throw new InputError(`This version's reference does not pass ${task.id}. Make a new run. ${error ?? ""}`);
  return calls
    .map(({ tool: name, args }, id) => ({
      jsonrpc: "2.0",
      id,
      method: "tools/call",
      params: { name, arguments: args },
    }))
    .map((request) => `${JSON.stringify(request)}\n`)
    .join("");
}

async function writeTask(
  folder: string,
  exported: Exported,
  environment: Files,
  engine: Engine,
): Promise<void> {
  // Harbor puts `tests` into the agent's container only once the agent has ended.
  const token = newToken("verifier");
  writeFolder(folder, [
    ["solution/calls.jsonl", await solutionOf(engine, exported.task)],
    ["tests/token", `${token}\n`],
    [`environment/simulator/${VERIFIER_HASH_FILE}`, `${sha256(token)}\n`],
    ...descriptionOf(exported),
    ...SCRIPTS,
    ...environment,
    ...below("environment/handbook", exported.book.pages),
  ]);
  for (const [script] of SCRIPTS) chmodSync(join(folder, script), 0o755);
  const { id } = await engine.open(exported.task);
  await exportArchive(engine, { trials: [id] }, join(folder, "environment/simulator", TASK_FILE));
}

/** Writes the tasks of some trials as Harbor task folders, and gives their paths. They appear only once all are whole. */
export async function exportHarbor(
  engine: Engine,
  trials: string[],
  out: string,
  options: HarborOptions = {},
): Promise<string[]> {
  if (existsSync(out) && !(statSync(out).isDirectory() && readdirSync(out).length === 0))
    throw new InputError(`${out} exists, and is not an empty folder. Choose another --out.`);
  if (trials.length === 0) throw new InputError("The run has no trial, so it has no task to export.");
  const partial = `${resolve(out)}.${randomUUID()}.partial`;
  const environment = environmentFiles();
  const names: string[] = [];
  // Storing a world is most of the work, and tasks share their base.
  const scratch = new LRUCache<string, Engine>({
    max: WORLDS_KEPT,
    memoMethod: () => new Engine(new MemoryStore()),
  });
  try {
    for await (const exported of tasksOf(engine, trials, options)) {
      await writeTask(
        join(partial, exported.name),
        exported,
        environment,
        scratch.memo(rootOf(exported.task.world).hash),
      );
      names.push(exported.name);
    }
    mkdirSync(out, { recursive: true });
    for (const name of names) renameSync(join(partial, name), join(out, name));
  } finally {
    await rm(partial, { recursive: true, force: true }).catch(() => {});
  }
  return names.map((name) => resolve(out, name));
}
