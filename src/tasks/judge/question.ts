import { z } from "zod";
import { sha256 } from "../../events/hash.js";
import { canonicalJson } from "../../events/json.js";
import { type Check, errored, type Verdict } from "../../graders/verdict.js";
import type { Question } from "../../models/ask.js";
import type { Vote } from "./votes.js";

/** One question for each juror, and the checks that their answers settle. */
export interface JudgeQuestion {
  question: Question;
  /** The hash of all that a juror is shown. A stored vote counts only for the very question that it answered. */
  id: string;
  /** The names of its checks. */
  names: string[];
  checks(votes: readonly Vote[]): Record<string, Check>;
}

/**
 * Each check is given every juror's answer, and its name begins with `judge.`. If one juror gave none, all are errors:
 * a jury that shrank whenever a server was down would be another jury from trial to trial.
 */
export function judgeQuestion<Answer>(
  question: Question<Answer>,
  checks: Record<string, (answers: Answer[]) => Verdict>,
): JudgeQuestion {
  function settle(decide: (answers: Answer[]) => Verdict, votes: readonly Vote[]): Verdict {
    if (votes.length === 0)
      return errored("The judge was not asked this. Judge the trial again, with `caselog grade --judge`.");
    const failed = votes.find((vote) => vote.error !== null)?.error;
    return failed ? errored(failed) : decide(votes.map(({ answer }) => question.shape.parse(answer)));
  }
  return {
    question,
    id: sha256(canonicalJson({ ...question, shape: z.toJSONSchema(question.shape, { io: "input" }) })).slice(
      0,
      32,
    ),
    names: Object.keys(checks),
    checks: (votes) =>
      Object.fromEntries(Object.entries(checks).map(([name, decide]) => [name, () => settle(decide, votes)])),
  };
}
