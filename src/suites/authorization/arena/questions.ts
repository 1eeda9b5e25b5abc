import type { GradedLog } from "../../../graders/query.js";
import { sharedRequest } from "../../../projections/turn.js";
import type { JudgeQuestion } from "../../../tasks/judge/question.js";
import { payerQuestions } from "../payer/questions.js";
import { followUpQuestions } from "../provider/questions.js";
import { reviewKey } from "./checks/review-key.js";

/** What both sides write once the request is sent. The referral's own key covers what came before. */
export function arenaQuestions(log: GradedLog): JudgeQuestion[] {
  const request = sharedRequest(log);
  if (!request) return [];
  const { case_id } = request;
  return [
    ...followUpQuestions({ case_id, documents: [] }, log),
    ...payerQuestions(case_id, (moment) => reviewKey(log, request, moment), log),
  ];
}
