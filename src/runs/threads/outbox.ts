import { worldStream } from "../../engine/world.js";
import { ConflictError } from "../../events/errors.js";
import type { Blobs, EventStore, StoredEvent } from "../../events/store.js";
import { MemoryStore } from "../../events/stores/memory.js";

/** Whole streams by name, in the order that they began. */
export type Parcel = Map<string, { events: StoredEvent[]; blobs: Map<string, string> }>;

/** A store in memory whose streams are taken out, to be put in another. */
export class Outbox implements EventStore {
  #memory = new MemoryStore();
  #parcel: Parcel = new Map();

  async append(stream: string, expectedLength: number, events: readonly StoredEvent[], blobs: Blobs) {
    await this.#memory.append(stream, expectedLength, events, blobs);
    const written = this.#parcel.get(stream) ?? { events: [], blobs: new Map<string, string>() };
    for (const event of events) written.events.push(event);
    for (const [hash, text] of blobs) written.blobs.set(hash, text);
    this.#parcel.set(stream, written);
  }

  read(stream: string, from?: number) {
    return this.#memory.read(stream, from);
  }

  readBlobs(hashes: readonly string[]) {
    return this.#memory.readBlobs(hashes);
  }

  streams(prefix: string) {
    return this.#memory.streams(prefix);
  }

  async close() {}

  take(): Parcel {
    const parcel = this.#parcel;
    this.#memory = new MemoryStore();
    this.#parcel = new Map();
    return parcel;
  }
}

/** One append for each stream. A world may be there already, from another thread or another run. */
export async function deliver(parcel: Parcel, store: EventStore): Promise<void> {
  for (const [stream, { events, blobs }] of parcel)
    try {
      await store.append(stream, 0, events, blobs);
    } catch (error) {
      if (!(error instanceof ConflictError && stream.startsWith(worldStream("")))) throw error;
    }
}
