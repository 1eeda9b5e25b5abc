export const outcomes = ["passed", "failed", "unjudged"] as const;
export type Outcome = (typeof outcomes)[number];

/** A fresh scorecard or a stored one, which may be of an older grader or of chi-Bench's. */
type Card = { binary_reward?: unknown; failed_checks?: unknown; unjudged_checks?: unknown };

export const namesIn = (checks: unknown): string[] => (Array.isArray(checks) ? checks.map(String) : []);

/** `unjudged`: no check failed, and some rest on words that no model has read. */
export function outcomeOf({ binary_reward, failed_checks, unjudged_checks }: Card): Outcome {
  if (binary_reward === 1) return "passed";
  return namesIn(failed_checks).length === 0 && namesIn(unjudged_checks).length > 0 ? "unjudged" : "failed";
}

/** Null where it is not known. */
export const passedIf = (outcome: Outcome | null): boolean | null =>
  outcome === null || outcome === "unjudged" ? null : outcome === "passed";
