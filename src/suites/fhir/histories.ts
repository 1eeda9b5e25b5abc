import { codes, type Kind } from "../../domain/fhir/question.js";
import type { Random } from "../../tasks/random.js";
import { type Result, valueFor } from "./charts.js";

const PAGE = 20;
const YEAR = 365 * 24;

/** Every kind of task comes in these three, in equal numbers. The first two need an order, where one can. */
export const shapes = ["buried", "plain", "other"] as const;
export type Shape = (typeof shapes)[number];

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
function newestAge(random: Random, kind: Kind, shape: Shape): number | undefined {
  const justOutside = random.int(25, 40);
  const today = random.int(1, 12);
  switch (kind) {
    case "renew_a1c":
      if (shape === "other") return random.int(24, YEAR - 72);
      return shape === "plain" && random.chance(40) ? undefined : random.int(YEAR + 72, 2 * YEAR);
    case "latest_glucose":
      return shape === "other" && random.chance(40) ? undefined : random.int(2, 3000);
    case "replace_potassium":
      return random.int(2, 60);
    default:
      return shape === "other" && random.chance(50) ? justOutside : today;
  }
}

/** A patient's results of the test that a task turns on, in the order that a server gives them. */
export function historyFor(random: Random, kind: Kind, code: string, shape: Shape): Result[] {
  const age = newestAge(random, kind, shape);
  if (age === undefined) return [];
  const low = () => valueFor(random, code, LOW[code] && random.pick(LOW[code]));
  const usual = () => valueFor(random, code);
  const needsOrder =
    kind.startsWith("replace") && (shape !== "other" || (code === codes.magnesium && age > 24));
  // The result before the newest points the other way, as does one that was entered in error.
  const [newest, misleading] = needsOrder ? [low, usual] : [usual, low];
  const hoursAgo = age + random.int(0, 59) / 60;

  const count = shape === "buried" ? random.int(PAGE + 4, 3 * PAGE - 4) : random.int(3, PAGE - 4);
  const earlier: Result[] = [];
  for (let at = hoursAgo; earlier.length < count; ) {
    const recent = earlier.length < 4 ? random.int(2, 7) : random.int(8, 200);
    at += (code === codes.a1c ? random.int(1500, 3000) : recent) + random.int(1, 59) / 60;
    // Nobody is asked to judge whether a result at the very edge is within the last 24 hours.
    if (Math.abs(at - 24) < 0.5) continue;
    earlier.push({ hoursAgo: at, value: earlier.length === 0 || random.chance(25) ? misleading() : usual() });
  }
  if (random.chance(25)) earlier.push({ hoursAgo: hoursAgo / 2, value: misleading(), void: true });
  const results = random.shuffle(earlier);
  results.splice(random.int(shape === "buried" ? PAGE : 0, results.length), 0, {
    hoursAgo,
    value: newest(),
  });
  return results;
}

/** A few results of a test that the task is not about. */
export const background = (random: Random, code: string): Result[] =>
  Array.from({ length: random.int(0, 4) }, () => ({
    hoursAgo: random.int(2, 4000),
    value: valueFor(random, code),
  }));
