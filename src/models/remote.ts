import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../events/errors.js";
import { tryParseJson } from "../events/json.js";
import type { Endpoint } from "./endpoint.js";
import { type Cause, causeOf, type Failure, waitAskedFor } from "./failure.js";
import {
  type AssistantMessage,
  ContextOverflow,
  InfrastructureError,
  type Model,
  type ModelRequest,
  type Reply,
} from "./model.js";
import { costOf, listPrice, type Tokens } from "./prices.js";
import type { ModelSpec } from "./spec.js";

const TRIES = 9;
/** A server that has never answered is more likely mistyped than busy. */
const TRIES_UNHEARD = 3;
const FIRST_WAIT_MS = 500;
/** For one reply, in all. Waiting counts against a trial's time, and an outage must not pass for a slow agent. */
const LONGEST_WAIT_MS = 300_000;
const LONGEST_MESSAGE = 600;

export interface Completion {
  message: AssistantMessage;
  cut: boolean;
  /** Absent if the server did not count them. */
  tokens?: Tokens;
  /** US dollars, if the server said what it charged. */
  charged?: number;
}

/** One vendor's API. */
export interface Api {
  /** Makes one request, and throws unless the whole reply came. */
  complete(request: ModelRequest): Promise<Completion>;
  failureOf(error: unknown): Failure;
}

/** Waits double, and differ a little so that trials which failed together do not return together. */
const backoff = (tried: number) => FIRST_WAIT_MS * 2 ** (tried - 1) * (1 - Math.random() / 4);

/** A call that the length limit broke off was never made. */
function withWholeCalls({ message, cut }: Completion): AssistantMessage {
  const last = message.calls.at(-1);
  const broken = cut && last && tryParseJson(last.arguments) === undefined;
  return broken ? { ...message, calls: message.calls.slice(0, -1) } : message;
}

/** A model behind an API: what is retried, what a failure means to a run, and what a reply cost. */
export function remoteModel(name: string, spec: ModelSpec, endpoint: Endpoint, api: Api): Model {
  const price = spec.price ?? (endpoint.home ? listPrice(name) : undefined) ?? null;
  let heard = false;
  let replied = false;

  function replyOf(completion: Completion): Reply {
    const { tokens, charged, cut } = completion;
    const priced = tokens && price ? costOf(tokens, price) : undefined;
    const usage = {
      input_tokens: tokens?.input ?? 0,
      cached_tokens: tokens?.cached ?? 0,
      output_tokens: tokens?.output ?? 0,
      cost_usd: (spec.price ? (priced ?? charged) : (charged ?? priced)) ?? null,
    };
    return { message: withWholeCalls(completion), usage, cut };
  }

  function errorOf(cause: Cause, { message }: Failure, tried: number): Error {
    const words = endpoint.scrub(message).replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE);
    const said = `${name} at ${endpoint.url} failed${tried > 1 ? ` ${tried} times` : ""}: ${words}`;
    if (cause === "overflow") return new ContextOverflow(said);
    if (cause === "key") return new InputError(`${said}\n${endpoint.keyAdvice}`);
    // Once the same name and settings have worked, the fault is not the user's.
    if (cause === "model" && !replied) return new InputError(`${said}\nCheck the model's name and the URL.`);
    if (cause === "setting" && !replied) return new InputError(`${said}\nCheck the model's settings.`);
    return new InfrastructureError(said);
  }

  async function reply(request: ModelRequest): Promise<Reply> {
    const { signal } = request;
    for (let tried = 1, waited = 0; ; tried++) {
      try {
        // The SDKs leave a listener on each signal that they are given, so each request has its own.
        const completion = await api.complete({ ...request, signal: signal && AbortSignal.any([signal]) });
        heard = replied = true;
        return replyOf(completion);
      } catch (error) {
        signal?.throwIfAborted();
        const failure = api.failureOf(error);
        heard ||= failure.headers !== undefined;
        const cause = causeOf(failure);
        const wait = waitAskedFor(failure) ?? backoff(tried);
        waited += wait;
        if (cause !== "transient" || tried >= (heard ? TRIES : TRIES_UNHEARD) || waited > LONGEST_WAIT_MS)
          throw errorOf(cause, failure, tried);
        await sleep(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
      }
    }
  }

  const { temperature = null, maxTokens = null, effort = null } = spec;
  return {
    name,
    settings: { base_url: endpoint.url, temperature, max_tokens: maxTokens, effort },
    price,
    reply,
  };
}
