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

/** Opens a policy's page by way of the index, and the pages of what stacks on it. Gives the policy's. */
export async function readPolicy(
  callTool: CallTool,
  policy: PayerKey["policy"],
  stacked?: readonly string[],
): Promise<string> {
  await readPages(callTool, ["policies/README.md", "policies/evidence.md", "policies/index.md"]);
  const text = policy.page ? await readPage(callTool, policy.page) : "";
  if (stacked) await readPages(callTool, ["policies/rules.md", ...stacked]);
  return text;
}
