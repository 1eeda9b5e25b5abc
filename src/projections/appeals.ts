import type { Appeal } from "../domain/appeals/events.js";

export function appealView(appeal: Appeal) {
  const { level, outcome, assigned_reviewer_id, original_reviewer_id } = appeal;
  const external = level === "external";
  return {
    ...appeal,
    status: outcome ?? "filed",
    assigned_reviewer_role: outcome && (external ? "external_reviewer" : "appeals_medical_director"),
    independence_validated: outcome && assigned_reviewer_id !== original_reviewer_id,
    external_vendor: external ? assigned_reviewer_id : null,
    binding_result: external && outcome !== null,
  };
}
