import type { Letter } from "../domain/letters/events.js";
import { type ArtifactDetails, artifact, fileName } from "./artifacts.js";

function letterText(letter: Letter): string {
  return [
    `# ${letter.subject}`,
    letter.body,
    letter.supporting_basis && `Basis: ${letter.supporting_basis}`,
    letter.policy_citations.length > 0 && `Policy: ${letter.policy_citations.join("; ")}`,
    letter.appeal_information && `Appeal: ${letter.appeal_information}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function letterFile(letter: Letter): ArtifactDetails {
  return {
    id: `WSA-${letter.id}`,
    case_id: letter.case_id,
    owner: "payer",
    scope: letter.delivered_at ? "shared" : "payer",
    artifact_type: "letter",
    title: letter.subject,
    path: `letters/${fileName(letter.id, letter.subject)}`,
    text: letterText(letter),
    linked: { type: "letter", id: letter.id },
    created_at: letter.created_at,
  };
}

export function letterView(letter: Letter) {
  return { ...letter, artifacts: [artifact(letterFile(letter), { withText: false })] };
}
