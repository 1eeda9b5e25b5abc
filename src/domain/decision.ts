import type { Audience } from "../events/catalog.js";
import type { DomainEvent, EventData, EventName, EventNameFor } from "./events.js";
import type { Refusal } from "./refusal.js";

/** What a decider returns: the facts that follow from a command, or why there are none. */
export type Decision = DomainEvent[] | Refusal;

export type AnyReactions<State> = {
  [Name in EventName]?: (state: State, data: EventData[Name], now: string) => DomainEvent[];
};

/** What one audience's apps do in turn when an event reaches them. They land in the same append. */
export type Reactions<State, A extends Audience> = Pick<AnyReactions<State>, EventNameFor<A>>;
