import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { chartDocument } from "../chart/events.js";
import { maybeText, text, texts } from "../fields.js";

export const evidenceKind = z.enum([
  "chart_note",
  "progress_note",
  "imaging_report",
  "lab_summary",
  "lab_result",
  "questionnaire_form",
  "letter_of_medical_necessity",
  "other",
]);

const readiness = z.object({ ready_to_submit: z.boolean(), missing_items: texts, warnings: texts });

/** What a bundle document's `structured_data` holds. */
export const bundleContents = z.object({
  document_ids: texts,
  include_chart_summary: z.boolean(),
  questionnaire_response_ids: texts,
  package_artifact_id: text,
  readiness,
});

const caseDocument = chartDocument.extend({ case_id: text });

export const documentEvents = [
  // `file_bytes` is the upload exactly as it was sent.
  eventType("EvidenceUploaded", ["provider"], caseDocument.extend({ file_bytes: maybeText })),
  eventType("BundleAssembled", ["provider"], caseDocument),
];
