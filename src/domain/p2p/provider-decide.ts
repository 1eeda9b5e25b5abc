import { isLive } from "../cases/status.js";
import type { Decision, EventFrom } from "../decision.js";
import { isBlank } from "../fields.js";
import { recordId } from "../ids.js";
import type { ProviderCase } from "../provider.js";
import { refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import { about, underWay, whenCompleted } from "./decide.js";
import { type P2POutcome, type PeerToPeer, p2pRequest } from "./events.js";

export const askForCall = step({
  sealed: whenAsked,
  decide: (
    file: ProviderCase,
    { preferred_contact_id }: { preferred_contact_id: string | null },
    now: string,
  ): Decision<"provider"> => {
    const { id: case_id, status, assigned_to } = file.case;

    if (!isLive(status) && status !== "pended_action_required" && status !== "denied")
      return refuse(
        "out_of_turn",
        `The case is ${status}. A peer-to-peer is for one that is under review, pended or denied.`,
      );
    const data = p2pRequest.parse({
      id: recordId("P2P", case_id),
      case_id,
      requested_by_contact_id: assigned_to,
      payer_contact_id: preferred_contact_id,
      status: "requested",
      created_at: now,
      updated_at: now,
    });
    return [{ type: "PeerToPeerRequested", data }];
  },
});

export const answerOffer = step({
  sealed: (call, { selected_slot }) =>
    whenCompleted(call, false) ??
    (selected_slot && call.request.offered_slots.includes(selected_slot) ? underWay(call) : undefined),
  decide: (
    call: PeerToPeer,
    { note, selected_slot }: { note: string; selected_slot: string | null },
  ): Decision<"provider"> => {
    const { offered_slots } = call.request;
    const noted: EventFrom<"provider">[] = isBlank(note)
      ? []
      : [{ type: "OfferAnswered", data: { ...about(call), note } }];
    if (!selected_slot)
      return noted.length > 0 ? noted : refuse("incomplete", "Give a selected_slot, a note, or both.");
    if (offered_slots.length === 0)
      return refuse("out_of_turn", "The payer has offered no times yet. Wait for its message.");
    if (!offered_slots.includes(selected_slot))
      return refuse(
        "contradicts_record",
        `${selected_slot} was not offered. The slots are ${offered_slots.join(", ")}.`,
      );
    return [...noted, { type: "SlotSelected", data: { ...about(call), slot: selected_slot } }];
  },
});

/** The provider's summary ends their part in the call. The outcome is the payer's to give. */
export const signOff = step({
  sealed: whenSignedOff,
  decide: (
    call: PeerToPeer,
    { summary, proposed_result }: { summary: string; proposed_result: P2POutcome },
  ): Decision<"provider"> => {
    if (call.request.scheduled_at === null)
      return refuse(
        "out_of_turn",
        "No call is scheduled. Choose a slot with auth.respond_to_peer_to_peer first.",
        "p2p_outcome_after_call",
      );
    return [
      { type: "CallSummarized", data: { ...about(call), author: "provider", summary, proposed_result } },
      { type: "ProviderHungUp", data: about(call) },
    ];
  },
});

function whenAsked(file: ProviderCase): Sealed | undefined {
  const [earlier] = file.p2p;
  if (earlier)
    return sealed(
      `The case has its peer-to-peer, ${earlier.request.id}, which is ${earlier.request.status}.`,
    );
  return undefined;
}

function whenSignedOff(call: PeerToPeer): Sealed | undefined {
  if (call.summary)
    return sealed(
      "You have already submitted your summary. auth.check_status shows the result.",
      "p2p_sealed",
    );
  return undefined;
}
