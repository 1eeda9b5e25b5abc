import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { InputError, messageOf } from "../events/errors.js";

/** Writes text files below a folder. It removes nothing. */
export function writeFolder(folder: string, files: Iterable<readonly [path: string, text: string]>): void {
  const root = resolve(folder);
  for (const [path, text] of files) {
    const target = resolve(root, path);
    if (!target.startsWith(root + sep)) throw new InputError(`${path} would leave the folder ${folder}.`);
    try {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
    } catch (error) {
      throw new InputError(`Cannot write to ${folder}: ${messageOf(error)}`);
    }
  }
}
