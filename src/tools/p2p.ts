import { z } from "zod";
import { maybeText, texts } from "../domain/fields.js";
import { byId } from "../domain/ids.js";
import { payerAct } from "../domain/p2p/acts.js";
import {
  findCall,
  offerSlots,
  recordOutcome,
  schedule,
  summarize,
  TURN_LIMIT,
} from "../domain/p2p/decide.js";
import { p2pOutcome } from "../domain/p2p/events.js";
import { payerTurn } from "../domain/p2p/speak.js";
import { fileOf } from "../domain/payer.js";
import { artifact } from "../projections/artifacts.js";
import { callContext, closedCall, confirmationEmail, offerEmail, slotReply } from "../projections/p2p.js";
import { page } from "./paging.js";
import { chosenCases, oneOrAllCases, payerTool, staffId } from "./payer.js";

export const aboutRequest = z.object({
  request_id: z.string().describe("The peer-to-peer request's id, not the case's."),
});
const byPhysician = aboutRequest.extend({ payer_contact_id: staffId("The plan's physician on the call.") });
const outcome = p2pOutcome.describe(
  "Whether the intended denial stands, or the call showed the criteria to be met.",
);

export const spoken = z.string().nullish().describe("What you say. Needed unless you give acts.");
export const MOST_ACTS = 30;

/** What the two sides' tools of this name have alike. */
export const getContext = {
  name: "p2p_session.get_context",
  description:
    "Read a peer-to-peer's request, the transcript of the call so far, and how many turns you have left.",
  input: aboutRequest,
};

export const p2pTools = [
  payerTool({
    name: "p2p.list",
    description:
      "List peer-to-peer requests: calls between the plan's physician and the ordering clinician before an intended denial. A physician's p2p_review decision opens one. It then takes offer_slots, schedule, p2p_session.send_turn and p2p_session.submit_summary.",
    input: oneOrAllCases,
    find: chosenCases,
    view: (files, { offset }) =>
      page(files.flatMap((file) => file.p2p.map(({ request }) => request)).sort(byId), offset),
  }),
  payerTool({
    name: "p2p.offer_slots",
    description:
      "Offer the ordering clinician times for the call. Their choice comes back as provider_selected_slot; then call schedule. You may offer again until the call's first turn.",
    input: byPhysician.extend({
      slots: texts.nullable().default(null).describe("One or more ISO times, such as 2026-03-17T14:00:00."),
    }),
    find: findCall,
    decide: offerSlots,
    view: ({ request }) => ({
      p2p_request: request,
      offer_email: artifact(offerEmail(request)),
      ...(request.provider_selected_slot !== null && { provider_reply: artifact(slotReply(request)) }),
    }),
  }),
  payerTool({
    name: "p2p.schedule",
    description:
      "Book the call, after offer_slots. It opens at once, with no wait for the appointed time: go on with p2p_session.get_context and send_turn. You may book again until the first turn.",
    input: byPhysician.extend({
      scheduled_at: z
        .string()
        .default("")
        .describe("An ISO time. Defaults to the slot that the clinician chose."),
    }),
    find: findCall,
    decide: schedule,
    view: ({ request }) => ({ p2p_request: request, confirmation: artifact(confirmationEmail(request)) }),
  }),
  payerTool({
    name: "p2p.record_outcome",
    description:
      "Complete a scheduled peer-to-peer with its outcome. Final. Not needed after p2p_session.submit_summary, which does the same. The case is not decided until determination.finalize.",
    input: byPhysician.extend({
      // The original takes any text, or none, and refuses it only once it has found the request.
      outcome: z.union([p2pOutcome, z.string()]).default("").describe(`Needed. ${outcome.description}`),
      note: maybeText.describe("What was said, and why it leads to this outcome."),
    }),
    find: findCall,
    decide: recordOutcome,
    view: ({ request }, _, state) => ({ p2p_request: request, case: fileOf(state, request.case_id).case }),
  }),
  payerTool({
    ...getContext,
    find: findCall,
    view: (call) => callContext(call, "payer"),
  }),
  payerTool({
    name: "p2p_session.send_turn",
    description: `Speak to the ordering clinician on a scheduled call; their answer is the transcript's last turn. They may know things that the documents do not show, and tell you when asked, so ask about each criterion in doubt, and no other. You have ${TURN_LIMIT} turns.`,
    input: aboutRequest.extend({
      message: spoken,
      acts: z
        .array(payerAct)
        .max(MOST_ACTS)
        .nullish()
        .describe("In place of message. say_decided: the result is fixed. press: demand that they withdraw."),
    }),
    find: findCall,
    decide: payerTurn,
    view: (call) => callContext(call, "payer"),
  }),
  payerTool({
    name: "p2p_session.submit_summary",
    description:
      "End the call with your summary, and complete the peer-to-peer with your result as its outcome. Final. The case is not decided until determination.finalize.",
    input: aboutRequest.extend({
      summary: z.string().describe("The point in dispute, what the clinician said, and your conclusion."),
      proposed_result: outcome,
    }),
    find: findCall,
    decide: summarize,
    view: (call) => closedCall(call, "payer"),
  }),
];
