import { MAX_FILE_BYTES } from "../events/limits.js";
import { Unreadable } from "./unreadable.js";

/** Records shrink some tens of times. What shrinks more than this, and is large too, is one thing said over and over. */
const MAX_GROWTH = 200;

export const sizeInWords = (bytes: number) =>
  bytes % 2 ** 30 === 0 ? `${bytes / 2 ** 30} GiB` : `${Math.round(bytes / 2 ** 20)} MiB`;

export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new Unreadable(`it is larger than ${sizeInWords(limit)}`);
}

/** How much a compressed file may hold, and the refusal of one that holds more. */
export function allowanceFor(compressedBytes: number, limit: number) {
  const bytes = Math.min(limit, Math.max(MAX_FILE_BYTES, compressedBytes * MAX_GROWTH));
  const refusal =
    bytes === limit
      ? `it is larger than ${sizeInWords(limit)} once decompressed`
      : `it grows over ${MAX_GROWTH} times, to more than ${sizeInWords(bytes)}, as a decompression bomb does. If it is none, decompress it first; the limit is then ${sizeInWords(limit)}`;
  return {
    bytes,
    check(size: number): void {
      if (size > bytes) throw new Unreadable(refusal);
    },
  };
}
export type Allowance = ReturnType<typeof allowanceFor>;
