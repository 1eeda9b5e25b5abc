import { firstFilled } from "../fields.js";
import { active, type CaseFile } from "../payer.js";
import type { PhysicianChoice, PhysicianDecision } from "../review/events.js";

/** The review that a determination has to rest on. */
export type Source = {
  source: "nurse_recommendation" | "md_decision";
  record_id: string;
  reviewer_id: string;
  recommendation: Exclude<PhysicianChoice, "request_info">;
  rationale: string;
};

/** The physician's word beats the nurse's. Once a physician has had the case, it never falls back to the nurse. */
export function sourceOf(file: CaseFile): Source | undefined {
  const decision = active(file.decisions);
  if (decision && decision.decision !== "request_info")
    return {
      source: "md_decision",
      record_id: decision.id,
      reviewer_id: decision.reviewer_id,
      recommendation: decision.decision === "p2p_review" ? afterCall(file, decision) : decision.decision,
      rationale: firstFilled(decision.determination_rationale, decision.clinical_notes),
    };
  const nurse = active(file.recommendations);
  if (file.decisions.length > 0 || nurse?.recommendation !== "approve") return undefined;
  return {
    source: "nurse_recommendation",
    record_id: nurse.id,
    reviewer_id: nurse.reviewer_id,
    recommendation: "approve",
    rationale: nurse.clinical_notes,
  };
}

function afterCall(file: CaseFile, decision: PhysicianDecision): Source["recommendation"] {
  const call = file.p2p.find(({ request }) => request.id === decision.p2p_request_id) ?? file.p2p.at(-1);
  if (!call?.request.outcome) return "p2p_review";
  return call.request.outcome === "overturn_to_approval" ? "approve" : "deny";
}
