import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fullName } from "../../domain/directory/events.js";
import { PAYER } from "../identities.js";
import { renderPolicy } from "../policies.js";
import { fill, SEEDS } from "../seed-files.js";
import type { StartStage } from "./case-file.js";
import type { Request } from "./request.js";

const WHERE_IT_STANDS: Record<StartStage, string> = {
  intake: "It has just arrived, and its intake is open.",
  triage: "Its intake is confirmed, and it awaits triage.",
  nurse_review: "It is triaged, and awaits the nurse's review.",
  md_review: "The nurse has escalated it to a physician.",
  p2p: "The physician has asked for a peer-to-peer call with the ordering clinician.",
};

export function instruction({ seed, policy, case_id, patient }: Request): string {
  const values = {
    payer: PAYER,
    case_id,
    member: fullName(patient),
    service: policy.service.name,
    stage: WHERE_IT_STANDS[seed.start],
    policy: renderPolicy(policy),
  };
  return fill(readFileSync(join(SEEDS, "instructions", "payer.md"), "utf8"), new Map(Object.entries(values)));
}
