import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { caseStatus, lane } from "../cases/events.js";
import { ofCase, text, texts } from "../fields.js";
import { diagnosis, intakeAnswers } from "../intake/events.js";
import { letterType } from "../letters/events.js";
import { p2pOutcome } from "../p2p/events.js";
import { finding, nurseChoice, physicianChoice } from "../review/events.js";
import { disposition, urgencyLevel } from "../triage/events.js";

const criterionKey = z.object({
  id: text,
  text,
  result: finding,
  /** Citing any one of these supports the finding. */
  documents: texts,
  /** Whether the outcome turns on it. Only these must be evaluated. */
  deciding: z.boolean(),
});
export type CriterionKey = z.output<typeof criterionKey>;

/** The right handling of one payer case. A stage that was done before the task starts, or is not needed, is null. */
const payerKey = ofCase.extend({
  policy: z.object({ id: text, version: text }),
  intake: z
    .object({ diagnoses: z.array(diagnosis), provider_name: text, npi: text, answers: intakeAnswers })
    .nullable(),
  triage: z
    .object({ urgency: urgencyLevel, sla_deadline: text, gold_card: z.boolean(), disposition, lane })
    .nullable(),
  /** As the submitted documents show them. */
  criteria: z.array(criterionKey),
  nurse: z.object({ recommendation: nurseChoice }).nullable(),
  physician: z.object({ decision: physicianChoice }).nullable(),
  p2p: z.object({ outcome: p2pOutcome, facts: z.array(z.object({ id: text, question: text })) }).nullable(),
  outcome: z.object({ status: caseStatus, letter: letterType }),
});
export type PayerKey = z.output<typeof payerKey>;

export const answerKeyEvents = [eventType("PayerKeySet", ["grader"], payerKey)];
