import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { text } from "../fields.js";
import { observation } from "./findings.js";
import { publishedPolicy } from "./policy.js";
import { rule } from "./rules.js";

export const policyEvents = [
  eventType("PolicyWritten", ["person"], z.object({ policy: publishedPolicy })),
  eventType("RuleWritten", ["person"], z.object({ rule })),
  eventType("EvidenceNoted", ["person"], z.object({ patient_id: text, observations: z.array(observation) })),
];
