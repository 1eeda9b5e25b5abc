import { z } from "zod";
import { text, texts } from "../../domain/fields.js";
import { urgencyLevel } from "../../domain/triage/events.js";
import { factValue } from "../policies.js";

export const startStages = ["intake", "triage", "nurse_review", "md_review", "p2p"] as const;
export type StartStage = (typeof startStages)[number];

/** A case as it is written in `seeds/cases`. It states facts; the policy makes them into an answer. */
export const caseSeed = z.strictObject({
  start: z.enum(startStages),
  policy: text,
  member: z.strictObject({ sex: z.enum(["female", "male"]), age: z.int(), state: text }),
  specialty: text,
  diagnoses: z.array(z.strictObject({ code: text, name: text })).min(1),
  urgency: urgencyLevel.default("routine"),
  gold_card: z.boolean().default(false),
  documents: z.array(z.strictObject({ title: text, facts: z.record(text, factValue).default({}), text })),
  /** What the ordering clinician knows beyond the documents. */
  call: z
    .array(z.strictObject({ fact: text, value: factValue, topics: texts.min(1), says: text }))
    .default([]),
});
export type CaseSeed = z.output<typeof caseSeed>;
