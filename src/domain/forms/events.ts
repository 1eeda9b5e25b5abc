import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { caseRecord, text, texts } from "../fields.js";

export const answers = z.record(text, text);
export type Answers = z.output<typeof answers>;

export const question = z.object({ key: text, label: text, required: z.boolean().default(true) });
export type Question = z.output<typeof question>;

/** What the payer publishes that a request for one code must come with. */
export const requirements = z.object({
  procedure_code: text,
  authorization_required: z.boolean().default(true),
  document_kinds: texts.default([]),
  questionnaires: z.array(z.object({ title: text, questions: z.array(question) })).default([]),
});
export type Requirements = z.output<typeof requirements>;

const formResponse = caseRecord.extend({ questionnaire_id: text, answers, created_at: text });
export type FormResponse = z.output<typeof formResponse>;

export const formEvents = [
  eventType("RequirementsPublished", ["provider"], requirements),
  eventType("FormAnswered", ["provider"], formResponse),
];
