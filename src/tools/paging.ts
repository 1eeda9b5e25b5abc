import { z } from "zod";
import { isJsonObject, type Json, type JsonObject, mapStrings } from "../events/json.js";
import { MAX_RESULT_BYTES } from "../events/limits.js";

/** Leaves room for the keys around a page. */
const PAGE_BYTES = MAX_RESULT_BYTES - 4_000;
const size = (value: Json) => Buffer.byteLength(JSON.stringify(value));

export const offset = z
  .int()
  .min(0)
  .default(0)
  .describe("To read on, pass the next_offset of the last result.");

/** As many items as fit in one result, and at least one. `next_offset` is null on the last page. */
export function page<Item extends Json>(all: readonly Item[], from: number, taken = 0) {
  const items: Item[] = [];
  let bytes = taken;
  for (const item of all.slice(from)) {
    bytes += size(item) + 1;
    if (bytes > PAGE_BYTES && items.length > 0) break;
    items.push(item);
  }
  const end = from + items.length;
  return { items, total: all.length, next_offset: end < all.length ? end : null };
}

/** One page across several lists, such as a chart's sections. Every page has every key, and all that is `beside` them. */
export function pageSections(
  sections: Record<string, readonly Json[]>,
  from: number,
  beside: JsonObject = {},
): JsonObject {
  const entries = Object.entries(sections).flatMap(([name, items]) =>
    items.map((item): [string, Json] => [name, item]),
  );
  const { items, next_offset } = page(entries, from, size(beside));
  const section = (name: string) => items.filter(([owner]) => owner === name).map(([, item]) => item);
  return {
    ...beside,
    ...Object.fromEntries(Object.keys(sections).map((name) => [name, section(name)])),
    next_offset,
  };
}

/** A page under the key `result`, where MCP puts a tool's bare list. */
export function bareList<Item extends Json>(all: readonly Item[], from: number) {
  const { items, ...place } = page(all, from);
  return { result: items, ...place };
}

/** Text in parts that each fit a page, whatever its characters. */
export function splitText(text: string): string[] {
  if (text.length < 2 || size(text) <= PAGE_BYTES - 4_000) return [text];
  const middle = Math.floor(text.length / 2);
  const lineEnd = text.indexOf("\n", middle) + 1;
  const cut = lineEnd > 0 && lineEnd < middle * 1.5 ? lineEnd : middle;
  return [...splitText(text.slice(0, cut)), ...splitText(text.slice(cut))];
}

/** One part of a long text, and the offset of the next. */
export function textPart(text: string, part: number) {
  const parts = splitText(text);
  return { content: parts[part] ?? "", next_offset: part + 1 < parts.length ? part + 1 : null };
}

/**
 * The backstop for results that echo long text from an agent: shortens the longest strings, then the
 * longest lists, until the result fits. Only the result is cut; the log keeps all that was written.
 */
export function withinLimit(result: JsonObject): JsonObject {
  if (size(result) <= MAX_RESULT_BYTES) return result;
  for (let keep = 16_384; ; keep = Math.floor(keep / 2)) {
    const characters = Math.max(keep, 128);
    const shorter = mapStrings(keep < 128 ? firstOfEach(result, keep) : result, (text) =>
      text.length > characters
        ? `${text.slice(0, characters)}… [${text.length - characters} more characters]`
        : text,
    );
    if (isJsonObject(shorter) && size(shorter) <= MAX_RESULT_BYTES - 20)
      return { ...shorter, shortened: true };
    if (keep === 0) return { shortened: true };
  }
}

function firstOfEach(value: Json, count: number): Json {
  if (Array.isArray(value)) return value.slice(0, count).map((item) => firstOfEach(item, count));
  if (!isJsonObject(value)) return value;
  const members = Object.entries(value).slice(0, 64);
  return Object.fromEntries(members.map(([key, member]) => [key.slice(0, 128), firstOfEach(member, count)]));
}
