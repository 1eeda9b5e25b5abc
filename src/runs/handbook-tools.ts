import { Refusal } from "../domain/refusal.js";
import type { Lookup, Side } from "../domain/trial/events.js";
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

const turnedDown = (refusal: Refusal): CallOutcome => ({
  ok: false,
  result: { error: { code: refusal.code, message: refusal.message } },
  refusal,
});

/** Answers a call to a handbook tool, with the page that it showed. Undefined for any other tool. */
export function askHandbook(
  pages: () => ReadonlyMap<string, string>,
  name: string,
  args: unknown,
): { outcome: CallOutcome; lookup?: Lookup; page?: string } | undefined {
  const tool = handbookTools.find((candidate) => candidate.name === name.replace("__", "."));
  if (!tool) return undefined;
  const admitted = admit(args);
  if (admitted instanceof Refusal) return { outcome: turnedDown(admitted) };
  const accepted = tool.run(pages(), admitted.args, "");
  if (accepted instanceof Refusal) return { outcome: turnedDown(accepted) };
  const result = accepted.answer(pages());
  const page = typeof result.path === "string" && pages().has(result.path) ? result.path : undefined;
  // A copy, since the agent may change what it is given.
  const lookup = { tool: tool.name, args: admitted.args, result: structuredClone(result) };
  return { outcome: { ok: true, result }, lookup, page };
}
