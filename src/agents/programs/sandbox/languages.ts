import { basename } from "node:path";
import { headOf } from "./paths.js";

export interface Language {
  /** The names of its interpreters, and of the tools that start them. */
  commands: RegExp;
  /** The names of the files that they load. */
  files: RegExp;
}

export const python: Language = {
  commands: /^(python[\d.]*|pypy[\d.]*|uv|poetry)$/,
  files: /\.(py|pyi|so|dylib)$|^(pyproject\.toml|uv\.lock|\.python-version)$/,
};
export const javascript: Language = {
  commands: /^(node|npm|npx|pnpm|yarn|tsx|ts-node|bun|deno)$/,
  files: /\.([cm]?[jt]sx?|node|wasm)$|^(package\.json|tsconfig.*\.json|\.node-version)$/,
};
/** A script beside another is as likely to hold keys as code, so a shell sees only those that its script names. */
export const shell: Language = { commands: /^(ba|da|z|k)?sh$/, files: /\.(sh|bash)$/ };

const LANGUAGES: readonly Language[] = [
  python,
  javascript,
  shell,
  { commands: /^(ruby[\d.]*|bundle)$/, files: /\.(rb|so)$/ },
  { commands: /^perl[\d.]*$/, files: /\.p[lm]$/ },
  { commands: /^php[\d.]*$/, files: /\.php$/ },
  { commands: /^lua(jit|[\d.]*)$/, files: /\.(lua|so)$/ },
  { commands: /^java$/, files: /\.(jar|so|dylib)$/ },
];

const byName = (path: string) => LANGUAGES.find(({ files }) => files.test(basename(path)));
export const isCode = (path: string) => byName(path) !== undefined;

export const startedBy = (word: string) => LANGUAGES.find(({ commands }) => commands.test(basename(word)));

/** By its name, or else its first line. Undefined for a file that is no script. */
export function languageOf(file: string): Language | undefined {
  const words = /^#!(.*)/.exec(headOf(file).toString("latin1"))?.[1]?.split(/[\s\0]+/);
  return byName(file) ?? (words && (words.map(startedBy).find(Boolean) ?? shell));
}

/** The words of a shell script that could be paths, without its comments or the variables that they start from. */
export const wordsOfScript = (script: string): string[] => [
  ...new Set(script.replace(/(^|\s)#.*|\$\w+/g, " ").match(/[\p{L}\p{N}_./@+-]+/gu)),
];
