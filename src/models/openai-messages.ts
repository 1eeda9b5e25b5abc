import type OpenAI from "openai";
import { z } from "zod";
import { anyJson } from "../events/schemas.js";
import type { AssistantMessage, Message, ModelRequest } from "./model.js";
import { pastArguments, plainName } from "./past-calls.js";

/** Reasoning that a server wants back with the conversation. OpenAI's own has none in this API. */
const reasoning = z.object({
  /** DeepSeek and local servers. */
  reasoning_content: z.string().optional(),
  /** OpenRouter. */
  reasoning_details: z.array(anyJson).optional(),
  /** Gemini's thought signatures, by the id of the call. */
  extra_content: z.record(z.string(), anyJson).optional(),
});
export type Reasoning = z.output<typeof reasoning>;

function assistantTurn({ text, calls, native }: AssistantMessage, name: string) {
  const kept = native?.model === name ? reasoning.safeParse(native.content).data : undefined;
  const { extra_content: extras, ...thoughts } = kept ?? {};
  const made = calls.map((call) => ({
    id: call.id,
    type: "function" as const,
    function: { name: plainName(call.name), arguments: JSON.stringify(pastArguments(call)) },
    extra_content: extras?.[call.id],
  }));
  const body = made.length > 0 ? { content: text || null, tool_calls: made } : { content: text };
  return { role: "assistant" as const, ...body, ...thoughts };
}

function turnOf(message: Message, name: string): OpenAI.ChatCompletionMessageParam {
  if (message.role === "assistant") return assistantTurn(message, name);
  if (message.role === "tool") return { role: "tool", tool_call_id: message.call_id, content: message.text };
  return { role: message.role, content: message.text };
}

export function promptOf({ messages, tools = [] }: ModelRequest, name: string) {
  const listed = tools.map(({ name, description, inputSchema }) => ({
    type: "function" as const,
    function: { name, description, parameters: inputSchema },
  }));
  return {
    messages: messages.map((message) => turnOf(message, name)),
    ...(listed.length > 0 && { tools: listed }),
  };
}
