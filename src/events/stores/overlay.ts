import type { Blobs, EventStore, StoredEvent } from "../store.js";
import { MemoryStore } from "./memory.js";

/** New streams in memory, above a store that is only read. A fork in it is gone when the overlay is. */
export class OverlayStore implements EventStore {
  readonly #above = new MemoryStore();

  constructor(private readonly below: EventStore) {}

  append(stream: string, expectedLength: number, events: readonly StoredEvent[], blobs: Blobs) {
    return this.#above.append(stream, expectedLength, events, blobs);
  }

  async read(stream: string, from?: number) {
    const isOwn = (await this.#above.streams(stream)).includes(stream);
    return (isOwn ? this.#above : this.below).read(stream, from);
  }

  async readBlobs(hashes: readonly string[]): Promise<Blobs> {
    const own = await this.#above.readBlobs(hashes);
    const missing = hashes.filter((hash) => !own.has(hash));
    return missing.length === 0 ? own : new Map([...own, ...(await this.below.readBlobs(missing))]);
  }

  async streams(prefix: string) {
    return [...(await this.below.streams(prefix)), ...(await this.#above.streams(prefix))];
  }

  async close() {}
}
