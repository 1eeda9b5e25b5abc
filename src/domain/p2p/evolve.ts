import { inCase, type SharedEvolvers } from "../evolvers.js";
import type { PeerToPeer } from "./events.js";

type HasCalls = { p2p: PeerToPeer[] };

function inCall<Data extends { case_id: string; request_id: string }>(
  evolve: (call: PeerToPeer, data: Data, time: string) => void,
) {
  return inCase((file: HasCalls, data: Data, time) => {
    const call = file.p2p.find(({ request }) => request.id === data.request_id);
    if (!call) return;
    call.request.updated_at = time;
    evolve(call, data, time);
  });
}

export const evolveP2P: SharedEvolvers<{ cases: Record<string, HasCalls> }, "payer", "provider"> = {
  PeerToPeerRequested: inCase((file, request) => {
    file.p2p.push({ request, transcript: [], summary: null });
  }),
  SlotsOffered: inCall(({ request }, { payer_contact_id, slots }) => {
    request.status = "slots_offered";
    request.payer_contact_id = payer_contact_id;
    request.offered_slots = slots;
    request.provider_selected_slot = null;
    request.scheduled_at = null;
  }),
  OfferAnswered: inCall(({ request }, { note }) => {
    request.notes.push(note);
  }),
  SlotSelected: inCall(({ request }, { slot }) => {
    request.status = "slot_selected";
    request.provider_selected_slot = slot;
  }),
  CallScheduled: inCall(({ request, transcript }, { payer_contact_id, scheduled_at }) => {
    request.status = transcript.length > 0 ? "event_open" : "scheduled";
    request.payer_contact_id = payer_contact_id;
    request.scheduled_at = scheduled_at;
  }),
  // Nobody waits for the appointed time: whoever speaks first opens the call.
  TurnSpoken: inCall((call, { speaker, message, opening }, time) => {
    call.request.status = "event_open";
    call.transcript.push({ speaker, message, opening, created_at: time });
  }),
  CallNoted: inCall(({ request }, { note }) => {
    request.notes.push(note);
  }),
  CallSummarized: inCall((call, { summary, proposed_result }) => {
    call.summary = { text: summary, proposed_result };
  }),
  PeerToPeerCompleted: inCall(({ request }, { payer_contact_id, outcome }) => {
    request.status = "completed";
    request.payer_contact_id = payer_contact_id;
    request.outcome = outcome;
  }),
};
