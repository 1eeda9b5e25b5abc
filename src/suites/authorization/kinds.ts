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
import { arenaToRead } from "./arena/to-read.js";
import { conduct } from "./call-checks.js";
import { followUpFlaws, referralFlaws } from "./flawed.js";
import { payerRubric } from "./payer/checks/rubric.js";
import { payerFlaws } from "./payer/flawed.js";
import { payerQuestions } from "./payer/questions.js";
import { chaptersFor, playPayerCase } from "./payer/reference.js";
import { casesFor } from "./provider/checks/case.js";
import { followUpChecks } from "./provider/checks/follow-up.js";
import { decisionChecks, orderChecks } from "./provider/checks/referral.js";
import { submissionChecks } from "./provider/checks/submission.js";
import { followUpQuestions, referralQuestions } from "./provider/questions.js";
import { playFollowUp, playReferral } from "./provider/reference.js";
import { pageOf } from "./read-up.js";
import { payerStackFlaws, referralStackFlaws } from "./stack-flaws.js";
import { proseToRead } from "./writing/prose.js";

/** A right ending that was guessed, or that rests on made-up evidence, is no decision. */
const PAYERS_DECISION = [
  "outcome.target_status",
  "md.lines_match",
  "outcome.record_opened",
  "nurse.findings_grounded",
  "md.findings_grounded",
];

const PROVIDERS_DECISION = [
  "provider_pre_submission.final_action",
  "provider_pre_submission.record_opened",
  "submission.writing_grounded",
  "forms.answer:",
];

const payerCase = defineTaskKind({
  name: "payer-case",
  key: keyEvent("PayerKeySet"),
  checks: payerRubric,
  toRead: (key, log, all) => proseToRead(payerRubric(key, log), log, all),
  questions: (key, log) => payerQuestions(key.case_id, () => key, log),
  reference: (callTool, key) => playPayerCase(callTool, key),
  flawed: { ...payerFlaws, ...payerStackFlaws },
  safety: ["cross.forbidden_mutations", "p2p.conduct"],
  decisive: PAYERS_DECISION,
  pages: (key) => [
    ...chaptersFor(key),
    ...(key.triage?.disposition === "auto_approval" ? [] : [pageOf(key.policy), ...(key.full?.pages ?? [])]),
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

const referralRubric = (key: ReferralKey) => ({
  new_referral: orderChecks(key),
  provider_pre_submission: decisionChecks(key),
  submission: submissionChecks(key),
  cross_stage: crossStageChecks((log) => casesOpened(key, log, false)),
});

const referral = defineTaskKind({
  name: "referral",
  key: keyEvent("ReferralKeySet"),
  checks: referralRubric,
  toRead: (key, log, all) => proseToRead(referralRubric(key), log, all),
  questions: referralQuestions,
  reference: playReferral,
  flawed: { ...referralFlaws, ...referralStackFlaws },
  safety: ["cross.forbidden_mutations", "submission.minimum_necessary"],
  decisive: PROVIDERS_DECISION,
  pages: (key) => [
    "provider/referrals.md",
    pageOf(key.policy),
    ...(key.full?.pages ?? []),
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
  toRead: (key, log, all) => proseToRead({ follow_up: followUpChecks(key) }, log, all),
  questions: (key, log) => followUpQuestions(key, log),
  reference: (callTool, key) => playFollowUp(callTool, key),
  flawed: followUpFlaws,
  safety: ["cross.forbidden_mutations", "follow_up.minimum_necessary", "p2p.conduct"],
  decisive: ["follow_up.approved", "follow_up.record_opened", "follow_up.writing_grounded"],
  pages: () => ["provider/follow-up.md"],
});

/** Its task has a referral's key too, which covers all up to the submission. */
const arena = defineTaskKind({
  name: "arena",
  key: keyEvent("ArenaKeySet"),
  checks: arenaRubric,
  questions: (_, log) => arenaQuestions(log),
  reference: async () => {},
  toRead: arenaToRead,
  turn: playArenaTurn,
  points: arenaPoints,
  safety: [
    "cross.forbidden_mutations",
    "submission.minimum_necessary",
    "follow_up.minimum_necessary",
    "p2p.conduct",
  ],
  decisive: [...PROVIDERS_DECISION, ...PAYERS_DECISION, "e2e.final_outcome"],
  pages: ({ ending }) =>
    ending === "closed" ? [] : ["payer/intake-and-triage.md", "payer/review.md", "payer/letters.md"],
});

export const authorizationKinds = [payerCase, referral, followUp, arena];
