import { type Database, numberRow, prepare } from "./sqlite-driver.js";
import { SCHEMA } from "./sqlite-schema.js";

/**
 * A hash chain cannot show a stream, or the end of one, that a damaged index hides. Rows are numbered from 1 and never
 * deleted, so the indexes must list each number once, give each stream the positions from 0, and agree on the names.
 * This reads the indexes alone, which are a small part of the file.
 */
const INDEXES_ADD_UP = `
  WITH streams AS MATERIALIZED (
    SELECT stream, count(*) AS n, sum(position) AS positions, sum(sequence) AS sequences, min(sequence) AS first
    FROM events INDEXED BY sqlite_autoindex_events_1 GROUP BY stream),
  firsts AS MATERIALIZED (SELECT stream, sequence FROM events INDEXED BY first_events WHERE position = 0),
  last AS (SELECT coalesce(max(sequence), 0) AS n FROM events NOT INDEXED)
  SELECT (SELECT coalesce(sum(n), 0) FROM streams) = last.n
    AND (SELECT coalesce(sum(sequences), 0) FROM streams) = last.n * (last.n + 1) / 2
    AND NOT EXISTS (SELECT 1 FROM streams WHERE positions IS NOT n * (n - 1) / 2)
    AND (SELECT count(*) FROM firsts) = (SELECT count(*) FROM streams)
    AND NOT EXISTS (SELECT stream, first FROM streams EXCEPT SELECT stream, sequence FROM firsts)
  FROM last`;

/** A damaged definition can still parse, and give the rows another meaning. */
export function tablesAreSound(db: Database): boolean {
  const rows = prepare(
    db,
    "SELECT sql FROM sqlite_master WHERE name IN ('events', 'blobs', 'first_events')",
  ).all();
  return rows.length === 3 && rows.every(([sql]) => SCHEMA.includes(`${sql};`));
}

/** SQLite's own check of rows against indexes. It reads every event. */
export const eventsAreSound = (db: Database): boolean =>
  prepare(db, "PRAGMA main.integrity_check(events)").get()?.[0] === "ok";

/** Rows that another program deleted upset the sums too. The hash chains then name the place. */
export const indexesAreSound = (db: Database): boolean =>
  numberRow.safeParse(prepare(db, INDEXES_ADD_UP).get()).data?.[0] === 1 || eventsAreSound(db);
