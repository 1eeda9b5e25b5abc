import { LRUCache } from "lru-cache";
import { ConflictError, InputError, messageOf } from "../../errors.js";
import type { Blobs, EventStore, StoredEvent } from "../../store.js";
import { withoutPassword } from "../location.js";
import { BlobStreams } from "./blobs.js";
import { Connection, type StoredRecord } from "./connection.js";
import { lengthAfter, toEvents, toRecords } from "./event-records.js";
import { type Names, namesIn } from "./layout.js";
import { Parts } from "./parts.js";
import { StreamIndex } from "./stream-index.js";
import { parseUrl } from "./url.js";

/** When a stream held `length` events, its next record had revision `next`. That stays true as it grows. */
interface Mark {
  readonly length: number;
  readonly next: number;
}
const START: Mark = { length: 0, next: 0 };

/** EventStoreDB or KurrentDB. docs/eventstoredb.md has the layout. */
export class EsdbStore implements EventStore {
  readonly #marks = new LRUCache<string, Mark>({ max: 10_000 });
  readonly #parts: Parts;
  readonly #blobs: BlobStreams;
  readonly #index: StreamIndex;

  static async open(location: string): Promise<EsdbStore> {
    const shown = withoutPassword(location);
    let store: EsdbStore;
    try {
      const url = parseUrl(location);
      store = new EsdbStore(new Connection(url, shown), namesIn(url.namespace));
    } catch (error) {
      throw new InputError(`Cannot open the store ${shown}: ${messageOf(error)}.`);
    }
    try {
      await store.#index.checkFormat();
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  private constructor(
    private readonly server: Connection,
    private readonly names: Names,
  ) {
    this.#parts = new Parts(server, names);
    this.#blobs = new BlobStreams(server, names, this.#parts);
    this.#index = new StreamIndex(server, names);
  }

  async append(stream: string, expectedLength: number, events: readonly StoredEvent[], blobs: Blobs) {
    const known = this.#marks.get(stream);
    const { length, next } =
      known?.length === expectedLength && events.length > 0 ? known : await this.#readHead(stream);
    if (length !== expectedLength) throw new ConflictError(stream, expectedLength, length);
    await this.#blobs.write(blobs);
    if (events.length === 0) return;
    const records = await toRecords(events, this.#parts);
    const commit = async () => {
      const outcome = await this.server.append(this.names.log(stream), next, records);
      if (!outcome.written) throw new ConflictError(stream, length, (await this.#readHead(stream)).length);
      this.#marks.set(stream, { length: length + events.length, next: outcome.next });
    };
    await (length === 0 ? this.#index.starting(stream, commit) : commit());
  }

  async read(stream: string, from = 0) {
    const { length, next } = this.#marks.get(stream) ?? START;
    // A record holds at least one event, so the one with `from` is at most this far back.
    const revision = Math.max(0, next - Math.max(0, length - from));
    const records = await this.server.read(this.names.log(stream), revision);
    const batches: StoredEvent[][] = [];
    for (const record of records)
      if (lengthAfter(stream, record) > from) batches.push(await toEvents(stream, record, this.#parts));
    this.#mark(stream, records.at(-1));
    return batches.flat().filter(({ position }) => position >= from);
  }

  readBlobs(hashes: readonly string[]) {
    return this.#blobs.read(hashes);
  }

  streams(prefix: string) {
    return this.#index.list(prefix);
  }

  async close() {
    this.server.close();
  }

  async #readHead(stream: string): Promise<Mark> {
    return this.#mark(stream, await this.server.last(this.names.log(stream))) ?? START;
  }

  #mark(stream: string, last: StoredRecord | undefined): Mark | undefined {
    const mark = last && { length: lengthAfter(stream, last), next: last.revision + 1 };
    if (mark) this.#marks.set(stream, mark);
    return mark;
  }
}
