import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { InputError } from "../events/errors.js";
import { type Block, promptOf } from "./anthropic-messages.js";
import { clientOptions, endpointFor } from "./endpoint.js";
import { type Failure, withRootCause } from "./failure.js";
import type { Model, ModelOptions, ToolCall } from "./model.js";
import { type Completion, remoteModel } from "./remote.js";
import { readSpec } from "./spec.js";

type Events = AsyncIterable<Anthropic.RawMessageStreamEvent>;

/** The API has no default. This leaves room to think and then to write a long letter. */
const MAX_TOKENS = 16_384;
const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;

/** A level lets the model decide how long to think. A number is a budget of tokens, which older models need. */
function thinkingFor(effort?: string): Pick<Anthropic.MessageCreateParams, "thinking" | "output_config"> {
  if (effort === undefined) return {};
  if (/^\d+$/.test(effort)) return { thinking: { type: "enabled", budget_tokens: Number(effort) } };
  const level = EFFORTS.find((known) => known === effort);
  if (level) return { thinking: { type: "adaptive" }, output_config: { effort: level } };
  throw new InputError(`An Anthropic model's effort is ${EFFORTS.join(", ")}, or a number of tokens.`);
}

function extend(block: Block | undefined, call: ToolCall | undefined, delta: Anthropic.RawContentBlockDelta) {
  if (delta.type === "input_json_delta" && call) call.arguments += delta.partial_json;
  else if (delta.type === "text_delta" && block?.type === "text") block.text += delta.text;
  else if (delta.type === "thinking_delta" && block?.type === "thinking") block.thinking += delta.thinking;
  else if (delta.type === "signature_delta" && block?.type === "thinking") block.signature = delta.signature;
}

/** The SDK's own gatherer mends broken arguments, and a tool must not run on a guess. So they are kept as written. */
async function gather(events: Events, name: string): Promise<Completion> {
  const blocks = new Map<number, Block>();
  const calls = new Map<number, ToolCall>();
  const counts = { fresh: 0, cached: 0, written: 0, output: 0 };
  let stop: Anthropic.StopReason | null = null;
  let whole = false;
  const count = (usage?: Anthropic.Usage | Anthropic.MessageDeltaUsage) => {
    counts.fresh = usage?.input_tokens ?? counts.fresh;
    counts.cached = usage?.cache_read_input_tokens ?? counts.cached;
    counts.written = usage?.cache_creation_input_tokens ?? counts.written;
    counts.output = usage?.output_tokens ?? counts.output;
  };
  for await (const event of events) {
    if (event.type === "message_start") count(event.message.usage);
    else if (event.type === "content_block_start") {
      const { index, content_block: block } = event;
      if (block.type === "text") blocks.set(index, { type: "text", text: block.text });
      else if (block.type === "thinking" || block.type === "redacted_thinking")
        blocks.set(index, { ...block });
      else if (block.type === "tool_use") {
        blocks.set(index, { type: "tool_use", id: block.id });
        calls.set(index, { id: block.id, name: block.name, arguments: "" });
      }
    } else if (event.type === "content_block_delta")
      extend(blocks.get(event.index), calls.get(event.index), event.delta);
    else if (event.type === "message_delta") {
      stop = event.delta.stop_reason;
      count(event.usage);
    } else if (event.type === "message_stop") whole = true;
  }
  if (!whole) throw new Error("The stream ended before the reply did.");

  const content = [...blocks.values()].filter((block) => block.type !== "thinking" || block.signature);
  const { fresh, ...tokens } = counts;
  const input = fresh + tokens.cached + tokens.written;
  return {
    message: {
      role: "assistant",
      text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      calls: stop === "refusal" ? [] : [...calls.values()],
      ...(content.some(({ type }) => type.endsWith("thinking")) && { native: { model: name, content } }),
    },
    cut: stop === "max_tokens" || stop === "model_context_window_exceeded",
    tokens: input > 0 ? { input, ...tokens } : undefined,
  };
}

function failureOf(error: unknown): Failure {
  const message = withRootCause(error);
  if (!(error instanceof APIError)) return { message };
  return { message, status: error.status, body: error.error, headers: error.headers };
}

/** A model behind Anthropic's Messages API. */
export function anthropicModel(text: string, options: ModelOptions): Model {
  const given = readSpec(text, options);
  const thinking = thinkingFor(given.effort);
  const budget = thinking.thinking?.type === "enabled" ? thinking.thinking.budget_tokens : 0;
  const spec = { ...given, maxTokens: given.maxTokens ?? MAX_TOKENS + budget };
  const { model, maxTokens, temperature } = spec;
  const name = `anthropic:${model}`;
  const endpoint = endpointFor("anthropic", spec);
  // The SDK adds /v1 itself, where OpenAI's expects it in the URL.
  const client = new Anthropic({ ...clientOptions(endpoint), baseURL: endpoint.url.replace(/\/v1$/, "") });
  const settings = { model, max_tokens: maxTokens, temperature, ...thinking };
  return remoteModel(name, spec, endpoint, {
    failureOf,
    async complete(request) {
      const body: Anthropic.MessageCreateParams = { ...settings, ...promptOf(request, name), stream: true };
      // `messages.create` makes this request too, but for an older model it prints a warning every time.
      const events = await client.post<Events>("/v1/messages", {
        body,
        stream: true,
        signal: request.signal,
      });
      return gather(events, name);
    },
  });
}
