import type { CasePolicy, Lane } from "../cases/events.js";
import type { Disposition } from "./events.js";

export const isFastTrack = (lane: Lane) => lane === "gold_card_lane" || lane === "notification_only_lane";

/** The lane that the policy alone would choose. Undefined when the service needs no authorization. */
function policyLane(policy: CasePolicy): Lane | undefined {
  if (policy.notification_only) return "notification_only_lane";
  if (!policy.authorization_required) return undefined;
  return policy.gold_card_eligible ? "gold_card_lane" : reviewLane(policy);
}

/** The disposition says whether there is a review; the policy says who does it. */
export function laneFor(policy: CasePolicy, disposition: Disposition | undefined): Lane | undefined {
  const lane = policyLane(policy);
  if (lane === undefined || disposition === undefined) return lane;
  if (disposition !== "auto_approval") return reviewLane(policy);
  return isFastTrack(lane) ? lane : "gold_card_lane";
}

function reviewLane(policy: CasePolicy): Lane {
  if (policy.external_vendor) return "external_vendor";
  if (policy.delegated_program) return "delegate";
  if (policy.specialty_program) return "specialty_program";
  return isFastTrack(policy.route_target) ? "standard_um" : policy.route_target;
}

export const laneReasons: Record<Lane, string> = {
  standard_um: "The plan's own reviewers take this service.",
  delegate: "A delegated group reviews this service.",
  specialty_program: "A specialty program reviews this service.",
  external_vendor: "An outside vendor reviews this service.",
  gold_card_lane: "Approved in the gold-card lane, with no clinical review.",
  notification_only_lane: "The plan asks only to be notified of this service.",
};
