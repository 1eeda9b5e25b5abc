import { z } from "zod";
import { text, texts } from "../fields.js";

/** One number, or those that the plans' editions choose among. */
const varying = z.union([z.number(), z.array(z.number()).min(1)]);
export type Varying = z.output<typeof varying>;

const criterion = z.strictObject({
  id: text.toLowerCase().regex(/^[a-z][a-z0-9_]*$/, "use letters, digits and _"),
  /** May use {at_least}, {at_most} and {within_days}. */
  text,
  fact: text,
  is: z.union([text, texts.min(1)]).optional(),
  at_least: varying.optional(),
  at_most: varying.optional(),
  /** Evidence counts only if it is at most this old on the date of service. */
  within_days: varying.optional(),
  /** It rules a condition out, so a record that is silent meets it. */
  exclusion: z.boolean().optional(),
  /** It asks that another treatment be tried first, which a state's mandate may waive or shorten. */
  step: z.boolean().optional(),
});

type Written = z.output<typeof criterion>;
export type Tree<Leaf> = Leaf | Branch<Leaf>;
export type Branch<Leaf> =
  { all: Tree<Leaf>[] } | { any: Tree<Leaf>[] } | { at_least: number; of: Tree<Leaf>[] };

const branches = () => z.array(criteriaTree).min(1);
export const criteriaTree: z.ZodType<Tree<Written>> = z.lazy(() =>
  z.union([
    criterion,
    z.strictObject({ all: branches() }),
    z.strictObject({ any: branches() }),
    z.strictObject({ at_least: z.int().min(1), of: branches() }),
  ]),
);

export const serviceType = z.enum([
  "medical",
  "surgical",
  "behavioral_health",
  "rehab_therapy",
  "radiology",
  "cardiology",
  "dme",
  "home_health",
  "skilled_nursing",
  "transplant",
  "oncology",
  "pain_management",
  "other",
]);

export const siteOfService = z.enum([
  "office",
  "inpatient_hospital",
  "outpatient_hospital",
  "ambulatory_surgical_center",
  "emergency_room",
  "skilled_nursing_facility",
  "home",
  "telehealth",
  "urgent_care",
  "rehabilitation_facility",
  "hospice",
  "other",
]);

/** A policy before a plan issues it. */
export const basePolicy = z.strictObject({
  id: text.toUpperCase().regex(/^[A-Z][A-Z0-9-]*$/, "use letters, digits and -"),
  title: text,
  service: z.strictObject({
    code: text,
    name: text,
    type: serviceType,
    sites: z.array(siteOfService).min(1),
    unit: text.default("procedure"),
    /** The most units that one authorization covers. */
    max_units: varying.default(1),
  }),
  /** A code that is often requested with the service, and is covered with it or never. */
  add_on: z.strictObject({ code: text, name: text, covered: z.boolean() }).optional(),
  criteria: criteriaTree,
});

export const area = z.enum([
  "imaging",
  "surgery",
  "drugs",
  "equipment",
  "therapy",
  "genetics",
  "sleep",
  "behavioral",
]);

export const benefit = z.enum([
  "bariatric",
  "infertility",
  "hearing",
  "reconstructive",
  "home_care",
  "rehabilitation",
  "equipment",
  "genetic_testing",
]);

const positive = z.number().positive();
export const dosing = z.strictObject({
  mg_per_kg: positive,
  mg_per_unit: positive,
  doses: varying,
  max_mg: positive.optional(),
});

/** A code that is requested with the service, and how it is decided. */
const otherLine = z.object({
  code: text,
  name: text,
  unit: text,
  max_units: varying,
  rule: z.enum(["covered", "bundled", "excluded", "criteria"]),
  criteria: criteriaTree.optional(),
  why: text.optional(),
  first_only: z.boolean().optional(),
});
export type WrittenLine = z.output<typeof otherLine>;

/** A policy with all that other rules go by. */
export const publishedPolicy = z.object({
  ...basePolicy.shape,
  /** Its path in the handbook. */
  page: text.optional(),
  /** It has a page of its own, and other rules stack on it. */
  full: z.boolean().optional(),
  area: area.optional(),
  benefit: benefit.optional(),
  site_review: z.boolean().optional(),
  dosing: dosing.optional(),
  renewal: z.object({ criteria: criteriaTree }).optional(),
  lines: z.array(otherLine).optional(),
  /** By fact: the unit in which a step is counted. */
  step_units: z.record(text, text).optional(),
});
export type BasePolicy = z.output<typeof publishedPolicy>;

/** Words of the handbook, exactly as a page has them. */
export const clause = z.object({ page: text, quote: text });
export type Clause = z.output<typeof clause>;
export type WrittenCriterion = Written;
