import MiniSearch from "minisearch";
import { z } from "zod";
import { refuse } from "../domain/refusal.js";
import { offset, textPart } from "./paging.js";
import { toolsOver } from "./tool.js";

type Pages = ReadonlyMap<string, string>;

const RESULTS = 10;
const EXCERPT = 240;

const titleOf = (text: string) => /^#+ +(.+)/m.exec(text)?.[1] ?? "";
const indexes = new WeakMap<Pages, MiniSearch>();

function indexOf(pages: Pages): MiniSearch {
  const known = indexes.get(pages);
  if (known) return known;
  const index = new MiniSearch({
    fields: ["id", "title", "text"],
    searchOptions: { boost: { title: 3, id: 2 }, prefix: (term) => term.length > 3 },
  });
  index.addAll([...pages].map(([id, text]) => ({ id, title: titleOf(text), text })));
  indexes.set(pages, index);
  return index;
}

function excerpt(text: string, terms: readonly string[]): string {
  const hits = (line: string) => terms.filter((term) => line.toLowerCase().includes(term)).length;
  const lines = text.split("\n").filter((line) => !line.startsWith("#"));
  return lines.reduce((best, line) => (hits(line) > hits(best) ? line : best), "").slice(0, EXCERPT);
}

const handbookTool = toolsOver<Pages, never>();

/** For an agent with no file system. The handbook is no part of the world, so these are no calls of a trial. */
export const handbookTools = [
  handbookTool({
    name: "handbook.search",
    description: `Search the operations handbook: how the work is done, and the medical policies. Gives the ${RESULTS} best pages.`,
    input: z.object({
      query: z.string().min(1).max(500).describe("Words, or a procedure code. For example: lumbar MRI PPO."),
    }),
    find: (pages) => pages,
    view: (pages, { query }) => ({
      pages: indexOf(pages)
        .search(query)
        .slice(0, RESULTS)
        .map(({ id, terms }) => {
          const text = pages.get(id) ?? "";
          return { path: String(id), title: titleOf(text), excerpt: excerpt(text, terms) };
        }),
    }),
  }),
  handbookTool({
    name: "handbook.read",
    description:
      "Read one page of the handbook. Start with SKILL.md. Given a folder, it lists the pages in that folder.",
    input: z.object({
      path: z.string().default("SKILL.md").describe("From the handbook's root, such as payer/review.md."),
      offset,
    }),
    find(pages, args) {
      const path = args.path.replace(/#.*$/, "").replace(/^(\.{0,2}\/|handbook\/)+|^\.$|\/+$/g, "");
      const text = pages.get(path) ?? pages.get(`${path}.md`);
      if (text !== undefined) return { path: pages.has(path) ? path : `${path}.md`, text };
      const folder = path && `${path}/`;
      const inside = [...pages.keys()].filter((page) => page.startsWith(folder));
      const entries = inside.map((page) => folder + page.slice(folder.length).replace(/\/.*/, "/"));
      return inside.length > 0
        ? { path: folder, text: [...new Set(entries)].join("\n") }
        : refuse("not_found", `There is no page ${args.path}. Use handbook.search, or read the folder "/".`);
    },
    view: ({ path, text }, args) => ({ path, ...textPart(text, args.offset) }),
  }),
];
