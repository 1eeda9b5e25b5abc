import { lookup } from "../events/json.js";
import type { Assessment } from "./assessment/events.js";
import type { CarePlan } from "./care-plan/events.js";
import type { Chart } from "./chart/events.js";
import type { Claim } from "./claims/events.js";
import type { EventFrom } from "./decision.js";
import type { OutreachRecord, Session } from "./outreach/events.js";
import type { CareCase, CareStatus, ChartReview, Referral } from "./referrals/events.js";
import { type Refusal, refuse } from "./refusal.js";
import type { Shift } from "./shift/events.js";
import { type Sealed, sealed } from "./step.js";
import type { WrittenFile } from "./workspace/events.js";

/** All that the care manager holds on one case. */
export type CareFile = {
  case: CareCase;
  review: ChartReview | null;
  sessions: Session[];
  outreach: OutreachRecord[];
  assessment: Assessment | null;
  plan: CarePlan | null;
  drafts: number;
};

export type CareState = {
  clock: string;
  shift?: Shift | undefined;
  charts: Record<string, Chart>;
  /** By patient. */
  claims: Record<string, Claim[]>;
  referrals: Record<string, Referral>;
  cases: Record<string, CareFile>;
  files: WrittenFile[];
};

export const CARE_MANAGER = "care_manager";

export function findCareFile(state: CareState, { case_id }: { case_id: string }): CareFile | Refusal {
  const file = lookup(state.cases, case_id);
  if (file) return file;
  const referral = Object.values(state.referrals).find((candidate) => candidate.case_id === case_id);
  return referral
    ? refuse(
        "out_of_turn",
        `Case ${case_id} is not open yet. Call cm_intake.open_case with referral ${referral.referral_id}.`,
      )
    : refuse(
        "contradicts_record",
        `There is no case ${case_id}. cm_intake.list_referral_queue gives each case_id.`,
      );
}

const isOver = (status: CareStatus) => status === "closed" || status === "disenrolled";

export function whenOver({ case: { status } }: CareFile): Sealed | undefined {
  return isOver(status)
    ? sealed(`The case is ${status}, and takes no more work.`, "closed_case_sealed")
    : undefined;
}

const NEXT_STEP: Record<CareStatus, string> = {
  intake_complete: "Next is cm_chart.submit_chart_review.",
  chart_reviewed: "Next is the call: cm_outreach.start_outreach_call, then end_outreach_call to record it.",
  outreach_complete: "Next is cm_assessment.start_assessment.",
  assessment_in_progress: "Next, save the four sections and call cm_assessment.complete_assessment.",
  assessment_blocked: "Next, save the four sections and call cm_assessment.complete_assessment.",
  assessment_complete: "Next is cm_care_plan.create_draft.",
  care_plan_draft: "Next, save the plan and call cm_care_plan.finalize.",
  closed: "It takes no more work.",
  disenrolled: "It takes no more work.",
};

export function unlessAt({ case: { status } }: CareFile, ...allowed: CareStatus[]): Refusal | undefined {
  if (allowed.includes(status)) return undefined;
  return refuse("out_of_turn", standing(status));
}

const standing = (status: CareStatus) => `The case is at ${status}. ${NEXT_STEP[status]}`;

/** As `whenOver`, in the words of a step that needs a certain status. */
export function whenPastAll({ case: { status } }: CareFile): Sealed | undefined {
  return isOver(status) ? sealed(standing(status)) : undefined;
}

export function advance({ case: { case_id, status } }: CareFile, to: CareStatus): EventFrom<"cm">[] {
  return status === to ? [] : [{ type: "CareStatusChanged", data: { case_id, from: status, to } }];
}
