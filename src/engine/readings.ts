import { z } from "zod";
import { EMPTY, unseal } from "../events/envelope.js";
import type { Json } from "../events/json.js";
import { anyJson } from "../events/schemas.js";
import type { EventStore } from "../events/store.js";
import { notesStream } from "./end.js";

/** The note that holds a model's readings of a trial's words, by the position of each one's event. */
export const WORDS_READ = "WordsRead";
export const laterReadings = z.object({
  readings: z.array(z.object({ position: z.int(), reading: anyJson })),
});

/** They are no part of the trial or its digest, but every grade needs them. The first reading of a message stands. */
export async function storedReadings(store: EventStore, trial: string): Promise<Map<number, Json>> {
  const stream = notesStream(trial);
  const stored = await store.read(stream);
  // Most trials have none, and need not have their scorecards unpacked.
  if (!stored.some(({ body }) => body.includes(`"${WORDS_READ}"`))) return new Map();
  const { events } = await unseal(stream, EMPTY, stored, (hashes) => store.readBlobs(hashes));
  const all = events.flatMap(({ envelope: { type, data } }) =>
    type === WORDS_READ ? laterReadings.parse(data).readings : [],
  );
  return new Map(all.reverse().map(({ position, reading }) => [position, reading]));
}
