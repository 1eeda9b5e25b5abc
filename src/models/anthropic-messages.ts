import type Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import type { AssistantMessage, Message, ModelRequest, ToolCall } from "./model.js";
import { pastArguments, plainName } from "./past-calls.js";

/** A reply's blocks in their order, which signed thinking must keep. A call is only named, as the message has it. */
const layout = z.array(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
    z.object({ type: z.literal("redacted_thinking"), data: z.string() }),
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({ type: z.literal("tool_use"), id: z.string() }),
  ]),
);
export type Block = z.output<typeof layout>[number];

type Sendable = Anthropic.TextBlockParam | Anthropic.ToolResultBlockParam;
type Turn =
  { role: "user"; content: Sendable[] } | { role: "assistant"; content: Anthropic.ContentBlockParam[] };

/** The API refuses a block of text that is blank. */
const said = (text: string): Anthropic.TextBlockParam[] => (text.trim() ? [{ type: "text", text }] : []);

const toolUse = (call: ToolCall): Anthropic.ToolUseBlockParam => ({
  type: "tool_use",
  id: plainName(call.id),
  name: plainName(call.name),
  input: pastArguments(call),
});

function assistantBlocks({ text, calls, native }: AssistantMessage, name: string) {
  const plain = [...said(text), ...calls.map(toolUse)];
  const blocks = native?.model === name ? layout.safeParse(native.content).data : undefined;
  if (!blocks || plain.length === 0) return plain;
  return blocks.flatMap((block): Anthropic.ContentBlockParam[] => {
    if (block.type === "tool_use") return calls.filter(({ id }) => id === block.id).map(toolUse);
    return block.type === "text" ? said(block.text) : [block];
  });
}

function userBlocks(message: Extract<Message, { role: "user" | "tool" }>): Sendable[] {
  if (message.role === "user") return said(message.text);
  const { call_id, text, is_error } = message;
  return [{ type: "tool_result", tool_use_id: plainName(call_id), content: text, is_error }];
}

/** The results of parallel calls must share one turn. */
function turnsOf(messages: readonly Message[], name: string): Turn[] {
  const turns: Turn[] = [];
  for (const message of messages) {
    const last = turns.at(-1);
    if (message.role === "system") continue;
    if (message.role === "assistant") {
      const content = assistantBlocks(message, name);
      if (content.length > 0) turns.push({ role: "assistant", content });
    } else if (last?.role === "user") last.content.push(...userBlocks(message));
    else turns.push({ role: "user", content: userBlocks(message) });
  }
  return turns;
}

/**
 * The prompt, with three marks for the cache: after the tools and the system prompt, which trials share; at the end,
 * for the next turn; and where the last turn ended, since the cache is sought only twenty blocks back from a mark.
 */
export function promptOf({ messages, tools = [] }: ModelRequest, name: string) {
  const system = messages.flatMap((message) => (message.role === "system" ? said(message.text) : []));
  const turns = turnsOf(messages, name);
  const listed: Anthropic.Tool[] = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: { ...inputSchema, type: "object" },
  }));
  // A lone question, such as a judge's, is never continued, so writing it to the cache would only cost more.
  const continued = listed.length > 0 || turns.length > 1;
  const ends = turns.flatMap((turn) => (continued && turn.role === "user" ? turn.content.slice(-1) : []));
  for (const block of [system.at(-1) ?? listed.at(-1), ...ends.slice(-2)])
    if (block) block.cache_control = { type: "ephemeral" };
  return {
    messages: turns,
    ...(system.length > 0 && { system }),
    ...(listed.length > 0 && { tools: listed }),
  };
}
