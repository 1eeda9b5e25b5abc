import { resolve } from "node:path";
import { z } from "zod";
import { trialStream } from "../../engine/trial-log.js";
import { checkStreams } from "../../events/check-streams.js";
import { CorruptionError, InputError, messageOf } from "../../events/errors.js";
import type { EventStore } from "../../events/store.js";
import { eventsAreSound } from "../../events/stores/sqlite-check.js";
import { type Database, DatabaseSync, isDamage, prepare } from "../../events/stores/sqlite-driver.js";
import { notesStream } from "../../notes/notes.js";
import { runStream } from "../../notes/run-log.js";
import { VIEWS } from "./sql-views.js";
import { COLUMNS, type Table } from "./views.js";

/** Comments, quoted text and quoted names, in which a semicolon or a bracket means nothing. */
const QUOTED = /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]/g;

const ONLY_READS = "SQL here only reads: give one SELECT, which may begin with WITH.";

/** The statement without its closing semicolon. This is for clear messages: the connection is what cannot write. */
function oneSelect(sql: string): string {
  const bare = sql.replace(QUOTED, (quoted) => (/^[-/]/.test(quoted) ? " " : "_").repeat(quoted.length));
  const statement = bare.replace(/[\s;]+$/, "");
  const writes = /\)\s*(insert|update|delete|replace\s+into)\b/i.test(statement);
  if (
    !/^\s*(select|with|values)\b/i.test(statement) ||
    statement.includes(";") ||
    writes ||
    sql.includes("\0")
  )
    throw new InputError(ONLY_READS);
  return sql.slice(0, statement.length);
}

const cell = z.union([
  z.null(),
  z.number().transform((value) => (Number.isFinite(value) ? value : String(value))),
  z.bigint().transform((value) => (Number.isSafeInteger(Number(value)) ? Number(value) : String(value))),
  z.instanceof(Uint8Array).transform((value) => Buffer.from(value).toString()),
]);
const rows = z.array(z.array(cell));
const described = z.array(z.object({ name: z.string() }));

/** Whether it may name the file's own tables, which hold more than the views show. */
const passesViews = (sql: string) => /\b(main|blobs)\b/i.test(sql);

function run(db: Database, select: string, limit: number): Table {
  // First alone, so that a syntax error is about the user's own words.
  db.prepare(select);
  // As a subquery it can be nothing but a SELECT, and columns of one name are told apart.
  const columns = described.parse(db.prepare(`SELECT * FROM (${select})`).columns()).map(({ name }) => name);
  const names = columns.map((_, index) => `c${index}`);
  // Text is read as bytes: the driver cuts it at a NUL.
  const safe = names.map((c) => `CASE typeof(${c}) WHEN 'text' THEN CAST(${c} AS BLOB) ELSE ${c} END`);
  const answer = `WITH _answer (${names}) AS MATERIALIZED (SELECT * FROM (${select}) LIMIT ${limit})`;
  const whole = `${answer} SELECT ${safe} FROM _answer`;
  const statement = prepare(db, whole);
  statement.setReadBigInts(true);
  return { columns, rows: rows.parse(statement.all()) };
}

const damaged = (path: string) => new CorruptionError("*", 0, `the file ${path} is damaged`);

/** SQL reads rows as they lie, so the hash chains of all that it can see are checked first. */
export async function checkForSql(store: EventStore, trials: readonly string[], sql: string): Promise<void> {
  const streams = passesViews(oneSelect(sql))
    ? await store.streams("")
    : [
        ...trials.flatMap((id) => [trialStream(id), notesStream(id)]),
        ...(await store.streams(runStream(""))),
      ];
  await checkStreams(store, streams);
}

/** Asks one SELECT of a SQLite store. The views hold the trials given. The file is opened for reading alone. */
export function querySql(path: string, trials: readonly string[], sql: string, limit = -1): Table {
  const select = oneSelect(sql);
  let db: Database | undefined;
  try {
    db = new DatabaseSync(resolve(path), { readOnly: true, enableDoubleQuotedStringLiterals: true });
    db.exec("PRAGMA busy_timeout = 10000");
    if (passesViews(select) && !eventsAreSound(db)) throw damaged(path);
    db.exec("PRAGMA temp_store = MEMORY; CREATE TEMP TABLE scope (trial TEXT)");
    db.prepare("INSERT INTO scope SELECT value FROM json_each(?)").run(JSON.stringify(trials));
    db.exec(`${VIEWS}; PRAGMA query_only = ON`);
    return run(db, select, Math.trunc(limit));
  } catch (error) {
    if (error instanceof CorruptionError || isDamage(error)) throw damaged(path);
    const cause = messageOf(error);
    const views = Object.entries({ ...COLUMNS, runs: ["run", "trial", "settings"] })
      .map(([view, columns]) => `\n  ${view}: ${columns.join(", ")}`)
      .join("");
    throw new InputError(
      `The SQL failed: ${cause}.${/^no such (table|column)/.test(cause) ? ` The views are:${views}` : ""}`,
    );
  } finally {
    db?.close();
  }
}
