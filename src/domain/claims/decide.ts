import { lookup } from "../../events/json.js";
import type { EventFrom } from "../decision.js";
import { isCovered } from "../directory/events.js";
import type { PayerState } from "../payer.js";
import type { SubmittedClaim } from "./events.js";

const SHARE_ALLOWED = 0.6;

function denialReason(
  state: PayerState,
  { patient_id, service_date, authorization_number }: SubmittedClaim,
): string | null {
  const member = lookup(state.members, patient_id);
  if (!member || !isCovered(member.coverage, service_date)) return "Not covered on the date of service.";
  if (authorization_number === null) return null;
  const authorized = Object.values(state.cases).some(
    (file) => file.case.authorization_number === authorization_number && file.case.patient_id === patient_id,
  );
  return authorized ? null : "The authorization number is not this member's.";
}

/** A claim is paid if the member was covered, and any authorization that it quotes is theirs. */
export function adjudicate(state: PayerState, claim: SubmittedClaim): EventFrom<"payer">[] {
  const denial_reason = denialReason(state, claim);
  const paid = denial_reason ? 0 : Math.round(claim.billed * SHARE_ALLOWED);
  const status = denial_reason ? "denied" : "paid";
  return [
    {
      type: "ClaimAdjudicated",
      data: { claim_id: claim.id, patient_id: claim.patient_id, status, paid, denial_reason },
    },
  ];
}
