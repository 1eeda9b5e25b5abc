import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { z } from "zod";
import type { Blobs } from "../../store.js";
import type { Connection, NewRecord } from "./connection.js";
import { bytesOf, metadataOf, type Names, PART_BYTES } from "./layout.js";
import type { Parts } from "./parts.js";

const AT_ONCE = 16;
const blobMetadata = z.object({ parts: z.string().optional() });

/** A stream for each blob, whose one record holds it or names its parts. */
export class BlobStreams {
  readonly #stored = new LRUCache<string, true>({ max: 50_000 });

  constructor(
    private readonly server: Connection,
    private readonly names: Names,
    private readonly parts: Parts,
  ) {}

  async write(blobs: Blobs): Promise<void> {
    const unknown = [...blobs].filter(([hash]) => !this.#stored.get(hash));
    await inParallel(unknown, async ([hash, text]) => {
      // A conflict means that the blob is already there.
      await this.server.append(this.names.blob(hash), 0, [await this.#recordOf(bytesOf(text))]);
      this.#stored.set(hash, true);
    });
  }

  async read(hashes: readonly string[]): Promise<Blobs> {
    const found = await inParallel(hashes, async (hash): Promise<[string, string][]> => {
      const stream = this.names.blob(hash);
      const [record] = await this.server.read(stream);
      if (!record) return [];
      const { parts } = metadataOf(blobMetadata, stream, record);
      const bytes = parts === undefined ? record.data : await this.parts.read(parts);
      if (!bytes) return [];
      this.#stored.set(hash, true);
      return [[hash, bytes.toString()]];
    });
    return new Map(found.flat());
  }

  async #recordOf(data: Uint8Array): Promise<NewRecord> {
    if (data.length <= PART_BYTES) return { type: "Blob", metadata: {}, data };
    return { type: "Blob", metadata: { parts: await this.parts.write(data) } };
  }
}

/** After a failure it starts no more, as each would wait out the same dead server. */
async function inParallel<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const limit = pLimit(AT_ONCE);
  try {
    return await limit.map(items, work);
  } finally {
    limit.clearQueue();
  }
}
