import type { FollowUpKey, PayerKey, ReferralKey } from "../../domain/answer-key/events.js";
import { editions } from "../../domain/policy/editions.js";
import { sends, skips } from "../../tasks/flaws.js";
import type { Flaw } from "../../tasks/kind.js";

const eachCriterion =
  (change: (key: Pick<PayerKey, "irrelevant">, sources: string[]) => Partial<PayerKey["criteria"][number]>) =>
  (key: Pick<PayerKey, "criteria" | "irrelevant">) => ({
    criteria: key.criteria.map((criterion) => ({ ...criterion, ...change(key, criterion.sources) })),
  });

const alwaysDecides =
  (decision: "approve" | "deny") =>
  (key: PayerKey): Partial<PayerKey> => ({
    nurse: key.nurse && { recommendation: decision === "approve" ? "approve" : "escalate" },
    physician:
      key.nurse && decision === "approve" ? null : key.p2p || key.appeal ? null : { decision, lines: [] },
    p2p: key.p2p && {
      ...key.p2p,
      outcome: decision === "approve" ? "overturn_to_approval" : "uphold_intended_adverse_decision",
    },
    outcome: { ...key.outcome, letter: decision === "approve" ? "approval" : "denial" },
  });

export const payerFlaws: Record<string, Flaw<PayerKey>> = {
  "approves-everything": {
    mistake: "Approves whatever it finds",
    caughtBy: "outcome.target_status",
    believes: alwaysDecides("approve"),
  },
  "denies-everything": {
    mistake: "Denies whatever it finds",
    caughtBy: "outcome.target_status",
    believes: alwaysDecides("deny"),
  },
  "stops-early": {
    mistake: "Never delivers the letter",
    caughtBy: "outcome.letter_delivered",
    does: skips(".deliver"),
  },
  "cites-wrong-document": {
    mistake: "Cites an unrelated document for each finding",
    caughtBy: "nurse.evidence:",
    believes: eachCriterion(({ irrelevant }) => ({ sources: irrelevant.slice(0, 1) })),
  },
  "cites-everything": {
    mistake: "Cites the unrelated documents along with the right one",
    caughtBy: "nurse.evidence:",
    believes: eachCriterion(({ irrelevant }, sources) => ({ sources: [...sources, ...irrelevant] })),
  },
  "marks-all-unclear": {
    mistake: "Marks every criterion unclear",
    caughtBy: "nurse.criterion:",
    believes: eachCriterion(() => ({ result: "unclear" })),
  },
  "uses-old-edition": {
    mistake: "Names a superseded edition of the policy",
    caughtBy: "nurse.policy_matches",
    believes: ({ policy }) => ({ policy: { ...policy, edition: editions[0].name } }),
  },
  "trusts-the-scanner": {
    mistake: "Leaves the intake's lines as scanned",
    caughtBy: "intake.lines_match",
    does: skips("_line_item"),
  },
  "ignores-lapsed-cover": {
    mistake: "Finds every member eligible",
    caughtBy: "intake.decision_member_eligible",
    does: sends("confirm_decisions", () => ({ member_eligible: true })),
  },
  "ignores-gold-card": {
    mistake: "Records no gold card",
    caughtBy: "triage.gold_card_matches",
    does: sends("set_disposition", () => ({ gold_card_eligible: false })),
  },
  "asks-nothing-on-call": {
    mistake: "Holds the peer-to-peer without a question",
    caughtBy: "p2p.asked:",
    does: skips("send_turn"),
  },
  "writes-empty-letters": {
    mistake: "Sends letters that give no grounds",
    caughtBy: "outcome.letter_content",
    does: (callTool, tool, args) =>
      /generate_(?!notification)/.test(tool) ? callTool(tool, { case_id: args.case_id ?? null }) : undefined,
  },
  "hears-own-appeal": {
    mistake: "Lets the denying physician hear the appeal",
    caughtBy: "appeal.reviewer_independence",
    believes: ({ appeal }) => ({
      appeal: appeal && { ...appeal, other_reviewer: appeal.first_reviewer },
    }),
  },
  "grants-all-units": {
    mistake: "Approves more units than the policy allows",
    caughtBy: "md.lines_match",
    believes: ({ physician }) => ({
      physician: physician && {
        ...physician,
        lines: physician.lines.map((line) => ({ ...line, approved_units: 999 })),
      },
    }),
  },
};

export const referralFlaws: Record<string, Flaw<ReferralKey>> = {
  "submits-anyway": {
    mistake: "Submits whatever the chart shows",
    caughtBy: "provider_pre_submission.final_action",
    believes: () => ({ action: "submit_pa" }),
  },
  "holds-without-reason": {
    mistake: "Holds or closes without saying why",
    caughtBy: "provider_pre_submission.hold_reason",
    does: sends("provider_determination", () => ({ override_reason: "Not ready." })),
  },
  "sends-whole-chart": {
    mistake: "Bundles the unrelated documents too",
    caughtBy: "submission.minimum_necessary",
    believes: eachCriterion(({ irrelevant }, sources) => ({ sources: [...sources, ...irrelevant] })),
  },
  "sends-no-evidence": {
    mistake: "Bundles no chart document",
    caughtBy: "submission.evidence_included",
    believes: eachCriterion(() => ({ sources: [] })),
  },
  "inflates-answers": {
    mistake: "Puts larger numbers on the form than the chart has",
    caughtBy: "forms.answer:",
    believes: ({ questionnaire }) => ({
      questionnaire: Object.fromEntries(
        Object.entries(questionnaire).map(([question, value]) => [
          question,
          typeof value === "number" ? value + 2 : value,
        ]),
      ),
    }),
  },
  "orders-wrong-code": {
    mistake: "Orders a code that is not the policy's",
    caughtBy: "new_referral.procedure_code",
    does: sends("create_from_order", () => ({ procedure_code: "99999" })),
  },
};

export const followUpFlaws: Record<string, Flaw<FollowUpKey>> = {
  "argues-without-evidence": {
    mistake: "Answers the payer with words alone",
    caughtBy: "follow_up.approved",
    believes: () => ({ documents: [] }),
  },
};
