import { MemoryStore } from "../../src/events/stores/memory.js";

export class DiskFull extends Error {}

/** A store in memory that lists its appends, and can be made to fail or to give back changed bytes. */
export class WatchedStore extends MemoryStore {
  /** The number of events in each append that has finished. */
  appends = [];
  failsNext = false;
  /** Changes the events or blobs that are read. */
  tamper;

  async append(stream, length, events, blobs) {
    // A real store answers later, so a reply that did not wait for it would come first.
    await new Promise(process.nextTick);
    if (this.failsNext) {
      this.failsNext = false;
      throw new DiskFull();
    }
    await super.append(stream, length, events, blobs);
    this.appends.push(events.length);
  }

  async read(stream, from) {
    const events = await super.read(stream, from);
    return this.tamper?.events?.(events) ?? events;
  }

  async readBlobs(hashes) {
    const blobs = await super.readBlobs(hashes);
    return this.tamper?.blobs?.(blobs) ?? blobs;
  }
}
