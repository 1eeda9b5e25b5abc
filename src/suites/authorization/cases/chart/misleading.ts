// What a chart says of a fact that does not count. The handbook's chapter on evidence has a rule for each.
import type { FactValue } from "../../../../domain/policy/findings.js";
import { daysFrom } from "../../../../tasks/calendar.js";
import { fill } from "../../../../tasks/templates.js";
import { isFromHistory } from "../../../clinic/seeds/facts.js";
import { daysBetween, weekdayBefore } from "../../../clinic/timeline/dates.js";
import type { ChartNote } from "../../../clinic/timeline/document.js";
import { aside, noteAfter, wantsAside } from "./asides.js";
import type { Chart, Proof, Telling } from "./chart.js";
import { usesBody } from "./measured.js";
import { faxOf, otherSide } from "./sources.js";
import { sentenceOn, shown, stated } from "./stated.js";

/** A fact, a value that it does not have, and its current document. */
export type Misleading = { chart: Chart; telling: Telling; wrong: FactValue; current: ChartNote };

const UNSIGNED = [
  "Draft. Not yet reviewed or signed.",
  "Preliminary. It is not final until it is signed.",
  "Transcribed from dictation; awaiting signature.",
];

/** In the form that the true value has, unless that would give the patient a second weight or height. */
function falsely({ chart, telling, wrong }: Misleading, note: ChartNote, side?: string): Proof {
  const { fact } = telling;
  const byParts = chart.depth.workedOut === 100 && !(fact.type === "number" && usesBody(fact));
  return (byParts ? shown : stated)(chart, note, telling, wrong, side);
}

const sameKind = ({ fact }: Telling) => ({ kind: fact.kind, title: fact.document });

export function inDraft(it: Misleading): void {
  const { chart, telling } = it;
  const random = chart.random.for(`draft ${telling.fact.document}`);
  const header = { date: weekdayBefore(chart.story.today, random.int(1, 3)), status: random.pick(UNSIGNED) };
  const draft = chart.note(`draft ${telling.fact.document}`, { ...sameKind(telling), ...header });
  chart.disagrees(telling.name, falsely(it, draft).passages, "The document is not signed.");
}

/** A signed document, newer than the right one, that a later note withdraws. */
export function withdrawn(it: Misleading): void {
  const { chart, telling } = it;
  const { name, fact, random } = telling;
  const purpose = `withdrawn ${fact.document}`;
  const isNew = !chart.notes.has(purpose);
  // No other document of its title has this date.
  const date = weekdayBefore(chart.latestVisit.header.date, 1);
  if (chart.documentOf(fact).header.date >= date) return;
  const note = chart.note(purpose, { ...sameKind(telling), date });
  const notice = isNew ? [aside(chart, random, "withdrawn", { title: fact.document, date })] : [];
  chart.disagrees(name, [...falsely(it, note).passages, ...notice], "A later note withdraws the document.");
}

export function onOtherSide(it: Misleading): void {
  const side = otherSide(it.chart, it.telling.random);
  if (side)
    it.chart.disagrees(
      it.telling.name,
      falsely(it, it.current, side).passages,
      "It is of another side or level.",
    );
}

/** A document of a patient of the same name. A chart has one at most. */
export function ofNamesake({ chart, telling, wrong }: Misleading): void {
  if (chart.notes.has("namesake")) return;
  const { clinic, story } = chart;
  const { random, name } = telling;
  const { patient, age } = story.member;
  const namesake = clinic.enroll(
    clinic.describe(random, {
      sex: patient.sex === "male" ? "male" : "female",
      age: age + random.int(1, 3),
      name: { first_name: patient.first_name, last_name: patient.last_name },
    }),
  );
  const date = weekdayBefore(story.today, random.int(1, 3));
  const note = chart.note("namesake", { ...sameKind(telling), date, about: namesake.patient });
  chart.unrelated.add(note);
  chart.disagrees(name, stated(chart, note, telling, wrong).passages, "The document is another patient's.");
}

/** An earlier finding, which may have been faxed this week or copied into the latest note. */
export function foundEarlier(it: Misleading, window: number | undefined): void {
  const { chart, telling, wrong, current } = it;
  const { random, name, fact } = telling;
  const { story, latestVisit, depth } = chart;
  const tooOld = window === undefined ? undefined : daysFrom(story.service_date, -window - 1);
  const before = daysFrom(current.header.date, -20);
  const date = weekdayBefore(
    tooOld && tooOld < before ? tooOld : before,
    random.int(0, depth.scattered ? 12 : 60),
  );
  if (date <= chart.onset) return;
  const how = depth.scattered ? random.pick(["filed", "faxed", "copied"]) : "filed";
  const fax = how === "faxed" && fact.kind !== "visit" ? faxOf(chart, random) : undefined;
  const note = chart.note(`earlier ${name}`, { ...sameKind(telling), date, fax });
  const why =
    window === undefined
      ? "A later document replaces it."
      : `It is ${daysBetween(date, story.service_date)} days old on the date of service.`;
  const proof = falsely(it, note);
  chart.shows(note, name, wrong, proof);
  chart.disagrees(name, proof.passages, why);
  if (how !== "copied" || latestVisit === current) return;
  const copied = proof.working ? sentenceOn(chart, telling, wrong) : proof.passages[0]?.quote;
  const passages = latestVisit.list("Carried forward", [`From ${date}: ${copied}`]);
  chart.shows(latestVisit, name, wrong, { passages }, { date });
  chart.disagrees(name, passages, `It is copied from an entry of ${date}.`);
}

/** A round figure in a note, or a total that its own parts do not add up to. */
export function summarized({ chart, telling, wrong, current }: Misleading): void {
  const note = isFromHistory(telling.fact) ? chart.latestVisit : current;
  const proof = stated(chart, note, telling, wrong);
  chart.shows(note, telling.name, wrong, proof, { summary: true });
  chart.disagrees(
    telling.name,
    proof.passages,
    "The entries from which it is worked out give another value.",
  );
}

/** The current document is wrong, and an addendum puts it right. */
export function corrected(it: Misleading, value: FactValue): void {
  const { chart, telling, wrong, current } = it;
  const { name, fact, random } = telling;
  const { kind, title, date } = current.header;
  const error = stated(chart, current, telling, wrong);
  chart.shows(current, name, wrong, error);
  chart.disagrees(name, error.passages, "An addendum corrects it.");
  const opening = fill(random.phrase(chart.clinic.library.chartProse.correction), {
    date,
    label: fact.label,
  });
  const correction = sentenceOn(chart, telling, value);
  const header = { kind, title: `Addendum: ${title}`, date: daysFrom(date, random.int(1, 3)) };
  const inPassing = wantsAside(chart, random);
  const later = inPassing ? noteAfter(chart, random, date) : chart.note(`addendum ${name}`, header, true);
  const { source } = chart.put(
    later,
    random,
    `${inPassing ? `From the author of the record "${title}": ` : ""}${opening} ${correction}`,
  );
  chart.shows(later, name, value, { passages: [{ source, quote: correction }] });
}
