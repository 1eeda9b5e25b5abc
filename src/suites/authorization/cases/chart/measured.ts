// Values that one document gives the parts of: a score's items, a formula's inputs, two readings.
import type { Passage } from "../../../../domain/policy/findings.js";
import type { Random } from "../../../../tasks/random.js";
import type { DerivationOf, NumberFact } from "../../../clinic/seeds/fact-formats.js";
import { itemsOf } from "../../../clinic/seeds/facts.js";
import type { ChartNote } from "../../../clinic/timeline/document.js";
import { ADULT_KG } from "../values.js";
import type { Chart, Proof, Telling } from "./chart.js";

const TRIES = 60;
/** A sum this close to a half could be rounded either way by hand. */
const CLEAR_OF_HALF = 0.4;

const toStep = (value: number, step: number) => Number((Math.round(value / step) * step).toFixed(6));
const roundsTo = (exact: number, value: number, step: number) =>
  Math.abs(exact - value) < CLEAR_OF_HALF * step;
const inRange = (random: Random, [low, high]: readonly [number, number], step: number) =>
  toStep(low + random.int(0, Math.floor((high - low) / step)) * step, step);

/** Where the parts go, and under what heading. With `amend`, one is written wrongly and put right in a later note. */
export type Place = {
  note: ChartNote;
  heading: string;
  amend?: (wrong: Passage | undefined, item: string, answer: string | number) => Passage;
};

/** If it is `unfinished`, an item is left blank that could have moved the total either way. */
export function score(
  { note, heading, amend }: Place,
  { random }: Telling<NumberFact>,
  from: DerivationOf<"score">,
  value: number,
  unfinished = false,
): Proof {
  const items = itemsOf(from).map((item) => ({ ...item, points: item.range[0] }));
  const total = Math.round(value / from.times);
  for (let left = total - items.reduce((sum, { points }) => sum + points, 0); left > 0; left--) {
    const open = items.filter(({ points, range }) => points < range[1]);
    // Of two, the one with more room, so that wide items take more of the total.
    const [one, other] = [random.pick(open), random.pick(open)];
    (one.range[1] - one.points >= other.range[1] - other.points ? one : other).points++;
  }
  const room = ({ points, range }: (typeof items)[number]) =>
    Number(points > range[0]) * 2 + Number(points < range[1]);
  const [blank] = unfinished ? random.shuffle(items).sort((a, b) => room(b) - room(a)) : [];
  const answerTo = ({ answers, points, range }: (typeof items)[number]) =>
    answers?.[points - range[0]] ?? points;
  const slip = amend && !unfinished ? random.pick(items) : undefined;
  const miskeyed = (item: (typeof items)[number]) => {
    const by = random.int(1, 2);
    const [low, high] = item.range;
    const points =
      item.points - low > high - item.points
        ? Math.max(low, item.points - by)
        : Math.min(high, item.points + by);
    return { ...item, points };
  };
  const rows = items.map((item) => [
    item.label,
    item === blank ? "" : answerTo(item === slip ? miskeyed(item) : item),
  ]);
  const table = note.table(heading, ["Item", "Answer"], rows);
  const amended = slip && amend ? [amend(table[items.indexOf(slip)], slip.label, answerTo(slip))] : [];
  const sum = items.map(({ points }) => points).join(" + ");
  return {
    passages: [...table, ...amended],
    working: from.times === 1 ? sum : `(${sum}) × ${from.times}`,
  };
}

const POUNDS_IN_KG = 2.2046;
const CM_IN_INCH = 2.54;

export const weightLine = (random: Random, kg: number): string =>
  `Weight: ${Number.isInteger(kg) && random.chance(70) ? `${(kg * POUNDS_IN_KG).toFixed(1)} lb` : `${kg} kg`}`;
const heightLine = (random: Random, cm: number) =>
  `Height: ${random.chance(70) ? `${(cm / CM_IN_INCH).toFixed(1)} in` : `${cm} cm`}`;

export const usesBody = ({ from }: NumberFact): boolean =>
  from?.kind === "ratio" && from.inputs.some((input) => !("label" in input));

function inputsOf({ story: { seed, member }, body }: Chart, { inputs }: DerivationOf<"ratio">) {
  const usualHeight: [number, number] = member.patient.sex === "male" ? [165, 190] : [152, 176];
  return inputs.map((input, index) => {
    if ("label" in input) return { ...input, known: undefined };
    const { height = usualHeight, weight = ADULT_KG } = seed.patient;
    const ranges: Record<typeof input.name, [number, number]> = {
      height,
      weight: index === 0 ? [2, 300] : weight,
    };
    return { ...input, label: "", unit: "", range: ranges[input.name], step: 1, known: body[input.name] };
  });
}

/** Draws all inputs but one, and solves for that. Undefined if none fit. */
export function ratio(
  chart: Chart,
  { note, heading, amend }: Place,
  { random, fact }: Telling<NumberFact>,
  from: DerivationOf<"ratio">,
  value: number,
): Proof | undefined {
  const inputs = inputsOf(chart, from);
  const product = (all: readonly { amount: number; power: number }[]) =>
    all.reduce((result, { amount, power }) => result * amount ** power, from.times);
  for (let tries = 0; tries < TRIES; tries++) {
    const drawn = inputs.map((it) => ({ ...it, amount: it.known ?? inRange(random, it.range, it.step) }));
    const solved = drawn.find(({ known }) => known === undefined);
    if (!solved) return undefined;
    const others = drawn.filter((input) => input !== solved);
    solved.amount = toStep((value / product(others)) ** (1 / solved.power), solved.step);
    const [low, high] = solved.range;
    if (solved.amount < low || solved.amount > high || !roundsTo(product(drawn), value, fact.step)) continue;
    const off = toStep(solved.amount * random.pick([0.8, 0.9, 1.1, 1.2]), solved.step);
    const slip =
      amend && solved.label && off !== solved.amount && off >= low && off <= high ? solved : undefined;
    const lines = drawn.map(({ name, label, unit, amount }) => {
      if (label) return `${label}: ${name === slip?.name ? off : amount} ${unit}`.trim();
      chart.body[name === "weight" ? name : "height"] = amount;
      return (name === "weight" ? weightLine : heightLine)(random, amount);
    });
    const listed = note.list(heading, lines);
    const amended =
      slip && amend
        ? [amend(listed[drawn.indexOf(slip)], slip.label, `${slip.amount} ${slip.unit}`.trim())]
        : [];
    const terms = drawn.map(
      ({ amount, power }) =>
        `${power > 0 ? "×" : "÷"} ${amount}${Math.abs(power) === 1 ? "" : `^${Math.abs(power)}`}`,
    );
    return {
      passages: [...listed, ...amended],
      working: `${from.times} ${terms.join(" ")}`.replace(/^1 × /, ""),
    };
  }
  return undefined;
}

export function change(
  { note, heading }: Place,
  { random }: Telling<NumberFact>,
  { label, unit, baseline, step, direction }: DerivationOf<"change">,
  value: number,
): Proof | undefined {
  const sign = direction === "fall" ? -1 : 1;
  for (let tries = 0; tries < TRIES; tries++) {
    const first = inRange(random, baseline, step);
    const last = toStep(first * (1 + (sign * value) / 100), step);
    if (!roundsTo((sign * 100 * (last - first)) / first, value, 1)) continue;
    const between = Math.max(0, toStep(first + ((last - first) * random.int(30, 130)) / 100, step));
    const readings = { "Interim check": between, "This assessment": last, "Before treatment": first };
    const rows = Object.entries(readings).map(([when, amount]) => [when, `${amount} ${unit}`.trim()]);
    return {
      passages: note.table(heading, ["When", label], random.shuffle(rows)),
      working: `from ${first} to ${last}`,
    };
  }
  return undefined;
}
