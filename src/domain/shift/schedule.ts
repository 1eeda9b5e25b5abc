import { lookup } from "../../events/json.js";
import { type DomainEvent, domainCatalog } from "../events.js";
import type { WorldState } from "../state.js";
import { later } from "../time.js";
import type { Happening } from "./events.js";
import { afterWork } from "./hours.js";

/** Nobody answers in fewer working minutes. */
const SOONEST_ANSWER = 60;

/** The case, or the clinic's patient, on which this event asks someone outside for something. */
function askedOn({ provider }: WorldState, { type, data }: DomainEvent): string | undefined {
  if (type === "LetterDelivered" && data.letter_type === "pend") return data.case_id;
  if (type === "ChartReviewed") return data.case_id;
  if (type === "ProviderDetermined" && data.final_action === "gather_more_evidence")
    return lookup(provider.cases, data.case_id)?.case.patient_id;
  return undefined;
}

/** Gives a time to each happening that awaited this event. */
export function scheduleStep(state: WorldState, event: DomainEvent, now: string): DomainEvent[] {
  const { happenings } = state.person;
  const subject = happenings && askedOn(state, event);
  if (!subject) return [];
  const soonest = afterWork(now, SOONEST_ANSWER);
  return happenings
    .filter(({ awaits }) => awaits === subject)
    .map(({ id, at }) => ({ type: "HappeningTimed", data: { id, at: later(at, soonest) } }));
}

/** The first that is due by a time. Of two that are due together, the one that was scheduled first. */
export function nextDue({ person }: WorldState, by: string): Happening | undefined {
  return person.happenings
    ?.filter(({ at, awaits }) => awaits === null && at <= by)
    .reduce<Happening | undefined>((first, one) => (first && first.at <= one.at ? first : one), undefined);
}

export function scheduled(happening: Omit<Happening, "events">, events: readonly DomainEvent[]): DomainEvent {
  const held = events.map((event) => {
    const { type, version, data } = domainCatalog.address(event);
    return { type, version, data: JSON.parse(JSON.stringify(data)) };
  });
  return { type: "HappeningScheduled", data: { ...happening, events: held } };
}

export const released = ({ id, events }: Happening): DomainEvent[] => [
  { type: "HappeningReleased", data: { id } },
  ...events.map(({ type, version, data }) => domainCatalog.read(type, version, data)),
];
