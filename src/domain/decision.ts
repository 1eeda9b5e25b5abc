import type { DomainEvent, EventData, EventName, EventNameFor } from "./events.js";
import type { Refusal } from "./refusal.js";

export type EventNamed<Name extends EventName> = { [N in Name]: { type: N; data: EventData[N] } }[Name];

type EitherParty = "CaseStatusChanged" | "PeerToPeerRequested" | "TurnSpoken" | "CallSummarized";

/** The events that another side hears of, by who may emit them. People answer through a side's apps. */
interface HandOffs {
  provider:
    | EitherParty
    | "PacketSubmitted"
    | "PendAnswered"
    | "AppealFiled"
    | "OfferAnswered"
    | "SlotSelected"
    | "ProviderHungUp"
    | "ObservationRecorded"
    | "MedicationRecorded";
  payer:
    | EitherParty
    | "InformationRequested"
    | "AuthorizationIssued"
    | "LetterDelivered"
    | "AppealDecided"
    | "SlotsOffered"
    | "CallScheduled"
    | "CallNoted"
    | "PeerToPeerCompleted"
    | "ClaimAdjudicated";
  cm: never;
  assistant: "InsuranceUpdated" | "ContactUpdated";
  person: "MemberSpoke" | "PatientSpoke" | "SlotSelected" | "TurnSpoken";
}

export type Author = keyof HandOffs;

/** What `A` may emit: the events that no other side hears of, and its own hand-offs. */
export type EventFrom<A extends Author> = EventNamed<
  Exclude<EventNameFor<A>, EventNameFor<Exclude<Author, A | "person">>> | HandOffs[A]
>;

/** What a decider returns: the facts that follow from a command, or why there are none. */
export type Decision<A extends Author> = EventFrom<A>[] | Refusal;

export type AnyReactions<State, Emitted = DomainEvent> = {
  [Name in EventName]?: (state: State, data: EventData[Name], now: string) => Emitted[];
};

/** What one audience's apps do in turn when an event reaches them. They land in the same append. */
export type Reactions<State, A extends Author> = Pick<AnyReactions<State, EventFrom<A>>, EventNameFor<A>>;
