import type { Side } from "../domain/trial/events.js";
import type { JsonObject } from "../events/json.js";

type Owner = Side;

export type ArtifactDetails = {
  id: string;
  case_id: string;
  owner: Owner;
  scope: Owner | "shared";
  artifact_type: string;
  title: string;
  /** Below `<case>/<scope>/`. */
  path: string;
  text: string | null;
  linked: { type: string; id: string };
  created_at: string;
  created_by?: string | null;
  thread_id?: string;
  details?: JsonObject;
};

const MIME_TYPES: Record<string, string> = {
  md: "text/markdown",
  eml: "message/rfc822",
  json: "application/json",
};

export const pathOf = (file: ArtifactDetails) => `${file.case_id}/${file.scope}/${file.path}`;

/** A record shown as a file, in the shape that chi-Bench gives its workspace artifacts. */
export function artifact(file: ArtifactDetails, { withText = true } = {}) {
  const filename = file.path.slice(file.path.lastIndexOf("/") + 1);
  return {
    id: file.id,
    case_id: file.case_id,
    owner: file.owner,
    scope: file.scope,
    artifact_type: file.artifact_type,
    title: file.title,
    content: withText ? file.text : null,
    filename,
    relative_path: pathOf(file),
    mime_type: MIME_TYPES[filename.slice(filename.lastIndexOf(".") + 1)] ?? "application/octet-stream",
    size_bytes: Buffer.byteLength(file.text ?? ""),
    linked_resource_type: file.linked.type,
    linked_resource_id: file.linked.id,
    previewable: true,
    channel: file.thread_id ? "peer_to_peer" : null,
    thread_id: file.thread_id ?? null,
    audience: file.scope === "shared" ? ["payer", "provider"] : [file.scope],
    details: file.details ?? {},
    created_at: file.created_at,
    created_by: file.created_by ?? null,
    // Text travels in results, so there is nothing to download.
    provider_content_url: null,
    payer_content_url: null,
  };
}

export function fileName(id: string, title: string): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return `${id.replace(/[^\w-]/g, "_")}__${words.join("-").slice(0, 60)}.md`;
}
