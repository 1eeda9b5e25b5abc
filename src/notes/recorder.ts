import type { TranscriptEntry } from "../agents/transcript.js";
import type { Side } from "../domain/trial/events.js";
import { InputError } from "../events/errors.js";
import { isJsonObject, tryParseJson } from "../events/json.js";
import { isUncounted, type Message, type Model, type Reply, type Usage } from "../models/model.js";
import { redacted } from "./redaction.js";
import { Secrets } from "./secrets.js";
import { transcriptCatalog } from "./transcript.js";

type Spender = Extract<TranscriptEntry, { type: "TokensUsed" }>["data"]["by"];

/** `recalled`: an earlier try paid for it. */
type Watcher = (usage: Usage, recalled: boolean) => void;

export interface Earlier {
  recall(side: Side, messages: readonly Message[]): Reply | undefined;
  seconds: number;
  /** What its simulated people and its reader cost, in US dollars. */
  peopleCost: number;
}

/** A private copy, checked against its schema: an agent can record anything. */
function checked(entry: TranscriptEntry): TranscriptEntry {
  const { type, version, data } = transcriptCatalog.address(entry);
  const copy = tryParseJson(JSON.stringify(data)) ?? null;
  return transcriptCatalog.read(type, version, isJsonObject(copy) ? copy : {});
}

/** Keeps one trial's transcript, stores it with keys blanked out, and has the totals that limits need. */
export class Recorder {
  readonly secrets = new Secrets();
  /** Stops the trial's work. While it is set, the people's model and the reader are stopped with it. */
  working: AbortSignal | undefined;
  /** The time that an attempt which was cut short had used, if this one goes on from it. */
  earlierSeconds = 0;
  readonly #entries: TranscriptEntry[] = [];
  readonly #watchers = new Set<Watcher>();
  readonly #recalled: Usage[] = [];
  #earlier: Earlier | undefined;
  #knownCost = 0;
  #readingMs = 0;
  #readingSince: number | undefined;

  constructor(
    private readonly store: (entries: TranscriptEntry[]) => Promise<void> = async () => {},
    /** There is a limit on spend, so a reply that cannot be priced is a fault in the set-up. */
    private readonly limited = false,
    /** What the trial holds or tells its agent. None of it is blanked out. */
    private readonly known: () => readonly string[] = () => [],
  ) {}

  async record(...given: TranscriptEntry[]): Promise<void> {
    if (given.length === 0) return;
    const entries = given.map(checked);
    this.#entries.push(...entries);
    for (const { type, data } of entries) if (type === "TokensUsed") this.#count(data.usage, false);
    await this.store(entries.map((entry) => redacted(entry, this.secrets, () => this.#known())));
    for (const { type, data } of entries)
      if (this.limited && type === "TokensUsed" && isUncounted(data.usage))
        throw new InputError(
          `The server of ${data.model} reported no tokens, so a limit on spend cannot hold. Limit turns and time instead.`,
        );
  }

  /** A model's calls are among it, as they enter the trial's log unchanged. */
  #known(): string[] {
    const calls = this.#entries.flatMap(({ type, data }) =>
      type === "MessageLogged" && data.reply && data.message.role === "assistant" ? data.message.calls : [],
    );
    return [...this.known(), ...calls.flatMap(Object.values)];
  }

  /** Takes up a stored conversation as it is. */
  async inherit(entries: TranscriptEntry[]): Promise<void> {
    this.#entries.push(...entries);
    if (entries.length > 0) await this.store(entries);
  }

  /** Goes on from a try that was cut short. Its time and spend count towards the limits. */
  continueFrom(earlier: Earlier): void {
    this.#earlier = earlier;
    this.earlierSeconds = earlier.seconds;
    this.#knownCost += earlier.peopleCost;
  }

  /** The reply that the earlier try had to these messages. */
  recall(side: Side, messages: readonly Message[]): Reply | undefined {
    const reply = this.#earlier?.recall(side, messages);
    if (!reply) return undefined;
    this.#recalled.push(reply.usage);
    this.#count(reply.usage, true);
    return reply;
  }

  #count(usage: Usage, recalled: boolean): void {
    this.#knownCost += usage.cost_usd ?? 0;
    for (const watcher of this.#watchers) watcher(usage, recalled);
  }

  /** The same model, with each reply's tokens recorded. */
  metered(model: Model, by: Spender): Model {
    const { name, settings, price } = model;
    return {
      name,
      settings,
      price,
      reply: async (request) => {
        const signal = (by !== "judge" && by !== "agent" && this.working) || request.signal;
        const reply = await model.reply({ ...request, signal });
        await this.record({ type: "TokensUsed", data: { by, model: name, usage: reply.usage } });
        return reply;
      },
    };
  }

  /** Waits for a reader, off the agent's clock. A trial takes one call at a time, so these never overlap. */
  async whileReading<T>(read: () => Promise<T>): Promise<T> {
    this.#readingSince = performance.now();
    try {
      return await read();
    } finally {
      [this.#readingMs, this.#readingSince] = [this.readingMs, undefined];
    }
  }

  get readingMs(): number {
    return this.#readingMs + (this.#readingSince === undefined ? 0 : performance.now() - this.#readingSince);
  }

  /** Calls back whenever tokens are used, until the function that it returns is called. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** In US dollars, for the agent, the people, the reader and the judges together. */
  get knownCost(): number {
    return this.#knownCost;
  }

  /** With the replies that were recalled. */
  usage(by: Spender): Usage[] {
    return [...(by === "agent" ? this.#recalled : []), ...this.paid(by)];
  }

  /** What this try itself used. */
  paid(by: Spender): Usage[] {
    return this.#entries.flatMap(({ type, data }) =>
      type === "TokensUsed" && data.by === by ? [data.usage] : [],
    );
  }

  messages(side: Side): Message[] {
    return messagesIn(this.#entries, side);
  }

  get pagesRead(): string[] {
    return [
      ...new Set(this.#entries.flatMap(({ type, data }) => (type === "HandbookRead" ? [data.path] : []))),
    ];
  }
}

export const messagesIn = (entries: readonly TranscriptEntry[], side: Side): Message[] =>
  entries.flatMap(({ type, data }) => (type === "MessageLogged" && data.side === side ? [data.message] : []));
