import { domainCatalog } from "../domain/events.js";
import { trialEnded } from "../engine/end.js";
import { trialStream } from "../engine/trial-log.js";
import type { AnyEvent } from "../events/catalog.js";
import { ConflictError } from "../events/errors.js";
import { Journal, type Timed } from "../events/journal.js";
import type { EventStore } from "../events/store.js";
import { type Note, notesCatalog, notesOn } from "./notes.js";

/** False if the stream holds an event of one of the types. The store lets only one of two rivals through. */
async function appendUnless<E extends AnyEvent>(
  journal: Journal<E>,
  types: readonly E["type"][],
  events: readonly Timed<E, null>[],
): Promise<boolean> {
  for (;;) {
    if ((await journal.read()).some(({ type }) => types.includes(type))) return false;
    try {
      await journal.append(events);
      return true;
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}

/**
 * Stores the notes that say how a trial ended, unless it has been finished or abandoned already. Of a worker that
 * finishes a trial and another that gives it up for dead, the store lets one through.
 */
export function noteEnd(store: EventStore, trial: string, ...notes: Note[]): Promise<boolean> {
  const untimed = notes.map((note) => ({ ...notesCatalog.address(note), time: null }));
  return appendUnless(notesOn(store, trial), ["TrialFinished", "TrialAbandoned"], untimed);
}

/** False if the trial was finished or abandoned already. Whoever still holds it has its next call refused. */
export async function abandonIfOpen(
  store: EventStore,
  trial: string,
  data: { fault?: boolean } = {},
): Promise<boolean> {
  if (!(await noteEnd(store, trial, { type: "TrialAbandoned", data }))) return false;
  await appendUnless(new Journal(store, domainCatalog, trialStream(trial)), ["TrialEnded"], [trialEnded]);
  return true;
}

/** Whether or not it was finished, as when an attempt is to be made again. */
export async function abandon(store: EventStore, trial: string): Promise<void> {
  if (!(await abandonIfOpen(store, trial)))
    await notesOn(store, trial).note({ type: "TrialAbandoned", data: {} });
}
