import { Decompress } from "fzstd";
import { InputError, messageOf } from "../../events/errors.js";
import { MAX_FILE_BYTES } from "../../events/limits.js";

const FRAME_MAGIC = 0xfd2fb528;
const RUN_BLOCK = 1;
const COMPRESSED_BLOCK = 2;
/** fzstd moves its whole window after each block, so a tiny file with a huge window could run for hours. */
const MAX_WINDOW_TRAFFIC = 2 ** 36;
const MIN_WINDOW_COST = 2 ** 16;

const isSkippable = (magic: number) => magic >>> 4 === 0x184d2a5;
const tooLarge = () => new InputError("The trajectory is larger than 512 MiB once decompressed.");

export function isZstd(bytes: Buffer): boolean {
  if (bytes.length < 4) return false;
  const magic = bytes.readUInt32LE(0);
  return magic === FRAME_MAGIC || isSkippable(magic);
}

export function decompress(bytes: Buffer): Buffer {
  const blocks: Uint8Array[] = [];
  let size = 0;
  const keep = (block: Uint8Array) => {
    size += block.length;
    if (size > MAX_FILE_BYTES) throw tooLarge();
    blocks.push(block);
  };
  try {
    for (const frame of framesOf(bytes)) new Decompress(keep).push(frame, true);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = error instanceof RangeError ? "it ends too early" : messageOf(error);
    throw new InputError(`The zstd data is broken: ${cause}.`);
  }
  return Buffer.concat(blocks);
}

/** Walks the headers alone, which refuses most bombs before anything is allocated. */
function framesOf(bytes: Buffer): Buffer[] {
  const frames: Buffer[] = [];
  let leastSize = 0;
  let traffic = 0;
  let at = 0;
  while (at < bytes.length) {
    const start = at;
    const magic = bytes.readUInt32LE(at);
    if (isSkippable(magic)) {
      at += 8 + bytes.readUInt32LE(at + 4);
      continue;
    }
    if (magic !== FRAME_MAGIC) throw new Error(`no frame starts at byte ${at}`);
    const header = frameHeader(bytes, at + 4);
    if (header.contentSize > MAX_FILE_BYTES) throw tooLarge();
    at = header.end;
    for (let last = false; !last; ) {
      const block = bytes.readUIntLE(at, 3);
      const type = (block >> 1) & 3;
      last = (block & 1) === 1;
      at += 3 + (type === RUN_BLOCK ? 1 : block >> 3);
      if (type !== COMPRESSED_BLOCK) leastSize += block >> 3;
      if (leastSize > MAX_FILE_BYTES) throw tooLarge();
      traffic += Math.max(header.window, MIN_WINDOW_COST);
    }
    if (header.window > MAX_FILE_BYTES || traffic > MAX_WINDOW_TRAFFIC)
      throw new InputError("The zstd window is too large for a file of this size. Decompress it first.");
    if (header.hasChecksum) at += 4;
    frames.push(bytes.subarray(start, at));
  }
  if (at > bytes.length) throw new Error("it ends too early");
  return frames;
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
