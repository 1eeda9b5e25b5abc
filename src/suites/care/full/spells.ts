import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import type { Condition } from "../../clinic/seeds/library.js";
import type { Life } from "../life.js";

const kind = (what: string, admissions: number, emergencies: number, days: number) => ({
  what,
  admissions,
  emergencies,
  days,
});

/** What the handbook's table makes of each, and the days from its start to the member's coming home. */
const KINDS = {
  admission: kind("an inpatient stay", 1, 0, 4),
  through_emergency: kind("an emergency visit that led to an inpatient stay", 1, 0, 4),
  converted: kind("observation that became an inpatient stay", 1, 0, 5),
  transfer: kind("a stay with a transfer to a second hospital", 1, 0, 7),
  readmission: kind("an inpatient stay, and another after going home", 2, 0, 10),
  rebilled: kind("an inpatient stay that was billed twice", 1, 0, 4),
  unbilled: kind("an inpatient stay for which the plan has no claim", 1, 0, 4),
  nursing: kind("an inpatient stay, and then a nursing facility", 1, 0, 18),
  upheld: kind("an inpatient stay, whose status a review upheld", 1, 0, 2),
  reclassified: kind("a stay that a review changed to observation", 0, 1, 2),
  observation: kind("a stay under observation", 0, 1, 2),
  emergency: kind("an emergency visit with two claims", 0, 1, 0),
  unbilled_emergency: kind("an emergency visit for which the plan has no claim", 0, 1, 0),
  urgent_care: kind("a visit to urgent care", 0, 0, 0),
  called_off: kind("a planned admission that did not take place", 0, 0, 0),
  misfiled: kind("another person's stay", 0, 0, 4),
  too_old: kind("a stay that began before the 12 months", 0, 0, 5),
};
export type SpellKind = keyof typeof KINDS;

/** One piece of hospital care, or of what looks like it in the record. */
export interface Spell {
  kind: SpellKind;
  from: string;
  home: string;
  condition: Condition;
}

const COUNTED: SpellKind[] = [
  "through_emergency",
  "converted",
  "transfer",
  "readmission",
  "rebilled",
  "unbilled",
  "nursing",
  "upheld",
];
const OTHERS: SpellKind[] = [
  "reclassified",
  "observation",
  "emergency",
  "unbilled_emergency",
  "urgent_care",
  "called_off",
  "misfiled",
  "too_old",
];

/** Days before today. Each spell starts in a slot of its own, so that none overlaps another. */
const SLOTS = [100, 138, 176, 214, 252, 290, 328];
const BEFORE_THE_YEAR = 368;

function spellOf(kind: SpellKind, daysAgo: number, condition: Condition): Spell {
  const from = daysFrom(TODAY, -daysAgo);
  return { kind, from, home: daysFrom(from, KINDS[kind].days), condition };
}

const suits =
  ({ member }: Life, condition: Condition) =>
  (kind: SpellKind) =>
    kind !== "nursing" || (member.age >= 60 && !condition.behavioral);

export function drawSpells(random: Random, life: Life, count: number): Spell[] {
  const [main] = life.conditions;
  const counted = random
    .shuffle(COUNTED.filter(suits(life, main)))
    .slice(0, random.int(0, Math.ceil(count / 2)));
  const slots = random.shuffle(SLOTS);
  return [...counted, ...random.shuffle(OTHERS)].slice(0, count).map((kind, index) => {
    const daysAgo = kind === "too_old" ? BEFORE_THE_YEAR : (slots[index] ?? 0) + random.int(0, 12);
    return spellOf(
      kind,
      daysAgo,
      kind === "nursing" || random.chance(60) ? main : random.pick(life.conditions),
    );
  });
}

/** The stay after which a hospital refers the member. It ends near one of the handbook's limits. */
export function drawDischarge(random: Random, life: Life): Spell {
  const [main] = life.conditions;
  const kinds: SpellKind[] = ["admission", "converted", "transfer", "nursing", "nursing", "observation"];
  const kind = random.pick(kinds.filter(suits(life, main)));
  const homeFor = random.pick([4, 6, 7, 8, 10, 24, 28, 30, 31, 34]);
  return spellOf(kind, homeFor + KINDS[kind].days, main);
}

export const countOf = (spells: readonly Spell[], what: "admissions" | "emergencies"): number =>
  spells.reduce((total, { kind }) => total + KINDS[kind][what], 0);

export const howItCounts = ({ kind, from }: Spell): string =>
  `${from}, ${KINDS[kind].what}: admissions ${KINDS[kind].admissions}, emergency visits ${KINDS[kind].emergencies}.`;
