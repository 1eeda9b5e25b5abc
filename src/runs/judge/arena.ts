import { reviewKey } from "../../graders/arena/review-key.js";
import type { GradedLog } from "../../graders/query.js";
import { sharedRequest } from "../../projections/turn.js";
import type { Hearing } from "./hearing.js";
import { payerHearings } from "./payer.js";
import { followUpHearings } from "./provider.js";

/** What both sides write once the request is sent. The referral's own key covers what came before. */
export function arenaHearings(log: GradedLog): Hearing[] {
  const request = sharedRequest(log);
  if (!request) return [];
  const { case_id } = request;
  return [
    ...followUpHearings({ case_id, documents: [] }, log),
    ...payerHearings(case_id, (moment) => reviewKey(log, request, moment), log),
  ];
}
