import { howToSettle } from "../../analysis/words.js";
import type { TrialLog } from "../../engine/trial-log.js";
import { isJsonObject, type Json } from "../../events/json.js";
import { namesIn } from "../../graders/outcome.js";
import type { Grade } from "../../notes/notes.js";
import { gradeAtHand } from "../../scoring/grading.js";
import { verdictsIn } from "../../scoring/verdicts.js";
import type { Card } from "./shapes.js";

const entries = (table: Json | undefined) => Object.entries(isJsonObject(table) ? table : {});

/** The stored grade of the log as it is now, or else a fresh one. Looking at a trial stores nothing. */
export function cardOf(log: TrialLog, digest: string, grades: readonly Grade[]): Card | null {
  const stored = grades.findLast((grade) => grade.digest === digest);
  const scorecard = (stored ?? gradeAtHand(log))?.scorecard;
  if (!scorecard) return null;
  const stages = new Map(
    entries(scorecard.stages).flatMap(([stage, card]) =>
      entries(isJsonObject(card) ? card.checks : undefined).map(([name]) => [name, stage]),
    ),
  );
  return {
    basis: !stored ? "provisional" : stored.graded_by === "original" ? "original" : "stored",
    passed: scorecard.binary_reward === 1,
    settle: namesIn(scorecard.unjudged_checks).length > 0 ? howToSettle(log.id) : null,
    checks: Array.from(verdictsIn(scorecard), ([name, { state, ...grounds }]) => ({
      name,
      stage: stages.get(name) ?? name.replace(/[.:].*/, ""),
      verdict: state,
      ...grounds,
    })),
  };
}
