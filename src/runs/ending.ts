import { ConflictError } from "../events/errors.js";
import type { EventStore } from "../events/store.js";
import { type Note, notesCatalog, notesOn } from "./notes.js";

/**
 * Stores the notes that end a trial, unless it has been finished or abandoned already. Of a worker that finishes a
 * trial and another that gives it up for dead, the store lets one through.
 */
export async function endTrial(store: EventStore, trial: string, ...notes: Note[]): Promise<boolean> {
  const journal = notesOn(store, trial);
  const untimed = notes.map((note) => ({ ...notesCatalog.address(note), time: null }));
  for (;;) {
    const unread = await journal.read();
    if (unread.some(({ type }) => type === "TrialFinished" || type === "TrialAbandoned")) return false;
    try {
      await journal.append(untimed);
      return true;
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}

/** False if the trial had ended already. */
export const abandonIfOpen = (store: EventStore, trial: string) =>
  endTrial(store, trial, { type: "TrialAbandoned", data: {} });
