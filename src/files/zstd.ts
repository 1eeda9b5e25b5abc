import { Decompress } from "fzstd";
import { messageOf } from "../events/errors.js";
import { MAX_FILE_BYTES } from "../events/limits.js";
import { type Allowance, allowanceFor } from "./size.js";
import { Unreadable } from "./unreadable.js";

const FRAME_MAGIC = 0xfd2fb528;
const RUN_BLOCK = 1;
const COMPRESSED_BLOCK = 2;
const BLOCK_BYTES = 2 ** 17;
/** The most that `zstd -d` takes without being asked. */
const MAX_WINDOW = 2 ** 27;
/** fzstd moves its whole window after each block, so a tiny file with a huge window could run for hours. */
const MAX_TRAFFIC_PER_BYTE = 128;
const MIN_WINDOW_COST = 2 ** 16;

const isSkippable = (magic: number) => magic >>> 4 === 0x184d2a5;

export function isZstd(bytes: Buffer): boolean {
  if (bytes.length < 4) return false;
  const magic = bytes.readUInt32LE(0);
  return magic === FRAME_MAGIC || isSkippable(magic);
}

/** The contents, a block at a time. Data that holds too much is refused before the first. */
export function* unzstd(bytes: Buffer, limit = MAX_FILE_BYTES): Generator<Uint8Array> {
  const allowance = allowanceFor(bytes.length, limit);
  try {
    const { frames, mostSize } = survey(bytes, allowance);
    let size = 0;
    if (mostSize > allowance.bytes)
      for (const block of blocksOf(bytes, frames)) {
        size += block.length;
        allowance.check(size);
      }
    // Counted again, as a block may break the format's rule on its size.
    size = 0;
    for (const block of blocksOf(bytes, frames)) {
      size += block.length;
      allowance.check(size);
      yield block;
    }
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const cause = error instanceof RangeError ? "it ends too early" : messageOf(error);
    throw new Unreadable(`its zstd data is broken: ${cause}`);
  }
}

export const decompress = (bytes: Buffer): Buffer => Buffer.concat([...unzstd(bytes)]);

/** Where a frame starts, and where each of its blocks ends. */
type Frame = { start: number; ends: number[] };

function* blocksOf(bytes: Buffer, frames: readonly Frame[]): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  for (const { start, ends } of frames) {
    const decoder = new Decompress((block) => block.length > 0 && ready.push(block));
    for (const [index, end] of ends.entries()) {
      decoder.push(bytes.subarray(ends[index - 1] ?? start, end), index === ends.length - 1);
      yield* ready.splice(0);
    }
  }
}

/** Walks the headers alone, which refuses most bombs before anything is allocated. */
function survey(bytes: Buffer, allowance: Allowance) {
  const frames: Frame[] = [];
  let [leastSize, mostSize, traffic, at] = [0, 0, 0, 0];
  while (at < bytes.length) {
    const magic = bytes.readUInt32LE(at);
    if (isSkippable(magic)) {
      at += 8 + bytes.readUInt32LE(at + 4);
      continue;
    }
    if (magic !== FRAME_MAGIC) throw new Error(`no frame starts at byte ${at}`);
    const frame: Frame = { start: at, ends: [] };
    const header = frameHeader(bytes, at + 4);
    allowance.check(header.contentSize);
    at = header.end;
    for (let last = false; !last; ) {
      const block = bytes.readUIntLE(at, 3);
      const [type, size] = [(block >> 1) & 3, block >> 3];
      last = (block & 1) === 1;
      at += 3 + (type === RUN_BLOCK ? 1 : size) + (last && header.hasChecksum ? 4 : 0);
      frame.ends.push(at);
      leastSize += type === COMPRESSED_BLOCK ? 0 : size;
      mostSize += type === COMPRESSED_BLOCK ? BLOCK_BYTES : size;
      allowance.check(leastSize);
      traffic += Math.max(header.window, MIN_WINDOW_COST);
      if (header.window > MAX_WINDOW || traffic > allowance.bytes * MAX_TRAFFIC_PER_BYTE)
        throw new Unreadable(
          "its zstd data has too many blocks for so large a window, as a decompression bomb does. If it is none, decompress it first",
        );
    }
    frames.push(frame);
  }
  if (at > bytes.length) throw new Error("it ends too early");
  return { frames, mostSize };
}

/** RFC 8878, section 3.1.1.1. */
function frameHeader(bytes: Buffer, at: number) {
  const flags = bytes.readUInt8(at);
  const singleSegment = (flags >> 5) & 1;
  const sizeAt = at + 2 - singleSegment + ((flags & 3) === 3 ? 4 : flags & 3);
  const sizeBytes = flags >> 6 === 0 ? singleSegment : 1 << (flags >> 6);
  let contentSize = sizeBytes === 2 ? 256 : 0;
  for (let i = 0; i < sizeBytes; i++) contentSize += bytes.readUInt8(sizeAt + i) * 256 ** i;
  const descriptor = bytes.readUInt8(at + 1);
  const window = singleSegment ? contentSize : 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);
  return { contentSize, window, hasChecksum: (flags & 4) !== 0, end: sizeAt + sizeBytes };
}

type Writer = typeof import("@bokuweb/zstd-wasm");

const LEVEL = 19;
let writer: Promise<Writer> | undefined;

/** fzstd only reads. The library that writes is started once: a second start leaves it writing garbage. */
export function loadZstd(): Promise<Writer> {
  writer ??= import("@bokuweb/zstd-wasm").then(async (library) => {
    await library.init();
    return library;
  });
  return writer;
}

export const zstd = async (text: string): Promise<Buffer> =>
  Buffer.from((await loadZstd()).compress(Buffer.from(text), LEVEL));
