import { type DomainEvent, domainCatalog } from "../domain/events.js";
import { emptyState, evolve, type WorldState } from "../domain/state.js";
import { ConflictError, CorruptionError, InputError } from "../events/errors.js";
import { Journal, type Timed } from "../events/journal.js";
import { deepFreeze } from "../events/json.js";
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

/** For each world met, the one whose hash and state are known to come from its events. */
const checked = new WeakMap<World, World>();

/** For code that has itself derived the hash and the state from the events. Frozen, they stay in step. */
export function trusted(world: World): World {
  deepFreeze(world.events);
  checked.set(Object.freeze(world), world);
  return world;
}

export function worldOf(events: World["events"]): World {
  return trusted({ hash: digestOf(events), events: [...events], state: evolve(emptyState, events) });
}

/** A world that was put together elsewhere is hashed and folded again, once. Its stated state is not used. */
export function verified(world: World): World {
  const own = checked.get(world) ?? worldOf(world.events);
  if (own.hash !== world.hash)
    throw new InputError(
      `The task's world states the hash ${world.hash}, but its events have ${own.hash}. Leave a world as it was made, and put further events in the task's \`setup\`.`,
    );
  checked.set(world, own);
  return own;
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
