import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { sha256OfParts } from "../../events/hash.js";
import { type Library, loadLibrary, yamlFilesIn } from "./seeds/library.js";

const kept = new LRUCache<string, Library>({ max: 4 });

/** `loadLibrary`, for tasks that are made one at a time. A folder's files are checked again only when they change. */
export function keptLibrary(folder?: string): Library {
  if (folder === undefined || !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return loadLibrary(folder);
  const key = sha256OfParts(
    yamlFilesIn(folder).map((file) => `${file}\0${readFileSync(join(folder, file), "latin1")}\0`),
  );
  const library = kept.get(key) ?? loadLibrary(folder);
  kept.set(key, library);
  return library;
}
