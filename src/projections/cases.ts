import { type CaseStatus, isUnsubmitted } from "../domain/cases/events.js";
import { fullName } from "../domain/directory/events.js";
import type { Letter } from "../domain/letters/events.js";
import { type Folder, folderOf, type ProviderCase, type ProviderState } from "../domain/provider.js";
import type { Submission } from "../domain/submission/events.js";
import { intakeFrom } from "../domain/submission/handoff.js";
import { appealView } from "./appeals.js";
import { artifact } from "./artifacts.js";
import { formsState } from "./forms.js";
import { letterView } from "./letters.js";
import { stage, stageOfStatus, type WorkflowState } from "./workflow-state.js";
import { messageFile, providerFiles } from "./workspace.js";

/** From what the provider has been told. Which desk at the payer has the case is not among it. */
function providerStage({ case: { status }, p2p }: ProviderCase): WorkflowState {
  if (status === "closed") return stage("closed", "no_submit", "none");
  if (isUnsubmitted(status)) return stage("pre_submission", status, "provider");
  const call = p2p.find(({ request }) => request.status !== "completed");
  const waiting =
    status === "under_review"
      ? stage("clinical_review", "under_review", "payer")
      : stage("payer_intake", "in_progress", "payer");
  return stageOfStatus[status] ?? (call ? stage("peer_to_peer", call.request.status, "shared") : waiting);
}

const NEXT_ACTIONS: Partial<Record<CaseStatus, string[]>> = {
  draft: ["complete_service_request", "check_requirement"],
  docs_needed: ["upload_evidence", "complete_forms", "review_submission_lane"],
  ready_to_submit: ["review_submission_lane", "submit_manual"],
  pended_action_required: ["upload_evidence", "respond_to_pend"],
  denied: ["file_appeal"],
  appeal_upheld: ["file_external_appeal"],
  closed: ["review_case"],
};

export function nextActions(file: ProviderCase): string[] {
  const { workflow_stage } = providerStage(file);
  if (workflow_stage === "peer_to_peer") return ["respond_to_peer_to_peer"];
  return (
    NEXT_ACTIONS[file.case.status] ?? [workflow_stage === "determination" ? "review_result" : "check_status"]
  );
}

function caseSummary(folder: Folder) {
  const { case: record, order, chart } = folder;
  return {
    id: record.id,
    external_case_id: record.external_case_id,
    status: record.status,
    urgency: record.urgency,
    patient_name: fullName(chart.patient),
    patient_id: record.patient_id,
    patient_dob: chart.patient.dob,
    payer_name: chart.coverage.payer_name,
    plan_name: chart.coverage.plan_name,
    service_type: order.service_type,
    procedure_code: order.procedure_code,
    procedure_description: order.description,
    diagnosis_summary: order.diagnosis_codes.join(", "),
    diagnosis_codes: order.diagnosis_codes,
    site_of_service: order.site_of_service,
    requested_by: record.requested_by,
    assigned_to: record.assigned_to,
    requested_date: order.requested_date,
    decision_due_at: record.decision_due_at,
    submission_channel: record.submission_channel,
    unread_message_count: folder.messages.filter(({ read_at }) => read_at === null).length,
    next_actions: nextActions(folder),
    updated_at: record.updated_at,
    workflow_state: providerStage(folder),
  };
}

/** Expedited cases first, then the most recently changed. */
export function caseList(state: ProviderState) {
  const key = ({ case: { urgency, updated_at } }: ProviderCase) =>
    `${Number(urgency === "expedited")}${updated_at}`;
  return Object.values(state.cases)
    .sort((a, b) => key(b).localeCompare(key(a), "en"))
    .map((file) => caseSummary(folderOf(state, file)));
}

export const inbox = (file: ProviderCase) =>
  file.messages.map((message) => ({
    ...message,
    artifacts: [artifact(messageFile(message), { withText: false })],
  }));

export function submittedIntake({ submissions: [first] }: ProviderCase) {
  return first ? intakeFrom(first) : null;
}

function packetView({
  id,
  case_id,
  channel,
  submitted_at,
  bundle_document_id,
  line_updates,
  answers,
  documents,
}: Submission) {
  return {
    id,
    case_id,
    channel,
    payload: { bundle_document_id, questionnaire_answers: answers, line_updates },
    source_surface: "provider_submission",
    attached_document_ids: documents.map((document) => document.id),
    submitted_at,
    status: "submitted",
  };
}

const OUTCOMES = {
  approval: "approved",
  partial_approval: "approved_modified",
  denial: "denied",
  pend: "pended",
};

/** The provider learns the payer's reasons from its letters, and only from those. */
function decisionIn({
  id,
  case_id,
  letter_type,
  body,
  policy_citations,
  supporting_basis,
  delivered_at,
}: Letter) {
  return {
    id: `REV-${id}`,
    case_id,
    route: letter_type === "denial" ? "deny" : letter_type === "pend" ? "pend" : "clinical_specialist",
    outcome: OUTCOMES[letter_type],
    rationale: body,
    reviewer_role: "payer",
    reviewer_id: null,
    policy_citations,
    supporting_basis,
    created_at: delivered_at,
  };
}

export function caseDetail(folder: Folder, state: ProviderState) {
  const { form, forms, validation, form_validations } = formsState(folder);
  const shared = providerFiles(state, folder).filter(({ scope }) => scope === "shared");
  return {
    case: folder.case,
    summary: caseSummary(folder),
    patient: folder.chart.patient,
    coverage: folder.chart.coverage,
    service_request: folder.order,
    messages: inbox(folder),
    letters: folder.letters.map(letterView),
    appeals: folder.appeals.map(appealView),
    review_decisions: folder.letters.map(decisionIn),
    shared_workspace_artifacts: shared.map((file) => artifact(file, { withText: false })),
    p2p_requests: folder.p2p.map(({ request }) => request),
    payer_intake_case: submittedIntake(folder),
    submission_packets: folder.submissions.map(packetView),
    questionnaire: form,
    form_validation: validation,
    forms,
    form_validations,
    answers: folder.answers,
    required_document_kinds: folder.requirements.document_kinds,
    next_actions: nextActions(folder),
    workflow_state: providerStage(folder),
  };
}
