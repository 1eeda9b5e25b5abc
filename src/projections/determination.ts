import { sourceOf } from "../domain/determination/source.js";
import { active, type CaseFile } from "../domain/payer.js";
import type { Finding } from "../domain/review/events.js";
import { appealView } from "./appeals.js";
import { workflowState } from "./workflow-state.js";

export function determinationSummary(file: CaseFile) {
  const source = sourceOf(file);
  const { nurse, physician } = file.reviews;
  const evaluations = (physician.length > 0 ? physician : nurse).flatMap(
    (review) => review.criteria_evaluations,
  );
  const count = (finding: Finding) => evaluations.filter(({ result }) => result === finding).length;
  const { id, policy_summary, policy_version, policy_citations } = file.policy;
  return {
    case_id: file.case.id,
    case_status: file.case.status,
    authorization_number: file.case.authorization_number,
    source: source?.source ?? null,
    source_record_id: source?.record_id ?? null,
    recommendation: source?.recommendation ?? null,
    nurse_recommendation: active(file.recommendations) ?? null,
    md_decision: active(file.decisions) ?? null,
    policy: { id, policy_summary, policy_version, policy_citations },
    criteria_summary: {
      total: evaluations.length,
      met: count("met"),
      not_met: count("not_met"),
      unclear: count("unclear"),
    },
    documentation_gaps: count("not_met") + count("unclear"),
    rationale: source?.rationale ?? "",
    determination: file.determination,
    appeals: file.appeals.map(appealView),
    workflow_state: workflowState(file),
  };
}
