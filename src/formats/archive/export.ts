import type { Engine } from "../../engine/engine.js";
import { streamsOfWorld } from "../../engine/world.js";
import { EMPTY, unseal } from "../../events/envelope.js";
import type { Replacing } from "../../files/output.js";
import { writeJsonl } from "../../files/write-jsonl.js";
import { runStream } from "../../notes/run-log.js";
import { ARCHIVE_FORMAT, type ArchiveHeader, type ArchiveLine, streamsOf } from "./format.js";

type Contents = { run?: string; trials: string[] };

async function* archive(
  engine: Engine,
  { run, trials }: Contents,
): AsyncGenerator<ArchiveHeader | ArchiveLine> {
  const { store } = engine;
  const streams = new Set<string>();
  for (const id of trials) {
    const { world } = await engine.replay(id);
    for (const stream of [...streamsOfWorld(world), ...streamsOf(id)]) streams.add(stream);
  }
  if (run !== undefined) streams.add(runStream(run));

  yield { caselog: ARCHIVE_FORMAT, run: run ?? null, trials };
  const written = new Set<string>();
  let count = 0;
  for (const stream of streams) {
    const stored = await store.read(stream);
    const { blobs } = await unseal(stream, EMPTY, stored, (hashes) => store.readBlobs(hashes));
    // Sorted, so that every store gives the same file.
    for (const [blob, body] of [...blobs].sort(([a], [b]) => (a < b ? -1 : 1)))
      if (!written.has(blob)) {
        written.add(blob);
        yield { blob, body };
      }
    for (const { position, hash, body } of stored) yield { stream, position, hash, body };
    count += stored.length;
  }
  yield { end: count + written.size };
}

/** Writes trials, with their worlds, blobs and grades, to one JSONL file. */
export const exportArchive = (
  engine: Engine,
  contents: Contents,
  path: string,
  options?: Replacing,
): Promise<void> => writeJsonl(path, archive(engine, contents), "caselog", options);
