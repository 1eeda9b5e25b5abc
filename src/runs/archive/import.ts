import { Engine } from "../../engine/engine.js";
import { worldStream } from "../../engine/world.js";
import { EMPTY, unseal } from "../../events/envelope.js";
import { ConflictError, CorruptionError, InputError } from "../../events/errors.js";
import { tryParseJson } from "../../events/json.js";
import { MAX_FILE_BYTES, MAX_NESTING } from "../../events/limits.js";
import type { EventStore, StoredEvent } from "../../events/store.js";
import { MemoryStore } from "../../events/stores/memory.js";
import { textNestsDeeperThan } from "../../files/json.js";
import { Lines } from "../../files/lines.js";
import { checkRoomToParse } from "../../files/memory.js";
import { streamText } from "../../files/stream.js";
import { naming } from "../../files/unreadable.js";
import { readNotes } from "../notes.js";
import { Run, runStream } from "../run-log.js";
import { readTranscript } from "../transcript.js";
import { ARCHIVE_FORMAT, type ArchiveHeader, archiveHeader, archiveLine, streamsOf } from "./format.js";

/** An export of a large run may be of any size that fits in memory. */
const SIZE_LIMITS = { plain: Infinity, decompressed: MAX_FILE_BYTES };
/** Events wrap an agent's arguments, and results may echo them. */
const MAX_EVENT_NESTING = 2 * MAX_NESTING;

/** An export that has been read whole and checked, and is in no store yet. */
export interface Archive {
  path: string;
  header: ArchiveHeader;
  contents: EventStore;
  /** Worlds first, so that no trial is ever stored without its own. */
  streams: string[];
}

export async function readArchive(path: string): Promise<Archive> {
  const { header, contents } = await load(path);
  const engine = new Engine(contents);
  const streams = new Set<string>();
  try {
    for (const id of header.trials) {
      const { world } = await engine.replay(id);
      await readNotes(contents, id);
      await readTranscript(contents, id);
      for (const stream of [worldStream(world.hash), ...streamsOf(id)]) streams.add(stream);
    }
    if (header.run !== null && (await Run.find(contents, header.run))) streams.add(runStream(header.run));
  } catch (error) {
    if (error instanceof CorruptionError || error instanceof InputError)
      throw new InputError(`${path}: ${error.message}`);
    throw error;
  }
  return { path, header, contents, streams: [...streams] };
}

async function load(path: string): Promise<Pick<Archive, "header" | "contents">> {
  const streams = new Map<string, StoredEvent[]>();
  const blobs = new Map<string, string>();
  let header: ArchiveHeader | undefined;
  let [count, end] = [0, -1];
  const lines = new Lines((text, number) => {
    checkRoomToParse(text);
    const value = tryParseJson(text);
    if (!header) {
      header = headerOf(path, value);
      return;
    }
    const line = archiveLine.safeParse(value).data;
    if (!line || end >= 0)
      throw new InputError(`${path}, line ${number}: this is not a line of a caselog export.`);
    if ("end" in line) end = line.end;
    else if (textNestsDeeperThan(line.body, MAX_EVENT_NESTING))
      throw new InputError(`${path}, line ${number}: this nests more than ${MAX_EVENT_NESTING} deep.`);
    else count += 1;
    if ("blob" in line) blobs.set(line.blob, line.body);
    if ("stream" in line) {
      const { stream, ...event } = line;
      if (!streams.get(stream)?.push(event)) streams.set(stream, [event]);
    }
  });
  try {
    for await (const text of streamText(path, SIZE_LIMITS)) lines.push(text);
    lines.end();
  } catch (error) {
    throw naming(path, error);
  }
  if (!header) throw new InputError(`${path} is empty.`);
  if (end !== count) throw new InputError(`${path} is not whole: lines are missing. Export it again.`);
  const contents = new MemoryStore();
  await contents.append("blobs", 0, [], blobs);
  for (const [stream, events] of streams) await contents.append(stream, 0, events, new Map());
  return { header, contents };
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

/** Copies what the store lacks. Nothing is written if the store holds other events under one of the same names. */
export async function storeArchive(
  store: EventStore,
  archive: Archive,
  { withRun = true } = {},
): Promise<void> {
  const { path, contents, streams } = archive;
  const missing: { stream: string; from: number }[] = [];
  for (const stream of streams) {
    if (!withRun && stream.startsWith(runStream(""))) continue;
    const [theirs, ours] = [await contents.read(stream), await store.read(stream)];
    // A world is named by its content: two stores give it other ULIDs, and it is the same world.
    if (ours.length > 0 && stream.startsWith(worldStream(""))) continue;
    const shared = Math.min(theirs.length, ours.length) - 1;
    if (theirs[shared]?.hash !== ours[shared]?.hash) {
      const advice = stream.startsWith(runStream(""))
        ? "Give the import a --name"
        : "Import into another --store";
      throw new InputError(`${path}: the store already holds a different ${stream}. ${advice}.`);
    }
    if (theirs.length > ours.length) missing.push({ stream, from: ours.length });
  }
  for (const { stream, from } of missing)
    if (!(await copyStream(contents, stream, store, from))) return storeArchive(store, archive, { withRun });
}

/** False if another writer came first, such as a run or an import of the same world. */
async function copyStream(
  source: EventStore,
  stream: string,
  target: EventStore,
  from = 0,
): Promise<boolean> {
  const events = await source.read(stream);
  if (events.length <= from) return true;
  const { blobs } = await unseal(stream, EMPTY, events, (hashes) => source.readBlobs(hashes));
  try {
    await target.append(stream, from, events.slice(from), blobs);
    return true;
  } catch (error) {
    if (error instanceof ConflictError) return false;
    throw error;
  }
}

/** Copies a trial that the target does not have, with its notes and, if need be, its world. */
export async function copyTrial(source: Engine, id: string, target: EventStore): Promise<void> {
  const world = worldStream((await source.replay(id)).world.hash);
  if ((await target.streams(world)).length === 0) await copyStream(source.store, world, target);
  for (const stream of streamsOf(id))
    if (!(await copyStream(source.store, stream, target)))
      throw new Error(`The store already holds ${stream}.`);
}
