import { basename } from "node:path";
import type { Engine } from "../../engine/engine.js";
import { messageOf } from "../../events/errors.js";
import { lookup } from "../../events/json.js";
import { listTools } from "../../tools/toolbox.js";
import { finishing, type Note, notesOn } from "../notes.js";
import type { Run } from "../run-log.js";
import type { Importer } from "./importer.js";
import { payerImporter } from "./payer/importer.js";
import { rerun } from "./rerun.js";
import { describeFolder, type RecordedTrial, readRecordedTrial } from "./trial-folders.js";

const importers: Record<string, Importer> = { pa_um: payerImporter };

export interface LeftOut {
  source: string;
  path: string;
  reason: string;
}

export interface ReadFolders {
  trials: RecordedTrial[];
  unsupported: (LeftOut & { domain: string })[];
  broken: LeftOut[];
}

/** A folder that cannot be read is reported, and stops no other. */
export function readFolders(paths: readonly string[]): ReadFolders {
  const read: ReadFolders = { trials: [], unsupported: [], broken: [] };
  const toolNames = [...new Set(listTools().map(({ name }) => name))];
  for (const path of paths) {
    const source = basename(path);
    try {
      const folder = describeFolder(path);
      const { domain } = folder;
      if (lookup(importers, domain)) read.trials.push(readRecordedTrial(folder, toolNames));
      else read.unsupported.push({ source, path, domain, reason: `domain ${domain} is not supported yet` });
    } catch (error) {
      read.broken.push({ source, path, reason: messageOf(error) });
    }
  }
  return read;
}

/** Re-executes recorded trials into a run, and gives their ids in the order of `trials`. */
export async function importRecorded(
  engine: Engine,
  run: Run,
  trials: readonly RecordedTrial[],
  onTrial?: (done: number, total: number) => void,
): Promise<string[]> {
  const recoveries = Object.entries(importers).map(([domain, importer]) => ({
    domain,
    importer,
    worldOf: importer.recover(trials.filter((trial) => trial.domain === domain)),
  }));
  const ids: string[] = [];
  for (const recorded of trials) {
    const { task, domain, agent, source, scorecard } = recorded;
    const recovery = recoveries.find((candidate) => candidate.domain === domain);
    if (!recovery) throw new Error(`No importer reads domain ${domain}.`);
    const { trial, comparison } = await rerun(engine, recovery.importer, recorded, recovery.worldOf(task));
    const { events, digest } = trial.log;
    const attempt = trials
      .slice(0, ids.length + 1)
      .filter((other) => other.task === task && other.agent === agent).length;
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
    await notesOn(engine.store, trial.id).note(...notes);
    await run.add(trial.id);
    ids.push(trial.id);
    onTrial?.(ids.length, trials.length);
  }
  return ids;
}
