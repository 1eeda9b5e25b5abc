import { LRUCache } from "lru-cache";
import type { EventStore } from "../events/store.js";
import { readWorld, verified, type World, writeWorld } from "./world.js";

const WORLDS_KEPT = 16;

/** The worlds known to be in one store, shared between trials. A base stays for as long as worlds on it are used. */
export class StoredWorlds {
  readonly #given = new Map<string, World>();
  /** Promises, so that trials that start together read or write a world once. */
  #recent: LRUCache<string, Promise<World>> | undefined;

  /** `given` worlds, and their bases, are never written to the store or read from it. */
  constructor(
    private readonly store: EventStore,
    given: readonly World[],
  ) {
    for (const one of given)
      for (let world: World | undefined = verified(one); world; world = world.layer?.base)
        this.#given.set(world.hash, world);
  }

  async read(hash: string): Promise<World> {
    return this.#once(hash, () => readWorld(this.store, hash, (base) => this.read(base)));
  }

  /** The base goes first, so that a store never holds a world without it. */
  async write(world: World): Promise<void> {
    if (world.layer) await this.write(world.layer.base);
    await this.#once(world.hash, () => writeWorld(this.store, world).then(() => world));
  }

  async #once(hash: string, get: () => Promise<World>): Promise<World> {
    const given = this.#given.get(hash);
    if (given) return given;
    this.#recent ??= new LRUCache({ max: WORLDS_KEPT });
    // Another's failure is its own: a read that finds nothing must not fail a write.
    const earlier = this.#recent.get(hash);
    const known = earlier && (await earlier.catch(() => undefined));
    if (known) return known;
    const coming = get();
    this.#recent.set(hash, coming);
    return coming;
  }
}
