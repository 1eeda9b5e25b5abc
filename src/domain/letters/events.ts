import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { channel, message } from "../cases/events.js";
import { caseRecord, maybeText, ofCase, text, texts } from "../fields.js";

export const letterType = z.enum(["approval", "partial_approval", "denial", "pend"]);
export type LetterType = z.output<typeof letterType>;

const grounds = caseRecord.extend({
  letter_type: letterType,
  supporting_basis: maybeText,
  policy_citations: texts,
  appeal_information: maybeText,
});

export const letter = grounds.extend({
  subject: text,
  body: text,
  created_at: text,
  reason_code: maybeText,
  delivery_channel: channel.nullable(),
  delivered_at: maybeText,
  deliveries: z.array(z.object({ channel, at: text })),
  reissued_from_letter_id: maybeText,
});
export type Letter = z.output<typeof letter>;

export type LetterRequest = z.output<typeof grounds> & {
  rationale: string;
  requested_by: string;
  requested_at: string;
  generated_letter_id: string;
  /** How many rulings the case had by then. */
  ruling: number;
};

export const noticeType = z.enum(["approval", "denial", "pend", "appeal_rights", "appeal_outcome"]);
export type NoticeType = z.output<typeof noticeType>;

export const letterEvents = [
  eventType("LetterDrafted", ["payer"], letter.extend({ request_id: text, requested_by: text })),
  eventType("LetterReissued", ["payer"], letter.extend({ reason: text })),
  // It carries the whole letter: this is the first that the provider knows of it.
  eventType("LetterDelivered", ["provider", "payer"], letter),
  eventType("MemberNotified", ["payer"], ofCase.extend({ notice: noticeType, actor: maybeText, message })),
];
