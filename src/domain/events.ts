import { type Addressed, type Audience, Catalog, type EventOf } from "../events/catalog.js";
import type { JsonObject } from "../events/json.js";
import { answerKeyEvents } from "./answer-key/events.js";
import { appealEvents } from "./appeals/events.js";
import { assessmentEvents } from "./assessment/events.js";
import { carePlanEvents } from "./care-plan/events.js";
import { caseEvents } from "./cases/events.js";
import { chartEvents } from "./chart/events.js";
import { claimEvents } from "./claims/events.js";
import { determinationEvents } from "./determination/events.js";
import { directoryEvents } from "./directory/events.js";
import { documentEvents } from "./documents/events.js";
import { fhirEvents } from "./fhir/events.js";
import { formEvents } from "./forms/events.js";
import { intakeEvents } from "./intake/events.js";
import { lateRecordEvents } from "./late-records/events.js";
import { letterEvents } from "./letters/events.js";
import { orderEvents } from "./orders/events.js";
import { outreachEvents } from "./outreach/events.js";
import { isOwnEvent, isOwnName, type OwnEvent, ownSuiteEvents } from "./own/events.js";
import { p2pEvents } from "./p2p/events.js";
import { patientEvents } from "./patient/events.js";
import { policyEvents } from "./policy/events.js";
import { referralEvents } from "./referrals/events.js";
import { reviewEvents } from "./review/events.js";
import { shiftEvents } from "./shift/events.js";
import { submissionEvents } from "./submission/events.js";
import { triageEvents } from "./triage/events.js";
import { trialEvents } from "./trial/events.js";
import { workspaceEvents } from "./workspace/events.js";

const types = [
  ...trialEvents,
  ...answerKeyEvents,
  ...directoryEvents,
  ...caseEvents,
  ...intakeEvents,
  ...triageEvents,
  ...reviewEvents,
  ...p2pEvents,
  ...determinationEvents,
  ...letterEvents,
  ...appealEvents,
  ...chartEvents,
  ...lateRecordEvents,
  ...claimEvents,
  ...fhirEvents,
  ...orderEvents,
  ...formEvents,
  ...documentEvents,
  ...submissionEvents,
  ...referralEvents,
  ...outreachEvents,
  ...assessmentEvents,
  ...carePlanEvents,
  ...policyEvents,
  ...workspaceEvents,
  ...patientEvents,
  ...shiftEvents,
  ...ownSuiteEvents,
];
type Definition = (typeof types)[number];

/** Everything that a world's or a trial's stream can hold. */
export type DomainEvent = EventOf<Definition> | OwnEvent;
export type EventName = DomainEvent["type"];
export type EventData = { [E in DomainEvent as E["type"]]: E["data"] };

type NameIfFor<D, A> = D extends { type: infer Name; audience: readonly (infer Heard)[] }
  ? A extends Heard
    ? Name
    : never
  : never;
export type EventNameFor<A extends Audience> = NameIfFor<Definition, A>;

/** A suite checks its own events when it makes them and when it folds them, so any of those passes here. */
class DomainCatalog extends Catalog<DomainEvent> {
  override address(event: DomainEvent): Addressed<DomainEvent> {
    if (!isOwnEvent(event)) return super.address(event);
    return { type: event.type, version: 1, audience: event.audience, data: event.data };
  }

  /** The audience of an own event is in its envelope, from which the journal takes it. */
  override read(type: string, version: number, data: JsonObject): Addressed<DomainEvent> {
    return isOwnName(type) ? { type, version, audience: [], data } : super.read(type, version, data);
  }
}

export const domainCatalog: Catalog<DomainEvent> = new DomainCatalog(types);

export function caseOf(event: DomainEvent): string | undefined {
  const data = event.type === "AnswerKeySet" ? event.data.key : event.data;
  return ("case_id" in data && typeof data.case_id === "string" && data.case_id) || undefined;
}
