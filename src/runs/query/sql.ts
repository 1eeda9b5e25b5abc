import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "libsql";
import { z } from "zod";
import { InputError, messageOf } from "../../events/errors.js";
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

const bytes = z.union([z.instanceof(Uint8Array), z.instanceof(ArrayBuffer)]);
const cell = z.union([
  z.null(),
  z.number().transform((value) => (Number.isFinite(value) ? value : String(value))),
  z.bigint().transform((value) => (Number.isSafeInteger(Number(value)) ? Number(value) : String(value))),
  bytes.transform((value) => Buffer.from(new Uint8Array(value)).toString()),
]);
const rows = z.array(z.array(cell));
const described = z.array(z.object({ name: z.string() }));

/**
 * The driver adds functions to SQLite's own, and some of them write files even on a read-only connection. Its `fsdir`
 * table reads any file. SQL cannot compute a name, so looking for these in the text, quoted or not, misses none.
 */
function refuseExtensions(db: Database.Database, select: string): void {
  const listed = db.prepare("SELECT name FROM pragma_function_list WHERE NOT builtin").raw().all([]);
  const added = new Set(
    z
      .array(z.tuple([z.string()]))
      .parse(listed)
      .flat(),
  );
  const called = select.toLowerCase().match(/[a-z_]\w*(?=["`\]]?\s*(\(|--|\/\*))/g) ?? [];
  const foreign = called.find((name) => added.has(name)) ?? /\bfsdir\b/i.exec(select)?.[0];
  if (foreign) throw new Error(`${foreign} is not one of SQLite's own functions, and is not allowed`);
}

function run(db: Database.Database, select: string, limit: number): Table {
  refuseExtensions(db, select);
  // First alone, so that a syntax error is about the user's own words.
  db.prepare(select);
  // As a subquery it can be nothing but a SELECT, and columns of one name are told apart.
  const columns = described.parse(db.prepare(`SELECT * FROM (${select})`).columns()).map(({ name }) => name);
  const names = columns.map((_, index) => `c${index}`);
  // Text is read as bytes: the driver cuts it at a NUL, and aborts the process on a lone surrogate.
  const safe = names.map((c) => `CASE typeof(${c}) WHEN 'text' THEN CAST(${c} AS BLOB) ELSE ${c} END`);
  const answer = `WITH _answer (${names}) AS MATERIALIZED (SELECT * FROM (${select}) LIMIT ${limit})`;
  const whole = `${answer} SELECT ${safe} FROM _answer`;
  return { columns, rows: rows.parse(db.prepare(whole).raw().safeIntegers(true).all([])) };
}

/** Asks one SELECT of a SQLite store. The views hold the trials given. The file is opened for reading alone. */
export function querySql(path: string, trials: readonly string[], sql: string, limit = -1): Table {
  const select = oneSelect(sql);
  let db: Database.Database | undefined;
  try {
    db = new Database(`${pathToFileURL(resolve(path))}?mode=ro`);
    db.exec("PRAGMA busy_timeout = 10000; PRAGMA temp_store = MEMORY; CREATE TEMP TABLE scope (trial TEXT)");
    db.prepare("INSERT INTO scope SELECT value FROM json_each(?)").run([JSON.stringify(trials)]);
    db.exec(`${VIEWS}; PRAGMA query_only = ON`);
    return run(db, select, Math.trunc(limit));
  } catch (error) {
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
