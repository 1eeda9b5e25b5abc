import { type DomainEvent, domainCatalog } from "../domain/events.js";
import { emptyState, evolve, type WorldState } from "../domain/state.js";
import { ConflictError, CorruptionError, InputError } from "../events/errors.js";
import { Journal, type Timed } from "../events/journal.js";
import { deepFreeze } from "../events/json.js";
import type { EventStore } from "../events/store.js";
import { digestOf } from "./digest.js";

type Events = readonly Timed<DomainEvent, string | null>[];

/** A starting point that any number of trials share. It is frozen, and stored once under its hash. */
export interface World {
  readonly hash: string;
  /** All of them, its base's first. */
  readonly events: Events;
  readonly state: WorldState;
  /** Set if it goes on from another world. It is then hashed and stored as the `added` events, which name the base. */
  readonly layer?: { readonly base: World; readonly added: Events };
}

export const worldStream = (hash: string) => `world-${hash}`;

/** The streams that hold a world, its base's first. */
export const streamsOfWorld = ({ hash, layer }: World): string[] => [
  ...(layer ? streamsOfWorld(layer.base) : []),
  worldStream(hash),
];

/** The world that all the others under this one go on from. */
export const rootOf = (world: World): World => (world.layer ? rootOf(world.layer.base) : world);

/** What a world has beyond its base, or all its events if it has none. */
export const ownEvents = (world: World): Events => world.layer?.added.slice(1) ?? world.events;

export const stamp = (event: DomainEvent, time: string): Timed<DomainEvent> => ({
  ...domainCatalog.address(event),
  time,
});

/** For each world met, the one whose hash and state are known to come from its events. */
const checked = new WeakMap<World, World>();

const storedEvents = (world: World): Events => world.layer?.added ?? world.events;

/** For code that has itself derived the hash and the state from the events. Frozen, they stay in step. */
export function trusted(world: World): World {
  deepFreeze(storedEvents(world));
  checked.set(Object.freeze(world), world);
  return world;
}

/** Nothing here touches the base's events, and the state is folded only if it is read. */
export function layered(hash: string, base: World, added: Events, known?: WorldState): World {
  let state = known;
  let events: Events | undefined;
  return {
    hash,
    layer: Object.freeze({ base, added }),
    get events() {
      events ??= Object.freeze([...base.events, ...added]);
      return events;
    },
    get state() {
      state ??= evolve(base.state, added);
      return state;
    },
  };
}

/** A world with more events, at a cost that depends on those alone. Give the `state` after them if it is at hand. */
export function extend(base: World, events: Events, state?: WorldState): World {
  const mark = domainCatalog.address({ type: "WorldExtended", data: { base: base.hash } });
  const added = [{ ...mark, time: null }, ...events];
  return trusted(layered(digestOf(added), verified(base), added, state));
}

export function worldOf(events: Events): World {
  const mark = events.findLastIndex(({ type }) => type === "WorldExtended");
  if (mark >= 0) return extend(worldOf(events.slice(0, mark)), events.slice(mark + 1));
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

/** `baseOf` gives the world that this one goes on from, so that a caller can keep bases between reads. */
export async function readWorld(
  store: EventStore,
  hash: string,
  baseOf: (hash: string) => Promise<World> = (base) => readWorld(store, base),
): Promise<World> {
  const stream = worldStream(hash);
  const events = await new Journal(store, domainCatalog, stream).read();
  // The chain cannot show that its own end is gone; the name can.
  if (digestOf(events) !== hash) throw new CorruptionError(stream, events.length, "the world is not whole");
  const [first] = events;
  if (first?.type === "WorldExtended") return layered(hash, await baseOf(first.data.base), events);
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

/** With more events than this, asking the store whether it has the world costs less than sealing them. */
const WORTH_ASKING = 1000;

/** Its base must be in the store already. */
export async function writeWorld(store: EventStore, world: World): Promise<void> {
  const [stream, events] = [worldStream(world.hash), storedEvents(world)];
  if (events.length > WORTH_ASKING && (await store.read(stream, events.length - 1)).length > 0) return;
  try {
    await new Journal(store, domainCatalog, stream).append(events);
  } catch (error) {
    // The name is the content, so whatever is already there is this world.
    if (!(error instanceof ConflictError)) throw error;
  }
}
