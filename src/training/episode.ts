import type { Agent } from "../agents/agent.js";
import { modelAgent } from "../agents/model-agent.js";
import type { Side } from "../domain/trial/events.js";
import type { Engine } from "../engine/engine.js";
import { storedReadings } from "../engine/readings.js";
import { InputError } from "../events/errors.js";
import { type AssistantMessage, InfrastructureError, type Model, type ToolSpec } from "../models/model.js";
import type { TrialSummary } from "../notes/listing.js";
import { readNotes } from "../notes/notes.js";
import { type Attempt, work } from "../runs/attempt.js";
import type { Plan } from "../runs/plan.js";
import { type Action, asChat, asChatTool, replyOf } from "./chat.js";
import { needsReader } from "./prose.js";
import { awaitsReading, type Reward, type RewardKind, rewardOf } from "./reward.js";
import type { Step } from "./step.js";

interface Question {
  side: Side;
  tools: readonly ToolSpec[];
  answer(reply: AssistantMessage): void;
}

export const POLICY = "policy";
const NO_READER =
  "The environment has no reader, so it cannot pay for prose that only a model can judge. Give it a `reader` (`serve --reader MODEL`), or send typed `acts` in place of a message, and leave out a call's notes and reported issues.";
const NO_TOKENS = { input_tokens: 0, cached_tokens: 0, output_tokens: 0, cost_usd: null };

/**
 * A trial that is worked from outside, a step at a time. It goes through the same loop as a model adapter,
 * with a model that waits for `step`, so training and evaluation cannot drift apart.
 */
export class Episode {
  readonly id: string;
  readonly #closed = new AbortController();
  /** How many of each side's messages have been shown. */
  readonly #shown = new Map<Side, number>();
  readonly #worked: Promise<void>;
  #question: Question | undefined;
  #outcome: { summary: TrialSummary } | { error: unknown } | undefined;
  #wake = () => {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly engine: Engine,
    private readonly plan: Plan,
    readonly attempt: Attempt,
    private readonly options: { reward: RewardKind; prompt?: string },
  ) {
    this.id = attempt.trial.id;
    const agent: Agent = {
      name: POLICY,
      work: (seat) => modelAgent(this.#waitingAt(seat.side), options).work(seat),
    };
    this.#worked = work(engine, { ...plan, agent, signal: this.#closed.signal }, attempt)
      .then(
        (summary) => ({ summary }),
        (error) => ({ error }),
      )
      .then((outcome) => {
        this.#outcome = outcome;
        this.#wake();
      });
  }

  #waitingAt(side: Side): Model {
    const reply: Model["reply"] = ({ tools = [], signal }) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const stop = () => reject(signal?.reason);
        signal?.addEventListener("abort", stop);
        const answer = (message: AssistantMessage) => {
          signal?.removeEventListener("abort", stop);
          resolve({ message, usage: NO_TOKENS, cut: false });
        };
        this.#question = { side, tools, answer };
        this.#wake();
      });
    return { name: POLICY, settings: {}, price: null, reply };
  }

  /** Where the episode stands before its first step. */
  first(): Promise<Step> {
    return this.inTurn(() => this.#next(this.attempt.task.side));
  }

  step(action: Action): Promise<Step> {
    return this.inTurn(async () => {
      const question = this.#question;
      if (!question || this.#outcome)
        throw new InputError(`Episode ${this.id} is over. Fork it to go on, or reset.`);
      const { side, answer } = question;
      const shown = this.#shown.get(side) ?? 0;
      // First, so that an action which is refused leaves the episode as it was.
      const reply = replyOf(action, String(shown));
      if (!this.plan.reader && (await needsReader(this.engine.store, this.attempt.trial, side, reply)))
        throw new InputError(`${NO_READER} This step was not taken.`);
      // The reply is the agent's own, so it is no observation.
      this.#shown.set(side, shown + 1);
      this.#question = undefined;
      answer(reply);
      return this.#next(side);
    });
  }

  /** Runs between steps, so that nothing sees a reply whose calls are half made. */
  inTurn<T>(act: () => Promise<T> | T): Promise<T> {
    const done = this.#queue.then(act);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** An episode that was not over is marked as abandoned. */
  async close(): Promise<void> {
    await this.#queue;
    this.#closed.abort(new Error("The episode was closed."));
    await this.#worked;
  }

  /** As the episode stands. What was read at its end is beside its trial, and not in it. */
  async reward(): Promise<Reward> {
    const { log } = this.attempt.trial;
    return rewardOf(
      this.plan.reader ? log.withReadings(await storedReadings(this.engine.store, this.id)) : log,
    );
  }

  async #finalReward(): Promise<number> {
    const reward = await this.reward();
    if (!awaitsReading(reward, this.options.reward)) return reward[this.options.reward];
    const unread = `Episode ${this.id} has no reward, as no model has read the words behind ${reward.unjudged_checks.join(", ")}.`;
    if (!this.plan.reader) throw new InputError(`${unread} ${NO_READER}`);
    const { readings } = await readNotes(this.engine.store, this.id);
    throw new InfrastructureError(`${unread} ${readings.at(-1)?.error ?? ""}`.trim());
  }

  async #next(last: Side): Promise<Step> {
    if (!this.#question && !this.#outcome)
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    if (this.#outcome && "error" in this.#outcome) throw this.#outcome.error;
    const { ending = null, error = null } = this.#outcome?.summary ?? {};
    // A reward would teach the policy something about a fault that was not its own.
    if (ending === "infrastructure_error") throw new InfrastructureError(error ?? ending);

    const { trial, recorder } = this.attempt;
    const side = this.#question?.side ?? last;
    const heard = recorder.messages(side);
    const shown = this.#shown.get(side);
    this.#shown.set(side, heard.length);
    const tools = shown === undefined && this.#question?.tools.map(asChatTool);
    return {
      observation: { side, messages: heard.slice(shown).map(asChat), ...(tools && { tools }) },
      reward: ending ? await this.#finalReward() : 0,
      terminated: ending === "done",
      truncated: ending !== null && ending !== "done",
      info: { calls: trial.calls, ending },
    };
  }
}
