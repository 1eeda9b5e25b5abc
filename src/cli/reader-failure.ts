import type { Engine } from "../engine/engine.js";
import { readNotes } from "../notes/notes.js";
import { plural } from "./terminal.js";

/** Why some of these trials still have unread words, if a reader was asked and failed. */
export async function readerFailure(
  { store }: Engine,
  trials: readonly string[],
): Promise<string | undefined> {
  const errors: string[] = [];
  for (const id of trials) {
    const error = (await readNotes(store, id)).readings.at(-1)?.error;
    if (error) errors.push(error);
  }
  if (errors.length === 0) return undefined;
  return `The reader left messages unread in ${plural(errors.length, "trial")}. ${errors.at(-1)}`;
}
