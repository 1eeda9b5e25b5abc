import type { DomainEvent } from "../domain/events.js";
import { react } from "../domain/reactions.js";
import { emptyState, evolve, type WorldState } from "../domain/state.js";
import type { Side } from "../domain/trial/events.js";
import { digestOf } from "../engine/digest.js";
import { execute, settle } from "../engine/execute.js";
import { extend, stamp, trusted, type World } from "../engine/world.js";
import type { Timed } from "../events/journal.js";
import { scriptedPeople } from "../people/people.js";
import type { CallTool } from "./call-tool.js";

export class WorldBuilder {
  readonly #events: Timed<DomainEvent>[] = [];
  #state: WorldState;

  /** With a `base`, it goes on from there, and nothing that it does costs in proportion to the base. */
  constructor(readonly base?: World) {
    this.#state = base?.state ?? emptyState;
  }

  /** Those that it has added, in order. */
  get events(): readonly Timed<DomainEvent>[] {
    return this.#events;
  }

  add(time: string, events: readonly DomainEvent[]): Timed<DomainEvent>[] {
    const stamped = events.map((event) => stamp(event, time));
    this.#state = evolve(this.#state, stamped);
    for (const event of stamped) this.#events.push(event);
    return stamped;
  }

  /** Adds events that have no bearing on each other, such as claims, and then the reactions to them all at once. */
  record(time: string, events: readonly DomainEvent[]): void {
    const reactions = this.add(time, events).flatMap((event) => react(this.#state, event, time));
    if (reactions.length > 0) this.record(time, reactions);
  }

  /** Adds events with all that follows from them, as a hand-off needs. */
  async happen(time: string, events: DomainEvent[]): Promise<void> {
    const settled = await settle(this.#state, events, time, scriptedPeople);
    this.#state = settled.state;
    this.#events.push(...settled.events);
  }

  get state(): WorldState {
    return this.#state;
  }

  /** Makes history with the real tools, so that a seeded step is one that an agent could have taken. */
  callTool(side: Side): CallTool {
    return async (tool, args) => {
      const { call, refusal, events, state } = await execute(
        this.#state,
        side,
        tool,
        { args },
        scriptedPeople,
      );
      if (refusal) throw new Error(`Seeding was refused at ${tool}: ${refusal.message}`);
      this.#state = state;
      this.#events.push(...events);
      return call.result;
    };
  }

  build(): World {
    if (this.base) return extend(this.base, this.#events, this.#state);
    return trusted({ hash: digestOf(this.#events), events: [...this.#events], state: this.#state });
  }
}
