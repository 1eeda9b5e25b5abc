import type OpenAI from "openai";
import { z } from "zod";
import { anyJson } from "../events/schemas.js";
import type { AssistantMessage, Message, ModelRequest } from "./model.js";
import { pastArguments, plainName } from "./past-calls.js";

/** Reasoning that a server wants back with the conversation. OpenAI's own has none in this API. */
const reasoning = z.object({
  /** DeepSeek and llama.cpp. */
  reasoning_content: z.string().optional(),
  /** Ollama and vLLM. */
  reasoning: z.string().optional(),
  /** What stood at the head of the content, with its tags. */
  inline: z.string().optional(),
  /** OpenRouter. */
  reasoning_details: z.array(anyJson).optional(),
  /** Gemini's thought signatures, by the id of the call. */
  extra_content: z.record(z.string(), anyJson).optional(),
});
export type Reasoning = z.output<typeof reasoning>;

/** Gemini refuses a call that it did not sign, such as another agent's, unless it carries this. */
const UNSIGNED = { google: { thought_signature: "skip_thought_signature_validator" } };

function assistantTurn({ text: said, calls, native }: AssistantMessage, name: string) {
  const kept = native?.model === name ? reasoning.safeParse(native.content).data : undefined;
  const { extra_content: extras, inline = "", ...thoughts } = kept ?? {};
  const text = inline + said;
  // Of calls that it makes together, Gemini signs only the first.
  const unsigned = /gemini/i.test(name) && !calls.some(({ id }) => extras?.[id]);
  const made = calls.map((call) => ({
    id: call.id,
    type: "function" as const,
    function: { name: plainName(call.name), arguments: JSON.stringify(pastArguments(call)) },
    extra_content: unsigned ? UNSIGNED : extras?.[call.id],
  }));
  const body = made.length > 0 ? { content: text || null, tool_calls: made } : { content: text };
  return { role: "assistant" as const, ...body, ...thoughts };
}

function turnOf(message: Message, name: string): OpenAI.ChatCompletionMessageParam {
  if (message.role === "assistant") return assistantTurn(message, name);
  if (message.role === "tool") return { role: "tool", tool_call_id: message.call_id, content: message.text };
  return { role: message.role, content: message.text };
}

export function chatPrompt({ messages, tools = [] }: ModelRequest, name: string) {
  const listed = tools.map(({ name, description, inputSchema }) => ({
    type: "function" as const,
    function: { name, description, parameters: inputSchema },
  }));
  return {
    messages: messages.map((message) => turnOf(message, name)),
    ...(listed.length > 0 && { tools: listed }),
  };
}
