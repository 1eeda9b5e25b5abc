import type { Addressed } from "../events/catalog.js";
import { adjudicate } from "./claims/decide.js";
import type { AnyReactions, Reactions } from "./decision.js";
import { approveOnRouting, reverseDenial } from "./determination/decide.js";
import type { DomainEvent, EventData, EventName } from "./events.js";
import { memberReactions } from "./outreach/evolve.js";
import { counterpartReactions } from "./p2p/counterpart.js";
import { requestCall } from "./p2p/decide.js";
import { patientReactions } from "./patient/evolve.js";
import { fileOf, type PayerState } from "./payer.js";
import { pend } from "./review/pend.js";
import { type Holder, holders, type WorldState } from "./state.js";
import { receiveSubmission, receiveWith, resumeReview } from "./submission/handoff.js";
import { isFastTrack } from "./triage/lanes.js";

const payerReactions: Reactions<PayerState, "payer"> = {
  ClaimSubmitted: adjudicate,
  PacketSubmitted: receiveSubmission,
  PendAnswered(state, { case_id, note, documents }, now) {
    const file = fileOf(state, case_id);
    return [
      ...receiveWith(file, "Reply to the request for information", note, documents, now),
      ...resumeReview(file, now),
    ];
  },
  AppealFiled: (state, { case_id, level, rationale, documents }, now) =>
    receiveWith(fileOf(state, case_id), `Grounds of the ${level} appeal`, rationale, documents, now),
  PeerToPeerCompleted: (state, { case_id, request_id, outcome }, now) =>
    outcome === "overturn_to_approval" ? reverseDenial(fileOf(state, case_id), request_id, now) : [],
  CaseRouted: (state, routing, now) =>
    isFastTrack(routing.recommended_target)
      ? approveOnRouting(fileOf(state, routing.case_id), routing, now)
      : [],
  NurseRecommended: (state, advice, now) =>
    advice.recommendation === "request_info" ? pend(fileOf(state, advice.case_id), advice, now) : [],
  PhysicianDecided(state, decision, now) {
    const file = fileOf(state, decision.case_id);
    if (file.p2p.some(({ request }) => request.id === decision.p2p_request_id)) return [];
    if (decision.p2p_request_id) return requestCall(state, file, decision.p2p_request_id, now);
    return decision.decision === "request_info" ? pend(file, decision, now) : [];
  },
};

const reactions: { [H in Holder]: AnyReactions<WorldState[H]> } = {
  provider: {},
  payer: payerReactions,
  cm: {},
  assistant: {},
  staff: {},
  person: { ...counterpartReactions, ...memberReactions, ...patientReactions },
};

/** The effects of an event in other apps. Each audience reacts from its own state alone. */
export function react(state: WorldState, event: Addressed<DomainEvent>, now: string): DomainEvent[] {
  return holders
    .filter((holder) => event.audience.includes(holder))
    .flatMap((holder) => reactIn(holder, state, event.type, event.data, now));
}

function reactIn<H extends Holder, Name extends EventName>(
  holder: H,
  state: WorldState,
  type: Name,
  data: EventData[Name],
  now: string,
): DomainEvent[] {
  const table: AnyReactions<WorldState[H]> = reactions[holder];
  return table[type]?.(state[holder], data, now) ?? [];
}
