// The part of a chart that has nothing to do with the request.
import { leaves } from "../../../../domain/policy/tree.js";
import { daysFrom } from "../../../../tasks/calendar.js";
import type { Random } from "../../../../tasks/random.js";
import type { Clinic } from "../../../clinic/clinic.js";
import { conditionsFor } from "../../../clinic/history.js";
import type { Condition, Library, SeedPolicy } from "../../../clinic/seeds/library.js";
import { daysBetween } from "../../../clinic/timeline/dates.js";
import type { ChartNote } from "../../../clinic/timeline/document.js";
import { bearsOn, onDrug, ordinaryCare, plainWords } from "../../../clinic/timeline/ordinary-care.js";
import { byDate } from "../../../clinic/timeline/timeline.js";
import type { Story } from "../story.js";
import type { Chart } from "./chart.js";
import type { Depth } from "./depth.js";

type Mentioning = Pick<Condition, "age" | "sex" | "mentions">;

/** The codes of a body's weight, height and mass index, which the request's own documents may give. */
const BODY_MEASURES = ["29463-7", "8302-2", "39156-5"];

const avoided = new WeakMap<SeedPolicy, ReadonlySet<Mentioning>>();

/** All that could be taken for evidence on a policy. */
function bearingOn({ conditions, ordinaryCare: { problems, panels, messages } }: Library, seed: SeedPolicy) {
  const known = avoided.get(seed);
  if (known) return known;
  const { criteria, renewal, lines, patient, service, facts, notes } = seed;
  const trees = [
    criteria,
    renewal?.criteria,
    ...lines.map((line) => ("criteria" in line ? line.criteria : undefined)),
  ];
  const tested = trees
    .flatMap((tree) => (tree ? leaves(tree) : []))
    .map(({ text, fact }) => [text, facts[fact]]);
  const matter = plainWords(
    JSON.stringify([service.name, patient.diagnoses, patient.drugs, patient.story, notes?.exam, tested]),
  );
  const isListed = ({ id }: Condition) => patient.conditions?.includes(id);
  const whole = patient.conditions ? "" : plainWords(JSON.stringify([matter, seed.background, seed.context]));
  const avoid = new Set<Mentioning>([
    ...conditions.filter((condition) => isListed(condition) === false || bearsOn(condition, whole)),
    ...[...problems, ...panels, ...messages].filter((item) => bearsOn(item, matter)),
  ]);
  avoided.set(seed, avoid);
  return avoid;
}

/** Puts the patient's other conditions and ordinary care into the story's timeline. */
export function addOrdinaryCare(clinic: Clinic, random: Random, story: Story, depth: Depth): void {
  const { seed, member, today, timeline } = story;
  const avoid = bearingOn(clinic.library, seed);
  story.conditions = conditionsFor(clinic, random, member, random.int(...depth.conditions), { avoid });
  const background = { ...depth, conditions: story.conditions, avoid, today, without: BODY_MEASURES };
  timeline.add(...ordinaryCare(clinic, random, member, background).entries);
}

export const longAgo = ({ today }: Story): string => daysFrom(today, -1100);

/** `first` is the earliest day of which the chart tells, on this illness. */
type Illness = { first: string; onset?: string; undated?: boolean };

/** The policy's diagnoses and drugs. The diagnoses come before all that is told of them, and neither before the onset. */
export function addIllness(
  random: Random,
  story: Story,
  { first, onset = "", undated = false }: Illness,
): void {
  const { seed, today, timeline } = story;
  // Back to the start of a half year, so that a twin's longer course seldom moves it.
  const half = `${first.slice(0, 4)}-${first.slice(5, 7) < "07" ? "01" : "07"}-01`;
  const date = onset || daysFrom(half, -random.int(10, 60));
  const longest = daysBetween(date, today) - 1;
  for (const drug of seed.patient.drugs)
    timeline.add(...onDrug(random, drug, today, Math.min(longest, random.int(160, 250))));
  timeline.add(
    ...seed.patient.diagnoses.map((diagnosis) => ({
      type: "diagnosis" as const,
      ...diagnosis,
      date,
      undated,
    })),
  );
}

function include(chart: Chart, notes: readonly ChartNote[], isUnrelated: boolean): void {
  for (const note of notes) {
    chart.notes.set(note.header.id, note);
    if (isUnrelated) chart.unrelated.add(note);
  }
}

export function writeOrdinaryNotes(chart: Chart): void {
  const { records, depth, story, clinic } = chart;
  const random = chart.random.for("ordinary notes");
  const isChronic = ({ reason }: { reason: string }) => story.conditions.some(({ name }) => name === reason);
  const avoid = bearingOn(clinic.library, story.seed);
  const notes = [
    ...records.visitNotes(random, depth.notes, isChronic),
    ...records.visitNotes(random, depth.problems, (visit) => !isChronic(visit)),
    ...records.messages(random, depth.messages, { avoid, today: story.today }),
  ];
  include(
    chart,
    notes.sort((a, b) => byDate(a.header, b.header)),
    true,
  );
  include(chart, records.panels(random), false);
}

/** Short notes on nothing, so that the count of documents cannot give the ending away. */
export function padTo(chart: Chart, total: number): void {
  const { records, story, clinic, notes } = chart;
  const count = Math.max(
    chart.unrelated.size > 0 ? 0 : 1,
    total - notes.size + [...notes.keys()].filter((purpose) => purpose.startsWith("unsent ")).length,
  );
  const options = clinic.library.chartProse.unrelated;
  include(chart, records.messages(chart.random.for("padding"), count, { today: story.today, options }), true);
}
