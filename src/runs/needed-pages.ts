import type { DomainEvent } from "../domain/events.js";
import type { Task } from "../engine/task.js";
import type { Handbook } from "./handbook.js";

/** The chapters on each step that the answer key grades, and the end of the governing policy's path. */
function neededFor({ type, data: key }: DomainEvent): (string | false | null)[] {
  const governing = ({ number, edition }: { number: string; edition: string }) =>
    `/${number.replace(/-(?=[^-]+$)/, "/")}-${edition}.md`;
  switch (type) {
    case "PayerKeySet":
      return [
        (key.intake || key.triage) && "payer/intake-and-triage.md",
        (key.nurse || key.physician) && "payer/review.md",
        (key.nurse || key.physician) && governing(key.policy),
        (key.p2p || key.appeal) && "payer/calls-and-appeals.md",
        "payer/letters.md",
      ];
    case "ReferralKeySet":
      return [
        "provider/referrals.md",
        governing(key.policy),
        key.action === "submit_pa" && "provider/submission.md",
      ];
    case "FollowUpKeySet":
      return ["provider/follow-up.md"];
    case "ArenaKeySet":
      return key.ending === "closed"
        ? []
        : ["payer/intake-and-triage.md", "payer/review.md", "payer/letters.md"];
    case "CareKeySet":
      return ["care/opening.md", "care/outreach.md"].concat(
        key.willingness === "refuses" ? [] : ["care/assessment.md", "care/plan.md"],
      );
    default:
      return [];
  }
}

/** Of the pages that the agent has, those that the task needs. Unknown for a handbook that is not ours. */
export function neededPages(task: Task, { pages, mounted }: Handbook): string[] | undefined {
  if (mounted) return undefined;
  const ends = task.setup.flatMap(neededFor).filter((end) => typeof end === "string");
  return [...pages.keys()].filter((path) => ends.some((end) => path.endsWith(end)));
}
