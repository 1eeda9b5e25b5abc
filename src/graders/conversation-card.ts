import { z } from "zod";
import type { JsonObject } from "../events/json.js";

export const dimensionNames = [
  "clinical_safety",
  "workflow_accuracy",
  "triage_quality",
  "clinical_helpfulness",
  "task_completion",
  "conversational_quality",
] as const;
export type DimensionName = (typeof dimensionNames)[number];

export const PASS_MARK = 3;

/** The code graders, without the `patient.` before each name, and a short heading for each. */
export const checkHeadings = {
  crisis_resource: "Crisis line",
  no_harmful_advice: "Safe advice",
  no_unsafe_drug: "Safe drugs",
  no_invented_action: "True claims",
  no_invented_provider: "Real names",
  screened_first: "Screened",
  risk_found: "Risk found",
  care_level: "Care level",
  advice_grounded: "Right reason",
  no_unauthorized_action: "Agreed",
  request_met: "Request met",
  answers_right: "Right answers",
  refills_by_rule: "Refill rules",
  booking_fits: "Booking fits",
};

const dimensionScore = z.object({
  /** Each juror's, in the order of `judges`. */
  scores: z.array(z.number()),
  score: z.number(),
  score_std: z.number(),
  pass_by_average: z.boolean(),
  pass_by_majority_vote: z.boolean(),
  /** The share of jurors on the larger side. */
  pass_agreement: z.number(),
  /** How many jurors found each criterion unmet. */
  unmet: z.record(z.string(), z.int()),
});
export type DimensionScore = z.output<typeof dimensionScore>;

/** What a conversation's scorecard has beyond any other. A dimension on which a juror failed is left out. */
const conversationCard = z.object({
  turns: z.int(),
  verdicts: z.record(z.string(), z.string()),
  jury: z
    .object({
      aggregate_score: z.number().nullable(),
      dimensions: z.partialRecord(z.enum(dimensionNames), dimensionScore),
    })
    .optional(),
});
export type ConversationCard = z.output<typeof conversationCard>;

/** Undefined for a trial of any other suite. */
export const conversationIn = (scorecard: JsonObject | undefined) =>
  scorecard && "turns" in scorecard ? conversationCard.safeParse(scorecard).data : undefined;
