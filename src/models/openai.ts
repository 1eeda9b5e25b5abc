import OpenAI, { APIError } from "openai";
import { InputError } from "../events/errors.js";
import { isObject } from "../events/json.js";
import { clientOptions, endpointFor } from "./endpoint.js";
import { type Failure, withRootCause } from "./failure.js";
import type { Model, ModelOptions } from "./model.js";
import { promptOf } from "./openai-messages.js";
import { gather } from "./openai-stream.js";
import { remoteModel } from "./remote.js";
import { readSpec } from "./spec.js";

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

/** A model behind the Chat Completions API, at OpenAI or at any server that speaks it. */
export function openaiModel(text: string, options: ModelOptions): Model {
  const spec = readSpec(text, options);
  const { model, maxTokens, temperature } = spec;
  const name = `openai:${model}`;
  const effort = EFFORTS.find((known) => known === spec.effort);
  if (effort !== spec.effort) throw new InputError(`The effort of ${name} is one of ${EFFORTS.join(", ")}.`);
  const endpoint = endpointFor("openai", spec);
  const client = new Client({ ...clientOptions(endpoint), adminAPIKey: null });
  // OpenAI's reasoning models refuse the older name, and some other servers ignore the newer.
  const newer = /\.(openai|azure)\.com$/.test(new URL(endpoint.url).hostname);
  const settings = {
    model,
    temperature,
    reasoning_effort: effort,
    ...(newer ? { max_completion_tokens: maxTokens } : { max_tokens: maxTokens }),
    stream_options: { include_usage: true },
  };
  return remoteModel(name, spec, endpoint, {
    failureOf,
    async complete(request) {
      const body = { ...settings, ...promptOf(request, name), stream: true as const };
      const chunks = await client.chat.completions.create(body, { signal: request.signal });
      return gather(chunks, name, request.messages.length);
    },
  });
}
