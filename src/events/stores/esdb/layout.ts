import type { z } from "zod";
import { CorruptionError } from "../../errors.js";
import type { StoredRecord } from "./connection.js";

export const FORMAT = 1;

/** The most that one append holds: half of the server's 1 MiB. Part of the format, as writers share parts. */
export const PART_BYTES = 2 ** 19;

/** Any text as a piece of a name that is legal, and safe in the server's own URLs. No two texts give the same. */
const escaped = (text: string) =>
  text.replace(/[^\w.-]/g, (unit) => `~${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** The server's names for a store's streams. A namespace has no `.` or `-`, so each kind is one category. */
export function namesIn(namespace: string) {
  return {
    index: `${namespace}.index`,
    log: (stream: string) => `${namespace}.log-${escaped(stream)}`,
    blob: (hash: string) => `${namespace}.blob-${escaped(hash)}`,
    parts: (hash: string) => `${namespace}.parts-${escaped(hash)}`,
  };
}
export type Names = ReturnType<typeof namesIn>;

export const bytesOf = (text: string) => new TextEncoder().encode(text);

export function metadataOf<T>(schema: z.ZodType<T>, stream: string, record: StoredRecord): T {
  const { data, error } = schema.safeParse(record.metadata);
  if (error) throw new CorruptionError(stream, record.revision, "the record there is not one of caselog's");
  return data;
}
