import type { PayerKey } from "../../../../domain/answer-key/events.js";
import type { LineItem } from "../../../../domain/intake/events.js";
import type { LineDecision } from "../../../../domain/review/events.js";
import { bare } from "../../../../graders/text.js";
import type { Faults } from "../../../../graders/verdict.js";

function rightly({ decision, approved_units, approved_site }: LineDecision): string {
  if (decision !== "partial_approve") return decision;
  return `${decision}, for ${approved_units} units${approved_site ? `, with the site ${approved_site}` : ""}`;
}

/** `keyed` are the intake's lines, which may stand in another order than the form's. */
export function lineFaults(
  { physician, full }: PayerKey,
  made: readonly LineDecision[],
  keyed: readonly LineItem[],
): Faults {
  return (physician?.lines ?? []).map((right, index) => {
    const line = full?.lines[index];
    const item = keyed.find(({ procedures }) =>
      procedures.some(({ code }) => bare(code) === bare(line?.code ?? "")),
    );
    const number = item?.line_number ?? right.line_number;
    const given = made.findLast(({ line_number }) => line_number === number);
    const grants = given?.decision === "approve" || given?.decision === "partial_approve";
    const asked = item?.requested_units ?? (right.decision === "approve" ? right.approved_units : null);
    const site = given?.approved_site === item?.place_of_service ? undefined : given?.approved_site;
    // Cutting the units is as clear whether the line is called approved or approved in part.
    const agrees =
      right.decision === "deny"
        ? given?.decision === "deny"
        : grants &&
          (given.approved_units ?? asked) === right.approved_units &&
          (index > 0 || site === right.approved_site);
    return !agrees && `Line ${number} should be ${rightly(right)}.`;
  });
}
