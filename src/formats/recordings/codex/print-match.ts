import { isJsonObject, type Json } from "../../../events/json.js";
import { isListItem } from "../envelope.js";
import { readPrefix, type Shown } from "../json-prefix.js";
import { readRefusal } from "../refusal.js";
import { type Occurrence, occurrencesIn } from "./occurrences.js";
import type { Print } from "./trace.js";
import { is, optionsOf, type Value } from "./values.js";

/** Printed text. `blockEnd` is undefined when Codex joined the prints to cut them. */
export interface Page {
  text: string;
  blockEnd: (at: number) => number | undefined;
}

/** `end` is undefined when it cannot be told where the print stopped. */
export interface Match {
  occurrences: Occurrence[];
  end: number | undefined;
}

/** Reads the text at `start` as the work of `print`. Undefined when it cannot be. */
export function matchPrint(print: Print, page: Page, start: number): Match | undefined {
  const blockEnd = page.blockEnd(start);
  const text = page.text.slice(0, blockEnd);
  const occurrences: Occurrence[] = [];
  const lost = () => ({ occurrences, end: blockEnd });
  let at = start;
  for (const [index, piece] of print.pieces.entries()) {
    const next = print.pieces[index + 1];
    if (typeof piece === "string") {
      if (!text.startsWith(piece, at)) return index === 0 ? undefined : lost();
      at += piece.length;
      continue;
    }
    const gap = is(piece.gap, "unknown") ? undefined : readGap(text, at, blockEnd !== undefined && !next);
    if (!gap) {
      if (text.startsWith("undefined", at)) at += "undefined".length;
      else if (alwaysJson(piece.gap)) return undefined;
      else if (typeof next === "string" && text.includes(next, at)) at = text.indexOf(next, at);
      else return lost();
      continue;
    }
    const shown = print.sure && !gap.cut ? (readList(piece.gap, gap, page) ?? gap) : gap;
    const seen = occurrencesIn(piece.gap, shown);
    if (!seen) return undefined;
    for (const occurrence of seen) occurrences.push(occurrence);
    if (shown.cut || shown.end === undefined) return lost();
    at = shown.end;
  }
  const endsLine = at >= page.text.length || page.text[at] === "\n";
  return endsLine && (blockEnd === undefined || page.blockEnd(at) === at)
    ? { occurrences, end: at }
    : undefined;
}

type Gap = Shown & { end: number | undefined };

const alwaysJson = (value: Value) =>
  is(value, "dict") || is(value, "list") || (is(value, "part") && value.view === "envelope");

function readGap(text: string, at: number, fillsBlock: boolean): Gap | undefined {
  if (text[at] === "{" || text[at] === "[") return readPrefix(text, at);
  if (text[at] === '"' && readRefusal(text.slice(at + 1, at + 200))) return readPrefix(text, at);
  if (!readRefusal(text.slice(at, at + 200))) return undefined;
  if (fillsBlock) return { value: text.slice(at), end: text.length };
  const newline = text.indexOf("\n", at);
  return { value: text.slice(at, newline < 0 ? undefined : newline), end: undefined };
}

/** A cell that prints the text of each block prints a list as a run of like objects. */
function readList(gap: Value, first: Gap, page: Page): Gap | undefined {
  const showsList = (option: Value) =>
    is(option, "part") && option.view === "text" && isListItem(first.value, option.call.tool);
  if (!optionsOf(gap).some(showsList) || first.value === undefined || first.end === undefined)
    return undefined;
  const keysOf = (value: Json | undefined) => (isJsonObject(value) ? Object.keys(value).join() : "");
  const items = [first.value];
  let end = first.end;
  while (end < page.text.length) {
    const item = readPrefix(page.text, end);
    if (item.cut || item.value === undefined || keysOf(item.value) !== keysOf(first.value)) break;
    items.push(item.value);
    end = item.end;
  }
  // Where the prints were joined, more items may have been lost to the cut.
  const cutFollows = page.blockEnd(end) === undefined && readPrefix(page.text, end).end >= page.text.length;
  if (cutFollows) return { value: items, cut: { path: [] }, end };
  return items.length > 1 ? { value: items, end } : undefined;
}
