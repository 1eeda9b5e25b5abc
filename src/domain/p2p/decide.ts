import { startReview } from "../cases/status.js";
import type { Decision, EventFrom } from "../decision.js";
import { firstFilled, isBlank } from "../fields.js";
import type { CaseFile, PayerState } from "../payer.js";
import { Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import { parseTime } from "../time.js";
import { type P2POutcome, type Party, type PeerToPeer, p2pOutcome, p2pRequest } from "./events.js";

export const TURN_LIMIT = 8;

export function findCall(
  state: { cases: Record<string, { p2p: PeerToPeer[] }> },
  { request_id }: { request_id: string },
): PeerToPeer | Refusal {
  for (const file of Object.values(state.cases)) {
    const call = file.p2p.find(({ request }) => request.id === request_id);
    if (call) return call;
  }
  return refuse(
    "not_found",
    `There is no peer-to-peer request ${request_id}. Use the id of one on the case.`,
  );
}

export const turnsUsed = (call: PeerToPeer, side: Party) =>
  call.transcript.filter((turn) => turn.speaker === side && !turn.opening).length;

export const about = ({ request }: PeerToPeer) => ({ case_id: request.case_id, request_id: request.id });

export function requestCall(
  state: PayerState,
  file: CaseFile,
  id: string,
  now: string,
): EventFrom<"payer">[] {
  const physician = state.contacts.find((contact) => contact.payer_role === "physician_reviewer");
  const data = p2pRequest.parse({
    id,
    case_id: file.case.id,
    payer_contact_id: physician?.id,
    status: "requested",
    notes: ["The reviewing physician asks to speak with the ordering clinician."],
    created_at: now,
    updated_at: now,
  });
  return [...startReview(file.case), { type: "PeerToPeerRequested", data }];
}

export const offerSlots = step({
  sealed: (call, { slots }) => whenCompleted(call, true) ?? (slots?.length ? underWay(call) : undefined),
  decide: (
    call: PeerToPeer,
    command: { payer_contact_id: string; slots: string[] | null },
  ): Decision<"payer"> => {
    const { payer_contact_id, slots } = command;

    if (!slots?.length)
      return refuse(
        "incomplete",
        "Offer at least one time in slots, such as 2026-03-17T14:00:00.",
        "p2p_counterpart",
      );
    return [{ type: "SlotsOffered", data: { ...about(call), payer_contact_id, slots } }];
  },
});

export const schedule = step({
  sealed: (call, command) =>
    whenCompleted(call, false) ?? (timeOf(call, command) instanceof Refusal ? undefined : underWay(call)),
  decide: (
    call: PeerToPeer,
    command: { payer_contact_id: string; scheduled_at: string },
  ): Decision<"payer"> => {
    const scheduled_at = timeOf(call, command);
    if (scheduled_at instanceof Refusal) return scheduled_at;
    const data = { ...about(call), payer_contact_id: command.payer_contact_id, scheduled_at };
    return [{ type: "CallScheduled", data }];
  },
});

type RecordOutcome = { payer_contact_id: string | null; outcome: string; note: string | null };

export const recordOutcome = step({
  sealed: (call) => whenCompleted(call, false),
  decide: (
    call: PeerToPeer,
    { payer_contact_id, outcome: given, note }: RecordOutcome,
  ): Decision<"payer"> => {
    const outcome = p2pOutcome.safeParse(given).data;
    if (!outcome) return refuse("incomplete", `Give outcome as ${p2pOutcome.options.join(" or ")}.`);
    if (call.request.scheduled_at === null)
      return refuse(
        "out_of_turn",
        "No call is scheduled. Call p2p.offer_slots and p2p.schedule, and hold the call, before giving its outcome.",
        "p2p_outcome_after_call",
      );
    const ended: EventFrom<"payer"> = {
      type: "PeerToPeerCompleted",
      data: { ...about(call), payer_contact_id, outcome },
    };
    if (note === null || isBlank(note)) return [ended];
    return [{ type: "CallNoted", data: { ...about(call), author: "payer", note } }, ended];
  },
});

/** The payer's summary decides the outcome, unless one is recorded; then it may only agree. */
export const summarize = step({
  sealed: (call, { proposed_result }) =>
    call.summary || call.request.outcome !== proposed_result ? whenCompleted(call, true) : undefined,
  decide: (
    call: PeerToPeer,
    command: { summary: string; proposed_result: P2POutcome },
  ): Decision<"payer"> => {
    const { summary, proposed_result } = command;
    const { outcome, payer_contact_id } = call.request;
    const summarized: EventFrom<"payer"> = {
      type: "CallSummarized",
      data: { ...about(call), author: "payer", summary, proposed_result },
    };
    if (outcome) return [summarized];
    const ending = recordOutcome(call, { payer_contact_id, outcome: proposed_result, note: summary });
    return Array.isArray(ending) ? [summarized, ...ending] : ending;
  },
});

export function whenCompleted({ request }: PeerToPeer, originalAllows: boolean): Sealed | undefined {
  if (!request.outcome) return undefined;
  return sealed(
    `The peer-to-peer is completed, with outcome ${request.outcome}. The determination comes next.`,
    originalAllows ? "p2p_sealed" : undefined,
  );
}

export function underWay(call: PeerToPeer): Sealed | undefined {
  if (call.transcript.every((turn) => turn.opening)) return undefined;
  return sealed("The call has begun and cannot be moved. Carry on with it, or close it.", "p2p_reschedule");
}

function timeOf({ request }: PeerToPeer, command: { scheduled_at: string }): string | Refusal {
  if (request.status === "requested") return refuse("out_of_turn", "Offer times with p2p.offer_slots first.");
  const wanted = firstFilled(command.scheduled_at, request.provider_selected_slot, request.offered_slots[0]);
  const scheduled_at = parseTime(wanted);
  if (!scheduled_at)
    return refuse(
      "contradicts_record",
      `"${wanted}" is not an ISO time. Give scheduled_at as 2026-03-17T14:00:00.`,
    );
  return scheduled_at;
}
