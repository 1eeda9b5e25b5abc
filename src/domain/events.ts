import { type Audience, Catalog, type EventOf } from "../events/catalog.js";
import { answerKeyEvents } from "./answer-key/events.js";
import { caseEvents } from "./cases/events.js";
import { determinationEvents } from "./determination/events.js";
import { directoryEvents } from "./directory/events.js";
import { intakeEvents } from "./intake/events.js";
import { letterEvents } from "./letters/events.js";
import { p2pEvents } from "./p2p/events.js";
import { reviewEvents } from "./review/events.js";
import { triageEvents } from "./triage/events.js";
import { trialEvents } from "./trial/events.js";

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
];
type Definition = (typeof types)[number];

/** Everything that a world's or a trial's stream can hold. */
export type DomainEvent = EventOf<Definition>;
export type EventName = DomainEvent["type"];
export type EventData = { [E in DomainEvent as E["type"]]: E["data"] };

type NameIfFor<D, A> = D extends Definition ? (A extends D["audience"][number] ? D["type"] : never) : never;
export type EventNameFor<A extends Audience> = NameIfFor<Definition, A>;

export const domainCatalog = new Catalog<DomainEvent>(types);
