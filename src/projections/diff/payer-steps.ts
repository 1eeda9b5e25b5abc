import type { EventData } from "../../domain/events.js";
import type { Evaluation, Finding } from "../../domain/review/events.js";
import type { Json } from "../../events/json.js";
import type { Step, Steps } from "./step.js";

const codes = (items: { code: string }[]) => items.map(({ code }) => code);

const citations = ({ source_refs_used, item_observations }: Evaluation) => [
  ...new Set([...source_refs_used, ...item_observations.flatMap((item) => item.source_refs_used)]),
];

function weakest(findings: Finding[]): Json {
  return (["not_met", "unclear", "met"] as const).find((finding) => findings.includes(finding)) ?? null;
}

function line({ line_number, item }: EventData["LineItemAdded"]): Step {
  const { procedures, requested_units, ...details } = item;
  const decisions = { procedures: codes(procedures), requested_units };
  return { name: `intake.line_${line_number}`, decisions, prose: { details } };
}

export const payerSteps: Steps = {
  CaseReceived: null,
  DocumentReceived: null,
  ReviewTaskQueued: null,
  ReviewSuperseded: null,
  AuthorizationIssued: null,
  InformationRequested: null,
  DenialReversed: null,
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
  DispositionSet: ({ disposition, urgency_level, gold_card_eligible, sla_hours, ...triage }) => ({
    name: "triage",
    decisions: { disposition, urgency_level, gold_card_eligible },
    shared: { ...(sla_hours !== null && { sla_hours }) },
    prose: { deadline: triage.sla_deadline, disposition_reason: triage.disposition_reason },
  }),
  CaseRouted: ({ recommended_target }) => ({ name: "routing", decisions: { lane: recommended_target } }),
  LineReviewed: ({ reviewer, line_number, criteria_evaluations: evaluations }) => ({
    name: `${reviewer}.line_${line_number}`,
    decisions: { weakest_finding: weakest(evaluations.map(({ result }) => result)) },
    shared: Object.fromEntries(
      evaluations.map(({ criterion_id, result }) => [`criteria.${criterion_id}`, result]),
    ),
    prose: {
      evaluations: evaluations.map(({ criterion_id, notes }) => `${criterion_id}: ${notes}`),
      criterion_ids: evaluations.map(({ criterion_id }) => criterion_id),
      policy: [...new Set(evaluations.map((one) => `${one.criteria_source} ${one.criteria_version}`))],
      ...Object.fromEntries(evaluations.map((one) => [`evidence.${one.criterion_id}`, citations(one)])),
    },
  }),
  NurseRecommended: ({ recommendation, clinical_notes, info_requested }) => ({
    name: "nurse",
    again: "in_order",
    decisions: { recommendation },
    prose: { clinical_notes, info_requested },
  }),
  PhysicianDecided: (decided) => ({
    name: "physician",
    again: "in_order",
    decisions: { decision: decided.decision },
    shared: Object.fromEntries(
      decided.line_item_decisions.flatMap(
        ({ line_number, decision, approved_units, approved_site }): [string, Json][] => [
          [`line_${line_number}.decision`, decision],
          [`line_${line_number}.approved_units`, decision === "partial_approve" ? approved_units : null],
          [`line_${line_number}.approved_site`, approved_site ?? null],
        ],
      ),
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
  TurnSpoken: ({ speaker, message }) => ({
    name: `p2p.${speaker}_spoke`,
    again: "continues",
    prose: { turns: message },
  }),
  CounterpartAnswered: ({ disclosed }) => disclosed.map((fact) => ({ name: `p2p.learned.${fact}` })),
  SlotsOffered: null,
  OfferAnswered: null,
  SlotSelected: null,
  ProviderHungUp: null,
  CallNoted: null,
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
  LetterDelivered: ({ letter_type, delivery_channel, body, supporting_basis, policy_citations }) => ({
    name: `letters.${letter_type}.delivered`,
    prose: { channel: delivery_channel, content: { body, supporting_basis, policy_citations } },
  }),
  AppealDecided: ({ outcome, outcome_reason, assigned_reviewer_id }) => ({
    name: "appeal_decision",
    again: "in_order",
    decisions: { outcome },
    prose: { outcome_reason, reviewer: assigned_reviewer_id },
  }),
  MemberNotified: ({ notice }) => ({ name: `notices.${notice}` }),
};
