import { type DomainEvent, domainCatalog } from "../domain/events.js";
import { type Refusal, refuse } from "../domain/refusal.js";
import { evolve, type WorldState } from "../domain/state.js";
import type { Opening, Side } from "../domain/trial/events.js";
import { ConflictError } from "../events/errors.js";
import type { Journal } from "../events/journal.js";
import type { JsonObject } from "../events/json.js";
import { MAX_CALLS } from "../events/limits.js";
import type { LoggedEvent } from "../graders/query.js";
import type { People } from "../people/people.js";
import { admit } from "./admit.js";
import { ArgumentBudget } from "./budget.js";
import { type Execution, execute, refused } from "./execute.js";
import { TrialLog } from "./trial-log.js";
import type { World } from "./world.js";

/** `result` is what the agent sees, in either case. */
export type CallOutcome =
  { ok: true; result: JsonObject } | { ok: false; result: JsonObject; refusal: Refusal };

/** A trial that takes calls. Several processes may hold the same one: the store orders their calls. */
export class Trial {
  readonly id: string;
  readonly opening: Opening;
  readonly #world: World;
  readonly #events: LoggedEvent[];
  readonly #budget = new ArgumentBudget();
  #state: WorldState;
  #calls: number;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    log: TrialLog,
    private readonly journal: Journal<DomainEvent>,
    private readonly people: People,
  ) {
    this.id = log.id;
    this.opening = log.opening;
    this.#world = log.world;
    this.#events = [...log.events];
    this.#state = log.state;
    this.#calls = countCalls(log.events);
  }

  /** The log so far, with what the agent cannot see. */
  get log(): TrialLog {
    return new TrialLog(this.id, this.opening, this.#world, [...this.#events], this.#state);
  }

  get calls(): number {
    return this.#calls;
  }

  /** Resolves once every call made so far is stored or has failed. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /** Makes one call, and resolves once it is stored. A refusal is an outcome, not an exception. */
  call(tool: string, args?: unknown, side: Side = this.opening.side): Promise<CallOutcome> {
    const admitted = admit(args);
    const outcome = this.#queue.then(async () => {
      for (;;) {
        if (this.#calls >= MAX_CALLS) {
          const full = refuse(
            "limit_exceeded",
            `A trial takes at most ${MAX_CALLS} calls. This one is over.`,
          );
          return outcomeOf(refused(this.#state, { side, tool }, full));
        }
        const afforded = this.#budget.admit(admitted, this.#events);
        const execution = await execute(this.#state, side, tool, afforded, this.people);
        if (await this.#commit(execution)) return outcomeOf(execution);
      }
    });
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** False if another writer came first. Its events are then taken in, and the call must be decided again. */
  async #commit({ call, events, state }: Execution): Promise<boolean> {
    const called = { ...domainCatalog.address({ type: "ToolCalled", data: call }), time: null };
    try {
      this.#advance(await this.journal.append([called, ...events]), state);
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
    this.#state = state;
  }
}

const countCalls = (events: readonly LoggedEvent[]) =>
  events.filter(({ type }) => type === "ToolCalled").length;

function outcomeOf({ call: { result }, refusal }: Execution): CallOutcome {
  return refusal ? { ok: false, result, refusal } : { ok: true, result };
}
