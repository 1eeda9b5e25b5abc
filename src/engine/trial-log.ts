import { evolve, type WorldState } from "../domain/state.js";
import type { Opening } from "../domain/trial/events.js";
import { InputError } from "../events/errors.js";
import type { Json } from "../events/json.js";
import { type GradedLog, type LoggedEvent, positionOf, Query } from "../graders/query.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { digestOf } from "./digest.js";
import type { World } from "./world.js";

export const TRIAL_PREFIX = "trial-";
export const trialStream = (id: string) => `${TRIAL_PREFIX}${id}`;

/** A call with the events that it caused. */
export interface LoggedCall {
  readonly call: LoggedEvent<"ToolCalled">;
  readonly events: LoggedEvent[];
}

/** A trial as of one moment. Everything here is derived from its events and its world. */
export class TrialLog implements GradedLog {
  #state: WorldState | undefined;

  /** An ended trial takes no more calls. */
  readonly ended: boolean;
  /** For a trial of a user's own suite, if the engine has been given it. */
  readonly suite: OwnSuite | undefined;
  /** A model's readings that were made after the event, by the position of the message. */
  readonly readings: ReadonlyMap<number, Json>;

  constructor(
    readonly id: string,
    readonly opening: Opening,
    readonly world: World,
    readonly events: readonly LoggedEvent[],
    known: {
      state?: WorldState;
      ended?: boolean;
      suite?: OwnSuite;
      readings?: ReadonlyMap<number, Json>;
    } = {},
  ) {
    this.#state = known.state;
    this.ended = known.ended ?? events.at(-1)?.type === "TrialEnded";
    this.suite = known.suite;
    this.readings = known.readings ?? new Map();
  }

  /** The same trial, with further readings. */
  withReadings(more: Iterable<[position: number, reading: Json]>): TrialLog {
    const { id, opening, world, events, ended, suite } = this;
    const readings = new Map([...more, ...this.readings]);
    if (readings.size === this.readings.size) return this;
    return new TrialLog(id, opening, world, events, { state: this.#state, ended, suite, readings });
  }

  get state(): WorldState {
    this.#state ??= evolve(this.world.state, this.events);
    return this.#state;
  }

  readonly stateAt = (event: { position: number }): WorldState =>
    evolve(this.world.state, this.events.slice(0, positionOf(event) + 1));

  get digest(): string {
    return digestOf(this.events);
  }

  get calls(): LoggedCall[] {
    const calls: LoggedCall[] = [];
    for (const event of this.events.slice(0, this.#end)) {
      if (event.type === "ToolCalled") calls.push({ call: event, events: [] });
      else if (event.type !== "TrialForked") calls.at(-1)?.events.push(event);
    }
    return calls;
  }

  get setup(): Query {
    return new Query(this.events.slice(0, this.#startOfCall(0)), { stamp: this.opening.suite });
  }

  get work(): Query {
    return new Query(this.events.slice(this.#startOfCall(0), this.#end), { stamp: this.opening.suite });
  }

  /** The trial as it stood after its first `count` calls, and so before it ended. */
  at(count: number): TrialLog {
    const total = this.calls.length;
    if (!Number.isInteger(count) || count < 0 || count > total)
      throw new InputError(
        `Trial ${this.id} has ${total} calls. Choose a call from 0 (the start) to ${total}.`,
      );
    if (count === total && !this.ended) return this;
    const { id, opening, world, suite, readings } = this;
    return new TrialLog(id, opening, world, this.events.slice(0, this.#startOfCall(count)), {
      suite,
      readings,
    });
  }

  #startOfCall(index: number): number {
    let seen = 0;
    return this.events.find(({ type }) => type === "ToolCalled" && seen++ === index)?.position ?? this.#end;
  }

  /** Where the set-up and the work stop. */
  get #end(): number {
    return this.events.length - (this.events.at(-1)?.type === "TrialEnded" ? 1 : 0);
  }
}
