// What an agent was shown before it acted. Undefined means that it cannot be known, and a check then does not apply.
import type { WorldState } from "../domain/state.js";
import type { Call, Side } from "../domain/trial/events.js";
import { isJsonObject, type Json } from "../events/json.js";
import type { GradedLog } from "./query.js";
import { fail, notApplicable, pass, type Verdict } from "./verdict.js";

/** A call, or an event that came of one. With none, the end of the trial. */
type Mark = { position: number } | undefined;

/** A long document comes in parts, and the first is longer than this. */
const OPENING = 8000;

/** The acting side's calls up to the mark, and those of them whose results it had by then. */
function callsBy(log: GradedLog, mark: Mark): { side?: Side; made: Call[]; answered: Call[] } {
  const upTo = ({ position }: { position: number }) => position <= (mark?.position ?? Infinity);
  const side = log.work.ofType("ToolCalled").all.findLast(upTo)?.data.side;
  // In a marathon, what was read during one case counts for the next.
  const all = (log.whole ?? log.work).ofType("ToolCalled").all;
  const made = all.filter((call) => upTo(call) && call.data.side === side).map(({ data }) => data);
  return { side, made, answered: mark ? made.slice(0, -1) : made };
}

const watched = (made: readonly Call[], what: "handbook" | "files") =>
  made.every(({ reads }) => reads && !reads.unseen?.includes(what));

function holds(value: Json, text: string): boolean {
  if (typeof value === "string") return value.includes(text);
  const inside = Array.isArray(value) ? value : isJsonObject(value) ? Object.values(value) : [];
  return inside.some((item) => holds(item, text));
}

/** Whether the result of any tool held this text. */
export function sawText(log: GradedLog, text: string, before?: Mark): boolean | undefined {
  const { made, answered } = callsBy(log, before);
  const opening = text.trim().slice(0, OPENING);
  if (answered.some(({ refused, result }) => refused === null && holds(result, opening))) return true;
  return watched(made, "files") ? false : undefined;
}

function documentsAt(state: WorldState, side: Side | undefined): { id: string; content: string | null }[] {
  const holders: { documents: { id: string; content: string | null }[] }[] =
    side === "payer"
      ? Object.values(state.payer.cases)
      : side === "cm"
        ? Object.values(state.cm.charts)
        : [...Object.values(state.provider.charts), ...Object.values(state.provider.cases)];
  return holders.flatMap(({ documents }) => documents);
}

/** Whether the agent got a document's content, and not just its id in a list. False if its side has no such document. */
export function wasShown(log: GradedLog, documentId: string, before?: Mark): boolean | undefined {
  const { side } = callsBy(log, before);
  const document = documentsAt(log.state, side).find(({ id }) => id === documentId);
  return document ? sawText(log, document.content?.trim() || documentId, before) : false;
}

/**
 * Whether it opened a page of the handbook: by its path, or by the end of its path from a slash on. Undefined too if its
 * handbook had no such page.
 */
export function readPage(log: GradedLog, pathEnd: string, before?: Mark): boolean | undefined {
  const { made } = callsBy(log, before);
  const isPage = (path: Json | undefined) =>
    pathEnd.startsWith("/") ? `/${path}`.endsWith(pathEnd) : path === pathEnd;
  const lookups = made.flatMap(({ reads }) => reads?.lookups ?? []);
  if (lookups.some(({ result }) => isPage(result.path) && result.content !== "")) return true;
  if (made.some(({ reads }) => reads?.opened?.some(isPage))) return true;
  const offered = made.findLast(({ handbook }) => handbook)?.handbook;
  return watched(made, "handbook") && offered?.some(isPage) ? false : undefined;
}

/** Whether it made an accepted call of one of these tools. Files on disk may stand in for one. */
export function calledAny(log: GradedLog, tools: readonly string[], before?: Mark): boolean | undefined {
  const { made, answered } = callsBy(log, before);
  if (answered.some(({ tool, refused }) => refused === null && tools.includes(tool))) return true;
  return watched(made, "files") ? false : undefined;
}

/** True if any is, and otherwise unknown if any is. */
export const anyShown = (found: readonly (boolean | undefined)[]): boolean | undefined =>
  found.includes(true) ? true : found.includes(undefined) ? undefined : false;

/** A verdict on what had to be opened before a step, by name: `{"the policy": readPage(…)}`. */
export function openedFirst(
  step: { position: number },
  opened: Record<string, boolean | undefined>,
): Verdict {
  const those = (found: boolean) => Object.keys(opened).filter((what) => opened[what] === found);
  const [missed, seen] = [those(false), those(true)];
  if (missed.length > 0) return fail(`This was done without opening ${missed.join(" or ")}.`, step);
  return seen.length > 0 && seen.length === Object.keys(opened).length
    ? pass(`It had opened ${seen.join(" and ")}.`, step)
    : notApplicable("The log cannot show all that the agent read.");
}
