import { fullName } from "../domain/directory/events.js";
import { byId } from "../domain/ids.js";
import type { IntakeDocument } from "../domain/intake/events.js";
import { hasIntake, type IntakeFile, type PayerState } from "../domain/payer.js";
import { lookup } from "../events/json.js";
import { type ArtifactDetails, artifact, fileName } from "./artifacts.js";
import { workflowState } from "./workflow-state.js";

export function intakeCase(file: IntakeFile) {
  return { ...file.intake, workflow_state: workflowState(file) };
}

export function intakeQueue(state: PayerState) {
  return Object.values(state.cases)
    .filter(hasIntake)
    .map((file) => ({ ...intakeCase(file), member_name: memberOf(file, state)?.name ?? null }))
    .sort(byId);
}

/** The plan's own record of the member, which the request may contradict. */
export function memberOf(file: IntakeFile, state: PayerState) {
  const member = lookup(state.members, file.case.patient_id);
  if (!member) return null;
  const { patient, coverage } = member;
  return {
    name: fullName(patient),
    dob: patient.dob,
    sex: patient.sex,
    member_id: patient.member_id,
    coverage,
  };
}

export function documentFile(document: IntakeDocument): ArtifactDetails {
  const { id, case_id, kind, title } = document;
  return {
    id,
    case_id,
    owner: "provider",
    scope: "shared",
    artifact_type: kind,
    title,
    path: `intake/${fileName(id, title)}`,
    text: document.content,
    linked: kind === "document" ? { type: "document", id } : { type: "case", id: case_id },
    created_at: document.created_at,
  };
}

export const documentListing = (file: IntakeFile) =>
  file.documents.map((document) => artifact(documentFile(document), { withText: false }));
