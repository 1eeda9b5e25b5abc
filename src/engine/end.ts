import { domainCatalog } from "../domain/events.js";
import { EMPTY, unseal } from "../events/envelope.js";
import { InputError } from "../events/errors.js";
import type { EventStore } from "../events/store.js";

export const trialEnded = { ...domainCatalog.address({ type: "TrialEnded", data: {} }), time: null };

export const trialIsOver = (id: string) =>
  new InputError(`Trial ${id} has ended, and takes no more calls. To go on from it: caselog fork ${id}`);

export const notesStream = (trial: string) => `notes-${trial}`;

/**
 * Format 1 had no `TrialEnded`: a note beside the trial finished or abandoned it. `length` is how many events it had
 * when it finished. Undefined for a trial with no such note.
 */
export async function notedEnd(store: EventStore, trial: string): Promise<{ length?: number } | undefined> {
  const stream = notesStream(trial);
  const { events } = await unseal(stream, EMPTY, await store.read(stream), (hashes) =>
    store.readBlobs(hashes),
  );
  const notes = events.map(({ envelope }) => envelope);
  const length = notes.find(({ type }) => type === "TrialFinished")?.data.length;
  if (typeof length === "number") return { length };
  return notes.some(({ type }) => type === "TrialAbandoned") ? {} : undefined;
}
