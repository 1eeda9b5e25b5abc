import { type DomainEvent, domainCatalog } from "../domain/events.js";
import { type Refusal, refuse } from "../domain/refusal.js";
import { evolve, type WorldState } from "../domain/state.js";
import type { Opening, Reading, Side } from "../domain/trial/events.js";
import { ConflictError } from "../events/errors.js";
import type { Journal, Timed } from "../events/journal.js";
import type { JsonObject } from "../events/json.js";
import { MAX_CALLS } from "../events/limits.js";
import type { LoggedEvent } from "../graders/query.js";
import type { People } from "../people/people.js";
import type { Offer } from "../tools/toolbox.js";
import { admit } from "./admit.js";
import { ArgumentBudget } from "./budget.js";
import { trialEnded } from "./end.js";
import { type Execution, execute, refused } from "./execute.js";
import { offerOf } from "./own-suite.js";
import { TrialLog } from "./trial-log.js";
import type { World } from "./world.js";

/** `result` is what the agent sees, in either case. */
export type CallOutcome =
  { ok: true; result: JsonObject } | { ok: false; result: JsonObject; refusal: Refusal };

const over = refuse("sealed", "This trial has ended, and takes no more calls.");

/** A trial that takes calls. Several processes may hold the same one: the store orders their calls. */
export class Trial {
  readonly id: string;
  readonly opening: Opening;
  readonly offer: Offer;
  readonly #world: World;
  readonly #events: LoggedEvent[];
  readonly #budget = new ArgumentBudget();
  #state: WorldState;
  #calls: number;
  #ended: boolean;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    log: TrialLog,
    private readonly journal: Journal<DomainEvent>,
    private readonly people: People,
  ) {
    this.id = log.id;
    this.opening = log.opening;
    this.offer = offerOf(log);
    this.#world = log.world;
    this.#events = [...log.events];
    this.#state = log.state;
    this.#calls = countCalls(log.events);
    this.#ended = log.ended;
  }

  /** The log so far, with what the agent cannot see. */
  get log(): TrialLog {
    return new TrialLog(this.id, this.opening, this.#world, [...this.#events], {
      state: this.#state,
      ended: this.#ended,
      suite: this.offer.suite,
    });
  }

  get calls(): number {
    return this.#calls;
  }

  /** As far as this handle has seen. One that is behind finds out on its next call. */
  get ended(): boolean {
    return this.#ended;
  }

  /** Resolves once every call made so far is stored or has failed. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /**
   * Makes one call, and resolves once it is stored. A refusal is an outcome, not an exception.
   * `reading` is for whoever watches all that the agent reads.
   */
  call(
    tool: string,
    args?: unknown,
    side: Side = this.opening.side,
    reading?: Reading,
  ): Promise<CallOutcome> {
    const admitted = admit(args);
    return this.#inTurn(async () => {
      for (;;) {
        if (this.#ended) return outcomeOf(refused(this.#state, { side, tool }, over));
        if (this.#calls >= MAX_CALLS) {
          const full = refuse(
            "limit_exceeded",
            `A trial takes at most ${MAX_CALLS} calls. This one is over.`,
          );
          return outcomeOf(refused(this.#state, { side, tool }, full));
        }
        const afforded = this.#budget.admit(admitted, this.#events);
        const execution = await execute(this.#state, side, tool, afforded, this.people, this.offer);
        const { call, events, state } = execution;
        const data = { ...call, ...reading };
        const called = { ...domainCatalog.address({ type: "ToolCalled", data }), time: null };
        if (await this.#commit([called, ...events], state)) return outcomeOf(execution);
      }
    });
  }

  /** Ends the trial for good, after the calls made so far. No handle in any process can add to it then. */
  finish(): Promise<void> {
    return this.#inTurn(async () => {
      while (!this.#ended) await this.#commit([trialEnded], this.#state);
    });
  }

  #inTurn<T>(act: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(act);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** False if another writer came first. Its events are then taken in, and the call must be decided again. */
  async #commit(events: readonly Timed<DomainEvent, string | null>[], state: WorldState): Promise<boolean> {
    try {
      this.#advance(await this.journal.append(events), state);
      return true;
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      const missed = await this.journal.read();
      if (missed.length === 0) throw error;
      this.#advance(missed, evolve(this.#state, missed));
      return false;
    }
  }

  #advance(events: LoggedEvent[], state: WorldState): void {
    for (const event of events) this.#events.push(event);
    this.#calls += countCalls(events);
    this.#ended = events.at(-1)?.type === "TrialEnded";
    this.#state = state;
  }
}

const countCalls = (events: readonly LoggedEvent[]) =>
  events.filter(({ type }) => type === "ToolCalled").length;

function outcomeOf({ call: { result }, refusal }: Execution): CallOutcome {
  return refusal ? { ok: false, result, refusal } : { ok: true, result };
}
