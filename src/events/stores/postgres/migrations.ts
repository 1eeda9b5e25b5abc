import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Database } from "./database.js";

// For each statement, so that TRUNCATE is covered. ALWAYS, so that a session that poses as a replica is too.
const appendOnly = (table: string) => `
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ${table}
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
  ALTER TABLE ${table} ENABLE ALWAYS TRIGGER append_only;`;

/** The first is version 1. Add to the end, and never edit one that has been released. */
export const MIGRATIONS: readonly string[] = [
  // Bodies are text, not jsonb: the hash covers their very bytes.
  `CREATE TABLE events (
     sequence bigint GENERATED ALWAYS AS IDENTITY,
     stream text COLLATE "C" NOT NULL,
     position integer NOT NULL,
     body text NOT NULL,
     hash text NOT NULL,
     PRIMARY KEY (stream, position)
   );
   CREATE INDEX first_events ON events (stream) INCLUDE (sequence) WHERE position = 0;
   CREATE TABLE blobs (hash text COLLATE "C" PRIMARY KEY, body text NOT NULL);
   CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS
     $$ BEGIN RAISE EXCEPTION '% are append-only', TG_TABLE_NAME; END $$;
   ${appendOnly("events")}
   ${appendOnly("blobs")}`,
];

/** "CLOG". */
const LOCK = 0x434c4f47;

const surveyRow = z.tuple([
  z.object({ encoding: z.string(), has_schema: z.boolean(), is_ours: z.boolean() }),
]);
const versionRow = z.tuple([z.object({ version: z.int() })]);

/** It only reads, so a role that may do no more can open a store that is up to date. */
async function survey(db: Database) {
  const { schema } = db.address;
  const [found] = surveyRow.parse(
    await db.query(
      `SELECT current_setting('server_encoding') AS encoding,
         EXISTS (SELECT FROM pg_namespace WHERE nspname = $1) AS has_schema,
         EXISTS (SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = 'caselog_migrations') AS is_ours`,
      [schema],
    ),
  );
  if (!found.is_ours) return { ...found, version: 0 };
  const latest = `SELECT coalesce(max(version), 0) AS version FROM "${schema}".caselog_migrations`;
  return { ...found, ...versionRow.parse(await db.query(latest))[0] };
}

/** Applies each missing migration in a transaction of its own. Any number of processes may do so at once. */
export async function migrate(db: Database, migrations = MIGRATIONS): Promise<void> {
  const { schema, shown } = db.address;
  const { encoding, has_schema, version } = await survey(db);
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII")
    throw new InputError(`Cannot use ${shown}: its encoding is ${encoding}. Create the database with UTF8.`);
  if (version > migrations.length)
    throw new InputError(
      `Cannot use ${shown}: its schema has version ${version}, and this caselog knows up to ${migrations.length}. Upgrade caselog.`,
    );
  for (let next = version + 1; next <= migrations.length; next++) {
    try {
      await db.query(`
        BEGIN;
        SELECT pg_advisory_xact_lock(${LOCK}, hashtext('${schema}'));
        ${has_schema ? "" : `CREATE SCHEMA IF NOT EXISTS "${schema}";`}
        SET LOCAL search_path = "${schema}";
        CREATE TABLE IF NOT EXISTS caselog_migrations (
          version integer PRIMARY KEY,
          applied_at timestamptz NOT NULL DEFAULT now()
        );
        INSERT INTO caselog_migrations (version) VALUES (${next});
        ${migrations[next - 1]};
        COMMIT`);
    } catch (error) {
      // Whoever waited for the lock fails to record the version, and finds the work done.
      if ((await survey(db)).version < next) throw error;
    }
  }
}
