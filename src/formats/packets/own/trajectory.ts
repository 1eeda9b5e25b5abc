import type { TranscriptEntry } from "../../../agents/transcript.js";
import type { Call } from "../../../domain/trial/events.js";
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
import { isUncounted } from "../../../models/model.js";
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

/** A step, with how many calls the trial had once it was over. */
type Spoken = { step: Step; calls: number };
/** Where a conversation shows the answer to a call. */
type Answer = Spoken & { at: number; content: string };

function converse(transcript: readonly Logged<TranscriptEntry>[]) {
  const spoken: Spoken[] = [];
  const answers: Answer[] = [];
  let unanswered: (string | undefined)[] = [];
  for (const { type, data, recordedAt: timestamp } of transcript) {
    if (type !== "MessageLogged") continue;
    const { message } = data;
    const last = spoken.at(-1);
    if (message.role === "tool") {
      const at = unanswered.indexOf(message.call_id);
      if (!last || at < 0) continue;
      unanswered[at] = undefined;
      last.calls = message.calls;
      last.step.observation ??= { results: [] };
      last.step.observation.results.push({ source_call_id: message.call_id, content: message.text });
      answers.push({ ...last, at, content: message.text });
      continue;
    }
    const step: Step = {
      timestamp,
      source: message.role === "assistant" ? "agent" : message.role,
      message: message.text,
    };
    const calls = message.role === "assistant" ? message.calls : [];
    if (calls.length > 0)
      step.tool_calls = calls.map(({ id, name, arguments: written }) => ({
        tool_call_id: id,
        function_name: name,
        arguments: asArguments(written),
      }));
    // Calls whose results come back in words were made by the step before.
    if (last && message.role === "user") last.calls = message.calls ?? last.calls;
    unanswered = calls.map(({ id }) => id);
    spoken.push({ step, calls: last?.calls ?? 0 });
  }
  return { spoken, answers };
}

/** A model's tokens are logged for each reply. A program gives one total, which belongs to no one step. */
function meter(replies: readonly Step[], transcript: readonly TranscriptEntry[]): void {
  const used = transcript.flatMap(({ type, data }) =>
    type === "TokensUsed" && data.by === "agent" ? data : [],
  );
  if (used.length !== replies.length || used.some(({ usage }) => isUncounted(usage))) return;
  for (const [index, { model, usage }] of used.entries())
    Object.assign(replies[index] ?? {}, {
      model_name: model,
      metrics: {
        prompt_tokens: usage.input_tokens,
        completion_tokens: usage.output_tokens,
        cached_tokens: usage.cached_tokens,
        cost_usd: usage.cost_usd ?? undefined,
      },
    });
}

const letters = (name: string) => name.replace(/[^a-z0-9]/gi, "");

/** Programs put a server's name before a tool's, and choose their own separators. */
function shows({ step, at }: Answer, { tool, args }: Call): boolean {
  const made = step.tool_calls?.[at];
  if (!made || !letters(made.function_name).endsWith(letters(tool))) return false;
  return !isJsonObject(args) || canonicalJson(args) === canonicalJson(made.arguments);
}

/** For a call that no message shows, such as one made from a shell. */
function stepFor({ data, recordedAt }: LoggedCall["call"], number: number): Answer {
  const [id, content] = [`caselog_${number}`, JSON.stringify(data.result)];
  const sent = asArguments(JSON.stringify(data.args ?? {}));
  const step: Step = {
    timestamp: recordedAt,
    source: "agent",
    message: "",
    tool_calls: [{ tool_call_id: id, function_name: wireName(data.tool), arguments: sent }],
    observation: { results: [{ source_call_id: id, content }] },
  };
  return { step, calls: number, at: 0, content };
}

function markOf(
  { call, events }: LoggedCall,
  number: number,
  { at, content }: Answer,
  byModel: boolean,
): CallMark {
  const { side, tool, refused, args, result, reads, handbook } = call.data;
  const mark: CallMark = {
    at,
    call: number,
    side,
    tool,
    refused,
    ...(reads && { reads }),
    ...(handbook && { handbook }),
  };
  if (args === undefined) mark.unkept = true;
  else if (!isJsonObject(args)) mark.args = args;
  if (canonicalJson(tryParseJson(content) ?? null) !== canonicalJson(result)) mark.reworded = true;
  const said = byModel ? events.filter((event) => isUtterance(event)) : [];
  if (said.length > 0) mark.said = said.map(({ type, version, data }) => ({ type, version, data }));
  return mark;
}

/** A trial as ATIF steps: its conversation where one was kept, with each call of the log in exactly one step. */
export function stepsOf(
  log: TrialLog,
  transcript: readonly Logged<TranscriptEntry>[],
  { byModel }: { byModel: boolean },
) {
  const { spoken, answers } = converse(transcript);
  meter(
    spoken.map(({ step }) => step).filter(({ source }) => source === "agent"),
    transcript,
  );
  if (!spoken.some(({ step }) => step.source === "user")) {
    const timestamp = log.events[0]?.recordedAt ?? "";
    spoken.unshift({ step: { timestamp, source: "user", message: log.opening.instruction }, calls: 0 });
  }
  const unshown: Answer[] = [];
  for (const [index, logged] of log.calls.entries()) {
    // A program reports a call some time after making it, so the count alone does not tell which it was.
    const found = answers.findIndex((answer) => answer.calls > index && shows(answer, logged.call.data));
    const [answer = stepFor(logged.call, index + 1)] = found < 0 ? [] : answers.splice(found, 1);
    if (found < 0) unshown.push(answer);
    answer.step.extra ??= { caselog: [] };
    answer.step.extra.caselog.push(markOf(logged, index + 1, answer, byModel));
  }
  // A call that no message shows goes after the step during which it was made.
  const steps = spoken.flatMap(({ step, calls }) => {
    const later = unshown.findIndex((answer) => answer.calls > calls);
    return [step, ...unshown.splice(0, later < 0 ? unshown.length : later).map((answer) => answer.step)];
  });
  return [...steps, ...unshown.map(({ step }) => step)].map((step, index) => ({
    step_id: index + 1,
    ...step,
  }));
}
