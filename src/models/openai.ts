import OpenAI, { APIError } from "openai";
import { InputError } from "../events/errors.js";
import { isObject } from "../events/json.js";
import { endpointFor } from "./endpoint.js";
import { type Failure, withRootCause, wordsOf } from "./failure.js";
import type { Message, Model, ModelOptions, ModelRequest } from "./model.js";
import { sentIn } from "./openai-events.js";
import { chatPrompt } from "./openai-messages.js";
import { gatherResponse, responsesPrompt } from "./openai-responses.js";
import { ChatReader } from "./openai-stream.js";
import { type Completion, remoteModel } from "./remote.js";
import { readSpec } from "./spec.js";
import { clientOptions } from "./transport.js";

const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

/** The SDK drops an error that is not shaped as OpenAI's: Gemini's comes in a list, and vLLM's may come bare. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ) {
    const sent: unknown = Array.isArray(body) ? body[0] : body;
    return super.makeStatusError(
      status,
      { error: isObject(sent) ? (sent.error ?? sent) : sent },
      text,
      headers,
    );
  }
}

function failureOf(error: unknown): Failure {
  const message = withRootCause(error);
  if (!(error instanceof APIError)) return { message };
  // In a stream that has begun, OpenRouter gives the status as the error's code.
  const code = Number(error.code);
  const status = error.status ?? (code >= 400 && code < 600 ? code : undefined);
  return { message, status, body: error.error, headers: error.headers };
}

/** How a server is asked. Each part changes once, if the server turns the request down and names that part. */
interface Dialect {
  responses: boolean;
  streamOptions: boolean;
  include: boolean;
  /** OpenAI's reasoning models refuse `max_tokens`, and some other servers ignore the newer name. */
  newerLimit: boolean;
  /** Reasoning goes back in Chat Completions, which has no field for it. */
  reasoning: boolean;
}

function changeAskedFor(words: string, used: Dialect, chosen: boolean): Partial<Dialect> | undefined {
  if (used.responses)
    return used.include && /\binclude\b|encrypted content is not supported/i.test(words)
      ? { include: false }
      : undefined;
  if (!chosen && /\/responses\b|responses (API|endpoint)/i.test(words)) return { responses: true };
  if (used.streamOptions && /stream_options|include_usage/.test(words)) return { streamOptions: false };
  if (!used.newerLimit && /use .?max_completion_tokens/i.test(words)) return { newerLimit: true };
  const unknownField = /unsupported|not (allowed|permitted)|extra_forbidden|unknown|unrecognized/i.test(
    words,
  );
  return used.reasoning && unknownField && /\breasoning(_content)?\b/.test(words)
    ? { reasoning: false }
    : undefined;
}

const hasReasoning = (message: Message) => message.role === "assistant" && message.native !== undefined;

/** A number for the ids that we make up. With old turns left out, the count of messages may have been used before. */
const turnAfter = (messages: readonly Message[]) =>
  messages.reduce((turn, message) => {
    const used = message.role === "tool" && /^call_(\d+)_/.exec(message.call_id);
    return used ? Math.max(turn, Number(used[1]) + 1) : turn;
  }, messages.length);

/** A model behind the Responses API, at OpenAI, or behind Chat Completions, at any other server. */
export function openaiModel(text: string, options: ModelOptions): Model {
  const spec = readSpec(text, options);
  const { model, maxTokens, temperature } = spec;
  const name = `openai:${model}`;
  const effort = EFFORTS.find((known) => known === spec.effort);
  if (effort !== spec.effort) throw new InputError(`The effort of ${name} is one of ${EFFORTS.join(", ")}.`);
  const endpoint = endpointFor("openai", spec);
  const client = new Client({ ...clientOptions(endpoint), adminAPIKey: null });
  const { hostname } = new URL(endpoint.url);
  const api = spec.api ?? (/(^|\.)api\.openai\.com$/.test(hostname) ? "responses" : undefined);
  const dialect: Dialect = {
    responses: api === "responses",
    streamOptions: true,
    include: true,
    newerLimit: /\.(openai|azure)\.com$/.test(hostname),
    reasoning: true,
  };
  const reader = new ChatReader(name);
  /** Replies whose reasoning the server could not decrypt, as in a fork under another organization's key. */
  const undecrypted = new WeakSet<Message>();

  function bodyOf({ messages: all, tools }: ModelRequest, used: Dialect) {
    const plain = (message: Message) => undecrypted.has(message) || !(used.responses || used.reasoning);
    const messages = all.map((message) => (plain(message) ? { ...message, native: undefined } : message));
    const shared = { model, temperature, stream: true };
    if (used.responses)
      return {
        ...shared,
        ...responsesPrompt({ messages, tools }, name),
        store: false,
        include: used.include ? ["reasoning.encrypted_content"] : undefined,
        reasoning: effort && { effort },
        max_output_tokens: maxTokens,
      };
    return {
      ...shared,
      ...chatPrompt({ messages, tools }, name),
      reasoning_effort: effort,
      [used.newerLimit ? "max_completion_tokens" : "max_tokens"]: maxTokens,
      stream_options: used.streamOptions ? { include_usage: true } : undefined,
    };
  }

  /** Whether the request can be made in another way, which it then will be. */
  function adapt(failure: Failure, { messages }: ModelRequest, used: Dialect): boolean {
    if (![400, 404, 422].includes(failure.status ?? 0)) return false;
    const words = wordsOf(failure);
    const carried = messages.filter((message) => hasReasoning(message) && !undecrypted.has(message));
    if (/invalid_encrypted_content/.test(words) && carried.length > 0) {
      for (const message of carried) undecrypted.add(message);
      return true;
    }
    const change = changeAskedFor(words, used, api !== undefined);
    Object.assign(dialect, change);
    return change !== undefined;
  }

  async function complete(request: ModelRequest, onEvent: () => void): Promise<Completion> {
    const used = { ...dialect };
    const path = used.responses ? "/responses" : "/chat/completions";
    const asked = client.post(path, { body: bodyOf(request, used), stream: true, signal: request.signal });
    const response = await asked.asResponse().catch((error) => {
      if (!adapt(failureOf(error), request, used)) throw error;
    });
    if (!response) return complete(request, onEvent);
    const sent = await sentIn(response, onEvent);
    return used.responses
      ? gatherResponse(sent, name, maxTokens)
      : reader.gather(sent, turnAfter(request.messages));
  }

  return remoteModel(name, spec, endpoint, { failureOf, complete, settings: api && { api } });
}
