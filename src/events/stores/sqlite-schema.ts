/** "CLOG": tells our files from other SQLite databases. */
export const APPLICATION_ID = 0x434c4f47;
export const STORE_FORMAT = 1;

const appendOnly = (table: string) => `
  CREATE TRIGGER ${table}_no_update BEFORE UPDATE ON ${table}
    BEGIN SELECT RAISE(ABORT, '${table} are append-only'); END;
  CREATE TRIGGER ${table}_no_delete BEFORE DELETE ON ${table}
    BEGIN SELECT RAISE(ABORT, '${table} are append-only'); END;`;

// INSERT OR REPLACE deletes without firing delete triggers, so inserts are guarded too.
export const SCHEMA = `
  CREATE TABLE events (
    sequence INTEGER PRIMARY KEY,
    stream TEXT NOT NULL,
    position INTEGER NOT NULL,
    body TEXT NOT NULL,
    hash TEXT NOT NULL,
    UNIQUE (stream, position)
  );
  CREATE INDEX first_events ON events (stream) WHERE position = 0;
  CREATE TABLE blobs (hash TEXT PRIMARY KEY, body TEXT NOT NULL);
  ${appendOnly("events")}
  ${appendOnly("blobs")}
  CREATE TRIGGER events_no_replace BEFORE INSERT ON events
    WHEN EXISTS (SELECT 1 FROM events WHERE stream = NEW.stream AND position = NEW.position)
      OR EXISTS (SELECT 1 FROM events WHERE sequence = NEW.sequence)
    BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
  CREATE TRIGGER blobs_no_replace BEFORE INSERT ON blobs
    WHEN EXISTS (SELECT 1 FROM blobs WHERE hash = NEW.hash)
    BEGIN SELECT RAISE(IGNORE); END;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${STORE_FORMAT};`;
