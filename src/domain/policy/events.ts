import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { text } from "../fields.js";
import { observation } from "./findings.js";
import { basePolicy } from "./policy.js";

export const policyEvents = [
  eventType("PolicyWritten", ["person"], z.object({ policy: basePolicy })),
  eventType("EvidenceNoted", ["person"], z.object({ patient_id: text, observations: z.array(observation) })),
];
