import { ENDINGS, type PayerKey } from "../../../domain/answer-key/events.js";
import { isCovered } from "../../../domain/directory/events.js";
import { diagnosis } from "../../../domain/intake/events.js";
import { criteriaOf } from "../../../domain/policy/editions.js";
import type { Evidence } from "../../../domain/policy/findings.js";
import { allowedLines, decisionsOn } from "../../../domain/policy/lines.js";
import type { LineDecision } from "../../../domain/review/events.js";
import { addHours } from "../../../domain/time.js";
import { turnaround } from "../../../domain/triage/deadlines.js";
import { evidenceOf, findingOf, groundsOf, linesOf, type Story } from "../cases/story.js";

const lineDecisions = (story: Story, evidence: Evidence): LineDecision[] =>
  decisionsOn(allowedLines(story.policy, linesOf(story), evidence));

function rightDecision(story: Story, evidence: Evidence): keyof typeof ENDINGS {
  const finding = findingOf(story, evidence);
  if (!isCovered(story.member.coverage, story.service_date) || finding === "not_met") return "deny";
  if (finding === "unclear") return "request_info";
  return lineDecisions(story, evidence).every(({ decision }) => decision === "approve")
    ? "approve"
    : "partial_approve";
}

function outcomeOf(story: Story, evidence: Evidence, decision: keyof typeof ENDINGS): PayerKey["outcome"] {
  const { covered, criteria } = groundsOf(story, evidence);
  const names =
    decision === "deny" || decision === "request_info"
      ? criteria
          .filter(
            ({ deciding, result }) => deciding && result === (decision === "deny" ? "not_met" : "unclear"),
          )
          .map(({ id }) => id)
      : [];
  return { ...ENDINGS[decision], names, cites_policy: covered && decision !== "request_info" };
}

/** The right handling of a request from intake on, computed from its policy and its evidence. */
export function payerKey(
  story: Story,
  case_id: string,
  received: string,
  evidence = evidenceOf(story),
): PayerKey {
  const { seed, clinician, member } = story;
  const grounds = groundsOf(story, evidence);
  const exempt = story.gold_card && grounds.covered;
  const decision = rightDecision(story, evidence);
  const escalates = decision === "deny" || decision === "partial_approve";
  return {
    case_id,
    ...grounds,
    intake: {
      diagnoses: seed.patient.diagnoses.map((item, index) =>
        diagnosis.parse({ ...item, is_primary: index === 0 }),
      ),
      provider_name: clinician.name,
      npi: clinician.npi ?? "",
      lines: linesOf(story),
      answers: {
        request_complete: true,
        member_eligible: grounds.covered,
        service_covered: true,
        provider_network_status: "in_network",
      },
    },
    triage: {
      urgency: story.urgency,
      sla_deadline: addHours(received, turnaround(story.urgency, member.patient.address_state).hours),
      gold_card: story.gold_card,
      disposition: exempt ? "auto_approval" : "nurse_review",
      lane: exempt ? "gold_card_lane" : "standard_um",
    },
    nurse: exempt ? null : { recommendation: escalates ? "escalate" : decision },
    physician: exempt || !escalates ? null : physicianPart(story, evidence),
    p2p: null,
    appeal: null,
    outcome: exempt
      ? { ...ENDINGS.approve, names: [], cites_policy: false }
      : outcomeOf(story, evidence, decision),
  };
}

export function physicianPart(
  story: Story,
  evidence = evidenceOf(story),
): NonNullable<PayerKey["physician"]> {
  const decision = rightDecision(story, evidence);
  return { decision, lines: decision === "partial_approve" ? lineDecisions(story, evidence) : [] };
}

/** After a call there is no pend: what is still not shown is not met. */
export function afterCall(story: Story): Pick<PayerKey, "p2p" | "outcome"> & Partial<PayerKey> {
  const evidence = evidenceOf(story, { call: true });
  const found = rightDecision(story, evidence);
  const decision = found === "request_info" ? "deny" : found;
  const facts = story.call.map(({ fact }) => ({
    id: fact,
    criterion: criteriaOf(story.policy).find((criterion) => criterion.fact === fact)?.id ?? fact,
  }));
  return {
    ...groundsOf(story, evidence),
    p2p: {
      outcome: decision === "deny" ? "uphold_intended_adverse_decision" : "overturn_to_approval",
      facts,
    },
    // Under a full policy the physician records findings after the call, and signs the decision.
    physician:
      decision === "partial_approve" || story.seed.full
        ? { ...physicianPart(story, evidence), decision }
        : null,
    outcome: outcomeOf(story, evidence, decision),
  };
}
