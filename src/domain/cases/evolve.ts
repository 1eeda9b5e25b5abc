import { type Evolvers, inCase } from "../evolvers.js";
import { newCaseFile, type PayerState } from "../payer.js";

export const evolveCases: Evolvers<PayerState, "payer"> = {
  CaseReceived(state, received) {
    state.cases[received.case_id] = newCaseFile(received);
  },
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
