import { messageOf } from "../events/errors.js";
import { MAX_FILE_BYTES, MAX_ZSTD_BYTES } from "../events/limits.js";
import { allowanceFor } from "./size.js";
import { Unreadable } from "./unreadable.js";

type Library = typeof import("@bokuweb/zstd-wasm");

const LEVEL = 19;
const FRAME_MAGIC = 0xfd2fb528;
/** Put first, this empty frame of unstated size makes the library use the room that it is given, whatever a file claims. */
const EMPTY_FRAME = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0, 1, 0, 0]);
/** The library reports `ZSTD_ErrorCode`s by number. */
const NEEDS_MORE_ROOM = "-70";
const CAUSES: Record<string, string> = {
  "-16": "it has too large a window",
  "-22": "it does not match its checksum",
  "-72": "it ends too early",
};

const isSkippable = (magic: number) => magic >>> 4 === 0x184d2a5;

export function isZstd(bytes: Buffer): boolean {
  if (bytes.length < 4) return false;
  const magic = bytes.readUInt32LE(0);
  return magic === FRAME_MAGIC || isSkippable(magic);
}

let loading: Promise<Library> | undefined;
let loaded: Library | undefined;

/** Must come before `decompress`. It starts the library once: a second start leaves it writing garbage. */
export function loadZstd(): Promise<Library> {
  loading ??= import("@bokuweb/zstd-wasm").then(async (library) => {
    await library.init();
    loaded = library;
    return library;
  });
  return loading;
}

export const zstd = async (text: string): Promise<Buffer> =>
  Buffer.from((await loadZstd()).compress(Buffer.from(text), LEVEL));

/** The contents, in no more memory than the limit allows. */
export function decompress(bytes: Buffer, limit = MAX_FILE_BYTES): Buffer {
  if (!loaded) throw new Error("loadZstd() must come before decompress().");
  const allowance = allowanceFor(bytes.length, Math.min(limit, MAX_ZSTD_BYTES));
  const frames = Buffer.concat([EMPTY_FRAME, bytes]);
  for (let wanted = 32 * frames.length; ; wanted *= 8) {
    const room = Math.min(wanted, allowance.bytes);
    try {
      const { buffer, byteOffset, length } = loaded.decompress(frames, { defaultHeapSize: room });
      return Buffer.from(buffer, byteOffset, length);
    } catch (error) {
      const code = /-\d+$/.exec(messageOf(error))?.[0] ?? messageOf(error);
      if (code !== NEEDS_MORE_ROOM)
        throw new Unreadable(`its zstd data is broken: ${CAUSES[code] ?? `error ${code}`}`);
      allowance.check(room + 1);
    }
  }
}
