import { lookup } from "../../events/json.js";
import type { Reactions } from "../decision.js";
import type { Evolvers } from "../evolvers.js";
import type { PeopleState } from "../people.js";
import { type CounterpartBrief, counterpartBrief } from "./events.js";

/** A clinician who was given no brief still takes the call, with nothing to add to the record. */
export function briefFor(state: PeopleState, case_id: string): CounterpartBrief {
  return (
    lookup(state.briefs, case_id) ??
    counterpartBrief.parse({
      case_id,
      name: "the ordering clinician",
      opening: "Hello, this is the ordering clinician. What would you like to go over?",
      position: "Everything I have is in the records we sent, and I stand by the request.",
    })
  );
}

export const evolveCounterpart: Evolvers<PeopleState, "person"> = {
  CounterpartBriefed(state, brief) {
    state.briefs[brief.case_id] = brief;
  },
  ReviewerBriefed(state, brief) {
    state.reviewers[brief.case_id] = brief;
  },
  TurnSpoken(state, { request_id, speaker, message }) {
    state.calls[request_id] ??= { turns: [], disclosed: [], ended: false };
    state.calls[request_id].turns.push({ speaker, message });
  },
  ProviderHungUp(state, { request_id }) {
    state.calls[request_id] ??= { turns: [], disclosed: [], ended: false };
    state.calls[request_id].ended = true;
  },
  CounterpartAnswered(state, { request_id, disclosed }) {
    const call = lookup(state.calls, request_id);
    if (!call) return;
    call.disclosed = [...new Set([...call.disclosed, ...disclosed])];
  },
};

/** What the ordering clinician does by rule. Their answers on the call come from outside the domain. */
export const counterpartReactions: Reactions<PeopleState, "person"> = {
  SlotsOffered(state, { case_id, request_id, slots }) {
    if (state.cast.provider !== "simulated") return [];
    const middle = slots.length >= 3 ? Math.floor(slots.length / 2) : 0;
    const rule = briefFor(state, case_id).slot_rule;
    const slot = rule
      ? slots.at({ first_offered: 0, middle_offered: middle, last_offered: -1 }[rule])
      : undefined;
    return slot === undefined ? [] : [{ type: "SlotSelected", data: { case_id, request_id, slot } }];
  },
  CallScheduled(state, { case_id, request_id }) {
    const message = briefFor(state, case_id).opening;
    if (state.cast.provider !== "simulated" || message === null || lookup(state.calls, request_id)) return [];
    return [
      { type: "TurnSpoken", data: { case_id, request_id, speaker: "provider", message, opening: true } },
    ];
  },
  // Only the words cross to the other side, not which facts they were.
  CounterpartAnswered: (_, { case_id, request_id, speaker, message }) => [
    { type: "TurnSpoken", data: { case_id, request_id, speaker, message, opening: false } },
  ],
};
