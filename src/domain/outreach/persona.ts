import { z } from "zod";
import { text } from "../fields.js";
import { benefit } from "./benefits.js";
import { detail, followUp } from "./details.js";
import { act, consentElement, topic } from "./understanding.js";

/** A topic, the answers to a whole questionnaire, or a detail. */
export const disclosure = z.enum([...topic.options, "phq9", "gad7", ...detail.options]);
export type Disclosure = z.output<typeof disclosure>;

export const concern = z.enum(["cost", "privacy", "time"]);
export type Concern = z.output<typeof concern>;

export const willingness = z.enum(["ready", "hesitant", "initially_refuses", "refuses"]);
export type Willingness = z.output<typeof willingness>;

/** A member as they are on the phone. It is made from the same facts as their chart. */
export const persona = z.object({
  patient_id: text,
  first_name: text,
  willingness,
  /** What holds them back, unless they are ready. */
  concern,
  /** How many topics they will answer in one turn. */
  patience: z.int(),
  /** What they say on each topic, in their own words. */
  answers: z.partialRecord(disclosure, text),
  /** What they ask about their own plan: on hearing of the program, or once they have spoken of a topic. */
  questions: z
    .array(z.object({ about: benefit, after: z.enum(["pitch", ...disclosure.options]), says: text }))
    .optional(),
  /** The follow-ups that their answers or their chart give cause for. They tire of others. */
  leads: z.array(followUp).optional(),
});
export type Persona = z.output<typeof persona>;

const stance = z.enum(["undecided", "soft_no", "firm_no", "consented"]);

/** All that a member remembers, from turn to turn and from call to call. */
export const mind = z.object({
  stance,
  trust: z.int(),
  heard: z.array(consentElement),
  /** The caller's acts so far. A kindness earns trust only the first time. */
  noticed: z.array(act),
  disclosed: z.array(disclosure),
  /** They have been asked to enroll, and owe an answer. */
  asked: z.boolean(),
  concern: z.enum(["unspoken", "spoken", "repeated", "settled"]),
  turns: z.int(),
  /** A sketch of each message heard, to know a script when it comes round again. */
  scripts: z.array(z.array(z.int())),
  /** Their own questions, once for each time that they put them. */
  voiced: z.array(benefit).optional(),
  answered: z.array(benefit).optional(),
});
export type Mind = z.output<typeof mind>;
