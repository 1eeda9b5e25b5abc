// The documents that any chart has, written from its timeline.
import { TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic, Member } from "../clinic.js";
import { spellingOf, weekdayBefore } from "./dates.js";
import { ChartNote, type Header, HISTORY, signature } from "./document.js";
import { type Background, fits } from "./ordinary-care.js";
import type { EntryOf, Timeline } from "./timeline.js";
import type { Wording } from "./wording.js";

/** How many earlier visits a note repeats. */
const CARRIED = 3;

type MessageOptions = Pick<Background, "avoid" | "today"> & {
  options?: readonly { title: string; text: string }[];
};

/** Writes one patient's documents. */
export class Records {
  constructor(
    private readonly clinic: Clinic,
    private readonly member: Member,
    private readonly timeline: Timeline,
    private readonly wording: Wording,
  ) {}

  /** A signed document of this patient, with nothing in it yet. */
  open(random: Random, header: Omit<Header, "id" | "about"> & Partial<Header>): ChartNote {
    const status = signature(header.author, header.date);
    return new ChartNote({ id: random.id("DOC"), about: this.member.patient, status, ...header });
  }

  /** Adds what the record system puts into each note. The timeline must be complete. */
  addRoutine(random: Random, note: ChartNote): void {
    const { timeline, wording } = this;
    const { date } = note.header;
    const { opening, counselling, closing } = this.clinic.library.ordinaryCare.routine;
    note.say("", wording.one(random, opening), 1);
    note.list(
      "Problem list",
      timeline.problemsOn(date).map(({ name, code }) => `${name} (${code})`),
    );
    note.list("Medicines", [
      ...timeline
        .medicinesOn(date)
        .map(({ name, dose, frequency }) => [name, dose, frequency].join(" ").trim()),
      ...timeline
        .of("allergy")
        .map(({ substance, reaction }) => `Allergy: ${substance} (${reaction.toLowerCase()})`),
    ]);
    for (const sentence of [...wording.some(random, counselling, 2), wording.one(random, closing)])
      note.say("Plan", sentence, 1);
  }

  /** The notes of the latest ordinary visits that pass a test. */
  visitNotes(
    random: Random,
    most: number,
    wanted: (visit: EntryOf<"visit">) => boolean = () => true,
  ): ChartNote[] {
    const visits = this.timeline.of("visit").filter((visit) => visit.said && wanted(visit));
    const results = this.timeline.of("result");
    return visits
      .slice(Math.max(0, visits.length - most))
      .flatMap(({ id, date, clinician, reason, said }) => {
        if (!said) return [];
        const header = {
          kind: "visit",
          title: said.title,
          date,
          author: clinician.name,
          encounter_id: id,
        } as const;
        const note = this.open(random, header);
        note.sayAll(HISTORY, said.history);
        const earlier =
          most > 1 ? visits.filter((visit) => visit.reason === reason && visit.date < date) : [];
        note.list(
          "Carried forward",
          earlier.slice(-CARRIED).map((visit) => `From ${visit.date}: ${visit.summary}`),
        );
        note.sayAll("Examination", said.exam);
        note.sayAll("Plan", said.plan);
        note.list(
          "Measurements",
          results.flatMap((it) =>
            it.date === date && !it.panel ? [`${it.name}: ${it.value} ${it.unit}`] : [],
          ),
        );
        return [note];
      });
  }

  panels(random: Random): ChartNote[] {
    const results = this.timeline.of("result");
    const isFirst = (result: EntryOf<"result">) =>
      results.find(({ panel, date }) => panel === result.panel && date === result.date) === result;
    return results.filter(isFirst).flatMap(({ panel, date }) => {
      if (!panel) return [];
      const note = this.open(random, { kind: "lab", title: panel, date, author: "Clinical laboratory" });
      note.sayAll("", this.wording.some(random, this.clinic.library.chartProse.filler.lab, 2));
      note.table(
        "Results",
        ["Test", "Result", "Unit", "Flag"],
        results
          .filter((result) => result.panel === panel && result.date === date)
          .map(({ name, value, unit }) => [name, value, unit, "Normal"]),
      );
      return [note];
    });
  }

  /** Notes of the office, on nothing clinical. */
  messages(
    random: Random,
    count: number,
    { avoid, today = TODAY, ...given }: MessageOptions = {},
  ): ChartNote[] {
    const { messages } = this.clinic.library.ordinaryCare;
    const options = given.options ?? messages.filter((it) => fits(it, this.member) && !avoid?.has(it));
    const drawn = new Set(Array.from({ length: 8 * count }, () => random.phrase(options)));
    return [...drawn].slice(0, count).map(({ title, text }) => {
      const date = weekdayBefore(today, random.int(5, 400));
      const note = this.open(random, {
        kind: "visit",
        title,
        date,
        author: "Primary care office",
        status: undefined,
      });
      note.say("", this.wording.of(text));
      return note;
    });
  }

  /** The pharmacy's record of every drug, newest first, and each fill's row in it. */
  fillHistory(
    random: Random,
    date: string,
    byMail = false,
  ): { note: ChartNote; rows: Map<EntryOf<"fill">, string> } {
    const spelt = spellingOf(random);
    const uncollected = random.pick(["Returned to stock", "Reversed", "Not picked up"]);
    const author = byMail ? "Mail-order pharmacy" : "Outpatient pharmacy";
    const note = this.open(random, {
      kind: "therapy",
      title: "Pharmacy fill history",
      date,
      author,
      status: undefined,
    });
    const fills = this.timeline
      .of("fill")
      .filter((fill) => !fill.elsewhere && Boolean(fill.by_mail) === byMail && fill.date <= date)
      .reverse();
    note.say("", "Prescriptions filled at this pharmacy, newest first.");
    const passages = note.table(
      "Fills",
      ["Filled", "Drug", "Dose", "Days", "Status"],
      fills.map((it) => [
        spelt(it.date),
        it.drug,
        it.dose,
        it.days_supply,
        it.dispensed ? "Sold" : uncollected,
      ]),
    );
    return { note, rows: new Map(fills.map((fill, index) => [fill, passages[index]?.quote ?? ""])) };
  }
}
