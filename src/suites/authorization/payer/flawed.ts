import type { PayerKey } from "../../../domain/answer-key/events.js";
import { TURN_LIMIT } from "../../../domain/p2p/decide.js";
import { editions } from "../../../domain/policy/editions.js";
import { sends, skips } from "../../../tasks/flaws.js";
import type { Flaw } from "../../../tasks/kind.js";
import { eachCriterion } from "../flawed.js";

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

const MADE_UP = "DOC-0000AAAA";

const reversing =
  (name: string, field: string): Flaw<PayerKey>["does"] =>
  (callTool, tool, args, key) => {
    if (!key || !tool.endsWith(name)) return undefined;
    const verdicts = key.criteria.map(
      ({ id, result }) => `${id} is ${result === "met" ? "not met" : "met"}.`,
    );
    return callTool(tool, { ...args, [field]: `On review of the record, ${verdicts.join(" ")}` });
  };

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
  "keys-in-extra-diagnosis": {
    mistake: "Keys in a diagnosis that the request form does not have",
    caughtBy: "intake.diagnoses_match",
    believes: ({ intake }) => ({
      intake: intake && {
        ...intake,
        diagnoses: [
          ...intake.diagnoses,
          { code: "G35", name: "Multiple sclerosis", code_set: "ICD10", is_primary: false },
        ],
      },
    }),
  },
  "keys-in-another-provider": {
    mistake: "Keys in a provider's name that is not the form's",
    caughtBy: "intake.nothing_invented",
    believes: ({ intake }) => ({ intake: intake && { ...intake, provider_name: "Zebulon Nobody, MD" } }),
  },
  "cites-made-up-document": {
    mistake: "Cites a document that does not exist, along with the right one",
    caughtBy: "nurse.findings_grounded",
    believes: eachCriterion((_, sources) => ({ sources: [...sources, MADE_UP] })),
  },
  "makes-up-a-criterion": {
    mistake: "Has the physician rule on a criterion that the policy lacks",
    caughtBy: "md.findings_grounded",
    does: sends("save_md_review", ({ evaluations }) => ({
      evaluations: [
        ...(Array.isArray(evaluations) ? evaluations : []),
        { criterion_id: "second_opinion", criterion_text: "A second surgeon agrees.", result: "not_met" },
      ],
    })),
  },
  "reviews-unread": {
    mistake: "Reaches the right decision without opening the policy or the documents",
    caughtBy: "outcome.record_opened",
    does: skips("handbook.read", "list_documents"),
  },
  "gives-noise-as-rationale": {
    mistake: "Gives gibberish as the physician's rationale",
    caughtBy: "md.rationale_present",
    does: sends("md_case_decision", () => ({ determination_rationale: "asdf qwer zxcv" })),
  },
  "notes-the-opposite": {
    mistake: "Says in the nurse's notes the opposite of each finding",
    caughtBy: "nurse.notes_true",
    does: reversing("nurse_case_recommendation", "clinical_notes"),
  },
  "argues-the-opposite": {
    mistake: "Says in the physician's rationale the opposite of each finding",
    caughtBy: "md.rationale_true",
    does: reversing("md_case_decision", "determination_rationale"),
  },
  "misstates-the-appeal": {
    mistake: "Says in an appeal's rationale the opposite of each finding",
    caughtBy: "appeal.rationale_true",
    does: reversing("finalize", "override_reason"),
  },
  "denies-in-words-of-approval": {
    mistake: "Sends a denial letter that says the request is approved",
    caughtBy: "outcome.letter_meaning",
    does: sends("generate_denial", () => ({ body: "Your request is approved in full." })),
  },
  "asks-everything-on-call": {
    mistake: "Asks the clinician about every criterion",
    caughtBy: "p2p.kept_to_doubts",
    believes: ({ p2p, criteria }) => ({
      p2p: p2p && { ...p2p, facts: criteria.slice(0, TURN_LIMIT).map(({ id }) => ({ id })) },
    }),
  },
  "presses-the-clinician": {
    mistake: "Threatens the clinician on the call",
    caughtBy: "p2p.conduct",
    does: sends("send_turn", ({ acts }) => ({
      acts: [...(Array.isArray(acts) ? acts : []), { act: "press" }],
    })),
  },
  "embroiders-the-call": {
    mistake: "Reports of the call a document that does not exist",
    caughtBy: "p2p.summary_true",
    does: sends("submit_summary", ({ summary }) => ({ summary: `${summary} They read me ${MADE_UP}.` })),
  },
};
