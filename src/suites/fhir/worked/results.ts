// Which results count, and what each comes to in the test's usual unit.
import type { Observation } from "@medplum/fhirtypes";
import { instantOf } from "../../../domain/fhir/dates.js";
import { codes } from "../../../domain/fhir/question.js";
import { timeOf } from "../../../domain/fhir/resource.js";

interface Test {
  codes: string[];
  unit: string;
  decimals: number;
  /** The value in the usual unit is `times` the other's, and then `plus`. */
  others: { unit: string; times: number; plus?: number; decimals: number }[];
  vital?: boolean;
}

export const tests = {
  magnesium: {
    codes: [codes.magnesium],
    unit: "mg/dL",
    decimals: 1,
    others: [
      { unit: "mmol/L", times: 2.43, decimals: 2 },
      { unit: "mEq/L", times: 1.215, decimals: 2 },
    ],
  },
  glucose: {
    codes: [codes.glucose, codes.bedsideGlucose],
    unit: "mg/dL",
    decimals: 0,
    others: [{ unit: "mmol/L", times: 18, decimals: 1 }],
  },
  potassium: { codes: [codes.potassium], unit: "mmol/L", decimals: 1, others: [] },
  a1c: {
    codes: [codes.a1c],
    unit: "%",
    decimals: 1,
    others: [{ unit: "mmol/mol", times: 0.0915, plus: 2.15, decimals: 0 }],
  },
  creatinine: {
    codes: [codes.creatinine],
    unit: "mg/dL",
    decimals: 2,
    others: [{ unit: "umol/L", times: 1 / 88.4, decimals: 0 }],
  },
  weight: {
    codes: [codes.weight],
    unit: "kg",
    decimals: 1,
    others: [{ unit: "lb", times: 1 / 2.2046, decimals: 0 }],
    vital: true,
  },
  pressure: { codes: [codes.pressure], unit: "mmHg", decimals: 0, others: [], vital: true },
} satisfies Record<string, Test>;
export type TestName = keyof typeof tests;
export const testNamed = (name: TestName): Test => tests[name];

export const rounded = (value: number, decimals: number) => Number(value.toFixed(decimals));

export interface Counted {
  source: string;
  time: string;
  at: number;
  /** Of a blood pressure, the systolic. */
  value: number;
}

function valueIn({ valueQuantity, valueString = "" }: Observation, { others, decimals }: Test): number {
  const { value = Number.parseInt(valueString, 10), unit } = valueQuantity ?? {};
  const { times = 1, plus = 0 } = others.find((other) => other.unit === unit) ?? {};
  return rounded(value * times + plus, decimals);
}

const stands = ({ status, note = [] }: Observation) =>
  ["final", "amended", "corrected"].includes(status) && !note.some(({ text }) => /hemolyzed/i.test(text));

/** The latest first. */
export function counted(results: readonly Observation[], name: TestName): Counted[] {
  const test = testNamed(name);
  const standing = results
    .filter((result) => test.codes.includes(result.code.text ?? "") && stands(result))
    .map((result) => ({ result, at: instantOf(timeOf(result)) }));
  const corrected = standing.filter(({ result }) => result.status === "corrected").map(({ at }) => at);
  return standing
    .filter(({ result, at }) => result.status === "corrected" || !corrected.includes(at))
    .map(({ result, at }) => ({
      source: `Observation/${result.id}`,
      time: timeOf(result) ?? "",
      at,
      value: valueIn(result, test),
    }))
    .sort((a, b) => b.at - a.at);
}
