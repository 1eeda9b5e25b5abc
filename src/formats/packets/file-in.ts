import { realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { Unreadable } from "../../files/unreadable.js";

/** The path of a file in a folder that someone else made. It may not stand for another of this machine's files. */
export function fileIn(folder: string, file: string): string {
  const path = realpathSync(join(folder, file));
  if (!path.startsWith(realpathSync(folder) + sep))
    throw new Unreadable("a link leads out of its folder. If you trust it, copy the folder with `cp -rL`");
  if (!statSync(path).isFile()) throw new Unreadable("it is not a plain file");
  return path;
}
