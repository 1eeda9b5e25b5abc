import { APIError } from "openai";
import { z } from "zod";
import { isJsonObject, type JsonObject } from "../events/json.js";
import { anyJson } from "../events/schemas.js";
import { cutStream, readAs } from "./failure.js";
import { inlineReasoning } from "./inline-reasoning.js";
import type { AssistantMessage, Message, ModelRequest, ToolCall } from "./model.js";
import type { Sent } from "./openai-events.js";
import { pastArguments, plainName } from "./past-calls.js";
import type { Completion } from "./remote.js";

const text = z.string().nullish();
const count = z.int().nullish();
/** Items go back as they came, with whatever fields they have. */
const item = z.record(z.string(), anyJson);
const kept = z.object({ output: z.array(item) });

const callItem = z.object({ call_id: z.string(), name: z.string(), arguments: z.string() });
const messageItem = z.object({ content: z.array(z.object({ text, refusal: text })) });

const response = z.object({
  status: z.string(),
  output: z.array(item).nullish(),
  incomplete_details: z.object({ reason: text }).nullish(),
  error: item.nullish(),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      input_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
      cost: z.number().optional().catch(undefined),
    })
    .nullish(),
});

const event = z.looseObject({ type: z.string(), output_index: count });

const functionCall = (call: ToolCall) => ({
  type: "function_call",
  call_id: plainName(call.id),
  name: plainName(call.name),
  arguments: JSON.stringify(pastArguments(call)),
});

/** Nothing is stored at the server, so it cannot look reasoning up by its id alone. */
const holdsReasoning = ({ encrypted_content, content }: JsonObject) =>
  Boolean(encrypted_content) || (Array.isArray(content) && content.length > 0);

function assistantItems({ text, calls, native }: AssistantMessage, name: string): JsonObject[] {
  const output = native?.model === name ? kept.safeParse(native.content).data?.output : undefined;
  if (!output) return [...(text ? [{ role: "assistant", content: text }] : []), ...calls.map(functionCall)];
  const items = output.flatMap((sent): JsonObject[] => {
    if (sent.type === "reasoning") return holdsReasoning(sent) ? [sent] : [];
    if (sent.type !== "function_call") return [sent];
    return calls.filter(({ id }) => id === sent.call_id).map((call) => ({ ...sent, ...functionCall(call) }));
  });
  // Reasoning that led to nothing, as in a reply that was cut off, is refused.
  return items.slice(0, items.findLastIndex(({ type }) => type !== "reasoning") + 1);
}

function itemsOf(message: Message, name: string): JsonObject[] {
  if (message.role === "assistant") return assistantItems(message, name);
  if (message.role !== "tool") return [{ role: message.role, content: message.text }];
  return [{ type: "function_call_output", call_id: plainName(message.call_id), output: message.text }];
}

export function responsesPrompt({ messages, tools = [] }: ModelRequest, name: string) {
  // Strict is this API's default, and would make the model fill every optional argument.
  const listed = tools.map(({ name, description, inputSchema }) => ({
    type: "function",
    name,
    description,
    parameters: inputSchema,
    strict: false,
  }));
  return {
    input: messages.flatMap((message) => itemsOf(message, name)),
    ...(listed.length > 0 && { tools: listed }),
  };
}

async function responseIn(sent: Sent): Promise<z.output<typeof response>> {
  if ("whole" in sent) return readAs(response, sent.whole);
  const done: JsonObject[] = [];
  let last: z.output<typeof response> | undefined;
  for await (const piece of sent.events) {
    const read = readAs(event, piece);
    if (read.type === "error") throw new APIError(undefined, read, undefined, undefined);
    if (read.type === "response.output_item.done")
      done[read.output_index ?? done.length] = readAs(item, read.item);
    if (/^response\.(completed|incomplete|failed)$/.test(read.type)) last = readAs(response, read.response);
  }
  if (!last) throw cutStream();
  // Only an item's own event is sure to carry its encrypted reasoning.
  return done.length > 0 ? { ...last, output: done.filter(isJsonObject) } : last;
}

export async function gatherResponse(sent: Sent, name: string, maxTokens = Infinity): Promise<Completion> {
  const { status, error, incomplete_details, usage, ...rest } = await responseIn(sent);
  if (error) throw new APIError(undefined, error, undefined, undefined);
  if (status !== "completed" && status !== "incomplete") throw cutStream();
  const output = rest.output ?? [];
  const ofType = (wanted: string) => output.filter(({ type }) => type === wanted);
  const parts = ofType("message").flatMap((said) => readAs(messageItem, said).content);
  const calls = ofType("function_call").map((call) => readAs(callItem, call));
  const content = parts.map((part) => part.text ?? part.refusal ?? "").join("");
  const refusal = parts.map((part) => part.refusal ?? "").join("");
  const filtered = incomplete_details?.reason === "content_filter";
  const reason = filtered
    ? "A content filter stopped the reply."
    : refusal && `The model refused: ${refusal}`;
  const details = usage?.input_tokens_details;
  return {
    message: {
      role: "assistant",
      text: content.slice(inlineReasoning(content).length),
      calls: calls.map((call) => ({ id: call.call_id, name: call.name, arguments: call.arguments })),
      native: { model: name, content: { output } },
    },
    // llama.cpp calls a response complete even when it ran into the limit.
    cut: !filtered && (status === "incomplete" || usage?.output_tokens === maxTokens),
    unusable: reason ? { ending: "refusal", reason } : undefined,
    tokens: usage?.input_tokens
      ? {
          input: usage.input_tokens,
          cached: details?.cached_tokens ?? 0,
          written: details?.cache_write_tokens ?? 0,
          output: usage.output_tokens ?? 0,
        }
      : undefined,
    charged: usage?.cost,
  };
}
