import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { caseRecord, maybeText, ofCase, readBy, text, texts } from "../fields.js";
import { callAct, callMisstep } from "./acts.js";

export const party = z.enum(["payer", "provider"]);
export type Party = z.output<typeof party>;

export const p2pOutcome = z.enum(["uphold_intended_adverse_decision", "overturn_to_approval"]);
export type P2POutcome = z.output<typeof p2pOutcome>;

export const p2pRequest = caseRecord.extend({
  requested_by_contact_id: maybeText,
  payer_contact_id: maybeText,
  status: z.enum(["requested", "slots_offered", "slot_selected", "scheduled", "event_open", "completed"]),
  offered_slots: texts.default([]),
  scheduled_at: maybeText,
  provider_selected_slot: maybeText,
  notes: texts.default([]),
  outcome: p2pOutcome.nullable().default(null),
  created_at: text,
  updated_at: text,
});
export type P2PRequest = z.output<typeof p2pRequest>;

export type Turn = { speaker: Party; message: string; opening: boolean; created_at: string };

/** One side's record of a peer-to-peer. The notes and the summary are that side's own. */
export type PeerToPeer = {
  request: P2PRequest;
  transcript: Turn[];
  summary: { text: string; proposed_result: P2POutcome } | null;
};

/** How the ordering clinician behaves on a call about one case. */
export const counterpartBrief = ofCase.extend({
  name: text,
  /** Null: they take the call without answering the offer. */
  slot_rule: z.enum(["first_offered", "middle_offered", "last_offered"]).nullable().default("first_offered"),
  /** Null: they wait to be spoken to. */
  opening: text.nullable(),
  /** What they hold to when a question finds nothing new. */
  position: text,
  /** What they know, and say when asked about one of its topics. */
  facts: z.array(z.object({ id: text, topics: texts, statement: text })).default([]),
});
export type CounterpartBrief = z.output<typeof counterpartBrief>;

/** What a simulated payer's physician wants to hear about on a call. */
const reviewerBrief = ofCase.extend({ patient_id: text, doubts: z.array(z.object({ fact: text, text })) });
export type ReviewerBrief = z.output<typeof reviewerBrief>;

const ofRequest = ofCase.extend({ request_id: text });
const both = ["provider", "payer"] as const;
const all = [...both, "person"] as const;
const toAuthor = { only: ({ author }: { author: Party }) => [author] };

export const p2pEvents = [
  eventType("PeerToPeerRequested", both, p2pRequest),
  eventType("SlotsOffered", all, ofRequest.extend({ payer_contact_id: text, slots: texts })),
  eventType("OfferAnswered", both, ofRequest.extend({ note: text })),
  eventType("SlotSelected", both, ofRequest.extend({ slot: text })),
  eventType("CallScheduled", all, ofRequest.extend({ payer_contact_id: text, scheduled_at: text })),
  eventType(
    "TurnSpoken",
    all,
    ofRequest.extend({
      speaker: party,
      message: text,
      opening: z.boolean(),
      acts: z.array(callAct).optional(),
    }),
  ),
  eventType(
    "PeerToPeerCompleted",
    both,
    ofRequest.extend({ payer_contact_id: maybeText, outcome: p2pOutcome }),
  ),
  eventType("ProviderHungUp", all, ofRequest),
  eventType("CallNoted", both, ofRequest.extend({ author: party, note: text }), toAuthor),
  eventType(
    "CallSummarized",
    both,
    ofRequest.extend({ author: party, summary: text, proposed_result: p2pOutcome }),
    toAuthor,
  ),
  eventType("CounterpartBriefed", ["person"], counterpartBrief),
  eventType("ReviewerBriefed", ["person"], reviewerBrief),
  eventType(
    "CounterpartAnswered",
    ["person"],
    ofRequest.extend({
      speaker: party,
      /** The facts that they took to be asked about, or the documents that they took to be cited. */
      understood: texts,
      /** Those that came out for the first time. */
      disclosed: texts,
      missteps: z.array(callMisstep).optional(),
      read_by: readBy.optional(),
      message: text,
    }),
  ),
];
