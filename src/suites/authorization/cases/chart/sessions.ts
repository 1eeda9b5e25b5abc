// A log of visits, from which the weeks or the count of a treatment are worked out.
import { daysFrom } from "../../../../tasks/calendar.js";
import type { Random } from "../../../../tasks/random.js";
import type { DerivationOf, NumberFact } from "../../../clinic/seeds/fact-formats.js";
import { isSided } from "../../../clinic/seeds/facts.js";
import { daysBetween, isWeekday, spellingOf, weekdayBefore } from "../../../clinic/timeline/dates.js";
import { aside, wantsAside } from "./asides.js";
import type { Chart, Telling } from "./chart.js";
import { byClaims, faxOf, otherSide } from "./sources.js";

type From = DerivationOf<"sessions">;
type Row = { date: string; status: string; side?: string };

const ATTENDED = "Attended";
const MISSED = ["Cancelled", "No show", "Rescheduled", "Clinic closed"];
const TRIES = 40;

/** The first and last day of the longest run of visits with no break. */
function longestCourse(dates: readonly string[], gap: number): [string, string] {
  const courses: [string, string][] = [];
  for (const date of dates) {
    const last = courses.at(-1);
    if (last && daysBetween(last[1], date) <= gap) last[1] = date;
    else courses.push([date, date]);
  }
  const length = ([first, last]: [string, string]) => daysBetween(first, last);
  return courses.reduce((best, course) => (length(course) > length(best) ? course : best));
}

/** Appointments from one day to another, both of which are kept. */
function booked(random: Random, { every_days }: From, first: string, last: string, missing: number): Row[] {
  const rows: Row[] = [{ date: first, status: ATTENDED }];
  for (let day = every_days; day < daysBetween(first, last); day += every_days) {
    const date = weekdayBefore(daysFrom(first, day), 0);
    if (date > (rows.at(-1)?.date ?? ""))
      rows.push({ date, status: random.chance(missing) ? random.pick(MISSED) : ATTENDED });
  }
  return first === last ? rows : [...rows, { date: last, status: ATTENDED }];
}

/** A course of so many weeks, and a few visits before or after it that seem to belong to it. */
function inWeeks(
  chart: Chart,
  random: Random,
  from: From,
  weeks: number,
  last: string,
  sided: boolean,
): Row[] {
  const side = sided && random.chance(50) ? otherSide(chart, random) : undefined;
  const apart = side ? from.every_days : from.gap_days + random.int(1, 3);
  const short = Math.min(7 * weeks - 1, random.int(from.every_days, 3 * from.every_days));
  const course = 7 * weeks + random.pick([0, 0, 1, 4, 5, 6]);
  const courseFirst = random.chance(50);
  const [early, late] = courseFirst ? [course, short] : [short, course];
  const lateFrom = daysFrom(last, -late);
  const earlyTo = daysFrom(lateFrom, -apart);
  const earlyFrom = daysFrom(earlyTo, -early);
  if (earlyFrom <= chart.onset) return booked(random, from, daysFrom(last, -course), last, 12);
  const run = (first: string, end: string, isCourse: boolean) =>
    booked(random, from, first, end, 12).map((row) => (isCourse ? row : { ...row, side }));
  return [
    ...run(earlyFrom, earlyTo, courseFirst),
    ...booked(random, from, earlyTo, lateFrom, 100).slice(1, -1),
    ...run(lateFrom, last, !courseFirst),
  ];
}

function inVisits(random: Random, { every_days }: From, visits: number, last: string): Row[] {
  const rows: Row[] = [];
  for (let date = last, left = visits; left > 0; date = weekdayBefore(date, every_days)) {
    const kept = rows.length === 0 || random.chance(82);
    rows.unshift({ date, status: kept ? ATTENDED : random.pick(MISSED) });
    if (kept) left--;
  }
  return rows;
}

const counts = ({ status, side }: Row) => status === ATTENDED && side === undefined;

function drawLog(chart: Chart, { fact, random }: Telling<NumberFact>, from: From, value: number) {
  for (let tries = 0; tries < TRIES; tries++) {
    const last = weekdayBefore(chart.story.today, random.int(8, 24));
    if (from.measure === "visits")
      return { rows: inVisits(random, from, value, last), working: `${value} visits attended` };
    const drawn = inWeeks(chart, random, from, value, last, isSided(fact));
    const rows = drawn.filter(({ date }) => isWeekday(date));
    const dates = rows.filter(counts).map(({ date }) => date);
    if (dates.length === 0 || rows.some(({ date }) => date <= chart.onset)) continue;
    const [first, end] = longestCourse(dates, from.gap_days);
    const days = daysBetween(first, end);
    if (Math.floor(days / 7) === value)
      return { rows, working: `${days} days without a break, ${first} to ${end}` };
  }
  return undefined;
}

/** A row whose status, if the log had it wrong, would change the value. */
function tellingRow(random: Random, from: From, rows: readonly Row[]): Row | undefined {
  const valueWithout = (changed: Row) => {
    const dates = rows.filter((row) => counts(row) !== (row === changed)).map(({ date }) => date);
    if (from.measure === "visits" || dates.length === 0) return dates.length;
    return Math.floor(daysBetween(...longestCourse(dates, from.gap_days)) / 7);
  };
  const right = valueWithout({ date: "", status: "" });
  return random.shuffle(rows).find((row) => row.side === undefined && valueWithout(row) !== right);
}

/** False if no log gives this value. With `unlogged`, the visits show in the plan's claims alone. */
export function tellSessions(
  chart: Chart,
  telling: Telling<NumberFact>,
  from: From,
  value: number,
  unlogged: boolean,
): boolean {
  const drawn = drawLog(chart, telling, from, value);
  if (!drawn) return false;
  const { name, fact, random } = telling;
  const { rows, working } = drawn;
  const { story, wording } = chart;
  const sideOf = ({ side = story.side }: Row) => (isSided(fact) && side ? [side] : []);
  const claims = rows
    .filter(({ status }) => status === ATTENDED)
    .map((row) => {
      const claim = { id: random.for(`claim ${row.date}`).id("CLM"), date: row.date, code: from.code };
      story.timeline.add({ type: "treatment", ...claim, name: [from.name, ...sideOf(row)].join(", ") });
      return claim;
    });
  byClaims(chart, name, value, claims, working);
  if (unlogged) return true;

  const date = weekdayBefore(story.today, 3);
  const ahead = [1, 2].map((nth) => ({
    date: weekdayBefore(story.today, -3 - nth * Math.max(3, from.every_days)),
    status: "Scheduled",
  }));
  const slip = wantsAside(chart, random) ? tellingRow(random.for("slip"), from, rows) : undefined;
  const logged = rows.map((row) =>
    row === slip ? { ...row, status: counts(row) ? "No show" : ATTENDED } : row,
  );
  const all = [...logged, ...ahead.slice(0, random.int(0, 2))];
  // An interim report repeats a few of the later one's rows.
  const cut =
    chart.depth.scattered && rows.length > 7 && random.chance(60) ? random.int(2, rows.length - 5) : 0;
  const header = { kind: fact.kind, title: fact.document };
  const log = chart.note(`log ${name}`, { ...header, date });
  const parts = [{ note: log, rows: all.slice(cut) }];
  if (cut > 0) {
    const early = logged.slice(0, cut + 2);
    const interim = { ...header, date: early.at(-1)?.date ?? date, fax: faxOf(chart, random) };
    parts.unshift({ note: chart.note(`interim log ${name}`, interim), rows: early });
    log.say("", "Earlier visits are in the interim report.", 1);
  }
  const done = new Map(
    logged.map((row) => [row.date, row.status === ATTENDED ? wording.one(random, from.activities) : ""]),
  );
  const passages = parts.flatMap(({ note, rows: own }) => {
    const spelt = spellingOf(random);
    const columns = ["Date", ...(isSided(fact) ? ["Treated"] : []), "Status", "Note"];
    const cells = own.map((row) => [spelt(row.date), ...sideOf(row), row.status, done.get(row.date) ?? ""]);
    const table = note.table(from.name, columns, cells);
    const wrong = table.filter((_, index) => own[index]?.date === slip?.date);
    chart.disagrees(name, wrong, "A later note corrects it.");
    return table;
  });
  if (slip) {
    const words = { date: slip.date, after: date, what: from.name.toLowerCase() };
    passages.push(aside(chart, random, counts(slip) ? "also_attended" : "not_attended", words));
  }
  chart.shows(log, name, value, { passages, working });
  return true;
}
