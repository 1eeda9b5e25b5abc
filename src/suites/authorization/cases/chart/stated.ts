// A fact in one document: in a sentence, or by its parts.
import type { FactValue } from "../../../../domain/policy/findings.js";
import type { Words } from "../../../../tasks/templates.js";
import { isSided } from "../../../clinic/seeds/facts.js";
import type { ChartNote } from "../../../clinic/timeline/document.js";
import { aside, wantsAside } from "./asides.js";
import type { Chart, Proof, Telling } from "./chart.js";
import { change, type Place, ratio, score } from "./measured.js";

/** A value in a clinician's words. */
export function sentenceOn(
  { wording }: Chart,
  { fact, random }: Telling,
  value: FactValue,
  words?: Words,
): string {
  const phrasings = fact.type === "number" ? fact.says : (fact.says[String(value)] ?? []);
  return wording.one(random, phrasings, { ...words, value });
}

export const stated = (
  chart: Chart,
  note: ChartNote,
  telling: Telling,
  value: FactValue,
  side?: string,
): Proof => ({
  passages: [chart.put(note, telling.random, sentenceOn(chart, telling, value, side ? { side } : undefined))],
});

function placeIn({ story }: Chart, note: ChartNote, { fact }: Telling, side = story.side) {
  return { note, heading: isSided(fact) ? `${fact.label}: ${side}` : fact.label };
}

/** Undefined if the fact has no parts, or they cannot be made to give this value. */
function inParts(chart: Chart, place: Place, telling: Telling, value: FactValue): Proof | undefined {
  const { fact } = telling;
  if (fact.type !== "number" || typeof value !== "number") return undefined;
  const [number, { from }] = [{ ...telling, fact }, fact];
  if (from?.kind === "score") return score(place, number, from, value);
  if (from?.kind === "ratio") return ratio(chart, place, number, from, value);
  return from?.kind === "change" ? change(place, number, from, value) : undefined;
}

/** By its parts if it can be, and otherwise in a sentence. */
export const shown = (
  chart: Chart,
  note: ChartNote,
  telling: Telling,
  value: FactValue,
  side?: string,
): Proof =>
  inParts(chart, placeIn(chart, note, telling, side), telling, value) ??
  stated(chart, note, telling, value, side);

/** As `shown`, for the value that counts. A later note may have to put one of its parts right. */
export function shownTruly(chart: Chart, note: ChartNote, telling: Telling, value: FactValue): Proof {
  const { name, fact, random } = telling;
  // With both sides on one page, a correction could be of either.
  if (!wantsAside(chart, random) || isSided(fact)) return shown(chart, note, telling, value);
  const amend: Place["amend"] = (wrong, item, answer) => {
    chart.disagrees(name, wrong ? [wrong] : [], "A later note corrects it.");
    return aside(chart, random, "item", { title: note.header.title, date: note.header.date, item, answer });
  };
  return (
    inParts(chart, { ...placeIn(chart, note, telling), amend }, telling, value) ??
    stated(chart, note, telling, value)
  );
}

/** Says that a fact was not recorded, or leaves its line or one of its items blank. */
export function leftOpen(chart: Chart, note: ChartNote, telling: Telling, byParts: boolean): void {
  const { fact, random } = telling;
  const criterion = chart.criteria.find((one) => one.fact === telling.name);
  const threshold = criterion?.at_least ?? criterion?.at_most;
  if (byParts && threshold !== undefined && fact.type === "number" && fact.from?.kind === "score")
    score(placeIn(chart, note, telling), { ...telling, fact }, fact.from, threshold, true);
  else if (note.header.kind === "form") chart.put(note, random, `${fact.label}: ____________`);
  else if (fact.missing.length > 0) chart.put(note, random, chart.wording.one(random, fact.missing));
}
