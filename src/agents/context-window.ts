import { charactersIn, charactersOf } from "../models/cut-prompt.js";
import type { ContextOverflow, Message, ToolSpec } from "../models/model.js";
import { accountOf, clipped } from "./left-out.js";

const MOST_FOR_A_REPLY = 64_000;
/** Until the server has counted a prompt, and the bounds on what its counts are taken to show. */
const CHARACTERS_PER_TOKEN = { assumed: 3, least: 1, most: 4 };
/** Of a prompt that the server refused, so much is taken to fit. */
const AFTER_OVERFLOW = 0.85;
const SHORTEST_RESULT = 1000;
const CUT =
  "\n[The middle of this result is left out, to fit your context. Ask for one long record at a time.]\n";

/**
 * The shares of the room that the latest turns and the account of the others take, once turns are left out. The rest
 * is left free, so that the prompt then only grows for many turns, and the server's cache of it holds.
 */
export const KEPT = { turns: 0.4, account: 0.15 };

/** The most tokens that a prompt may take of a context, with room left for the reply. */
export const longestPrompt = (context: number) => context - Math.min(context / 4, MOST_FOR_A_REPLY);

const sizeOf = (messages: readonly Message[]) =>
  messages.reduce((sum, message) => sum + charactersOf(message), 0);

/** A turn that is too long by itself keeps its calls, and a part of each result. */
function within(turn: readonly Message[], room: number): readonly Message[] {
  if (sizeOf(turn) <= room) return turn;
  const each = Math.max(SHORTEST_RESULT, (room - sizeOf(turn.slice(0, 1))) / (turn.length - 1) - CUT.length);
  return turn.map((message) =>
    message.role === "assistant" ? message : { ...message, text: clipped(message.text, each, CUT) },
  );
}

/**
 * What a model is sent of a conversation that may outgrow its context: the system prompt, the instruction, an account
 * of the turns that are left out, and the latest turns whole. The conversation itself is never changed.
 */
export class ContextWindow {
  /** How many messages after the instruction are left out. */
  leftOut = 0;
  #sent: Message[] = [];
  #seen = 0;
  /** In characters, as learned from overflows. */
  #most = Infinity;
  #ratios: number[] = [];
  readonly #tools: number;

  constructor(
    tools: readonly ToolSpec[],
    /** In tokens, if it is known. */
    private context = Infinity,
  ) {
    this.#tools = charactersIn({ messages: [], tools });
  }

  /** The prompt for a conversation, which may only have grown since the last time. */
  fit(messages: readonly Message[]): Message[] {
    this.#sent = [...this.#sent, ...messages.slice(this.#seen)];
    this.#seen = messages.length;
    if (this.#size > this.#limit) this.#shorten(messages);
    return this.#sent;
  }

  /** Takes the server's count of the last prompt. */
  counted(tokens: number): void {
    // A count includes any stream that broke off, so the lower of the last two is used.
    if (tokens > 0) this.#ratios = [...this.#ratios.slice(-1), this.#size / tokens];
  }

  /** Takes the server's word that the last prompt was too long. False if it cannot be made shorter. */
  overflowed(messages: readonly Message[], { context = Infinity }: ContextOverflow): boolean {
    const refused = this.#size;
    this.context = Math.min(this.context, context);
    this.#most = refused * AFTER_OVERFLOW;
    this.#shorten(messages);
    return this.#size < refused;
  }

  get #size(): number {
    return this.#tools + sizeOf(this.#sent);
  }

  get #limit(): number {
    const { assumed, least, most } = CHARACTERS_PER_TOKEN;
    const ratio = this.#ratios.length > 0 ? Math.min(most, Math.max(least, ...this.#ratios)) : assumed;
    return Math.min(this.#most, longestPrompt(this.context) * ratio);
  }

  #shorten(messages: readonly Message[]): void {
    const opening = messages.findIndex(({ role }) => role === "user");
    const [system, instruction, rest] = [
      messages.slice(0, opening),
      messages[opening],
      messages.slice(opening + 1),
    ];
    // A turn starts with a reply, so a call is never parted from its result.
    const starts = rest.flatMap(({ role }, at) => (role === "assistant" && at >= this.leftOut ? [at] : []));
    const last = starts.at(-1);
    if (!instruction || last === undefined) return;
    const room = this.#limit - this.#tools - sizeOf([...system, instruction]);
    const from = starts.find((at) => sizeOf(rest.slice(at)) <= room * KEPT.turns) ?? last;
    const account = from > 0 ? `\n\n${accountOf(rest.slice(0, from), room * KEPT.account)}` : "";
    const shorter = [
      ...system,
      // In the same message, as some chat templates refuse two of the user's in a row.
      { ...instruction, text: instruction.text + account },
      ...within(rest.slice(from), room - account.length),
    ];
    if (sizeOf(shorter) < sizeOf(this.#sent)) [this.#sent, this.leftOut] = [shorter, from];
  }
}
