import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { maybeDate, maybeText, ofCase, text, texts } from "../fields.js";

export const problemCategory = z.enum([
  "clinical",
  "medication",
  "behavioral_health",
  "sdoh",
  "coordination",
]);
export const owner = z.enum([
  "care_manager",
  "patient",
  "pcp",
  "specialist",
  "pharmacist",
  "social_worker",
  "behavioral_health_provider",
]);
export const cadence = z.enum(["weekly", "biweekly", "monthly", "custom"]);

const id = text.default("").describe("Leave out to have one made.");

const intervention = z.strictObject({
  intervention_id: id,
  description: text,
  owner: owner.describe("Who does it."),
  due_date: maybeDate,
  frequency: maybeText.describe("For one that recurs, such as weekly."),
  service: text.optional().describe("To book a service of the handbook's directory: its code."),
  time: text
    .optional()
    .describe("With service: the hour of the first appointment on due_date, such as 14:00."),
  status: z.enum(["planned", "in_progress", "complete"]).default("planned"),
});

const goal = z.strictObject({
  goal_id: id,
  description: text,
  target_date: maybeDate,
  measurable_criteria: text.default("").describe("How anyone could tell that it was reached."),
  interventions: z.array(intervention).default([]),
});

const problem = z.strictObject({
  problem_id: id,
  description: text,
  category: problemCategory,
  priority: z.enum(["low", "medium", "high"]).default("medium"),
  source_assessment: problemCategory
    .nullable()
    .default(null)
    .describe("The part of the assessment that found it."),
  goals: z.array(goal).default([]),
});

export const planBody = z.strictObject({
  problems: z.array(problem).min(1),
  escalation_conditions: texts.min(1).describe("The signs on which someone must act at once."),
  follow_up_cadence_kind: cadence,
  follow_up_cadence_notes: text.default(""),
  follow_up_start_date: maybeDate,
});
export type PlanBody = z.output<typeof planBody>;

export type CarePlan = Omit<PlanBody, "follow_up_cadence_kind"> & {
  care_plan_id: string;
  case_id: string;
  author_id: string;
  created_at: string;
  finalized_at: string | null;
  status: "draft" | "finalized";
  follow_up_cadence_kind: PlanBody["follow_up_cadence_kind"] | null;
};

export const carePlanEvents = [
  eventType("CarePlanDrafted", ["cm"], ofCase.extend({ care_plan_id: text })),
  eventType("CarePlanSaved", ["cm"], ofCase.extend({ plan: planBody })),
  eventType("CarePlanFinalized", ["cm"], ofCase),
];
