// A pharmacy's fills, from which the weeks of a trial or the share of days covered are worked out.
import { daysFrom } from "../../../../tasks/calendar.js";
import type { Random } from "../../../../tasks/random.js";
import type { DerivationOf, NumberFact } from "../../../clinic/seeds/fact-formats.js";
import { daysBetween } from "../../../clinic/timeline/dates.js";
import type { EntryOf } from "../../../clinic/timeline/timeline.js";
import { aside, wantsAside } from "./asides.js";
import type { Chart, Telling } from "./chart.js";
import { byClaims } from "./sources.js";

type From = DerivationOf<"fills">;
/** `day` counts from any one date. */
type Planned = { day: number; days_supply: number; dose: string; dispensed: boolean };
/** `counted` are the fills that make the value. */
type Drawn = { fills: Planned[]; counted: Planned[]; zero: string; working: string };

const TRIES = 20;

/** Fills that supply so many days with no break, from a day on. Gives the day after the last supply. */
function run(
  random: Random,
  from: From,
  fills: Planned[],
  start: number,
  days: number,
  dose = from.dose,
): number {
  let day = start;
  for (let left = days; left > 0; ) {
    const days_supply = Math.min(left, from.days_supply * (random.chance(20) ? 2 : 1));
    fills.push({ day, days_supply, dose, dispensed: true });
    left -= days_supply;
    const late = random.chance(25) ? from.gap_days - random.int(0, 1) : random.int(-2, 3);
    day += days_supply + (left > 0 ? Math.max(-2, Math.min(from.gap_days, late)) : 0);
  }
  return day;
}

/** A trial of so many weeks, beside fills that do not add to it: at a low dose, never collected, or after a break. */
function trial(chart: Chart, { fact, random }: Telling<NumberFact>, from: From, weeks: number): Drawn {
  const { days_supply, gap_days, low_dose, dose } = from;
  const room = 7 * fact.range[1] + 4 * days_supply + 2 * gap_days;
  const follows = daysFrom(chart.trialsEnd, -room) > chart.onset;
  const end = daysFrom(follows ? chart.trialsEnd : daysFrom(chart.story.today, -10), -random.int(0, 10));
  if (follows) chart.trialsEnd = daysFrom(chart.trialsEnd, -room);
  const fills: Planned[] = [];
  const start =
    follows && low_dose ? run(random, from, fills, 0, days_supply * random.int(1, 2), low_dose) : 0;
  const short = Math.min(7 * weeks, days_supply * random.int(1, 2));
  const [first = 0, second] = follows ? random.shuffle([7 * weeks, short]) : [7 * weeks];
  const lowFills = fills.length;
  let day = run(random, from, fills, start, first);
  const firstFills = fills.length;
  if (second) {
    if (random.chance(60)) fills.push({ day: day + random.int(0, 1), days_supply, dose, dispensed: false });
    day = run(random, from, fills, day + gap_days + random.int(1, 3), second);
  }
  return {
    fills,
    counted: (first === 7 * weeks ? fills.slice(lowFills, firstFills) : fills.slice(firstFills)).filter(
      ({ dispensed }) => dispensed,
    ),
    zero: daysFrom(end, -day),
    working: `${7 * weeks} days' supply at the full dose without a break`,
  };
}

/** Days from 0 up to `days` with supply in hand. A fill that is early starts when the one before runs out. */
function daysCovered(fills: readonly Planned[], days: number): number {
  let [covered, runsOut] = [0, -Infinity];
  for (const { day, days_supply } of fills.filter(({ dispensed }) => dispensed)) {
    const starts = Math.max(day, runsOut);
    runsOut = starts + days_supply;
    covered += Math.max(0, Math.min(days, runsOut) - Math.max(0, starts));
  }
  return covered;
}

function adherence(chart: Chart, random: Random, from: From, percent: number): Drawn | undefined {
  const { over_days, days_supply, dose } = from;
  const covered = Math.round((percent * over_days) / 100);
  for (let tries = 0; tries < TRIES; tries++) {
    const before = random.int(1, days_supply - 1);
    const gaps = Array.from({ length: Math.ceil((covered + before) / days_supply) }, () => 0);
    for (let left = over_days - covered; left > 0; ) {
      const [index, days] = [random.int(0, Math.max(0, gaps.length - 2)), random.int(1, left)];
      gaps[index] = (gaps[index] ?? 0) + days;
      left -= days;
    }
    const fills: Planned[] = [];
    let [due, early] = [-before, 0];
    for (const gap of gaps) {
      fills.push({ day: due - early, days_supply, dose, dispensed: true });
      if (gap > 12 && random.chance(60))
        fills.push({ day: due + days_supply, days_supply, dose, dispensed: false });
      due += days_supply + gap;
      early = gap === 0 ? random.int(0, 6) : 0;
    }
    const made = fills.filter(({ day }) => day < over_days);
    if (daysCovered(made, over_days) !== covered || Math.round((100 * covered) / over_days) !== percent)
      continue;
    return {
      fills: made,
      counted: made.filter(({ dispensed }) => dispensed),
      zero: daysFrom(chart.pharmacyDate, 1 - over_days),
      working: `${covered} of ${over_days} days covered`,
    };
  }
  return undefined;
}

/** One for each course at one dose. With no `gap` that ends a course, the drug is still taken. */
function prescriptions(sold: readonly EntryOf<"fill">[], gap: number | undefined): EntryOf<"prescription">[] {
  const all: EntryOf<"prescription">[] = [];
  for (const { date, drug: name, dose, days_supply } of sold) {
    const last = all.at(-1);
    const until = gap === undefined ? undefined : daysFrom(date, days_supply - 1);
    if (last?.dose === dose && (!last.until || daysBetween(last.until, date) <= (gap ?? 0) + 1))
      last.until = until;
    else {
      if (last?.until && last.until >= date) last.until = daysFrom(date, -1);
      all.push({ type: "prescription", date, name, dose, frequency: null, until });
    }
  }
  return all;
}

/** False if no fills give this value. With `elsewhere`, they show in the plan's claims alone. */
export function tellFills(
  chart: Chart,
  telling: Telling<NumberFact>,
  from: From,
  value: number,
  elsewhere: boolean,
): boolean {
  const { name, random } = telling;
  const isTrial = from.measure === "weeks";
  const drawn = isTrial ? trial(chart, telling, from, value) : adherence(chart, random, from, value);
  if (!drawn || (isTrial && drawn.zero <= chart.onset)) return false;
  const { zero, counted, working } = drawn;
  const own = random.for("sources");
  const spread = !elsewhere && wantsAside(chart, random);
  const byMail = spread && own.chance(50) ? own.pick(counted) : undefined;
  const sample = spread
    ? own
        .shuffle(counted.slice(1))
        .find((fill) => fill !== byMail && daysFrom(zero, fill.day) < chart.latestVisit.header.date)
    : undefined;
  const last = drawn.fills.at(-1);
  const unused =
    spread && isTrial && last === counted.at(-1) && last !== sample && own.chance(70) ? last : undefined;
  const entry = (fill: Planned, days_supply = fill.days_supply): EntryOf<"fill"> => ({
    type: "fill",
    id: random.for(`claim ${fill.day}`).id("CLM"),
    date: daysFrom(zero, fill.day),
    drug: from.drug,
    dose: fill.dose,
    dispensed: fill.dispensed,
    days_supply,
    elsewhere,
    by_mail: fill === byMail,
  });
  const fills = drawn.fills
    .filter((fill) => fill !== sample)
    .map((fill) => entry(fill, fill.days_supply + (fill === unused ? from.days_supply : 0)));
  const taken = drawn.fills.filter(({ dispensed }) => dispensed).map((fill) => entry(fill));
  const { timeline } = chart.story;
  timeline.add(...fills);
  // Claims know nothing of samples, or of a fill that was not finished.
  if (isTrial && !sample && !unused) byClaims(chart, name, value, taken, working);
  if (elsewhere) return true;
  timeline.add(...prescriptions(taken, isTrial ? from.gap_days : undefined));
  const about = { drug: from.drug.toLowerCase(), dose: from.dose };
  const asides = [
    sample &&
      aside(chart, random, "samples", {
        ...about,
        date: daysFrom(zero, sample.day),
        days: sample.days_supply,
      }),
    unused &&
      aside(chart, random, "stopped", { ...about, date: daysFrom(zero, unused.day + unused.days_supply) }),
  ].filter((passage) => passage !== undefined);
  chart.filled.push({ name, value, fills, asides, working });
  return true;
}
