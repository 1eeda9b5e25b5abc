// Which of a user's own modules a JavaScript or TypeScript file loads. Nothing is run.

import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Jiti } from "jiti";
import jsTokens from "js-tokens";
import { sha256 } from "../events/hash.js";

const OURS = ["src", "dist"].map((part) => fileURLToPath(new URL(`../../${part}/`, import.meta.url)));
const BLANK = /Comment$|^WhiteSpace$|^LineTerminatorSequence$/;
const STRING = /^(StringLiteral|NoSubstitutionTemplate)$/;
const CASELOG = /^caselog(\/|$)/;

export const isModule = (path: string) => /\.[cm]?[jt]sx?$/.test(path);
export const isUsersOwn = (path: string) =>
  !/[\\/]node_modules[\\/]/.test(path) && !OURS.some((folder) => path.startsWith(folder));

/** What `import`, `export … from`, `import()` and `require()` name in so many words. */
function* specifiersIn(source: string): Generator<{ name: string; typeOnly: boolean }> {
  let [beforeLast, last, typeOnly] = ["", "", false];
  for (const { type, value } of jsTokens(source)) {
    if (BLANK.test(type)) continue;
    if (last === "import" || last === "export") typeOnly = value === "type";
    const called = last === "(" && (beforeLast === "import" || beforeLast === "require");
    if (STRING.test(type) && (called || last === "from" || last === "import"))
      yield { name: value.slice(1, -1), typeOnly: typeOnly && !called };
    [beforeLast, last] = [last, value];
  }
}

let resolver: Jiti | undefined;

/** By the resolver that loads users' files, so that both find the same ones. */
function fileOf(specifier: string, importer: string): string[] {
  if (!resolver) {
    const { createJiti }: typeof import("jiti") = createRequire(import.meta.url)("jiti");
    resolver = createJiti(import.meta.url);
  }
  const url = resolver.esmResolve(specifier, { parentURL: pathToFileURL(importer).href, try: true });
  const path = url?.startsWith("file:") && fileURLToPath(url);
  return path && statSync(path, { throwIfNoEntry: false })?.isFile() ? [realpathSync(path)] : [];
}

export interface Imports {
  /** Even for its types alone. */
  caselog: boolean;
  /** The real paths of the user's own files that it loads, JSON among them. */
  files: string[];
}

export function importsIn(source: string, file: string): Imports {
  const specifiers = isModule(file) || source.startsWith("#!") ? [...specifiersIn(source)] : [];
  const loaded = specifiers.filter(({ name, typeOnly }) => !typeOnly && !CASELOG.test(name));
  return {
    caselog: specifiers.some(({ name }) => CASELOG.test(name)),
    files: loaded.flatMap(({ name }) => fileOf(name, file)).filter(isUsersOwn),
  };
}

/** The files, and all that they lead to. */
export function reachedFrom(files: Iterable<string>, next: (file: string) => readonly string[]): Set<string> {
  // A set grows as it is walked.
  const reached = new Set(files);
  for (const file of reached) for (const other of next(file)) reached.add(other);
  return reached;
}

const textOf = (file: string) => readFileSync(file, "utf8").replace(/\r\n?/g, "\n");

/** The text of a user's file and of all their own modules that it loads, by real path. */
export function modulesOf(path: string): Map<string, string> {
  const files = reachedFrom([realpathSync(path)], (file) => importsIn(textOf(file), file).files);
  return new Map([...files].map((file) => [file, textOf(file)]));
}

/** It is the same wherever they lie. */
export const hashOfModules = (path: string) => sha256([...modulesOf(path).values()].join("\0"));
