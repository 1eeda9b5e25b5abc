import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError, messageOf } from "../events/errors.js";
import { withhold } from "../events/withheld.js";
import { placeOf } from "../tasks/mistakes.js";
import { shareClasses, sharedClasses } from "./shared-classes.js";

const entry = (name: string) => fileURLToPath(new URL(`../../dist/bundle/${name}.js`, import.meta.url));

/** Node gives a JavaScript file the copy that is installed beside it, which may be too old to share its own classes. */
async function shareWithCopyBeside(file: string): Promise<void> {
  const beside = createRequire(file).resolve("caselog");
  if (beside === fileURLToPath(new URL("../../dist/index.js", import.meta.url))) return;
  const copy: Record<string, unknown> = await import(pathToFileURL(beside).href);
  shareClasses(Object.fromEntries(Object.keys(sharedClasses).map((name) => [name, copy[name]])));
}

/**
 * What a user's TypeScript or JavaScript file exports, with no build step. It can import "caselog" whether or not a
 * copy is installed beside it, and that copy's classes count as the running one's.
 */
export async function importUserFile(path: string): Promise<Record<string, unknown>> {
  withhold(path);
  const file = resolve(path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new InputError(`There is no file ${file}.`);
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, {
    interopDefault: false,
    moduleCache: false,
    alias: { "caselog/testing": entry("testing"), caselog: entry("index") },
  });
  shareClasses(sharedClasses);
  // There may be none. A broken one matters only to a file that imports it, whose own import then says so.
  await shareWithCopyBeside(file).catch(() => {});
  try {
    return await jiti.import<Record<string, unknown>>(file);
  } catch (error) {
    const cause = messageOf(error).replace(/\s*Require stack:[\s\S]*/, "");
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot load ${placeOf(error) ?? path}: ${cause.replace(/\s+/g, " ").trim()}`);
  }
}
