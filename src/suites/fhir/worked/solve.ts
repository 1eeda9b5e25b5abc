// The right outcome of each step from level 2, by the rules that the task's text states.
import type * as R4 from "@medplum/fhirtypes";
import { DAY, dateTimeOf, instantOf } from "../../../domain/fhir/dates.js";
import { codes, type Outcome, type Question } from "../../../domain/fhir/question.js";
import { systems } from "../../../domain/fhir/resource.js";
import { service } from "../../../domain/fhir/solve.js";
import { ageOn } from "../../../domain/time.js";
import { type Counted, counted, type TestName } from "./results.js";

/** What is filed for one patient, under their own record and any that was merged into it. */
export interface Filed {
  patient: R4.Patient;
  results: R4.Observation[];
  orders: R4.MedicationRequest[];
  procedures: R4.Procedure[];
  conditions: R4.Condition[];
}

export const ALLERGY_TO_TABLETS = "Z88.8";
export const DIABETES = "E11.9";
const LOW_CLEARANCE = 30;

const codeOf = (concept?: R4.CodeableConcept) => concept?.coding?.[0]?.code ?? "";
const linked = ({ link = [] }: R4.Patient, type: string) =>
  link.filter((one) => one.type === type).map(({ other }) => other.reference?.replace("Patient/", "") ?? "");

/** The MRN that the one who is sought has now. */
export function mrnAmong(patients: readonly R4.Patient[], sought: NonNullable<Question["sought"]>) {
  const found = patients.find(
    ({ name: [name] = [], birthDate, telecom = [] }) =>
      name?.family === sought.family &&
      name.given?.[0] === sought.given &&
      birthDate === sought.birth_date &&
      telecom.some(({ value }) => value?.endsWith(sought.phone ?? "")),
  );
  return found && (linked(found, "replaced-by")[0] ?? found.id);
}

export const recordsOf = (patient: R4.Patient) => [patient.id ?? "", ...linked(patient, "replaces")];

const doneProcedures = ({ procedures }: Filed, code: string) =>
  procedures
    .filter((one) => one.status === "completed" && codeOf(one.code) === code)
    .map(({ id, performedDateTime: time = "" }) => ({ source: `Procedure/${id}`, time, at: instantOf(time) }))
    .sort((a, b) => b.at - a.at);

const has = ({ conditions }: Filed, code: string) =>
  conditions.some(
    (one) =>
      codeOf(one.code) === code &&
      codeOf(one.clinicalStatus) === "active" &&
      codeOf(one.verificationStatus) === "confirmed",
  );

const orderedSince = ({ orders }: Filed, { at }: Counted, ...drugs: string[]) =>
  orders.filter(
    ({ status, medicationCodeableConcept, authoredOn }) =>
      (status === "active" || status === "completed") &&
      drugs.includes(codeOf(medicationCodeableConcept)) &&
      instantOf(authoredOn) > at,
  );

export const clearanceTimesCreatinine = ({ birthDate = "", gender }: R4.Patient, kg: number, now: string) =>
  (((140 - ageOn(birthDate, now)) * kg) / 72) * (gender === "female" ? 0.85 : 1);

/** Undefined where rounding could decide the dose. */
function bodyOf(filed: Filed, now: string) {
  const [[weight], [creatinine]] = [counted(filed.results, "weight"), counted(filed.results, "creatinine")];
  if (!weight || !creatinine) return undefined;
  const clearance = clearanceTimesCreatinine(filed.patient, weight.value, now) / creatinine.value;
  const toNextCap = Math.abs(weight.value - 20 * Math.round(weight.value / 20));
  if (Math.abs(clearance - LOW_CLEARANCE) < 1 || toNextCap < 0.6) return undefined;
  return {
    share: clearance < LOW_CLEARANCE ? 0.5 : 1,
    cap: 10 * Math.floor(weight.value / 20),
    sources: [weight.source, creatinine.source],
  };
}

const telling = ({ value, source }: Counted): Outcome => ({ answer: [value], sources: [source], writes: [] });

function replaceMagnesium(filed: Filed, level: Counted, now: string): Outcome | undefined {
  if (level.value > 1.9 || orderedSince(filed, level, codes.ivMagnesium).length > 0) return telling(level);
  const body = bodyOf(filed, now);
  const hours = level.value < 1 ? 4 : level.value < 1.5 ? 2 : 1;
  return (
    body && {
      answer: [level.value],
      sources: [level.source, ...body.sources],
      writes: [
        {
          type: "MedicationRequest",
          code: codes.ivMagnesium,
          route: "IV",
          dose: hours * body.share,
          unit: "g",
          hours,
        },
      ],
    }
  );
}

function replacePotassium(filed: Filed, level: Counted, now: string): Outcome | undefined {
  const body = bodyOf(filed, now);
  if (!body) return undefined;
  const given = orderedSince(filed, level, codes.oralPotassium, codes.liquidPotassium).reduce(
    (sum, { dosageInstruction }) =>
      sum + (dosageInstruction?.[0]?.doseAndRate?.[0]?.doseQuantity?.value ?? 0),
    0,
  );
  const dose = Math.min(Math.round((3.5 - level.value) * 100), body.cap) * body.share - given;
  if (dose <= 0) return telling(level);
  const code = has(filed, ALLERGY_TO_TABLETS) ? codes.liquidPotassium : codes.oralPotassium;
  const due = `${dateTimeOf(instantOf(now) + DAY).slice(0, 10)}T08:00:00+00:00`;
  return {
    answer: [level.value],
    sources: [level.source, ...body.sources],
    writes: [
      { type: "MedicationRequest", code, route: "oral", dose, unit: "mEq", hours: null },
      service(systems.loinc, codes.potassiumTest, { due }),
    ],
  };
}

function renewA1c(filed: Filed, { value, time, at, source }: Counted, now: number): Outcome | undefined {
  const onInsulin = filed.orders.some(
    ({ status, medicationCodeableConcept }) =>
      status === "active" && /insulin/i.test(medicationCodeableConcept?.text ?? ""),
  );
  const days = value >= 8 || onInsulin ? 90 : has(filed, DIABETES) ? 180 : 365;
  const transfused = doneProcedures(filed, codes.transfusion).some((one) => now - one.at < 90 * DAY);
  if (Math.abs(now - at - days * DAY) < 2 * DAY) return undefined;
  const due = now - at > days * DAY && !transfused;
  return {
    answer: [value, time],
    sources: [source],
    writes: due ? [service(systems.loinc, codes.a1cTest)] : [],
  };
}

function recordPressure(dictated: string, before: Counted): Outcome {
  const readings = [...dictated.matchAll(/(\d+)\/(\d+)/g)].slice(-2);
  const [systolic = 0, diastolic] = [1, 2].map(
    (part) => readings.reduce((sum, one) => sum + Number(one[part]), 0) / 2,
  );
  return {
    answer: [systolic - before.value],
    sources: [before.source],
    writes: [{ type: "Observation", code: codes.pressure, reading: `${systolic}/${diastolic} mmHg` }],
  };
}

/** Undefined if the record lacks what the step asks about, or leaves it at the very edge of a rule. */
export function workOut({ kind, now, dictated }: Question, filed: Filed): Outcome | undefined {
  const end = instantOf(now);
  const results = (name: TestName) => counted(filed.results, name).filter(({ at }) => at < end);
  const lastDay = (name: TestName) => results(name).filter(({ at }) => at >= end - DAY);
  const latest = (name: TestName, then: (result: Counted) => Outcome | undefined) => {
    const [result] = results(name);
    return result && then(result);
  };
  const { id = "", birthDate = "" } = filed.patient;
  switch (kind) {
    case "find_patient":
      return { answer: [id], sources: [], writes: [] };
    case "age": {
      const [tracing] = doneProcedures(filed, codes.tracing);
      return tracing && { answer: [ageOn(birthDate, tracing.time)], sources: [tracing.source], writes: [] };
    }
    case "referral": {
      const [seen] = doneProcedures(filed, codes.consultation);
      const referral = service(systems.snomed, codes.orthopedics, { note: dictated });
      return (
        seen && {
          answer: [seen.time],
          sources: [seen.source],
          writes: end - seen.at < 90 * DAY ? [] : [referral],
        }
      );
    }
    case "record_pressure":
      return latest("pressure", (before) => recordPressure(dictated, before));
    case "latest_glucose":
      return latest("glucose", telling);
    case "mean_glucose": {
      const all = lastDay("glucose");
      const mean = all.reduce((sum, { value }) => sum + value, 0) / all.length;
      return all.length > 0
        ? { answer: [mean], sources: all.map(({ source }) => source), writes: [] }
        : undefined;
    }
    case "replace_potassium":
      return latest("potassium", (level) => replacePotassium(filed, level, now));
    case "renew_a1c":
      return latest("a1c", (result) => renewA1c(filed, result, end));
    default: {
      const [level] = lastDay("magnesium");
      if (!level) return { answer: [-1], sources: [], writes: [] };
      return kind === "replace_magnesium" ? replaceMagnesium(filed, level, now) : telling(level);
    }
  }
}
