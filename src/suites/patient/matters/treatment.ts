// One monitored drug and its test over time. Days are counted from today, so those in the past are negative.
import type { MatterKind } from "../../../domain/patient/matters.js";
import { wordsOf } from "../../../domain/patient/portal.js";
import type { Doctor } from "../../../domain/patient/records.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Level } from "../../../tasks/level.js";
import type { Random } from "../../../tasks/random.js";
import type { Monitored } from "./formats.js";

export interface Sample {
  day: number;
  value: number;
  /** What was reported before a correction. */
  first?: number;
  status: "final" | "preliminary" | "entered_in_error";
  outside?: boolean;
}

export interface Treatment {
  condition: Monitored;
  doctor: Doctor;
  /** The matters that the patient has about it. */
  asked: MatterKind[];
  strength: number;
  /** The samples before the two below, the newest first. */
  earlier: Sample[];
  /** The dose may hang on it. */
  recent: Sample;
  /** It was collected later, and may not count. */
  newest: Sample;
  /** A value for `recent` on the other side of the limit. */
  otherwise: number;
  /** An interval between tests that an old visit note set, and that the last one may have lifted. */
  schedule: { weeks: number; lifted: boolean } | null;
  quantity: number;
  pickups: number;
  refills: number;
  /** The supply's last day, had none been skipped or lost. */
  lasts: number;
  skipped: number;
  lost: number;
  /** The patient takes the next strength up, which the clinic does not know. */
  ownDose: boolean;
}

const WEEKS_OFF_GOAL = 12;
const SENIOR = 65;
export const DAYS_EARLY = 10;

export const onDay = (day: number) => daysFrom(TODAY, day);

export const risesOffGoal = ({ test }: Monitored) => test.off_goal[0] > test.limit;
export const isOffGoal = (condition: Monitored, value: number) =>
  risesOffGoal(condition) ? value > condition.test.limit : value < condition.test.limit;

export function weeksAfter(
  { condition, schedule }: Pick<Treatment, "condition" | "schedule">,
  value: number,
  age: number,
): number {
  if (isOffGoal(condition, value)) return WEEKS_OFF_GOAL;
  return schedule && !schedule.lifted ? schedule.weeks : condition.test.weeks[age < SENIOR ? 0 : 1];
}

export function drawValue(random: Random, { test }: Monitored, offGoal: boolean): number {
  const [low, high] = offGoal ? test.off_goal : test.at_goal;
  const steps = random.int(0, Math.floor((high - low) / test.step + 1e-9));
  return Number((low + steps * test.step).toFixed(4));
}

/** The words by which a drug and its test go. Those that others share are left out. */
export const namesOf = ({ drug, test }: Monitored): string[] =>
  [wordsOf(drug.name)[0] ?? "", ...wordsOf([test.name, ...test.also_called].join(" "))].filter(
    (word) => !["vitamin", "acid", "level", "test"].includes(word),
  );

export const latestOf = ({ recent, newest }: Treatment) => (newest.status === "final" ? newest : recent);

export function dueDay(treatment: Treatment, age: number): number {
  const { day, value } = latestOf(treatment);
  return day + 7 * weeksAfter(treatment, value, age);
}

export const lastDay = ({ lasts, skipped, lost }: Treatment) => lasts + skipped - lost;
export const firstFillDay = ({ lasts, pickups, quantity }: Treatment) => lasts - pickups * quantity + 1;
export const hasOrder = ({ asked }: Treatment) => asked.includes("current_dose");

export const strengthAbove = ({ condition, strength }: Treatment, steps: number) =>
  condition.drug.strengths[condition.drug.strengths.indexOf(strength) + steps] ?? strength;

export const doseNow = (treatment: Treatment) =>
  strengthAbove(
    treatment,
    Number(hasOrder(treatment) && isOffGoal(treatment.condition, treatment.recent.value)),
  );

const EARLIER_SAMPLES: Record<Level, number> = { 1: 0, 2: 2, 3: 4, 4: 7, 5: 12 };

type Known = Pick<Treatment, "condition" | "doctor" | "asked">;

function drawSamples({ condition, asked }: Known, age: number, level: Level, random: Random) {
  const ordered = asked.includes("current_dose");
  const offGoal = random.chance(ordered ? 50 : 30);
  const value = drawValue(random, condition, offGoal);
  const otherwise = drawValue(random, condition, !offGoal);
  const shorter = Math.max(WEEKS_OFF_GOAL, Math.min(...condition.test.weeks) - random.int(2, 8));
  const schedule = random.chance(60) ? { weeks: shorter, lifted: random.chance(30) } : null;
  const interval = 7 * weeksAfter({ condition, schedule }, value, age);
  const overdue = random.chance(30);
  const day = ordered
    ? -random.int(14, 24)
    : -(overdue ? interval + random.int(3, 25) : random.int(interval - 45, interval - 3));
  const recent: Sample = {
    day,
    value,
    status: "final",
    ...(random.chance(ordered ? 60 : 35) ? { first: otherwise } : { outside: !ordered && random.chance(50) }),
  };
  const newest: Sample = {
    day: random.int(ordered ? day + 7 : Math.max(day + 14, -60), -4),
    value: drawValue(random, condition, random.chance(30)),
    status:
      !ordered && random.chance(25) ? "final" : random.pick(["preliminary", "entered_in_error"] as const),
    outside: random.chance(40),
  };
  const earlier: Sample[] = [];
  // No history goes back beyond early childhood, or in an adult beyond the late teens.
  const oldest = -365 * Math.max(1, age - (age < 18 ? 4 : 17));
  for (let at = day; earlier.length < EARLIER_SAMPLES[level]; ) {
    const old = drawValue(random, condition, random.chance(15));
    at -= 7 * weeksAfter({ condition, schedule }, old, age) - random.int(0, 30);
    if (at < oldest) break;
    earlier.push({ day: at, value: old, status: "final" });
  }
  return { recent, newest, otherwise, earlier, schedule: earlier.length > 1 ? schedule : null };
}

/** `mayTell` is false where the situation has its own account of how the patient takes their drugs. */
export function drawTreatment(
  known: Known,
  { age, level, mayTell }: { age: number; level: Level; mayTell: boolean },
  random: Random,
): Treatment {
  const { condition, asked } = known;
  const refill = asked.includes("refill");
  const counted = refill || asked.includes("supply_ends");
  const sometimes = (percent: number, low: number, high: number) =>
    random.chance(percent) ? random.int(low, high) : 0;
  const pickups = random.int(2, 2 * level + 1);
  const ownDose = refill && mayTell && random.chance(15);
  return {
    ...known,
    ...drawSamples(known, age, level, random.for("samples")),
    strength: condition.drug.strengths[asked.includes("current_dose") ? 0 : random.int(0, 1)] ?? 0,
    quantity: random.pick([28, 30]),
    pickups,
    refills: pickups - 1 + sometimes(60, 1, 3),
    lasts: random.int(7, 13),
    skipped: counted && mayTell && !ownDose ? sometimes(55, 3, 6) : 0,
    lost: counted ? sometimes(45, 3, 6) : 0,
    ownDose,
  };
}
