import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { lstat, mkdir, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { CorruptionError, InputError, messageOf } from "../events/errors.js";
import { streamText } from "../files/stream.js";

const ANY_SIZE = { plain: Infinity, decompressed: Infinity };

async function opensWith(path: string, key: string): Promise<boolean> {
  for await (const text of streamText(path, ANY_SIZE)) return text === "" || text.startsWith(`{"${key}":`);
  return true;
}

/** Where the file goes, past any link. Only an earlier export of its kind may be in the way. */
async function placeFor(path: string, firstKey: string): Promise<string> {
  if (!(await lstat(path).catch(() => undefined))) return path;
  const there = await stat(path);
  if (!there.isFile()) throw new Error(`it is ${there.isDirectory() ? "a folder" : "no regular file"}.`);
  if (!(await opensWith(path, firstKey).catch(() => false)))
    throw new Error("it exists, and is no export of this format. Remove it, or choose another path.");
  return realpath(path);
}

/** One value to a line, in gzip if the name says so. The file appears only when it is whole. */
export async function writeJsonl(
  path: string,
  values: AsyncIterable<unknown>,
  firstKey: string,
): Promise<void> {
  async function* lines() {
    for await (const value of values) yield `${JSON.stringify(value)}\n`;
  }
  try {
    const place = await placeFor(path, firstKey);
    const partial = `${place}.${randomUUID()}.partial`;
    await mkdir(dirname(place), { recursive: true });
    try {
      await pipeline(
        lines(),
        /\.gz$/i.test(path) ? createGzip() : new PassThrough(),
        createWriteStream(partial),
      );
      await rename(partial, place);
    } finally {
      await rm(partial, { force: true }).catch(() => {});
    }
  } catch (error) {
    if (error instanceof CorruptionError || error instanceof InputError) throw error;
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
