import type { ArenaKey } from "../../../../domain/answer-key/events.js";
import { guarded } from "../../../../graders/parts.js";
import type { GradedLog } from "../../../../graders/query.js";
import type { Rubric } from "../../../../graders/verdict.js";
import { sharedRequest } from "../../../../projections/turn.js";
import { consistencyChecks } from "./consistency.js";
import { payerChecks } from "./payer.js";
import { providerChecks } from "./provider.js";
import { referralOf } from "./review-key.js";

/** One stage for each side and one for the two together. A payer that was sent nothing has no stage. */
export function arenaRubric(key: ArenaKey, log: GradedLog): Rubric {
  const referral = referralOf(log);
  if (!referral) throw new Error("An arena task must have the key of its referral.");
  const request = sharedRequest(log);
  return {
    ...guarded("provider", () => ({ provider: providerChecks(log, referral) })),
    ...guarded("payer", () => ({ payer: request ? payerChecks(log, request) : {} })),
    ...guarded("e2e_consistency", () => ({ e2e_consistency: consistencyChecks(log, referral, key) })),
  };
}
