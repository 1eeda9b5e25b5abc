import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { anyJson } from "../../events/schemas.js";
import { caseRecord, maybeInt, maybeText, ofCase, text, texts } from "../fields.js";
import { siteOfService } from "../policy/policy.js";

export const reviewer = z.enum(["nurse", "physician"]);
export type Reviewer = z.output<typeof reviewer>;

export const finding = z.enum(["met", "not_met", "unclear"]);
export type Finding = z.output<typeof finding>;

const note = text.default("");
const sources = texts.default([]).describe("Ids of the documents that show this.");

export const evaluation = z.strictObject({
  criterion_id: text.describe("The criterion's id, as the policy prints it."),
  criterion_text: text.describe("What the criterion requires."),
  criteria_source: note.describe("The policy's id or title."),
  criteria_version: note.describe("The policy's edition."),
  result: finding.describe("Use unclear when the documents show it neither way."),
  notes: note.describe("Your reasoning."),
  source_refs_used: sources,
  item_observations: z
    .array(
      z.strictObject({
        item_id: text.describe("A short name for the measurement, for example bmi."),
        observed_value: anyJson
          .default(null)
          .meta({ type: "string", description: "The value. A number works too." }),
        observed_unit: note,
        item_result: finding.default("unclear"),
        source_refs_used: sources,
        notes: note,
      }),
    )
    .default([])
    .describe("Single measurements behind the finding, each as an object."),
});
export type Evaluation = z.output<typeof evaluation>;

const ofIntake = caseRecord.extend({ intake_case_id: text, reviewer_id: text });

export const lineReview = ofIntake.extend({
  triage_record_id: text,
  line_number: z.int(),
  criteria_evaluations: z.array(evaluation),
  created_at: text,
  updated_at: text,
});
export type LineReview = z.output<typeof lineReview>;

const submission = ofIntake.extend({
  clinical_notes: note,
  info_requested: note,
  info_deadline: note,
  /** Why it no longer stands; null while it does. */
  superseded_by: maybeText,
  created_at: text,
});

export const nurseChoice = z.enum(["approve", "escalate", "request_info"]);
export const nurseRecommendation = submission.extend({ recommendation: nurseChoice });
export type NurseRecommendation = z.output<typeof nurseRecommendation>;

export const physicianChoice = z.enum(["approve", "deny", "partial_approve", "request_info", "p2p_review"]);
export type PhysicianChoice = z.output<typeof physicianChoice>;

export const lineDecision = z.strictObject({
  line_number: z.int(),
  decision: physicianChoice,
  approved_units: maybeInt.describe("For a line approved in part."),
  approved_site: siteOfService.optional().describe("For a line approved at another site than the request's."),
  denial_rationale: note,
});
export type LineDecision = z.output<typeof lineDecision>;

export const physicianDecision = submission.extend({
  decision: physicianChoice,
  determination_rationale: note,
  similar_case_notes: note,
  line_item_decisions: z.array(lineDecision).default([]),
  denial_rationale: note,
  signed_off: z.boolean().default(false),
  p2p_request_id: maybeText,
});
export type PhysicianDecision = z.output<typeof physicianDecision>;

export const reviewEvents = [
  eventType("LineReviewed", ["payer"], lineReview.extend({ reviewer })),
  eventType("NurseRecommended", ["payer"], nurseRecommendation),
  eventType("PhysicianDecided", ["payer"], physicianDecision),
  eventType("ReviewSuperseded", ["payer"], ofCase.extend({ record_id: text, reason: text })),
];
