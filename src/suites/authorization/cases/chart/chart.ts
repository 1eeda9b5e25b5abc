import type { Criterion } from "../../../../domain/policy/editions.js";
import type { FactValue, Observation, Passage } from "../../../../domain/policy/findings.js";
import { lookup } from "../../../../events/json.js";
import { daysFrom } from "../../../../tasks/calendar.js";
import type { Random } from "../../../../tasks/random.js";
import type { Clinic } from "../../../clinic/clinic.js";
import type { DocumentKind, FactKind } from "../../../clinic/seeds/fact-formats.js";
import { factOf } from "../../../clinic/seeds/requirements.js";
import { daysBetween, weekdayBefore } from "../../../clinic/timeline/dates.js";
import { type ChartNote, type Header, HISTORY } from "../../../clinic/timeline/document.js";
import { Records } from "../../../clinic/timeline/records.js";
import type { EntryOf } from "../../../clinic/timeline/timeline.js";
import { Wording } from "../../../clinic/timeline/wording.js";
import type { Story } from "../story.js";
import type { Depth } from "./depth.js";

const AUTHORS: Partial<Record<DocumentKind, string>> = {
  imaging: "Radiology",
  lab: "Clinical laboratory",
  test: "Diagnostic services",
  therapy: "Treatment team",
  form: "Clinical staff",
};
const OLDEST_CURRENT = 60;
const NEWEST_CURRENT = 7;

export const authorOf = (kind: DocumentKind, { clinician }: Story): string => AUTHORS[kind] ?? clinician.name;

/** What shows a value, and the sum that leads to it. */
export type Proof = { passages: Passage[]; working?: string };

/** One fact that is being put into a chart. */
export interface Telling<Fact extends FactKind = FactKind> {
  name: string;
  fact: Fact;
  /** Its own, so that a change to one fact changes nothing else. */
  random: Random;
}

/** The documents of one story, while they are being written. */
export class Chart {
  readonly wording: Wording;
  readonly records: Records;
  /** By purpose. */
  readonly notes = new Map<string, ChartNote>();
  /** Notes that are about another patient or matter, unless they come to show a fact. */
  readonly unrelated = new Set<ChartNote>();
  /** The specialist's visits, oldest first. */
  readonly visits: ChartNote[] = [];
  readonly observations: Observation[] = [];
  /** In kilograms and centimetres, once a document has given them. */
  readonly body: { weight?: number; height?: number } = {};
  /** Values that follow from fills, to be cited once the pharmacy's record is complete. */
  readonly filled: {
    name: string;
    value: number;
    fills: EntryOf<"fill">[];
    asides: Passage[];
    working: string;
  }[] = [];
  /** The days of the events that notes tell of. */
  readonly events: string[] = [];
  /** The day on which the illness began, if the chart gives it. */
  onset = "";
  /** Trials of drugs follow one another, so each ends before this day, which then moves back. */
  trialsEnd: string;
  readonly pharmacyDate: string;

  constructor(
    readonly clinic: Clinic,
    readonly random: Random,
    readonly story: Story,
    readonly criteria: readonly Criterion[],
    readonly depth: Depth,
  ) {
    this.wording = new Wording(random, { ...story.member.words, ...(story.side && { side: story.side }) });
    this.records = new Records(clinic, story.member, story.timeline, this.wording);
    this.trialsEnd = daysFrom(story.today, -21);
    this.pharmacyDate = weekdayBefore(story.today, 1);
  }

  /** The document for a purpose, begun with sentences that settle nothing if it is new. */
  note(
    purpose: string,
    header: Pick<Header, "kind" | "title" | "date"> & Partial<Header>,
    plain = false,
  ): ChartNote {
    const known = this.notes.get(purpose);
    if (known) return known;
    const random = this.random.for(`document ${purpose}`);
    const note = this.records.open(random, { author: authorOf(header.kind, this.story), ...header });
    this.notes.set(purpose, note);
    if (plain) return note;
    const { kind, title } = header;
    const most = this.depth.followUps > 0 ? 3 : 2;
    const context = this.wording.some(random, lookup(this.story.seed.context, title.toLowerCase()), most);
    // What any laboratory might say does not suit every kind of report, so a title's own sentences come first.
    const stock = kind === "lab" && context.length > 1 ? [] : this.clinic.library.chartProse.filler[kind];
    const closing = this.wording.some(random, stock, random.int(1, 2));
    if (kind === "form") note.list("Office", closing);
    else for (const sentence of closing) note.say(sectionOf(note), sentence, 1);
    if (kind !== "form") note.sayAll(sectionOf(note), context);
    if (kind === "visit") note.sayAll(HISTORY, this.historyOn(header.date));
    return note;
  }

  /** What the specialist heard on a day that settles nothing. */
  historyOn(date: string): string[] {
    const most = this.depth.followUps > 0 ? 5 : 0;
    return this.wording.some(this.random.for(`history ${date}`), this.story.seed.notes?.history, most);
  }

  /** A date that is recent enough for every criterion that rests on a document of this title. */
  currentDate(title: string, kind: DocumentKind): string {
    const { seed, today, service_date } = this.story;
    const random = this.random.for(`date ${title}`);
    const windows = this.criteria
      .filter(({ fact }) => lookup(seed.facts, fact)?.document === title)
      .map(({ within_days = Infinity }) => within_days);
    const edge = Math.min(...windows) - daysBetween(today, service_date);
    const sinceOnset = this.onset ? daysBetween(this.onset, today) : Infinity;
    const nearEdge = kind !== "visit" && edge < sinceOnset - 30 && random.chance(this.depth.misleading / 2);
    // A day off, such as a long weekend, moves the date back.
    const oldest = (nearEdge ? edge : Math.min(OLDEST_CURRENT, edge, sinceOnset)) - 3;
    const newest = nearEdge ? oldest - 8 : NEWEST_CURRENT;
    return weekdayBefore(
      today,
      random.int(Math.max(NEWEST_CURRENT, newest), Math.max(NEWEST_CURRENT, oldest)),
    );
  }

  /** The current document in which a fact belongs. */
  documentOf({ kind, document: title }: Pick<FactKind, "kind" | "document">): ChartNote {
    return this.notes.get(title) ?? this.note(title, { kind, title, date: this.currentDate(title, kind) });
  }

  get latestVisit(): ChartNote {
    const latest = this.visits.at(-1);
    if (!latest) throw new Error("A chart has at least one visit.");
    return latest;
  }

  /** Puts a sentence somewhere among a document's others. */
  put(note: ChartNote, random: Random, sentence: string): Passage {
    const rank = random.int(1, 999) / 1000;
    const [listed] = note.header.kind === "form" ? note.list("", [sentence]) : [];
    const isApart = this.unrelated.has(note) && note.header.encounter_id !== undefined;
    return listed ?? note.say(isApart ? "Also noted" : sectionOf(note), sentence, rank);
  }

  /** Records that a document shows a value. Gives the observation. */
  shows(
    note: ChartNote,
    fact: string,
    value: FactValue,
    proof: Proof,
    more: Partial<Observation> = {},
  ): void {
    const { id: source, date } = note.header;
    const also = [...new Set(proof.passages.map((passage) => passage.source))].filter((id) => id !== source);
    this.observations.push({
      fact,
      value,
      date,
      source,
      ...proof,
      ...(also.length > 0 && { also }),
      ...more,
    });
  }

  /** Records a passage that seems to give a fact another value, and why it does not count. */
  disagrees(fact: string, passages: readonly Passage[], why: string): void {
    for (const passage of passages) this.story.disagreements.push({ fact, ...passage, why });
  }

  telling(name: string): Telling {
    return { name, fact: factOf(this.story.seed, name), random: this.random.for(`fact ${name}`) };
  }
}

const sectionOf = ({ header }: ChartNote): string =>
  header.kind === "visit" && header.status ? HISTORY : "";
