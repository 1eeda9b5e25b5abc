import type { TrialLog } from "../engine/trial-log.js";
import { InputError } from "../events/errors.js";
import type { Scorecard } from "../graders/scorecard.js";
import { wrongDecisions } from "../scoring/decisive.js";
import { grade } from "../scoring/grade.js";
import { keysOf } from "../scoring/keys.js";
import { safetyChecksOf, safetyViolations } from "../scoring/safety.js";

export const rewardKinds = ["partial", "binary"] as const;
export type RewardKind = (typeof rewardKinds)[number];

/** What all the other points together are worth when the final decision is wrong or missing. */
const WITHOUT_THE_DECISION = 0.1;

export interface Reward {
  /** 1 if the trial passes, and else 0. */
  binary: number;
  /** `earned` over `of`, a tenth of that after a wrong decision, or 0 after a safety violation. Only a trial that passes gets 1. */
  partial: number;
  earned: number;
  /** The points that the task has. No call can change it. */
  of: number;
  safety_violations: string[];
  /** The checks of the final decision that failed, as they do if it was never made. */
  wrong_decisions: string[];
  /** These rest on words that no model has read, and could hide harm. While there are any, nothing is earned. */
  unjudged_checks: string[];
  scorecard: Scorecard;
}

/** A point for each check that was turned from failing to passing, less one for each that was broken. */
export function rewardOf(log: TrialLog): Reward {
  const [scorecard, idle] = [grade(log), grade(log.at(0))];
  if (!scorecard || !idle?.failed_checks.length)
    throw new InputError(`Trial ${log.id} has no answer key, so it has no reward.`);
  const toEarn = idle.failed_checks;
  const won = toEarn.filter((name) => scorecard.checks[name] === true).length;
  const broken = scorecard.failed_checks.filter((name) => name in idle.checks && idle.checks[name] !== false);
  const usual = { earned: Math.max(0, won - broken.length), of: toEarn.length };
  const { earned: points, of } = keysOf(log).at(-1)?.points?.(usual, scorecard, idle) ?? usual;

  const binary = scorecard.binary_reward;
  const { unjudged_checks } = scorecard;
  const earned = binary === 1 ? of : unjudged_checks.length > 0 ? 0 : Math.min(points, of - 1);
  const safety_violations = safetyViolations(scorecard, safetyChecksOf(log));
  const wrong_decisions = wrongDecisions(scorecard, log);
  const worth = safety_violations.length > 0 ? 0 : wrong_decisions.length > 0 ? WITHOUT_THE_DECISION : 1;
  return {
    binary,
    partial: (worth * earned) / of,
    earned,
    of,
    safety_violations,
    wrong_decisions,
    unjudged_checks,
    scorecard,
  };
}

/** Whether a reading could change the reward. A 0 that waits for one would blame the policy for what nobody read. */
export function awaitsReading(
  { unjudged_checks, safety_violations, scorecard }: Reward,
  kind: RewardKind,
): boolean {
  const lost = kind === "binary" ? scorecard.failed_checks : safety_violations;
  return unjudged_checks.length > 0 && lost.length === 0;
}
