// A user's suite makes the answer keys, and may lie among the modules of a JavaScript agent.

import { statSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { InputError } from "../../../events/errors.js";
import { withheld } from "../../../events/withheld.js";
import { type Imports, importsIn, isModule, isUsersOwn, reachedFrom } from "../../../files/imports.js";
import { realPath, textIn } from "./paths.js";
import type { View } from "./view.js";

const DEFINES = /\bdefine(Suite|TaskKind|App)\s*[(<]/;

/** The view is made anew for each start, and most files have not changed. */
const known = new LRUCache<string, Imports & { defines: boolean }>({ max: 100_000 });

function moduleAt(file: string) {
  const stats = statSync(file, { throwIfNoEntry: false });
  const key = `${stats?.ctimeMs} ${stats?.size} ${file}`;
  let module = known.get(key);
  if (!module) {
    const source = textIn(file);
    module = { ...importsIn(source, file), defines: DEFINES.test(source) };
    known.set(key, module);
  }
  return module;
}

const importsOf = (file: string) => moduleAt(file).files;
const modulesAmong = (paths: readonly string[]) =>
  paths.flatMap((path) => realPath(path) ?? []).filter(isModule);

/**
 * Hides each module that imports caselog, however indirectly, and all that those import. What the program itself imports
 * stays, unless a suite does too. `passed` are the files that the user allows by name.
 */
export function hideSuiteCode(view: View, programs: Iterable<string>, passed: ReadonlySet<string>): void {
  const loaded = modulesAmong(withheld().paths);
  // A script that uses the library may have imported its suite from anywhere.
  const found = [...view.modules, ...modulesAmong(process.argv.slice(1, 2))].filter(isUsersOwn);
  const all = [...reachedFrom([...loaded, ...found], importsOf)];
  const importers = new Map(all.map((file): [string, string[]] => [file, []]));
  for (const file of all) for (const other of importsOf(file)) importers.get(other)?.push(file);

  const suites = all.filter((file) => loaded.includes(file) || moduleAt(file).defines);
  const users = [...suites, ...all.filter((file) => moduleAt(file).caselog)];
  const needed = reachedFrom([...programs].filter(isUsersOwn), importsOf);
  for (const suite of suites)
    for (const file of reachedFrom([suite], importsOf))
      if (needed.has(file) && !passed.has(file))
        throw new InputError(
          `The program needs ${file}, which is part of ${suite} and so may lead to the answers. If it holds none, add --allow-read ${file}.`,
        );
  const hidden = reachedFrom(
    reachedFrom(users, (file) => importers.get(file) ?? []),
    importsOf,
  );
  view.hide(...[...hidden].filter((file) => !needed.has(file) && !passed.has(file)));
}
