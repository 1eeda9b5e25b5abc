import { basename } from "node:path";
import { Engine } from "../../engine/engine.js";
import { messageOf } from "../../events/errors.js";
import { MemoryStore } from "../../events/stores/memory.js";
import { listTools } from "../../tools/toolbox.js";
import { copyTrial } from "../archive/import.js";
import { finishing, type Note, notesOn } from "../notes.js";
import type { Run } from "../run-log.js";
import { careImporter } from "./care/importer.js";
import type { Importer } from "./importer.js";
import { payerImporter } from "./payer/importer.js";
import { providerImporter } from "./provider/importer.js";
import { rerun } from "./rerun.js";
import { type Domain, describeFolder, type RecordedTrial, readRecordedTrial } from "./trial-folders.js";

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

export function readFolders(paths: readonly string[]): { trials: RecordedTrial[]; broken: Broken[] } {
  const read: ReturnType<typeof readFolders> = { trials: [], broken: [] };
  const toolNames = [...new Set(listTools().map(({ name }) => name))];
  for (const path of paths) {
    try {
      read.trials.push(readRecordedTrial(describeFolder(path), toolNames));
    } catch (error) {
      read.broken.push(broken(path, error));
    }
  }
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

/** Re-executes recorded trials into a run. */
export async function importRecorded(
  engine: Engine,
  run: Run,
  trials: readonly RecordedTrial[],
  onTrial?: (done: number, total: number) => void,
) {
  const imported: { ids: string[]; broken: Broken[] } = { ids: [], broken: [] };
  // Each is executed in memory and stored whole, so that one which breaks leaves nothing behind.
  const scratch = new Engine(new MemoryStore());
  const worlds: Partial<Record<Domain, ReturnType<typeof recoverFrom>>> = {};
  for (const [index, recorded] of trials.entries()) {
    const { task, domain, agent, source, scorecard } = recorded;
    const attempt = trials
      .slice(0, index + 1)
      .filter((other) => other.task === task && other.agent === agent).length;
    let id: string;
    try {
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
      const { events, digest } = trial.log;
      const notes: Note[] = [
        { type: "TrialLabelled", data: { run: run.name, agent, task, domain, attempt, source } },
        { type: "RecordingCompared", data: comparison },
        finishing(events),
      ];
      if (scorecard)
        notes.push({
          type: "TrialGraded",
          data: { graded_by: "original", grader_version: null, digest, scorecard },
        });
      await notesOn(scratch.store, trial.id).note(...notes);
      id = trial.id;
    } catch (error) {
      imported.broken.push(broken(recorded.path, error));
      continue;
    }
    await copyTrial(scratch, id, engine.store);
    await run.add(id);
    imported.ids.push(id);
    onTrial?.(index + 1, trials.length);
  }
  return imported;
}
