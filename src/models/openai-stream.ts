import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "../events/json.js";
import { anyJson } from "../events/schemas.js";
import type { ToolCall } from "./model.js";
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
  prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
  cost: z.number().optional().catch(undefined),
});

/** Many servers speak this API, each leaving out or adding something, so the SDK's types are not relied on. */
const chunk = z.object({
  usage: usage.nullish(),
  choices: z
    .array(
      z.object({
        finish_reason: text,
        delta: z
          .object({
            content: text,
            refusal: text,
            tool_calls: z.array(callPiece).nullish(),
            reasoning_content: text,
            reasoning_details: z.array(anyJson).nullish(),
          })
          .nullish(),
      }),
    )
    .nullish(),
});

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
  return { input, cached: used.prompt_tokens_details?.cached_tokens ?? 0, written: 0, output };
}

/** `turn` tells this reply from the conversation's others, for the calls that come with no id. */
export async function gather(
  chunks: AsyncIterable<unknown>,
  name: string,
  turn: number,
): Promise<Completion> {
  const calls: OpenCall[] = [];
  const details: JsonObject[] = [];
  let said = "";
  let thought = "";
  let finish: string | undefined;
  let used: z.output<typeof usage> | undefined;
  for await (const sent of chunks) {
    const { choices, usage } = chunk.parse(sent);
    const { delta, finish_reason } = choices?.[0] ?? {};
    used = usage ?? used;
    finish = finish_reason || finish;
    said += delta?.content || delta?.refusal || "";
    thought += delta?.reasoning_content ?? "";
    for (const piece of delta?.tool_calls ?? []) addPiece(calls, piece);
    for (const piece of delta?.reasoning_details ?? []) if (isJsonObject(piece)) addDetail(details, piece);
  }
  if (finish === undefined || finish === "error") throw new Error("The stream ended before the reply did.");

  for (const [place, call] of calls.entries()) call.id ||= `call_${turn}_${place}`;
  const extras = calls.flatMap(({ id, extra }) => (extra ? [[id, extra] as const] : []));
  const content = {
    ...(thought !== "" && { reasoning_content: thought }),
    ...(details.length > 0 && { reasoning_details: details }),
    ...(extras.length > 0 && { extra_content: Object.fromEntries(extras) }),
  } satisfies Reasoning;
  return {
    message: {
      role: "assistant",
      text: said,
      calls: calls.map((call) => ({ id: call.id, name: call.name, arguments: call.arguments })),
      ...(Object.keys(content).length > 0 && { native: { model: name, content } }),
    },
    cut: finish === "length",
    tokens: tokensOf(used),
    charged: used?.cost,
  };
}
