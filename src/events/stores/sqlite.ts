import { mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Database from "libsql";
import { z } from "zod";
import { ConflictError, CorruptionError, InputError, messageOf } from "../errors.js";
import { isObject } from "../json.js";
import { type Blobs, type EventStore, NoRoomError, type StoredEvent } from "../store.js";
import { blobRows, EVENT_PAGE, eventPage, nameRows, PAGE_LENGTH } from "./sqlite-rows.js";
import { APPLICATION_ID, SCHEMA, STORE_FORMAT } from "./sqlite-schema.js";

const numberRow = z.tuple([z.number()]);

export class SqliteStore implements EventStore {
  readonly #db: Database.Database;
  readonly #sql;

  constructor(private readonly path: string) {
    const db = connect(path);
    this.#db = db;
    this.#sql = {
      length: db.prepare("SELECT coalesce(max(position) + 1, 0) FROM events WHERE stream = ?").raw(),
      addEvent: db.prepare("INSERT INTO events (stream, position, body, hash) VALUES (?, ?, ?, ?)"),
      addBlob: db.prepare("INSERT INTO blobs (hash, body) VALUES (?, ?)"),
      events: db.prepare(EVENT_PAGE).raw(),
      blobs: db
        .prepare(
          `SELECT CAST(hash AS BLOB), CAST(body AS BLOB) FROM blobs
           WHERE hash IN (SELECT value FROM json_each(?))`,
        )
        .raw(),
      streams: db
        .prepare(
          `SELECT CAST(stream AS BLOB) FROM events INDEXED BY first_events
           WHERE position = 0 AND stream >= ? AND stream < ? ORDER BY sequence`,
        )
        .raw(),
    };
  }

  async append(stream: string, expectedLength: number, events: readonly StoredEvent[], blobs: Blobs) {
    this.#guard(stream, expectedLength, () =>
      transact(this.#db, () => {
        const [length] = numberRow.parse(this.#sql.length.get([stream]));
        if (length !== expectedLength) throw new ConflictError(stream, expectedLength, length);
        for (const blob of blobs) this.#sql.addBlob.run(blob);
        for (const { position, body, hash } of events) this.#sql.addEvent.run([stream, position, body, hash]);
      }),
    );
  }

  async read(stream: string, from = 0) {
    const events: StoredEvent[] = [];
    for (let next = from; ; ) {
      const page = this.#guard(stream, next, () => eventPage.parse(this.#sql.events.get([stream, next])));
      events.push(...page);
      const last = page[PAGE_LENGTH - 1];
      if (!last) return events;
      next = last.position + 1;
    }
  }

  async readBlobs(hashes: readonly string[]) {
    return new Map(
      this.#guard("of blobs", 0, () => blobRows.parse(this.#sql.blobs.all([JSON.stringify(hashes)]))),
    );
  }

  async streams(prefix: string) {
    return this.#guard(`${prefix}*`, 0, () =>
      nameRows.parse(this.#sql.streams.all([prefix, `${prefix}\u{10FFFF}`])).flat(),
    );
  }

  /** A damaged file or a full disk is no bug of ours, so it gets a message and no stack trace. */
  #guard<T>(stream: string, position: number, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof ConflictError) throw error;
      if (error instanceof z.ZodError || /malformed/.test(messageOf(error)))
        throw new CorruptionError(stream, position, `the file ${this.path} is damaged there or after`);
      throw noRoom(this.path, error) ?? new InputError(`The store ${this.path} failed: ${messageOf(error)}.`);
    }
  }

  async close() {
    if (!this.#db.open) return;
    try {
      // The driver keeps the connection until its statements are collected. This leaves one whole file to copy.
      this.#db.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
    } catch (error) {
      // Nothing is lost: the appends stay in the `-wal` file, where the next process finds them.
      if (!noRoom(this.path, error)) throw error;
    } finally {
      this.#db.close();
    }
  }
}

/** SQLite tells of a quota, or of no room for its index, as an I/O error. */
const CANNOT_WRITE = /^(SQLITE_(FULL|IOERR_(WRITE|SHMSIZE|FSYNC|TRUNCATE))|ENOSPC|EDQUOT)$/;

function noRoom(path: string, error: unknown): NoRoomError | undefined {
  if (!isObject(error) || !CANNOT_WRITE.test(String(error.code))) return undefined;
  return new NoRoomError(
    `Cannot write to the store ${path}: its disk is full, over a quota or failing (${error.code}). What was stored before is safe. Make room, and try again.`,
  );
}

function transact(db: Database.Database, work: () => void): void {
  db.exec("BEGIN IMMEDIATE");
  try {
    work();
    db.exec("COMMIT");
  } catch (error) {
    if (db.inTransaction) db.exec("ROLLBACK");
    throw error;
  }
}

function connect(path: string): Database.Database {
  try {
    // An absolute path: the driver would take a URL for a remote database.
    const file = resolve(path);
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw new Error("it is a folder");
    mkdirSync(dirname(file), { recursive: true });
    const db = new Database(file);
    const ask = (sql: string) => numberRow.parse(db.prepare(sql).raw().get([]))[0];
    const isEmpty = () => ask("SELECT count(*) FROM sqlite_master") === 0;
    db.exec("PRAGMA busy_timeout = 10000; PRAGMA synchronous = FULL");
    if (isEmpty()) {
      db.exec("PRAGMA journal_mode = WAL");
      transact(db, () => isEmpty() && db.exec(SCHEMA));
    }
    if (ask("PRAGMA application_id") !== APPLICATION_ID) throw new Error("it is another program's database");
    const format = ask("PRAGMA user_version");
    if (format > STORE_FORMAT)
      throw new Error(
        `it has format ${format} and this version reads up to ${STORE_FORMAT}; upgrade caselog`,
      );
    return db;
  } catch (error) {
    throw noRoom(path, error) ?? new InputError(`Cannot open the store ${path}: ${messageOf(error)}.`);
  }
}
