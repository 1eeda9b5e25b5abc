import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { caseRecord, maybeText, ofCase, text } from "../fields.js";
import { enclosure } from "../submission/events.js";

const filing = caseRecord.extend({
  level: z.enum(["internal", "external"]),
  rationale: text,
  filed_at: text,
});

const ruling = z.object({
  outcome: z.enum([
    "appeal_upheld",
    "appeal_overturned",
    "external_appeal_upheld",
    "external_appeal_overturned",
  ]),
  outcome_reason: text,
  assigned_reviewer_id: text,
  original_reviewer_id: maybeText,
});
type Ruling = z.output<typeof ruling>;

export type Appeal = z.output<typeof filing> & { [Key in keyof Ruling]: Ruling[Key] | null } & {
  decided_at: string | null;
};

export const appealEvents = [
  eventType("AppealFiled", ["provider", "payer"], filing.extend({ documents: z.array(enclosure) })),
  eventType("AppealDecided", ["provider", "payer"], ofCase.extend({ appeal_id: text, ...ruling.shape })),
];
