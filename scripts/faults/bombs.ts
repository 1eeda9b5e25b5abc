import { gzipSync } from "node:zlib";

const MIB = 2 ** 20;
const BLOCK = 2 ** 17;

/** gzip of `start`, and then of `unit` over and over, for so many MiB. */
export function gzipBomb(start: string, unit: string, mib: number): Buffer {
  const member = gzipSync(unit.repeat(Math.ceil(MIB / unit.length)), { level: 9 });
  return Buffer.concat([gzipSync(start), ...Array<Buffer>(mib).fill(member)]);
}

function block(type: number, size: number, body: Uint8Array): Buffer {
  const header = Buffer.alloc(3);
  header.writeUIntLE(size * 8 + type * 2, 0, 3);
  return Buffer.concat([header, body]);
}

/**
 * The same in zstd, of one byte, with no size in its header. `hidden` blocks are compressed ones, whose headers do not
 * tell their size either: each holds only literals, which are one run (RFC 8878, section 3.1.1.3.1).
 */
export function zstdBomb(start: string, char: string, mib: number, { hidden = false, windowLog = 21 } = {}) {
  const byte = char.charCodeAt(0);
  const literals = Buffer.from([0b1101, 0, BLOCK >> 12, byte, 0]);
  const run = hidden ? block(2, literals.length, literals) : block(1, BLOCK, Buffer.of(byte));
  return Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) << 3]),
    block(0, Buffer.byteLength(start), Buffer.from(start)),
    ...Array<Buffer>((mib * MIB) / BLOCK).fill(run),
    Buffer.from([1, 0, 0]),
  ]);
}
