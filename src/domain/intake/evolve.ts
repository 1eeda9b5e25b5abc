import { type Evolvers, inCase, upsert } from "../evolvers.js";
import type { CaseFile, PayerState } from "../payer.js";
import type { Intake } from "./events.js";

function editing<Data extends { case_id: string }>(edit: (draft: Intake, data: Data, time: string) => void) {
  return inCase(({ intake }: CaseFile, data: Data, time) => {
    if (!intake) return;
    intake.status = "in_progress";
    edit(intake, data, time);
  });
}

export const evolveIntake: Evolvers<PayerState, "payer"> = {
  IntakeOpened: inCase((file, intake) => {
    file.intake = intake;
    file.case.payer_intake_case_id = intake.id;
  }),
  DocumentReceived: inCase((file, document) => upsert(file.documents, document)),
  IntakeHeaderSaved: editing((draft, { header }) => {
    Object.assign(draft, header);
    draft.continuity_of_care ??= false;
    draft.member_eligibility_verified ??= false;
    draft.court_ordered ??= false;
    draft.single_case_agreement ??= false;
  }),
  DiagnosesSaved: editing((draft, { diagnosis_type, diagnoses }) => {
    draft.diagnosis_type = diagnosis_type;
    draft.diagnoses = diagnoses;
  }),
  RequestingProviderSaved: editing((draft, { provider }) => {
    draft.requesting_provider = provider;
  }),
  LineItemAdded: editing((draft, { item }) => {
    draft.line_items.push(item);
  }),
  LineItemUpdated: editing((draft, { line_number, item }) => {
    draft.line_items[draft.line_items.findIndex((line) => line.line_number === line_number)] = item;
  }),
  LineItemRemoved: editing((draft, { line_number }) => {
    draft.line_items = draft.line_items.filter((line) => line.line_number !== line_number);
  }),
  IntakeConfirmed: editing((draft, answers, time) => {
    draft.decision_request_complete = answers.request_complete;
    draft.decision_member_eligible = answers.member_eligible;
    draft.decision_service_covered = answers.service_covered;
    draft.decision_provider_network_status = answers.provider_network_status;
    draft.status = "complete";
    draft.completed_at = time;
  }),
};
