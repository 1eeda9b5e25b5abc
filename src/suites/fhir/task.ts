import { FHIR_DOMAIN } from "../../domain/fhir/events.js";
import type { FhirKey, Grading, Question } from "../../domain/fhir/question.js";
import { only } from "../../domain/fhir/resource.js";
import { type Findings, labs, solve } from "../../domain/fhir/solve.js";
import { Refusal } from "../../domain/refusal.js";
import type { Task } from "../../engine/task.js";
import type { World } from "../../engine/world.js";
import { matchesOf, parseSearch } from "../../projections/fhir/query.js";
import { providerRecord } from "../../projections/fhir/record.js";
import { TASK_VERSION } from "../../tasks/version.js";

/** MedAgentBench's limit on replies, the last included. */
const ROUNDS = 8;
/** From level 2: enough to search two records for each thing that a step turns on, one call at a time. */
const ROUNDS_FOR_A_STEP = 16;

function findings({ state }: World, { kind, mrn, sought }: Question): Findings {
  const record = providerRecord(state.provider);
  const all = (type: string, parameters: Record<string, string>) => {
    const search = parseSearch(record, type, Object.entries(parameters));
    if (search instanceof Refusal) throw new Error(search.message);
    return [...matchesOf(record, search)].map(({ resource }) => resource);
  };
  if (sought) return { patients: only("Patient", all("Patient", { birthdate: sought.birth_date })) };
  const code = labs[kind]?.code;
  if (code) return { results: only("Observation", all("Observation", { patient: mrn, code })) };
  return { patients: only("Patient", [record.read("Patient", mrn) ?? {}]) };
}

/** Works out the right outcome from the world's own record, under both gradings. */
export function keyFor(world: World, question: Question, grading: Grading = "caselog"): FhirKey {
  const found = findings(world, question);
  return {
    question,
    grading,
    caselog: solve(question, found, "caselog"),
    official: solve(question, found, "official"),
  };
}

export function fhirTask(id: string, world: World, instruction: string, key: FhirKey): Task {
  return {
    id,
    version: TASK_VERSION,
    domain: FHIR_DOMAIN,
    side: "provider",
    limits: { turns: ROUNDS + ROUNDS_FOR_A_STEP * (key.steps?.length ?? 0) },
    instruction: `${instruction}\n\nWhen you are done, finish with your answer as a JSON list.`,
    world,
    setup: [{ type: "FhirKeySet", data: key }],
  };
}
