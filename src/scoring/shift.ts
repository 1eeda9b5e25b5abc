import type { Scorecard } from "../graders/scorecard.js";

/** What an item is worth if its work is right, and a deadline or a reminder was missed. */
const RIGHT_BUT_LATE = 0.5;

const isDeadline = (check: string) => check.includes("/shift.on_time:");
const isOfTime = (check: string) => isDeadline(check) || check.endsWith("/shift.reminded");

/** A shift's scorecard, from that of its items taken as a marathon's cases. */
export function scoreShift(card: Scorecard): Scorecard {
  const { cases = [], passed_cases = 0, checks } = card;
  const right = cases.filter(
    ({ failed_checks, unjudged_checks }) => unjudged_checks.length === 0 && failed_checks.every(isOfTime),
  ).length;
  const deadlines = Object.keys(checks).filter(isDeadline);
  return {
    ...card,
    fractional_reward: (passed_cases + RIGHT_BUT_LATE * (right - passed_cases)) / cases.length,
    right_cases: right,
    dropped_cases: cases.filter(({ failed_checks }) =>
      failed_checks.some((check) => check.includes("/shift.finished:")),
    ).length,
    deadlines_met: deadlines.filter((check) => checks[check] === true).length,
    total_deadlines: deadlines.length,
  };
}
