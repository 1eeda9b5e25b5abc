import { z } from "zod";
import { CorruptionError } from "../../errors.js";
import { tryParseJson } from "../../json.js";
import type { StoredEvent } from "../../store.js";
import type { NewRecord, StoredRecord } from "./connection.js";
import { bytesOf, metadataOf, PART_BYTES } from "./layout.js";
import type { Parts } from "./parts.js";

/** More than a record's type and metadata, which the server counts against its limit. */
const RECORD_OVERHEAD = 256;
const NEWLINE = 10;

const position = z.int().min(0);
const single = z.object({ position, hash: z.string() });
const batch = z.object({ position, count: z.int().min(1), parts: z.string() });
const either = z.union([single, batch]);
const line = z.tuple([position, z.string(), z.string()]);

/** Events as records that fit one append: one each, or one for them all once they are stored in parts. */
export async function toRecords(events: readonly StoredEvent[], parts: Parts): Promise<NewRecord[]> {
  const size = events.reduce((sum, { body }) => sum + Buffer.byteLength(body) + RECORD_OVERHEAD, 0);
  const [first] = events;
  if (!first || size <= PART_BYTES)
    return events.map(({ position, hash, body }) => ({
      type: "Event",
      metadata: { position, hash },
      data: bytesOf(body),
    }));
  // Joined as bytes, as together they may be too long for a string.
  const lines = events.map(({ position, hash, body }) =>
    Buffer.from(`${JSON.stringify([position, hash, body])}\n`),
  );
  const hash = await parts.write(Buffer.concat(lines));
  return [{ type: "Batch", metadata: { position: first.position, count: events.length, parts: hash } }];
}

/** How many events the stream holds, up to and including the record. */
export function lengthAfter(stream: string, record: StoredRecord): number {
  const metadata = metadataOf(either, stream, record);
  return metadata.position + ("count" in metadata ? metadata.count : 1);
}

export async function toEvents(stream: string, record: StoredRecord, parts: Parts): Promise<StoredEvent[]> {
  const metadata = metadataOf(either, stream, record);
  if ("hash" in metadata) return [{ ...metadata, body: record.data.toString() }];
  const damaged = () =>
    new CorruptionError(stream, metadata.position, "the parts that hold its events are missing or changed");
  const bytes = await parts.read(metadata.parts);
  if (bytes?.at(-1) !== NEWLINE) throw damaged();
  const events: StoredEvent[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(NEWLINE, start);
    const { data } = line.safeParse(tryParseJson(bytes.toString("utf8", start, end)));
    if (!data) throw damaged();
    const [position, hash, body] = data;
    events.push({ position, hash, body });
    start = end + 1;
  }
  return events;
}
