import type { z } from "zod";
import { lookup } from "../../events/json.js";
import {
  advance,
  CARE_MANAGER,
  type CareFile,
  type CareState,
  unlessAt,
  whenOver,
  whenPastAll,
} from "../care.js";
import type { Decision } from "../decision.js";
import { careId } from "../ids.js";
import { type Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import type { CareCase, chartFindings, Referral } from "./events.js";

export function findReferral(state: CareState, { referral_id }: { referral_id: string }): Referral | Refusal {
  return (
    lookup(state.referrals, referral_id) ??
    refuse("not_found", `There is no referral ${referral_id}. See cm_intake.list_referral_queue.`)
  );
}

export const openCase = step({
  sealed: ({ case_id }, _, state) =>
    lookup(state.cases, case_id) &&
    sealed(`This referral already has its case, ${case_id}. Carry on with that.`),
  decide: (
    referral: Referral,
    { priority, program }: Pick<CareCase, "priority" | "program">,
    now: string,
    _state: CareState,
  ): Decision<"cm"> => {
    const { case_id } = referral;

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
  },
});

export const disenroll = step({
  sealed: (file) =>
    file.case.status === "closed" ? sealed("The case is closed, with a finalized plan.") : whenOver(file),
  decide: (file: CareFile, { reason }: { reason: string }): Decision<"cm"> => {
    return [
      { type: "MemberDisenrolled", data: { case_id: file.case.case_id, reason } },
      ...advance(file, "disenrolled"),
    ];
  },
});

export const reviewChart = step({
  sealed: whenReviewed,
  decide: (
    file: CareFile,
    { review }: { review: z.output<typeof chartFindings> },
    now: string,
  ): Decision<"cm"> => {
    const { case_id } = file.case;

    const data = { ...review, case_id, review_id: careId("CMR", case_id), reviewed_at: now };
    return (
      unlessAt(file, "intake_complete") ?? [
        { type: "ChartReviewed", data },
        ...advance(file, "chart_reviewed"),
      ]
    );
  },
});

function whenReviewed(file: CareFile): Sealed | undefined {
  if (file.review) {
    const difference = file.case.status === "chart_reviewed" ? "chart_review_sealed" : undefined;
    return sealed(
      "The chart review is submitted and final. Put later findings in the assessment.",
      difference,
    );
  }
  return whenPastAll(file);
}
