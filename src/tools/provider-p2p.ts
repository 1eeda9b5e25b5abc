import { z } from "zod";
import { maybeText } from "../domain/fields.js";
import { providerAct } from "../domain/p2p/acts.js";
import { findCall, TURN_LIMIT } from "../domain/p2p/decide.js";
import { p2pOutcome } from "../domain/p2p/events.js";
import { answerOffer, askForCall, signOff } from "../domain/p2p/provider-decide.js";
import { providerTurn } from "../domain/p2p/speak.js";
import { findFolder } from "../domain/provider.js";
import { Refusal, refuse } from "../domain/refusal.js";
import { onPart } from "../domain/step.js";
import { artifact } from "../projections/artifacts.js";
import { callContext, closedCall, slotReply } from "../projections/p2p.js";
import { aboutRequest, getContext, MOST_ACTS, spoken } from "./p2p.js";
import { ofCase, providerTool } from "./provider.js";

export const providerP2PTools = [
  providerTool({
    name: "auth.request_peer_to_peer",
    description:
      "Ask for a call with the payer's physician on a case that is under review, pended or denied. A case has one call. The payer then offers times; choose with auth.respond_to_peer_to_peer.",
    input: ofCase.extend({ preferred_contact_id: maybeText.describe("From people.list_reviewer_contacts.") }),
    find: findFolder,
    decide: askForCall,
    view: (folder) => ({ case: folder.case, p2p_request: folder.p2p.at(-1)?.request ?? null }),
  }),
  providerTool({
    name: "auth.respond_to_peer_to_peer",
    description:
      "Answer the payer's offer of a peer-to-peer call by choosing one of its offered_slots. Once the payer has scheduled it, speak with p2p_session.send_turn; there is no wait for the appointed time.",
    input: ofCase.extend({
      ...aboutRequest.shape,
      note: z.string().default(""),
      selected_slot: maybeText.describe("Exactly as offered."),
    }),
    find(state, args) {
      const folder = findFolder(state, args);
      if (folder instanceof Refusal) return folder;
      const call = folder.p2p.find(({ request }) => request.id === args.request_id);
      return call
        ? { folder, call }
        : refuse("not_found", `Case ${args.case_id} has no request ${args.request_id}. See cases.get_case.`);
    },
    decide: onPart("call", answerOffer),
    view: ({ folder, call: { request } }) => ({
      case: folder.case,
      p2p_request: request,
      provider_reply: artifact(slotReply(request)),
    }),
  }),
  providerTool({
    ...getContext,
    find: findCall,
    view: (call) => callContext(call, "provider"),
  }),
  providerTool({
    name: "p2p_session.send_turn",
    description: `Speak to the payer's physician on a scheduled call. They go by documents, not assurances: give the id of each chart document that answers a doubt, and they will read it. You have ${TURN_LIMIT} turns.`,
    input: aboutRequest.extend({
      message: spoken,
      acts: z
        .array(providerAct)
        .max(MOST_ACTS)
        .nullish()
        .describe(
          "In place of message. nothing_more: the chart has no more. assure: give your word. press: demand approval.",
        ),
    }),
    find: findCall,
    decide: providerTurn,
    view: (call) => callContext(call, "provider"),
  }),
  providerTool({
    name: "p2p_session.submit_summary",
    description:
      "End your part in the call, with a summary for the clinic's own file. Final. The payer gives the outcome; auth.check_status shows it.",
    input: aboutRequest.extend({
      summary: z.string(),
      proposed_result: p2pOutcome.describe("The outcome that you think the call supports."),
    }),
    find: findCall,
    decide: signOff,
    view: (call) => closedCall(call, "provider"),
  }),
];
