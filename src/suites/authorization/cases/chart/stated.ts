// A fact in one document: in a sentence, or by its parts.
import type { FactValue } from "../../../../domain/policy/findings.js";
import type { Words } from "../../../../tasks/templates.js";
import { isSided } from "../../../clinic/seeds/facts.js";
import type { ChartNote } from "../../../clinic/timeline/document.js";
import type { Chart, Proof, Telling } from "./chart.js";
import { change, ratio, score } from "./measured.js";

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

/** By its parts, if it has any and they can be made to give this value. Otherwise in a sentence. */
export function shown(
  chart: Chart,
  note: ChartNote,
  telling: Telling,
  value: FactValue,
  side?: string,
): Proof {
  const { fact } = telling;
  if (fact.type !== "number" || typeof value !== "number") return stated(chart, note, telling, value, side);
  const [place, number, { from }] = [placeIn(chart, note, telling, side), { ...telling, fact }, fact];
  const proof =
    from?.kind === "score"
      ? score(place, number, from, value)
      : from?.kind === "ratio"
        ? ratio(chart, place, number, from, value)
        : from?.kind === "change" && change(place, number, from, value);
  return proof || stated(chart, note, telling, value, side);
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
