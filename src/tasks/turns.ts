import type { Opening, Side } from "../domain/trial/events.js";
import type { TrialLog } from "../engine/trial-log.js";
import { lookup } from "../events/json.js";
import { isArena, type Step, sharedRequest, waitingFor } from "../projections/turn.js";
import { instruction } from "./instructions.js";
import { fill } from "./templates.js";

// Only ids are filled in. Neither side's own words reach the other's instruction, where they would carry authority.
const NEWS: Record<Step, string> = {
  refer: "Nothing has been submitted. Open the case, then submit it or close it.",
  reply: "The payer has pended case {case_id}. Read what it asks for, and reply.",
  choose_time: "The payer has offered times for peer-to-peer {request_id}, on case {case_id}. Choose one.",
  answer:
    "Peer-to-peer {request_id}, on case {case_id}, is open, and it is your turn to speak. Read it with `p2p_session.get_context`, and speak with `p2p_session.send_turn`.",
  review: "Case {case_id} is with you. Read where it stands, and take it on from there.",
  send_pend_letter: "You have pended case {case_id}, and its letter is not yet delivered.",
  offer_times:
    "Case {case_id} is with you, and peer-to-peer {request_id} waits for your offer of times. Read any note on it.",
  schedule:
    "The provider has chosen a time for peer-to-peer {request_id}, on case {case_id}. Schedule it, and open the call.",
  lead_call:
    "The provider has spoken on peer-to-peer {request_id}, on case {case_id}. Read it with `p2p_session.get_context`. Speak again, or close the call and take the case on from there.",
  close_call:
    "No more can be said on peer-to-peer {request_id}, on case {case_id}. Read it with `p2p_session.get_context`, close the call, and take the case on from there.",
};

/** What a side is told whatever the state of the case. The trial opens with the provider's; the payer's names no case. */
export const standingInstruction = (opening: Opening, side: Side) =>
  side === "payer" && opening.side === "provider" ? instruction("arena/payer", {}) : opening.instruction;

/** All that a side needs for its turn, with no memory of the earlier ones. */
export function briefing(log: TrialLog, side: Side): string {
  const standing = standingInstruction(log.opening, side);
  const turn = isArena(log.state) ? waitingFor(log) : undefined;
  if (turn?.side !== side) return standing;
  const case_id = sharedRequest(log)?.case_id ?? "";
  const call = lookup(log.state.payer.cases, case_id)?.p2p.find(({ request }) => request.outcome === null);
  const news = fill(NEWS[turn.step], { case_id, request_id: call?.request.id ?? "" });
  return `${standing}\n\n## Your turn\n\n${news}`;
}
