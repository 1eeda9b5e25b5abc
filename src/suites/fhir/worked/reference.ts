import type { Question } from "../../../domain/fhir/question.js";
import { only } from "../../../domain/fhir/resource.js";
import type { JsonObject } from "../../../events/json.js";
import { type TestName, testNamed } from "./results.js";
import { type Filed, mrnAmong, recordsOf } from "./solve.js";

/** Reads every page of a search. */
type Search = (tool: string, parameters: JsonObject) => Promise<JsonObject[]>;

const READS: Record<Question["kind"], TestName[]> = {
  find_patient: [],
  age: [],
  referral: [],
  record_pressure: ["pressure"],
  latest_magnesium: ["magnesium"],
  replace_magnesium: ["magnesium", "creatinine", "weight"],
  mean_glucose: ["glucose"],
  latest_glucose: ["glucose"],
  replace_potassium: ["potassium", "creatinine", "weight"],
  renew_a1c: ["a1c"],
};

/** Finds the patient and reads what the steps turn on, through the functions that an agent has. */
export async function readFiled(search: Search, questions: readonly Question[]): Promise<Filed | undefined> {
  const [{ sought, mrn } = {}] = questions;
  const patients = async (parameters: JsonObject) =>
    only("Patient", await search("fhir.search_patients", parameters));
  const id = sought
    ? mrnAmong(await patients({ family: sought.family, birthdate: sought.birth_date }), sought)
    : mrn;
  const [patient] = id ? await patients({ identifier: id }) : [];
  if (!patient) return undefined;
  const found: JsonObject[] = [];
  for (const record of recordsOf(patient)) {
    for (const name of new Set(questions.flatMap(({ kind }) => READS[kind]))) {
      const { codes, vital } = testNamed(name);
      const tool = vital ? "fhir.search_vitals" : "fhir.search_labs";
      for (const code of codes) found.push(...(await search(tool, { patient: record, code })));
    }
    for (const type of ["conditions", "medication_requests", "procedures"])
      found.push(...(await search(`fhir.search_${type}`, { patient: record })));
  }
  return {
    patient,
    results: only("Observation", found),
    orders: only("MedicationRequest", found),
    procedures: only("Procedure", found),
    conditions: only("Condition", found),
  };
}
