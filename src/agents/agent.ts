import type { Side } from "../domain/trial/events.js";
import type { Task } from "../engine/task.js";
import type { CallOutcome } from "../engine/trial.js";
import type { TrialLog } from "../engine/trial-log.js";
import type { JsonObject } from "../events/json.js";
import type { Served } from "../gateway/served.js";
import type { Message, Model, Price, Reply } from "../models/model.js";
import type { ToolListing } from "../tools/toolbox.js";
import type { TranscriptEntry } from "./transcript.js";

/** All that an agent is given for one side of one trial. */
export interface Seat {
  readonly side: Side;
  readonly instruction: string;
  readonly tools: readonly ToolListing[];
  /** For an agent with no file system: the handbook and the case folders. `call` takes them too. */
  readonly deskTools: readonly ToolListing[];
  call(tool: string, args?: unknown): Promise<CallOutcome>;
  /** How many calls the trial has. Reading the handbook is none. */
  readonly calls: number;
  /** Markdown pages by path. */
  handbook(): ReadonlyMap<string, string>;
  /** Vouches that `opened` knows of every read of a page from `handbook()`, so that checks can go by it. */
  watchHandbook?(opened: (path: string) => boolean): void;
  /** This side's case folders as they stand, by path. `records` leaves out what agents wrote. */
  files(only?: "records"): ReadonlyMap<string, string>;
  /** Serves this seat, or a wrapper of it, over MCP on loopback. The token opens nothing else, and lapses with the seat. */
  connect(served?: Served): Promise<{ url: string; token: string }>;
  /** The conversation so far, when this side takes up a fork or has had an earlier turn. */
  readonly history: readonly Message[];
  /** In a resumed attempt, the reply that the model has already given to these messages. Its tokens are counted. */
  recall?(messages: readonly Message[]): Reply | undefined;
  /** The most model replies that the agent may ask for. */
  readonly maxTurns: number;
  /** Aborted when time or money runs out, or the run is interrupted. Calls throw from then on. */
  readonly signal: AbortSignal;
  /** Keeps messages, tokens and cost beside the trial. */
  record(...entries: TranscriptEntry[]): Promise<void>;
}

export interface AgentDefaults {
  prompt?: string;
  protocol?: "tools" | "text";
  tools?: "mcp" | "shell";
  documents?: "markdown" | "pdf";
}

export interface Agent {
  readonly name: string;
  /** Its model's settings, its prompt, its program's version. Runs record them, so they hold no key. */
  readonly settings?: JsonObject;
  /** For an estimate of a run's cost. */
  readonly price?: Price | null;
  /** For the same estimate: the size of the context, in tokens, that it keeps its conversation within. */
  readonly context?: number;
  /** Throws `InputError` if it cannot work, as when a key or a program is missing. It spends nothing. */
  check?(): Promise<void>;
  /** The model that reads its prose unless the run names another, or why there can be none. It spends nothing. */
  reader?(): Promise<Model | { lacking: string }>;
  /** The same agent, with a fork's parent's choices for whatever it was not given itself. */
  withDefaults?(defaults: AgentDefaults): Agent;
  work(seat: Seat): Promise<void>;
}

/** An agent that is shown the task itself, answer key included. It tests tasks and graders; it is no baseline. */
export interface Oracle {
  readonly name: string;
  /** `log` is the trial as the oracle finds it, which for a fork is under way. */
  workKnowing(seat: Seat, task: Task, log?: TrialLog): Promise<void>;
}

export const endings = [
  "done",
  "turn_limit",
  "time_limit",
  "spend_limit",
  "context_overflow",
  "agent_error",
  "infrastructure_error",
  "refusal",
  "malformed_call",
] as const;
export type Ending = (typeof endings)[number];

/** Ends an agent's work early. What it has done is graded all the same. */
export class Stopped extends Error {
  override name = "Stopped";
  constructor(
    readonly ending: Exclude<Ending, "done">,
    message: string,
  ) {
    super(message);
  }
}
