import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { MAX_SMALL_FILE_BYTES } from "../events/limits.js";
import { checkSize } from "./size.js";
import { cannotRead, Unreadable } from "./unreadable.js";

const PIECE_BYTES = 2 ** 16;

/** A file's bytes. The limit holds for a pipe or a device too, whose size cannot be asked. */
export function readBytes(path: string, limit: number): Buffer {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    checkSize(size, limit);
    const pieces: Buffer[] = [];
    for (let total = 0, wanted = size || PIECE_BYTES; ; wanted = PIECE_BYTES) {
      const piece = Buffer.allocUnsafe(wanted);
      const length = readSync(file, piece);
      if (length === 0) return pieces.length === 1 && pieces[0] ? pieces[0] : Buffer.concat(pieces);
      total += length;
      checkSize(total, limit);
      pieces.push(piece.subarray(0, length));
    }
  } finally {
    closeSync(file);
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

export interface Decoding {
  /** Puts U+FFFD for bytes that are no text, where others are refused. */
  lenient?: boolean;
}

/** Decodes one file's pieces, in order, and then nothing for its end. It takes UTF-8, or UTF-16 with a byte order mark. */
export function textDecoder({ lenient = false }: Decoding = {}): (piece?: Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (piece) => {
    decoder ??= new TextDecoder(encodingOf(piece ?? new Uint8Array()), { fatal: !lenient });
    try {
      return decoder.decode(piece, { stream: piece !== undefined });
    } catch {
      throw new Unreadable(`it is not valid ${decoder.encoding}. Save it as UTF-8 text`);
    }
  };
}

type Reading = Decoding & { limit?: number };

/** A file that is read whole, as text with `\n` between its lines. */
export function wholeText(path: string, { limit = MAX_SMALL_FILE_BYTES, ...decoding }: Reading = {}): string {
  const decode = textDecoder(decoding);
  return (decode(readBytes(path, limit)) + decode()).replace(/\r\n?/g, "\n");
}

/** The same, with an error that names the file, as `what` if that is given. */
export function readText(
  path: string,
  { what = path, ...reading }: Reading & { what?: string } = {},
): string {
  try {
    return wholeText(path, reading);
  } catch (error) {
    throw cannotRead(what, error);
  }
}
