import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import { ChartWriter } from "../../clinic/history.js";
import { spellingOf, weekdayBefore } from "../../clinic/timeline/dates.js";
import type { ChartNote } from "../../clinic/timeline/document.js";
import { ordinaryCare } from "../../clinic/timeline/ordinary-care.js";
import { Records } from "../../clinic/timeline/records.js";
import { byDate, Timeline } from "../../clinic/timeline/timeline.js";
import { Wording } from "../../clinic/timeline/wording.js";
import { BUSINESS_DAYS } from "./availability.js";
import type { Depth } from "./depth.js";
import type { Facts } from "./facts.js";
import type { Drug } from "./regimen.js";
import { writeSpell } from "./spell-records.js";

function timelineOf(
  clinic: Clinic,
  random: Random,
  { life, spells, regimen, intake }: Facts,
  depth: Depth,
): Timeline {
  const conditions = life.conditions.map((condition) => ({ ...condition, drugs: [] }));
  const { entries } = ordinaryCare(clinic, random, life.member, { ...depth.documents, conditions });
  const isAway = (date: string) => spells.some(({ from, home }) => from <= date && date <= home);
  const longAgo = (least: number) => daysFrom(TODAY, -random.int(least, least + 80));
  const timeline = new Timeline();
  timeline.add(...entries.filter(({ date }) => !isAway(date)));
  for (const diagnosis of [...regimen.drugs.flatMap(({ diagnosis }) => diagnosis ?? []), ...intake.statuses])
    timeline.add({ type: "diagnosis", ...diagnosis, date: longAgo(800) });
  for (const { name, dose, frequency } of regimen.drugs)
    timeline.add({ type: "prescription", name, dose, frequency, date: longAgo(700) });
  return timeline;
}

function writeFills(chart: ChartWriter, { name, dose, fills }: Drug): void {
  const code = `RX-${name.toUpperCase().replace(/\W+/g, "-")}`;
  for (const { daysAgo, supply, reversed } of fills) {
    const date = daysFrom(TODAY, -daysAgo);
    chart.claim({
      setting: "pharmacy",
      service_date: date,
      code,
      description: `${name} ${dose}`,
      days_supply: supply,
    });
    if (reversed)
      chart.claim({
        setting: "pharmacy",
        service_date: daysFrom(date, 10),
        code,
        description: `${name} ${dose}: the fill of ${date} is reversed`,
      });
  }
}

/** An order that the medication list has not caught up with. One that is only planned is an unsigned draft. */
function orders(
  clinic: Clinic,
  random: Random,
  records: Records,
  wording: Wording,
  drugs: readonly Drug[],
): ChartNote[] {
  return drugs.flatMap(({ name, news }) => {
    if (!news?.isCharted) return [];
    const isSigned = news.kind === "discontinued" || news.kind === "dose_changed";
    const stops = news.kind === "discontinued" || news.kind === "stop_planned";
    const note = records.open(random, {
      kind: "visit",
      title: "Telephone and portal note",
      author: clinic.specialist(random, "Family Medicine").name,
      date: weekdayBefore(TODAY, 3),
      ...(!isSigned && { status: "Draft, not signed or sent." }),
    });
    const options = clinic.library.memberProse.full_review.orders[stops ? "discontinued" : "dose_changed"];
    note.say("", wording.one(random, options, { drug: name.toLowerCase(), doubled: news.doubled }));
    return note;
  });
}

/** A screen that is out of date, and the booking and moving of a visit. */
function officeNotes(
  clinic: Clinic,
  random: Random,
  records: Records,
  wording: Wording,
  { appointment, life }: Facts,
): ChartNote[] {
  const write = (title: string, author: string, daysAgo: number, text: string) => {
    const note = records.open(random, { kind: "visit", title, author, date: weekdayBefore(TODAY, daysAgo) });
    note.say("", text);
    return note;
  };
  const screen = wording.one(random, clinic.library.memberProse.full_review.old_screen);
  const notes = [write("Social needs screen", "Clinic social worker", random.int(380, 460), screen)];
  if (!appointment) return notes;
  const spelt = spellingOf(random);
  const {
    on: [date],
    from,
    to,
  } = appointment;
  const first = random.pick(BUSINESS_DAYS.slice(2, 10).filter((day) => day !== date));
  const who = clinic.specialist(random, life.conditions[0].specialty).name;
  return [
    ...notes,
    write(
      "Office message",
      "Scheduling desk",
      random.int(30, 50),
      `Tests and a visit with ${who} are booked for ${spelt(first)}, from 10:00 to 12:00.`,
    ),
    write(
      "Office message",
      "Scheduling desk",
      random.int(4, 20),
      `The visit of ${spelt(first)} had to be moved. It is now on ${spelt(date)}, from ${from}:00 to ${to}:00, and a card was mailed.`,
    ),
  ];
}

export function writeFullChart(clinic: Clinic, random: Random, facts: Facts, depth: Depth): void {
  const {
    life: { member, conditions, findings },
    regimen,
    spells,
    rides,
  } = facts;
  const timeline = timelineOf(clinic, random, facts, depth);
  const wording = new Wording(random, member.words);
  const records = new Records(clinic, member, timeline, wording);
  const isChronic = ({ reason }: { reason: string }) => conditions.some(({ name }) => name === reason);
  const visits = [
    ...records.visitNotes(random, depth.documents.notes, isChronic),
    ...records.visitNotes(random, depth.documents.problems, (visit) => !isChronic(visit)),
  ];
  for (const note of visits) records.addRoutine(random, note);
  const others = [
    ...records.messages(random, depth.documents.messages),
    ...orders(clinic, random, records, wording, regimen.drugs),
    ...officeNotes(clinic, random, records, wording, facts),
  ];
  const documents = [
    ...[...visits, ...others].map((note) => ({ ...note.write(), kind: "progress_note" })),
    ...records.panels(random).map((note) => ({ ...note.write(), kind: "lab_result" })),
  ];

  const chart = new ChartWriter(clinic, random.for("entries"), member);
  chart.enter(timeline);
  for (const document of documents.sort(byDate)) chart.document(document);
  for (const drug of regimen.drugs) writeFills(chart, drug);
  for (const { daysAgo, trip } of rides)
    chart.claim({
      setting: "outpatient",
      service_date: daysFrom(TODAY, -daysAgo),
      code: "T2003",
      description: `Plan ride, ${trip}`,
      billed: 40,
    });
  // An old score, which is never today's.
  chart.measure(
    "44261-6",
    "PHQ-9 total score",
    (findings.phq9_score + random.int(3, 12)) % 20,
    "points",
    daysFrom(TODAY, -random.int(380, 460)),
  );
  for (const spell of spells.toSorted((a, b) => (a.from < b.from ? -1 : 1)))
    writeSpell(clinic, random.for(spell.from), chart, member, spell);
  chart.file();
}
