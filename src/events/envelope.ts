import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type Addressed, type AnyEvent, audiences } from "./catalog.js";
import { CorruptionError } from "./errors.js";
import { sha256 } from "./hash.js";
import { newUlid } from "./ids.js";
import { deepFreeze, type Json, tryParseJson } from "./json.js";
import { anyJsonObject, compiledWhenHot } from "./schemas.js";
import type { Blobs, StoredEvent } from "./store.js";

/** A field whose JSON is longer than this is stored as a blob, so equal documents and results are kept once. */
const BLOB_THRESHOLD = 1024;

const envelope = z.object({
  id: z.string(),
  type: z.string(),
  version: z.int().min(1),
  audience: z.array(z.enum(audiences)),
  /** The world's clock. Null outside a world, as for grades. */
  time: z.string().nullable(),
  recorded_at: z.string(),
  data: anyJsonObject,
  /** The fields that are missing from `data`, each with its blob's hash. */
  blobs: z.record(z.string(), z.string()),
});
export type Envelope = z.output<typeof envelope>;
const envelopeChecker = compiledWhenHot(envelope);

/** Where a stream ends: all that is needed to continue its chain. */
export interface Head {
  readonly length: number;
  readonly hash: string;
}
export const EMPTY: Head = { length: 0, hash: "" };

export const headAfter = (event: { position: number; hash: string }): Head => ({
  length: event.position + 1,
  hash: event.hash,
});

const link = (head: Head, body: string) => sha256(`${head.hash}\n${head.length}\n${body}`);

/** Serializes an event as the next link of a chain, adding its large fields to `blobs`. */
export function seal(
  event: Addressed<AnyEvent> & { time: string | null },
  head: Head,
  recordedAt: string,
  blobs: Map<string, string>,
): { id: string; stored: StoredEvent } {
  const inline: string[] = [];
  const spilled: Record<string, string> = {};
  for (const [field, value] of Object.entries(event.data)) {
    if (value === undefined) continue;
    const text = JSON.stringify(value);
    if (text.length <= BLOB_THRESHOLD) inline.push(`${JSON.stringify(field)}:${text}`);
    else {
      const hash = sha256(text);
      spilled[field] = hash;
      blobs.set(hash, text);
    }
  }
  const { type, version, audience, time } = event;
  const id = newUlid();
  const header = JSON.stringify({
    id,
    type,
    version,
    audience,
    time,
    recorded_at: recordedAt,
    blobs: spilled,
  });
  // The fields are already JSON; splicing them in spares serializing each twice.
  const body = `${header.slice(0, -1)},"data":{${inline.join(",")}}}`;
  return { id, stored: { position: head.length, body, hash: link(head, body) } };
}

export interface Unsealed {
  readonly stored: StoredEvent;
  readonly envelope: Envelope;
}

/** Checks the chain and every blob, and puts the large fields back. The earliest fault is the one thrown. */
export async function unseal(
  stream: string,
  from: Head,
  events: readonly StoredEvent[],
  readBlobs: (hashes: string[]) => Promise<Blobs>,
): Promise<{ events: Unsealed[]; blobs: Blobs }> {
  const intact: Unsealed[] = [];
  let head = from;
  let fault: string | undefined;
  for (const stored of events) {
    if (stored.position !== head.length) fault = "the event is missing";
    else if (stored.hash !== link(head, stored.body)) fault = "the event does not match its hash";
    if (fault) break;
    const parsed = envelopeChecker().safeParse(tryParseJson(stored.body));
    if (!parsed.success) {
      fault = "the body is not an event";
      break;
    }
    intact.push({ stored, envelope: parsed.data });
    head = headAfter(stored);
  }
  const hashes = [...new Set(intact.flatMap((event) => Object.values(event.envelope.blobs)))];
  const blobs = hashes.length > 0 ? await readBlobs(hashes) : new Map<string, string>();
  for (const event of intact) restoreBlobs(stream, event, blobs);
  if (fault) throw new CorruptionError(stream, head.length, fault);
  return { events: intact, blobs };
}

/** By hash, up to 4 million characters. Trials of one world read the same charts and policies. */
const parsedBlobs = new LRUCache<string, { value: Json | undefined }>({ maxSize: 4e6 });

/** For text that was just found to have that hash. The value is shared, so it is frozen. */
function parseBlob(hash: string, text: string): Json | undefined {
  if (text.length > parsedBlobs.maxSize / 16) return tryParseJson(text);
  const parsed = parsedBlobs.get(hash) ?? { value: deepFreeze(tryParseJson(text)) };
  parsedBlobs.set(hash, parsed, { size: text.length + 1 });
  return parsed.value;
}

function restoreBlobs(stream: string, { stored, envelope }: Unsealed, blobs: Blobs): void {
  for (const [field, hash] of Object.entries(envelope.blobs)) {
    const text = blobs.get(hash);
    const value = text !== undefined && sha256(text) === hash ? parseBlob(hash, text) : undefined;
    if (value === undefined) {
      const cause = text === undefined ? "is missing" : "does not match its hash";
      throw new CorruptionError(stream, stored.position, `the blob of its field ${field} ${cause}`);
    }
    envelope.data[field] = value;
  }
}
