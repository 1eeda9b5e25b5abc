import { isDeepStrictEqual } from "node:util";
import { isJsonObject, type Json, type JsonObject } from "../../../events/json.js";
import {
  inPart,
  isContent,
  isEnvelope,
  isListItem,
  isTextBlock,
  isWhole,
  readContent,
  readEnvelope,
  readPayload,
  readText,
} from "../envelope.js";
import { fragmentsOf } from "../fragments.js";
import { memberOf, readPrefix, type Shown, stringOf } from "../json-prefix.js";
import type { Reply } from "../recorded-call.js";
import { readRefusal } from "../refusal.js";
import type { TracedCall } from "./values.js";
import { isPrimitive, type Part, type Value } from "./values.js";

/** Something in the output that belongs to a call. */
export interface Occurrence {
  call: TracedCall;
  reply: Reply;
  pick?: { path: string[]; value: Json };
}

/** What `shown` tells of the calls, if it is what the cell made of `value`. Undefined when it cannot be. */
export function occurrencesIn(value: Value, shown: Shown): Occurrence[] | undefined {
  const seen = shown.value;
  if (seen === undefined && shown.cut?.text === undefined) return [];
  if (isPrimitive(value)) return seen === undefined || seen === (value ?? null) ? [] : undefined;
  switch (value.kind) {
    case "dict":
      if (!isJsonObject(seen)) return undefined;
      if (!value.open && Object.keys(seen).some((key) => !value.entries.has(key))) return undefined;
      return allOf([...value.entries].map(([key, member]) => occurrencesIn(member, memberOf(shown, key))));
    case "list":
      if (!Array.isArray(seen)) return undefined;
      // One item may stand for all the blocks of a list.
      if (value.open || (value.items.length === 1 && seen.length > 1)) return [];
      if (shown.cut ? seen.length > value.items.length : seen.length !== value.items.length) return undefined;
      return allOf(value.items.map((item, index) => occurrencesIn(item, memberOf(shown, index))));
    case "either":
      return agreed(value.options.map((option) => occurrencesIn(option, shown)));
    case "text": {
      const [piece, more] = value.pieces;
      if (typeof piece !== "object" || more !== undefined) return [];
      const text = stringOf(shown);
      return occurrencesIn(piece.gap, text !== undefined && /^[[{]/.test(text) ? readPrefix(text) : shown);
    }
    case "part":
      return occurrencesOfPart(value, shown);
    default:
      return [];
  }
}

function allOf(parts: (Occurrence[] | undefined)[]): Occurrence[] | undefined {
  return parts.includes(undefined) ? undefined : parts.flatMap((occurrences) => occurrences ?? []);
}

/** What holds whichever of several readings is the true one. */
export function agreed(readings: (Occurrence[] | undefined)[]): Occurrence[] | undefined {
  const [first, ...others] = readings.filter((reading) => reading !== undefined);
  return first?.flatMap((occurrence) => {
    const { call, reply, pick } = occurrence;
    const matches = others.map((reading) =>
      reading.find((other) => other.call === call && other.reply.outcome.kind === reply.outcome.kind),
    );
    if (matches.includes(undefined)) return [];
    const alike = matches.every((other) =>
      isDeepStrictEqual([other?.reply.outcome, other?.pick], [reply.outcome, pick]),
    );
    return [alike ? occurrence : { call, reply: partOf(reply) }];
  });
}

/** The same reply, no longer claiming to be the whole payload. */
export function partOf(reply: Reply): Reply {
  return reply.outcome.kind === "ok" && isWhole(reply)
    ? inPart(fragmentsOf({ value: reply.outcome.result }))
    : reply;
}

function occurrencesOfPart({ call, view, path }: Part, shown: Shown): Occurrence[] | undefined {
  const { value } = shown;
  const text = stringOf(shown);
  const found = (reply: Reply) => (reply.outcome.kind === "unknown" ? [] : [{ call, reply }]);
  // One block of a list is one item, however whole it looks.
  const oneBlock = (reply: Reply) =>
    found(reply.outcome.kind === "ok" && isListItem(reply.outcome.result, call.tool) ? partOf(reply) : reply);

  if (view === "envelope") return isEnvelope(value) ? found(readEnvelope(shown, call.tool)) : undefined;
  if (view === "content") return isContent(value) ? found(readContent(shown, call.tool)) : undefined;
  if (view === "block") return isTextBlock(value) ? oneBlock(readContent(shown, undefined)) : undefined;
  if (isEnvelope(value) || isContent(value) || isTextBlock(value)) return undefined;
  if (view === "text") return oneBlock(text === undefined ? readPayload(shown) : readText(text));
  if (text !== undefined && readRefusal(text)) return undefined;
  if (value === null || value === undefined) return [];
  if (view === "items")
    return Array.isArray(value) ? (value.length > 0 ? found(inPart(fragmentsOf(shown))) : []) : undefined;
  if (path.length === 0) return isJsonObject(value) ? oneBlock(readPayload(shown)) : undefined;
  if (path.join() === "result" && Array.isArray(value)) return found(readPayload(shown));
  if (shown.cut) return found(inPart(fragmentsOf(shown)));
  return [{ call, reply: inPart([]), pick: { path, value } }];
}

/** Puts the fields that a cell picked back where they stood in the payload. */
export function assembled(picks: { path: string[]; value: Json }[]): JsonObject[] {
  const placeable = ({ path }: { path: string[] }) => !path.some((key) => /^(?:\d+|length)$/.test(key));
  const loose = picks.filter((pick) => !placeable(pick)).flatMap(({ value }) => fragmentsOf({ value }));
  const placed = nest(picks.filter(placeable), 0);
  return isJsonObject(placed) && Object.keys(placed).length > 0 ? [placed, ...loose] : loose;
}

function nest(picks: { path: string[]; value: Json }[], depth: number): Json {
  const leaf = picks.find(({ path }) => path.length === depth);
  if (leaf) return leaf.value;
  const keys = new Set(picks.map(({ path }) => path[depth] ?? ""));
  const under = (key: string) => picks.filter(({ path }) => path[depth] === key);
  return Object.fromEntries([...keys].map((key) => [key, nest(under(key), depth + 1)]));
}
