import { z } from "zod";
import { texts } from "../../../domain/fields.js";
import { factValue } from "../../../domain/policy/findings.js";
import {
  area,
  basePolicy,
  benefit,
  criteriaTree,
  dosing,
  siteOfService,
} from "../../../domain/policy/policy.js";
import { urgencyLevel } from "../../../domain/triage/events.js";
import { documentKind, factsFile } from "./fact-formats.js";
import { code, coded, drug, phrasings, sex, span, text } from "./fields.js";

const varying = basePolicy.shape.service.shape.max_units;
const aboutLine = {
  code,
  name: text,
  unit: text.default("procedure"),
  max_units: varying,
  /** It is not asked for with a renewal. */
  first_only: z.boolean().optional(),
};

/** A code that is requested with the service, and how it is decided. */
const otherLine = z.discriminatedUnion("rule", [
  z.strictObject({ ...aboutLine, rule: z.literal("covered"), why: text.optional() }),
  z.strictObject({ ...aboutLine, rule: z.enum(["bundled", "excluded"]), why: text }),
  z.strictObject({ ...aboutLine, rule: z.literal("criteria"), criteria: criteriaTree, why: text.optional() }),
]);

export const policyFile = basePolicy.extend({
  area,
  family: text,
  background: text,
  /** The page's prose, by heading. */
  sections: z.record(z.string(), text).default({}),
  /** The sides or levels, of which a request names one. */
  sides: z.array(text).min(2).optional(),
  benefit: benefit.optional(),
  site_review: z.boolean().default(false),
  dosing: dosing.optional(),
  renewal: z
    .strictObject({
      story: phrasings,
      criteria: criteriaTree,
      /** The days between claims for the service. Without it, a member has just the latest. */
      every_days: z.int().min(2).max(365).optional(),
      /** How many such claims a member has. */
      count: z
        .tuple([z.int().min(1), z.int().max(100)])
        .pipe(span)
        .optional(),
      /** The facts, counted `since` an event, that date the first claim and the latest. */
      first: z.string().toLowerCase().optional(),
      last: z.string().toLowerCase().optional(),
      /** The fact whose `sessions` or `episodes` are the times that the service was given. */
      logged: z.string().toLowerCase().optional(),
      /** A first request may come from someone who stopped the treatment long ago. */
      restarts: z.boolean().default(false),
    })
    .optional(),
  lines: z.array(otherLine).default([]),
  service: basePolicy.shape.service.extend({ code }),
  add_on: basePolicy.shape.add_on.unwrap().extend({ code }).optional(),
  patient: z.strictObject({
    age: span,
    sex,
    specialty: text,
    diagnoses: z.array(coded).min(1),
    drugs: z.array(drug).default([]),
    story: phrasings,
    /** The conditions that may fill the chart's background. By default, any that the file does not mention. */
    conditions: texts.optional(),
    /** In kilograms and centimetres. */
    weight: span.optional(),
    height: span.optional(),
  }),
  /** Prose for the specialist's notes, which settles no criterion. */
  notes: z
    .strictObject({ history: phrasings, exam: phrasings, plan: phrasings, messages: texts.default([]) })
    .optional(),
  context: z.record(z.string(), phrasings).default({}),
  facts: factsFile.default({}),
});
export type PolicyFile = z.output<typeof policyFile>;

export const startStage = z.enum(["intake", "triage", "nurse_review", "md_review", "p2p"]);
export type StartStage = z.output<typeof startStage>;

/** A task with a chart written out. It states facts; its policy makes them into the answer. */
export const taskFile = z.strictObject({
  side: z.enum(["payer", "provider"]).default("payer"),
  start: startStage.default("nurse_review"),
  policy: text,
  plan: z
    .preprocess((code) => String(code).toUpperCase(), z.enum(["PPO", "HMO", "EPO", "MA"]))
    .default("PPO"),
  member: z.strictObject({
    sex: z.enum(["female", "male"]),
    age: z.int().min(0).max(110),
    state: text.default("OH"),
  }),
  days_ahead: z.int().min(1).max(365).default(14),
  site: siteOfService.optional(),
  units: z.int().min(1).default(1),
  urgency: urgencyLevel.default("routine"),
  gold_card: z.boolean().default(false),
  documents: z.array(
    z.strictObject({
      title: text,
      kind: documentKind.default("visit"),
      days_ago: z.int().min(0).max(3650).default(7),
      facts: z.record(z.string(), factValue).default({}),
      text,
    }),
  ),
  /** What the ordering clinician knows beyond the documents. */
  call: z.array(z.strictObject({ fact: text, value: factValue, says: text })).default([]),
});
export type TaskFile = z.output<typeof taskFile>;

export const namesFile = z.strictObject({ female: phrasings, male: phrasings, family: phrasings });

const aside = z.enum(["samples", "stopped", "not_attended", "also_attended", "item", "date", "withdrawn"]);
export type Aside = z.output<typeof aside>;

export const chartProseFile = z.strictObject({
  asides: z.record(aside, phrasings),
  filler: z.record(documentKind, phrasings),
  correction: phrasings,
  on_the_call: phrasings,
  unrelated: z.array(z.strictObject({ title: text, text })).min(1),
  allergies: z.array(z.strictObject({ substance: text, reaction: text })).min(1),
});
