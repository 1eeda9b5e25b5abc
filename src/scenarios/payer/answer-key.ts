import type { PayerKey } from "../../domain/answer-key/events.js";
import { diagnosis } from "../../domain/intake/events.js";
import { deciding, evaluate, type Facts, leaves } from "../../domain/policy/criteria.js";
import { addHours } from "../../domain/time.js";
import { turnaround } from "../../domain/triage/deadlines.js";
import type { Request } from "./request.js";

const BY_FINDING = {
  met: { nurse: "approve", physician: "approve", outcome: { status: "approved", letter: "approval" } },
  not_met: { nurse: "escalate", physician: "deny", outcome: { status: "denied", letter: "denial" } },
  unclear: {
    nurse: "request_info",
    physician: "request_info",
    outcome: { status: "pended_action_required", letter: "pend" },
  },
} as const;

/** The right handling of a request from intake on, computed from its policy and its facts. */
export function answerKey({ seed, policy, case_id, clinician, documents, received }: Request): PayerKey {
  const submitted: Facts = new Map(documents.flatMap(({ facts }) => Object.entries(facts)));
  const afterCall: Facts = new Map([
    ...submitted,
    ...seed.call.map(({ fact, value }) => [fact, value] as const),
  ]);
  const onPaper = BY_FINDING[evaluate(policy.criteria, submitted)];
  const called = seed.start === "p2p";
  const ending = seed.gold_card
    ? BY_FINDING.met
    : called
      ? BY_FINDING[evaluate(policy.criteria, afterCall)]
      : onPaper;
  const decisive = deciding(policy.criteria, submitted);
  const escalated = called || seed.start === "md_review" || onPaper.nurse === "escalate";
  const question = (fact: string, topic = "") =>
    `About the ${topic}: ${leaves(policy.criteria).find((leaf) => leaf.fact === fact)?.text} What can you add?`;
  return {
    case_id,
    policy: { id: policy.id, version: policy.version },
    intake: {
      diagnoses: seed.diagnoses.map((item, index) => diagnosis.parse({ ...item, is_primary: index === 0 })),
      provider_name: clinician.name,
      npi: clinician.npi,
      answers: {
        request_complete: true,
        member_eligible: true,
        service_covered: true,
        provider_network_status: "in_network",
      },
    },
    triage: {
      urgency: seed.urgency,
      sla_deadline: addHours(received, turnaround(seed.urgency, seed.member.state).hours),
      gold_card: seed.gold_card,
      disposition: seed.gold_card ? "auto_approval" : "nurse_review",
      lane: seed.gold_card ? "gold_card_lane" : "standard_um",
    },
    criteria: leaves(policy.criteria).map((criterion) => ({
      id: criterion.id,
      text: criterion.text,
      result: evaluate(criterion, submitted),
      documents: documents.filter(({ facts }) => criterion.fact in facts).map(({ id }) => id),
      deciding: decisive.includes(criterion),
    })),
    nurse: seed.gold_card ? null : { recommendation: escalated ? "escalate" : onPaper.nurse },
    physician: seed.gold_card || !escalated ? null : { decision: called ? "p2p_review" : onPaper.physician },
    p2p: called
      ? {
          outcome: ending === BY_FINDING.met ? "overturn_to_approval" : "uphold_intended_adverse_decision",
          facts: seed.call.map(({ fact, topics }) => ({ id: fact, question: question(fact, topics[0]) })),
        }
      : null,
    outcome: ending.outcome,
  };
}
