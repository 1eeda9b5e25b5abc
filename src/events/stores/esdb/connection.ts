import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import {
  type BinaryEventType,
  type EventData,
  NO_STREAM,
  type ReadStreamOptions,
  type RecordedEvent,
  StreamNotFoundError,
  WrongExpectedVersionError,
} from "@eventstore/db-client";
import pRetry, { AbortError, type RetryContext } from "p-retry";
import { InputError, UnreachableError } from "../../errors.js";
import type { JsonObject } from "../../json.js";
import { Client } from "./client.js";
import { explain, isFinal, Silence, type Watch, watched } from "./failures.js";
import type { EsdbUrl } from "./url.js";

/** What the server calls an event. One of ours takes a record, or shares one with the rest of a large append. */
export interface NewRecord {
  readonly type: string;
  readonly metadata: JsonObject;
  readonly data?: Uint8Array;
}

export interface StoredRecord {
  readonly revision: number;
  readonly type: string;
  readonly metadata: unknown;
  readonly data: Buffer;
}

/** `next` is the revision that the stream's next record will have, whether or not ours were written. */
export interface Outcome {
  readonly written: boolean;
  readonly next: number;
}

const TICK_MS = 100;
const NO_DATA = new Uint8Array();

/** Reads and appends that always end: each try has a timer, and one that may have been lost is repeated. */
export class Connection {
  readonly #client: Client;
  readonly #deadline: number;
  /** A server that has never answered is probably a wrong address. One that has may be electing a leader. */
  #hasAnswered = false;
  /** Just after giving up, all fails at once, so that cleaning up does not wait out the same server again. */
  #outage: { error: unknown; until: number } | undefined;
  #closed = false;

  constructor(
    url: EsdbUrl,
    readonly shown: string,
  ) {
    this.#client = Client.acquire(url);
    this.#deadline = url.defaultDeadline;
  }

  /** All of the records or none, if the stream's next revision is `at`. */
  append(stream: string, at: number | "any", records: readonly NewRecord[]): Promise<Outcome> {
    // The server knows a repeat by its ids alone. So they are random, which no rival's can be, and kept between tries.
    const events = records.map(
      ({ type, metadata, data = NO_DATA }): EventData<BinaryEventType> => ({
        id: randomUUID(),
        contentType: "application/octet-stream",
        type,
        metadata,
        data,
      }),
    );
    const expectedRevision = at === "any" ? at : at === 0 ? NO_STREAM : BigInt(at - 1);
    const options = { expectedRevision, requiresLeader: true } as const;
    return this.#persist("append", async () => {
      try {
        const { nextExpectedRevision } = await this.#client.appendToStream(stream, events, options);
        return { written: true, next: Number(nextExpectedRevision) + 1 };
      } catch (error) {
        if (!(error instanceof WrongExpectedVersionError)) throw error;
        const { actualVersion } = error;
        return { written: false, next: typeof actualVersion === "bigint" ? Number(actualVersion) + 1 : 0 };
      }
    });
  }

  /** The records from a revision on. A read that is cut off goes on from where it was. */
  async read(stream: string, from = 0): Promise<StoredRecord[]> {
    const records: StoredRecord[] = [];
    await this.#collect(stream, records, () => ({
      fromRevision: BigInt((records.at(-1)?.revision ?? from - 1) + 1),
    }));
    return records;
  }

  async last(stream: string): Promise<StoredRecord | undefined> {
    const records: StoredRecord[] = [];
    await this.#collect(stream, records, () => ({
      direction: "backwards",
      fromRevision: "end",
      maxCount: 1,
    }));
    return records.at(-1);
  }

  close(): void {
    if (!this.#closed) this.#client.release();
    this.#closed = true;
  }

  #collect(stream: string, into: StoredRecord[], range: () => ReadStreamOptions): Promise<void> {
    return this.#persist("read", async (watch) => {
      const reading = this.#client.readStream(stream, { ...range(), requiresLeader: true });
      // A read that was given up on may still fail, when nobody is iterating.
      reading.on("error", () => {});
      watch.cancel = () => reading.cancel().catch(() => {});
      try {
        for await (const { event } of reading) {
          if (watch.expired) return;
          watch.timer.refresh();
          if (event) into.push(recordOf(event));
        }
      } catch (error) {
        if (!(error instanceof StreamNotFoundError)) throw error;
      }
    });
  }

  async #persist<T>(action: "read" | "append", attempt: (watch: Watch) => Promise<T>): Promise<T> {
    if (this.#outage && performance.now() < this.#outage.until)
      throw new UnreachableError(this.#describe(this.#outage.error, false));
    const patience = this.#deadline * (this.#hasAnswered ? 1.8 : 0.3);
    // Counted in ticks, so that time in which this process was too busy to listen is not held against the server.
    let waited = 0;
    const clock = setInterval(() => {
      waited += TICK_MS;
    }, TICK_MS);
    const tryOnce = async () => {
      // In a turn of its own: the client throws where nobody can catch it if a reconnection overtakes a call.
      await setImmediate();
      if (this.#closed) throw new AbortError(new InputError(`The store ${this.shown} is closed.`));
      const result = await watched(this.#deadline, attempt);
      this.#hasAnswered = true;
      return result;
    };
    const onFailedAttempt = ({ error, attemptNumber: tries }: RetryContext) => {
      if (error instanceof Silence) this.#client.reconnect();
      if (isFinal(error)) throw new InputError(this.#describe(error, action === "append" && tries > 1));
      if (tries > 1 && waited >= patience) {
        this.#outage = { error, until: performance.now() + this.#deadline / 3 };
        throw new UnreachableError(this.#describe(error, action === "append"));
      }
    };
    try {
      return await pRetry(tryOnce, { retries: Infinity, minTimeout: 50, maxTimeout: 400, onFailedAttempt });
    } finally {
      clearInterval(clock);
    }
  }

  #describe(error: unknown, isInDoubt: boolean): string {
    const lead = this.#hasAnswered ? `The store ${this.shown} failed` : `Cannot open the store ${this.shown}`;
    return `${lead}: ${explain(error)}.${isInDoubt ? " The last write may or may not be stored." : ""}`;
  }
}

function recordOf({ revision, type, metadata, data }: RecordedEvent): StoredRecord {
  const bytes =
    data instanceof Uint8Array
      ? Buffer.from(data.buffer, data.byteOffset, data.byteLength)
      : Buffer.from(JSON.stringify(data));
  return { revision: Number(revision), type, metadata, data: bytes };
}
