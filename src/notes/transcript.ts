import { type TranscriptEntry, transcriptEvents } from "../agents/transcript.js";
import { Catalog } from "../events/catalog.js";
import { Journal, type Logged } from "../events/journal.js";
import type { EventStore } from "../events/store.js";

export const transcriptCatalog = new Catalog<TranscriptEntry>(transcriptEvents);
export const transcriptStream = (trial: string) => `transcript-${trial}`;

/** A stream of its own, so that listing a run does not read every conversation. */
export const transcriptOf = (store: EventStore, trial: string) =>
  new Journal(store, transcriptCatalog, transcriptStream(trial));

export const readTranscript = (store: EventStore, trial: string): Promise<Logged<TranscriptEntry>[]> =>
  transcriptOf(store, trial).read();
