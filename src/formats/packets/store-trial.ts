import type { Engine } from "../../engine/engine.js";
import { trialStream } from "../../engine/trial-log.js";
import { streamsOfWorld } from "../../engine/world.js";
import { EMPTY, unseal } from "../../events/envelope.js";
import { ConflictError, InputError } from "../../events/errors.js";
import { finishing, type Note, notesCatalog, notesOn } from "../../notes/notes.js";
import { copyStream } from "../archive/store.js";

/** A trial that was executed again in a scratch store. */
export interface Executed {
  id: string;
  notes: Note[];
}

const unlessStored = (error: unknown): false => {
  if (error instanceof ConflictError) return false;
  throw error;
};

/** Stores it under an id, in steps that are each skipped if an earlier import got that far. */
export async function storeTrial(
  scratch: Engine,
  executed: Executed,
  engine: Engine,
  id: string,
): Promise<void> {
  const { store } = engine;
  const log = await scratch.replay(executed.id);
  for (const world of streamsOfWorld(log.world))
    if ((await store.streams(world)).length === 0) await copyStream(scratch.store, world, store);

  const stored = await scratch.store.read(trialStream(executed.id));
  const { blobs } = await unseal(trialStream(id), EMPTY, stored, (hashes) => scratch.store.readBlobs(hashes));
  const isNew = await store.append(trialStream(id), 0, stored, blobs).then(() => true, unlessStored);
  const kept = isNew ? log : await engine.replay(id);
  if (kept.digest !== log.digest)
    throw new InputError(
      `Trial ${id} was imported with another outcome than it has now. Choose another --name.`,
    );

  // The same calls have other hashes each time, and the notes must name those that were kept.
  const notes = executed.notes.map((note) =>
    note.type === "TrialFinished" ? finishing(kept.events, note.data.error, note.data.effort) : note,
  );
  await notesOn(store, id)
    .append(notes.map((note) => ({ ...notesCatalog.address(note), time: null })))
    .catch(unlessStored);
}
