import { z } from "zod";
import { sides } from "../domain/trial/events.js";
import { InputError, messageOf } from "../events/errors.js";
import { type Json, nestsDeeperThan } from "../events/json.js";
import { MAX_NESTING } from "../events/limits.js";
import { anyJson, anyJsonObject } from "../events/schemas.js";
import type { AssistantMessage, Message, ToolSpec } from "../models/model.js";
import { wireName } from "../tools/toolbox.js";

const UNWRITABLE_NESTING = 1000;

const text = z.string();

const chatCall = z.object({
  id: text,
  type: z.literal("function"),
  function: z.object({ name: text, arguments: text }),
});

/** A message as OpenAI's chat API has it, which is the form that training libraries read. */
export const chatMessage = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "user"]), content: text }),
  z.object({ role: z.literal("assistant"), content: text, tool_calls: z.array(chatCall).optional() }),
  z.object({ role: z.literal("tool"), tool_call_id: text, name: text, content: text }),
]);
export type ChatMessage = z.output<typeof chatMessage>;

export const chatTool = z.object({
  type: z.literal("function"),
  function: z.object({ name: text, description: text, parameters: anyJsonObject }),
});
export type ChatTool = z.output<typeof chatTool>;

/** One call; a model's reply, with any number of calls; or the end of the work. */
export const action = z.union(
  [
    z.strictObject({ tool: text, args: anyJson.optional() }),
    z.object({
      role: z.literal("assistant"),
      content: text.nullish(),
      tool_calls: z
        .array(z.object({ id: text.optional(), function: z.object({ name: text, arguments: anyJson }) }))
        .nullish(),
    }),
    z.strictObject({ done: z.literal(true) }),
  ],
  'an action is {"tool", "args"}, {"role": "assistant", "content", "tool_calls"} or {"done": true}',
);
export type Action = z.output<typeof action>;

function asText(args: Json): string {
  if (typeof args === "string") return args;
  // A little past the limit is the policy's mistake, and the engine refuses it as a call. This could not be written out.
  if (nestsDeeperThan(args, UNWRITABLE_NESTING))
    throw new InputError(`Arguments may nest at most ${MAX_NESTING} deep.`);
  try {
    return JSON.stringify(args);
  } catch (error) {
    throw new InputError(`A call's arguments cannot be written as JSON: ${messageOf(error)}`);
  }
}

/** `turn` makes up the ids that the action leaves out. */
export function replyOf(taken: Action, turn: string): AssistantMessage {
  if ("done" in taken) return { role: "assistant", text: "", calls: [] };
  const asked =
    "tool" in taken
      ? [{ id: undefined, function: { name: wireName(taken.tool), arguments: taken.args ?? {} } }]
      : (taken.tool_calls ?? []);
  const calls = asked.map(({ id, function: { name, arguments: args } }, index) => ({
    id: id ?? `call_${turn}_${index + 1}`,
    name,
    arguments: asText(args),
  }));
  return { role: "assistant", text: "tool" in taken ? "" : (taken.content ?? ""), calls };
}

export function asChat(message: Message): ChatMessage {
  const content = message.text;
  if (message.role === "tool")
    return { role: "tool", tool_call_id: message.call_id, name: message.name, content };
  if (message.role !== "assistant") return { role: message.role, content };
  const tool_calls = message.calls.map(({ id, ...called }) => ({
    id,
    type: "function" as const,
    function: called,
  }));
  return { role: "assistant", content, ...(tool_calls.length > 0 && { tool_calls }) };
}

export const asChatTool = ({ name, description, inputSchema }: ToolSpec): ChatTool => ({
  type: "function",
  function: { name, description, parameters: inputSchema },
});

/** One side's part in one episode: a line of the chat export. */
export const chatRecord = z.object({
  episode: text,
  task: text,
  side: z.enum(sides),
  messages: z.array(chatMessage),
  tools: z.array(chatTool),
  reward: z.number(),
  passed: z.boolean(),
  safety_violations: z.array(text),
});
export type ChatRecord = z.output<typeof chatRecord>;
