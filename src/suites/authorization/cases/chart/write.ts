import type { Criterion } from "../../../../domain/policy/editions.js";
import { WEIGHT } from "../../../../domain/policy/lines.js";
import type { Level } from "../../../../tasks/level.js";
import type { Random } from "../../../../tasks/random.js";
import type { Clinic } from "../../../clinic/clinic.js";
import { derivationOf, isRequestFact, isSolvedForWeight } from "../../../clinic/seeds/facts.js";
import type { Story, StoryDocument } from "../story.js";
import type { TrapName } from "../traps.js";
import { isMoot, type Values } from "../values.js";
import { addIllness, addOrdinaryCare, longAgo, padTo, writeOrdinaryNotes } from "./background.js";
import { Chart } from "./chart.js";
import { eventDate } from "./dated.js";
import { DEPTHS } from "./depth.js";
import { weightLine } from "./measured.js";
import { tell } from "./tell.js";
import { writeVisits } from "./visits.js";

export interface ChartBrief {
  /** The truth of each fact. `weight`, in kilograms, needs no criterion. */
  values: Values;
  /** The values before a twin's change. */
  base?: Values;
  /** All that the chart must speak to. */
  criteria: readonly Criterion[];
  level: Level;
  trap?: TrapName;
  /** The criterion on which the trap is set. */
  target?: Criterion;
  /** The fewest documents that it may have. */
  documents?: number;
  /** False where the payer may be sent only part of the chart: each value then follows from one document. */
  scattered?: boolean;
}

/** Where the chart gives no day, the illness is taken to be as new as it may be, so that no visit's date settles it. */
function findOnset(chart: Chart, names: readonly string[], values: Values): "dated" | "undated" | undefined {
  for (const name of names) {
    const { fact, random } = chart.telling(name);
    const [from, value] = [derivationOf(fact), values.get(name)];
    if (fact.type !== "number" || from?.kind !== "since" || !from.onset) continue;
    chart.onset = eventDate(
      chart,
      { name, fact, random: random.for("told") },
      from,
      Number(value ?? fact.range[0]),
    );
    return value === undefined ? "undated" : "dated";
  }
  return undefined;
}

/** The weight by which a dose is worked out, and an earlier one that is not. */
function writeWeight(chart: Chart, kg: number): void {
  const random = chart.random.for(WEIGHT);
  const [first] = chart.visits;
  const weigh = (note = chart.latestVisit, value = kg) => {
    const passages = note.list("Measurements", [weightLine(random, value)]);
    const result = { code: "29463-7", name: "Body weight", unit: "kg", value };
    chart.story.timeline.add({ type: "result", date: note.header.date, ...result });
    chart.shows(note, WEIGHT, value, { passages });
    return passages;
  };
  weigh();
  if (first === chart.latestVisit || chart.body.height !== undefined) return;
  const earlier = Math.round(kg * (1 + (random.pick([-1, 1]) * random.int(2, 5)) / 100));
  chart.disagrees(WEIGHT, weigh(first, earlier), "A later visit has another weight.");
}

function writePharmacyRecords(chart: Chart): void {
  if (chart.depth.workedOut === 0) return;
  const all = chart.story.timeline.of("fill").filter(({ elsewhere }) => !elsewhere);
  const records = [false, true].flatMap((byMail) => {
    if (!all.some(({ by_mail = false }) => by_mail === byMail)) return [];
    const purpose = byMail ? "mail order" : "pharmacy";
    const record = chart.records.fillHistory(chart.random.for(purpose), chart.pharmacyDate, byMail);
    chart.notes.set(purpose, record.note);
    return [record];
  });
  for (const { name, value, fills, asides, working } of chart.filled) {
    const listing = records.filter(({ rows }) => fills.some((fill) => rows.has(fill)));
    const passages = listing.flatMap(({ note, rows }) =>
      fills.flatMap((fill) =>
        rows.has(fill) ? [{ source: note.header.id, quote: rows.get(fill) ?? "" }] : [],
      ),
    );
    if (listing[0])
      chart.shows(listing[0].note, name, value, { passages: [...passages, ...asides], working });
  }
}

function finish(chart: Chart): void {
  const { story, observations, records, depth } = chart;
  const cited = new Set(observations.flatMap(({ source, also = [] }) => [source, ...also]));
  for (const [purpose, note] of chart.notes) {
    const { id, encounter_id } = note.header;
    if (encounter_id && depth.followUps > 0) records.addRoutine(chart.random.for(`routine ${id}`), note);
    const document: StoryDocument = {
      ...note.write(),
      shows: observations.filter(({ source }) => source === id),
      ...(chart.unrelated.has(note) && !cited.has(id) && { irrelevant: true }),
    };
    story.documents.push(document);
    if (purpose.startsWith("unsent ")) story.withheld = document;
  }
  story.documents.sort((a, b) => (a.date + a.id < b.date + b.id ? -1 : 1));
}

/** Draws the patient's timeline, and writes the story's documents from it. */
export function writeChart(clinic: Clinic, random: Random, story: Story, brief: ChartBrief): void {
  const { values, base = values, criteria, level, trap, target, documents = 0, scattered = true } = brief;
  const depth = { ...DEPTHS[level], scattered: scattered && DEPTHS[level].scattered };
  const { seed } = story;
  const chart = new Chart(clinic, random, story, criteria, depth);
  const weight = values.get(WEIGHT);
  const isTold = (name: string) =>
    !isRequestFact(name) && (name !== WEIGHT || Object.hasOwn(seed.facts, name));
  // A fact that is solved for the patient's weight comes before any that only uses it.
  const setsWeight = (name: string) => Number(isSolvedForWeight(chart.telling(name).fact));
  const names = [...new Set(criteria.map(({ fact }) => fact))]
    .filter(isTold)
    .sort((a, b) => setsWeight(b) - setsWeight(a));
  const isDosed = typeof weight === "number" && !names.includes(WEIGHT);

  const onset = findOnset(chart, names, values);
  if (isDosed) chart.body.weight = weight;
  addOrdinaryCare(clinic, random.for("ordinary care"), story, depth);
  writeOrdinaryNotes(chart);
  const ordinary = { entries: story.timeline.entries.length, notes: new Set(chart.notes.values()) };
  writeVisits(chart);
  for (const name of names) {
    const value = values.get(name);
    if (value !== undefined || !isMoot(seed, name, values))
      tell(chart, name, { value, base: base.get(name), trap: name === target?.fact ? trap : undefined });
  }
  if (isDosed) writeWeight(chart, weight);
  const told = [...chart.notes.values()]
    .filter((note) => !ordinary.notes.has(note))
    .map(({ header }) => header.date);
  const done = story.timeline.entries.slice(ordinary.entries).map(({ date }) => date);
  // A duration that is only stated, or treatment that is being renewed, may reach back further.
  const untold = depth.workedOut < 100 || story.renewal ? [longAgo(story)] : [];
  const [first = story.today] = [...told, ...done, ...chart.events, ...untold].sort();
  addIllness(random.for("illness"), story, { first, onset: chart.onset, undated: onset === "undated" });
  writePharmacyRecords(chart);
  padTo(chart, documents);
  finish(chart);
}
