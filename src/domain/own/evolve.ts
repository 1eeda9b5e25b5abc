import { freeze } from "immer";
import type { AnyEvent } from "../../events/catalog.js";
import type { Timed } from "../../events/journal.js";
import { isOwnName, type OwnEvent, type StaffState } from "./events.js";

function told<State extends StaffState>(
  state: State,
  holder: "staff" | "person",
  all: Timed<OwnEvent>[],
): State {
  const heard = all.filter(({ audience }) => audience.includes(holder));
  if (heard.length === 0) return state;
  return {
    ...state,
    clock: [state.clock, ...heard.map(({ time }) => time)].sort().at(-1) ?? state.clock,
    events: [...state.events, ...heard.map(({ type, data, time }) => ({ type, data, time }))],
  };
}

/** A side only keeps a suite's own events, so this needs none of the suite's code. A draft would copy them for each. */
export function evolveOwn<World extends { staff: StaffState; person: StaffState }>(
  world: World,
  events: readonly Timed<AnyEvent>[],
): World {
  const own = events.filter((event): event is Timed<OwnEvent> => isOwnName(event.type));
  if (own.length === 0) return world;
  const { staff, person } = world;
  return freeze({ ...world, staff: told(staff, "staff", own), person: told(person, "person", own) }, true);
}
