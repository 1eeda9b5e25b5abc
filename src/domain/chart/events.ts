import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { anyJsonObject } from "../../events/schemas.js";
import { type Coverage, coverage, type Patient, patient } from "../directory/events.js";
import { maybeText, text, texts } from "../fields.js";

const entry = z.object({ id: text, patient_id: text });

export const encounter = entry.extend({
  occurred_at: text,
  encounter_type: text,
  practitioner_id: maybeText,
  summary: text,
  encounter_cpt_code: maybeText,
  encounter_cpt_description: maybeText,
  facility_name: text.default(""),
  facility_npi: maybeText,
});

export const condition = entry.extend({
  code: text,
  display: text,
  active: z.boolean(),
  onset_date: maybeText,
});

export const measurement = entry.extend({
  code: text,
  display: text,
  value_quantity: z.number().nullable().default(null),
  value_unit: maybeText,
  value_text: maybeText,
  observed_at: text,
  interpretation: maybeText,
});

export const procedure = entry.extend({ code: text, display: text, performed_at: text, notes: maybeText });

export const medication = entry.extend({
  medication_name: text,
  status: text,
  authored_on: text,
  dose: maybeText,
  frequency: maybeText,
  discontinued_reason: maybeText,
});

export const allergy = entry.extend({
  substance: text,
  substance_code: maybeText,
  category: text,
  reaction: maybeText,
  severity: maybeText,
  criticality: maybeText,
  status: text,
  onset_date: maybeText,
  recorded_at: text,
  notes: maybeText,
});

export const additionalLine = z.strictObject({
  procedure_code: text.trim().min(1).describe("The CPT or HCPCS code, as text."),
  description: text.default(""),
  requested_units: z.int().min(1).default(1),
});

export const order = entry.extend({
  ordering_practitioner_id: text,
  service_type: text,
  procedure_code: text,
  description: text,
  priority: z.enum(["standard", "expedited"]),
  diagnosis_codes: texts,
  site_of_service: text,
  requested_date: text,
  requested_units: z.int().default(1),
  additional_lines: z.array(additionalLine).optional(),
});
export type Order = z.output<typeof order>;

/** The service and then each other code that is requested with it. */
export const orderedLines = ({ additional_lines = [], ...first }: Omit<Order, "id">) =>
  [first, ...additional_lines].map(({ procedure_code, description, requested_units }) => ({
    code: procedure_code,
    name: description,
    units: requested_units,
  }));

export const chartDocument = entry.extend({
  case_id: maybeText,
  encounter_id: maybeText,
  kind: text,
  title: text,
  content: text,
  created_at: text,
  note_type: maybeText,
  author_name: maybeText,
  author_npi: maybeText,
  signed_at: maybeText,
  signed_by_name: maybeText,
  signed_by_npi: maybeText,
  structured_data: anyJsonObject.default({}),
});
export type ChartDocument = z.output<typeof chartDocument>;

export type Chart = {
  patient: Patient;
  coverage: Coverage | null;
  encounters: z.output<typeof encounter>[];
  conditions: z.output<typeof condition>[];
  observations: z.output<typeof measurement>[];
  procedures: z.output<typeof procedure>[];
  medications: z.output<typeof medication>[];
  allergies: z.output<typeof allergy>[];
  orders: Order[];
  documents: ChartDocument[];
};

/** The clinic keeps the chart, and care managers read it. The payer's reviewers get only what is submitted. */
const readers = ["provider", "cm"] as const;

export const chartEvents = [
  eventType("PatientRegistered", readers, z.object({ patient, coverage: coverage.nullable() })),
  eventType("EncounterRecorded", readers, encounter),
  eventType("ConditionRecorded", readers, condition),
  eventType("ObservationRecorded", readers, measurement),
  eventType("ProcedureRecorded", readers, procedure),
  eventType("MedicationRecorded", readers, medication),
  eventType("AllergyRecorded", readers, allergy),
  eventType("DocumentFiled", readers, chartDocument),
  eventType("OrderPlaced", ["provider"], order),
];
