import type { GradedLog, LoggedEvent } from "../graders/query.js";
import { arenaQuestions } from "../suites/authorization/arena/questions.js";
import { payerQuestions } from "../suites/authorization/payer/questions.js";
import { followUpQuestions, referralQuestions } from "../suites/authorization/provider/questions.js";
import { careQuestions } from "../suites/care/questions.js";
import { patientQuestions } from "../suites/patient/questions.js";
import type { JudgeQuestion } from "../tasks/judge/question.js";

function briefFor({ type, data: key }: LoggedEvent, log: GradedLog): JudgeQuestion[] {
  switch (type) {
    case "PayerKeySet":
      return payerQuestions(key.case_id, () => key, log);
    case "ReferralKeySet":
      return referralQuestions(key, log);
    case "FollowUpKeySet":
      return followUpQuestions(key, log);
    case "ArenaKeySet":
      return arenaQuestions(log);
    case "CareKeySet":
      return careQuestions(key, log);
    case "PatientKeySet":
      return patientQuestions(key, log);
    default:
      return [];
  }
}

/** What a jury is asked about one case. A domain brings its own questions with a line above. */
export const questionsOf = (log: GradedLog): JudgeQuestion[] =>
  log.setup.all.flatMap((event) => briefFor(event, log));
