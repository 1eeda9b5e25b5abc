import type { ChartDocument } from "../domain/chart/events.js";
import { type ArtifactDetails, artifact, fileName } from "./artifacts.js";

export function chartFile(
  document: ChartDocument,
  case_id: string,
  side: "provider" | "cm",
): ArtifactDetails {
  const { id, title, kind, content, created_at } = document;
  const bundle = kind === "submission_bundle";
  return {
    id: `WSA-${id}`,
    case_id,
    owner: side,
    scope: side,
    artifact_type: bundle ? "submission_package" : "document",
    title,
    path: `${bundle ? "packages" : "documents"}/${fileName(id, title)}`,
    text: content,
    linked: { type: "document", id },
    created_at,
  };
}

/** A chart document has a file only within a case's folder. */
export function documentView(document: ChartDocument, caseId = document.case_id) {
  return {
    ...document,
    artifacts:
      caseId === null ? [] : [artifact(chartFile(document, caseId, "provider"), { withText: false })],
  };
}
