import { type DomainEvent, domainCatalog } from "../domain/events.js";
import { emptyState, evolve, type WorldState } from "../domain/state.js";
import { ConflictError, CorruptionError } from "../events/errors.js";
import { Journal, type Timed } from "../events/journal.js";
import type { EventStore } from "../events/store.js";
import { digestOf } from "./digest.js";

/** A starting point that any number of trials share. It is frozen, and stored once under its hash. */
export interface World {
  readonly hash: string;
  readonly events: readonly Timed<DomainEvent, string | null>[];
  readonly state: WorldState;
}

export const worldStream = (hash: string) => `world-${hash}`;

export const stamp = (event: DomainEvent, time: string): Timed<DomainEvent> => ({
  ...domainCatalog.address(event),
  time,
});

export function worldOf(events: World["events"]): World {
  return { hash: digestOf(events), events, state: evolve(emptyState, events) };
}

export async function readWorld(store: EventStore, hash: string): Promise<World> {
  const stream = worldStream(hash);
  const events = await new Journal(store, domainCatalog, stream).read();
  // The chain cannot show that its own end is gone; the name can.
  if (digestOf(events) !== hash) throw new CorruptionError(stream, events.length, "the world is not whole");
  let state: WorldState | undefined;
  return {
    hash,
    events,
    // Listings, queries and most graders read only events, and folding a world takes longer than reading it.
    get state() {
      state ??= evolve(emptyState, events);
      return state;
    },
  };
}

export async function writeWorld(store: EventStore, world: World): Promise<void> {
  try {
    await new Journal(store, domainCatalog, worldStream(world.hash)).append(world.events);
  } catch (error) {
    // The name is the content, so whatever is already there is this world.
    if (!(error instanceof ConflictError)) throw error;
  }
}
