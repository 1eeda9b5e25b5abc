import { z } from "zod";
import { adherence, burden, capability } from "../assessment/sections.js";
import { cadence, owner, problemCategory } from "../care-plan/events.js";
import { ofCase, text, texts } from "../fields.js";
import { concern, willingness } from "../outreach/persona.js";
import { carePriority, careProgram, riskLevel } from "../referrals/events.js";

export const careKey = ofCase.extend({
  referral_id: text,
  program: careProgram,
  priority: carePriority,
  risk_level: riskLevel,
  willingness,
  concern,
  diagnoses: z.array(z.object({ code: text, display: text })),
  findings: z.object({
    recent_hospitalizations: z.int(),
    symptom_burden: burden,
    self_monitoring_capability: capability,
    medications: z.array(z.object({ name: text, dose: text, adherence })),
    phq9_score: z.int(),
    gad7_score: z.int(),
    safety_concerns: z.boolean(),
    substance_use_concerns: z.boolean(),
    transportation_barrier: z.boolean(),
    food_insecurity: z.boolean(),
    housing_instability: z.boolean(),
    financial_constraints: z.boolean(),
    caregiver_support: capability,
  }),
  /** The problems that the plan must have, each with whoever must own one of its interventions. */
  problems: z.array(z.object({ category: problemCategory, owner: owner.nullable(), because: text })),
  cadence,
  /** The handbook's advice on each of `diagnoses`, so that its words can be known without a reader. */
  guidelines: z
    .array(z.object({ ask: texts, red_flags: texts, goals: texts, interventions: texts }))
    .optional(),
});
export type CareKey = z.output<typeof careKey>;
