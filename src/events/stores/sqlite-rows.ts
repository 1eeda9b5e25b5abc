import { z } from "zod";
import type { StoredEvent } from "../store.js";

// Text is read as bytes: the driver cuts it at a NUL.
const bytes = z
  .instanceof(Uint8Array)
  .transform((value) => Buffer.from(value.buffer, value.byteOffset, value.byteLength));
const text = bytes.transform((buffer) => buffer.toString());

export const blobRows = z.array(z.tuple([text, text]));
export const nameRows = z.array(z.tuple([text]));

export const PAGE_LENGTH = 500;

/**
 * A stream's next events as one value, since the driver takes longer to hand over a cell than SQLite to find it.
 * Each is `POSITION HASH_BYTES BODY_BYTES:`, then its hash and its body.
 */
export const EVENT_PAGE = `
  SELECT count(*), CAST(coalesce(group_concat(
    position || ' ' || octet_length(hash) || ' ' || octet_length(body) || ':' || hash || body, ''), '') AS BLOB)
  FROM (SELECT position, hash, body FROM events
        WHERE stream = CAST(? AS TEXT) AND position >= ? ORDER BY position LIMIT ${PAGE_LENGTH})`;

/** Stops at the first event that a damaged file has left out of shape. */
function unpack(packed: Buffer): StoredEvent[] {
  const events: StoredEvent[] = [];
  for (let at = 0; at < packed.length; ) {
    const hashStart = packed.indexOf(":", at) + 1;
    const [, position, hashBytes, bodyBytes] =
      /^(\d+) (\d+) (\d+):$/.exec(packed.toString("latin1", at, hashStart)) ?? [];
    if (position === undefined) break;
    const bodyStart = hashStart + Number(hashBytes);
    at = bodyStart + Number(bodyBytes);
    events.push({
      position: Number(position),
      body: packed.toString("utf8", bodyStart, at),
      hash: packed.toString("utf8", hashStart, bodyStart),
    });
  }
  return events;
}

export const eventPage = z
  .tuple([z.number(), bytes.transform(unpack)])
  .refine(([count, events]) => events.length === count)
  .transform(([, events]) => events);
