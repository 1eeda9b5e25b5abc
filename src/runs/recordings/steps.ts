import { z } from "zod";
import { InputError, messageOf } from "../../events/errors.js";
import { isJsonObject, isObject, type Json, nestsDeeperThan, tryParseJson } from "../../events/json.js";
import { MAX_FILE_BYTES, MAX_NESTING } from "../../events/limits.js";
import { decompress, isZstd } from "./zstd.js";

/** A call that the agent made to any of its tools, with what came back. */
export interface Exchange {
  id: string;
  name: string;
  args: Json | undefined;
  output: string | undefined;
  /** Where it stands in the file, for error messages. */
  place: string;
}

export interface Step {
  source: string;
  message: string;
  exchanges: Exchange[];
  extra?: Json;
}

// Everything here came out of JSON.parse, so it needs no second walk.
const json = z.custom<Json>().optional();
const id = z.union([z.string(), z.number()]).nullish();
const atifStep = z.object({
  source: z.string(),
  message: json,
  extra: json,
  tool_calls: z.array(z.object({ tool_call_id: id, function_name: z.string(), arguments: json })).nullish(),
  observation: z
    .object({ results: z.array(z.object({ source_call_id: id, content: json })).nullish() })
    .nullish(),
});

/** Reads ATIF: JSONL with or without zstd, or one JSON document with `steps`. */
export function readSteps(bytes: Uint8Array): Step[] {
  const text = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  if (text.trim() === "") throw new InputError("The trajectory is empty.");
  const document = tryParseJson(text);
  if (isJsonObject(document) && Array.isArray(document.steps))
    return document.steps.map((step, index) => toStep(step, `Step ${index + 1}`));
  if (document === undefined && /^\s*\{[ \t\r]*\n/.test(text)) parse(text, 1);

  const steps: Step[] = [];
  for (let at = 0, number = 1; at < text.length; number++) {
    const newline = text.indexOf("\n", at);
    const line = text.slice(at, newline < 0 ? undefined : newline);
    at += line.length + 1;
    if (line.trim() === "") continue;
    const value = parse(line, number);
    if (!(isObject(value) && "_atif_header" in value)) steps.push(toStep(value, `Line ${number}`));
  }
  return steps;
}

function decode(bytes: Buffer): string {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError("The trajectory is larger than 512 MiB.");
  const plain = isZstd(bytes) ? decompress(bytes) : bytes;
  try {
    return plain.toString("utf8").replace(/^\uFEFF/, "");
  } catch (error) {
    throw new InputError(`The trajectory is too large to read: ${messageOf(error)}`);
  }
}

function parse(text: string, firstLine: number): Json {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    const line = firstLine + (text.slice(0, Number(position ?? 0)).match(/\n/g)?.length ?? 0);
    // The parser quotes the input, which must not reach a terminal as control codes.
    const cause = messageOf(error).replace(/\p{Cc}/gu, " ");
    throw new InputError(`Line ${line} of the trajectory is not JSON: ${cause}`);
  }
}

function toStep(value: Json, place: string): Step {
  const parsed = atifStep.safeParse(value);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const field = issue?.path.length ? `${issue.path.join(".")}: ` : "";
    throw new InputError(`${place} of the trajectory is not an ATIF step: ${field}${issue?.message}`);
  }
  const calls = parsed.data.tool_calls ?? [];
  const results = parsed.data.observation?.results ?? [];
  const byId = new Map(results.map((result) => [result.source_call_id, result]));
  // Ids are optional, and some clients give every call the same one: then only the order joins them.
  const byOrder =
    results.length === calls.length &&
    results.every(
      (result, i) => (result.source_call_id ?? calls[i]?.tool_call_id) === calls[i]?.tool_call_id,
    );
  return {
    source: parsed.data.source,
    extra: parsed.data.extra,
    message: messageText(parsed.data.message),
    exchanges: calls.map((call, index) => ({
      id: String(call.tool_call_id ?? ""),
      name: call.function_name,
      args:
        typeof call.arguments === "string"
          ? (tryParseJson(call.arguments) ?? call.arguments)
          : call.arguments,
      output: outputText((byOrder ? results[index] : byId.get(call.tool_call_id))?.content),
      place,
    })),
  };
}

function messageText(message: Json | undefined): string {
  if (typeof message === "string") return message;
  if (!Array.isArray(message)) return "";
  return message
    .flatMap((part) => (isJsonObject(part) && typeof part.text === "string" ? [part.text] : []))
    .join("\n");
}

function outputText(content: Json | undefined): string | undefined {
  if (typeof content === "string") return content;
  return content === undefined || content === null || nestsDeeperThan(content, MAX_NESTING)
    ? undefined
    : JSON.stringify(content);
}
