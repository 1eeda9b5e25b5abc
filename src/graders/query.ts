import type { DomainEvent, EventName } from "../domain/events.js";
import type { WorldState } from "../domain/state.js";
import type { Logged } from "../events/journal.js";

export type LoggedEvent<Name extends EventName = EventName> = Logged<DomainEvent> & { type: Name };

/** A selection of events, in log order. */
export class Query<E extends LoggedEvent = LoggedEvent> {
  constructor(readonly all: readonly E[]) {}

  ofType<Name extends EventName>(...types: Name[]): Query<Extract<E, { type: Name }>> {
    const wanted: readonly EventName[] = types;
    return new Query(
      this.all.filter((event): event is Extract<E, { type: Name }> => wanted.includes(event.type)),
    );
  }

  forCase(caseId: string): Query<E> {
    return this.where((event) => caseOf(event) === caseId);
  }

  where(test: (event: E) => boolean): Query<E> {
    return new Query(this.all.filter(test));
  }

  before({ position }: { position: number }): Query<E> {
    return this.where((event) => event.position < position);
  }

  after({ position }: { position: number }): Query<E> {
    return this.where((event) => event.position > position);
  }

  first(): E | undefined {
    return this.all[0];
  }

  last(): E | undefined {
    return this.all.at(-1);
  }
}

export function caseOf({ data }: DomainEvent): string | undefined {
  return ("case_id" in data && data.case_id) || undefined;
}

/** What a grader sees of a trial. */
export interface GradedLog {
  /** What the task set up before the first call, the answer key included. */
  readonly setup: Query;
  /** The calls and what came of them. Seeded history is not here, so it can earn no credit. */
  readonly work: Query;
  readonly state: WorldState;
}
