import type { CodeableConcept, Dosage, Quantity } from "@medplum/fhirtypes";
import type { Write } from "../../../domain/fhir/question.js";
import { lookup } from "../../../events/json.js";

/** Each spelling of a unit, by how many grams, mEq or hours it is. A millimole of potassium is one mEq. */
const UNITS: Record<"g" | "mEq" | "h", Record<string, number>> = {
  g: { g: 1, gm: 1, gram: 1, mg: 0.001, milligram: 0.001 },
  mEq: { meq: 1, milliequivalent: 1, mmol: 1, millimole: 1 },
  h: { h: 1, hr: 1, hour: 1, min: 1 / 60, minute: 1 / 60, s: 1 / 3600 },
};

/** With SNOMED's, NCI's and HL7's codes for each. */
export const ROUTES = {
  IV: /\b(?:i\.?v|ivpb|intravenous(?:ly)?|47625008|c38276|ivinj)\b/i,
  oral: /\b(?:oral(?:ly)?|p\.?o|by mouth|per os|26643006|c38288)\b/i,
  other: /\b(?:im|intramuscular|sc|sq|subcutaneous|rectal|sublingual|push|bolus|ivpush|78421000|34206005)\b/i,
};

/** It names the right route, and no other beside it. */
function goesBy(route: CodeableConcept | undefined, right: keyof typeof ROUTES): boolean {
  const names = namesOf(route).join("; ");
  return Object.entries(ROUTES).every(([name, pattern]) => pattern.test(names) === (name === right));
}

export const scaleOf = (unit: keyof typeof UNITS, spelling = "") =>
  lookup(
    UNITS[unit],
    spelling
      .trim()
      .toLowerCase()
      .replace(/(?<=..)s$/, ""),
  ) ?? Number.NaN;

/** NaN if it is not an amount of that kind. */
function amountOf(unit: keyof typeof UNITS, quantity: Quantity = {}): number {
  if (quantity.comparator) return Number.NaN;
  return (quantity.value ?? Number.NaN) * (scaleOf(unit, quantity.code) || scaleOf(unit, quantity.unit));
}

export const namesOf = ({ text, coding = [] }: CodeableConcept = {}) =>
  [text, ...coding.flatMap(({ code, display }) => [code, display])].filter((name) => name !== undefined);

/** Every statement of how long an infusion runs: as a duration, as a rate, or MedAgentBench's hours for a rate. */
function hoursStated({ timing, doseAndRate = [] }: Dosage, grams: number): number[] {
  const { duration, durationUnit } = timing?.repeat ?? {};
  const stated = duration === undefined ? [] : [duration * scaleOf("h", durationUnit)];
  for (const { rateQuantity: rate, rateRatio: ratio } of doseAndRate) {
    if (ratio) stated.push((grams / amountOf("g", ratio.numerator)) * amountOf("h", ratio.denominator));
    if (!rate) continue;
    const [mass, time] = (rate.code ?? rate.unit ?? "").split(/\/| per /);
    const perHour = ((rate.value ?? Number.NaN) * scaleOf("g", mass)) / scaleOf("h", time);
    stated.push(time === undefined ? amountOf("h", rate) : grams / perHour);
  }
  return stated;
}

export const near = (given: number, right: number) => Math.abs(given - right) <= right / 200;

export const OFTEN =
  /\b(?:[btq]id|qd|qod|q ?\d+ ?(?:h|hrs?|hours?|d)|daily|nightly|weekly|twice|every (?:\d+ ?(?:h|hrs?|hours?|min|minutes?|days?)|hour|other|day|morning|night))\b/i;
export const AS_NEEDED = /\b(?:prn|as needed)\b/i;

const scheduleOf = ({ timing }: Dosage) => namesOf(timing?.code).join("; ");

function repeats(dosage: Dosage): boolean {
  const { repeat = {}, event = [] } = dosage.timing ?? {};
  const { count, countMax, frequency = 1, frequencyMax, when = [], timeOfDay = [], dayOfWeek = [] } = repeat;
  if (count !== undefined) return (countMax ?? count) > 1;
  return (
    OFTEN.test(scheduleOf(dosage)) ||
    [event, when, timeOfDay, dayOfWeek].some(({ length }) => length > 1) ||
    (frequencyMax ?? frequency) > 1 ||
    repeat.period !== undefined
  );
}

export const onlyAsNeeded = (order: Pick<Dosage, "asNeededBoolean" | "asNeededCodeableConcept">) =>
  order.asNeededBoolean === true || order.asNeededCodeableConcept !== undefined;

export function dosageFaults(
  dosages: readonly Dosage[],
  right: Write<"MedicationRequest">,
): (string | false)[] {
  const { route, dose, unit, hours } = right;
  const [dosage] = dosages;
  if (!dosage || dosages.length > 1) return [`It has ${dosages.length} dosages, not one.`];
  const doses = (dosage.doseAndRate ?? []).flatMap(({ doseQuantity }) => doseQuantity ?? []);
  const written = doses
    .map((given) => `${given.value} ${given.unit ?? given.code ?? ""}`.trim())
    .join(" and ");
  const stated = hoursStated(dosage, dose);
  return [
    !goesBy(dosage.route, route) && `Its route is not ${route}.`,
    !(doses.length > 0 && doses.every((given) => near(amountOf(unit, given), dose))) &&
      `Its dose is ${written || "missing"}, not ${dose} ${unit}.`,
    hours !== null &&
      !(stated.length > 0 && stated.every((given) => near(given, hours))) &&
      `It does not run over ${hours} h.`,
    repeats(dosage) && "It repeats, and one dose is needed.",
    (onlyAsNeeded(dosage) || AS_NEEDED.test(scheduleOf(dosage))) && "It is only as needed.",
  ];
}
