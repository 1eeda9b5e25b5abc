import { LRUCache } from "lru-cache";
import { domainCatalog } from "../../domain/events.js";
import { evolve, type WorldState } from "../../domain/state.js";
import type { Engine } from "../../engine/engine.js";
import { TrialLog, trialStream } from "../../engine/trial-log.js";
import { headAfter } from "../../events/envelope.js";
import { InputError } from "../../events/errors.js";
import { Journal } from "../../events/journal.js";
import type { LoggedEvent } from "../../graders/query.js";

/** States share what did not change, so keeping one in so many costs little, and bounds the work of a seek. */
const CHECKPOINT_EVERY = 4;
const PLAYBACKS_KEPT = 12;

/** A trial that can be wound to any event. */
export class Playback {
  #log: TrialLog;
  /** The state before event 0, before event 4, and so on. */
  readonly #checkpoints: WorldState[];
  #caughtUp: Promise<unknown> = Promise.resolve();
  readonly #endedBefore: boolean;
  /** The position of each call. */
  readonly calls: number[] = [];

  constructor(
    private readonly engine: Engine,
    { id, opening, world, events, ended, suite }: TrialLog,
  ) {
    this.#checkpoints = [world.state];
    this.#log = new TrialLog(id, opening, world, [], { suite });
    this.#endedBefore = ended;
    this.#add(events);
  }

  get log(): TrialLog {
    return this.#log;
  }

  get setup(): readonly LoggedEvent[] {
    return this.#log.events.slice(0, this.calls[0]);
  }

  /** Takes in what any process has appended since. */
  async catchUp(): Promise<void> {
    if (this.#endedBefore) return;
    const read = this.#caughtUp.then(async () => {
      const last = this.#log.events.at(-1);
      const stream = trialStream(this.#log.id);
      const added = await new Journal(
        this.engine.store,
        domainCatalog,
        stream,
        last && headAfter(last),
      ).read();
      if (added.length > 0) this.#add(added);
    });
    this.#caughtUp = read.catch(() => {});
    await read;
  }

  event(position: number): LoggedEvent {
    const { id, events } = this.#log;
    const event = events[position];
    if (event) return event;
    throw new InputError(
      `Trial ${id} has no event ${position}. Its events go from 0 to ${events.length - 1}.`,
    );
  }

  /** The call that an event belongs to, numbered from 1, and all of that call's events. The set-up is call 0. */
  stepAt(position: number): { number: number; start: number; events: readonly LoggedEvent[] } {
    const number = this.calls.findLastIndex((start) => start <= position) + 1;
    const start = this.calls[number - 1] ?? 0;
    return { number, start, events: this.#log.events.slice(start, this.calls[number]) };
  }

  stateBefore(position: number): WorldState {
    return this.#fold(this.#log.events, position);
  }

  #fold(events: readonly LoggedEvent[], position: number): WorldState {
    const index = Math.floor(position / CHECKPOINT_EVERY);
    for (let next = this.#checkpoints.length; next <= index; next++) {
      const between = events.slice((next - 1) * CHECKPOINT_EVERY, next * CHECKPOINT_EVERY);
      this.#checkpoints.push(evolve(this.#checkpoint(next - 1), between));
    }
    return evolve(this.#checkpoint(index), events.slice(index * CHECKPOINT_EVERY, position));
  }

  #checkpoint(index: number): WorldState {
    return this.#checkpoints[index] ?? this.#log.world.state;
  }

  #add(added: readonly LoggedEvent[]): void {
    const { id, opening, world, suite } = this.#log;
    const events = [...this.#log.events, ...added];
    this.#log = new TrialLog(id, opening, world, events, { state: this.#fold(events, events.length), suite });
    for (const { type, position } of added) if (type === "ToolCalled") this.calls.push(position);
  }
}

/** Gives a trial's playback as the store has it now. */
export function playbacksOf(engine: Engine): (id: string) => Promise<Playback> {
  const kept = new LRUCache<string, Playback>({
    max: PLAYBACKS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => new Playback(engine, await engine.replay(id)),
  });
  return async (id) => {
    const playback = await kept.forceFetch(id);
    await playback.catchUp();
    return playback;
  };
}
