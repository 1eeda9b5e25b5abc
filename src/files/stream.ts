import { createReadStream, statSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { MAX_FILE_BYTES } from "../events/limits.js";
import { allowanceFor, checkSize } from "./size.js";
import { readBytes, textDecoder } from "./text.js";
import { cannotRead, Unreadable } from "./unreadable.js";
import { isZstd, unzstd } from "./zstd.js";

const PIECE_BYTES = 2 ** 18;
/** The most that deflate can shrink anything. */
const MAX_GZIP_GROWTH = 1032;
const ZIP = Buffer.from("PK\x03\x04");

type Bytes = AsyncIterable<Uint8Array>;

/** The most bytes that a file may be as it lies, and may hold if it is compressed. */
export interface SizeLimits {
  plain: number;
  decompressed: number;
}

const isGzip = ([first, second]: Uint8Array) => first === 0x1f && second === 0x8b;

const open = (path: string) => createReadStream(path, { highWaterMark: PIECE_BYTES });

/** The first piece, and then all the pieces. */
async function peek(bytes: AsyncIterable<Buffer>): Promise<[Buffer, Bytes]> {
  const pieces = bytes[Symbol.asyncIterator]();
  const first = await pieces.next();
  async function* all() {
    try {
      for (let next = first; !next.done; next = await pieces.next()) yield next.value;
    } finally {
      await pieces.return?.();
    }
  }
  return [first.done ? Buffer.alloc(0) : first.value, all()];
}

function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

async function* counted(bytes: Bytes, check: (size: number) => void): Bytes {
  let size = 0;
  for await (const piece of bytes) {
    size += piece.length;
    check(size);
    yield piece;
  }
}

// Whatever fails in the pipeline is thrown to the reader of its end.
const gunzip = (bytes: Bytes): Bytes =>
  pipeline(Readable.from(bytes), createGunzip({ chunkSize: PIECE_BYTES }), () => {});

/** A file is measured before any of it is given, so that one which is too large fills no memory. A pipe is measured as it comes. */
async function* contentsOf(path: string, { plain, decompressed }: SizeLimits): Bytes {
  const stats = statSync(path);
  checkSize(stats.size, plain);
  const source = open(path);
  try {
    const [head, bytes] = await peek(source);
    if (head.subarray(0, ZIP.length).equals(ZIP)) throw new Error("it is a zip archive, so unpack it first");
    if (isZstd(head)) {
      const check = (size: number) => {
        if (size > MAX_FILE_BYTES) throw new Error("it is over 512 MiB of zstd, so decompress it first");
      };
      check(stats.size);
      const pieces: Uint8Array[] = [];
      if (!stats.isFile()) for await (const piece of counted(bytes, check)) pieces.push(piece);

      const packed = stats.isFile() ? readBytes(path, MAX_FILE_BYTES) : Buffer.concat(pieces);
      yield* unzstd(packed, decompressed);
    } else if (isGzip(head)) {
      const allowance = allowanceFor(stats.isFile() ? stats.size : Infinity, decompressed);
      if (stats.size * MAX_GZIP_GROWTH > allowance.bytes)
        for await (const _ of counted(gunzip(open(path)), allowance.check));
      yield* counted(gunzip(bytes), allowance.check);
    } else yield* counted(bytes, (size) => checkSize(size, plain));
  } finally {
    source.destroy();
  }
}

/** The text of bytes that are plain or zstd, in pieces. A byte that is no text spoils only its own character. */
export function* textIn(held: Uint8Array): Generator<string> {
  const bytes = Buffer.from(held.buffer, held.byteOffset, held.byteLength);
  if (isGzip(bytes)) throw new Unreadable("it is gzip, so decompress it first");
  checkSize(bytes.length, MAX_FILE_BYTES);
  const decode = textDecoder({ lenient: true });
  for (const piece of isZstd(bytes) ? unzstd(bytes) : piecesOf(bytes)) yield decode(piece);
  yield decode();
}

/** A large file's text in pieces. Its first bytes tell gzip, zstd and UTF-16, whatever its name. */
export async function* streamText(path: string, limits: SizeLimits): AsyncGenerator<string> {
  try {
    const decode = textDecoder();
    for await (const piece of contentsOf(path, limits)) {
      yield decode(piece);
    }
    yield decode();
  } catch (error) {
    throw cannotRead(path, error);
  }
}
