import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { CorruptionError, InputError, messageOf } from "../events/errors.js";

/** One value to a line. The file appears only when it is whole. */
export async function writeJsonl(path: string, values: AsyncIterable<unknown>): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  async function* lines() {
    for await (const value of values) yield `${JSON.stringify(value)}\n`;
  }
  try {
    await mkdir(dirname(path), { recursive: true });
    await pipeline(lines(), createWriteStream(partial));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (error instanceof CorruptionError || error instanceof InputError) throw error;
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
