import { z } from "zod";
import { texts } from "../../../domain/fields.js";
import { coded, measure, phrasings, sex, span, text } from "./fields.js";

/** Whom it suits, and the words of a policy with which it stays out of a chart. */
const suited = { age: span.default([0, 120]), sex, mentions: texts.default([]) };

/** The background of a long chart. None of it bears on a criterion. */
export const ordinaryCareFile = z.strictObject({
  problems: z.array(coded.extend({ ...suited, history: phrasings, exam: phrasings, plan: phrasings })),
  panels: z.array(z.strictObject({ ...suited, title: text, tests: z.array(measure).min(1) })),
  messages: z.array(z.strictObject({ ...suited, title: text, text })),
  routine: z.strictObject({ opening: phrasings, counselling: phrasings, closing: phrasings }),
  fax: phrasings,
});
export type OrdinaryCare = z.output<typeof ordinaryCareFile>;
