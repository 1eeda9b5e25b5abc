import type { CareState } from "../domain/care.js";
import type { Message } from "../domain/cases/events.js";
import { recordId } from "../domain/ids.js";
import type { PayerState } from "../domain/payer.js";
import { documentsOf, type Folder, folderOf, type ProviderState } from "../domain/provider.js";
import type { WorldState } from "../domain/state.js";
import type { Side } from "../domain/trial/events.js";
import type { WrittenFile } from "../domain/workspace/events.js";
import { lookup } from "../events/json.js";
import { type ArtifactDetails, fileName } from "./artifacts.js";
import { chartFile } from "./documents.js";
import { documentFile } from "./intake.js";
import { letterFile } from "./letters.js";
import { threadFiles } from "./p2p.js";

/** A side's case folders. They are drawn from its state, and so hold nothing that its tools could not show. */
export type Workspace = { files: ArtifactDetails[]; cases: Map<string, boolean> };

export function messageFile({ id, case_id, kind, subject, body, created_at }: Message): ArtifactDetails {
  return {
    id: `WSA-${id}`,
    case_id,
    owner: "payer",
    scope: kind === "member_notification" ? "payer" : "shared",
    artifact_type: "message",
    title: subject,
    path: `messages/${fileName(id, subject)}`,
    text: `# ${subject}\n\n${body}`,
    linked: { type: "message", id },
    created_at,
  };
}

function writtenFile({ case_id, author, shared, path, content, written_at }: WrittenFile): ArtifactDetails {
  const scope = shared ? "shared" : author;
  return {
    id: recordId("WSA-FS", case_id, `${scope}/${path}`),
    case_id,
    owner: author,
    scope,
    artifact_type: "working_file",
    title: path,
    path,
    text: content,
    linked: { type: "case", id: case_id },
    created_at: written_at,
    created_by: author,
  };
}

export function providerFiles(state: ProviderState, folder: Folder): ArtifactDetails[] {
  const case_id = folder.case.id;
  const submitted = folder.submissions.flatMap(
    ({ id, request_form, documents, submitted_at: created_at }, index) => {
      const form = documentFile({
        id,
        case_id,
        kind: "intake_request_form",
        title: "Request",
        content: request_form,
        created_at,
      });
      const copies = documents.map((document) =>
        documentFile({ ...document, case_id, kind: "document", created_at }),
      );
      return [form, ...copies].map((file) =>
        index === 0 ? file : { ...file, path: `resubmission-${index}/${file.path}` },
      );
    },
  );
  return [
    ...documentsOf(folder).map((document) => chartFile(document, case_id, "provider")),
    ...submitted,
    ...folder.messages.map(messageFile),
    ...folder.letters.map(letterFile),
    ...folder.p2p.flatMap((call) => threadFiles(call, "provider")),
    ...state.files.filter((file) => file.case_id === case_id).map(writtenFile),
  ];
}

function providerWorkspace(state: ProviderState): Workspace {
  const files = Object.values(state.cases);
  return {
    files: files.flatMap((file) => providerFiles(state, folderOf(state, file))),
    cases: new Map(files.map((file) => [file.case.id, file.submissions.length > 0])),
  };
}

function payerWorkspace(state: PayerState): Workspace {
  const drawn = Object.values(state.cases).flatMap((file) => [
    ...file.documents.map(documentFile),
    ...file.messages.map(messageFile),
    ...file.letters.map(letterFile),
    ...file.p2p.flatMap((call) => threadFiles(call, "payer")),
  ]);
  return {
    files: [...drawn, ...state.files.map(writtenFile)],
    cases: new Map(Object.keys(state.cases).map((id) => [id, true])),
  };
}

function careWorkspace(state: CareState): Workspace {
  const drawn = Object.values(state.cases).flatMap(({ case: { case_id, patient_id } }) =>
    (lookup(state.charts, patient_id)?.documents ?? []).map((document) => chartFile(document, case_id, "cm")),
  );
  return {
    files: [...drawn, ...state.files.map(writtenFile)],
    cases: new Map(Object.keys(state.cases).map((id) => [id, false])),
  };
}

export const workspaces: { [S in Side]: (state: WorldState[S]) => Workspace } = {
  provider: providerWorkspace,
  payer: payerWorkspace,
  cm: careWorkspace,
  assistant: () => ({ files: [], cases: new Map() }),
  staff: () => ({ files: [], cases: new Map() }),
};

export const workspaceOf = <S extends Side>(state: WorldState, side: S): Workspace =>
  workspaces[side](state[side]);
