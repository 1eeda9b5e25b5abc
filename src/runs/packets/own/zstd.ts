import { compress, init } from "@bokuweb/zstd-wasm";

const LEVEL = 19;
/** Started once: a second start leaves the compressor writing garbage. */
let ready: Promise<void> | undefined;

export async function zstd(text: string): Promise<Buffer> {
  ready ??= init();
  await ready;
  return Buffer.from(compress(Buffer.from(text), LEVEL));
}
