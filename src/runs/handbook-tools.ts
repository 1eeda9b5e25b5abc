import { Refusal } from "../domain/refusal.js";
import type { Side } from "../domain/trial/events.js";
import { admit } from "../engine/admit.js";
import type { CallOutcome } from "../engine/trial.js";
import { handbookTools } from "../tools/handbook.js";
import { listTools, type ToolListing } from "../tools/toolbox.js";

/** The tools that stand in for a file system: the handbook's, then the workspace's. */
export function deskTools(side: Side): ToolListing[] {
  return [
    ...handbookTools.map(({ name, description, writes, inputSchema }) => ({
      name,
      side,
      description,
      writes,
      inputSchema: inputSchema(),
    })),
    ...listTools(side, { desk: true }).filter(({ name }) => name.startsWith("workspace.")),
  ];
}

/** Answers a call to a handbook tool, with the page that it showed. Undefined for any other tool. */
export function askHandbook(
  pages: () => ReadonlyMap<string, string>,
  name: string,
  args: unknown,
): { outcome: CallOutcome; page?: string } | undefined {
  const tool = handbookTools.find((candidate) => candidate.name === name.replace("__", "."));
  if (!tool) return undefined;
  const admitted = admit(args);
  const accepted = admitted instanceof Refusal ? admitted : tool.run(pages(), admitted.args, "");
  if (accepted instanceof Refusal) {
    const { code, message } = accepted;
    return { outcome: { ok: false, result: { error: { code, message } }, refusal: accepted } };
  }
  const result = accepted.answer(pages());
  const page = typeof result.path === "string" && pages().has(result.path) ? result.path : undefined;
  return { outcome: { ok: true, result }, page };
}
