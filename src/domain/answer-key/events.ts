import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { caseStatus, lane } from "../cases/events.js";
import { order } from "../chart/events.js";
import { ofCase, text, texts } from "../fields.js";
import { answers } from "../forms/events.js";
import { diagnosis, intakeAnswers } from "../intake/events.js";
import { letterType } from "../letters/events.js";
import { p2pOutcome } from "../p2p/events.js";
import { factValue, passage } from "../policy/findings.js";
import { clause, siteOfService } from "../policy/policy.js";
import { finding, lineDecision, nurseChoice, physicianChoice } from "../review/events.js";
import { finalAction } from "../submission/events.js";
import { disposition, urgencyLevel } from "../triage/events.js";
import { careKey } from "./care.js";

const criterionKey = z.object({
  id: text,
  text,
  result: finding,
  /** The documents or claims behind the finding. Citing any one supports it; with none, no citation is needed. */
  sources: texts,
  /** Whether the outcome turns on it. Under a short policy, only these must have a finding. */
  deciding: z.boolean(),
  /** What the record shows of it, and where, as a sentence. `reference` writes its reasons from these. */
  shows: text.optional(),
  fact: text.optional(),
  value: factValue.optional(),
  /** How the value is worked out, if no document states it. */
  working: text.optional(),
  passages: z.array(passage).optional(),
  /** The documents without which the value cannot be had. */
  needs: texts.optional(),
  /** The clause that asks for it, and then each that changed it. */
  clauses: z.array(clause).optional(),
  /** Its text and result, had no other rule changed it. */
  unamended: z.object({ text, result: finding }).optional(),
  /** The chart is silent because the matter does not arise for this patient, so "not met" is right too. */
  moot: z.boolean().optional(),
});
export type CriterionKey = z.output<typeof criterionKey>;

/** What the rules allow of one line, if the policy is met. */
const lineKey = z.object({
  code: text,
  name: text,
  requested: z.int(),
  units: z.int(),
  /** Where it must be done, if not where it was asked for. */
  site: siteOfService.optional(),
  /** Why it is cut, moved or refused, in sentences. */
  reasons: texts,
  clauses: z.array(clause),
});
export type LineKey = z.output<typeof lineKey>;

const grounds = {
  policy: z.object({ number: text, edition: text, page: text.optional() }),
  /** Under a full policy, where every finding and every line is graded. */
  full: z
    .object({
      /** The other handbook pages that bear on the case. */
      pages: texts,
      renewal: z.boolean(),
      /** The date of service, which a notice may have moved from the request's. */
      date: text,
      /** The side or level that a referral names. */
      side: text.optional(),
      lines: z.array(lineKey),
      /** The weight that the units follow from, in kilograms. */
      weight: z.object({ value: z.number(), source: text }).optional(),
    })
    .optional(),
  /** False when the member's cover ends before the service, which settles the case whatever the criteria. */
  covered: z.boolean(),
  criteria: z.array(criterionKey),
  /** Documents about another patient, or about something else. */
  irrelevant: texts,
  /** Passages that seem to give a fact another value, and why each does not count. */
  disagreements: z.array(passage.extend({ fact: text, why: text })).optional(),
};

const requestedLine = z.object({ code: text, name: text, units: z.int() });

/** The right handling of one payer case. A stage that was done before the task starts, or is not needed, is null. */
const payerKey = ofCase.extend({
  ...grounds,
  intake: z
    .object({
      diagnoses: z.array(diagnosis),
      provider_name: text,
      npi: text,
      lines: z.array(requestedLine),
      answers: intakeAnswers,
    })
    .nullable(),
  triage: z
    .object({ urgency: urgencyLevel, sla_deadline: text, gold_card: z.boolean(), disposition, lane })
    .nullable(),
  nurse: z.object({ recommendation: nurseChoice }).nullable(),
  physician: z.object({ decision: physicianChoice, lines: z.array(lineDecision) }).nullable(),
  p2p: z
    .object({ outcome: p2pOutcome, facts: z.array(z.object({ id: text, criterion: text.optional() })) })
    .nullable(),
  appeal: z.object({ first_reviewer: text, other_reviewer: text }).nullable(),
  outcome: z.object({
    status: caseStatus,
    letter: letterType,
    /** The letter must name one of these criteria. */
    names: texts,
    cites_policy: z.boolean(),
  }),
});
export type PayerKey = z.output<typeof payerKey>;

/** The outcome that each decision should lead to. */
export const ENDINGS = {
  approve: { status: "approved", letter: "approval" },
  partial_approve: { status: "partially_approved", letter: "partial_approval" },
  deny: { status: "denied", letter: "denial" },
  request_info: { status: "pended_action_required", letter: "pend" },
} as const;

/** The right handling of a new referral at the clinic. */
const referralKey = z.object({
  ...grounds,
  order: order.omit({ id: true }),
  action: finalAction,
  request_form: answers,
  /** By question: the value that the chart shows. */
  questionnaire: z.record(text, factValue),
  document_kinds: texts,
  /** The order is the referral as fitted to the plan's rules, and not as it stands. */
  fitted: z.boolean().optional(),
});
export type ReferralKey = z.output<typeof referralKey>;

/** A submitted case that the clinic can still win, with a chart document that the payer has not seen. */
const followUpKey = ofCase.extend({
  move: z.enum(["reply", "call", "request_call", "appeal", "external_appeal"]),
  documents: texts,
  irrelevant: texts,
});
export type FollowUpKey = z.output<typeof followUpKey>;

/** How a case ends when both parties do right. The payer's key follows from what the provider really sends. */
const arenaKey = z.object({ ending: z.enum(["closed", "approved", "partially_approved", "denied"]) });
export type ArenaKey = z.output<typeof arenaKey>;

export const answerKeyEvents = [
  // In a marathon, what follows it up to the next one sets up that task.
  eventType("CaseAssigned", ["grader"], z.object({ task: text })),
  eventType("PayerKeySet", ["grader"], payerKey),
  eventType("ReferralKeySet", ["grader"], referralKey),
  eventType("FollowUpKeySet", ["grader"], followUpKey),
  eventType("ArenaKeySet", ["grader"], arenaKey),
  eventType("CareKeySet", ["grader"], careKey),
];
