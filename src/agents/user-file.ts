import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, messageOf } from "../events/errors.js";

const entry = (name: string) => fileURLToPath(new URL(`../../dist/bundle/${name}.js`, import.meta.url));

/**
 * What a user's TypeScript or JavaScript file exports, with no build step. In it, "caselog" is the running copy,
 * whether or not another is installed beside the file.
 */
export async function importUserFile(path: string): Promise<Record<string, unknown>> {
  const file = resolve(path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new InputError(`There is no file ${file}.`);
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, {
    interopDefault: false,
    moduleCache: false,
    alias: { "caselog/testing": entry("testing"), caselog: entry("index") },
  });
  try {
    return await jiti.import<Record<string, unknown>>(file);
  } catch (error) {
    const cause = messageOf(error).replace(/\s*Require stack:[\s\S]*/, "");
    throw new InputError(`Cannot load ${path}: ${cause.replace(/\s+/g, " ").trim()}`);
  }
}
