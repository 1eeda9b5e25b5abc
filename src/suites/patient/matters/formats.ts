import { z } from "zod";
import { matterKind } from "../../../domain/patient/matters.js";
import { specialties } from "../../../domain/patient/records.js";
import { ages, anySex, list, text } from "../formats.js";

const positive = z.number().positive();
const range = z.tuple([positive, positive]).refine(([low, high]) => low <= high, "give [lowest, highest]");
const avoid = z.array(text.toLowerCase()).default([]);
const weeks = z.int().min(13).max(104);

const test = z
  .strictObject({
    name: text,
    also_called: z.array(text).default([]),
    unit: text,
    step: positive,
    limit: positive,
    at_goal: range,
    off_goal: range,
    /** Between tests that are at goal: under age 65, and from it. */
    weeks: z.tuple([weeks, weeks]),
  })
  .refine(
    ({ limit, at_goal, off_goal }) =>
      (at_goal[1] < limit && limit < off_goal[0]) || (off_goal[1] < limit && limit < at_goal[0]),
    "the limit must lie between at_goal and off_goal",
  );

const monitored = z.strictObject({
  code: text,
  name: text,
  ages,
  sex: anySex,
  specialty: z.enum(specialties).default("Primary Care"),
  avoid,
  drug: z.strictObject({
    name: text,
    unit: text,
    strengths: z
      .tuple([positive, positive, positive])
      .refine(([low, middle, high]) => low < middle && middle < high, "give three that rise"),
  }),
  test,
});
export type Monitored = z.output<typeof monitored>;
export const monitoredFile = z.record(text, monitored);

const outsideDrug = z.strictObject({ name: text.toLowerCase(), for: text, from: text });
export type OutsideDrug = z.output<typeof outsideDrug>;

const remedy = z
  .strictObject({
    name: text,
    for: text,
    from_age: z.int().optional(),
    not_with: z.array(text.toLowerCase()).min(1),
    avoid,
    outside: z.array(outsideDrug).min(1),
  })
  .refine(
    ({ not_with, outside }) => outside.every(({ name }) => not_with.includes(name)),
    "each outside drug must be in not_with",
  );
export type Remedy = z.output<typeof remedy>;
export const remediesFile = z.record(text, remedy);

const told = z.enum([
  "skipped",
  "own_dose",
  "outside_taking",
  "outside_stopped",
  "plan_changed",
  "plan_kept",
  "when",
  "where",
]);
export type Told = z.output<typeof told>;

const written = z.enum([
  "visit",
  "exam",
  "counsel",
  "schedule",
  "schedule_lifted",
  "order",
  "draft",
  "outside_result",
  "no_result",
  "lost",
  "outside_drug",
  "referral",
  "return",
  "return_moved",
  "office",
]);
export type Written = z.output<typeof written>;

export const recordFile = z.strictObject({
  copays: z.array(z.strictObject({ plan: text, primary: z.int(), referred: z.int(), unreferred: z.int() })),
  asks: z.record(matterKind, list),
  tells: z.record(told, list),
  notes: z.record(written, list),
});
