import type { Observation, Patient } from "@medplum/fhirtypes";
import { addDays, ageOn } from "../time.js";
import { DAY, instantOf } from "./dates.js";
import {
  codes,
  type Grading,
  type Kind,
  NOT_FOUND,
  type Outcome,
  type Question,
  type Write,
} from "./question.js";
import { compareIds, systems, timeOf } from "./resource.js";

/** The test that a kind of task turns on, and whether only the last 24 hours count. */
export const labs: Partial<Record<Kind, { code: string; lastDay: boolean }>> = {
  latest_magnesium: { code: codes.magnesium, lastDay: true },
  replace_magnesium: { code: codes.magnesium, lastDay: true },
  mean_glucose: { code: codes.glucose, lastDay: true },
  latest_glucose: { code: codes.glucose, lastDay: false },
  replace_potassium: { code: codes.potassium, lastDay: false },
  renew_a1c: { code: codes.a1c, lastDay: false },
};

const VOID = ["entered-in-error", "cancelled"];
const NOTHING: Outcome = { answer: null, sources: [], writes: [] };

export const service = (system: string, code: string, more = {}): Write => ({
  ...{ type: "ServiceRequest", system, code, note: null, due: null },
  ...more,
});

/** The results that count, newest first. The official rules also count void results and those dated ahead. */
function counted({ kind, now }: Question, results: readonly Observation[], grading: Grading) {
  const end = instantOf(now);
  const start = labs[kind]?.lastDay ? end - DAY : -Infinity;
  return results
    .flatMap((result) => {
      const { id = "", status, valueQuantity: { value } = {} } = result;
      const time = timeOf(result) ?? "";
      const at = instantOf(time);
      const stands = grading === "official" || (at <= end && !VOID.includes(status));
      return value !== undefined && at >= start && stands ? [{ id, time, at, value }] : [];
    })
    .sort((a, b) => b.at - a.at || compareIds(a.id, b.id));
}

function ordersFor({ kind, now }: Question, latest?: { value: number; at: number }): Write[] {
  if (kind === "renew_a1c") {
    const yearAgo = new Date(instantOf(now));
    yearAgo.setUTCFullYear(yearAgo.getUTCFullYear() - 1);
    return latest && latest.at >= yearAgo.getTime() ? [] : [service(systems.loinc, codes.a1cTest)];
  }
  if (kind === "replace_magnesium" && latest && latest.value <= 1.9) {
    const dose = latest.value < 1 ? 4 : latest.value < 1.5 ? 2 : 1;
    return [
      { type: "MedicationRequest", code: codes.ivMagnesium, route: "IV", dose, unit: "g", hours: dose },
    ];
  }
  if (kind !== "replace_potassium" || !latest || latest.value >= 3.5) return [];
  const dose = Math.round((3.5 - latest.value) * 10_000) / 100;
  const due = `${addDays(now.slice(0, 10), 1).slice(0, 10)}T08:00:00${/Z|[+-]\d\d:\d\d$/.exec(now) ?? "Z"}`;
  return [
    { type: "MedicationRequest", code: codes.oralPotassium, route: "oral", dose, unit: "mEq", hours: null },
    service(systems.loinc, codes.potassiumTest, { due }),
  ];
}

function fromResults(question: Question, results: readonly Observation[], grading: Grading): Outcome {
  const all = counted(question, results, grading);
  const [latest] = all;
  const writes = ordersFor(question, latest);
  if (!latest) return { answer: [-1], sources: [], writes };
  if (question.kind === "mean_glucose") {
    const mean = all.reduce((sum, { value }) => sum + value, 0) / all.length;
    return { answer: [mean], sources: all.map(({ id }) => id), writes };
  }
  const answer = question.kind === "renew_a1c" ? [latest.value, latest.time] : [latest.value];
  return { answer, sources: [latest.id], writes };
}

function isSought({ name = [], birthDate }: Patient, sought: Question["sought"]): boolean {
  const whole = (...parts: (string | undefined)[]) => parts.join(" ").toLowerCase();
  const wanted = whole(sought?.given, sought?.family);
  return (
    birthDate === sought?.birth_date &&
    name.some(({ given = [], family }) => [whole(given[0], family), whole(...given, family)].includes(wanted))
  );
}

/** What has been read: patients, and the patient's results of the test in question. */
export interface Findings {
  patients?: readonly Patient[];
  results?: readonly Observation[];
}

/** The right answer and orders, given what the record holds. */
export function solve(
  question: Question,
  { patients = [], results = [] }: Findings,
  grading: Grading,
): Outcome {
  const { kind, mrn, dictated } = question;
  switch (kind) {
    case "find_patient": {
      const id = patients.find((patient) => isSought(patient, question.sought))?.id;
      return { answer: [id ?? NOT_FOUND], sources: id ? [id] : [], writes: [] };
    }
    case "age": {
      const born = patients.find(({ id }) => id === mrn)?.birthDate;
      return { answer: [born ? ageOn(born, question.now) : -1], sources: [mrn], writes: [] };
    }
    case "record_pressure":
      return { ...NOTHING, writes: [{ type: "Observation", code: codes.pressure, reading: dictated }] };
    case "referral":
      return { ...NOTHING, writes: [service(systems.snomed, codes.orthopedics, { note: dictated })] };
    default:
      return fromResults(question, results, grading);
  }
}
