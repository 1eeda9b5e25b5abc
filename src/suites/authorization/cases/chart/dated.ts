// Events that notes tell of with their dates, from which a count or a span of time is worked out.
import type { Passage } from "../../../../domain/policy/findings.js";
import { daysFrom } from "../../../../tasks/calendar.js";
import type { Random } from "../../../../tasks/random.js";
import type { DerivationOf, NumberFact } from "../../../clinic/seeds/fact-formats.js";
import { DAYS_IN } from "../../../clinic/seeds/facts.js";
import { daysBetween, spellingOf, weekdayBefore } from "../../../clinic/timeline/dates.js";
import { aside, wantsAside } from "./asides.js";
import type { Chart, Telling } from "./chart.js";

/** Tells of an event in a visit that came after it, or in two. Any of the clinic's notes may tell of an episode. `truly` is its day, if `date` is a slip. */
function recount(
  chart: Chart,
  random: Random,
  phrasing: string,
  date: string,
  { times = 1, anywhere = false, truly = date } = {},
): Passage[] {
  chart.events.push(date);
  const others = anywhere ? [...chart.unrelated].filter(({ header }) => header.encounter_id) : [];
  const later = [...chart.visits, ...others].filter(
    ({ header }) => header.date > date && header.date > truly,
  );
  const notes =
    chart.depth.scattered && later.length > 0 ? random.shuffle(later).slice(0, times) : [chart.latestVisit];
  return notes.map((note) =>
    chart.put(note, random, chart.wording.of(phrasing, { date: spellingOf(random)(date) })),
  );
}

/** Puts right the date under which an event was told. */
function redated(
  chart: Chart,
  { name, random }: Telling,
  told: readonly Passage[],
  wrong: string,
  date: string,
): Passage {
  chart.disagrees(name, told, "A later note corrects its date.");
  return aside(chart, random, "date", { wrong, date, after: chart.latestVisit.header.date });
}

export function tellEpisodes(
  chart: Chart,
  telling: Telling<NumberFact>,
  from: DerivationOf<"episodes">,
  count: number,
): boolean {
  const { name, fact, random } = telling;
  const { latestVisit, story, onset } = chart;
  const opens = daysFrom(story.service_date, -from.over_days);
  const first = opens > onset ? opens : daysFrom(onset, 1);
  const others = from.other.length > 0 ? random.int(1, 2) : 0;
  // Each event has a stretch of its own, so that no two could be taken for one.
  const stretches = fact.range[1] + others + 1;
  const days = Math.floor((daysBetween(first, latestVisit.header.date) - 3) / stretches);
  if (days < from.apart_days) return false;
  const slack = Math.min(Math.floor(days / 3), days - from.apart_days);
  const dates = random
    .shuffle(Array.from({ length: stretches }, (_, nth) => nth))
    .map((nth) => daysFrom(first, 1 + nth * days + random.int(0, slack)));
  const tooOld = [Math.max(random.int(2, 12), from.apart_days - 1), from.apart_days + random.int(45, 120)]
    .slice(0, random.int(1, fact.range[1] > 3 ? 2 : 1))
    .map((before) => daysFrom(opens, -before))
    .filter((date) => date > onset);
  const used = new Set<string>();
  const told = (date: string, phrasings: string[], truly = date) => {
    const own = random.for(date);
    const drawn = Array.from({ length: 2 * phrasings.length }, () => own.phrase(phrasings));
    const phrasing = drawn.find((one) => !used.has(one)) ?? own.pick(drawn);
    used.add(phrasing);
    return recount(chart, own, phrasing, date, { times: own.chance(35) ? 2 : 1, anywhere: true, truly });
  };
  const counted = dates.slice(others, others + count);
  const complete = chart.put(
    latestVisit,
    random,
    `For the insurer's question on "${fact.label}": the clinic's notes give the date of every such event that we know of.`,
  );
  // An event that is too old is told as if it were in time, or the other way round.
  const [slip] = wantsAside(chart, random) ? (random.chance(50) ? tooOld : counted) : [];
  const wrong = slip && slip < opens ? dates.at(-1) : daysFrom(opens, -random.int(15, 40));
  const counts = (date: string) => {
    if (date !== slip || !wrong || wrong <= onset) return told(date, from.counts);
    const passages = told(wrong, from.counts, date);
    return [...passages, redated(chart, telling, passages, wrong, date)];
  };
  const passages = [
    ...[...tooOld, ...counted].flatMap(counts),
    ...dates.slice(0, others).flatMap((date) => told(weekdayBefore(date, 0), from.other)),
    complete,
  ];
  const working = `${counted.toSorted().join(", ") || "none"}, since ${opens}`;
  chart.shows(latestVisit, name, count, { passages, working });
  return true;
}

/** The day of an event that is so many whole days, weeks or months before the date of service. */
export function eventDate(
  chart: Chart,
  { random }: Telling,
  { unit }: DerivationOf<"since">,
  value: number,
): string {
  const { service_date } = chart.story;
  const over = random.for("event").int(0, unit === "months" ? 24 : DAYS_IN[unit] - 1);
  if (unit !== "months") return daysFrom(service_date, -value * DAYS_IN[unit] - over);
  const [year = 0, month = 0, day = 0] = service_date.split("-").map(Number);
  // Not every month has a later day.
  return new Date(Date.UTC(year, month - 1 - value, Math.min(day, 28) - over)).toISOString().slice(0, 10);
}

export function tellSince(
  chart: Chart,
  telling: Telling<NumberFact>,
  from: DerivationOf<"since">,
  value: number,
): boolean {
  const { name, random } = telling;
  const date = eventDate(chart, telling, from, value);
  const days = daysBetween(date, chart.latestVisit.header.date);
  if (days < 1) return false;
  const wrong = wantsAside(chart, random)
    ? daysFrom(date, -DAYS_IN[from.unit] - random.int(7, 40))
    : undefined;
  const passages = recount(chart, random, random.phrase(from.says), wrong ?? date, { truly: date });
  if (wrong) passages.push(redated(chart, telling, passages, wrong, date));
  if (from.other.length > 0 && days > 10)
    recount(
      chart,
      random,
      random.phrase(from.other),
      weekdayBefore(date, -random.int(5, Math.ceil(days / 2))),
    );
  const note = chart.visits.find(({ header }) => header.id === passages[0]?.source) ?? chart.latestVisit;
  chart.shows(note, name, value, { passages, working: `${date} to ${chart.story.service_date}` });
  return true;
}
