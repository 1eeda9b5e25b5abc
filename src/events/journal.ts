import pLimit from "p-limit";
import type { Addressed, AnyEvent, Catalog } from "./catalog.js";
import { EMPTY, type Head, headAfter, seal, unseal } from "./envelope.js";
import { ConflictError, CorruptionError } from "./errors.js";
import type { EventStore, StoredEvent } from "./store.js";

/** An event that is ready to append. */
export type Timed<E extends AnyEvent, Time = string> = Addressed<E> & { readonly time: Time };

/** An event in a stream. `version` and `data` are current; `written` is as stored, before any upcast. */
export type Logged<E extends AnyEvent> = Timed<E, string | null> & {
  readonly id: string;
  readonly position: number;
  readonly hash: string;
  readonly recordedAt: string;
  readonly written: { readonly version: number; readonly data: AnyEvent["data"] };
};

type BeforeTry<E extends AnyEvent> = (missed: readonly Logged<E>[]) => Promise<void> | void;

/** Reads and appends one stream's typed events, keeping its place in the hash chain. */
export class Journal<E extends AnyEvent> {
  #head: Head;
  /** For notes: two reads under way at once would each move the head. */
  readonly #inTurn = pLimit(1);

  constructor(
    private readonly store: EventStore,
    private readonly catalog: Catalog<E>,
    readonly stream: string,
    head: Head = EMPTY,
  ) {
    this.#head = head;
  }

  get head(): Head {
    return this.#head;
  }

  /** The events that this journal has not yet seen, checked against the chain. */
  async read(): Promise<Logged<E>[]> {
    const stored = await this.store.read(this.stream, this.#head.length);
    const { events } = await unseal(this.stream, this.#head, stored, (hashes) =>
      this.store.readBlobs(hashes),
    );
    const logged = events.map(({ stored: { position, hash }, envelope }) => {
      const { id, type, version, audience, time, data, recorded_at: recordedAt } = envelope;
      const written = { version, data };
      // The catalog's object is new. Spreading it into another would cost as much as checking its data.
      const read = this.catalog.read(type, version, data);
      return Object.assign(read, { audience, time, id, position, hash, recordedAt, written });
    });
    const last = logged.at(-1);
    if (last) this.#head = headAfter(last);
    return logged;
  }

  /** One atomic append. Throws `ConflictError` if the stream has events that this journal has not read. */
  async append(events: readonly Timed<E, string | null>[]): Promise<Logged<E>[]> {
    const blobs = new Map<string, string>();
    const recordedAt = new Date().toISOString();
    const batch: StoredEvent[] = [];
    let head = this.#head;
    const logged = events.map((event) => {
      const { id, stored } = seal(event, head, recordedAt, blobs);
      batch.push(stored);
      head = headAfter(stored);
      // Adding keys to a spread object is slow, and a world has ten thousand events.
      const place = { id, position: stored.position, hash: stored.hash, recordedAt, written: event };
      return Object.assign({}, event, place);
    });
    try {
      await this.store.append(this.stream, this.#head.length, batch, blobs);
    } catch (error) {
      // As after a database is restored from a backup. Reading and trying again would never end.
      if (error instanceof ConflictError && error.actual < this.#head.length)
        throw new CorruptionError(this.stream, error.actual, "the store has lost events that it held");
      throw error;
    }
    this.#head = head;
    return logged;
  }

  /** Appends after whatever is there. For facts outside any world, which hold whoever wrote last. */
  note(...events: E[]): Promise<void> {
    return this.noteChecked(events, () => {});
  }

  /** The same, unless `check` throws. It runs before each try, and is given what others wrote since the last. */
  async noteChecked(events: readonly E[], check: BeforeTry<E>): Promise<void> {
    const untimed = events.map((event) => ({ ...this.catalog.address(event), time: null }));
    await this.#inTurn(() => this.#appendLast(untimed, check));
  }

  async #appendLast(untimed: readonly Timed<E, null>[], check: BeforeTry<E>): Promise<void> {
    for (let missed: Logged<E>[] = []; ; ) {
      await check(missed);
      try {
        await this.append(untimed);
        return;
      } catch (error) {
        if (!(error instanceof ConflictError)) throw error;
        missed = await this.read();
      }
    }
  }
}
