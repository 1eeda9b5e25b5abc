import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";
import { z } from "zod";
import { isObject } from "../json.js";

export { DatabaseSync } from "@photostructure/sqlite";
export type Database = DatabaseSyncInstance;

/** A statement whose rows are lists. */
export function prepare(db: Database, sql: string): StatementSyncInstance {
  const statement = db.prepare(sql);
  statement.setReturnArrays(true);
  return statement;
}

/** The driver cuts text at a NUL, so such text goes as bytes, to a `CAST(? AS TEXT)`. */
export const whole = (text: string): string | Buffer => (text.includes("\0") ? Buffer.from(text) : text);

export const numberRow = z.tuple([z.number()]);

/** SQLite's extended result code, from sqlite.org/rescode.html. */
export const resultCode = (error: unknown): number | undefined =>
  isObject(error) && typeof error.errcode === "number" ? error.errcode : undefined;

const [CORRUPT, NOT_A_DATABASE] = [11, 26];

export const isDamage = (error: unknown): boolean =>
  [CORRUPT, NOT_A_DATABASE].includes((resultCode(error) ?? 0) & 0xff);
