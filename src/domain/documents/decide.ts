import type { JsonObject } from "../../events/json.js";
import { isUnsubmitted } from "../cases/events.js";
import { moveTo } from "../cases/status.js";
import { type ChartDocument, chartDocument } from "../chart/events.js";
import type { Decision, EventFrom } from "../decision.js";
import { firstFilled, isBlank } from "../fields.js";
import { filledIn, formsOf, validation } from "../forms/forms.js";
import { contentId, recordId } from "../ids.js";
import { documentsOf, type Folder, type ProviderState, whenClosed, whenSubmitted } from "../provider.js";
import { Refusal, refusalIn, refuse } from "../refusal.js";
import { step } from "../step.js";

export function findDocument(
  state: ProviderState,
  { document_id }: { document_id: string },
): ChartDocument | Refusal {
  for (const { documents } of [...Object.values(state.cases), ...Object.values(state.charts)]) {
    const found = documents.find(({ id }) => id === document_id);
    if (found) return found;
  }
  return refuse("not_found", `There is no document ${document_id}. docs.list_case_documents gives each id.`);
}

export function chosenDocuments(folder: Folder, ids: readonly string[]): ChartDocument[] | Refusal {
  const known = documentsOf(folder);
  const unknown = ids.filter((id) => !known.some((document) => document.id === id));
  if (unknown.length === 0)
    return [...new Set(ids)].flatMap((id) => known.find((document) => document.id === id) ?? []);
  return refuse(
    "not_found",
    `Neither this case nor its patient's chart has ${unknown.join(", ")}. See docs.list_case_documents.`,
  );
}

type Written = { id: string; kind: string; title: string; content: string; structured_data?: JsonObject };

function caseDocument({ case: { id: case_id, patient_id } }: Folder, written: Written, now: string) {
  return { ...chartDocument.parse({ ...written, patient_id, created_at: now }), case_id };
}

const nextId = ({ case: { id }, documents, separated }: Folder, content: unknown, prefix = "DOC") =>
  separated
    ? contentId(
        prefix,
        id,
        content,
        documents.map((document) => document.id),
      )
    : recordId(prefix, id, documents.length);

function upload(
  folder: Folder,
  written: Omit<Written, "id">,
  file_bytes: string | null,
  now: string,
): Decision<"provider"> {
  const data = {
    ...caseDocument(
      folder,
      { ...written, id: nextId(folder, [written.kind, written.title, written.content]) },
      now,
    ),
    file_bytes,
  };
  return [{ type: "EvidenceUploaded", data }];
}

type Upload = { kind: string; title: string };

const untitled = (_folder: Folder, { title }: Upload) =>
  isBlank(title) ? refuse("incomplete", "Give the document a title.") : undefined;

export const uploadText = step({
  check: untitled,
  sealed: whenClosed,
  decide: (
    folder: Folder,
    { kind, title, content }: Upload & { content: string | null },
    now: string,
  ): Decision<"provider"> => {
    return upload(
      folder,
      { kind, title, content: firstFilled(content, "(This document is empty.)") },
      null,
      now,
    );
  },
});

type UploadFile = Upload & { filename: string; mime_type: string; file_bytes: string; note: string | null };

export const uploadFile = step({
  check: untitled,
  sealed: whenClosed,
  decide: (
    folder: Folder,
    { kind, title, filename, mime_type, file_bytes, note }: UploadFile,
    now: string,
  ): Decision<"provider"> => {
    const isText = /^text\/|json|xml/i.test(mime_type);
    // Decoded, because Buffer.byteLength would count the line breaks of wrapped base64.
    const size_bytes = Buffer.from(
      file_bytes,
      !isText && /^[\w+/=\s]*$/.test(file_bytes) ? "base64" : "utf8",
    ).length;
    const content = [note, isText ? file_bytes : `(Attached file: ${filename})`]
      .filter((part) => !isBlank(part))
      .join("\n\n");
    const structured_data = {
      uploaded_file: {
        original_filename: filename,
        mime_type,
        size_bytes,
        artifact_id: `WSA-${nextId(folder, [kind, title, content])}`,
      },
      ...(note !== null && { upload_note: note }),
    };
    return upload(folder, { kind, title, content, structured_data }, file_bytes, now);
  },
});

/** Ready means that the required kinds of document are on hand and the forms are filled. It does not judge them. */
export function readinessOf(folder: Folder) {
  const kinds = new Set(documentsOf(folder).map(({ kind }) => kind));
  const missing_items = [
    ...folder.requirements.document_kinds.filter((kind) => !kinds.has(kind)),
    ...validation(formsOf(folder), folder.answers).missing_required_fields,
  ].sort();
  return { ready_to_submit: missing_items.length === 0, missing_items, warnings: [] };
}

type Bundle = { document_ids: string[]; include_chart_summary: boolean; include_form_responses: boolean };

export const assembleBundle = step({
  check: (folder, { document_ids }) => refusalIn(chosenDocuments(folder, document_ids)),
  sealed: whenSubmitted,
  decide: (folder: Folder, command: Bundle, now: string): Decision<"provider"> => {
    const chosen = chosenDocuments(folder, command.document_ids);
    if (chosen instanceof Refusal) return chosen;

    const [, ...questionnaires] = formsOf(folder);
    const responses = command.include_form_responses ? folder.responses : [];
    const rendered = questionnaires
      .filter((form) => responses.some(({ questionnaire_id }) => questionnaire_id === form.id))
      .map((form) => {
        const written = {
          id: recordId("DOC", folder.case.id, form.id),
          kind: "questionnaire_form",
          title: form.title,
        };
        return caseDocument(folder, { ...written, content: filledIn(form, folder.answers) }, now);
      });
    const readiness = readinessOf({ ...folder, documents: [...folder.documents, ...rendered] });
    const id = nextId(folder, command, "DOC-BUNDLE");
    const structured_data = {
      document_ids: [...new Set([...chosen, ...rendered].map((document) => document.id))],
      include_chart_summary: command.include_chart_summary,
      questionnaire_response_ids: responses.map((response) => response.id),
      package_artifact_id: `WSA-${id}`,
      readiness,
    };
    const content = [
      "# Submission bundle",
      "",
      ...[...chosen, ...rendered].map((document) => `- ${document.id}: ${document.title}`),
    ].join("\n");
    const bundle = caseDocument(
      folder,
      { id, kind: "submission_bundle", title: "Submission bundle", content, structured_data },
      now,
    );
    return [
      ...rendered.map(
        (document): EventFrom<"provider"> => ({
          type: "EvidenceUploaded",
          data: { ...document, file_bytes: null },
        }),
      ),
      { type: "BundleAssembled", data: bundle },
      ...afterBundling(folder, readiness.ready_to_submit),
    ];
  },
});

function afterBundling({ case: record }: Folder, ready: boolean): EventFrom<"provider">[] {
  if (ready) return isUnsubmitted(record.status) ? moveTo(record, "ready_to_submit") : [];
  return record.status === "ready_to_submit" ? moveTo(record, "docs_needed") : [];
}
