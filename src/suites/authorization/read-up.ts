import { z } from "zod";
import type { PayerKey } from "../../domain/answer-key/events.js";
import { type CallTool, read } from "../../tasks/call-tool.js";

/** The end of the path of a policy's page. A key that was stored without one is from a handbook with a page for each edition. */
export const pageOf = ({ number, edition, page }: PayerKey["policy"]) =>
  page ?? `/${number.replace(/-(?=[^-]+$)/, "/")}-${edition}.md`;

// A page that a run leaves out gives nothing.
const part = z.object({ content: z.string().default(""), next_offset: z.int().nullish() });

/** What each agent has read, so that in a marathon it reads a page once. */
const remembered = new WeakMap<CallTool, Map<string, string>>();

async function readPage(callTool: CallTool, path: string): Promise<string> {
  const pages = remembered.get(callTool) ?? new Map<string, string>();
  remembered.set(callTool, pages);
  const known = pages.get(path);
  if (known !== undefined) return known;
  let { content, next_offset } = await read(callTool, "handbook.read", { path }, part);
  while (next_offset) {
    const next = await read(callTool, "handbook.read", { path, offset: next_offset }, part);
    content += next.content;
    next_offset = next.next_offset;
  }
  pages.set(path, content);
  return content;
}

export async function readPages(callTool: CallTool, paths: readonly string[]): Promise<void> {
  for (const path of paths) await readPage(callTool, path);
}

/** Finds a policy through the index, by its service's name or its id. Gives its page, or its part of its area's. */
export async function lookUpPolicy(callTool: CallTool, name: string): Promise<string> {
  await readPages(callTool, ["policies/README.md", "policies/evidence.md"]);
  const rows = (await readPage(callTool, "policies/index.md")).split("\n").map((row) => row.split(/ ?\| ?/));
  const [, , , id, path] = rows.find((cells) => cells[1] === name || cells[3] === name) ?? [];
  if (!path) return "";
  const page = await readPage(callTool, path.replaceAll("`", ""));
  return page.split(/^(?=## )/m).find((part) => new RegExp(`^## .*: ${id}\n`).test(part)) ?? page;
}

/** Opens a policy's page, and the pages of what stacks on it. */
export async function readPolicy(
  callTool: CallTool,
  { number, page }: PayerKey["policy"],
  stacked?: readonly string[],
): Promise<void> {
  await lookUpPolicy(callTool, number.replace(/-[^-]+$/, ""));
  if (page) await readPage(callTool, page);
  if (stacked) await readPages(callTool, ["policies/rules.md", ...stacked]);
}
