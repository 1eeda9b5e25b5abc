import { type Block, layOut } from "./layout.js";
import type { Report } from "./report.js";

/** Names come from packets and agents. None may become a link, a tag or a table's edge. */
export const escapeMarkdown = (text: string) =>
  text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\`*[\]<>|~&#$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, "\\$&");

const row = (cells: readonly string[]) => `| ${cells.map(escapeMarkdown).join(" | ")} |`;

function set(block: Block): string {
  if ("heading" in block) return `## ${escapeMarkdown(block.heading)}`;
  if ("notes" in block) return block.notes.map((note) => `- ${escapeMarkdown(note)}`).join("\n");
  const [heading = [], ...rows] = block.table;
  return [heading, heading.map(() => "---"), ...rows].map(row).join("\n");
}

export const markdownOf = (reports: readonly Report[]) => layOut(reports).map(set).join("\n\n");
