import { type Evolvers, inCase, type SharedEvolvers } from "../evolvers.js";
import { newCaseFile, type PayerState } from "../payer.js";
import type { Case, Message } from "./events.js";

export const evolveReceipt: Evolvers<PayerState, "payer"> = {
  CaseReceived(state, received) {
    state.cases[received.case_id] = { ...newCaseFile(received), ...(state.separated && { separated: true }) };
  },
  PolicyListed(state, { procedure_code, policy }) {
    state.policies[procedure_code] = policy;
  },
  GoldCardGranted(state, card) {
    state.gold_cards.push(card);
  },
};

/** Each side keeps its own copy of a case, and these events keep the two in step. */
export const evolveCases: SharedEvolvers<
  { cases: Record<string, { case: Case; messages: Message[] }> },
  "payer",
  "provider"
> = {
  CaseStatusChanged: inCase((file, { to }, time) => {
    file.case.status = to;
    file.case.updated_at = time;
  }),
  AuthorizationIssued: inCase((file, { authorization_number, expires_at }) => {
    file.case.authorization_number = authorization_number;
    file.case.expires_at = expires_at;
  }),
  InformationRequested: inCase((file, { message, due_at }) => {
    file.messages.push(message);
    file.case.pend_due_at = due_at;
  }),
};
