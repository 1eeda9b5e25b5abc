import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../events/errors.js";
import { type JsonObject, tryParseJson } from "../events/json.js";
import { PromptCounts } from "./cut-prompt.js";
import { beginWait, type Wait } from "./delays.js";
import type { Endpoint } from "./endpoint.js";
import {
  type Cause,
  causeOf,
  contextIn,
  type Failure,
  firstCauseOf,
  isAbsent,
  WrongApi,
  waitAskedFor,
} from "./failure.js";
import {
  type AssistantMessage,
  ContextOverflow,
  InfrastructureError,
  type Model,
  type ModelRequest,
  type Reply,
  totalUsage,
  UnusableReply,
  type Usage,
} from "./model.js";
import { costOf, listedContext, listPrice, type Tokens } from "./prices.js";
import type { ModelSpec } from "./spec.js";
import { LONGEST_TIMER_MS } from "./transport.js";

const TRIES = 9;
/** A server that has never answered is more likely mistyped than busy. */
const TRIES_UNHEARD = 3;
const FIRST_WAIT_MS = 500;
/** For one reply, in all. */
const LONGEST_WAIT_MS = 300_000;
/** What both vendors' SDKs allow. A model may think, or a local server read a prompt, for minutes in silence. */
const SILENCE_SECONDS = 600;
const LONGEST_MESSAGE = 600;

export interface Completion extends Pick<Reply, "message" | "cut" | "unusable"> {
  /** Absent if the server did not count them. */
  tokens?: Tokens;
  /** US dollars, if the server said what it charged. */
  charged?: number;
}

/** One vendor's API. */
export interface Api {
  /** Makes one request, and throws unless the whole reply came. It calls `onEvent` as each part arrives, with any count so far. */
  complete(request: ModelRequest, onEvent: (tokens?: Tokens) => void): Promise<Completion>;
  failureOf(error: unknown): Failure;
  /** Its own, beside those that every model has. */
  settings?: JsonObject;
}

class Silence extends Error {}

/** Waits double, and differ a little so that trials which failed together do not return together. */
const backoff = (tried: number) => FIRST_WAIT_MS * 2 ** (tried - 1) * (1 - Math.random() / 4);

/** A call that the length limit broke off was never made, nor is any of an unusable reply's. */
function withWholeCalls({ message, cut, unusable }: Completion): AssistantMessage {
  if (unusable) return { ...message, calls: [] };
  const last = message.calls.at(-1);
  const broken = cut && last && tryParseJson(last.arguments) === undefined;
  return broken ? { ...message, calls: message.calls.slice(0, -1) } : message;
}

/** A model behind an API: what is retried, what a failure means to a run, and what a reply cost. */
export function remoteModel(name: string, spec: ModelSpec, endpoint: Endpoint, api: Api): Model {
  const { provider } = endpoint;
  const priceFor = (promptTokens?: number) =>
    spec.price ?? (provider ? listPrice(`${provider}:${spec.model}`, { promptTokens }) : undefined);
  const { timeout = SILENCE_SECONDS } = spec;
  const where = `${name} at ${endpoint.url}`;
  const counts = new PromptCounts();
  let heard = false;
  let replied = false;

  const brief = (text: string) => endpoint.scrub(text).replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE);

  function usageOf({ tokens, charged }: Pick<Completion, "tokens" | "charged">): Usage {
    const price = priceFor(tokens?.input);
    const priced = tokens && price ? costOf(tokens, price) : undefined;
    return {
      input_tokens: tokens?.input ?? 0,
      cached_tokens: tokens?.cached ?? 0,
      output_tokens: tokens?.output ?? 0,
      cost_usd: (spec.price ? (priced ?? charged) : (charged ?? priced)) ?? null,
    };
  }

  function replyOf(request: ModelRequest, completion: Completion, broken: readonly Tokens[]): Reply {
    const { tokens, cut } = completion;
    const usage = totalUsage([completion, ...broken.map((tokens) => ({ tokens }))].map(usageOf));
    const message = withWholeCalls(completion);
    // The services that we know refuse a prompt that is too long.
    const context = tokens && !provider && counts.contextIfCut(request, message, tokens.input);
    if (context)
      throw new ContextOverflow(
        `${where} cut the prompt to fit its context: it counted only ${tokens.input} tokens, which cannot be all that was sent.`,
        { context, usage },
      );
    const unusable = completion.unusable && {
      ...completion.unusable,
      reason: brief(completion.unusable.reason),
    };
    return { message, usage, cut, ...(unusable && { unusable }) };
  }

  function errorOf(cause: Cause, failure: Failure, tried: number): Error {
    const words = brief(failure.message);
    const said = `${where} failed${tried > 1 ? ` ${tried} times` : ""}: ${words}`;
    if (cause === "overflow") return new ContextOverflow(said, { context: contextIn(failure) });
    if (cause === "refusal")
      return new UnusableReply("refusal", `A content filter refused the prompt. ${said}`);
    if (cause === "malformed")
      return new UnusableReply("malformed_call", `The server could not read the model's call. ${said}`);
    if (cause === "key") return new InputError(`${said}\n${endpoint.keyAdvice}`);
    // Once the same name and settings have worked, the fault is not the user's.
    if (replied) return new InfrastructureError(said);
    if (cause === "model") return new InputError(`${said}\nCheck the model's name and the URL.`);
    if (cause === "setting")
      return new InputError(`${said}\nCheck the model's settings, and how its server was started.`);
    if (!heard && isAbsent(failure))
      return new InputError(`${said}\nCheck the URL, and that the server is up.`);
    return new InfrastructureError(said);
  }

  /** If the stream breaks off, what had been counted of it is added to `broken`, since it is billed. */
  async function tryOnce(request: ModelRequest, wait: Wait, broken: Tokens[]): Promise<Completion> {
    const silent = new AbortController();
    const timer = setTimeout(() => silent.abort(), Math.min(timeout * 1000, LONGEST_TIMER_MS));
    // The SDKs leave a listener on each signal that they are given, so each request has its own.
    const signal = AbortSignal.any(request.signal ? [request.signal, silent.signal] : [silent.signal]);
    wait.tried = wait.heard = performance.now();
    let counted: Tokens | undefined;
    try {
      return await api.complete({ ...request, signal }, (tokens) => {
        counted = tokens;
        timer.refresh();
        wait.heard = performance.now();
      });
    } catch (error) {
      if (counted) broken.push(counted);
      if (!silent.signal.aborted) throw error;
      throw new Silence(
        `It sent nothing for ${timeout} s. If it is only slow, add #timeout=SECONDS to its name.`,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  function diagnose(error: unknown): [Cause, Failure] {
    const failure = api.failureOf(error);
    if (error instanceof Silence) return ["lasting", failure];
    if (error instanceof WrongApi) return [replied ? "transient" : "setting", failure];
    return [replied ? causeOf(failure) : firstCauseOf(failure), failure];
  }

  async function completed(request: ModelRequest, wait: Wait): Promise<[Completion, Tokens[]]> {
    const { signal } = request;
    const broken: Tokens[] = [];
    for (let tried = 1, waited = 0; ; tried++) {
      try {
        const completion = await tryOnce(request, wait, broken);
        heard = replied = true;
        return [completion, broken];
      } catch (error) {
        signal?.throwIfAborted();
        const [cause, failure] = diagnose(error);
        heard ||= failure.headers !== undefined;
        const pause = waitAskedFor(failure) ?? backoff(tried);
        waited += pause;
        if (cause !== "transient" || tried >= (heard ? TRIES : TRIES_UNHEARD) || waited > LONGEST_WAIT_MS)
          throw errorOf(cause, failure, tried);
        wait.failure = brief(failure.message);
        wait.tried = Infinity;
        await sleep(pause, undefined, { signal }).catch(() => signal?.throwIfAborted());
      }
    }
  }

  const { temperature = null, maxTokens = null, effort = null, context } = spec;
  return {
    name,
    settings: {
      base_url: endpoint.url,
      temperature,
      max_tokens: maxTokens,
      effort,
      ...(context && { context }),
      ...api.settings,
    },
    context: context ?? (provider ? listedContext(`${provider}:${spec.model}`) : undefined),
    price: priceFor() ?? null,
    async reply(request) {
      const wait = beginWait(where, request.signal);
      try {
        return replyOf(request, ...(await completed(request, wait)));
      } finally {
        wait.ended = performance.now();
      }
    },
  };
}
