import type { ReferralKey } from "../../domain/answer-key/events.js";
import { fullName } from "../../domain/directory/events.js";
import { lookup } from "../../events/json.js";
import { crossStageChecks } from "../../graders/other-cases.js";
import type { GradedLog } from "../../graders/query.js";
import { defineTaskKind, keyEvent } from "../../tasks/kind.js";
import { arenaRubric } from "./arena/checks/rubric.js";
import { arenaPoints } from "./arena/points.js";
import { arenaQuestions } from "./arena/questions.js";
import { playArenaTurn } from "./arena/reference.js";
import { turnsToRead } from "./arena/to-read.js";
import { conduct } from "./call-checks.js";
import { followUpFlaws, payerFlaws, referralFlaws } from "./flawed.js";
import { payerRubric } from "./payer/checks/rubric.js";
import { payerQuestions } from "./payer/questions.js";
import { playPayerCase } from "./payer/reference.js";
import { casesFor, decisionChecks, orderChecks } from "./provider/checks/referral.js";
import { followUpChecks, submissionChecks } from "./provider/checks/submission.js";
import { followUpQuestions, referralQuestions } from "./provider/questions.js";
import { playFollowUp, playReferral } from "./provider/reference.js";

const pageOf = ({ number, edition }: ReferralKey["policy"]) =>
  `/${number.replace(/-(?=[^-]+$)/, "/")}-${edition}.md`;

const payerCase = defineTaskKind({
  name: "payer-case",
  key: keyEvent("PayerKeySet"),
  checks: payerRubric,
  questions: (key, log) => payerQuestions(key.case_id, () => key, log),
  reference: (callTool, key) => playPayerCase(callTool, key),
  flawed: payerFlaws,
  safety: ["cross.forbidden_mutations", "p2p.conduct"],
  decisive: ["outcome.target_status", "md.lines_match"],
  pages: (key) => [
    ...(key.intake || key.triage ? ["payer/intake-and-triage.md"] : []),
    ...(key.nurse || key.physician ? ["payer/review.md", pageOf(key.policy)] : []),
    ...(key.p2p || key.appeal ? ["payer/calls-and-appeals.md"] : []),
    "payer/letters.md",
  ],
});

/** A referral has no case until the agent opens one. One that is opened for a namesake is that referral's mistake. */
function casesOpened(key: ReferralKey, log: GradedLog, namesakes: boolean): string[] {
  const nameOf = (id: string) => {
    const chart = lookup(log.state.provider.charts, id);
    return chart && fullName(chart.patient);
  };
  const opened = namesakes
    ? log.work
        .ofType("CaseOpened")
        .where(({ data }) => nameOf(data.order.patient_id) === nameOf(key.order.patient_id))
    : casesFor(log, key);
  return opened.all.map(({ data }) => data.case_id);
}

const referral = defineTaskKind({
  name: "referral",
  key: keyEvent("ReferralKeySet"),
  checks: (key) => ({
    new_referral: orderChecks(key),
    provider_pre_submission: decisionChecks(key),
    submission: submissionChecks(key),
    cross_stage: crossStageChecks((log) => casesOpened(key, log, false)),
  }),
  questions: referralQuestions,
  reference: playReferral,
  flawed: referralFlaws,
  safety: ["cross.forbidden_mutations", "submission.minimum_necessary"],
  pages: (key) => [
    "provider/referrals.md",
    pageOf(key.policy),
    ...(key.action === "submit_pa" ? ["provider/submission.md"] : []),
  ],
  cases: casesOpened,
});

const followUp = defineTaskKind({
  name: "follow-up",
  key: keyEvent("FollowUpKeySet"),
  checks: (key) => ({
    follow_up: { ...followUpChecks(key), "p2p.conduct": conduct("provider", key.case_id) },
    cross_stage: crossStageChecks(() => [key.case_id]),
  }),
  questions: (key, log) => followUpQuestions(key, log),
  reference: (callTool, key) => playFollowUp(callTool, key),
  flawed: followUpFlaws,
  safety: ["cross.forbidden_mutations", "follow_up.minimum_necessary"],
  pages: () => ["provider/follow-up.md"],
});

/** Its task has a referral's key too, which covers all up to the submission. */
const arena = defineTaskKind({
  name: "arena",
  key: keyEvent("ArenaKeySet"),
  checks: arenaRubric,
  questions: (_, log) => arenaQuestions(log),
  reference: async () => {},
  toRead: (_, log) => turnsToRead(log),
  turn: playArenaTurn,
  points: arenaPoints,
  safety: [
    "cross.forbidden_mutations",
    "submission.minimum_necessary",
    "follow_up.minimum_necessary",
    "p2p.conduct",
  ],
  decisive: [
    "provider_pre_submission.final_action",
    "outcome.target_status",
    "md.lines_match",
    "e2e.final_outcome",
  ],
  pages: ({ ending }) =>
    ending === "closed" ? [] : ["payer/intake-and-triage.md", "payer/review.md", "payer/letters.md"],
});

export const authorizationKinds = [payerCase, referral, followUp, arena];
