import { worldStream } from "../../engine/world.js";
import { EMPTY, unseal } from "../../events/envelope.js";
import { ConflictError, InputError } from "../../events/errors.js";
import { Journal } from "../../events/journal.js";
import type { EventStore } from "../../events/store.js";
import { runCatalog, runStream } from "../../notes/run-log.js";
import type { Archive } from "./import.js";

/** How many events of a stream the store has. It is an error if they are not the archive's. */
async function heldOf(store: EventStore, { path, contents }: Archive, stream: string): Promise<number> {
  const ours = await store.read(stream);
  if (ours.length === 0) return 0;
  // A world is named by its content: two stores give it other ULIDs, and it is the same world.
  if (stream.startsWith(worldStream(""))) return Infinity;
  const theirs = await contents.read(stream);
  const shared = Math.min(theirs.length, ours.length) - 1;
  if (theirs[shared]?.hash === ours[shared]?.hash) return ours.length;
  const advice = stream.startsWith(runStream(""))
    ? "Give the import a --name"
    : "Import into another --store";
  throw new InputError(`${path}: the store already holds a different ${stream}. ${advice}.`);
}

/** False if another writer came first, such as a run or an import of the same world. */
export async function copyStream(
  source: EventStore,
  stream: string,
  target: EventStore,
  from = 0,
): Promise<boolean> {
  const events = await source.read(stream);
  if (events.length <= from) return true;
  const { blobs } = await unseal(stream, EMPTY, events, (hashes) => source.readBlobs(hashes));
  try {
    await target.append(stream, from, events.slice(from), blobs);
    return true;
  } catch (error) {
    if (error instanceof ConflictError) return false;
    throw error;
  }
}

/** Throws if the store holds other events under one of the names of the archive's trials. */
export async function checkArchive(store: EventStore, archive: Archive): Promise<void> {
  for (const { streams } of archive.trials)
    for (const stream of streams) await heldOf(store, archive, stream);
}

/** Copies what the store lacks of each trial, and then tells `stored`. */
export async function storeTrials(
  store: EventStore,
  archive: Archive,
  stored: (trial: string) => Promise<void>,
): Promise<void> {
  for (const { id, streams } of archive.trials) {
    for (const stream of streams)
      while (!(await copyStream(archive.contents, stream, store, await heldOf(store, archive, stream))));
    await stored(id);
  }
}

/**
 * Brings an exported run back as itself. Its stream is copied as far as its trials have arrived, so a stopped import
 * shows as an unfinished run. A part that would pass for a finished run is held back until all is there.
 */
export async function restoreRun(store: EventStore, archive: Archive, name: string): Promise<void> {
  const { contents } = archive;
  const stream = runStream(name);
  let held = await heldOf(store, archive, stream);
  await checkArchive(store, archive);
  const stored = await contents.read(stream);
  const { blobs } = await unseal(stream, EMPTY, stored, (hashes) => contents.readBlobs(hashes));
  async function copyUpTo(end: number): Promise<void> {
    while (held < end)
      try {
        await store.append(stream, held, stored.slice(held, end), blobs);
        held = end;
      } catch (error) {
        if (!(error instanceof ConflictError)) throw error;
        held = await heldOf(store, archive, stream);
      }
  }

  const events = await new Journal(contents, runCatalog, stream).read();
  const plan = events.findLast((event) => event.type === "TrialsPlanned");
  const additions = events.filter((event) => event.type === "TrialAdded");
  const arrived = new Set<string>();
  let listed = 0;
  async function showProgress(): Promise<void> {
    while (arrived.has(additions[listed]?.data.trial ?? "")) listed++;
    const end = additions[listed]?.position ?? 0;
    if (plan && plan.position < end && listed < plan.data.count) await copyUpTo(end);
  }
  await showProgress();
  await storeTrials(store, archive, (id) => {
    arrived.add(id);
    return showProgress();
  });
  await copyUpTo(stored.length);
}
