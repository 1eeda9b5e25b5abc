// An attempt at a task may take several trials: one is cut short or meets an error, and another takes its place.
import type { TranscriptEntry } from "../agents/transcript.js";
import type { Side } from "../domain/trial/events.js";
import type { Engine } from "../engine/engine.js";
import type { Trial } from "../engine/trial.js";
import type { LoggedCall } from "../engine/trial-log.js";
import type { Logged } from "../events/journal.js";
import { canonicalJson } from "../events/json.js";
import type { Message, Reply, Usage } from "../models/model.js";
import { readNotes } from "../notes/notes.js";
import type { Earlier } from "../notes/recorder.js";
import { readTranscript } from "../notes/transcript.js";
import { isUtterance, type People } from "../people/people.js";

type Transcript = readonly Logged<TranscriptEntry>[];
type Said = Extract<TranscriptEntry, { type: "MessageLogged" }>["data"];

export const usageIn = (transcript: Transcript, by?: string): Usage[] =>
  transcript.flatMap(({ type, data }) =>
    type === "TokensUsed" && (!by || data.by === by) ? [data.usage] : [],
  );

const same = (one: unknown, other: unknown) => canonicalJson(one) === canonicalJson(other);

/**
 * A trial that was cut short, to be gone through again. The new trial gets its model's replies and its people's
 * words for as long as it goes the same way, so it comes to the same point with nothing asked twice.
 */
class CutShort implements Earlier {
  /** How many of each side's messages have been found alike. */
  readonly #compared = new Map<Side, number>();
  #parted = false;

  constructor(
    private readonly said: readonly Said[],
    private readonly calls: readonly LoggedCall[],
    readonly seconds: number,
    readonly peopleCost: number,
  ) {}

  recall(side: Side, messages: readonly Message[]): Reply | undefined {
    if (this.#parted) return undefined;
    const own = this.said.filter((said) => said.side === side);
    const from = this.#compared.get(side) ?? 0;
    this.#compared.set(side, messages.length);
    const heard = own.slice(from, messages.length).map(({ message }) => message);
    const { message, reply } = own[messages.length] ?? {};
    if (reply && message?.role === "assistant" && same(heard, messages.slice(from)))
      return { ...reply, message };
    this.#parted = true;
    return undefined;
  }

  /** `people` speak where this trial has no answer of theirs. */
  people(people: People, trial: () => Trial): People {
    const used = new Set<unknown>();
    return {
      answer: (cue, state) => {
        const events = this.#parted ? [] : (this.calls[trial().calls]?.events ?? []);
        const at = events.findIndex(
          (event) => event.type === cue.type && !used.has(event) && same(event.data, cue.data),
        );
        const said = at < 0 ? undefined : events.slice(at).find((event) => isUtterance(event));
        used.add(events[at]);
        return said ?? people.answer(cue, state);
      },
    };
  }
}

/** What an attempt's earlier trials leave to the next. */
export interface Tries {
  trials: readonly string[];
  /** The agent's, in all of them. */
  usage: Usage[];
  /** The reader's. */
  reading: Usage[];
  cutShort?: CutShort;
}

function saidIn(transcript: Transcript, fault: boolean): Said[] {
  const said = transcript.flatMap(({ type, data }) => (type === "MessageLogged" ? [data] : []));
  const last = said.at(-1)?.message;
  // A reply with no call may be what showed the set-up to be wrong. It would stop the run again.
  return fault && last?.role === "assistant" && last.calls.length === 0 ? said.slice(0, -1) : said;
}

/** `trials` have all ended, and come oldest first. */
export async function readTries(engine: Engine, trials: readonly string[]): Promise<Tries> {
  const usage: Usage[] = [];
  const reading: Usage[] = [];
  let furthest: { id: string; said: Said[]; replies: number; until: string; before: number } | undefined;
  let peopleCost = 0;
  for (const id of trials) {
    const transcript = await readTranscript(engine.store, id);
    const { finished, fault, label } = await readNotes(engine.store, id);
    usage.push(...usageIn(transcript, "agent"));
    const read = usageIn(transcript, "reader");
    reading.push(...read);
    for (const { cost_usd } of [...usageIn(transcript, "people"), ...read]) peopleCost += cost_usd ?? 0;
    const said = saidIn(transcript, fault);
    const replies = said.filter(({ reply }) => reply).length;
    // One that was finished is made again from its start. One may be cut short before it has caught up.
    if (finished) [furthest, peopleCost] = [undefined, 0];
    else if (replies > 0 && replies >= (furthest?.replies ?? 0))
      furthest = {
        id,
        said,
        replies,
        until: transcript.at(-1)?.recordedAt ?? "",
        before: label?.earlier?.seconds ?? 0,
      };
  }
  if (!furthest) return { trials, usage, reading };
  const log = await engine.replay(furthest.id);
  const took = Math.max(0, Date.parse(furthest.until) - Date.parse(log.events[0]?.recordedAt ?? "")) / 1000;
  return {
    trials,
    usage,
    reading,
    cutShort: new CutShort(furthest.said, log.calls, furthest.before + took, peopleCost),
  };
}
