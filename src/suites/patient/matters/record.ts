// The chart's account of a timeline: conditions, prescriptions, results, fills and notes.
import { type History, type Note, type SharedChart, titled } from "../../../domain/patient/records.js";
import type { Level } from "../../../tasks/level.js";
import type { Random } from "../../../tasks/random.js";
import { phrased, type Words, worded } from "../../../tasks/templates.js";
import type { Person } from "../draw.js";
import type { PatientLibrary } from "../library.js";
import type { Written } from "./formats.js";
import type { Timeline } from "./timeline.js";
import {
  drawValue,
  firstFillDay,
  hasOrder,
  isOffGoal,
  onDay,
  risesOffGoal,
  type Sample,
  strengthAbove,
  type Treatment,
} from "./treatment.js";
import type { FollowUp } from "./visits.js";

const OFFICE_NOTES: Record<Level, number> = { 1: 0, 2: 3, 3: 7, 4: 13, 5: 20 };
const STAFF = "Office staff";
const OUTSIDE = "Outside record";

const inText = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);
const rxNumber = (random: Random) => `RX${random.int(1_000_000, 9_999_999)}`;
const streamOf = (random: Random, { condition }: Treatment) => random.for(condition.code);

/** The chart with the monitored conditions and their drugs. */
export function withTreatments(chart: SharedChart, { treatments }: Timeline, random: Random): SharedChart {
  const added = treatments.map((one) => {
    const own = streamOf(random, one);
    const { code, name, drug } = one.condition;
    const entry = (prefix: string) => ({ id: own.id(prefix), patient_id: chart.patient.id });
    const since = Math.min((one.earlier.at(-1) ?? one.recent).day, firstFillDay(one) - 2 * one.quantity) - 45;
    return {
      condition: {
        ...entry("COND"),
        code,
        display: name,
        active: true,
        onset_date: onDay(since),
        high_risk: false,
      },
      prescription: {
        ...entry("MED"),
        medication_name: drug.name,
        dose: `${one.strength} ${drug.unit}`,
        frequency: "once daily",
        status: "active",
        authored_on: onDay(firstFillDay(one) - own.int(1, 3)),
        discontinued_reason: null,
        reason: name,
        controlled: false,
        last_filled: null,
        refills_remaining: one.refills - one.pickups + 1,
        as_written: {
          rx_number: rxNumber(own.for("number")),
          quantity: one.quantity,
          refills_authorized: one.refills,
        },
      },
    };
  });
  return {
    ...chart,
    conditions: [...chart.conditions, ...added.map(({ condition }) => condition)],
    prescriptions: [...chart.prescriptions, ...added.map(({ prescription }) => prescription)],
  };
}

const samplesOf = ({ earlier, recent, newest }: Treatment) => [...earlier, recent, newest];

function resultsOf(one: Treatment): History["results"] {
  const { name: test, unit } = one.condition.test;
  return samplesOf(one).flatMap(({ day, value, first, status, outside }): History["results"] => {
    const row = {
      test,
      value: first ?? value,
      unit,
      collected: onDay(day),
      reported: onDay(day + 1),
      status,
    };
    if (outside) return [];
    return first === undefined
      ? [row]
      : [row, { ...row, value, reported: onDay(day + 5), status: "corrected" }];
  });
}

/** Each refill is collected a little early, so no day goes without tablets. */
function fillsOf(one: Treatment, random: Random): History["fills"] {
  const { quantity, pickups, strength, condition } = one;
  const [current, former] = [rxNumber(random.for("number")), rxNumber(random.for("former"))];
  const medication = `${condition.drug.name} ${strength} ${condition.drug.unit}`;
  const fill = (rx_number: string, day: number, status: History["fills"][number]["status"]) => ({
    rx_number,
    medication,
    quantity,
    date: onDay(day),
    status,
  });
  const first = firstFillDay(one);
  const own = random.for("fills");
  return [
    ...[2, 1].map((back) => fill(former, first - back * quantity, "picked_up")),
    ...Array.from({ length: pickups }, (_, nth) => first + nth * quantity - (nth && own.int(1, 5))).flatMap(
      (day, nth) => [
        ...(nth > 0 && own.chance(35)
          ? [fill(current, day - own.int(2, 9), own.pick(["reversed", "returned_to_stock"] as const))]
          : []),
        fill(current, day, "picked_up"),
      ],
    ),
    ...(own.chance(40) ? [fill(current, -own.int(2, 6), "reversed")] : []),
  ];
}

/** Each note has random choices of its own, so a twin that lacks one has the others word for word. */
type Write = (kind: Written, day: number, heading: Pick<Note, "title" | "author">, words: Words) => Note;

function writer({ record: { notes } }: PatientLibrary, random: Random): Write {
  return (kind, day, heading, words) => {
    const own = random.for(`${kind} ${day} ${heading.title}`);
    const stock = { exam: phrased(own, notes.exam, {}), counsel: phrased(own, notes.counsel, {}) };
    const text = phrased(own, notes[kind], { ...stock, ...words });
    return { date: onDay(day), ...heading, signed: kind !== "draft", text };
  };
}

function notesOn(one: Treatment, write: Write, random: Random): Note[] {
  const { condition, doctor, recent, lost, schedule } = one;
  const setAt = random.for("schedule").int(1, Math.min(3, one.earlier.length - 1));
  const { drug, test } = condition;
  const dose = (steps: number) => `${strengthAbove(one, steps)} ${drug.unit}`;
  const words = {
    condition: inText(condition.name),
    drug: inText(drug.name),
    test: test.name,
    dose: dose(0),
    higher: dose(1),
    highest: dose(2),
    side: risesOffGoal(condition) ? "above" : "below",
    limit: `${test.limit} ${test.unit}`,
  };
  const of = ({ day, value, status }: Sample) => ({
    ...words,
    date: onDay(day),
    value: `${value} ${test.unit}`,
    status: status === "entered_in_error" ? "withdrawn, wrong patient's specimen" : status,
    goal: isOffGoal(condition, value) ? "a little off goal" : "at goal",
  });
  const visit = { title: `${doctor.specialty} visit`, author: titled(doctor) };
  const message = { title: "Message", author: STAFF };
  const hearsay: Sample = {
    day: -random.int(8, 30),
    value: drawValue(random, condition, false),
    status: "final",
  };
  return [
    ...one.earlier.map((sample, place) => {
      const note = write("visit", sample.day + 7, visit, of(sample));
      const kind =
        place === setAt ? "schedule" : place === 0 && schedule?.lifted ? "schedule_lifted" : undefined;
      if (!schedule || !kind) return note;
      return {
        ...note,
        text: `${note.text} ${write(kind, 0, visit, { ...words, weeks: schedule.weeks }).text}`,
      };
    }),
    ...samplesOf(one)
      .filter(({ outside }) => outside)
      .map((sample) =>
        write("outside_result", sample.day + 2, { title: "Fax", author: OUTSIDE }, of(sample)),
      ),
    ...(random.chance(40) ? [write("no_result", hearsay.day + 4, message, of(hearsay))] : []),
    ...(hasOrder(one) ? [write("order", recent.day, visit, words)] : []),
    ...(hasOrder(one) && random.chance(60)
      ? [write("draft", recent.day + 8, { ...visit, title: "Result note" }, words)]
      : []),
    ...(lost > 0 ? [write("lost", -random.int(2, 9), message, { ...words, tablets: lost })] : []),
  ];
}

function followUpNotes({ treatment, day, inPerson, window, first }: FollowUp, write: Write): Note[] {
  const { doctor, condition } = treatment;
  const words = ([from, to]: FollowUp["window"]) => ({
    condition: inText(condition.name),
    date: onDay(day),
    from: from - day,
    to: to - day,
    how: inPerson ? "in person" : "in person or by video",
  });
  const author = titled(doctor);
  return [
    write("return", day, { title: `${doctor.specialty} visit`, author }, words(first ?? window)),
    ...(first ? [write("return_moved", day + 9, { title: "Addendum", author }, words(window))] : []),
  ];
}

const inOrder = <Row>(rows: Row[], dateOf: (row: Row) => string) =>
  rows.sort((a, b) => Number(dateOf(a) > dateOf(b)) - Number(dateOf(a) < dateOf(b)));

export function writeHistory(
  library: PatientLibrary,
  { course }: Person,
  { treatments, cover, question, followUp }: Timeline,
  { level, pcp }: { level: Level; pcp: string },
  random: Random,
): History {
  const write = writer(library, random);
  const office = random.for("office");
  const notes: Note[] = [
    ...treatments.flatMap((one) => {
      const own = streamOf(random, one);
      return notesOn(one, writer(library, own), own.for("notes"));
    }),
    ...(followUp ? followUpNotes(followUp, write) : []),
    ...(cover
      ? [write("referral", cover.referralDay, { title: "Referral", author: pcp }, { days: cover.validFor })]
      : []),
    ...(question?.noted
      ? [
          write(
            "outside_drug",
            -random.for("letter").int(150, 300),
            { title: "Fax", author: OUTSIDE },
            { ...question.outside, outside: question.outside.name },
          ),
        ]
      : []),
    ...course.notes.map(({ title, days_ago, text }) => ({
      date: onDay(-days_ago),
      title,
      author: OUTSIDE,
      signed: true,
      text,
    })),
    ...office
      .shuffle(library.record.notes.office)
      .slice(0, OFFICE_NOTES[level])
      .map((text) => ({
        date: onDay(-office.int(3, 600)),
        title: "Message",
        author: STAFF,
        signed: true,
        text: worded(office, text, {}),
      })),
  ];
  return {
    results: inOrder(treatments.flatMap(resultsOf), ({ reported }) => reported),
    fills: inOrder(
      treatments.flatMap((one) => fillsOf(one, streamOf(random, one))),
      ({ date }) => date,
    ),
    notes: inOrder(notes, ({ date }) => date),
  };
}
