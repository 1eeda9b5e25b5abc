import type { JsonObject } from "../events/json.js";
import { outcomeOf } from "../graders/outcome.js";
import { type StoredVerdict, verdictsIn } from "../scoring/verdicts.js";
import { indent, table } from "./terminal.js";

export const grounds = ({ reason, evidence }: Pick<StoredVerdict, "reason" | "evidence">) =>
  `${reason ?? ""}${evidence.length > 0 ? ` [position ${evidence.join(", ")}]` : ""}`;

const HEADINGS = { passed: "PASS", failed: "FAIL", unjudged: "UNJUDGED" };

/** Of many trials, only the failed and unjudged checks are shown. */
export function describeScorecard(card: JsonObject, everyCheck: boolean): string {
  const origin = card.graded_by === "original" ? " This is the scorecard that chi-Bench published." : "";
  const jury = Array.isArray(card.judges) ? ` Judged by ${card.judges.join(", ")}.` : "";
  const result = HEADINGS[outcomeOf(card)];
  const heading = `${result} ${card.task} (${card.trial}): ${card.passed_checks} of ${card.total_checks} checks.${origin}${jury}`;
  const shown = ({ state, advisory }: StoredVerdict) =>
    advisory || state === "pass" ? everyCheck : state !== "not_applicable";
  const rows = [...verdictsIn(card)]
    .filter(([, verdict]) => shown(verdict))
    .map(([name, verdict]) => [
      `${verdict.state}${verdict.advisory ? " (advisory)" : ""}`,
      name,
      grounds(verdict),
    ]);
  return rows.length > 0 ? `${heading}\n${indent(table(rows))}` : heading;
}
