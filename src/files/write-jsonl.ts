import { createWriteStream, existsSync, statSync } from "node:fs";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { constants, createGzip } from "node:zlib";
import { InputError } from "../events/errors.js";
import { MAX_LINE_LENGTH } from "../events/limits.js";
import { type Replacing, writeWholeFile } from "./output.js";
import { sizeInWords } from "./size.js";
import { streamText } from "./stream.js";

const ANY_SIZE = { plain: Infinity, decompressed: Infinity };
/** With fixed codes nothing shrinks over 159 times, so `import` never takes an export for a decompression bomb. */
const GZIP = { strategy: constants.Z_FIXED };
const BUFFER_BYTES = 2 ** 20;

async function opensWith(path: string, key: string): Promise<boolean> {
  for await (const text of streamText(path, ANY_SIZE)) return text === "" || text.startsWith(`{"${key}":`);
  return true;
}

/** One value to a line, in gzip if the name says so. Only an earlier export of its kind may be replaced. */
export async function writeJsonl(
  path: string,
  values: AsyncIterable<unknown>,
  firstKey: string,
  options: Replacing = {},
): Promise<void> {
  async function* lines() {
    for await (const value of values) {
      const line = JSON.stringify(value);
      if (line.length > MAX_LINE_LENGTH)
        throw new InputError(`Cannot write ${path}: a line would pass ${sizeInWords(MAX_LINE_LENGTH)}.`);
      yield `${line}\n`;
    }
  }
  if (existsSync(path) && statSync(path).isFile() && !(await opensWith(path, firstKey).catch(() => false)))
    throw new InputError(
      `Cannot write ${path}: it exists, and is no export of this format. Remove it, or choose another path.`,
    );
  const write = (draft: string) =>
    pipeline(
      lines(),
      /\.gz$/i.test(path) ? createGzip(GZIP) : new PassThrough(),
      createWriteStream(draft, { flush: true, highWaterMark: BUFFER_BYTES }),
    );
  await writeWholeFile(path, write, options);
}
