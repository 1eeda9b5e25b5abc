import type { TranscriptEntry } from "../../../agents/transcript.js";
import type { LoggedCall, TrialLog } from "../../../engine/trial-log.js";
import type { Logged } from "../../../events/journal.js";
import {
  canonicalJson,
  isJsonObject,
  type Json,
  type JsonObject,
  nestsDeeperThan,
  tryParseJson,
} from "../../../events/json.js";
import { MAX_NESTING } from "../../../events/limits.js";
import type { Message, Usage } from "../../../models/model.js";
import { isUtterance } from "../../../people/people.js";
import { wireName } from "../../../tools/toolbox.js";
import type { CallMark } from "./format.js";

export const ATIF_VERSION = "ATIF-v1.7";

interface Step {
  timestamp: string;
  source: "system" | "user" | "agent";
  message: string;
  model_name?: string;
  tool_calls?: { tool_call_id: string; function_name: string; arguments: JsonObject }[];
  observation?: { results: { source_call_id: string; content: string }[] };
  metrics?: { prompt_tokens: number; completion_tokens: number; cached_tokens: number; cost_usd?: number };
  extra?: { caselog: CallMark[] };
}

function asArguments(written: string): JsonObject {
  const parsed: Json | undefined = written.trim() === "" ? {} : tryParseJson(written);
  return isJsonObject(parsed) && !nestsDeeperThan(parsed, MAX_NESTING) ? parsed : { _unparsed: written };
}

const letters = (name: string) => name.replace(/[^a-z0-9]/gi, "");

/** Lays a conversation out as steps, with every call of the log in exactly one of them. */
class Steps {
  readonly all: Step[] = [];
  readonly #calls: LoggedCall[];
  /** How many of the log's calls have a step. */
  #placed = 0;
  #reply: Step | undefined;

  constructor(
    log: TrialLog,
    private readonly voiced: boolean,
  ) {
    this.#calls = log.calls;
  }

  say(message: Message, timestamp: string): void {
    if (message.role === "tool") this.#answer(message);
    else if (message.role === "assistant") {
      const tool_calls = message.calls.map(({ id, name, arguments: written }) => ({
        tool_call_id: id,
        function_name: name,
        arguments: asArguments(written),
      }));
      this.#reply = {
        timestamp,
        source: "agent",
        message: message.text,
        ...(tool_calls.length > 0 && { tool_calls }),
      };
      this.all.push(this.#reply);
    } else {
      if (message.role === "user") this.catchUp(message.calls ?? 0);
      this.all.push({ timestamp, source: message.role, message: message.text });
    }
  }

  /** A reply's tokens are logged straight after it. A program's total belongs to no one step. */
  meter(model: string, { input_tokens, output_tokens, cached_tokens, cost_usd }: Usage): void {
    if (!this.#reply) return;
    this.#reply.model_name = model;
    this.#reply.metrics = {
      prompt_tokens: input_tokens,
      completion_tokens: output_tokens,
      cached_tokens,
      cost_usd: cost_usd ?? undefined,
    };
  }

  /** A call that no message shows, such as a program's or one made from a shell, gets a step of its own. */
  catchUp(count: number): void {
    for (const logged of this.#calls.slice(this.#placed, count)) {
      const { data, recordedAt } = logged.call;
      const id = `caselog_${this.#placed + 1}`;
      const sent = asArguments(JSON.stringify(data.args ?? {}));
      const step: Step = {
        timestamp: recordedAt,
        source: "agent",
        message: "",
        tool_calls: [{ tool_call_id: id, function_name: wireName(data.tool), arguments: sent }],
        observation: { results: [{ source_call_id: id, content: JSON.stringify(data.result) }] },
      };
      this.#mark(step, 0, logged);
      this.all.push(step);
    }
  }

  #answer({ call_id, name, text, calls }: Extract<Message, { role: "tool" }>): void {
    const step = this.#reply;
    const at = step?.observation?.results.length ?? 0;
    const next = this.#calls[this.#placed];
    if (step?.tool_calls?.some(({ tool_call_id }) => tool_call_id === call_id)) {
      step.observation ??= { results: [] };
      step.observation.results.push({ source_call_id: call_id, content: text });
      const inTurn = calls === this.#placed + 1 && step.tool_calls[at]?.tool_call_id === call_id;
      if (next && inTurn && letters(name).endsWith(letters(next.call.data.tool))) this.#mark(step, at, next);
    }
    this.catchUp(calls);
  }

  #mark(step: Step, at: number, { call, events }: LoggedCall): void {
    const { side, tool, refused, args } = call.data;
    const mark: CallMark = { at, call: ++this.#placed, side, tool, refused };
    if (args === undefined) mark.unkept = true;
    else if (canonicalJson(args) !== canonicalJson(step.tool_calls?.[at]?.arguments)) mark.args = args;
    const said = this.voiced ? events.filter((event) => isUtterance(event)) : [];
    if (said.length > 0) mark.said = said.map(({ type, version, data }) => ({ type, version, data }));
    step.extra ??= { caselog: [] };
    step.extra.caselog.push(mark);
  }
}

/** A trial as ATIF steps: its conversation where one was kept, and its calls in any case. */
export function stepsOf(
  log: TrialLog,
  transcript: readonly Logged<TranscriptEntry>[],
  { voiced }: { voiced: boolean },
) {
  const steps = new Steps(log, voiced);
  const prompted = transcript.some(
    ({ type, data }) => type === "MessageLogged" && data.message.role === "user",
  );
  if (!prompted) steps.say({ role: "user", text: log.opening.instruction }, log.events[0]?.recordedAt ?? "");
  let afterReply = false;
  for (const { type, data, recordedAt } of transcript) {
    if (type === "MessageLogged") steps.say(data.message, recordedAt);
    if (type === "TokensUsed" && data.by === "agent" && afterReply) steps.meter(data.model, data.usage);
    afterReply = type === "MessageLogged" && data.message.role === "assistant";
  }
  steps.catchUp(log.calls.length);
  return steps.all.map((step, index) => ({ step_id: index + 1, ...step }));
}
