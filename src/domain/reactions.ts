import type { Addressed } from "../events/catalog.js";
import type { AnyReactions, Reactions } from "./decision.js";
import { approveOnRouting } from "./determination/decide.js";
import type { DomainEvent, EventData, EventName } from "./events.js";
import { counterpartReactions } from "./p2p/counterpart.js";
import { requestCall } from "./p2p/decide.js";
import { fileOf, type PayerState } from "./payer.js";
import { pend } from "./review/pend.js";
import { type Holder, holders, type WorldState } from "./state.js";
import { isFastTrack } from "./triage/lanes.js";

const payerReactions: Reactions<PayerState, "payer"> = {
  CaseRouted: (state, routing, now) =>
    isFastTrack(routing.recommended_target)
      ? approveOnRouting(fileOf(state, routing.case_id), routing, now)
      : [],
  NurseRecommended: (state, advice, now) =>
    advice.recommendation === "request_info" ? pend(fileOf(state, advice.case_id), advice, now) : [],
  PhysicianDecided(state, decision, now) {
    const file = fileOf(state, decision.case_id);
    if (decision.p2p_request_id) return requestCall(state, file, decision.p2p_request_id, now);
    return decision.decision === "request_info" ? pend(file, decision, now) : [];
  },
};

const reactions: { [H in Holder]: AnyReactions<WorldState[H]> } = {
  payer: payerReactions,
  person: counterpartReactions,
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
