import { type Audience, Catalog, type EventOf } from "../events/catalog.js";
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
import { p2pEvents } from "./p2p/events.js";
import { patientEvents } from "./patient/events.js";
import { policyEvents } from "./policy/events.js";
import { referralEvents } from "./referrals/events.js";
import { reviewEvents } from "./review/events.js";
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
];
type Definition = (typeof types)[number];

/** Everything that a world's or a trial's stream can hold. */
export type DomainEvent = EventOf<Definition>;
export type EventName = DomainEvent["type"];
export type EventData = { [E in DomainEvent as E["type"]]: E["data"] };

type NameIfFor<D, A> = D extends Definition ? (A extends D["audience"][number] ? D["type"] : never) : never;
export type EventNameFor<A extends Audience> = NameIfFor<Definition, A>;

export const domainCatalog = new Catalog<DomainEvent>(types);
