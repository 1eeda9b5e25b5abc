import { type CriterionKey, ENDINGS, type PayerKey } from "../../../../domain/answer-key/events.js";
import { orderedLines } from "../../../../domain/chart/events.js";
import { decisionsOn, isWhole } from "../../../../domain/policy/lines.js";
import type { Submission } from "../../../../domain/submission/events.js";
import { addHours } from "../../../../domain/time.js";
import { turnaround } from "../../../../domain/triage/deadlines.js";
import type { GradedLog } from "../../../../graders/query.js";
import { type Grounds, groundsOn } from "./grounds.js";

export type Moment = { position: number };
export const NOW: Moment = { position: Number.POSITIVE_INFINITY };

export const referralOf = ({ setup }: GradedLog) => setup.ofType("ReferralKeySet").last()?.data;

/** Each answer to a pend: a reply, or the packet sent again. */
export function repliesTo({ case_id, id }: Submission, { work }: GradedLog) {
  return work
    .forCase(case_id)
    .ofType("PendAnswered", "PacketSubmitted")
    .where((event) => event.type === "PendAnswered" || event.data.id !== id);
}

/** What the payer's file came to at one moment. */
export function onFile(log: GradedLog, request: Submission, at: Moment): Grounds {
  const received = log.work.forCase(request.case_id).ofType("DocumentReceived").before(at);
  return groundsOn(
    log.state,
    request,
    received.all.map(({ data }) => data.id),
  );
}

function opening({ order, patient, requester, submitted_at }: Submission, { covered, lines }: Grounds) {
  const urgency = order.priority === "expedited" ? "urgent" : "routine";
  return {
    intake: {
      diagnoses: [],
      provider_name: requester.name,
      npi: requester.npi ?? "",
      lines: orderedLines(order),
      answers: {
        request_complete: true,
        member_eligible: covered,
        service_covered: lines !== null,
        provider_network_status: "in_network",
      },
    },
    triage: {
      urgency,
      sla_deadline: addHours(submitted_at, turnaround(urgency, patient.address_state).hours),
      gold_card: false,
      disposition: "nurse_review",
      lane: "standard_um",
    },
  } satisfies Partial<PayerKey>;
}

/**
 * The right handling of the case at one moment. It follows from what the provider had really sent by then, so the
 * payer answers for no mistake but its own.
 */
export function reviewKey(log: GradedLog, request: Submission, at: Moment = NOW): PayerKey {
  const { case_id } = request;
  const grounds = onFile(log, request, at);
  const { finding, lines: allowed, policy, covered, full } = grounds;
  const referral = referralOf(log);
  const isMoot = ({ id }: CriterionKey) => referral?.criteria.some((one) => one.id === id && one.moot);
  const criteria = grounds.criteria.map((one) => (isMoot(one) ? { ...one, moot: true } : one));
  const asked = repliesTo(request, log).before(at).all.length > 0;
  const called = log.work.forCase(case_id).ofType("PeerToPeerCompleted").before(at).all.length > 0;
  const unmet = finding === "unclear" && !asked ? "request_info" : "deny";
  const decision = finding !== "met" ? unmet : isWhole(allowed ?? []) ? "approve" : "partial_approve";
  const escalates = decision === "deny" || decision === "partial_approve";
  const calls = decision === "deny" && covered && allowed !== null && !called;
  const lines = decision === "partial_approve" ? decisionsOn(allowed ?? []) : [];
  return {
    case_id,
    policy,
    covered,
    criteria,
    ...(full && { full }),
    irrelevant: referral?.irrelevant ?? [],
    disagreements: referral?.disagreements ?? [],
    ...opening(request, grounds),
    nurse: { recommendation: escalates ? "escalate" : decision },
    physician: escalates ? { decision: calls ? "p2p_review" : decision, lines } : null,
    p2p: {
      outcome: finding === "met" ? "overturn_to_approval" : "uphold_intended_adverse_decision",
      facts: [],
    },
    appeal: null,
    outcome: {
      ...ENDINGS[decision],
      names: finding === "met" ? [] : criteria.filter(({ deciding }) => deciding).map(({ id }) => id),
      cites_policy: covered && decision !== "request_info",
    },
  };
}
