// The care that a patient has had apart from the matter in hand.
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic, Member } from "../clinic.js";
import type { Condition } from "../seeds/library.js";
import type { OrdinaryCare } from "../seeds/ordinary-format.js";
import { weekdayBefore } from "./dates.js";
import { type EntryOf, Timeline } from "./timeline.js";
import { Wording } from "./wording.js";

type Suited = Pick<Condition, "age" | "sex" | "mentions">;
type Measure = OrdinaryCare["panels"][number]["tests"][number];

export const fits = ({ age: [low, high], sex }: Pick<Condition, "age" | "sex">, member: Member): boolean =>
  member.age >= low && member.age <= high && (sex === "any" || sex === member.patient.sex);

export const plainWords = (text: string): string => ` ${text.toLowerCase().replace(/[^a-z0-9]+/g, " ")}`;

/** Whether it could bear on a matter, which is given as `plainWords`. */
export const bearsOn = ({ mentions }: Pick<Suited, "mentions">, matter: string): boolean =>
  matter !== "" && mentions.some((word) => matter.includes(plainWords(word)));

export interface Background {
  conditions: readonly Condition[];
  /** How many minor problems were seen, and routine panels run. */
  problems?: number;
  panels?: number;
  /** Those that are left out, as they bear on the matter in hand. */
  avoid?: ReadonlySet<Suited>;
  /** The codes of measures that the caller records itself. */
  without?: readonly string[];
  today?: string;
}

/** A value near this patient's usual one, which is a share of the way through the range. */
function near(random: Random, { range: [low, high], step }: Measure, usual: number): number {
  const share = Math.min(1, Math.max(0, usual + random.int(-12, 12) / 100));
  return Number((low + Math.floor(((high - low) * share) / step) * step).toFixed(6));
}

export function onDrug(
  random: Random,
  { name, dose, frequency }: { name: string; dose: string; frequency: string },
  today: string,
  daysAgo: number,
): (EntryOf<"prescription"> | EntryOf<"fill">)[] {
  const fills: EntryOf<"fill">[] = [];
  for (let ago = daysAgo; ago > 4; ago -= 90) {
    if (ago >= 365) continue;
    const date = daysFrom(today, -ago);
    fills.push({
      type: "fill",
      id: random.id("CLM"),
      date,
      drug: name,
      dose,
      days_supply: 90,
      dispensed: true,
    });
  }
  return [{ type: "prescription", date: daysFrom(today, -daysAgo), name, dose, frequency }, ...fills];
}

/** Two years of care for each condition, with minor problems and routine tests between. */
export function ordinaryCare(
  clinic: Clinic,
  random: Random,
  member: Member,
  background: Background,
): Timeline {
  const { conditions, problems = 0, panels = 0, avoid, without = [], today = TODAY } = background;
  const timeline = new Timeline();
  const wording = new Wording(random, member.words);
  const oldest = Math.min(730, 365 * member.age - 200);
  for (const { code, name, specialty, drugs, measures, visit_notes } of conditions) {
    const clinician = clinic.specialist(random, specialty);
    const measured = measures
      .filter((measure) => !without.includes(measure.code))
      .map((measure) => ({ measure, usual: random.int(0, 100) / 100 }));
    timeline.add({ type: "diagnosis", date: daysFrom(today, -random.int(800, 2000)), code, name });
    for (const drug of drugs) timeline.add(...onDrug(random, drug, today, random.int(700, 789)));
    for (let daysAgo = random.int(610, 690); daysAgo > 20; daysAgo -= random.int(90, 150)) {
      const date = weekdayBefore(today, daysAgo);
      const summary = wording.one(random, visit_notes);
      const said = { title: `Follow-up: ${name}`, history: [summary], exam: [], plan: [] };
      timeline.add({ type: "visit", id: random.id("ENC"), date, clinician, reason: name, summary, said });
      for (const { measure, usual } of measured) {
        const { code, name, unit } = measure;
        timeline.add({ type: "result", date, code, name, unit, value: near(random, measure, usual) });
      }
    }
  }

  const { ordinaryCare: library, chartProse } = clinic.library;
  const suits = (item: Suited) => fits(item, member) && !avoid?.has(item);
  const seen = problems > 0 ? random.shuffle(library.problems.filter(suits)).slice(0, problems) : [];
  for (const [index, { code, name, history, exam, plan }] of seen.entries()) {
    const clinician = clinic.specialist(random, member.age < 18 ? "Pediatrics" : "Family Medicine");
    const date = weekdayBefore(today, 8 + Math.floor((index * oldest) / seen.length) + random.int(0, 25));
    const all = (sentences: string[]) => sentences.map((sentence) => wording.of(sentence));
    const said = { title: "Primary care visit", history: all(history), exam: all(exam), plan: all(plan) };
    timeline.add(
      { type: "diagnosis", date, code, name, resolved: true },
      { type: "visit", id: random.id("ENC"), date, clinician, reason: name, summary: name, said },
    );
  }

  // A routine panel is normal, so it is not run where a condition would show in it.
  const ailments =
    panels > 0 ? plainWords(JSON.stringify(conditions.map(({ name, measures }) => [name, measures]))) : "";
  const routine =
    panels > 0 ? random.shuffle(library.panels.filter((it) => suits(it) && !bearsOn(it, ailments))) : [];
  for (const [index, { title: panel, tests }] of [...routine, ...routine].slice(0, panels).entries()) {
    const date = weekdayBefore(today, 20 + Math.floor((index * oldest) / panels) + random.int(0, 30));
    for (const test of tests) {
      const { code, name, unit } = test;
      timeline.add({ type: "result", date, code, name, unit, panel, value: near(random, test, 0.5) });
    }
  }

  if (random.chance(30))
    timeline.add({
      type: "allergy",
      date: daysFrom(today, -oldest - 30),
      ...random.pick(chartProse.allergies),
    });
  return timeline;
}
