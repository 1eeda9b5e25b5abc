import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export interface Block {
  /** `docs/PAGE.md:LINE` */
  place: string;
  language: string;
  code: string;
}

export interface Page {
  /** From the project's root. */
  path: string;
  blocks: Block[];
  /** The page with its blocks blanked, so each line keeps its number. */
  prose: string;
}

const FENCED = /^( *)(`{3,})(\w*).*\n([\s\S]*?)^\1\2 *$/gm;

export const lineAt = (text: string, index: number) => text.slice(0, index).split("\n").length;

export function parsePage(path: string, text: string): Page {
  const blocks = [...text.matchAll(FENCED)].map(({ 1: indent, 3: language = "", 4: code = "", index }) => ({
    place: `${path}:${lineAt(text, index)}`,
    language,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
  return { path, blocks, prose: text.replace(FENCED, (block) => block.replace(/./g, "")) };
}

export const readPage = (path: string) => parsePage(path, readFileSync(join(ROOT, path), "utf8"));

export const manual = (): Page[] =>
  ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]
    .filter((path) => path.endsWith(".md"))
    .map(readPage);
