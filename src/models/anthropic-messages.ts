import type Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import { sha256 } from "../events/hash.js";
import { canonicalJson } from "../events/json.js";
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

/** A hash of `next` and of all that came before it. */
const chained = (before: string, next: unknown) => sha256(before + canonicalJson(next));

/** Thinking is refused unless all before it is as it was, which a fork with other tools or another prompt changes. */
function assistantBlocks({ text, calls, native }: AssistantMessage, name: string, prefix: string) {
  const plain = [...said(text), ...calls.map(toolUse)];
  const holds = native?.model === name && native.binding === chained(prefix, native.content);
  const blocks = holds ? layout.safeParse(native.content).data : undefined;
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
function turnsOf(messages: readonly Message[], name: string, head: string) {
  const turns: Turn[] = [];
  let prefix = head;
  for (const message of messages) {
    if (message.role === "system") continue;
    const last = turns.at(-1);
    const turn: Turn =
      message.role === "assistant"
        ? { role: "assistant", content: assistantBlocks(message, name, prefix) }
        : { role: "user", content: userBlocks(message) };
    prefix = chained(prefix, turn);
    if (turn.role === "user" && last?.role === "user") last.content.push(...turn.content);
    else if (turn.role === "user" || turn.content.length > 0) turns.push(turn);
  }
  return { turns, prefix };
}

/**
 * The prompt, with three marks for the cache: after the tools and the system prompt, which trials share; at the end,
 * for the next turn; and where the last turn ended, since the cache is sought only twenty blocks back from a mark.
 */
export function promptOf({ messages, tools = [] }: ModelRequest, name: string) {
  const system = messages.flatMap((message) => (message.role === "system" ? said(message.text) : []));
  const listed: Anthropic.Tool[] = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: { ...inputSchema, type: "object" },
  }));
  const { turns, prefix } = turnsOf(messages, name, chained("", { system, listed }));
  // A lone question, such as a judge's, is never continued, so writing it to the cache would only cost more.
  const continued = listed.length > 0 || turns.length > 1;
  const ends = turns.flatMap((turn) => (continued && turn.role === "user" ? turn.content.slice(-1) : []));
  for (const block of [system.at(-1) ?? listed.at(-1), ...ends.slice(-2)])
    if (block) block.cache_control = { type: "ephemeral" };
  return {
    prompt: {
      messages: turns,
      ...(system.length > 0 && { system }),
      ...(listed.length > 0 && { tools: listed }),
    },
    /** What a reply to this prompt keeps of its blocks. */
    nativeOf: (content: Block[]) => ({ model: name, content, binding: chained(prefix, content) }),
  };
}
