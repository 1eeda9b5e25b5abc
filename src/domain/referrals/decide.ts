import type { z } from "zod";
import { lookup } from "../../events/json.js";
import { advance, CARE_MANAGER, type CareFile, type CareState, unlessAt, whenOver } from "../care.js";
import type { Decision } from "../decision.js";
import { careId } from "../ids.js";
import { type Refusal, refuse } from "../refusal.js";
import type { CareCase, chartFindings, Referral } from "./events.js";

export function findReferral(state: CareState, { referral_id }: { referral_id: string }): Referral | Refusal {
  return (
    lookup(state.referrals, referral_id) ??
    refuse("not_found", `There is no referral ${referral_id}. See cm_intake.list_referral_queue.`)
  );
}

export function openCase(
  referral: Referral,
  { priority, program }: Pick<CareCase, "priority" | "program">,
  now: string,
  state: CareState,
): Decision {
  const { case_id } = referral;
  if (lookup(state.cases, case_id))
    return refuse("sealed", `This referral already has its case, ${case_id}. Carry on with that.`);
  const data: CareCase = {
    case_id,
    patient_id: referral.patient_id ?? "",
    referral_source: referral.source,
    referral_reason: referral.reason,
    status: "intake_complete",
    priority,
    program,
    assigned_to: CARE_MANAGER,
    opened_at: now,
    closed_at: null,
    risk_score: referral.risk_score,
    risk_factors: referral.utilization_flags,
  };
  return [{ type: "CareCaseOpened", data }];
}

export function disenroll(file: CareFile, { reason }: { reason: string }): Decision {
  if (file.case.status === "closed") return refuse("sealed", "The case is closed, with a finalized plan.");
  return (
    whenOver(file) ?? [
      { type: "MemberDisenrolled", data: { case_id: file.case.case_id, reason } },
      ...advance(file, "disenrolled"),
    ]
  );
}

export function reviewChart(
  file: CareFile,
  { review }: { review: z.output<typeof chartFindings> },
  now: string,
): Decision {
  const { case_id, status } = file.case;
  if (file.review) {
    const difference = status === "chart_reviewed" ? "chart_review_sealed" : undefined;
    return refuse(
      "sealed",
      "The chart review is submitted and final. Put later findings in the assessment.",
      difference,
    );
  }
  const data = { ...review, case_id, review_id: careId("CMR", case_id), reviewed_at: now };
  return (
    unlessAt(file, "intake_complete") ?? [{ type: "ChartReviewed", data }, ...advance(file, "chart_reviewed")]
  );
}
