import { readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { WorkDir } from "./work-dir.js";

/** Under `relatime`, the usual mount option, a file's first read after this is recorded. */
const markUnread = (file: string) => utimesSync(file, 0, new Date());

// A page that is gone may have been moved and read elsewhere.
const wasRead = (file: string) => statSync(file, { throwIfNoEntry: false })?.atimeMs !== 0;

/** Whether this file system records reads. One mounted with `noatime` does not. */
export function recordsReads({ root }: WorkDir): boolean {
  const probe = join(root, "probe");
  writeFileSync(probe, "probe");
  markUnread(probe);
  const before = wasRead(probe);
  readFileSync(probe);
  return !before && wasRead(probe);
}

/** Tells from a page's access time whether anything has read it since. A search through it counts. */
export function watchPages({ handbook }: WorkDir, paths: Iterable<string>): (path: string) => boolean {
  for (const path of paths) markUnread(join(handbook, path));
  return (path) => {
    try {
      return wasRead(join(handbook, path));
    } catch {
      // The program has changed the folder, so its reads cannot be ruled out.
      return true;
    }
  };
}
