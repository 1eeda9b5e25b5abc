import type { CaseStatus } from "../domain/cases/events.js";
import { active, type CaseFile, openTask } from "../domain/payer.js";

export function stage(workflow_stage: string, stage_detail: string, action_owner: string, outcome = "none") {
  return { workflow_stage, stage_detail, outcome, action_owner };
}
export type WorkflowState = ReturnType<typeof stage>;

/** The stages that both sides can read from the status alone. */
export const stageOfStatus: Partial<Record<CaseStatus, WorkflowState>> = {
  appealed: stage("internal_appeal", "open", "payer", "pending"),
  external_appealed: stage("external_appeal", "open", "payer", "pending"),
  pended_action_required: stage("awaiting_provider_docs", "pend_open", "provider"),
  approved: stage("determination", "finalized", "none", "approved"),
  partially_approved: stage("determination", "finalized", "none", "partially_approved"),
  denied: stage("determination", "finalized", "provider", "denied"),
  appeal_upheld: stage("determination", "finalized", "provider", "denied"),
  appeal_overturned: stage("determination", "finalized", "none", "approved"),
  external_appeal_upheld: stage("determination", "finalized", "none", "denied"),
  external_appeal_overturned: stage("determination", "finalized", "none", "approved"),
};

/** Where a case stands at the payer, and whose move it is. */
export function workflowState(file: CaseFile): WorkflowState {
  const settled = stageOfStatus[file.case.status];
  if (settled) return settled;
  const call = file.p2p.find(({ request }) => request.status !== "completed");
  if (call) return stage("peer_to_peer", call.request.status, "shared");
  if (file.intake?.status !== "complete") return stage("payer_intake", file.intake?.status ?? "new", "payer");
  const task = openTask(file);
  const nurse = active(file.recommendations);
  const withPhysician = task
    ? task.required_role === "physician_reviewer"
    : active(file.decisions) !== undefined || nurse?.recommendation === "escalate";
  if (withPhysician) return stage("clinical_review", "md_review", "payer");
  return task || nurse
    ? stage("clinical_review", "nurse_review", "payer")
    : stage("payer_intake", "triage", "payer");
}
