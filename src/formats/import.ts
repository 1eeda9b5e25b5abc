import { statSync } from "node:fs";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import { sha256 } from "../events/hash.js";
import { canonicalJson } from "../events/json.js";
import { readNotes } from "../notes/notes.js";
import { freshRunName, Run } from "../notes/run-log.js";
import { type Archive, readArchive } from "./archive/import.js";
import { checkArchive, restoreRun, storeTrials } from "./archive/store.js";
import { type Agreement, agreementOf } from "./packets/agreement.js";
import { importRecorded, type ReadTrial, readFolders } from "./packets/import.js";
import { findTrialFolders } from "./packets/trial-folders.js";

const UNNAMED = "import";

export interface ImportOptions {
  name?: string;
  /** The seed files that a packet's tasks were made from, if they were not the built-in ones. */
  seeds?: string;
  onTrial?(done: number, total: number): void;
}

export type ImportReport = Awaited<ReturnType<typeof importPaths>>;

type Folders = Awaited<ReturnType<typeof readFolders>>;

/**
 * Imports chi-Bench packets, trial folders and our own exports as one run. All is read before anything is stored.
 * A stopped import leaves an unfinished run, which the same import finishes.
 */
export async function importPaths(engine: Engine, paths: readonly string[], options: ImportOptions = {}) {
  const archives: Archive[] = [];
  try {
    return await importRead(engine, archives, await readAll(paths, options.seeds, archives), options);
  } finally {
    for (const { contents } of archives) await contents.close();
  }
}

/** How many trials the exports are to give, with those that their runs lacked. */
async function plannedIn(archives: readonly Archive[]): Promise<number> {
  const standing = new Set<string>();
  const lacking = new Map<string, number>();
  for (const { header, contents } of archives) {
    const own: string[] = [];
    for (const id of header.trials) if (!(await readNotes(contents, id)).abandoned) own.push(id);
    for (const id of own) standing.add(id);
    const run = header.run === null ? undefined : await Run.find(contents, header.run);
    if (run)
      lacking.set(run.id, Math.min(lacking.get(run.id) ?? Infinity, Math.max(0, run.planned - own.length)));
  }
  return [...lacking.values()].reduce((sum, count) => sum + count, standing.size);
}

/** The run that an earlier try at this import began. Without a name, only one that lacks trials. */
async function runToResume({ store }: Engine, name: string | undefined, imported: string, size: number) {
  if (name !== undefined) return Run.find(store, name);
  for (const candidate of (await Run.names(store)).reverse()) {
    const run = candidate.startsWith(`${UNNAMED}-`) ? await Run.find(store, candidate) : undefined;
    if (run?.imported === imported && run.trials.length < size) return run;
  }
  return undefined;
}

async function importRead(
  engine: Engine,
  archives: Archive[],
  folders: Folders,
  { name, onTrial }: ImportOptions,
) {
  const [only] = archives;
  const ownName = archives.length === 1 && folders.trials.length === 0 ? only?.header.run : null;
  const ids = [...new Set(archives.flatMap(({ header }) => header.trials))];
  // A run that was exported whole comes back as itself.
  if (only && ownName && (name ?? ownName) === ownName) {
    await restoreRun(engine.store, only, ownName);
    return reportOn(engine, ownName, ids, folders.broken, []);
  }

  const origin = archives.length === 0 ? sharedOrigin(folders.trials) : undefined;
  const settings = origin?.settings ?? { imported: true };
  const imported = sha256(canonicalJson([ids, folders.trials.map(({ hash }) => hash)]));
  const planned =
    (await plannedIn(archives)) +
    folders.trials.length +
    folders.broken.length +
    (origin?.left_out.unfinished ?? 0);
  const earlier = await runToResume(engine, name, imported, ids.length + folders.trials.length);
  if (earlier && earlier.imported !== imported) {
    // Where a run has no hash, its trials are compared with these as they are executed.
    const mayBeSame =
      earlier.imported === undefined &&
      canonicalJson(earlier.settings) === canonicalJson(settings) &&
      (ids.length === 0 || (folders.trials.length === 0 && earlier.trials.every((id, at) => id === ids[at])));
    if (!mayBeSame) throw new InputError(`Run ${earlier.name} already exists. Choose another --name.`);
  }
  for (const archive of archives) await checkArchive(engine.store, archive);
  const run =
    earlier ??
    (await Run.start(engine.store, name ?? freshRunName(UNNAMED), settings, { imported, planned }));
  if (archives.length > 0) await run.plan(planned);
  for (const archive of archives) await storeTrials(engine.store, archive, (id) => run.add(id));
  if (folders.trials.length === 0) return reportOn(engine, run.name, ids, folders.broken, []);
  const executed = await importRecorded(engine, run, folders.trials, planned, onTrial);
  const broken = [...folders.broken, ...executed.broken];
  return reportOn(engine, run.name, [...ids, ...executed.ids], broken, executed.warnings);
}

async function reportOn(
  engine: Engine,
  run: string,
  ids: string[],
  broken: Folders["broken"],
  warnings: string[],
) {
  const trials = [];
  for (const id of ids) trials.push(await describe(engine, id));
  const compared = trials.filter(({ source }) => source !== null);
  const domains = [...new Set(compared.map(({ domain }) => domain))];
  const agreement: Record<string, Agreement> = Object.fromEntries(
    domains.map((domain) => [domain, agreementOf(compared.filter((trial) => trial.domain === domain))]),
  );
  return { run, trials, agreement, broken, warnings: [...new Set(warnings)] };
}

/** Trials of ours that were all made alike come back as a run with those settings. */
function sharedOrigin(trials: readonly ReadTrial[]) {
  const kinds = new Set(trials.map(({ origin }) => canonicalJson(origin?.settings ?? null)));
  return kinds.size === 1 ? trials[0]?.origin : undefined;
}

/** Gives the trial folders, and adds the exports to `archives`. */
async function readAll(paths: readonly string[], seeds: string | undefined, archives: Archive[]) {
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
  return folders;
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
