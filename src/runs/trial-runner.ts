import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Agent, type Ending, type Oracle, Stopped } from "../agents/agent.js";
import type { Task } from "../engine/task.js";
import type { Trial } from "../engine/trial.js";
import { InputError, messageOf, reworded } from "../events/errors.js";
import { serverDelay } from "../models/delays.js";
import {
  ContextOverflow,
  InfrastructureError,
  isUncounted,
  totalUsage,
  UnusableReply,
} from "../models/model.js";
import type { Effort } from "../notes/notes.js";
import type { Recorder } from "../notes/recorder.js";
import type { Limits } from "../notes/settings.js";
import { openSeat, type Turn } from "./seat.js";

/** How long a stopped agent has to end its processes and report its tokens. */
const GRACE_MS = 10_000;
/** A timer set for longer would fire at once, so a longer limit is none. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Conditions {
  limits: Limits;
  handbook(): ReadonlyMap<string, string>;
  recorder: Recorder;
  /** Aborted when the run is interrupted. */
  signal?: AbortSignal;
}

function endingOf(error: unknown): Ending {
  if (error instanceof Stopped || error instanceof UnusableReply) return error.ending;
  if (error instanceof ContextOverflow) return "context_overflow";
  return error instanceof InfrastructureError ? "infrastructure_error" : "agent_error";
}

/** One trial being worked, by one agent or by two in turns, under limits that they share. */
export class TrialRunner {
  readonly #stop = new AbortController();
  /** Set once an agent has had the handbook as files, which it can read unseen. */
  #readsUnseen = false;
  /** Set once an agent has made calls and reported no tokens. The other turns' cost is then not the whole. */
  #unmetered = false;

  constructor(
    readonly trial: Trial,
    readonly task: Task,
    private readonly conditions: Conditions,
  ) {}

  /** Seats an agent until it is done. It throws what the agent threw, or why it was stopped. */
  async seat(agent: Agent | Oracle, turn: Partial<Turn> = {}): Promise<void> {
    const { signal } = this.#stop;
    signal.throwIfAborted();
    const { side = this.task.side, instruction = this.task.instruction, history = [] } = turn;
    const { limits, handbook, recorder } = this.conditions;
    const left = new AbortController();
    const { seat, close } = openSeat(
      this.trial,
      { side, instruction, history },
      {
        maxTurns: limits.turns,
        handbook,
        recorder,
        signal,
        onHandbookTaken: () => {
          this.#readsUnseen = true;
        },
        onFault: (error) => this.#stop.abort(error),
      },
    );
    const overstayed = once(signal, "abort", { signal: left.signal }).then(() =>
      sleep(GRACE_MS, undefined, { signal: left.signal }),
    );
    const work = async () =>
      "work" in agent ? agent.work(seat) : agent.workKnowing(seat, this.task, this.trial.log);
    const [calls, reports] = [this.trial.calls, recorder.usage("agent").length];
    try {
      await Promise.race([work(), overstayed]);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      left.abort();
      await close();
      this.#unmetered ||=
        "work" in agent && this.trial.calls > calls && recorder.usage("agent").length === reports;
    }
    signal.throwIfAborted();
  }

  /** What has been said on one side, for an agent that takes another turn. */
  history(side: Turn["side"]) {
    return this.conditions.recorder.messages(side);
  }

  /**
   * Runs the clock and the meter while `conduct` seats agents. An agent that throws has still made its calls,
   * so that is an ending and no failure. Only an interruption or a fault in the set-up throws.
   */
  async hold(conduct: () => Promise<void>): Promise<{ error: string | null; effort: Effort }> {
    const { limits, recorder, signal } = this.conditions;
    const started = performance.now() - recorder.earlierSeconds * 1000;
    const stop = (reason: unknown) => this.#stop.abort(reason);
    const interrupt = () => stop(signal?.reason);
    const allowed = Math.max(0, limits.seconds - recorder.earlierSeconds) * 1000;
    let excused = 0;
    const timeIsUp = () => {
      // The time that a reader has taken is given back.
      const owed = recorder.readingMs - excused;
      excused += owed;
      if (owed > 0) {
        timer = setTimeout(timeIsUp, owed);
        return;
      }
      const reached = `The limit of ${limits.seconds} s was reached`;
      const delay = serverDelay(this.#stop.signal, limits.seconds * 1000);
      stop(
        delay
          ? new InfrastructureError(`${reached}, but ${delay}`)
          : new Stopped("time_limit", `${reached}.`),
      );
    };
    let timer = allowed > LONGEST_TIMER_MS ? undefined : setTimeout(timeIsUp, allowed);
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    recorder.working = this.#stop.signal;
    const unwatch = recorder.watch(() => {
      if (limits.cost_usd !== null && recorder.knownCost >= limits.cost_usd)
        stop(new Stopped("spend_limit", `The limit of $${limits.cost_usd} was reached.`));
    });

    let ended: { ending: Ending; error: string | null } = { ending: "done", error: null };
    try {
      await conduct();
    } catch (error) {
      signal?.throwIfAborted();
      const cause = recorder.secrets.redactText(messageOf(error));
      if (error instanceof InputError) throw reworded(error, cause);
      ended = { ending: endingOf(error), error: cause };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", interrupt);
      recorder.working = undefined;
      unwatch();
    }
    const used = recorder.usage("agent");
    return {
      error: ended.error,
      effort: {
        ending: ended.ending,
        seconds: Math.round(performance.now() - started - recorder.readingMs) / 1000,
        usage: used.every(isUncounted)
          ? null
          : { ...totalUsage(used), ...(this.#unmetered && { cost_usd: null }) },
        pages_read: this.#readsUnseen ? null : recorder.pagesRead,
      },
    };
  }
}
