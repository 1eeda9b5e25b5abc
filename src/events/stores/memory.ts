import { ConflictError } from "../errors.js";
import type { Blobs, EventStore, StoredEvent } from "../store.js";

export class MemoryStore implements EventStore {
  readonly #streams = new Map<string, StoredEvent[]>();
  readonly #blobs = new Map<string, string>();

  async append(stream: string, expectedLength: number, events: readonly StoredEvent[], blobs: Blobs) {
    const stored = this.#streams.get(stream) ?? [];
    if (stored.length !== expectedLength) throw new ConflictError(stream, expectedLength, stored.length);
    for (const [hash, text] of blobs) if (!this.#blobs.has(hash)) this.#blobs.set(hash, text);
    for (const event of events) stored.push(Object.freeze(event));
    if (stored.length > 0) this.#streams.set(stream, stored);
  }

  async read(stream: string, from = 0) {
    return this.#streams.get(stream)?.slice(from) ?? [];
  }

  async readBlobs(hashes: readonly string[]) {
    const found = new Map<string, string>();
    for (const hash of hashes) {
      const text = this.#blobs.get(hash);
      if (text !== undefined) found.set(hash, text);
    }
    return found;
  }

  async streams(prefix: string) {
    return [...this.#streams.keys()].filter((name) => name.startsWith(prefix));
  }

  async close() {}
}
