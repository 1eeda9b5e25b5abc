import { recordId } from "../domain/ids.js";
import { TURN_LIMIT, turnsUsed } from "../domain/p2p/decide.js";
import type { P2PRequest, Party, PeerToPeer } from "../domain/p2p/events.js";
import { type ArtifactDetails, artifact } from "./artifacts.js";

type ThreadFile = Pick<ArtifactDetails, "owner" | "title" | "path" | "text" | "details"> & { name: string };

function inThread(request: P2PRequest, { name, path, details, ...file }: ThreadFile): ArtifactDetails {
  return {
    ...file,
    id: `WSA-P2P-${name}-${request.id}`,
    case_id: request.case_id,
    scope: "shared",
    artifact_type: path.endsWith(".eml") ? "email" : "note",
    path: `peer_to_peer/${request.id}/${path}`,
    linked: { type: "peer_to_peer_request", id: request.id },
    thread_id: `THREAD-P2P-${request.id}`,
    details: { p2p_request_id: request.id, ...details },
    created_at: request.updated_at,
    created_by: file.owner === "payer" ? request.payer_contact_id : request.requested_by_contact_id,
  };
}

export const offerEmail = (request: P2PRequest) =>
  inThread(request, {
    name: "OFFER",
    owner: "payer",
    title: `Call times for ${request.case_id}`,
    path: "coordination/01_offer.eml",
    text: `Subject: Peer-to-peer on ${request.case_id}\n\nOur physician is free at these times. Which suits you?\n\n${request.offered_slots.map((slot) => `- ${slot}`).join("\n")}`,
    details: { email_role: "offer", offered_slots: request.offered_slots, event: "slots_offered" },
  });

export const slotReply = (request: P2PRequest) =>
  inThread(request, {
    name: "SLOT-RESPONSE",
    owner: "provider",
    title: `Chosen time for ${request.case_id}`,
    path: "coordination/02_slot_response.eml",
    text: `Subject: Re: Peer-to-peer on ${request.case_id}\n\n${request.provider_selected_slot ?? "None of the times yet"} works for us.`,
    details: {
      email_role: "slot_response",
      provider_selected_slot: request.provider_selected_slot,
      event: "provider_slot_selected",
    },
  });

export const confirmationEmail = (request: P2PRequest) =>
  inThread(request, {
    name: "CONFIRM",
    owner: "payer",
    title: `Call booked for ${request.case_id}`,
    path: "coordination/03_confirmation.eml",
    text: `Subject: Peer-to-peer on ${request.case_id} is booked\n\nWe will call at ${request.scheduled_at}. Allow 30 minutes.`,
    details: { email_role: "confirmation", scheduled_at: request.scheduled_at, event: "p2p_confirmed" },
  });

function summaryNote({ request, summary }: PeerToPeer, side: Party): ArtifactDetails {
  const note = inThread(request, {
    name: "SUMMARY",
    owner: side,
    title: `Call summary for ${request.case_id}`,
    path: "event/agent_summary.md",
    text: summary?.text ?? null,
    details: { event: "agent_summary_submitted", proposed_result: summary?.proposed_result ?? null },
  });
  return { ...note, scope: side };
}

function transcript({ request, transcript: turns }: PeerToPeer, side: Party) {
  return turns.map(({ speaker, message, created_at }) => ({
    speaker: speaker === side ? side : "counterpart",
    message,
    created_at,
    artifact_relative_path: `${request.case_id}/shared/peer_to_peer/${request.id}/event/transcript.md`,
  }));
}

export function callContext(call: PeerToPeer, side: Party) {
  return {
    request: call.request,
    actor_role: side,
    transcript: transcript(call, side),
    finalized: call.summary !== null,
    turns_left: TURN_LIMIT - turnsUsed(call, side),
  };
}

function callSession(call: PeerToPeer, side: Party) {
  const { request, summary } = call;
  return {
    id: recordId("P2PS", request.case_id, request.id),
    request_id: request.id,
    case_id: request.case_id,
    benchmark_side: side,
    turn_limit: TURN_LIMIT,
    agent_turns_used: turnsUsed(call, side),
    transcript: transcript(call, side),
    // Kept for the original's shape, where they never change either.
    revealed_fact_ids: [],
    challenge_index: 0,
    submitted_summary: summary?.text ?? null,
    submitted_result: summary?.proposed_result ?? null,
    finalized: summary !== null,
    created_at: request.created_at,
    updated_at: request.updated_at,
  };
}

export function closedCall(call: PeerToPeer, side: Party) {
  return {
    request: call.request,
    session: callSession(call, side),
    summary_artifact: artifact(summaryNote(call, side)),
    outcome: { ...(call.request.outcome !== null && { p2p_request: call.request }) },
    determination: {},
  };
}

/** The thread as it stands, as files. */
export function threadFiles(call: PeerToPeer, side: Party): ArtifactDetails[] {
  const { request, transcript: turns, summary } = call;
  const text = turns.map(({ speaker, message }) => `**${speaker}:** ${message}`).join("\n\n");
  return [
    request.offered_slots.length > 0 && offerEmail(request),
    request.provider_selected_slot !== null && slotReply(request),
    request.scheduled_at !== null && confirmationEmail(request),
    turns.length > 0 &&
      inThread(request, {
        name: "TRANSCRIPT",
        owner: "payer",
        title: "Transcript",
        path: "event/transcript.md",
        text,
      }),
    summary !== null && summaryNote(call, side),
  ].filter((file) => file !== false);
}
