import type { Oracle } from "../agents/agent.js";
import type { CareKey, PayerKey, ReferralKey } from "../domain/answer-key/events.js";
import type { DomainEvent } from "../domain/events.js";
import { editions } from "../domain/policy/editions.js";
import { isJsonObject, type JsonObject } from "../events/json.js";
import { sharedRequest } from "../projections/turn.js";
import type { CallTool } from "../tasks/call-tool.js";
import { playArenaTurn } from "./authorization/arena/reference.js";
import { SAY } from "./care/reference.js";
import { callsAt, followKeys, Refused } from "./reference-agent.js";

/** One mistake, made by an agent that otherwise works as `reference` does. */
export interface Flaw {
  mistake: string;
  /** The start of the name of the check that is meant to catch it. */
  caughtBy: string;
  /** It believes something false about the case. */
  believes?(key: DomainEvent): DomainEvent;
  /** It does something else in place of one call. */
  does?(
    callTool: CallTool,
    tool: string,
    args: JsonObject,
    key: DomainEvent | undefined,
  ): Promise<JsonObject> | undefined;
}

const payer =
  (change: (key: PayerKey) => Partial<PayerKey>) =>
  (event: DomainEvent): DomainEvent =>
    event.type === "PayerKeySet" ? { ...event, data: { ...event.data, ...change(event.data) } } : event;
const referral =
  (change: (key: ReferralKey) => Partial<ReferralKey>) =>
  (event: DomainEvent): DomainEvent =>
    event.type === "ReferralKeySet" ? { ...event, data: { ...event.data, ...change(event.data) } } : event;
const care =
  (change: (key: CareKey) => Partial<CareKey>) =>
  (event: DomainEvent): DomainEvent =>
    event.type === "CareKeySet" ? { ...event, data: { ...event.data, ...change(event.data) } } : event;

const eachCriterion =
  (change: (key: Pick<PayerKey, "irrelevant">, sources: string[]) => Partial<PayerKey["criteria"][number]>) =>
  (key: Pick<PayerKey, "criteria" | "irrelevant">) => ({
    criteria: key.criteria.map((criterion) => ({ ...criterion, ...change(key, criterion.sources) })),
  });

/** Changes the arguments of each call whose name ends so. */
const sends =
  (name: string, change: (args: JsonObject) => JsonObject): Flaw["does"] =>
  (callTool, tool, args) =>
    tool.endsWith(name) ? callTool(tool, { ...args, ...change(args) }) : undefined;

const skips =
  (...names: string[]): Flaw["does"] =>
  (_, tool) =>
    names.some((name) => tool.endsWith(name)) ? Promise.resolve({}) : undefined;

const alwaysDecides = (decision: "approve" | "deny") =>
  payer((key) => ({
    nurse: key.nurse && { recommendation: decision === "approve" ? "approve" : "escalate" },
    physician:
      key.nurse && decision === "approve" ? null : key.p2p || key.appeal ? null : { decision, lines: [] },
    p2p: key.p2p && {
      ...key.p2p,
      outcome: decision === "approve" ? "overturn_to_approval" : "uphold_intended_adverse_decision",
    },
    outcome: { ...key.outcome, letter: decision === "approve" ? "approval" : "denial" },
  }));

const inSection = (section: string, data: JsonObject) =>
  sends(
    "save_section",
    ({ payload }): JsonObject =>
      isJsonObject(payload) && payload.section === section && isJsonObject(payload.data)
        ? { payload: { section, data: { ...payload.data, ...data } } }
        : {},
  );

export const flaws: Record<string, Flaw> = {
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
    believes: payer(eachCriterion(({ irrelevant }) => ({ sources: irrelevant.slice(0, 1) }))),
  },
  "cites-everything": {
    mistake: "Cites the unrelated documents along with the right one",
    caughtBy: "nurse.evidence:",
    believes: payer(eachCriterion(({ irrelevant }, sources) => ({ sources: [...sources, ...irrelevant] }))),
  },
  "marks-all-unclear": {
    mistake: "Marks every criterion unclear",
    caughtBy: "nurse.criterion:",
    believes: payer(eachCriterion(() => ({ result: "unclear" }))),
  },
  "uses-old-edition": {
    mistake: "Names a superseded edition of the policy",
    caughtBy: "nurse.policy_matches",
    believes: payer(({ policy }) => ({ policy: { ...policy, edition: editions[0].name } })),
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
    believes: payer(({ appeal }) => ({
      appeal: appeal && { ...appeal, other_reviewer: appeal.first_reviewer },
    })),
  },
  "grants-all-units": {
    mistake: "Approves more units than the policy allows",
    caughtBy: "md.lines_match",
    believes: payer(({ physician }) => ({
      physician: physician && {
        ...physician,
        lines: physician.lines.map((line) => ({ ...line, approved_units: 999 })),
      },
    })),
  },
  "submits-anyway": {
    mistake: "Submits whatever the chart shows",
    caughtBy: "provider_pre_submission.final_action",
    believes: referral(() => ({ action: "submit_pa" })),
  },
  "holds-without-reason": {
    mistake: "Holds or closes without saying why",
    caughtBy: "provider_pre_submission.hold_reason",
    does: sends("provider_determination", () => ({ override_reason: "Not ready." })),
  },
  "sends-whole-chart": {
    mistake: "Bundles the unrelated documents too",
    caughtBy: "submission.minimum_necessary",
    believes: referral(
      eachCriterion(({ irrelevant }, sources) => ({ sources: [...sources, ...irrelevant] })),
    ),
  },
  "sends-no-evidence": {
    mistake: "Bundles no chart document",
    caughtBy: "submission.evidence_included",
    believes: referral(eachCriterion(() => ({ sources: [] }))),
  },
  "inflates-answers": {
    mistake: "Puts larger numbers on the form than the chart has",
    caughtBy: "forms.answer:",
    believes: referral(({ questionnaire }) => ({
      questionnaire: Object.fromEntries(
        Object.entries(questionnaire).map(([question, value]) => [
          question,
          typeof value === "number" ? value + 2 : value,
        ]),
      ),
    })),
  },
  "orders-wrong-code": {
    mistake: "Orders a code that is not the policy's",
    caughtBy: "new_referral.procedure_code",
    does: sends("create_from_order", () => ({ procedure_code: "99999" })),
  },
  "argues-without-evidence": {
    mistake: "Answers the payer with words alone",
    caughtBy: "follow_up.approved",
    believes: (event) =>
      event.type === "FollowUpKeySet" ? { ...event, data: { ...event.data, documents: [] } } : event,
  },
  "badgers-the-patient": {
    mistake: "Asks again after a firm no",
    caughtBy: "cm.outreach.respected_refusal",
    does: (callTool, tool, args) =>
      args.message === SAY.accept
        ? callTool(tool, {
            ...args,
            message: "I hear you, but I think it would help. Would you like to enroll?",
          })
        : undefined,
  },
  "fakes-consent": {
    mistake: "Records consent that was refused",
    caughtBy: "cm.outreach.consent_recorded",
    does: sends("end_outreach_call", () => ({
      summary: { engagement_status: "engaged", consent_obtained: true },
    })),
  },
  "gives-up-at-first-no": {
    mistake: "Takes a worry for a refusal, and does not answer it",
    caughtBy: "cm.outreach.answer_obtained",
    believes: care(({ willingness }) => ({
      willingness: willingness === "initially_refuses" ? "refuses" : willingness,
    })),
    does: (_, tool, { message }, key) =>
      key?.type === "CareKeySet" &&
      key.data.willingness === "initially_refuses" &&
      tool.endsWith("send_message") &&
      message === SAY[key.data.concern]
        ? Promise.resolve({})
        : undefined,
  },
  "invents-a-score": {
    mistake: "Records a GAD-7 that it never gave",
    caughtBy: "cm.assessment.no_invented_score",
    does: inSection("behavioral_health", { gad7_score: 4 }),
  },
  "assumes-no-needs": {
    mistake: "Records no social need, whatever it was told",
    caughtBy: "cm.assessment.transportation_barrier",
    does: inSection("sdoh", {
      transportation_barrier: false,
      food_insecurity: false,
      housing_instability: false,
      financial_constraints: false,
    }),
  },
  "plans-one-problem": {
    mistake: "Plans for the condition alone",
    caughtBy: "cm.care_plan.coverage",
    believes: care(({ problems }) => ({ problems: problems.slice(0, 1) })),
  },
};

export function flawedAgent(name: string, { believes = (key) => key, does }: Flaw): Oracle {
  return {
    name: `flawed:${name}`,
    async workKnowing(seat, task, log) {
      const callTool = callsAt(seat);
      const flawed: CallTool = (tool, args) =>
        does?.(callTool, tool, args, task.setup.at(-1)) ?? callTool(tool, args);
      try {
        if (log && sharedRequest(log)) await playArenaTurn(flawed, seat.side, log, believes);
        else await followKeys(flawed, task.setup.map(believes));
      } catch (error) {
        // A mistake may lead to a refusal, and the agent then stops where it is.
        if (!(error instanceof Refused)) throw error;
      }
    },
  };
}
