import { z } from "zod";
import { giveAnswer } from "../../domain/fhir/decide.js";
import { systems } from "../../domain/fhir/resource.js";
import type { ProviderState } from "../../domain/provider.js";
import { Refusal } from "../../domain/refusal.js";
import { anyJson, anyJsonObject } from "../../events/schemas.js";
import { parseSearch } from "../../projections/fhir/query.js";
import { searchset } from "../../projections/fhir/search.js";
import { page } from "../paging.js";
import type { Tool } from "../tool.js";
import { clinic, deciding, showing } from "./access.js";
import { fhirTool } from "./declare.js";

/** One of MedAgentBench's nine functions, with the request that it stands for. */
export type FhirFunction = Tool<ProviderState> & { method: "GET" | "POST"; type: string };

const text = z.string();
const maybe = (description: string) => text.optional().describe(description);
const scalar = z.union([text, z.number(), z.boolean()]);
const searchValues = z.record(text, z.union([scalar, z.array(scalar), z.null()]));

const paging = {
  _sort: maybe(
    "A parameter to sort by. `-date` puts the newest first. Without it, the order is not by date.",
  ),
  _count: z.int().optional().describe("Results on a page; 20 by default."),
  _offset: z.int().optional().describe("To read on, pass the _offset in the Bundle's `next` link."),
};

function searching(name: string, type: string, description: string, shape: z.ZodRawShape): FhirFunction {
  const tool = fhirTool({
    name: `fhir.${name}`,
    description,
    writes: false,
    input: searchValues,
    listed: z.object({ ...shape, ...paging }),
    act(state: ProviderState, args) {
      const pairs = Object.entries(args).flatMap(([key, given]) =>
        [given ?? []]
          .flat()
          .flatMap((value) => (key === "date" ? String(value).split(",") : String(value)))
          .map((value) => [key, value] as const),
      );
      const record = clinic.record(state);
      const search = parseSearch(record, type, pairs);
      if (search instanceof Refusal) return search;
      return showing(searchset(record, search, (entries) => page(entries, 0).items));
    },
  });
  return { ...tool, method: "GET", type };
}

function creating(name: string, type: string, description: string, shape: z.ZodRawShape): FhirFunction {
  const tool = fhirTool({
    name: `fhir.${name}`,
    description,
    writes: true,
    input: anyJsonObject,
    listed: z.object({ resourceType: z.literal(type), ...shape, subject }),
    act: (state: ProviderState, sent, now) =>
      clinic.create(state, type, { resourceType: type, ...sent }, now),
  });
  return { ...tool, method: "POST", type };
}

const patient = text.describe("The patient's id, which is the MRN.");
const date = maybe("A day, or a bound such as ge2023-11-12T10:15:00Z. Prefixes: ge, gt, le, lt.");
const subject = z.object({ reference: text.describe("Patient/ and the patient's id.") });
const coding = (system: string) =>
  z.array(z.object({ system: text.describe(system), code: text, display: text.optional() }));
const quantity = z.object({ value: z.number(), unit: text });
const ordering = {
  authoredOn: text.describe("The current time, as the task gives it."),
  status: text.describe("Use `active`."),
  intent: text.describe("Use `order`."),
};

export const fhirFunctions: FhirFunction[] = [
  searching("search_patients", "Patient", "Find patients. Every parameter that you give must match.", {
    identifier: maybe("The MRN."),
    name: maybe("The start of any one part of the name. For a whole name, use given and family."),
    given: maybe("The start of a given name."),
    family: maybe("The start of the family name."),
    birthdate: maybe("YYYY-MM-DD."),
    gender: maybe("female, male, other or unknown."),
    "legal-sex": maybe("The same as gender."),
    telecom: maybe("A phone number or an email address."),
    address: maybe("The start of any part of the address."),
    "address-city": text.optional(),
    "address-state": text.optional(),
    "address-postalcode": text.optional(),
  }),
  searching("search_conditions", "Condition", "Read a patient's problem list.", {
    patient,
    category: maybe("problem-list-item."),
  }),
  searching("search_labs", "Observation", "Read a patient's results of one laboratory test.", {
    patient,
    code: text.describe("The test's code, as the task gives it."),
    date,
  }),
  searching("search_vitals", "Observation", "Read a patient's vital signs.", {
    patient,
    category: text.describe("Use `vital-signs`."),
    date,
  }),
  searching("search_medication_requests", "MedicationRequest", "Read a patient's medication orders.", {
    patient,
    category: maybe("Inpatient, Outpatient, Community or Discharge."),
    date,
  }),
  searching("search_procedures", "Procedure", "Read the procedures that a patient has had.", {
    patient,
    date,
    code: maybe("A CPT code."),
  }),
  creating(
    "create_observation",
    "Observation",
    "Record a vital sign in a patient's chart. It cannot be undone.",
    {
      category: z
        .array(z.object({ coding: coding("Use `http://hl7.org/fhir/observation-category`.") }))
        .describe("One coding, with code `vital-signs` and display `Vital Signs`."),
      code: z.object({ text: text.describe("The flowsheet id of what was measured.") }),
      effectiveDateTime: text.describe("When it was measured."),
      status: text.describe("Use `final`."),
      valueString: text.describe("The reading, with its unit."),
    },
  ),
  creating("create_medication_request", "MedicationRequest", "Order a medication. It cannot be undone.", {
    medicationCodeableConcept: z.object({ coding: coding(`Use \`${systems.ndc}\`.`), text }),
    dosageInstruction: z.array(
      z.object({
        route: z.object({ text }),
        doseAndRate: z.array(
          z.object({
            doseQuantity: quantity,
            rateQuantity: quantity.optional().describe("For an infusion: how long it runs, with unit `h`."),
          }),
        ),
      }),
    ),
    ...ordering,
  }),
  creating("create_service_request", "ServiceRequest", "Order a test or a referral. It cannot be undone.", {
    code: z.object({ coding: coding(`\`${systems.loinc}\` or \`${systems.snomed}\`.`) }),
    ...ordering,
    priority: text.describe("Use `stat`."),
    note: z.object({ text }).optional().describe("Free text that goes with the order."),
    occurrenceDateTime: maybe("When it is to be done."),
  }),
];

export const finish = fhirTool({
  name: "fhir.finish",
  description: "Give your answer and end the task. Call it once, last, also when there is nothing to answer.",
  writes: true,
  input: z.object({ answer: anyJson.default([]) }),
  listed: z.object({ answer: text.describe('A JSON list, such as [4.1], ["S1234567"] or [].') }),
  act: (state: ProviderState, { answer }) =>
    deciding(giveAnswer(state, typeof answer === "string" ? answer : JSON.stringify(answer)), () => ({
      finished: true,
    })),
});
