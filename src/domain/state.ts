import { freeze, produce } from "immer";
import type { Timed } from "../events/journal.js";
import { evolveCases } from "./cases/evolve.js";
import { evolveDetermination } from "./determination/evolve.js";
import { evolveDirectory } from "./directory/evolve.js";
import type { DomainEvent, EventData, EventName } from "./events.js";
import type { AnyEvolvers } from "./evolvers.js";
import { evolveIntake } from "./intake/evolve.js";
import { evolveLetters } from "./letters/evolve.js";
import { evolveCounterpart } from "./p2p/counterpart.js";
import { evolveP2P } from "./p2p/evolve.js";
import type { PayerState } from "./payer.js";
import type { PeopleState } from "./people.js";
import { evolveReview } from "./review/evolve.js";
import { evolveTriage } from "./triage/evolve.js";

/** One state for each audience, folded only from the events addressed to it. */
export type WorldState = { payer: PayerState; person: PeopleState };
export type Holder = keyof WorldState;
export const holders: readonly Holder[] = ["payer", "person"];

const BEFORE_ANY_EVENT = "2000-01-01T00:00:00";

export const emptyState: WorldState = freeze(
  {
    payer: { clock: BEFORE_ANY_EVENT, members: {}, contacts: [], cases: {} },
    person: { clock: BEFORE_ANY_EVENT, briefs: {}, calls: {} },
  },
  true,
);

const evolvers: { [H in Holder]: AnyEvolvers<WorldState[H]>[] } = {
  payer: [
    evolveDirectory,
    evolveCases,
    evolveIntake,
    evolveTriage,
    evolveReview,
    evolveP2P,
    evolveDetermination,
    evolveLetters,
  ],
  person: [evolveCounterpart],
};

/** The state after more events. The old state stays as it was, and shares all that did not change. */
export function evolve(state: WorldState, events: readonly Timed<DomainEvent, string | null>[]): WorldState {
  let next = state;
  for (const { type, data, audience, time } of events) {
    // An event with no time, such as a call, is a fact about the trial and changes no world.
    if (time === null) continue;
    // One draft for each event: data that an evolver put in is then copied, not changed, by the next.
    next = produce(next, (draft: WorldState) => {
      for (const holder of holders) if (audience.includes(holder)) apply(holder, draft, type, data, time);
    });
  }
  return next;
}

function apply<H extends Holder, Name extends EventName>(
  holder: H,
  draft: WorldState,
  type: Name,
  data: EventData[Name],
  time: string,
): void {
  const own = draft[holder];
  // A clock is the latest time that its holder has heard of, so clocks meet at hand-offs.
  if (time > own.clock) own.clock = time;
  const tables: AnyEvolvers<WorldState[H]>[] = evolvers[holder];
  for (const table of tables) table[type]?.(own, data, time);
}
