import type { EventNamed } from "../decision.js";
import { fileOf, type PayerState } from "../payer.js";
import { documentsOf, findFolder, type ProviderState } from "../provider.js";
import { Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import { type CallAct, wordAct } from "./acts.js";
import { about, TURN_LIMIT, turnsUsed, whenCompleted } from "./decide.js";
import type { Party, PeerToPeer } from "./events.js";

type Speech = { message?: string | null | undefined; acts?: CallAct[] | null | undefined };

export const payerTurn = step({
  sealed: whenOver,
  decide: (call: PeerToPeer, speech: Speech, _now: string, state: PayerState) =>
    sendTurn("payer", call, speech, fileOf(state, call.request.case_id).documents),
});

export const providerTurn = step({
  sealed: whenOver,
  decide: (call: PeerToPeer, speech: Speech, _now: string, state: ProviderState) => {
    const folder = findFolder(state, call.request);
    return folder instanceof Refusal ? folder : sendTurn("provider", call, speech, documentsOf(folder));
  },
});

function whenOver(call: PeerToPeer): Sealed | undefined {
  return (
    whenCompleted(call, false) ??
    (call.summary ? sealed("You have submitted your summary, so the call is over.") : undefined)
  );
}

/** `documents` are those that the speaker has, and so can name. */
function sendTurn(
  speaker: Party,
  call: PeerToPeer,
  { message, acts }: Speech,
  documents: readonly { id: string }[],
): EventNamed<"TurnSpoken">[] | Refusal {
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
