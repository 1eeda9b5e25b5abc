import type { Evolvers } from "../evolvers.js";
import type { PayerState } from "../payer.js";

export const evolveDirectory: Evolvers<PayerState, "payer"> = {
  MemberEnrolled(state, member) {
    state.members[member.patient.id] = member;
  },
  ContactListed(state, contact) {
    state.contacts.push(contact);
  },
};
