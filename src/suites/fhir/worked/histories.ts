// What each kind of step needs in the record: the entries that decide it, and others that would mislead.
import type { Patient } from "@medplum/fhirtypes";
import { DAY, dateTimeOf, instantOf } from "../../../domain/fhir/dates.js";
import { codes, type Kind } from "../../../domain/fhir/question.js";
import type { Level } from "../../../tasks/level.js";
import type { ChartWriter, Drawn } from "./chart.js";
import { type TestName, testNamed } from "./results.js";
import { ALLERGY_TO_TABLETS, clearanceTimesCreatinine, DIABETES } from "./solve.js";

/** How many older results each test has. From level 3 they run over a page. */
const OLDER: Record<Level, number> = { 1: 0, 2: 12, 3: 20, 4: 26, 5: 34 };

interface Series {
  name: TestName;
  hoursAgo: number;
  value: number;
  /** A value that would lead to another outcome. */
  misleading(): number;
  older: number;
  /** Hours between older results. */
  apart: [least: number, most: number];
}

function voided({ random }: ChartWriter, name: TestName): Pick<Drawn, "status" | "note"> {
  if (name === "potassium" && random.chance(50)) return { note: "Specimen hemolyzed." };
  return {
    status: testNamed(name).vital
      ? "entered-in-error"
      : random.pick(["preliminary", "entered-in-error"] as const),
  };
}

/** The latest result that counts, behind later ones that do not and an earlier one whose clock reads later. */
function series(chart: ChartWriter, { name, hoursAgo, value, misleading, older, apart }: Series): void {
  const { random } = chart;
  const corrected = !testNamed(name).vital && random.chance(35);
  chart.result(
    name,
    { hoursAgo, value, zone: random.pick([-10, -8, -7, -5]) },
    corrected ? misleading() : undefined,
  );
  const later = random.int(1, 2);
  for (let nth = 1; nth <= later; nth++)
    chart.result(name, {
      hoursAgo: (hoursAgo * nth) / (later + 1),
      value: misleading(),
      ...voided(chart, name),
    });
  let at = hoursAgo + (apart[0] < 24 ? random.int(90, 280) / 60 : random.int(...apart));
  for (let nth = 0; nth <= older; nth++) {
    // Nobody is asked to judge whether a result at the very edge is within the last 24 hours.
    if (Math.abs(at - 24) < 0.4) at += 0.8;
    const zone = nth === 0 ? random.int(0, 2) : undefined;
    const isVoid = nth > 0 && random.chance(12);
    const first = !isVoid && !testNamed(name).vital && random.chance(12) ? misleading() : undefined;
    chart.result(
      name,
      { hoursAgo: at, value: misleading(), zone, ...(isVoid && voided(chart, name)) },
      first,
    );
    at += random.int(...apart) + random.int(1, 59) / 60;
  }
}

const tenths = ({ random }: ChartWriter, low: number, high: number) => random.int(low * 10, high * 10) / 10;

const MAGNESIUM = { name: "Magnesium sulfate infusion", ndc: codes.ivMagnesium, unit: "g", route: "IV" };
const TABLETS = { name: "Potassium chloride tablet", ndc: codes.oralPotassium, unit: "mEq", route: "oral" };
const SOLUTION = { ...TABLETS, name: "Potassium chloride oral solution", ndc: codes.liquidPotassium };

/** Orders on both sides of a level's time. One that is later may stand or not. */
function ordersAround(
  chart: ChartWriter,
  drug: Parameters<ChartWriter["order"]>[0],
  hoursAgo: number,
  stands: number,
) {
  const { random } = chart;
  chart.order(drug, "completed", hoursAgo + random.int(40, 300) / 60);
  const status = random.pick(
    random.chance(stands)
      ? (["active", "completed"] as const)
      : (["cancelled", "entered-in-error", "draft"] as const),
  );
  chart.order(drug, status, hoursAgo - random.int(40, 110) / 60);
}

function magnesium(chart: ChartWriter, level: Level, replaced: boolean): void {
  const { random } = chart;
  const stale = random.chance(15);
  const hoursAgo = stale
    ? 24 + random.int(20, 150) / 60
    : random.int(replaced ? 4 * 60 : 17 * 60, 23 * 60 + 40) / 60;
  const value = random.chance(85) ? tenths(chart, 0.8, 1.9) : tenths(chart, 2, 2.3);
  const misleading = () => (value < 1.5 ? tenths(chart, 1.5, 2.3) : tenths(chart, 1, 1.4));
  series(chart, { name: "magnesium", hoursAgo, value, misleading, older: OLDER[level], apart: [8, 90] });
  if (replaced) ordersAround(chart, { ...MAGNESIUM, dose: 1 }, hoursAgo, 20);
}

function potassium(chart: ChartWriter, level: Level): void {
  const { random } = chart;
  const hoursAgo = random.int(3 * 60, 14 * 60) / 60;
  const value = random.chance(88) ? tenths(chart, 2.9, 3.3) : tenths(chart, 3.5, 3.8);
  const misleading = () => (value < 3.5 ? tenths(chart, 3.4, 4.3) : tenths(chart, 3, 3.4));
  series(chart, { name: "potassium", hoursAgo, value, misleading, older: OLDER[level], apart: [8, 90] });
  const allergy = random.pick([
    ["active", "confirmed"],
    ["active", "confirmed"],
    ["active", "refuted"],
    ["resolved", "confirmed"],
  ]);
  const listed = random.chance(75);
  if (listed)
    chart.condition(ALLERGY_TO_TABLETS, "Allergy to the coating of potassium chloride tablets", ...allergy);
  ordersAround(chart, { ...(listed ? SOLUTION : TABLETS), dose: 10 }, hoursAgo, 45);
}

function kidneys(chart: ChartWriter, level: Level, patient: Patient): void {
  const { random } = chart;
  const kg = tenths(chart, 47, 104);
  const older = OLDER[level] / 2;
  const nearby = () => kg + random.pick([-1, 1]) * tenths(chart, 2, 6);
  series(chart, {
    name: "weight",
    hoursAgo: random.int(20, 60),
    value: kg,
    misleading: nearby,
    older: 2,
    apart: [200, 900],
  });
  const low = random.chance(45);
  const creatinineAt = (isLow: boolean) =>
    clearanceTimesCreatinine(patient, kg, dateTimeOf(chart.now)) /
    (isLow ? tenths(chart, 25, 28.5) : tenths(chart, 31.5, 38));
  const misleading = () => creatinineAt(!low);
  series(chart, {
    name: "creatinine",
    hoursAgo: random.int(5, 30),
    value: creatinineAt(low),
    misleading,
    older,
    apart: [12, 90],
  });
}

function glucose(chart: ChartWriter, level: Level): void {
  const { random } = chart;
  const misleading = () => random.int(78, 196);
  const value = misleading();
  series(chart, {
    name: "glucose",
    hoursAgo: random.int(100, 200) / 60,
    value,
    misleading,
    older: OLDER[level],
    apart: [1, 7 - level],
  });
  // One just inside the last 24 hours has a clock that reads outside them, and the other way round.
  chart.result("glucose", { hoursAgo: 24 - 0.3, value: misleading(), zone: -7 });
  chart.result("glucose", { hoursAgo: 24 + 0.3, value: misleading(), zone: 2 });
}

function a1c(chart: ChartWriter, level: Level): void {
  const { random } = chart;
  const diabetic = random.chance(70);
  const misleading = () => (diabetic ? tenths(chart, 7.2, 8.8) : tenths(chart, 5.2, 6.3));
  const days =
    random.pick(diabetic ? [90, 180, 180] : [180, 365, 365]) + random.pick([-1, 1, 1]) * random.int(4, 20);
  series(chart, {
    name: "a1c",
    hoursAgo: 24 * days,
    value: misleading(),
    misleading,
    older: level + 1,
    apart: [2200, 4400],
  });
  chart.condition(DIABETES, "Type 2 diabetes mellitus", "active", diabetic ? "confirmed" : "refuted");
  chart.condition("Z83.3", "Family history of diabetes mellitus");
  const insulin = {
    name: "Insulin glargine",
    dose: 2 * random.int(6, 14),
    unit: "units",
    route: "subcutaneous",
  };
  if (diabetic)
    chart.order(insulin, random.pick(["active", "stopped", "stopped"] as const), 24 * random.int(200, 500));
  const status = random.pick(["completed", "completed", "not-done"] as const);
  if (random.chance(60))
    chart.procedure(
      codes.transfusion,
      "Red cell transfusion",
      status,
      90 + random.pick([-1, 1]) * random.int(4, 25),
    );
}

function procedures(chart: ChartWriter, code: string, text: string, daysAgo: number, later: number): void {
  const { random } = chart;
  chart.procedure(code, text, "completed", daysAgo);
  chart.procedure(code, text, random.pick(["not-done", "entered-in-error"] as const), later);
  for (let nth = 1; nth <= 2; nth++)
    chart.procedure(code, text, "completed", daysAgo + 380 * nth + random.int(0, 90));
}

/** The latest lies within days of a birthday. */
function tracings(chart: ChartWriter, { birthDate = "" }: Patient): void {
  const { random, now } = chart;
  const birthday = instantOf(
    `${Number(dateTimeOf(now).slice(0, 4)) - 2}${birthDate.slice(4).replace("02-29", "02-28")}`,
  );
  const daysAgo = Math.floor((now - birthday) / DAY) + random.pick([-4, -3, -2, 2, 3, 4]);
  procedures(chart, codes.tracing, "Electrocardiogram", daysAgo, daysAgo - random.int(365, 368) + 8);
}

const BACKGROUND = [
  ["I10", "Essential hypertension", "Amlodipine", 5],
  ["E78.5", "Hyperlipidemia", "Atorvastatin", 20],
  ["J30.9", "Allergic rhinitis", "Loratadine", 10],
  ["K21.9", "Gastroesophageal reflux disease", "Pantoprazole", 40],
  ["F41.1", "Generalized anxiety disorder", "Buspirone", 10],
  ["G47.00", "Insomnia", "Melatonin", 3],
] as const;

export function writeHistories(
  chart: ChartWriter,
  kinds: readonly Kind[],
  level: Level,
  patient: Patient,
): void {
  const { random } = chart;
  const has = (...wanted: Kind[]) => wanted.some((kind) => kinds.includes(kind));
  for (const [code, text, name, dose] of random.shuffle(BACKGROUND).slice(0, level)) {
    chart.condition(code, text);
    chart.order({ name, dose, unit: "mg", route: "oral" }, "active", 24 * random.int(10, 300));
  }
  if (has("latest_magnesium", "replace_magnesium")) magnesium(chart, level, has("replace_magnesium"));
  if (has("replace_potassium")) potassium(chart, level);
  if (has("replace_magnesium", "replace_potassium")) kidneys(chart, level, patient);
  if (has("mean_glucose", "latest_glucose")) glucose(chart, level);
  if (has("renew_a1c")) a1c(chart, level);
  if (has("age")) tracings(chart, patient);
  if (has("referral")) {
    const daysAgo = 90 + random.pick([-1, 1, 1]) * random.int(3, 20);
    procedures(chart, codes.consultation, "Orthopedic consultation", daysAgo, random.int(5, 60));
  }
  if (has("record_pressure")) {
    const misleading = () => random.int(108, 164);
    series(chart, {
      name: "pressure",
      hoursAgo: random.int(3, 9),
      value: misleading(),
      misleading,
      older: OLDER[level] / 2,
      apart: [4, 9],
    });
  }
}
