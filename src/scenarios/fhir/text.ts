import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { Decompress } from "fzstd";
import { InputError, messageOf } from "../../events/errors.js";

const MAX_BYTES = 4 * 2 ** 30;
/** zstd can grow 32,000 times over, so it is fed in pieces whose output still fits in memory. */
const ZSTD_PIECE = 4096;
/** fzstd moves its whole window after each block, so a larger one could run for hours. */
const MAX_ZSTD_WINDOW_LOG = 27;

type Bytes = AsyncIterable<Uint8Array>;

/** The first bytes in hex, and then all the bytes. */
async function peek(bytes: Bytes): Promise<[string, Bytes]> {
  const chunks = bytes[Symbol.asyncIterator]();
  const first = await chunks.next();
  async function* all() {
    try {
      for (let next = first; !next.done; next = await chunks.next()) yield next.value;
    } finally {
      await chunks.return?.();
    }
  }
  return [first.done ? "" : Buffer.from(first.value.subarray(0, 6)).toString("hex"), all()];
}

async function* unzstd(bytes: Bytes, head: string): Bytes {
  const [flags = 0, window = 0] = Buffer.from(head.slice(8), "hex");
  if (head.startsWith("28") && !(flags & 0x20) && 10 + (window >> 3) > MAX_ZSTD_WINDOW_LOG)
    throw new Error("its zstd window is over 128 MiB, so decompress it first");
  const blocks: Uint8Array[] = [];
  const decoder = new Decompress((block) => block.length > 0 && blocks.push(block));
  for await (const chunk of bytes)
    for (let at = 0; at < chunk.length; at += ZSTD_PIECE) {
      decoder.push(chunk.subarray(at, at + ZSTD_PIECE));
      yield* blocks.splice(0);
    }
  decoder.push(new Uint8Array(), true);
  yield* blocks;
}

async function plain(path: string): Promise<Bytes> {
  const [head, bytes] = await peek(createReadStream(path, { highWaterMark: 2 ** 18 }));
  // Whatever fails in the pipeline is thrown to the reader of its end.
  if (head.startsWith("1f8b"))
    return pipeline(Readable.from(bytes), createGunzip({ chunkSize: 2 ** 18 }), () => {});
  if (head.startsWith("504b0304")) throw new Error("it is a zip archive, so unpack it and give the folder");
  return /^(28b52ffd|5.2a4d18)/.test(head) ? unzstd(bytes, head) : bytes;
}

/** A file's text in pieces. Its first bytes tell gzip, zstd and UTF-16, whatever its name. */
export async function* textOf(path: string): AsyncGenerator<string> {
  try {
    const [head, bytes] = await peek(await plain(path));
    const encoding = head.startsWith("fffe") ? "utf-16le" : head.startsWith("feff") ? "utf-16be" : "utf-8";
    const decoder = new TextDecoder(encoding, { fatal: true });
    let size = 0;
    for await (const chunk of bytes) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error("it is larger than 4 GiB");
      yield decoder.decode(chunk, { stream: true });
    }
    yield decoder.decode();
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}
