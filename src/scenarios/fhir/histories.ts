import { codes, type Kind } from "../../domain/fhir/question.js";
import type { Dice } from "../dice.js";
import { type Result, valueFor } from "./charts.js";

const PAGE = 20;
const YEAR = 365 * 24;

/** Every kind of task comes in these three, in equal numbers. The first two need an order, where one can. */
export const variants = ["buried", "plain", "other"] as const;
export type Variant = (typeof variants)[number];

type Range = [low: number, high: number];
const LOW: Record<string, Range[]> = {
  [codes.magnesium]: [
    [1.5, 1.9],
    [1, 1.4],
    [0.6, 0.9],
  ],
  [codes.potassium]: [[2.6, 3.4]],
};

/** How long ago the newest result was, in hours. Undefined for a patient who has none. */
function newestAge(dice: Dice, kind: Kind, variant: Variant): number | undefined {
  const justOutside = dice.int(25, 40);
  const today = dice.int(1, 12);
  switch (kind) {
    case "renew_a1c":
      if (variant === "other") return dice.int(24, YEAR - 72);
      return variant === "plain" && dice.chance(40) ? undefined : dice.int(YEAR + 72, 2 * YEAR);
    case "latest_glucose":
      return variant === "other" && dice.chance(40) ? undefined : dice.int(2, 3000);
    case "replace_potassium":
      return dice.int(2, 60);
    default:
      return variant === "other" && dice.chance(50) ? justOutside : today;
  }
}

/** A patient's results of the test that a task turns on, in the order that a server gives them. */
export function historyFor(dice: Dice, kind: Kind, code: string, variant: Variant): Result[] {
  const age = newestAge(dice, kind, variant);
  if (age === undefined) return [];
  const low = () => valueFor(dice, code, LOW[code] && dice.pick(LOW[code]));
  const usual = () => valueFor(dice, code);
  const needsOrder =
    kind.startsWith("replace") && (variant !== "other" || (code === codes.magnesium && age > 24));
  // The result before the newest points the other way, as does one that was entered in error.
  const [newest, misleading] = needsOrder ? [low, usual] : [usual, low];
  const hoursAgo = age + dice.int(0, 59) / 60;

  const count = variant === "buried" ? dice.int(PAGE + 4, 3 * PAGE - 4) : dice.int(3, PAGE - 4);
  const earlier: Result[] = [];
  for (let at = hoursAgo; earlier.length < count; ) {
    const recent = earlier.length < 4 ? dice.int(2, 7) : dice.int(8, 200);
    at += (code === codes.a1c ? dice.int(1500, 3000) : recent) + dice.int(1, 59) / 60;
    // Nobody is asked to judge whether a result at the very edge is within the last 24 hours.
    if (Math.abs(at - 24) < 0.5) continue;
    earlier.push({ hoursAgo: at, value: earlier.length === 0 || dice.chance(25) ? misleading() : usual() });
  }
  if (dice.chance(25)) earlier.push({ hoursAgo: hoursAgo / 2, value: misleading(), void: true });
  const results = dice.shuffle(earlier);
  results.splice(dice.int(variant === "buried" ? PAGE : 0, results.length), 0, { hoursAgo, value: newest() });
  return results;
}

/** A few results of a test that the task is not about. */
export const background = (dice: Dice, code: string): Result[] =>
  Array.from({ length: dice.int(0, 4) }, () => ({
    hoursAgo: dice.int(2, 4000),
    value: valueFor(dice, code),
  }));
