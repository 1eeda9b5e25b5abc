import type { EventData } from "../../domain/events.js";
import type { Finding } from "../../domain/review/events.js";
import type { Json } from "../../events/json.js";
import type { Step, Steps } from "./step.js";

const codes = (items: { code: string }[]) => items.map(({ code }) => code).sort();

function weakest(findings: Finding[]): Json {
  return (["not_met", "unclear", "met"] as const).find((finding) => findings.includes(finding)) ?? null;
}

function line({ line_number, item }: EventData["LineItemAdded"]): Step {
  const { procedures, requested_units, ...details } = item;
  const decisions = { procedures: codes(procedures), requested_units };
  return { name: `intake.line_${line_number}`, decisions, prose: { details } };
}

export const payerSteps: Steps = {
  IntakeOpened: () => ({ name: "intake.opened" }),
  IntakeHeaderSaved: ({ header }) => ({ name: "intake.header", prose: header }),
  DiagnosesSaved: ({ diagnoses }) => ({ name: "intake.diagnoses", decisions: { codes: codes(diagnoses) } }),
  RequestingProviderSaved: ({ provider: { npi, ...details } }) => ({
    name: "intake.provider",
    decisions: { npi },
    prose: { details },
  }),
  LineItemAdded: line,
  LineItemUpdated: line,
  LineItemRemoved: ({ line_number }) => ({ name: `intake.line_${line_number}.removed` }),
  IntakeConfirmed: ({ case_id: _, ...answers }) => ({ name: "intake.confirmed", decisions: answers }),
  DispositionSet: ({ disposition, urgency_level, gold_card_eligible, sla_hours, disposition_reason }) => ({
    name: "triage",
    decisions: { disposition, urgency_level, gold_card_eligible },
    shared: { ...(sla_hours !== null && { sla_hours }) },
    prose: { disposition_reason },
  }),
  CaseRouted: ({ recommended_target }) => ({ name: "routing", decisions: { lane: recommended_target } }),
  LineReviewed: ({ reviewer, line_number, criteria_evaluations: evaluations }) => ({
    name: `${reviewer}.line_${line_number}`,
    decisions: { weakest_finding: weakest(evaluations.map(({ result }) => result)) },
    shared: Object.fromEntries(
      evaluations.map(({ criterion_id, result }) => [`criteria.${criterion_id}`, result]),
    ),
    prose: {
      evaluations: evaluations
        .map(({ criterion_id, notes }) => `${criterion_id}: ${notes}`)
        .sort()
        .join("\n"),
    },
  }),
  NurseRecommended: ({ recommendation, clinical_notes, info_requested }) => ({
    name: "nurse",
    final: true,
    decisions: { recommendation },
    prose: { clinical_notes, info_requested },
  }),
  PhysicianDecided: (decided) => ({
    name: "physician",
    final: true,
    decisions: { decision: decided.decision },
    shared: Object.fromEntries(
      decided.line_item_decisions.map((item) => [`line_${item.line_number}.decision`, item.decision]),
    ),
    prose: {
      clinical_notes: decided.clinical_notes,
      determination_rationale: decided.determination_rationale,
      denial_rationale: decided.denial_rationale,
      info_requested: decided.info_requested,
    },
  }),
  PeerToPeerRequested: () => ({ name: "p2p.requested" }),
  CallScheduled: ({ scheduled_at }) => ({ name: "p2p.scheduled", prose: { scheduled_at } }),
  TurnSpoken: ({ speaker, message }) => ({ name: `p2p.${speaker}_spoke`, prose: { last_turn: message } }),
  CallSummarized: ({ author, summary }) => ({ name: `p2p.${author}_summary`, prose: { summary } }),
  PeerToPeerCompleted: ({ outcome }) => ({ name: "p2p", decisions: { outcome } }),
  CaseDetermined: ({ final_decision, overridden, override_reason }) => ({
    name: "determination",
    decisions: { final_decision, overridden },
    prose: { override_reason },
  }),
  LetterDrafted: ({ letter_type, body, supporting_basis, policy_citations }) => ({
    name: `letters.${letter_type}`,
    prose: { body, supporting_basis, policy_citations },
  }),
  LetterReissued: ({ letter_type, reason }) => ({
    name: `letters.${letter_type}.reissued`,
    prose: { reason },
  }),
  LetterDelivered: ({ letter_type, delivery_channel }) => ({
    name: `letters.${letter_type}.delivered`,
    prose: { channel: delivery_channel },
  }),
  AppealDecided: ({ outcome, outcome_reason }) => ({
    name: "appeal_decision",
    final: true,
    decisions: { outcome },
    prose: { outcome_reason },
  }),
  MemberNotified: ({ notice }) => ({ name: `notices.${notice}` }),
};
