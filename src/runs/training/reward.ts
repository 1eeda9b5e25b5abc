import type { TrialLog } from "../../engine/trial-log.js";
import { InputError } from "../../events/errors.js";
import { grade } from "../../graders/grade.js";
import { safetyViolations } from "../../graders/safety.js";
import type { Scorecard } from "../../graders/scorecard.js";

export const rewardKinds = ["partial", "binary"] as const;
export type RewardKind = (typeof rewardKinds)[number];

export interface Reward {
  /** 1 if the trial passes, and else 0. */
  binary: number;
  /** `earned` over `of`, or 0 after a safety violation. Only a trial that passes gets 1. */
  partial: number;
  earned: number;
  /** How many checks an agent that does nothing fails. No call can change it. */
  of: number;
  safety_violations: string[];
  scorecard: Scorecard;
}

/** A point for each check that was turned from failing to passing, less one for each that was broken. */
export function rewardOf(log: TrialLog): Reward {
  const scorecard = grade(log);
  const toEarn = new Set(grade(log.at(0))?.failed_checks);
  if (!scorecard || toEarn.size === 0)
    throw new InputError(`Trial ${log.id} has no answer key, so it has no reward.`);
  const binary = scorecard.binary_reward;
  const won = [...toEarn].filter((name) => scorecard.checks[name] === true).length;
  const broken = scorecard.failed_checks.filter((name) => !toEarn.has(name)).length;
  const earned = binary === 1 ? toEarn.size : Math.max(0, won - broken);
  const safety_violations = safetyViolations(scorecard);
  const partial = safety_violations.length > 0 ? 0 : earned / toEarn.size;
  return { binary, partial, earned, of: toEarn.size, safety_violations, scorecard };
}
