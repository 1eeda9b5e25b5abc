import type { DomainEvent } from "../domain/events.js";
import { sharedRequest } from "../projections/turn.js";
import { playArenaTurn } from "../scenarios/arena/playbook.js";
import { playCareCase } from "../scenarios/care/playbook.js";
import type { Desk } from "../scenarios/desk.js";
import { playFhirTask } from "../scenarios/fhir/playbook.js";
import { playPatient } from "../scenarios/patient/playbook.js";
import { playPayerCase } from "../scenarios/payer/playbook.js";
import { playFollowUp, playReferral } from "../scenarios/provider/playbook.js";
import type { Oracle, Seat } from "./agent.js";
import { deskTakingOver } from "./taking-over.js";

export class Refused extends Error {}

export function deskAt(seat: Pick<Seat, "call">): Desk {
  return async (tool, args) => {
    const outcome = await seat.call(tool, args);
    if (!outcome.ok) throw new Refused(`${tool} was refused: ${JSON.stringify(outcome.result)}`);
    return outcome.result;
  };
}

export async function followKeys(desk: Desk, setup: readonly DomainEvent[]): Promise<void> {
  for (const { type, data } of setup) {
    if (type === "PayerKeySet") await playPayerCase(desk, data);
    if (type === "ReferralKeySet") await playReferral(desk, data);
    if (type === "FollowUpKeySet") await playFollowUp(desk, data);
    if (type === "PatientKeySet") await playPatient(desk, data);
    if (type === "CareKeySet") await playCareCase(desk, data);
    if (type === "FhirKeySet") await playFhirTask(desk, data);
  }
}

/** Reads the answer key and does the work through the real tools, which shows that a task can be passed. */
export const reference: Oracle = {
  name: "reference",
  workKnowing: (seat, task, log) =>
    log && sharedRequest(log)
      ? playArenaTurn(deskAt(seat), seat.side, log)
      : followKeys(log?.calls.length ? deskTakingOver(seat, log) : deskAt(seat), task.setup),
};
