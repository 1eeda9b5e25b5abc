import { EMPTY, unseal } from "./envelope.js";
import type { EventStore } from "./store.js";

/** Throws `CorruptionError` unless the streams' chains and blobs hold. For readers that go round the journal. */
export async function checkStreams(store: EventStore, streams: Iterable<string>): Promise<void> {
  for (const stream of streams)
    await unseal(stream, EMPTY, await store.read(stream), (hashes) => store.readBlobs(hashes));
}
