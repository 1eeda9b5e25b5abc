import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../../events/errors.js";
import { isJsonObject, tryParseJson } from "../../../events/json.js";
import { withheld } from "../../../events/withheld.js";
import { isModule } from "../../../files/imports.js";
import { holdsAnswers, isStore, openingOf, seedFolderOf } from "./contents.js";
import { entriesIn, pathsIn, realPath, textIn } from "./paths.js";
import type { View } from "./view.js";

const OWN_PACKAGE = fileURLToPath(new URL("../../../../", import.meta.url));
/** The rest of a checkout may be a user's own project. */
const GENERATOR = [
  "src",
  "dist",
  "seeds",
  "test",
  ".git",
  "examples/seeds",
  "examples/suites",
  "examples/patient-seeds",
];
const MOST_ENTRIES = 100_000;

const SECRET =
  /^(.*\.env|\.env\..*|\.(envrc|ssh|aws|azure|gnupg|kube|docker|config|netrc|npmrc|pypirc|pgpass|git|git-credentials|\w+_history))$/;
export const isSecret = (name: string) => SECRET.test(name);

const withLogs = (store: string) => ["", "-wal", "-shm", "-journal"].map((suffix) => store + suffix);

function isCaselog(folder: string): boolean {
  const manifest = tryParseJson(textIn(join(folder, "package.json")));
  return isJsonObject(manifest) && manifest.name === "caselog";
}

const hideGenerator = (view: View, root: string) => view.hide(...GENERATOR.map((part) => join(root, part)));

/** caselog itself, and the stores and task files that this process has opened. */
export function hideKnownAnswers(view: View): void {
  hideGenerator(view, OWN_PACKAGE);
  view.hide(...withheld().paths.flatMap((path) => withLogs(realPath(path) ?? path)));
}

/** Hides what a folder holds as a copy of caselog, or all of it if it is a folder of stores, a packet, a trial of one or a Harbor task. */
export function hideAnswersOfFolder(view: View, folder: string): void {
  const has = (path: string) => existsSync(join(folder, path));
  if (isCaselog(folder)) hideGenerator(view, folder);
  if (has("runs.jsonl") && has("overall.json")) view.hide(folder);
  if (basename(folder) === ".caselog") view.hide(...pathsIn(folder).filter((path) => !holdsPrograms(path)));
  if (has("task.toml") && has("environment/simulator")) view.hide(folder);
  if (has("trials") && textIn(join(folder, "submission.json")).includes("chi-bench/submission"))
    view.hide(folder);
  if (has("result.json") && has("verifier")) view.hide(folder);
}

/** `npm run try-programs` installs them beside the store. */
const holdsPrograms = (folder: string) => existsSync(join(folder, "node_modules"));

/** Hides a store, an export, a task file, or a seed file with the rest of its kind. */
export function hideAnswersOfFile(view: View, file: string): void {
  const opening = openingOf(file);
  if (isStore(opening)) view.hide(...withLogs(file));
  else if (holdsAnswers(opening)) view.hide(file);
  const seeds = view.hides(file) ? undefined : seedFolderOf(file);
  if (seeds) view.hide(seeds);
  if (isModule(file)) view.modules.add(file);
}

/** Hides each copy of caselog among installed packages, under any name. */
export function hideInstalledCopies(view: View, modules: string): void {
  for (const entry of entriesIn(modules)) {
    const path = join(modules, entry.name);
    if (entry.name.startsWith("@") || entry.name === ".pnpm") hideInstalledCopies(view, path);
    else if (isCaselog(path)) hideGenerator(view, path);
    else if (entry.isDirectory()) hideInstalledCopies(view, join(path, "node_modules"));
  }
}

/** Looks through a folder that the user passes. A secret in it is shown only if it is passed itself. */
export function hideAnswersBelow(view: View, root: string, passed: ReadonlySet<string>): void {
  const folders = [root];
  let seen = 0;
  for (const folder of folders) {
    hideAnswersOfFolder(view, folder);
    if (view.hides(folder)) continue;
    for (const entry of entriesIn(folder)) {
      const path = join(folder, entry.name);
      if (++seen > MOST_ENTRIES)
        throw new InputError(`${root} has too many files to check for answers. Pass a smaller folder.`);
      if (entry.isSymbolicLink()) continue;
      if (isSecret(entry.name) && !passed.has(path)) view.hide(path);
      else if (entry.name === "node_modules") hideInstalledCopies(view, path);
      else if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile()) hideAnswersOfFile(view, path);
      else view.hide(path);
    }
  }
}
