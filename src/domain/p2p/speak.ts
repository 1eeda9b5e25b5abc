import type { Decision } from "../decision.js";
import { refuse } from "../refusal.js";
import { type CallAct, wordAct } from "./acts.js";
import { about, completed, TURN_LIMIT, turnsUsed } from "./decide.js";
import type { Party, PeerToPeer } from "./events.js";

type Speech = { message?: string | null | undefined; acts?: CallAct[] | null | undefined };

/** `documents` are those that the speaker has, and so can name. */
export function sendTurn(
  speaker: Party,
  call: PeerToPeer,
  { message, acts }: Speech,
  documents: readonly { id: string }[],
): Decision {
  if (call.request.outcome) return completed(call, false);
  if (call.summary) return refuse("sealed", "You have submitted your summary, so the call is over.");
  if (call.request.scheduled_at === null)
    return refuse("out_of_turn", "The call is not open. It opens once a time is offered and scheduled.");
  if (turnsUsed(call, speaker) >= TURN_LIMIT)
    return refuse(
      "limit_exceeded",
      `All ${TURN_LIMIT} turns are used. Close with p2p_session.submit_summary.`,
    );
  const turn = { ...about(call), speaker, opening: false };
  if (!acts?.length)
    return typeof message === "string"
      ? [{ type: "TurnSpoken", data: { ...turn, message } }]
      : refuse("incomplete", "Give a message, or at least one act in acts.");
  if (message) return refuse("incomplete", "Give either message or acts, not both.");
  for (const said of acts)
    if (said.act === "name_document" && !documents.some(({ id }) => id === said.document_id))
      return refuse("not_found", `You have no document ${said.document_id} for this case.`);
  const worded = acts.map((said) => wordAct(said, speaker)).join(" ");
  return [{ type: "TurnSpoken", data: { ...turn, message: worded, acts } }];
}
