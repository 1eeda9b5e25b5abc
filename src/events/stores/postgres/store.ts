import { z } from "zod";
import { ConflictError, InputError } from "../../errors.js";
import type { Blobs, EventStore, StoredEvent } from "../../store.js";
import { addressOf } from "./address.js";
import { Database } from "./database.js";
import { isDuplicate } from "./faults.js";
import { migrate } from "./migrations.js";

const text = z.string();
const lengthRow = z.tuple([z.object({ length: z.int() })]);
const eventRows = z.array(z.object({ position: z.int(), body: text, hash: text }));
const blobRows = z.array(z.object({ hash: text, body: text }));
const nameRows = z.array(z.object({ stream: text }));

const statementsIn = (schema: string) => ({
  // One statement, so one round trip and all or nothing. Of two that find the same length, the primary key stops one.
  // Blobs go in in one order, or two writers could each wait for the other's.
  append: `
    WITH head AS (SELECT coalesce(max(position) + 1, 0) AS length FROM "${schema}".events WHERE stream = $1),
    new_blobs AS (
      INSERT INTO "${schema}".blobs (hash, body)
      SELECT hash, body FROM head, unnest($6::text[], $7::text[]) AS given (hash, body)
      WHERE length = $2 ORDER BY hash ON CONFLICT DO NOTHING
    ),
    new_events AS (
      INSERT INTO "${schema}".events (stream, position, body, hash)
      SELECT $1, position, body, hash
      FROM head, unnest($3::integer[], $4::text[], $5::text[]) AS given (position, body, hash)
      WHERE length = $2 ORDER BY position
    )
    SELECT length,
      -- A server may be set to answer before it has flushed.
      CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END
    FROM head`,
  events: `SELECT position, body, hash FROM "${schema}".events WHERE stream = $1 AND position >= $2 ORDER BY position`,
  blobs: `SELECT hash, body FROM "${schema}".blobs WHERE hash = ANY ($1)`,
  streams: `SELECT stream FROM "${schema}".events WHERE position = 0 AND stream >= $1 AND stream < $2 ORDER BY sequence`,
});

/** PostgreSQL's text cannot hold a NUL, so no stream's name has one. JSON text has none either. */
const canBeStored = (name: string) => !name.includes("\0");

export class PostgresStore implements EventStore {
  readonly #sql: ReturnType<typeof statementsIn>;

  private constructor(private readonly db: Database) {
    this.#sql = statementsIn(db.address.schema);
  }

  static async open(url: string): Promise<PostgresStore> {
    const db = new Database(addressOf(url, "store"));
    try {
      await migrate(db);
      return new PostgresStore(db);
    } catch (error) {
      await db.close();
      throw error;
    }
  }

  async append(stream: string, expectedLength: number, events: readonly StoredEvent[], blobs: Blobs) {
    const columns = (["position", "body", "hash"] as const).map((key) => events.map((event) => event[key]));
    const values = [stream, expectedLength, ...columns, [...blobs.keys()], [...blobs.values()]];
    let resent = false;
    let length: number | undefined;
    try {
      const rows = await this.db.query(this.#sql.append, values, () => {
        resent = true;
      });
      [{ length }] = lengthRow.parse(rows);
    } catch (error) {
      if (!(error instanceof InputError && isDuplicate(error.cause))) throw error;
    }
    if (length === expectedLength) return;
    if (length !== undefined && !resent) throw new ConflictError(stream, expectedLength, length);
    // The writer that came first may be this one, whose answer was lost.
    const found = await this.read(stream, expectedLength);
    const isOurs = ({ body, hash }: StoredEvent, n: number) =>
      found[n]?.hash === hash && found[n].body === body;
    if (resent && events.length > 0 && events.every(isOurs)) return;
    throw new ConflictError(stream, expectedLength, length ?? expectedLength + found.length);
  }

  async read(stream: string, from = 0) {
    return canBeStored(stream) ? eventRows.parse(await this.db.query(this.#sql.events, [stream, from])) : [];
  }

  async readBlobs(hashes: readonly string[]) {
    const rows = blobRows.parse(await this.db.query(this.#sql.blobs, [hashes.filter(canBeStored)]));
    return new Map(rows.map(({ hash, body }) => [hash, body]));
  }

  async streams(prefix: string) {
    if (!canBeStored(prefix)) return [];
    const rows = nameRows.parse(await this.db.query(this.#sql.streams, [prefix, `${prefix}\u{10FFFF}`]));
    return rows.map(({ stream }) => stream);
  }

  close() {
    return this.db.close();
  }
}
