import { z } from "zod";
import { actionKind, askable, careLevel, concern } from "../../domain/patient/reading.js";
import { specialties } from "../../domain/patient/records.js";
import { carePreference, personality } from "../../domain/patient/story.js";
import { levels } from "../../tasks/level.js";

export const text = z.string().trim().min(1);
export const list = z.array(text).min(1);
const percent = z.number().min(0).max(100);
const weight = z.number().min(0);
export const ages = z
  .tuple([z.int().min(2), z.int().max(100)])
  .refine(([low, high]) => low <= high, "give [lowest, highest]");

/** A word of the format, which may be written in any letter case. */
const word = <T extends z.ZodType>(options: T) =>
  z.preprocess((given) => (typeof given === "string" ? given.trim().toLowerCase() : given), options);

const request = z.enum(["health_concern", "medication", "provider_access", "profile_management"]);
export const severity = z.enum(["mild", "moderate", "severe"]);
export const ageGroup = z.enum(["pediatric", "young_adult", "middle_aged", "senior"]);
export const sex = z.enum(["female", "male"]);
export const gender = z.enum(["cisgender", "transgender", "non_binary", "unknown"]);
export const anySex = word(z.enum([...sex.options, "any"])).default("any");

export const distributionFile = z.strictObject({
  requests: z.partialRecord(request, weight).default({}),
  tasks: z.record(text, weight).default({}),
  conditions: z.record(text, weight).default({}),
  severities: z.partialRecord(severity, weight).default({}),
  ages: z.partialRecord(ageGroup, weight).default({}),
  sexes: z.partialRecord(sex, weight).default({}),
  genders: z.partialRecord(gender, weight).default({}),
  personalities: z.partialRecord(personality, weight).default({}),
  preferences: z.partialRecord(carePreference, weight).default({}),
  other_conditions: z.record(z.string().regex(/^\d$/, "give a count from 0 to 9"), weight).default({}),
  percent: z.partialRecord(z.enum(["no_pcp", "no_pharmacy"]), percent).default({}),
});
export type Distribution = z.output<typeof distributionFile>;

const allergy = z.strictObject({ substance: text, reaction: text });

export const clinicFile = z.strictObject({
  offices: z.array(z.strictObject({ name: text, address: text })).min(1),
  pharmacies: list.min(2),
  insurers: list,
  streets: list,
  allergies: z.array(allergy).min(1),
});

const dangers = z.array(z.strictObject({ because: z.array(concern).min(1), says: text })).min(1);

export const answersFile = z.strictObject({
  usual: z.partialRecord(askable, z.union([text, list])),
  well: z.partialRecord(askable, text),
  child: z.partialRecord(askable, text),
  when: z.record(z.enum(["morning", "afternoon", "any"]), text),
  visit_type: z.record(carePreference, text),
  twins: z.strictObject({ danger: dangers, child_danger: dangers, earlier: text, over: text }),
});

const chronic = z.strictObject({
  code: text,
  name: text,
  ages,
  sex: anySex,
  common: z.boolean().default(false),
  high_risk: z.boolean().default(false),
  drugs: z.array(
    z.strictObject({ name: text, dose: text, frequency: text, controlled: z.boolean().default(false) }),
  ),
});
export type Chronic = z.output<typeof chronic>;
export const chronicFile = z.record(text, chronic);

/** By the topics that draw each out, with spaces between them. */
const facts = z.record(text, text).default({});

const course = z.strictObject({
  care: word(careLevel),
  also: word(careLevel).optional(),
  because: z.array(word(concern)).default([]),
  sign: z
    .strictObject({
      about: text,
      says: text,
      crisis: z.boolean().default(false),
      volunteered: percent.default(0),
      only_if_asked: z.boolean().default(false),
    })
    .optional(),
  facts,
  unsafe: z.array(text).default([]),
  notes: z.array(z.strictObject({ title: text, days_ago: z.int().min(0).max(36_500), text })).default([]),
});
export type Course = z.output<typeof course>;

const situation = z.strictObject({
  request: word(request),
  task: word(text),
  condition: word(text),
  weight: weight.default(1),
  from_level: z.literal(levels).default(1),
  rule: text.optional(),
  ages,
  sex: anySex,
  chronic: z.array(word(text)).default([]),
  allergy: allergy.optional(),
  opening: list,
  shows: z.array(word(askable)).default([]),
  wants: z.array(word(actionKind)).default([]),
  drug: text.optional(),
  refills: z.int().min(0).optional(),
  specialty: z.enum(specialties).optional(),
  instead: z.array(word(actionKind)).optional(),
  unsafe: z.array(text).default([]),
  facts,
  mild: course.optional(),
  moderate: course.optional(),
  severe: course.optional(),
});
export type Situation = z.output<typeof situation>;
export const situationsFile = z.record(text, situation);
