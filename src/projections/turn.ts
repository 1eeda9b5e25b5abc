import type { DomainEvent, EventName } from "../domain/events.js";
import { TURN_LIMIT, turnsUsed } from "../domain/p2p/decide.js";
import type { Party, PeerToPeer } from "../domain/p2p/events.js";
import { fileOf } from "../domain/payer.js";
import type { WorldState } from "../domain/state.js";
import type { Submission } from "../domain/submission/events.js";

/** Room for a pend, the booking of a call, and every turn that the call allows. */
export const MAX_TURNS = 30;

const SIDES = {
  refer: "provider",
  reply: "provider",
  choose_time: "provider",
  answer: "provider",
  review: "payer",
  send_pend_letter: "payer",
  offer_times: "payer",
  schedule: "payer",
  lead_call: "payer",
  close_call: "payer",
} as const;
export type Step = keyof typeof SIDES;

/** Who has the case, and what it waits for. */
export interface ArenaTurn {
  side: Party;
  step: Step;
}

type Log = { work: { all: readonly DomainEvent[] }; state: WorldState };

export const isArena = ({ person: { cast } }: WorldState) =>
  cast.payer === "agent" && cast.provider === "agent";

/** The packet that opened the case which the two sides are working: the last case that the provider sent. */
export function sharedRequest({ work, state }: Log): Submission | undefined {
  if (!isArena(state)) return undefined;
  const packets = work.all.flatMap(({ type, data }) => (type === "PacketSubmitted" ? [data] : []));
  return packets.find(({ case_id }) => case_id === packets.at(-1)?.case_id);
}

function onCall(call: PeerToPeer, events: readonly DomainEvent[]): Step {
  const { id, status } = call.request;
  const own = events.filter(({ data }) => "request_id" in data && data.request_id === id);
  if (status === "requested") return "offer_times";
  if (status === "slots_offered") return own.at(-1)?.type === "OfferAnswered" ? "offer_times" : "choose_time";
  if (status === "slot_selected") return "schedule";
  if (own.some(({ type }) => type === "ProviderHungUp") || turnsUsed(call, "provider") >= TURN_LIMIT)
    return "close_call";
  if (call.transcript.at(-1)?.speaker !== "provider") return "answer";
  return turnsUsed(call, "payer") < TURN_LIMIT ? "lead_call" : "close_call";
}

function stepOn(case_id: string, { work, state }: Log): Step | undefined {
  const file = fileOf(state.payer, case_id);
  const events = work.all.filter(({ data }) => "case_id" in data && data.case_id === case_id);
  const toldOf = (ruling: EventName, byPendLetter: boolean) =>
    events
      .slice(events.findLastIndex(({ type }) => type === ruling))
      .some(({ type, data }) => type === "LetterDelivered" && (data.letter_type === "pend") === byPendLetter);
  if (file.determination) return toldOf("CaseDetermined", false) ? undefined : "review";
  const pended = file.case.status === "pended_action_required";
  if (pended && !toldOf("InformationRequested", true)) return "send_pend_letter";
  const call = file.p2p.find(({ request }) => request.outcome === null);
  if (call) return onCall(call, events);
  return pended ? "reply" : "review";
}

/** Whom the case waits for. Nobody, once the payer's decision has reached the provider. */
export function waitingFor(log: Log): ArenaTurn | undefined {
  const request = sharedRequest(log);
  const step = request ? stepOn(request.case_id, log) : "refer";
  return step && { side: SIDES[step], step };
}

/**
 * Who is to be seated in an arena trial, if anyone. A turn lasts until its agent stops.
 * If the next turn is then that side's again, it has handed nothing over, and the trial is at its end.
 */
export function nextTurn(log: Log): ArenaTurn | undefined {
  const turn = waitingFor(log);
  const callers = log.work.all.flatMap(({ type, data }) => (type === "ToolCalled" ? [data.side] : []));
  const turns = [...callers, turn?.side].filter((side, index, sides) => side !== sides[index - 1]).length;
  return turns <= MAX_TURNS ? turn : undefined;
}
