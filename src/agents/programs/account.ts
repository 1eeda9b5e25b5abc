import { InputError } from "../../events/errors.js";
import { beginWait, type Wait } from "../../models/delays.js";
import type { Message, ToolCall, Usage } from "../../models/model.js";
import type { Seat } from "../agent.js";
import type { TranscriptEntry } from "../transcript.js";

/** Some programs try an API that is down for ever, and the time limit would then count against the agent. */
const PATIENCE_MS = 300_000;

/** What a program says of its own work, put into the transcript's form as it comes. */
export class Account {
  /** The program said that it had come to the end. */
  finished = false;
  /** The model ended its work with a reply that held nothing. */
  endedEmpty = false;
  /** The length of all the messages so far. */
  characters = 0;
  /** The error from its API on which it gave up. */
  apiError: { message: string; status?: number } | undefined;
  /** What caselog has to add to the program's standard error. */
  readonly notes: string[] = [];
  #failure: Error | undefined;
  readonly #hopeless = new AbortController();
  /** While it is trying its API again. That time is not held against the agent. */
  #failing: Wait | undefined;
  #stored = Promise.resolve();
  #reply: { text: string; calls: ToolCall[] } = { text: "", calls: [] };
  #results: Message[] = [];

  constructor(private readonly seat: Seat) {}

  /** Aborted when the program is to be stopped, as it would only try again in vain. */
  get hopeless(): AbortSignal {
    return this.#hopeless.signal;
  }

  get failure(): Error | undefined {
    return this.#failure;
  }

  /** Whether the model has said nothing since the last result. */
  get silent(): boolean {
    return this.#reply.text === "";
  }

  /** The first failure stands, since later ones follow from it. */
  fail(error: Error, { stop = false } = {}): void {
    this.#failure ??= error;
    if (stop) this.#hopeless.abort(error);
  }

  /** The program met an error from its API, and is trying again. */
  retrying(error: Error): void {
    this.#failing ??= beginWait("the program", this.seat.signal);
    this.#failing.tried = Infinity;
    this.#failing.failure = error.message;
    if (error instanceof InputError || performance.now() - this.#failing.started > PATIENCE_MS)
      this.fail(error, { stop: true });
  }

  told(text: string): void {
    this.#log({ role: "user", text });
  }

  said(text: string, separator = "\n\n"): void {
    this.#recovered();
    this.#reply.text += this.#reply.text === "" ? text : separator + text;
  }

  called(id: string, name: string, args: unknown): void {
    this.#recovered();
    if (!this.#reply.calls.some((call) => call.id === id))
      this.#reply.calls.push({ id, name, arguments: JSON.stringify(args ?? {}) });
  }

  /** A reply is logged once all its calls are answered, so that a model could take the conversation up. */
  answered(id: string, text: string, is_error: boolean): void {
    const call = this.#reply.calls.find((candidate) => candidate.id === id);
    if (!call) return;
    this.#results.push({
      role: "tool",
      call_id: id,
      name: call.name,
      text,
      is_error,
      calls: this.seat.calls,
    });
    if (this.#results.length === this.#reply.calls.length) this.#logReply();
  }

  used(model: string, usage: Usage): void {
    this.#record({ type: "TokensUsed", data: { by: "agent", model, usage } });
  }

  /** Resolves once all is stored. */
  close(last: TranscriptEntry): Promise<void> {
    this.#recovered();
    this.#logReply();
    this.#record(last);
    return this.#stored;
  }

  #recovered(): void {
    if (this.#failing) this.#failing.ended = performance.now();
    this.#failing = undefined;
  }

  #logReply(): void {
    const { text, calls } = this.#reply;
    if (text !== "" || calls.length > 0) this.#log({ role: "assistant", text, calls }, ...this.#results);
    this.#reply = { text: "", calls: [] };
    this.#results = [];
  }

  #log(...messages: Message[]): void {
    const { side } = this.seat;
    for (const { text } of messages) this.characters += text.length;
    this.#record(...messages.map((message) => ({ type: "MessageLogged" as const, data: { side, message } })));
  }

  #record(...entries: TranscriptEntry[]): void {
    this.#stored = this.#stored
      .then(() => this.seat.record(...entries))
      .catch((error) => this.fail(error, { stop: true }));
  }
}
