import { isListing } from "../envelope.js";
import { readPrefix } from "../json-prefix.js";
import { agreed, type Occurrence, occurrencesIn, partOf } from "./occurrences.js";
import { matchPrint, type Page } from "./print-match.js";
import type { Print } from "./trace.js";
import { is, optionsOf } from "./values.js";

const CUT_NOTICE = /^Warning: truncated output.*\n(?:Total output lines.*\n)?\n?/;
const CUT = /…\d+ (?:tokens|chars) truncated…/;
/** Bounds each search that tries prints against places. */
const MAX_TRIES = 2_000;
const MAX_STARTS = 60;

/** `head` and `tail` are the text that no print accounted for, before and after a cut. */
export interface Alignment {
  occurrences: Occurrence[];
  head: string;
  tail: string;
}

/** Pairs a cell's prints with its output, from both ends, as far as there is only one way to do so. */
export function align(prints: Print[], blocks: string[]): Alignment {
  const text = blocks.join("\n");
  const cut = CUT.exec(text);
  if (!cut && CUT_NOTICE.test(text)) return alignAroundCut(prints, text.replace(CUT_NOTICE, ""), "");
  if (!cut) return alignBlocks(prints, blocks);
  return alignAroundCut(
    prints,
    text.slice(0, cut.index).replace(CUT_NOTICE, ""),
    text.slice(cut.index + cut[0].length),
  );
}

function fromStart(prints: Print[], page: Page) {
  const occurrences: Occurrence[][] = [];
  const unclaimed: string[] = [];
  let at = 0;
  let placed = 0;
  for (const print of prints) {
    const match = print.sure && at < page.text.length ? matchPrint(print, page, at) : undefined;
    if (match) occurrences.push(match.occurrences);
    if (match?.end === undefined) break;
    if (match.occurrences.length === 0) unclaimed.push(page.text.slice(at, match.end));
    at = match.end + 1;
    placed++;
  }
  return { occurrences, unclaimed, at, rest: prints.slice(placed) };
}

function alignBlocks(prints: Print[], blocks: string[]): Alignment {
  const text = blocks.join("\n");
  let offset = 0;
  const spans = blocks.map((block) => {
    const start = offset;
    offset += block.length + 1;
    return { start, end: offset - 1 };
  });
  const page: Page = { text, blockEnd: (at) => endOfBlock(spans, at) ?? text.length };
  const { occurrences, unclaimed, at, rest } = fromStart(prints, page);
  const left = spans.filter(({ start }) => start >= at);
  const alone = (print: Print, { start, end }: Span) =>
    matchPrint(print, { text: text.slice(start, end), blockEnd: () => end - start }, 0)?.occurrences;

  for (
    let print = rest.at(-1), span = left.at(-1);
    print?.sure && span;
    print = rest.at(-1), span = left.at(-1)
  ) {
    const seen = alone(print, span);
    // A list may have filled any number of blocks.
    if (!seen || seen.some(isOneItem)) break;
    if (seen.length === 0) unclaimed.push(text.slice(span.start, span.end));
    occurrences.push(seen);
    rest.pop();
    left.pop();
  }
  // Blocks or sure prints left over mean that the pairing slipped, which matters unless one call is behind all of it.
  const slipped =
    rest.length === 0 ? left.length > 0 : left.length < rest.filter((print) => print.sure).length;
  if (slipped && new Set(occurrences.flat().map(({ call }) => call)).size > 1)
    return { occurrences: [], head: text, tail: "" };

  // As many blocks as prints that may have happened means that all of them did.
  const allPrinted =
    rest.length === left.length && rest.every((print) => print.atMostOnce && !mayPrintList(print));
  for (const [index, span] of left.entries()) {
    const suspects = allPrinted
      ? rest.slice(index, index + 1)
      : rest.length * left.length <= MAX_TRIES
        ? rest
        : [];
    const readings = suspects.map((print) => alone(print, span));
    // Only the cell joins several results in one object, so such a block is no tool's payload.
    const joined = readings.filter((reading) => new Set(reading?.map(({ call }) => call)).size > 1);
    const seen = agreed(joined.length > 0 ? joined : readings);
    if (seen?.length) occurrences.push(seen);
    else unclaimed.push(text.slice(span.start, span.end));
  }
  return { occurrences: occurrences.flat(), head: unclaimed.join("\n"), tail: "" };
}

type Span = { start: number; end: number };

function endOfBlock(spans: Span[], at: number): number | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.end ?? at) < at) low = middle + 1;
    else high = middle;
  }
  return spans[low]?.end;
}

const mayPrintList = ({ pieces }: Print) =>
  pieces
    .flatMap((piece) => (typeof piece === "string" ? [] : optionsOf(piece.gap)))
    .some((gap) => is(gap, "part") && gap.view !== "envelope" && isListing(gap.call.tool));

const isOneItem = ({ call, reply }: Occurrence) =>
  isListing(call.tool) &&
  reply.outcome.kind === "ok" &&
  reply.outcome.result === undefined &&
  reply.fragments.length > 0;

function alignAroundCut(prints: Print[], head: string, wholeTail: string): Alignment {
  const { occurrences, unclaimed, at, rest } = fromStart(prints, { text: head, blockEnd: () => undefined });
  let tail = wholeTail;
  for (const print of rest.slice(-MAX_STARTS).reverse()) {
    if (!print.sure) break;
    const placed = lastPrintIn(print, tail);
    if (!placed) {
      occurrences.push(lastMembersIn(print, tail));
      break;
    }
    if (placed.occurrences.some(isOneItem)) {
      occurrences.push(placed.occurrences.map((seen) => ({ ...seen, reply: partOf(seen.reply) })));
      break;
    }
    occurrences.push(placed.occurrences);
    tail = tail.slice(0, placed.start - 1);
  }
  return { occurrences: occurrences.flat(), head: [...unclaimed, head.slice(at)].join("\n"), tail };
}

/** A print starts a line, and the lines inside printed JSON are indented or close a bracket. */
function lastPrintIn(print: Print, text: string) {
  const starts = [...text.matchAll(/\n(?![ \]}])/g)].map(({ index }) => index + 1);
  for (const start of starts.slice(-MAX_STARTS).reverse()) {
    const match = matchPrint(print, { text, blockEnd: () => undefined }, start);
    if (match?.end === text.length) return { start, occurrences: match.occurrences };
  }
  return undefined;
}

/** An object whose start was cut still shows its last members, under keys that the cell chose. */
function lastMembersIn(print: Print, text: string): Occurrence[] {
  const piece = print.pieces.at(-1);
  if (typeof piece !== "object") return [];
  const keys = is(piece.gap, "dict") ? piece.gap.entries : new Set(["structuredContent", "isError"]);
  const members = [...text.matchAll(/[,{]\s*("(\w+)":)/g)].filter(([, , key = ""]) => keys.has(key));
  for (const member of members.slice(0, MAX_STARTS)) {
    if (member[0].startsWith("{")) continue;
    const object = `{${text.slice(member.index + 1)}`;
    const shown = readPrefix(object);
    if (!shown.cut && shown.end === object.length) return occurrencesIn(piece.gap, shown) ?? [];
  }
  return [];
}
