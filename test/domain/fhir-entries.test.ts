// How FHIR resources read in the chart: each with all that it may say, and with only what R4 requires.
import { expect, test } from "vitest";
import * as entries from "../../src/domain/fhir/entries.js";

const NOW = "2023-11-13T10:15:00";
const [ZONED, UTC] = ["2023-11-01T22:00:00-05:00", "2023-11-02T03:00:00"];
const KEYS = { id: "X", patient_id: "S1" };
const coded = (code, display) => ({ coding: [{ code, display }] });
const named = (text) => ({ text });
const readers = { ...entries };
const read = (kind, resource) => readers[`${kind}Entry`](resource, KEYS, NOW);

test("a patient goes by their official name, their first address and their phone", () => {
  const patient = {
    id: "S1",
    identifier: [{ value: "MRN" }],
    name: [{ family: "Old" }, { use: "official", given: ["Ada", "May"], family: "Quill", text: "A. Quill" }],
    birthDate: "1960-05-04",
    gender: "female",
    address: [{ line: ["1 Elm St", "Flat 2"], city: "Dayton", state: "OH", postalCode: "45402" }],
    telecom: [
      { system: "email", value: "a@example.org" },
      { system: "phone", value: "555-0100" },
    ],
    communication: [{ language: coded("es", "Spanish") }],
    maritalStatus: coded("W"),
  };
  expect(read("patient", patient)).toMatchObject({
    member_id: "MRN",
    first_name: "Ada May",
    last_name: "Quill",
    dob: "1960-05-04",
    sex: "female",
    address_line: "1 Elm St, Flat 2",
    address_city: "Dayton",
    address_state: "OH",
    address_zip: "45402",
    phone: "555-0100",
    preferred_language: "Spanish",
    marital_status: "W",
  });
});

const UNKNOWN = {
  first_name: "",
  dob: "",
  sex: "unknown",
  address_line: null,
  address_city: null,
  phone: null,
  preferred_language: null,
  marital_status: null,
};
const COVER = { status: "cancelled", payor: [{}] };
const RESULT = { status: "final", code: named("BP") };
const part = (text, value) => ({ code: named(text), valueQuantity: { value } });
const DRUG = { status: "active" };

test.each([
  ["patient", { id: "S1" }, { ...UNKNOWN, member_id: "S1", last_name: "" }],
  [
    "patient",
    { id: "S1", name: [named("Ada Quill")], identifier: [], address: [{}], telecom: [], communication: [] },
    { ...UNKNOWN, last_name: "Ada Quill" },
  ],
  [
    "coverage",
    {
      status: "active",
      payor: [{ display: "Larkspur", reference: "Organization/1" }],
      class: [
        { type: coded("group"), value: "G-7" },
        { type: coded("plan"), value: "P-1", name: "PPO" },
      ],
      subscriberId: "M-1",
      network: "in_network",
      period: { start: ZONED, end: "2024-12-31T00:00:00Z" },
    },
    {
      ...KEYS,
      payer_name: "Larkspur",
      plan_name: "PPO",
      member_number: "M-1",
      group_number: "G-7",
      active: true,
      network_status: "in_network",
      effective_date: "2023-11-01",
      termination_date: "2024-12-31",
    },
  ],
  [
    "coverage",
    {
      ...COVER,
      payor: [{ reference: "Organization/1" }],
      class: [{ type: named("plan"), value: "P-1" }],
      period: {},
    },
    { payer_name: "Organization/1", plan_name: "P-1", group_number: null, effective_date: null },
  ],
  [
    "coverage",
    COVER,
    {
      payer_name: "",
      plan_name: "",
      member_number: "",
      active: false,
      network_status: "",
      termination_date: null,
    },
  ],
  [
    "observation",
    {
      ...RESULT,
      code: coded("K", "Potassium"),
      valueQuantity: { value: 0, unit: "mmol/L" },
      effectiveDateTime: ZONED,
      interpretation: [coded("L")],
    },
    {
      ...KEYS,
      code: "K",
      display: "Potassium",
      value_quantity: 0,
      value_unit: "mmol/L",
      value_text: null,
      observed_at: UTC,
      interpretation: "L",
    },
  ],
  [
    "observation",
    RESULT,
    { code: "BP", value_quantity: null, value_unit: null, observed_at: NOW, interpretation: null },
  ],
  [
    "observation",
    { ...RESULT, valueString: "118/77", effectiveInstant: ZONED },
    { value_text: "118/77", observed_at: UTC },
  ],
  [
    "observation",
    {
      ...RESULT,
      component: [part("Systolic", 118), part("Diastolic", 77)],
      effectivePeriod: { start: ZONED },
    },
    { value_text: "Systolic: 118; Diastolic: 77", observed_at: UTC },
  ],
  [
    "observation",
    { ...RESULT, valueCodeableConcept: named("High"), status: "cancelled" },
    { value_text: "High", interpretation: "cancelled" },
  ],
  [
    "observation",
    { status: "entered-in-error", code: { coding: [] } },
    { code: "", display: "", interpretation: "entered-in-error" },
  ],
  [
    "medication",
    {
      status: "stopped",
      medicationCodeableConcept: named("Magnesium"),
      authoredOn: ZONED,
      statusReason: named("Rash"),
      dosageInstruction: [
        {
          text: "As told",
          route: named("IV"),
          timing: { code: coded("BID") },
          doseAndRate: [{ doseQuantity: { value: 2, unit: "g" } }],
        },
      ],
    },
    {
      ...KEYS,
      medication_name: "Magnesium",
      status: "stopped",
      authored_on: UTC,
      dose: "2 g IV",
      frequency: "BID",
      discontinued_reason: "Rash",
    },
  ],
  [
    "medication",
    { ...DRUG, medicationReference: { display: "KCl" }, dosageInstruction: [named("As told")] },
    { medication_name: "KCl", dose: "As told", frequency: null },
  ],
  ["medication", { ...DRUG, dosageInstruction: [{ doseAndRate: [], route: named("IV") }] }, { dose: "IV" }],
  ["medication", DRUG, { medication_name: "", authored_on: NOW, dose: null, discontinued_reason: null }],
  [
    "order",
    {
      requester: { reference: "http://records.invalid/Practitioner/DR" },
      category: [named("Surgery")],
      code: coded("27447", "Knee"),
      note: [named("Left."), named("Soon.")],
      priority: "stat",
      reasonCode: [coded("M17.12")],
      locationCode: [named("Hospital")],
      occurrenceDateTime: "2023-12-01T08:00:00Z",
      authoredOn: ZONED,
    },
    {
      ...KEYS,
      ordering_practitioner_id: "DR",
      service_type: "Surgery",
      procedure_code: "27447",
      description: "Knee\nLeft.\nSoon.",
      priority: "expedited",
      diagnosis_codes: ["M17.12"],
      site_of_service: "Hospital",
      requested_date: "2023-12-01",
    },
  ],
  [
    "order",
    { requester: {}, priority: "routine", authoredOn: ZONED },
    { priority: "standard", requested_date: "2023-11-01" },
  ],
  [
    "order",
    {},
    {
      ordering_practitioner_id: "",
      description: "",
      priority: "standard",
      diagnosis_codes: [],
      requested_date: "2023-11-13",
    },
  ],
  [
    "condition",
    { code: coded("I10", "Hypertension"), clinicalStatus: coded("resolved"), onsetDateTime: ZONED },
    { ...KEYS, code: "I10", display: "Hypertension", active: false, onset_date: "2023-11-01" },
  ],
  ["condition", {}, { active: true, onset_date: null }],
  [
    "procedure",
    { code: coded("27447"), performedDateTime: ZONED, note: [named("Left.")] },
    { ...KEYS, code: "27447", performed_at: UTC, notes: "Left." },
  ],
  ["procedure", { performedPeriod: { start: ZONED } }, { performed_at: UTC }],
  ["procedure", {}, { performed_at: "", notes: null }],
  [
    "encounter",
    {
      class: { code: "AMB" },
      type: [named("Checkup")],
      period: { start: ZONED },
      reasonCode: [named("Cough")],
      serviceProvider: { display: "Clinic" },
    },
    { ...KEYS, occurred_at: UTC, encounter_type: "Checkup", summary: "Cough", facility_name: "Clinic" },
  ],
  [
    "encounter",
    { class: { code: "AMB" } },
    { occurred_at: "", encounter_type: "AMB", summary: "", facility_name: "" },
  ],
  ["encounter", { class: {} }, { encounter_type: "" }],
])("%s (%#)", (kind, resource, entry) => expect(read(kind, resource)).toMatchObject(entry));
