import { z } from "zod";
import { InputError } from "../../events/errors.js";
import { isJsonObject, isObject, type Json, nestsDeeperThan, tryParseJson } from "../../events/json.js";
import { MAX_LINE_LENGTH, MAX_NESTING } from "../../events/limits.js";
import { parseJson } from "../../files/json.js";
import { Lines } from "../../files/lines.js";
import { checkSize } from "../../files/size.js";
import { textIn } from "../../files/stream.js";
import { naming } from "../../files/unreadable.js";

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
  const steps: Step[] = [];
  let isEmpty = true;
  /** The lines of a document that is laid out over many. Blank ones are kept, so that a fault has its number. */
  let document: { text: string; start: number; end: number } | undefined;

  function take(value: Json, place: string): void {
    if (isJsonObject(value) && Array.isArray(value.steps) && steps.length === 0)
      for (const [index, step] of value.steps.entries()) steps.push(toStep(step, `Step ${index + 1}`));
    else if (!(isObject(value) && "_atif_header" in value)) steps.push(toStep(value, place));
  }

  const lines = new Lines((line, number) => {
    if (document) {
      checkSize(document.text.length + number - document.end + line.length, MAX_LINE_LENGTH);
      document.text += "\n".repeat(number - document.end) + line;
      document.end = number;
    } else if (isEmpty && opensDocument(line)) document = { text: line, start: number, end: number };
    else take(parse(line, number), `Line ${number}`);
    isEmpty = false;
  });
  try {
    for (const text of textIn(bytes)) lines.push(text);
    lines.end();
    if (document) take(parse(document.text, document.start), `Line ${document.start}`);
  } catch (error) {
    throw naming("the trajectory", error);
  }
  if (isEmpty) throw new InputError("The trajectory is empty.");
  return steps;
}

/** A line of JSONL ends its object. The first of a longer document ends where an item or a key is to come. */
const opensDocument = (line: string) => line.startsWith("{") && "{[,:".includes(line.slice(-1));

const parse = (text: string, firstLine: number) =>
  parseJson(
    text,
    (below, cause) => new InputError(`Line ${firstLine + below} of the trajectory is not JSON: ${cause}`),
  );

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
