import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { anyJson } from "../../events/schemas.js";
import { caseRecord, maybeFlag, maybeInt, maybeText, ofCase, text } from "../fields.js";

const coded = (codeSet: string, example: string) =>
  z.strictObject({
    name: text.describe("What the code stands for."),
    code: text.describe(`For example ${example}.`),
    code_set: text.default(codeSet),
    is_primary: z.boolean().default(false),
  });

export const diagnosis = coded("ICD10", "M54.16");
export type Diagnosis = z.output<typeof diagnosis>;

const phone = { phone_code: maybeText, phone_number: maybeText, phone_ext: maybeText };

export const providerDetails = z.strictObject({
  provider_name: maybeText,
  provider_id: maybeText,
  npi: maybeText.describe("The ten-digit National Provider Identifier."),
  in_network: maybeFlag,
  provider_group_name: maybeText,
  provider_specialty: maybeText,
  ...phone,
  auth_specific_contact: z
    .strictObject({ name: maybeText, ...phone, fax_number: maybeText })
    .nullable()
    .default(null)
    .describe("Whom to contact about this request."),
});
export type ProviderDetails = z.output<typeof providerDetails>;

const DATE = "YYYY-MM-DD or MM/DD/YYYY.";

export const lineItem = z.strictObject({
  line_number: z.int(),
  service_type: maybeText,
  request_date: maybeText.describe(DATE),
  line_item_type: maybeText,
  level_of_urgency: maybeText,
  urgency_requested_by: maybeText,
  start_date: maybeText.describe(DATE),
  end_date: maybeText.describe(DATE),
  applied_eligibility: maybeText,
  place_of_service: maybeText.describe("For example office or outpatient_hospital."),
  requested_units: maybeInt,
  unit_type: maybeText.describe("For example visit or procedure."),
  procedures: z.array(coded("CPT", "72148")).default([]),
  servicing_provider: providerDetails.nullable().default(null),
  same_as_requesting_provider: z.boolean().default(false),
});
export type LineItem = z.output<typeof lineItem>;

/** Only the keys that were sent. A null clears a text and unticks a flag. */
export const headerChanges = z
  .strictObject({
    owner: text.nullable().describe("The intake coordinator's id."),
    request_date: text.nullable().describe(DATE),
    state: text.nullable().describe("Two-letter US state, which sets the decision deadline."),
    state_date: text.nullable().describe(DATE),
    request_source: text.nullable(),
    method: text.nullable().describe("How the request came, for example portal or fax."),
    level_of_urgency: text.nullable().describe("As requested: routine, urgent or stat."),
    urgency_requested_by: text.nullable(),
    continuity_of_care: z.boolean().nullable(),
    member_eligibility_verified: z.boolean().nullable(),
    court_ordered: z.boolean().nullable(),
    single_case_agreement: z.boolean().nullable(),
  })
  .partial();
export type HeaderChanges = z.output<typeof headerChanges>;

export const authType = z.enum(["ip", "rx", "sp"]);
const networkStatus = z.enum(["in_network", "out_of_network", "not_found"]);
const flag = z.boolean().default(false);

export const intake = caseRecord.extend({
  auth_type: authType,
  status: z.enum(["new", "in_progress", "complete"]),
  received_at: text,
  owner: maybeText,
  request_date: maybeText,
  state: maybeText,
  state_date: maybeText,
  request_source: maybeText,
  method: maybeText,
  level_of_urgency: maybeText,
  urgency_requested_by: maybeText,
  continuity_of_care: flag,
  member_eligibility_verified: flag,
  court_ordered: flag,
  single_case_agreement: flag,
  diagnosis_type: maybeText,
  diagnoses: z.array(diagnosis).default([]),
  requesting_provider: providerDetails.nullable().default(null),
  line_items: z.array(lineItem).default([]),
  servicing_facility: anyJson.default(null),
  member_eligible: maybeFlag,
  plan_type: maybeText,
  coverage_details: maybeText,
  provider_network_status: maybeText,
  provider_verification_details: maybeText,
  decision_request_complete: maybeFlag,
  decision_member_eligible: maybeFlag,
  decision_service_covered: maybeFlag,
  decision_provider_network_status: networkStatus.nullable().default(null),
  completed_at: maybeText,
});
export type Intake = z.output<typeof intake>;

export const intakeAnswers = z.object({
  request_complete: z.boolean().describe("The request names the member, provider, diagnosis and service."),
  member_eligible: z.boolean().describe("The member's coverage is in force on the date of service."),
  service_covered: z
    .boolean()
    .describe("The service is a benefit of the plan. Medical necessity comes later."),
  provider_network_status: networkStatus.describe("The requesting provider's standing with the plan."),
});
export type IntakeAnswers = z.output<typeof intakeAnswers>;

export const intakeDocument = caseRecord.extend({
  kind: z.enum(["intake_request_form", "document", "submission_manifest"]),
  title: text,
  /** Markdown. Null where only the listing is known, as in an imported world. */
  content: text.nullable(),
  created_at: text,
});
export type IntakeDocument = z.output<typeof intakeDocument>;

const ofLine = ofCase.extend({ line_number: z.int() });

export const intakeEvents = [
  eventType("IntakeOpened", ["payer"], intake),
  eventType("DocumentReceived", ["payer"], intakeDocument),
  eventType("IntakeHeaderSaved", ["payer"], ofCase.extend({ header: headerChanges })),
  eventType(
    "DiagnosesSaved",
    ["payer"],
    ofCase.extend({ diagnosis_type: maybeText, diagnoses: z.array(diagnosis) }),
  ),
  eventType("RequestingProviderSaved", ["payer"], ofCase.extend({ provider: providerDetails })),
  eventType("LineItemAdded", ["payer"], ofLine.extend({ item: lineItem })),
  eventType("LineItemUpdated", ["payer"], ofLine.extend({ item: lineItem })),
  eventType("LineItemRemoved", ["payer"], ofLine),
  eventType("IntakeConfirmed", ["payer"], ofCase.extend(intakeAnswers.shape)),
];
