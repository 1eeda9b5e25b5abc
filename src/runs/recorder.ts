import type { TranscriptEntry } from "../agents/transcript.js";
import type { Side } from "../domain/trial/events.js";
import { InputError } from "../events/errors.js";
import { isJsonObject, tryParseJson } from "../events/json.js";
import { isUncounted, type Message, type Model, type Usage } from "../models/model.js";
import { Secrets } from "./secrets.js";
import { transcriptCatalog } from "./transcript.js";

type Spender = Extract<TranscriptEntry, { type: "TokensUsed" }>["data"]["by"];

/** Keeps one trial's transcript, with keys blanked out, and the running totals that limits need. */
export class Recorder {
  readonly secrets = new Secrets();
  /** Stops the trial's work. While it is set, the people's model is stopped with it. */
  working: AbortSignal | undefined;
  /** The time that an attempt which was cut short had used, if this one goes on from it. */
  earlierSeconds = 0;
  readonly #entries: TranscriptEntry[] = [];
  readonly #watchers = new Set<(usage: Usage) => void>();
  #knownCost = 0;

  constructor(
    private readonly store: (entries: TranscriptEntry[]) => Promise<void> = async () => {},
    /** There is a limit on spend, so a reply that cannot be priced is a fault in the set-up. */
    private readonly limited = false,
  ) {}

  async record(...given: TranscriptEntry[]): Promise<void> {
    if (given.length === 0) return;
    const entries = given.map((entry) => this.#redacted(entry));
    this.#entries.push(...entries);
    for (const { type, data } of entries) {
      if (type !== "TokensUsed") continue;
      this.#knownCost += data.usage.cost_usd ?? 0;
      for (const watcher of this.#watchers) watcher(data.usage);
    }
    await this.store(entries);
    for (const { type, data } of entries)
      if (this.limited && type === "TokensUsed" && isUncounted(data.usage))
        throw new InputError(
          `The server of ${data.model} reported no tokens, so a limit on spend cannot hold. Limit turns and time instead.`,
        );
  }

  /** The same model, with each reply's tokens recorded. */
  metered(model: Model, by: Spender): Model {
    const { name, settings, price } = model;
    return {
      name,
      settings,
      price,
      reply: async (request) => {
        const signal = (by === "people" && this.working) || request.signal;
        const reply = await model.reply({ ...request, signal });
        await this.record({ type: "TokensUsed", data: { by, model: name, usage: reply.usage } });
        return reply;
      },
    };
  }

  /** Calls back whenever tokens are used, until the function that it returns is called. */
  watch(watcher: (usage: Usage) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** In US dollars, for the agent, the people and the judges together. */
  get knownCost(): number {
    return this.#knownCost;
  }

  usage(by: Spender): Usage[] {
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

  #redacted(entry: TranscriptEntry): TranscriptEntry {
    const { type, version, data } = transcriptCatalog.address(entry);
    const clean = this.secrets.redact(tryParseJson(JSON.stringify(data)) ?? null);
    return transcriptCatalog.read(type, version, isJsonObject(clean) ? clean : {});
  }
}

export const messagesIn = (entries: readonly TranscriptEntry[], side: Side): Message[] =>
  entries.flatMap(({ type, data }) => (type === "MessageLogged" && data.side === side ? [data.message] : []));
