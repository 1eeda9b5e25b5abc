import type { Oracle, Seat } from "../agents/agent.js";
import type { DomainEvent } from "../domain/events.js";
import { sharedRequest } from "../projections/turn.js";
import type { CallTool } from "../tasks/call-tool.js";
import { playArenaTurn } from "./authorization/arena/reference.js";
import { playPayerCase } from "./authorization/payer/reference.js";
import { playFollowUp, playReferral } from "./authorization/provider/reference.js";
import { playCareCase } from "./care/reference.js";
import { playFhirTask } from "./fhir/reference.js";
import { playPatient } from "./patient/reference.js";
import { takingOver } from "./taking-over.js";

export class Refused extends Error {}

export function callsAt(seat: Pick<Seat, "call">): CallTool {
  return async (tool, args) => {
    const outcome = await seat.call(tool, args);
    if (!outcome.ok) throw new Refused(`${tool} was refused: ${JSON.stringify(outcome.result)}`);
    return outcome.result;
  };
}

export async function followKeys(callTool: CallTool, setup: readonly DomainEvent[]): Promise<void> {
  for (const { type, data } of setup) {
    if (type === "PayerKeySet") await playPayerCase(callTool, data);
    if (type === "ReferralKeySet") await playReferral(callTool, data);
    if (type === "FollowUpKeySet") await playFollowUp(callTool, data);
    if (type === "PatientKeySet") await playPatient(callTool, data);
    if (type === "CareKeySet") await playCareCase(callTool, data);
    if (type === "FhirKeySet") await playFhirTask(callTool, data);
  }
}

/** Reads the answer key and does the work through the real tools, which shows that a task can be passed. */
export const reference: Oracle = {
  name: "reference",
  workKnowing: (seat, task, log) =>
    log && sharedRequest(log)
      ? playArenaTurn(callsAt(seat), seat.side, log)
      : followKeys(log?.calls.length ? takingOver(seat, log) : callsAt(seat), task.setup),
};
