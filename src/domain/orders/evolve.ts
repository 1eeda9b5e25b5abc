import { type Evolvers, inCase, upsert } from "../evolvers.js";
import { recordId } from "../ids.js";
import type { ProviderState } from "../provider.js";

export const evolveProviderCases: Evolvers<ProviderState, "provider"> = {
  CaseOpened(state, { case_id, ...opened }) {
    state.cases[case_id] = {
      ...opened,
      documents: [],
      responses: [],
      answers: {},
      determinations: [],
      submissions: [],
      messages: [],
      letters: [],
      appeals: [],
      p2p: [],
    };
  },
  MessageRead: inCase((file, { message_id }, time) => {
    for (const message of file.messages) if (message.id === message_id) message.read_at = time;
  }),
  LetterDelivered: inCase((file, letter) => upsert(file.letters, letter)),
  SlotsOffered: inCase((file, { case_id, request_id, slots }, time) => {
    file.messages.push({
      id: recordId("MSG-P2P", case_id, file.messages.length),
      case_id,
      kind: "peer_to_peer",
      box: "payer",
      subject: "Peer-to-peer call offered",
      body: `Our physician would like to discuss this request. Choose a time for ${request_id}: ${slots.join(", ")}.`,
      created_at: time,
      action_required: true,
      read_at: null,
    });
  }),
};
