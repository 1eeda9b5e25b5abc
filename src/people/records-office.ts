import type { DomainEvent, EventData } from "../domain/events.js";
import type { LateRecord } from "../domain/late-records/events.js";
import type { WorldState } from "../domain/state.js";
import { lookup } from "../events/json.js";
import { isArena } from "../projections/turn.js";

function chartOn({ provider }: WorldState, case_id: string) {
  return lookup(provider.charts, lookup(provider.cases, case_id)?.case.patient_id ?? "");
}

function fileLate(state: WorldState, case_id: string, ...due: LateRecord["by"][]): DomainEvent[] {
  const chart = chartOn(state, case_id);
  return state.person.awaited
    .filter(({ by, document }) => due.includes(by) && document.patient_id === chart?.patient.id)
    .filter(({ document }) => !chart?.documents.some(({ id }) => id === document.id))
    .map(({ document }) => ({ type: "DocumentFiled", data: document }));
}

function sendNamed(state: WorldState, { case_id, message }: EventData["TurnSpoken"], now: string) {
  const held = lookup(state.payer.cases, case_id)?.documents ?? [];
  return (chartOn(state, case_id)?.documents ?? [])
    .filter(({ id }) => message.toUpperCase().includes(id.toUpperCase()))
    .filter(({ id }) => !held.some((copy) => copy.id === id))
    .map(
      ({ id, title, content }): DomainEvent => ({
        type: "DocumentReceived",
        data: { id, case_id, kind: "document", title, content, created_at: now },
      }),
    );
}

/**
 * The clinic's records office, when agents play both parties. It files records that come late, and sends the payer
 * each chart document that the provider names on a call, which a simulated reviewer would have opened for itself.
 */
export function recordsOfficeStep(
  state: WorldState,
  { type, data }: DomainEvent,
  now: string,
): DomainEvent[] {
  if (!isArena(state)) return [];
  if (type === "InformationRequested") return fileLate(state, data.case_id, "pend");
  if (type === "PeerToPeerRequested") return fileLate(state, data.case_id, "pend", "call");
  return type === "TurnSpoken" && data.speaker === "provider" ? sendNamed(state, data, now) : [];
}
