import { z } from "zod";
import { texts } from "../../../domain/fields.js";
import { benefit } from "../../../domain/outreach/benefits.js";
import { followUp } from "../../../domain/outreach/details.js";
import { drug, measure, phrasings, sex, span, text } from "./fields.js";

const byLevel = <Level extends string>(...levels: [Level, ...Level[]]) => z.record(z.enum(levels), phrasings);

export const conditionFile = z.strictObject({
  name: text,
  code: text,
  lay_name: text,
  age: span,
  sex,
  behavioral: z.boolean().default(false),
  specialty: text,
  mentions: phrasings,
  not_with: texts.default([]),
  drugs: z.array(drug.extend({ lay_name: text, brand: text.optional() })).min(1),
  measures: z.array(measure).min(1),
  visit_notes: phrasings,
  admission: z.strictObject({ reason: text, lay_reason: text, summaries: phrasings }),
  symptoms: byLevel("low", "moderate", "high"),
  monitoring: byLevel("adequate", "limited", "absent"),
  guideline: z.strictObject({
    overview: text,
    /** More prose, by heading. */
    sections: z.record(z.string(), text).default({}),
    ask: phrasings,
    red_flags: phrasings,
    goals: phrasings,
    interventions: phrasings,
  }),
});
export type ConditionFile = z.output<typeof conditionFile>;

const yesOrNo = byLevel("yes", "no");

/** The follow-ups that a need can lie behind. */
export const hinted = followUp.exclude(["memory", "sleep", "teeth", "hearing"]);
export type Hinted = z.output<typeof hinted>;

const fullReviewProse = z.strictObject({
  hints: z.record(hinted, byLevel("hint", "yes", "no")),
  news: byLevel("discontinued", "dose_changed", "stop_planned", "change_planned"),
  dislikes: z.record(z.enum(["home", "video", "group", "faith"]), yesOrNo),
  questions: z.record(benefit, phrasings),
  orders: byLevel("discontinued", "dose_changed"),
  by_the_way: phrasings,
  nothing_more: phrasings,
  hospital_visits: phrasings,
  daily_function: phrasings,
  appointments: phrasings,
  old_screen: phrasings,
});

export const memberProseFile = z.strictObject({
  medications: byLevel("adherent", "partial", "non_adherent"),
  mood: byLevel("well", "low"),
  anxiety: byLevel("well", "low"),
  safety: yesOrNo,
  substance_use: yesOrNo,
  transportation: yesOrNo,
  food: yesOrNo,
  housing: yesOrNo,
  finances: yesOrNo,
  support: byLevel("adequate", "limited", "absent"),
  daily_function: byLevel("low", "moderate", "high"),
  appointments: phrasings,
  work: phrasings,
  goals: phrasings,
  contact_preference: phrasings,
  full_review: fullReviewProse,
});
