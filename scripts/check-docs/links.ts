import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { lineAt, type Page, ROOT, readPage } from "./pages.js";

/** As GitHub makes them. */
function anchorsOf({ prose }: Page): string[] {
  const slugs = [...prose.matchAll(/^#+ +(.*)$/gm)].map(([, heading = ""]) =>
    heading
      .replace(/\]\([^)]*\)/g, "")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

/** Those that stay in the project. Others are never fetched. */
function linksOf({ path, prose }: Page) {
  const text = prose.replace(/`[^`\n]*`/g, "");
  return [...text.matchAll(/\]\((?![a-z]+:)([^)#\s]*)(?:#([^)\s]*))?\)/g)].map(
    ({ 1: file, 2: anchor, index }) => ({
      place: `${path}:${lineAt(text, index)}`,
      target: file ? posix.join(posix.dirname(path), decodeURIComponent(file)) : path,
      anchor,
    }),
  );
}

export const brokenLinks = (page: Page): string[] =>
  linksOf(page).flatMap(({ place, target, anchor }) => {
    if (!existsSync(join(ROOT, target))) return [`${place}: there is no ${target}`];
    if (anchor === undefined || !target.endsWith(".md")) return [];
    const anchors = anchorsOf(target === page.path ? page : readPage(target));
    return anchors.includes(anchor) ? [] : [`${place}: ${target} has no heading #${anchor}`];
  });

export function unlisted(index: Page, pages: readonly Page[]): string[] {
  const listed = [index.path, ...linksOf(index).map(({ target }) => target)];
  return pages
    .filter(({ path }) => !listed.includes(path))
    .map(({ path }) => `${index.path} has no link to ${path}`);
}

const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** In the prose or in a block. */
export const unknownScripts = ({ path, prose, blocks }: Page): string[] =>
  [prose, ...blocks.map(({ code }) => code)]
    .flatMap((text) => [...text.matchAll(/\bnpm run (?:-s |--silent )?([a-z][\w:-]*)/g)])
    .filter(([, name = ""]) => !Object.hasOwn(scripts, name))
    .map(([command]) => `${path}: package.json has no script for \`${command}\``);
