import { isUtf8 } from "node:buffer";
import {
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { InputError, messageOf } from "../events/errors.js";
import { MAX_ARGUMENT_BYTES } from "../events/limits.js";
import { openBelow } from "./open-below.js";

const statOf = (path: string) => lstatSync(path, { throwIfNoEntry: false });

/** Writes files below a folder. It removes nothing, and follows no link below the folder. */
export function writeFolder(
  folder: string,
  files: Iterable<readonly [path: string, content: string | Uint8Array]>,
): void {
  const root = resolve(folder);
  const made = new Set<string>();
  function make(directory: string): void {
    if (made.has(directory)) return;
    if (directory !== root) {
      make(dirname(directory));
      refuseLink(directory);
    }
    mkdirSync(directory, { recursive: true });
    made.add(directory);
  }
  for (const [path, content] of files) {
    const target = resolve(root, path);
    if (!target.startsWith(root + sep)) throw new InputError(`${path} would leave the folder ${folder}.`);
    try {
      make(dirname(target));
      refuseLink(target);
      const handle = openBelow(
        root,
        relative(root, target),
        constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC,
      );
      try {
        writeFileSync(handle, content);
      } finally {
        closeSync(handle);
      }
    } catch (error) {
      throw new InputError(`Cannot write to ${folder}: ${messageOf(error)}`);
    }
  }
}

function refuseLink(path: string): void {
  if (statOf(path)?.isSymbolicLink()) throw new Error(`${path} is a link.`);
}

export interface FoundFile {
  /** Below the folder, with `/` between its parts. */
  path: string;
  /** Changes whenever the file does. */
  stamp: string;
  /** Its text, or why it cannot enter the log. */
  read(): { text: string } | { fault: string };
}

/** All that is below a folder, in order. A link is listed, and never followed. */
export function* filesIn(folder: string, below = ""): Generator<FoundFile> {
  for (const name of readdirSync(join(folder, below)).sort()) {
    const path = below + name;
    const stats = statOf(join(folder, path));
    if (stats?.isDirectory()) yield* filesIn(folder, `${path}/`);
    else if (stats)
      yield {
        path,
        stamp: `${stats.ino} ${stats.size} ${stats.ctimeMs}`,
        read() {
          if (stats.isSymbolicLink()) return { fault: "is a link" };
          if (!stats.isFile()) return { fault: "is not a plain file" };
          return stats.size > MAX_ARGUMENT_BYTES ? { fault: "is over 2 MiB" } : textOf(folder, path);
        },
      };
  }
}

function textOf(folder: string, path: string): ReturnType<FoundFile["read"]> {
  try {
    const handle = openBelow(folder, path, constants.O_RDONLY);
    try {
      const bytes = readFileSync(handle);
      return isUtf8(bytes) ? { text: bytes.toString() } : { fault: "is not UTF-8 text" };
    } finally {
      closeSync(handle);
    }
  } catch (error) {
    return { fault: `cannot be read (${messageOf(error)})` };
  }
}
