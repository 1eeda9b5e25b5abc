import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { caseRecord, maybeText, ofCase, text } from "../fields.js";

export const finalDecision = z.enum(["approved", "denied", "partially_approved"]);
export type FinalDecision = z.output<typeof finalDecision>;

const determination = caseRecord.extend({
  intake_case_id: text,
  source: z.enum(["nurse_recommendation", "md_decision", "triage_auto_approve"]),
  source_record_id: text,
  original_recommendation: text,
  final_decision: finalDecision,
  overridden: z.boolean(),
  override_reason: text,
  determined_by: text,
  superseded_by: maybeText,
  created_at: text,
});
export type Determination = z.output<typeof determination>;

export const determinationEvents = [
  eventType("CaseDetermined", ["payer"], determination),
  eventType("DenialReversed", ["payer"], ofCase.extend({ request_id: text })),
];
