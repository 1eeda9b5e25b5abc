import { z } from "zod";
import { texts } from "../../../domain/fields.js";
import { code, coded, phrasings, span, step, text } from "./fields.js";

export const documentKind = z.enum(["visit", "imaging", "lab", "test", "therapy", "form"]);
export type DocumentKind = z.output<typeof documentKind>;

const days = z.int().min(1).max(3650);
const lowerCase = text.transform((written) => written.toLowerCase());
const word = <Word extends string>(...words: [Word, ...Word[]]) => lowerCase.pipe(z.enum(words));

const sessions = z.strictObject({
  kind: z.literal("sessions"),
  measure: word("weeks", "visits"),
  name: text,
  code,
  every_days: z.int().min(2).max(30),
  gap_days: days,
  activities: phrasings,
});

const fills = z.strictObject({
  kind: z.literal("fills"),
  measure: word("weeks", "adherence"),
  drug: text,
  dose: text,
  low_dose: text.optional(),
  days_supply: z.int().min(7).max(90),
  gap_days: days.default(14),
  over_days: z.int().min(100).max(730).default(180),
});

const score = z.strictObject({
  kind: z.literal("score"),
  items: z.array(z.union([text, z.strictObject({ label: text, range: z.tuple([z.int(), z.int()]) })])).min(2),
  answers: z.array(text).min(2).optional(),
  /** What the first answer scores. */
  first: z.int().default(0),
  reversed: texts.default([]),
  times: z.number().positive().default(1),
});

const power = z.number().refine((value) => value !== 0, "it cannot be 0");
const ratio = z.strictObject({
  kind: z.literal("ratio"),
  times: z.number().positive().default(1),
  inputs: z
    .array(
      z.union([
        z.strictObject({ name: word("weight", "height"), power }),
        z.strictObject({ name: text, label: text, unit: z.string().default(""), range: span, step, power }),
      ]),
    )
    .min(2),
});

const change = z.strictObject({
  kind: z.literal("change"),
  label: text,
  unit: z.string().default(""),
  baseline: span,
  step,
  direction: word("fall", "rise"),
});

const episodes = z.strictObject({
  kind: z.literal("episodes"),
  over_days: z.int().min(90).max(1825),
  /** The fewest days between two of them. */
  apart_days: days.default(4),
  counts: phrasings,
  other: texts.default([]),
  rule: text,
});

const since = z.strictObject({
  kind: z.literal("since"),
  unit: word("days", "weeks", "months"),
  /** The event began the illness, so no visit or treatment for it comes earlier. */
  onset: z.boolean().default(false),
  says: phrasings,
  other: texts.default([]),
});

/** How a number is worked out from a chart that does not state it. */
export const derivation = z.discriminatedUnion("kind", [
  sessions,
  fills,
  score,
  ratio,
  change,
  episodes,
  since,
]);
export type Derivation = z.output<typeof derivation>;
export type DerivationOf<Kind extends Derivation["kind"]> = Extract<Derivation, { kind: Kind }>;

const aboutFact = {
  label: text,
  kind: documentKind,
  document: text,
  topics: phrasings,
  missing: texts.default([]),
  /** Sentences that sound like the fact and state nothing of it. */
  near_misses: texts.optional(),
  /** By fact: the option with which a chart has nothing on this one. */
  absent_when: z.record(z.string(), lowerCase).optional(),
};

export const factKind = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("number"),
    ...aboutFact,
    unit: z.string().default(""),
    range: span,
    step,
    says: phrasings,
    claim: coded.extend({ weeks: z.int().min(1) }).optional(),
    from: derivation.optional(),
  }),
  z.strictObject({ type: z.literal("choice"), ...aboutFact, says: z.record(z.string(), phrasings) }),
]);
export type FactKind = z.output<typeof factKind>;
export type NumberFact = Extract<FactKind, { type: "number" }>;

export const factsFile = z.record(z.string(), factKind);
