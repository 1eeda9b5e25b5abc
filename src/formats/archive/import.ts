import { Engine } from "../../engine/engine.js";
import { streamsOfWorld } from "../../engine/world.js";
import { CorruptionError, InputError } from "../../events/errors.js";
import { tryParseJson } from "../../events/json.js";
import { MAX_NESTING } from "../../events/limits.js";
import { type EventStore, NoRoomError, type StoredEvent } from "../../events/store.js";
import { checkValueCount, textNestsDeeperThan } from "../../files/json.js";
import { Lines } from "../../files/lines.js";
import { streamText } from "../../files/stream.js";
import { naming } from "../../files/unreadable.js";
import { readNotes } from "../../notes/notes.js";
import { Run } from "../../notes/run-log.js";
import { readTranscript } from "../../notes/transcript.js";
import { ARCHIVE_FORMAT, type ArchiveHeader, archiveHeader, archiveLine, streamsOf } from "./format.js";

/** Only its growth limits a compressed export. */
const SIZE_LIMITS = { plain: Infinity, decompressed: Infinity };
/** Events wrap an agent's arguments, and results may echo them. */
const MAX_EVENT_NESTING = 2 * MAX_NESTING;

/** An export that has been read whole and checked. */
export interface Archive {
  path: string;
  header: ArchiveHeader;
  /** A temporary store on disk, for the caller to close. */
  contents: EventStore;
  /** The streams that each trial adds. A world comes before the first of its trials. */
  trials: { id: string; streams: string[] }[];
}

export async function readArchive(path: string): Promise<Archive> {
  const contents = (await import("../../events/stores/sqlite.js")).SqliteStore.temporary();
  try {
    const header = await load(path, contents);
    return { path, header, contents, trials: await check(path, header, contents) };
  } catch (error) {
    await contents.close();
    throw error;
  }
}

async function check(path: string, header: ArchiveHeader, contents: EventStore): Promise<Archive["trials"]> {
  const engine = new Engine(contents);
  const worlds = new Set<string>();
  const trials: Archive["trials"] = [];
  try {
    for (const id of header.trials) {
      const fresh = streamsOfWorld((await engine.replay(id)).world).filter((stream) => !worlds.has(stream));
      await readNotes(contents, id);
      await readTranscript(contents, id);
      trials.push({ id, streams: [...fresh, ...streamsOf(id)] });
      for (const stream of fresh) worlds.add(stream);
    }
    if (header.run !== null) await Run.find(contents, header.run);
    return trials;
  } catch (error) {
    if (error instanceof CorruptionError || error instanceof InputError)
      throw new InputError(`${path}: ${error.message}`);
    throw error;
  }
}

/** Moves the file into a store a piece at a time, so its size costs no memory. */
async function load(path: string, contents: EventStore): Promise<ArchiveHeader> {
  const streams = new Map<string, StoredEvent[]>();
  const blobs = new Map<string, string>();
  const lengths = new Map<string, number>();
  const notWhole = () =>
    new InputError(`${path} is not whole: lines are missing or out of order. Export it again.`);
  let header: ArchiveHeader | undefined;
  let [count, end] = [0, -1];
  const lines = new Lines((text, number) => {
    checkValueCount(text);
    const value = tryParseJson(text);
    if (!header) {
      header = headerOf(path, value);
      return;
    }
    const line = archiveLine.safeParse(value).data;
    if (!line || end >= 0)
      throw new InputError(`${path}, line ${number}: this is not a line of a caselog export.`);
    if ("end" in line) {
      end = line.end;
      return;
    }
    if (textNestsDeeperThan(line.body, MAX_EVENT_NESTING))
      throw new InputError(`${path}, line ${number}: this nests more than ${MAX_EVENT_NESTING} deep.`);
    checkValueCount(line.body);
    count += 1;
    if ("blob" in line) blobs.set(line.blob, line.body);
    else {
      const { stream, ...event } = line;
      if (event.position !== (lengths.get(stream) ?? 0)) throw notWhole();
      lengths.set(stream, event.position + 1);
      if (!streams.get(stream)?.push(event)) streams.set(stream, [event]);
    }
  });
  async function store(): Promise<void> {
    if (blobs.size > 0) await contents.append("blobs", 0, [], blobs);
    for (const [stream, events] of streams)
      await contents.append(stream, events[0]?.position ?? 0, events, new Map());
    blobs.clear();
    streams.clear();
  }
  try {
    for await (const text of streamText(path, SIZE_LIMITS)) {
      lines.push(text);
      await store();
    }
    lines.end();
    await store();
  } catch (error) {
    if (error instanceof NoRoomError)
      throw new NoRoomError(
        `There is no room to unpack ${path}. Set TMPDIR to a folder on a disk that has some.`,
      );
    throw naming(path, error);
  }
  if (!header) throw new InputError(`${path} is empty.`);
  if (end !== count) throw notWhole();
  return header;
}

function headerOf(path: string, value: unknown): ArchiveHeader {
  const format = archiveHeader.pick({ caselog: true }).safeParse(value).data?.caselog ?? 0;
  if (format > ARCHIVE_FORMAT)
    throw new InputError(
      `${path} has format ${format}, and this caselog reads up to ${ARCHIVE_FORMAT}. Upgrade caselog.`,
    );
  const header = archiveHeader.safeParse(value).data;
  if (header) return header;
  throw new InputError(
    `${path} is not a caselog export. Give an export, or the folder of a packet or a trial.`,
  );
}
