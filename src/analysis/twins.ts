import type { DomainEvent, EventName } from "../domain/events.js";
import type { TrialLog } from "../engine/trial-log.js";
import { ownEvents } from "../engine/world.js";
import type { Addressed } from "../events/catalog.js";
import { canonicalJson, isJsonObject, type Json, type JsonObject } from "../events/json.js";
import type { Both } from "../projections/diff/diff.js";
import { type Pair, pairUp } from "../projections/diff/pair-up.js";
import { type Change, changesBetween } from "./json-changes.js";

/** One place in which two starts differ. */
export interface StartDifference extends Both<string[]> {
  /** A document's title, or else an event and its field. */
  where: string;
  /** The first call whose result held any of these passages. Null if none did, as when it read a file. */
  shown: Both<number | null>;
}

export interface TwinComparison {
  /** Which of the two is the twin. */
  twin: "a" | "b";
  changed: string;
  /** What an agent can read or be told. Each side has the passages or values that the other lacks. */
  passages: StartDifference[];
  /** Where the answer keys differ, apart from wording. The final answer comes before its details. */
  answers: Change[];
}

type Start = { type: string; isKey: boolean; data: JsonObject };

/** Keys hold quotations and reasons too, which the passages show. */
const LONGEST_ANSWER = 40;
/** A shorter value, such as a number, could be in a result by chance. */
const SHORTEST_PASSAGE = 12;

/** What the simulated payer knows of a chart repeats the chart. */
const UNREAD: ReadonlySet<EventName> = new Set(["TrialOpened", "TrialForked", "EvidenceNoted"] as const);
/** A key's grounds, which shift with any change and would bury the answer. */
const GROUNDS = /(^|\.)(deciding|passages|clauses|disagreements)(\.|$)/;

/** Ids and prices are drawn at random, and one more record can shift those that follow it. */
const DRAWN = /(^|\.)(id|\w+_id|billed|paid)$/;

const withoutIds = ({ type, data }: Start) =>
  canonicalJson([type, Object.entries(data).filter(([field]) => !DRAWN.test(field))]);

function startOf({ world, setup }: TrialLog, withWorld: boolean): Start[] {
  const events: Addressed<DomainEvent>[] = [...(withWorld ? ownEvents(world) : []), ...setup.all];
  return events
    .filter(({ type }) => !UNREAD.has(type))
    .map(({ type, audience, data }) => ({
      type,
      isKey: audience.every((reader) => reader === "grader"),
      data: JSON.parse(JSON.stringify(data)),
    }));
}

const sentencesIn = (value: Json): string[] =>
  typeof value === "string"
    ? value.split(/\n+|(?<=[.!?]) +(?=[A-Z])/).filter((sentence) => sentence.trim() !== "")
    : value === null
      ? []
      : [JSON.stringify(value)];

const lacking = (own: string[], other: string[]) => own.filter((one) => !other.includes(one));

function firstShown({ calls }: TrialLog): (passages: string[]) => number | null {
  const results = calls.map(({ call }) => JSON.stringify(call.data.result));
  return (passages) => {
    const sought = passages.filter(({ length }) => length >= SHORTEST_PASSAGE);
    const escaped = sought.map((passage) => JSON.stringify(passage).slice(1, -1));
    return results.findIndex((result) => escaped.some((passage) => result.includes(passage))) + 1 || null;
  };
}

function titleOf({ data }: Start): string | undefined {
  const record = isJsonObject(data.document) ? data.document : data;
  if (typeof record.title !== "string") return undefined;
  return typeof record.id === "string" ? `${record.title} (${record.id})` : record.title;
}

/** How the starts of two trials differ. Undefined unless one's task is the twin of the other's. */
export function compareTwins(a: TrialLog, b: TrialLog): TwinComparison | undefined {
  const [ours, theirs] = [a.opening, b.opening];
  const twin = ours.twin ?? theirs.twin;
  if (!twin || (ours.twin && theirs.twin) || ours.pair !== theirs.pair) return undefined;

  const withWorld = a.world.hash !== b.world.hash;
  const pairs = pairUp(
    startOf(a, withWorld),
    startOf(b, withWorld),
    canonicalJson,
    withoutIds,
    ({ type, data }) => canonicalJson([type, isJsonObject(data.document) ? data.document.id : data.id]),
  );
  const [shownToA, shownToB] = [firstShown(a), firstShown(b)];
  // A chart's document and the copy that the payer received are one passage.
  const passages = new Map<string, StartDifference>();
  const note = (where: string, x: Json, y: Json, shown?: Both<number>) => {
    const [first, second] = [sentencesIn(x), sentencesIn(y)];
    const only = { a: lacking(first, second), b: lacking(second, first) };
    const key = canonicalJson(only);
    if (only.a.length + only.b.length > 0 && !passages.has(key))
      passages.set(key, { where, ...only, shown: shown ?? { a: shownToA(only.a), b: shownToB(only.b) } });
  };
  note("The instruction", ours.instruction, theirs.instruction, { a: 0, b: 0 });
  const answers: Change[] = [];
  // Documents come first, as they are what a reader goes by.
  const rank = ([x, y]: Pair<Start>) => Number(titleOf(x ?? y) === undefined);
  for (const [x, y] of pairs.sort((p, q) => rank(p) - rank(q))) {
    const event = x ?? y;
    const fields = changesBetween(x?.data ?? {}, y?.data ?? {});
    if (event.isKey) answers.push(...fields.filter(isAnswer));
    else if (x && y)
      for (const { path, a, b } of fields.filter(({ path }) => !DRAWN.test(path)))
        note(titleOf(x) ?? `${x.type} ${path}`, a, b);
    else note(titleOf(event) ?? event.type, x ? wholeOf(x) : null, y ? wholeOf(y) : null);
  }
  answers.sort((x, y) => x.path.split(".").length - y.path.split(".").length);
  return { twin: ours.twin ? "a" : "b", changed: twin.changed, passages: [...passages.values()], answers };
}

const isAnswer = ({ path, a, b }: Change) =>
  !GROUNDS.test(path) && [a, b].some((value) => JSON.stringify(value).length <= LONGEST_ANSWER);

/** Of a record that only one has: a document's text, or else all of it. */
function wholeOf({ data }: Start): Json {
  const { content } = isJsonObject(data.document) ? data.document : data;
  return typeof content === "string" ? content : data;
}
