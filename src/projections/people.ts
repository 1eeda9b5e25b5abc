import type { ProviderState } from "../domain/provider.js";

export function orderingProviders(state: ProviderState) {
  const key = ({ name, id }: { name: string; id: string }) => `${name}\0${id}`;
  return Object.values(state.practitioners)
    .filter(({ role }) => role === "clinician" || role === "provider")
    .sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

export function contactsIn(state: ProviderState, role: string | null) {
  return state.contacts.filter(
    (contact) => !role || [contact.role, contact.escalation_role, contact.payer_role].includes(role),
  );
}

const REVIEWERS = ["um_nurse", "physician_reviewer", "appeals_medical_director"];

export const reviewersIn = (state: ProviderState, role: string | null) =>
  contactsIn(state, role).filter(({ payer_role }) => REVIEWERS.includes(payer_role ?? ""));
