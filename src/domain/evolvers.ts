import type { Audience } from "../events/catalog.js";
import { lookup } from "../events/json.js";
import type { EventData, EventName, EventNameFor } from "./events.js";

type Evolver<State, Data> = (draft: State, data: Data, time: string) => void;
export type AnyEvolvers<State> = { [Name in EventName]?: Evolver<State, EventData[Name]> };

/** How events change one audience's state. Naming an event that is not addressed to it is a type error. */
export type Evolvers<State, A extends Audience> = Pick<AnyEvolvers<State>, EventNameFor<A>>;

/** For state that two audiences keep alike: only the events addressed to both. */
export type SharedEvolvers<State, A extends Audience, B extends Audience> = Pick<
  AnyEvolvers<State>,
  EventNameFor<A> & EventNameFor<B>
>;

/** Narrows an evolver to the file of the event's case. A side that never had the case has nothing to change. */
export function inCase<File, Data extends { case_id: string }>(
  evolve: Evolver<File, Data>,
): Evolver<{ cases: Record<string, File> }, Data> {
  return (state, data, time) => {
    const file = lookup(state.cases, data.case_id);
    if (file) evolve(file, data, time);
  };
}

export function upsert<T extends { id: string }>(records: T[], record: T): void {
  const index = records.findIndex(({ id }) => id === record.id);
  records[index < 0 ? records.length : index] = record;
}
