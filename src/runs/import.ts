import { statSync } from "node:fs";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import { canonicalJson } from "../events/json.js";
import { type Archive, readArchive, storeArchive } from "./archive/import.js";
import { readNotes } from "./notes.js";
import { type Agreement, agreementOf } from "./packets/agreement.js";
import { importRecorded, type ReadTrial, readFolders } from "./packets/import.js";
import { findTrialFolders } from "./packets/trial-folders.js";
import { freshRunName, Run } from "./run-log.js";

export interface ImportOptions {
  name?: string;
  /** The seed files that a packet's tasks were made from, if they were not the built-in ones. */
  seeds?: string;
  onTrial?(done: number, total: number): void;
}

export type ImportReport = Awaited<ReturnType<typeof importPaths>>;

/** Imports chi-Bench packets, trial folders and our own exports as one run. All is read before anything is stored. */
export async function importPaths(
  engine: Engine,
  paths: readonly string[],
  { name, seeds, onTrial }: ImportOptions = {},
) {
  const { archives, folders } = await readAll(paths, seeds);
  const [only] = archives;
  const ownName = archives.length === 1 && folders.trials.length === 0 ? only?.header.run : null;
  // A run that was exported whole comes back as itself.
  const restored = ownName && (name ?? ownName) === ownName ? ownName : undefined;
  if (!restored && name !== undefined && (await Run.find(engine.store, name)))
    throw new InputError(`Run ${name} already exists. Choose another --name.`);

  for (const archive of archives)
    await storeArchive(engine.store, archive, { withRun: restored !== undefined });
  const ids = [...new Set(archives.flatMap(({ header }) => header.trials))];
  const runName = restored ?? name ?? freshRunName("import");
  const warnings = new Set<string>();
  if (!restored) {
    const origin = archives.length === 0 ? sharedOrigin(folders.trials) : undefined;
    const run = await Run.start(engine.store, runName, origin?.settings ?? { imported: true });
    if (origin) await run.plan(folders.trials.length + folders.broken.length + origin.left_out.unfinished);
    for (const id of ids) await run.add(id);
    const executed = await importRecorded(engine, run, folders.trials, onTrial);
    ids.push(...executed.ids);
    folders.broken.push(...executed.broken);
    for (const warning of executed.warnings) warnings.add(warning);
  }

  const trials = [];
  for (const id of ids) trials.push(await describe(engine, id));
  const compared = trials.filter(({ source }) => source !== null);
  const domains = [...new Set(compared.map(({ domain }) => domain))];
  const agreement: Record<string, Agreement> = Object.fromEntries(
    domains.map((domain) => [domain, agreementOf(compared.filter((trial) => trial.domain === domain))]),
  );
  return { run: runName, trials, agreement, broken: folders.broken, warnings: [...warnings] };
}

/** Trials of ours that were all made alike come back as a run with those settings. */
function sharedOrigin(trials: readonly ReadTrial[]) {
  const kinds = new Set(trials.map(({ origin }) => canonicalJson(origin?.settings ?? null)));
  return kinds.size === 1 ? trials[0]?.origin : undefined;
}

async function readAll(paths: readonly string[], seeds: string | undefined) {
  const archives: Archive[] = [];
  const found = new Set<string>();
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`${path} does not exist.`);
    if (!stats.isDirectory()) archives.push(await readArchive(path));
    else {
      const below = findTrialFolders(path, new Set());
      if (below.length === 0)
        throw new InputError(`${path} holds no trial. A trial is a folder with a result.json.`);
      for (const folder of below) found.add(folder);
    }
  }
  const folders = await readFolders([...found], seeds);
  const [first] = folders.broken;
  if (first && archives.length + folders.trials.length === 0)
    throw new InputError(
      `No trial could be imported (${folders.broken.length} tried). ${first.path}: ${first.reason}`,
    );
  return { archives, folders };
}

async function describe(engine: Engine, id: string) {
  const { opening, digest } = await engine.replay(id);
  const { label, comparison } = await readNotes(engine.store, id);
  return {
    id,
    source: label?.source ?? null,
    task: opening.task,
    domain: opening.domain,
    agent: label?.agent ?? null,
    digest,
    ...(comparison ?? { calls: [], unrecovered: [], final_status: null }),
  };
}
