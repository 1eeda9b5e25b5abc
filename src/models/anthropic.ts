import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { InputError } from "../events/errors.js";
import { type Block, promptOf } from "./anthropic-messages.js";
import { endpointFor } from "./endpoint.js";
import { cutStream, type Failure, WrongApi, withRootCause } from "./failure.js";
import type { AssistantMessage, Model, ModelOptions, ToolCall } from "./model.js";
import type { Tokens } from "./prices.js";
import { addsToReply } from "./progress.js";
import { type Completion, remoteModel } from "./remote.js";
import { readSpec } from "./spec.js";
import { clientOptions } from "./transport.js";

type Events = AsyncIterable<Anthropic.RawMessageStreamEvent>;

/** The API has no default. Current models think within this limit, and all of them allow so much. */
const MAX_TOKENS = 64_000;
/** Room for a long letter after a budget of thinking. */
const ANSWER_TOKENS = 16_384;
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

const refusalIn = (details: Anthropic.RefusalStopDetails | null) =>
  `The model refused${details?.category ? ` (${details.category})` : ""}. ${details?.explanation ?? ""}`.trim();

/** The SDK's own gatherer mends broken arguments, and a tool must not run on a guess. So they are kept as written. */
async function gather(
  events: Events,
  nativeOf: (content: Block[]) => AssistantMessage["native"],
  onEvent: (tokens?: Tokens) => void,
): Promise<Completion> {
  const blocks = new Map<number, Block>();
  const calls = new Map<number, ToolCall>();
  const counts = { fresh: 0, cached: 0, written: 0, output: 0 };
  let stop: Anthropic.StopReason | null = null;
  let details: Anthropic.RefusalStopDetails | null = null;
  let whole = false;
  const count = (usage?: Anthropic.Usage | Anthropic.MessageDeltaUsage) => {
    counts.fresh = usage?.input_tokens ?? counts.fresh;
    counts.cached = usage?.cache_read_input_tokens ?? counts.cached;
    counts.written = usage?.cache_creation_input_tokens ?? counts.written;
    counts.output = usage?.output_tokens ?? counts.output;
  };
  const tokens = (): Tokens | undefined => {
    const { fresh, ...rest } = counts;
    const input = fresh + rest.cached + rest.written;
    return input > 0 ? { input, ...rest } : undefined;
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
      details = event.delta.stop_details;
      count(event.usage);
    } else if (event.type === "message_stop") whole = true;
    if (event.type !== "content_block_delta" || addsToReply(event)) onEvent(tokens());
  }
  if (!whole) throw cutStream();

  const content = [...blocks.values()].filter((block) => block.type !== "thinking" || block.signature);
  return {
    message: {
      role: "assistant",
      text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      calls: [...calls.values()],
      ...(content.some(({ type }) => type.endsWith("thinking")) && { native: nativeOf(content) }),
    },
    cut: stop === "max_tokens" || stop === "model_context_window_exceeded",
    unusable: stop === "refusal" ? { ending: "refusal", reason: refusalIn(details) } : undefined,
    tokens: tokens(),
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
  if (given.api) throw new InputError("#api= is for openai: models.");
  const thinking = thinkingFor(given.effort);
  const budget = thinking.thinking?.type === "enabled" ? thinking.thinking.budget_tokens : 0;
  const spec = { ...given, maxTokens: given.maxTokens ?? Math.max(MAX_TOKENS, budget + ANSWER_TOKENS) };
  const { model, maxTokens, temperature } = spec;
  const name = `anthropic:${model}`;
  const endpoint = endpointFor("anthropic", spec);
  // The SDK adds /v1 itself, where OpenAI's expects it in the URL.
  const client = new Anthropic({ ...clientOptions(endpoint), baseURL: endpoint.url.replace(/\/v1$/, "") });
  const settings = { model, max_tokens: maxTokens, temperature, ...thinking };
  return remoteModel(name, spec, endpoint, {
    failureOf,
    async complete(request, onEvent) {
      const { prompt, nativeOf } = promptOf(request, name);
      const body: Anthropic.MessageCreateParams = { ...settings, ...prompt, stream: true };
      // `messages.create` makes this request too, but for an older model it prints a warning every time.
      const { data, response } = await client
        .post<Events>("/v1/messages", { body, stream: true, signal: request.signal })
        .withResponse();
      if (/json|html/.test(response.headers.get("content-type") ?? ""))
        throw new WrongApi(`It does not stream. It sent: ${await response.text()}`);
      return gather(data, nativeOf, onEvent);
    },
  });
}
