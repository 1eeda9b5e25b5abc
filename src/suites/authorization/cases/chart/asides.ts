// What a later note says in passing of an entry that stands elsewhere.
import type { Passage } from "../../../../domain/policy/findings.js";
import type { Random } from "../../../../tasks/random.js";
import type { Words } from "../../../../tasks/templates.js";
import type { Aside } from "../../../clinic/seeds/formats.js";
import { spellingOf, weekdayBefore } from "../../../clinic/timeline/dates.js";
import type { ChartNote } from "../../../clinic/timeline/document.js";
import type { Chart } from "./chart.js";

export const wantsAside = ({ depth }: Chart, random: Random): boolean =>
  depth.scattered && random.for("aside").chance(depth.asides);

/** A visit after a day, or else the office's last message. */
export function noteAfter(chart: Chart, random: Random, day: string): ChartNote {
  const later = chart.visits.filter(({ header }) => header.date > day);
  if (later.length > 0) return random.pick(later);
  const { seed, today } = chart.story;
  const header = { title: `${seed.patient.specialty} office message`, date: weekdayBefore(today, 0) };
  return chart.note(
    "last message",
    { ...header, kind: "visit", author: "Office staff", status: undefined },
    true,
  );
}

/** `after` is the date of the entry that it speaks of, if that is later than `date`. */
export function aside(
  chart: Chart,
  own: Random,
  kind: Aside,
  { date, wrong = date, after = date, ...words }: Words & { date: string; wrong?: string; after?: string },
): Passage {
  const random = own.for(`aside ${kind}`);
  const spelt = spellingOf(random);
  const sentence = chart.wording.one(random, chart.clinic.library.chartProse.asides[kind], {
    ...words,
    date: spelt(date),
    wrong: spelt(wrong),
  });
  return chart.put(noteAfter(chart, random, after), random, sentence);
}
