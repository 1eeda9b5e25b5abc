import { lookup } from "../../events/json.js";
import type { SharedEvolvers } from "../evolvers.js";
import type { Claim } from "./events.js";

export const evolveClaims: SharedEvolvers<{ claims: Record<string, Claim[]> }, "payer", "cm"> = {
  ClaimSubmitted(state, claim) {
    const claims = lookup(state.claims, claim.patient_id) ?? [];
    claims.push({ ...claim, status: "pending", paid: 0, denial_reason: null });
    state.claims[claim.patient_id] = claims;
  },
  ClaimAdjudicated(state, { claim_id, patient_id, ...adjudication }) {
    const claim = lookup(state.claims, patient_id)?.findLast(({ id }) => id === claim_id);
    if (claim) Object.assign(claim, adjudication);
  },
};
