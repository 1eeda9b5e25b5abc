// How one fact enters a chart, with whatever the level and the trap put in its way.
import type { Criterion } from "../../../../domain/policy/editions.js";
import { type FactValue, satisfies } from "../../../../domain/policy/findings.js";
import { daysFrom } from "../../../../tasks/calendar.js";
import type { Random } from "../../../../tasks/random.js";
import { PERSON_WORDS, placeholders } from "../../../../tasks/templates.js";
import { derivationOf, isFromHistory, isSided } from "../../../clinic/seeds/facts.js";
import { daysBetween, weekdayBefore } from "../../../clinic/timeline/dates.js";
import type { ChartNote } from "../../../clinic/timeline/document.js";
import type { TrapName } from "../traps.js";
import { valuesFor } from "../values.js";
import type { Chart, Telling } from "./chart.js";
import { tellEpisodes, tellSince } from "./dated.js";
import { tellFills } from "./fills.js";
import {
  corrected,
  foundEarlier,
  inDraft,
  type Misleading,
  ofNamesake,
  onOtherSide,
  summarized,
  withdrawn,
} from "./misleading.js";
import { tellSessions } from "./sessions.js";
import { byClaims } from "./sources.js";
import { leftOpen, sentenceOn, shownTruly, stated } from "./stated.js";

export interface Truth {
  value: FactValue | undefined;
  /** The value before a twin's change. What misleads is drawn from this, and so is the same in both. */
  base: FactValue | undefined;
  /** The trap, if it is set on this fact. */
  trap?: TrapName;
}

/** A fact may be found in a note on something else, if that is at most this old. */
const RECENT = 60;
/** Percent of charts that may hold a namesake's document. */
const MISFILED = 30;

/** A value close to the line that would turn the finding around. */
function opposite(
  { story }: Chart,
  random: Random,
  criterion: Criterion,
  value: FactValue | undefined,
): FactValue {
  const isMet = value === undefined ? criterion.exclusion === true : satisfies(criterion, value);
  const options = valuesFor(story.seed, criterion, !isMet);
  return random.pick(criterion.is === undefined ? options.slice(0, Math.ceil(options.length / 4)) : options);
}

/** False if it is not worked out from dated entries, or none give this value. */
function tellHistory(chart: Chart, telling: Telling, value: FactValue, claimsAlone = false): boolean {
  const { fact } = telling;
  const from = derivationOf(fact);
  if (fact.type !== "number" || !from || typeof value !== "number") return false;
  const number = { ...telling, fact };
  if (from.kind === "sessions") return tellSessions(chart, number, from, value, claimsAlone);
  if (from.kind === "fills") return tellFills(chart, number, from, value, claimsAlone);
  if (from.kind === "episodes") return tellEpisodes(chart, number, from, value);
  return from.kind === "since" && tellSince(chart, number, from, value);
}

/** Weeks of treatment as a row of like claims. False if the fact has no such claim. */
function tellClaims(
  chart: Chart,
  { name, fact, random }: Telling,
  value: FactValue,
  isTimed: boolean,
): boolean {
  if (fact.type !== "number" || !fact.claim || Number(value) % fact.claim.weeks !== 0 || value === 0)
    return false;
  const { weeks, ...billed } = fact.claim;
  const count = Number(value) / weeks;
  const ended = daysFrom(chart.story.today, -random.int(8, 12) - (isTimed ? 0 : 60 + 7 * weeks));
  const claims = Array.from({ length: count }, (_, nth) => ({
    ...billed,
    type: "treatment" as const,
    id: random.id("CLM"),
    date: daysFrom(ended, -7 * weeks * (count - 1 - nth)),
    days_supply: 7 * weeks,
  }));
  chart.story.timeline.add(...claims);
  byClaims(chart, name, Number(value), claims, `${7 * Number(value)} days' supply`);
  return true;
}

/** Keeps a fact out of the documents that the payer has, as a trap asks. False if it does not. */
function hidden(chart: Chart, telling: Telling, { value, trap }: Truth, isTimed: boolean): boolean {
  const { name, fact, random } = telling;
  const { story, clinic } = chart;
  if (trap === "claim_only")
    return (
      value !== undefined &&
      (tellHistory(chart, telling, value, true) || tellClaims(chart, telling, value, isTimed))
    );
  if (trap === "unsent_document") {
    const date = weekdayBefore(story.today, random.int(1, 3));
    const note = chart.note(`unsent ${name}`, { kind: fact.kind, title: fact.document, date });
    if (value === undefined) leftOpen(chart, note, telling, false);
    else chart.shows(note, name, value, stated(chart, note, telling, value));
  }
  if (trap === "told_on_call" && value !== undefined) {
    const opening = random.phrase(clinic.library.chartProse.on_the_call);
    story.call.push({ fact: name, value, statement: `${opening} "${sentenceOn(chart, telling, value)}"` });
  }
  return trap === "unsent_document" || trap === "told_on_call";
}

/** A point of history may stand in any recent note, and an exclusion even in one on another matter. */
function placeFor(chart: Chart, { fact, random }: Telling, tests: readonly Criterion[]): ChartNote {
  const own = chart.documentOf(fact);
  const movable =
    fact.type === "choice" && fact.kind === "visit" && tests.every((it) => it.within_days === undefined);
  if (!chart.depth.scattered || !movable || !random.chance(chart.depth.misleading)) return own;
  const elsewhere = tests.every(({ exclusion }) => exclusion) ? [...chart.unrelated] : [];
  const recent = [...chart.visits, ...elsewhere].filter(
    ({ header }) => header.encounter_id && daysBetween(header.date, chart.story.today) <= RECENT,
  );
  return random.pick([own, ...recent]);
}

export function tell(chart: Chart, name: string, truth: Truth): void {
  const whole = chart.telling(name);
  const part = (purpose: string): Telling => ({ ...whole, random: whole.random.for(purpose) });
  const { fact, random } = whole;
  const { depth } = chart;
  const { value, base, trap } = truth;
  const tests = chart.criteria.filter((criterion) => criterion.fact === name);
  const [criterion] = tests;
  if (!criterion) return;
  const windows = tests.map(({ within_days = Infinity }) => within_days);
  const window = Math.max(...windows) < Infinity ? Math.max(...windows) : undefined;
  const from = derivationOf(fact);
  // A pharmacy's record lists every drug, so a fact that rests on fills is never left to a sentence.
  const byParts =
    from !== undefined && random.chance(from.kind === "fills" ? 100 * depth.workedOut : depth.workedOut);
  const dated = byParts && isFromHistory(fact);

  const current = dated ? chart.latestVisit : placeFor(chart, part("place"), tests);
  if (fact.near_misses?.length && random.chance(depth.nearMisses)) {
    const phrasing = random.phrase(fact.near_misses);
    // What the patient said or was told belongs in a visit, and the rest with the test.
    const isOfVisit =
      fact.kind === "visit" || placeholders(phrasing).some((word) => PERSON_WORDS.includes(word));
    chart.put(isOfVisit ? random.pick(chart.visits) : current, random, chart.wording.of(phrasing));
  }
  if (hidden(chart, part("hidden"), truth, window !== undefined)) {
    leftOpen(chart, current, part("told"), false);
    return;
  }

  const misleading = (purpose: string, against = base): Misleading => {
    const telling = part(purpose);
    return { chart, telling, current, wrong: opposite(chart, telling.random, criterion, against) };
  };
  // A finding that can change from one day to another.
  const changes =
    window !== undefined && (fact.type === "number" || fact.kind === "visit" || base === undefined);
  // No clinic lets a draft or a slip about a contraindication stand unremarked.
  const isGrave = criterion.exclusion === true;
  const ways = dated
    ? ["summary"]
    : [
        "namesake",
        ...(isGrave ? [] : ["draft", byParts ? "summary" : "addendum"]),
        ...(isGrave || !depth.scattered ? [] : ["withdrawn", byParts ? "summary" : "addendum"]),
        ...(changes ? ["earlier", "earlier", "earlier"] : []),
      ];
  const forced = { stale_result: "earlier", other_patient: "namesake", conflicting_notes: "addendum" };
  const drawn = random.chance(depth.misleading) ? random.pick(ways) : undefined;
  const way = Object.entries(forced).find(([which]) => which === trap)?.[1] ?? drawn;

  if (value === undefined) leftOpen(chart, current, part("told"), byParts);
  else if (way === "addendum")
    corrected({ ...misleading(way, value), current: chart.documentOf(fact) }, value);
  else if (!(dated && tellHistory(chart, part("told"), value)))
    chart.shows(current, name, value, (byParts ? shownTruly : stated)(chart, current, part("told"), value));
  const isWorkedOut =
    chart.observations.some((it) => it.fact === name && it.working) ||
    chart.filled.some((it) => it.name === name);

  if (way === "draft") inDraft(misleading(way));
  if (way === "withdrawn") withdrawn(misleading(way));
  const isMisfiled = () => trap === "other_patient" || chart.random.for("misfiled").chance(MISFILED);
  if (way === "namesake" && isMisfiled()) ofNamesake(misleading(way));
  if (way === "earlier")
    foundEarlier(misleading(way), value === undefined || random.chance(50) ? window : undefined);
  if (way === "summary" && isWorkedOut) summarized(misleading(way));
  if (depth.misleading > 0 && isSided(fact) && !dated) onOtherSide(misleading("side"));
}
