import { z } from "zod";
import { isJsonObject, type Json, type JsonObject, tryParseJson } from "../events/json.js";
import { anyJson } from "../events/schemas.js";
import { cutStream, readAs } from "./failure.js";
import { inlineReasoning } from "./inline-reasoning.js";
import type { ToolCall } from "./model.js";
import type { Sent } from "./openai-events.js";
import type { Reasoning } from "./openai-messages.js";
import type { Completion } from "./remote.js";

const text = z.string().nullish();
const count = z.int().nullish();

const callPiece = z.object({
  index: count,
  id: text,
  function: z.object({ name: text, arguments: anyJson.optional() }).nullish(),
  extra_content: anyJson.optional(),
});

const usage = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
  cost: z.number().optional().catch(undefined),
});

const textParts = z.union([z.string(), z.array(z.object({ text }))]).nullish();
/** Mistral sends content as a list of parts, with its thinking among them. */
const contentPart = z.object({ type: text, text, refusal: text, thinking: textParts });

const delta = z.object({
  content: z.union([z.string(), z.array(contentPart)]).nullish(),
  refusal: text,
  tool_calls: z.array(callPiece).nullish(),
  reasoning_content: text,
  reasoning: text.catch(null),
  reasoning_details: z.array(anyJson).nullish(),
});
type Delta = z.output<typeof delta>;

/** Many servers speak this API, each leaving out or adding something, so the SDK's types are not relied on. */
const chunk = z.object({
  usage: usage.nullish(),
  choices: z.array(z.object({ finish_reason: text, delta: delta.nullish() })).nullish(),
});
type Chunk = z.output<typeof chunk>;

const wholeReply = z.object({
  usage: usage.nullish(),
  choices: z.array(z.object({ finish_reason: text, message: delta })).min(1),
});

/** Beside OpenAI's own reasons for finishing, servers pass on those of the model behind them. */
const BROKEN = /error|abort|insufficient/i;
const MALFORMED = /malformed/i;
const FILTERED = /content_filter|safety|prohibited|blocklist|recitation|sensitive|refusal|guardrail/i;
const AT_LIMIT = /length|max_tokens/i;

type OpenCall = ToolCall & { index: number; extra?: Json };

/** Gemini gives parallel calls one index or none, and some servers give no id. So either may begin a call. */
function addPiece(calls: OpenCall[], piece: z.output<typeof callPiece>): void {
  const { id, index, function: part } = piece;
  const open = calls.filter((call) => call.index === (index ?? call.index)).at(-1);
  const begins = id ? id !== open?.id : typeof index !== "number" && Boolean(part?.name);
  const call =
    open && !begins ? open : { id: id ?? "", name: "", arguments: "", index: index ?? calls.length };
  if (call !== open) calls.push(call);
  const written = part?.arguments ?? "";
  call.name ||= part?.name ?? "";
  call.arguments += typeof written === "string" ? written : JSON.stringify(written);
  if (piece.extra_content) call.extra = piece.extra_content;
}

/** OpenRouter streams a block of reasoning in pieces, and its signature holds only for the whole. */
function addDetail(details: JsonObject[], piece: JsonObject): void {
  const last = details.at(-1);
  const field = piece.type === "reasoning.summary" ? "summary" : "text";
  const continues = piece.type !== "reasoning.encrypted" && last?.type === piece.type;
  if (last && continues && last.index === piece.index)
    Object.assign(last, piece, { [field]: `${last[field] ?? ""}${piece[field] ?? ""}` });
  else details.push(piece);
}

function tokensOf(used: z.output<typeof usage> | undefined): Completion["tokens"] {
  const input = used?.prompt_tokens;
  if (!input) return undefined;
  // Gemini counts its thinking, which is paid for as output, in the total alone.
  const output = Math.max(used.completion_tokens ?? 0, (used.total_tokens ?? 0) - input);
  const details = used.prompt_tokens_details;
  return { input, cached: details?.cached_tokens ?? 0, written: details?.cache_write_tokens ?? 0, output };
}

async function* chunksIn(sent: Sent): AsyncGenerator<Chunk> {
  if ("events" in sent) {
    for await (const event of sent.events) yield readAs(chunk, event);
    return;
  }
  const { usage, choices } = readAs(wholeReply, sent.whole);
  yield {
    usage,
    choices: choices.map(({ finish_reason, message }) => ({
      finish_reason: finish_reason || "stop",
      delta: { ...message, tool_calls: message.tool_calls?.map((call, index) => ({ ...call, index })) },
    })),
  };
}

const noWords = () => ({ content: "", refusal: "", thinking: "", reasoning_content: "", reasoning: "" });
type Words = ReturnType<typeof noWords>;

function addWords(words: Words, { content, refusal, reasoning_content, reasoning }: Delta): void {
  words.refusal += refusal ?? "";
  words.reasoning_content += reasoning_content ?? "";
  words.reasoning += reasoning ?? "";
  if (!Array.isArray(content)) words.content += content ?? "";
  else
    for (const { type, text, refusal, thinking } of content) {
      words[/thinking|reasoning/.test(type ?? "") ? "thinking" : "content"] += text ?? "";
      words.refusal += refusal ?? "";
      words.thinking += Array.isArray(thinking)
        ? thinking.map((part) => part.text ?? "").join("")
        : (thinking ?? "");
    }
}

function unusableBy(finish: string, words: Words, calls: number): Completion["unusable"] {
  if (words.refusal) return { ending: "refusal", reason: `The model refused: ${words.refusal}` };
  if (FILTERED.test(finish))
    return { ending: "refusal", reason: `A content filter stopped the reply (${finish}).` };
  if (calls > 0 || AT_LIMIT.test(finish)) return undefined;
  if (MALFORMED.test(finish) || finish === "tool_calls")
    return {
      ending: "malformed_call",
      reason: `The reply ended for a call (${finish}), and the server sent none.`,
    };
  if (words.content.trim() === "" && /<\/tool_call>\s*$/.test(words.reasoning_content || words.reasoning))
    return { ending: "malformed_call", reason: "The model wrote its call inside its reasoning." };
  return undefined;
}

/** Reads one server's replies. */
export class ChatReader {
  /** From a server that gives them, a stream with no reason for finishing was cut. */
  #givesReasons = false;

  constructor(private readonly name: string) {}

  /** `turn` tells this reply from the conversation's others, for the calls that come with no id. */
  async gather(sent: Sent, turn: number): Promise<Completion> {
    const calls: OpenCall[] = [];
    const details: JsonObject[] = [];
    const words = noWords();
    let finish = "";
    let used: z.output<typeof usage> | undefined;
    for await (const { choices, usage } of chunksIn(sent)) {
      const { delta, finish_reason } = choices?.[0] ?? {};
      used = usage ?? used;
      finish = finish_reason || finish;
      if (delta) addWords(words, delta);
      for (const piece of delta?.tool_calls ?? []) addPiece(calls, piece);
      for (const piece of delta?.reasoning_details ?? []) if (isJsonObject(piece)) addDetail(details, piece);
    }
    const looksWhole =
      calls.length > 0
        ? calls.every((call) => tryParseJson(call.arguments) !== undefined)
        : words.content !== "";
    const closed = !this.#givesReasons && "events" in sent && sent.saidDone() && looksWhole;
    if (finish === "" ? !closed : BROKEN.test(finish)) throw cutStream();
    this.#givesReasons ||= finish !== "";

    for (const [place, call] of calls.entries()) call.id ||= `call_${turn}_${place}`;
    const extras = calls.flatMap(({ id, extra }) => (extra ? [[id, extra] as const] : []));
    const { reasoning_content, reasoning, thinking } = words;
    const inline = inlineReasoning(words.content);
    const content = {
      ...({
        ...(reasoning_content !== "" && { reasoning_content }),
        // OpenRouter sends the same reasoning in both forms.
        ...(details.length > 0 ? { reasoning_details: details } : reasoning !== "" && { reasoning }),
        ...(inline !== "" && { inline }),
        ...(extras.length > 0 && { extra_content: Object.fromEntries(extras) }),
      } satisfies Reasoning),
      ...(thinking !== "" && { thinking }),
    };
    return {
      message: {
        role: "assistant",
        text: words.content.slice(inline.length) + words.refusal,
        calls: calls.map((call) => ({ id: call.id, name: call.name, arguments: call.arguments })),
        ...(Object.keys(content).length > 0 && { native: { model: this.name, content } }),
      },
      cut: AT_LIMIT.test(finish),
      unusable: unusableBy(finish, words, calls.length),
      tokens: tokensOf(used),
      charged: used?.cost,
    };
  }
}
