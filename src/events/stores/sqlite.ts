import { mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { ConflictError, CorruptionError, InputError, messageOf } from "../errors.js";
import { isObject } from "../json.js";
import { type Blobs, type EventStore, NoRoomError, type StoredEvent } from "../store.js";
import { indexesAreSound, tablesAreSound } from "./sqlite-check.js";
import {
  type Database,
  DatabaseSync,
  isDamage,
  numberRow,
  prepare,
  resultCode,
  whole,
} from "./sqlite-driver.js";
import { blobRows, EVENT_PAGE, eventPage, nameRows, PAGE_LENGTH } from "./sqlite-rows.js";
import { APPLICATION_ID, SCHEMA, STORE_FORMAT } from "./sqlite-schema.js";

/** A process that stays up checks the indexes again, and gives that at most this share of its time. */
const CHECKING_SHARE = 0.01;

export class SqliteStore implements EventStore {
  readonly #db: Database;
  readonly #sql;
  #checkDue = 0;

  /** A store for scratch work. SQLite unlinks its file at once, so not even a kill leaves it behind. */
  static temporary(): SqliteStore {
    const db = new DatabaseSync("");
    db.exec(`PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; ${SCHEMA}`);
    return new SqliteStore("in the folder for temporary files", db);
  }

  constructor(
    private readonly path: string,
    db: Database = connect(path),
  ) {
    this.#db = db;
    try {
      this.#sql = statements(this.#db);
    } catch (error) {
      this.#db.close();
      throw new InputError(`Cannot open the store ${path}: it is damaged (${messageOf(error)}).`);
    }
  }

  async append(stream: string, expectedLength: number, events: readonly StoredEvent[], blobs: Blobs) {
    this.#guard(stream, expectedLength, () =>
      transact(this.#db, () => {
        const [length] = numberRow.parse(this.#sql.length.get(whole(stream)));
        if (length !== expectedLength) throw new ConflictError(stream, expectedLength, length);
        for (const blob of blobs) this.#sql.addBlob.run(...blob.map(whole));
        for (const { position, body, hash } of events)
          this.#sql.addEvent.run(whole(stream), position, whole(body), whole(hash));
      }),
    );
  }

  async read(stream: string, from = 0) {
    const events: StoredEvent[] = [];
    for (let next = from; ; ) {
      const page = this.#guard(stream, next, () =>
        eventPage.parse(this.#sql.events.get(whole(stream), next)),
      );
      events.push(...page);
      const last = page[PAGE_LENGTH - 1];
      if (!last) return events;
      next = last.position + 1;
    }
  }

  async readBlobs(hashes: readonly string[]) {
    return new Map(
      this.#guard("of blobs", 0, () => blobRows.parse(this.#sql.blobs.all(JSON.stringify(hashes)))),
    );
  }

  async streams(prefix: string) {
    return this.#guard(`${prefix}*`, 0, () =>
      nameRows.parse(this.#sql.streams.all(whole(prefix), whole(`${prefix}\u{10FFFF}`))).flat(),
    );
  }

  /** A damaged file or a full disk is no bug of ours, so it gets a message and no stack trace. */
  #guard<T>(stream: string, position: number, work: () => T): T {
    try {
      this.#checkIndexes(stream, position);
      return work();
    } catch (error) {
      if (error instanceof ConflictError || error instanceof CorruptionError) throw error;
      if (error instanceof z.ZodError || isDamage(error))
        throw new CorruptionError(stream, position, `the file ${this.path} is damaged there or after`);
      throw noRoom(this.path, error) ?? new InputError(`The store ${this.path} failed: ${messageOf(error)}.`);
    }
  }

  #checkIndexes(stream: string, position: number): void {
    const start = performance.now();
    if (start < this.#checkDue) return;
    if (!indexesAreSound(this.#db))
      throw new CorruptionError(
        stream,
        position,
        `the file ${this.path} is damaged: its indexes and rows disagree`,
      );
    this.#checkDue = start + (performance.now() - start) / CHECKING_SHARE;
  }

  async close() {
    if (!this.#db.isOpen) return;
    try {
      // The driver keeps the connection until its statements are collected. This leaves one whole file to copy.
      this.#db.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
    } catch (error) {
      // Nothing is lost: the appends stay in the `-wal` file, where the next process finds them.
      if (!noRoom(this.path, error) && !isDamage(error)) throw error;
    } finally {
      this.#db.close();
    }
  }
}

const statements = (db: Database) => ({
  length: prepare(db, "SELECT coalesce(max(position) + 1, 0) FROM events WHERE stream = CAST(? AS TEXT)"),
  addEvent: prepare(
    db,
    `INSERT INTO events (stream, position, body, hash)
     VALUES (CAST(? AS TEXT), ?, CAST(? AS TEXT), CAST(? AS TEXT))`,
  ),
  addBlob: prepare(db, "INSERT INTO blobs (hash, body) VALUES (CAST(? AS TEXT), CAST(? AS TEXT))"),
  events: prepare(db, EVENT_PAGE),
  blobs: prepare(
    db,
    "SELECT CAST(hash AS BLOB), CAST(body AS BLOB) FROM blobs WHERE hash IN (SELECT value FROM json_each(?))",
  ),
  streams: prepare(
    db,
    `SELECT CAST(stream AS BLOB) FROM events INDEXED BY first_events
     WHERE position = 0 AND stream >= CAST(? AS TEXT) AND stream < CAST(? AS TEXT) ORDER BY sequence`,
  ),
});

/** SQLite tells of a quota, or of no room for its index, as an I/O error. */
const CANNOT_WRITE = new Map<unknown, string>([
  [13, "SQLITE_FULL"],
  [778, "SQLITE_IOERR_WRITE"],
  [1034, "SQLITE_IOERR_FSYNC"],
  [1546, "SQLITE_IOERR_TRUNCATE"],
  [4874, "SQLITE_IOERR_SHMSIZE"],
  ["ENOSPC", "ENOSPC"],
  ["EDQUOT", "EDQUOT"],
]);

function noRoom(path: string, error: unknown): NoRoomError | undefined {
  const code = isObject(error) && CANNOT_WRITE.get(resultCode(error) ?? error.code);
  if (!code) return undefined;
  return new NoRoomError(
    `Cannot write to the store ${path}: its disk is full, over a quota or failing (${code}). What was stored before is safe. Make room, and try again.`,
  );
}

function transact(db: Database, work: () => void): void {
  db.exec("BEGIN IMMEDIATE");
  try {
    work();
    db.exec("COMMIT");
  } catch (error) {
    if (db.isTransaction) db.exec("ROLLBACK");
    throw error;
  }
}

export function connect(path: string): Database {
  let opened: Database | undefined;
  try {
    // An absolute path, so that no name is taken for `:memory:` or a URI.
    const file = resolve(path);
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw new Error("it is a folder");
    mkdirSync(dirname(file), { recursive: true });
    const db = new DatabaseSync(file);
    opened = db;
    const ask = (sql: string) => numberRow.parse(prepare(db, sql).get())[0];
    const isEmpty = () => ask("SELECT count(*) FROM sqlite_master") === 0;
    // Without `fullfsync`, macOS leaves a commit in the drive's cache.
    db.exec("PRAGMA busy_timeout = 10000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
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
    if (!tablesAreSound(db)) throw new Error("the definition of its tables is damaged");
    return db;
  } catch (error) {
    opened?.close();
    throw noRoom(path, error) ?? new InputError(`Cannot open the store ${path}: ${messageOf(error)}.`);
  }
}
