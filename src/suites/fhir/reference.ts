import type { MedicationRequest, Observation, ServiceRequest } from "@medplum/fhirtypes";
import { type FhirKey, OFFICIAL_VITALS, type Question, type Write } from "../../domain/fhir/question.js";
import { only, systems, terminology, toJson, valuesAt } from "../../domain/fhir/resource.js";
import { type Findings, labs, solve } from "../../domain/fhir/solve.js";
import { isJsonObject, type Json, type JsonObject } from "../../events/json.js";
import { nextOffset } from "../../projections/fhir/search.js";
import type { CallTool } from "../../tasks/call-tool.js";
import { readFiled } from "./worked/reference.js";
import { workOut } from "./worked/solve.js";

async function everyPage(callTool: CallTool, tool: string, parameters: JsonObject): Promise<JsonObject[]> {
  const found: JsonObject[] = [];
  for (let _offset: number | undefined = 0; _offset !== undefined; ) {
    const bundle = await callTool(tool, { ...parameters, _count: 100, ...(_offset > 0 && { _offset }) });
    found.push(...valuesAt(bundle, "entry.resource").filter(isJsonObject));
    _offset = nextOffset(bundle);
  }
  return found;
}

async function lookUp(callTool: CallTool, { kind, mrn, sought }: Question): Promise<Findings> {
  const code = labs[kind]?.code;
  if (code)
    return {
      results: only("Observation", await everyPage(callTool, "fhir.search_labs", { patient: mrn, code })),
    };
  if (!sought && kind !== "age") return {};
  const who: JsonObject = sought ? { family: sought.family, birthdate: sought.birth_date } : { _id: mrn };
  return { patients: only("Patient", await everyPage(callTool, "fhir.search_patients", who)) };
}

function resourceFor(write: Write, { mrn, now }: Question): Observation | MedicationRequest | ServiceRequest {
  const subject = { reference: `Patient/${mrn}` };
  const order = { status: "active", intent: "order", subject, authoredOn: now } as const;
  switch (write.type) {
    case "Observation":
      return {
        resourceType: write.type,
        status: "final",
        category: [{ coding: [{ system: terminology("observation-category"), code: "vital-signs" }] }],
        code: { text: write.code },
        subject,
        effectiveDateTime: now,
        valueString: write.reading,
      };
    case "MedicationRequest": {
      const doseQuantity = { value: write.dose, unit: write.unit };
      const timing =
        write.hours === null ? undefined : { repeat: { duration: write.hours, durationUnit: "h" as const } };
      return {
        resourceType: write.type,
        ...order,
        medicationCodeableConcept: { coding: [{ system: systems.ndc, code: write.code }] },
        dosageInstruction: [{ route: { text: write.route }, timing, doseAndRate: [{ doseQuantity }] }],
      };
    }
    case "ServiceRequest":
      return {
        resourceType: write.type,
        ...order,
        priority: "stat",
        code: { coding: [{ system: write.system, code: write.code }] },
        note: write.note === null ? [] : [{ text: write.note }],
        occurrenceDateTime: write.due ?? undefined,
      };
  }
}

/** The elements that the official rules want spelled their own way. */
function officialSpelling(write: Write): JsonObject {
  if (write.type === "Observation") return { category: [{ coding: [OFFICIAL_VITALS] }] };
  if (write.type === "ServiceRequest") return write.note === null ? {} : { note: { text: write.note } };
  const doseQuantity = { value: write.dose, unit: write.unit };
  const rate = write.hours !== null && { rateQuantity: { value: write.hours, unit: "h" } };
  return { dosageInstruction: [{ route: write.route, doseAndRate: [{ doseQuantity, ...rate }] }] };
}

const CREATES = {
  Observation: "fhir.create_observation",
  MedicationRequest: "fhir.create_medication_request",
  ServiceRequest: "fhir.create_service_request",
};

async function workSteps(callTool: CallTool, questions: readonly Question[]): Promise<void> {
  const filed = await readFiled((tool, parameters) => everyPage(callTool, tool, parameters), questions);
  const answer: Json[] = [];
  for (const question of questions) {
    const outcome = filed && workOut(question, filed);
    answer.push(...(outcome?.answer ?? []));
    for (const write of outcome?.writes ?? [])
      await callTool(
        CREATES[write.type],
        toJson(resourceFor(write, { ...question, mrn: filed?.patient.id ?? "" })),
      );
  }
  await callTool("fhir.finish", { answer: JSON.stringify(answer) });
}

/** It takes the question from the key, and the answer from what it reads. */
export async function playFhirTask(callTool: CallTool, { question, grading, steps }: FhirKey): Promise<void> {
  if (steps)
    return workSteps(
      callTool,
      steps.map((step) => step.question),
    );
  const { answer, writes } = solve(question, await lookUp(callTool, question), grading);
  for (const write of writes)
    await callTool(CREATES[write.type], {
      ...toJson(resourceFor(write, question)),
      ...(grading === "official" && officialSpelling(write)),
    });
  await callTool("fhir.finish", { answer: JSON.stringify(answer ?? []) });
}
