import type { Evolvers } from "../evolvers.js";
import type { PayerState } from "../payer.js";
import type { ProviderState } from "../provider.js";

export const evolveDirectory: Evolvers<PayerState, "payer"> = {
  MemberEnrolled(state, member) {
    state.members[member.patient.id] = member;
  },
  ContactListed(state, contact) {
    state.contacts.push(contact);
  },
};

export const evolveProviderDirectory: Evolvers<ProviderState, "provider"> = {
  PractitionerListed(state, practitioner) {
    state.practitioners[practitioner.id] = practitioner;
  },
  ContactListed(state, contact) {
    state.contacts.push(contact);
  },
};
