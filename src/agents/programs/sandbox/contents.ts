// Knows the files that hold answers by what is in them, under any name.

import { basename, dirname } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { Decompress } from "fzstd";
import { APPLICATION_ID } from "../../../events/stores/sqlite-schema.js";
import { textDecoder } from "../../../files/text.js";
import { isZstd } from "../../../files/zstd.js";
import { headOf, textIn, unlessUnreadable, upFrom } from "./paths.js";

const HEAD_BYTES = 2 ** 12;
/** zstd gives nothing until it has a whole block, of at most 128 KiB. */
const ZSTD_BYTES = 2 ** 17 + HEAD_BYTES;

function firstBlock(file: string): Buffer | undefined {
  let first: Buffer | undefined;
  const decoder = new Decompress((block) => {
    if (block.length > 0) first ??= Buffer.from(block.subarray(0, HEAD_BYTES));
  });
  const bytes = headOf(file, ZSTD_BYTES);
  // In small pieces, so as to stop at that block.
  for (let at = 0; !first && at < bytes.length; at += 256)
    unlessUnreadable(() => decoder.push(bytes.subarray(at, at + 256)));
  return first;
}

/** The first bytes of what a file holds, if it is compressed in a way that `import` reads. */
export function openingOf(file: string): Buffer {
  const head = headOf(file, HEAD_BYTES);
  if (isZstd(head)) return firstBlock(file) ?? head;
  if (head[0] !== 0x1f || head[1] !== 0x8b) return head;
  return unlessUnreadable(() => gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH })) ?? head;
}

export const isStore = (opening: Buffer) =>
  opening.length >= 72 &&
  opening.toString("latin1", 0, 15) === "SQLite format 3" &&
  opening.readInt32BE(68) === APPLICATION_ID;

const ANSWERS = [
  // An export for `import`, a chat export, and a task file.
  /^\{\s*"caselog":\s*\d/,
  /^\{\s*"episode":\s*"[^"]*",\s*"task":/,
  /^[[\s]*\{(?=.*"id":\s*"task\d+_)(?=.*"instruction":)/s,
];

export function holdsAnswers(opening: Buffer): boolean {
  const text = textDecoder({ lenient: true })(opening.subarray(0, HEAD_BYTES));
  return ANSWERS.some((kind) => kind.test(text));
}

/** For each folder of a folder of seeds, fields that its files have. Other tools keep YAML under such names too. */
const SEED_FIELDS = new Map([
  ["policies", ["service", "criteria"]],
  ["facts", ["label", "document"]],
  ["rules", ["kind", "provisions"]],
  ["conditions", ["visit_notes"]],
  ["tasks", ["side", "policy"]],
  ["patient", ["request", "opening"]],
]);

/** The folder, such as `seeds/tasks`, in which a file is a seed file. */
export function seedFolderOf(file: string): string | undefined {
  if (!/\.ya?ml$/i.test(file)) return undefined;
  if (/\/patient\/(distribution|chronic)\.ya?ml$/i.test(file)) return dirname(file);
  const has = (field: string) => new RegExp(`\\b${field}["']?\\s*:`).test(textIn(file));
  return upFrom(dirname(file)).find((folder) => SEED_FIELDS.get(basename(folder).toLowerCase())?.every(has));
}
