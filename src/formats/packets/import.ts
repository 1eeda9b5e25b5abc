import { createHash } from "node:crypto";
import { basename } from "node:path";
import { Engine } from "../../engine/engine.js";
import { InputError, messageOf } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { MemoryStore } from "../../events/stores/memory.js";
import { finishing, type Note, notesOn, readNotes } from "../../notes/notes.js";
import type { Run } from "../../notes/run-log.js";
import { listTools } from "../../tools/toolbox.js";
import { readTrajectory } from "../recordings/trajectory.js";
import { careImporter } from "./care/importer.js";
import type { Importer } from "./importer.js";
import { readOwnCalls } from "./own/calls.js";
import { type OwnTrial, rerunOwn } from "./own/import.js";
import { taskMaker } from "./own/regenerate.js";
import { payerImporter } from "./payer/importer.js";
import { providerImporter } from "./provider/importer.js";
import { rerun } from "./rerun.js";
import { readScorecardIn } from "./result-file.js";
import { storeTrial } from "./store-trial.js";
import { type Domain, describeFolder, type RecordedTrial, readTrajectoryIn } from "./trial-folders.js";

const importers: Record<Domain, Importer> = {
  pa_provider: providerImporter,
  pa_um: payerImporter,
  cm: careImporter,
};

/** A trial that could not be imported. It stops no other. */
export interface Broken {
  source: string;
  path: string;
  reason: string;
}

const broken = (path: string, error: unknown): Broken => ({
  source: basename(path),
  path,
  reason: messageOf(error),
});

/** `hash` covers all that was read from its folder, wherever that lies. */
export type ReadTrial = (RecordedTrial | OwnTrial) & { hash: string };
const isOwn = (trial: RecordedTrial | OwnTrial) => "regenerated" in trial;

/** `seeds` is the folder of seed files that a packet of ours was made from, if it was made from any. */
export async function readFolders(paths: readonly string[], seeds?: string) {
  const read: { trials: ReadTrial[]; broken: Broken[] } = { trials: [], broken: [] };
  const folders = paths.flatMap((path) => {
    try {
      return describeFolder(path);
    } catch (error) {
      read.broken.push(broken(path, error));
      return [];
    }
  });
  const toolNames = [...new Set(listTools().map(({ name }) => name))];
  const regenerate = taskMaker(
    folders.flatMap(({ origin }) => origin ?? []),
    seeds,
  );
  for (const folder of folders) {
    const { path, origin } = folder;
    try {
      const trajectory = readTrajectoryIn(path);
      const scorecard = origin ? undefined : readScorecardIn(path);
      const hash = createHash("sha256")
        .update(JSON.stringify({ ...folder, path: undefined, scorecard }))
        .update(trajectory)
        .digest("hex");
      read.trials.push(
        origin
          ? {
              ...folder,
              hash,
              origin,
              calls: readOwnCalls(trajectory),
              regenerated: await regenerate(origin),
            }
          : { ...folder, hash, recording: readTrajectory(trajectory, toolNames), scorecard },
      );
    } catch (error) {
      read.broken.push(broken(path, error));
    }
  }
  read.broken.sort((a, b) => paths.indexOf(a.path) - paths.indexOf(b.path));
  return read;
}

/** The pooled worlds of a domain. Trials that show something no world could hold are left out of the pool. */
function recoverFrom(importer: Importer, trials: readonly RecordedTrial[]) {
  try {
    return importer.recover(trials);
  } catch {
    const sound = trials.filter((trial) => {
      try {
        return Boolean(importer.recover([trial]));
      } catch {
        return false;
      }
    });
    const pooled = importer.recover(sound);
    return (task: string, trial: RecordedTrial) =>
      (sound.includes(trial) ? pooled : importer.recover([trial]))(task);
  }
}

/** Executes chi-Bench's trials, each in the world that all those of its domain show. */
function rerunner(scratch: Engine, run: string, trials: readonly RecordedTrial[]) {
  const worlds: Partial<Record<Domain, ReturnType<typeof recoverFrom>>> = {};
  return async (recorded: RecordedTrial) => {
    const { task, domain, agent, source, scorecard } = recorded;
    const attempt =
      trials.filter((other) => other.task === task && other.agent === agent).indexOf(recorded) + 1;
    worlds[domain] ??= recoverFrom(
      importers[domain],
      trials.filter((other) => other.domain === domain),
    );
    const { trial, comparison } = await rerun(
      scratch,
      importers[domain],
      recorded,
      worlds[domain](task, recorded),
    );
    await trial.finish();
    const { events, digest } = trial.log;
    const { ending, seconds, usage } = recorded.effort;
    const notes: Note[] = [
      { type: "TrialLabelled", data: { run, agent, task, domain, attempt, source } },
      { type: "RecordingCompared", data: comparison },
      finishing(events, null, seconds === null ? undefined : { ending, seconds, usage, pages_read: null }),
    ];
    if (scorecard)
      notes.push({
        type: "TrialGraded",
        data: { graded_by: "original", grader_version: null, digest, scorecard },
      });
    return { id: trial.id, notes, warnings: [] };
  };
}

/** Shaped as a ULID, and the same each time, so that a resumed import finds a trial that it had half stored. */
const idIn = (run: Run, index: number) =>
  run.id.slice(0, 10) + sha256(`${run.id} ${index}`).slice(0, 16).toUpperCase();

/** The trials of an import that recorded no hash, in the order that they came. The last may not be listed in its run. */
async function storedWithoutHash(engine: Engine, run: Run): Promise<string[]> {
  const listed = new Set(run.trials);
  const unlisted: string[] = [];
  for (const id of await engine.trials())
    if (!listed.has(id) && (await readNotes(engine.store, id)).label?.run === run.name) unlisted.push(id);
  return [...run.trials, ...unlisted];
}

/** Re-executes recorded trials into a run, which may hold the first of them already. */
export async function importRecorded(
  engine: Engine,
  run: Run,
  trials: readonly ReadTrial[],
  planned: number,
  onTrial?: (done: number, total: number) => void,
) {
  const imported: { ids: string[]; broken: Broken[]; warnings: string[] } = {
    ids: [],
    broken: [],
    warnings: [],
  };
  // Each is executed in memory and stored whole, so that one which breaks leaves nothing behind.
  const scratch = new Engine(new MemoryStore());
  const rerunOriginal = rerunner(
    scratch,
    run.name,
    trials.flatMap((trial) => (isOwn(trial) ? [] : trial)),
  );
  const earlier = run.imported === undefined ? await storedWithoutHash(engine, run) : [];
  const another = () => new InputError(`Run ${run.name} already exists. Choose another --name.`);
  if (earlier.length > trials.length) throw another();
  for (const [index, recorded] of trials.entries()) {
    const id = earlier[imported.ids.length] ?? idIn(run, index);
    // A trial of ours is executed again for its warnings.
    if (run.imported !== undefined && run.trials.includes(id) && !isOwn(recorded)) {
      imported.ids.push(id);
      continue;
    }
    let executed: Awaited<ReturnType<typeof rerunOwn>>;
    try {
      executed = await (isOwn(recorded) ? rerunOwn(scratch, run.name, recorded) : rerunOriginal(recorded));
      await notesOn(scratch.store, executed.id).note(...executed.notes);
      imported.warnings.push(...executed.warnings);
    } catch (error) {
      imported.broken.push(broken(recorded.path, error));
      continue;
    }
    if (!earlier.includes(id)) {
      await run.plan(planned);
      await storeTrial(scratch, executed, engine, id);
    } else if (
      (await readNotes(engine.store, id)).label?.source !== recorded.source ||
      (await engine.replay(id)).digest !== (await scratch.replay(executed.id)).digest
    )
      throw another();
    await run.add(id);
    imported.ids.push(id);
    onTrial?.(index + 1, trials.length);
  }
  return imported;
}
