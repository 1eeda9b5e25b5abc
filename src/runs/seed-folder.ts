import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../events/errors.js";
import { sha256 } from "../events/hash.js";

/** Tells two folders of seed files apart, wherever each lies. */
export function hashOfSeeds(folder: string): string {
  try {
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((entry) => entry.replaceAll("\\", "/"))
      .filter(
        (path) =>
          /\.(ya?ml|md)$/i.test(path) && !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile(),
      )
      .sort();
    return sha256(
      JSON.stringify(files.map((path) => [path, readFileSync(join(folder, path), "utf8")])),
    ).slice(0, 16);
  } catch (error) {
    throw new InputError(`Cannot read the seed files in ${folder}: ${messageOf(error)}`);
  }
}
