import { z } from "zod";
import type { JsonObject } from "../events/json.js";
import { anyJson } from "../events/schemas.js";

const text = z.string();

const toolCall = z.object({
  id: text,
  name: text,
  /** As the model wrote them, so they may not be JSON. */
  arguments: text,
});
export type ToolCall = z.output<typeof toolCall>;

/** One message of a conversation, in a form that is no one vendor's. */
export const message = z.discriminatedUnion("role", [
  z.object({ role: z.literal("system"), text }),
  z.object({
    role: z.literal("user"),
    text,
    /** As for a tool's message, when this one brings the result of a call in words. */
    calls: z.int().optional(),
  }),
  z.object({
    role: z.literal("assistant"),
    text,
    calls: z.array(toolCall),
    /** What only the model that wrote it can read back, such as signed thinking. */
    native: z
      .object({
        model: text,
        content: anyJson,
        /** For content that holds only after the very prompt that it answered: a hash of both. */
        binding: text.optional(),
      })
      .optional(),
  }),
  z.object({
    role: z.literal("tool"),
    call_id: text,
    name: text,
    text,
    is_error: z.boolean(),
    /** How many calls the trial had once this one was answered. A fork cuts the conversation by it. */
    calls: z.int(),
  }),
]);
export type Message = z.output<typeof message>;
export type AssistantMessage = Extract<Message, { role: "assistant" }>;

export const usage = z.object({
  /** All of the prompt, its cached part included. */
  input_tokens: z.int(),
  cached_tokens: z.int(),
  output_tokens: z.int(),
  /** Null when it is not known, which is not the same as free. */
  cost_usd: z.number().nullable(),
});
export type Usage = z.output<typeof usage>;

/** No prompt is empty, so this is a reply of which its server reported nothing. */
export const isUncounted = ({ input_tokens, cost_usd }: Usage) => input_tokens === 0 && cost_usd === null;

/** A sum with one unknown cost in it is unknown. */
export function totalUsage(parts: readonly Usage[]): Usage {
  const sum = (read: (part: Usage) => number) => parts.reduce((total, part) => total + read(part), 0);
  return {
    input_tokens: sum((part) => part.input_tokens),
    cached_tokens: sum((part) => part.cached_tokens),
    output_tokens: sum((part) => part.output_tokens),
    cost_usd: parts.some((part) => part.cost_usd === null) ? null : sum((part) => part.cost_usd ?? 0),
  };
}

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  cached: number;
  output: number;
  /** For input that is written to the cache. By default, 1.25 times `input`. */
  written?: number;
}

export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: JsonObject;
}

export interface ModelRequest {
  messages: readonly Message[];
  tools?: readonly ToolSpec[];
  signal?: AbortSignal;
}

export interface Reply {
  message: AssistantMessage;
  usage: Usage;
  /** The reply ran into the limit on output tokens. */
  cut: boolean;
  /** Why nothing can be done with it. It then has no calls. */
  unusable?: { ending: UnusableReply["ending"]; reason: string };
}

export interface Model {
  /** As the user names it, such as `anthropic:claude-opus-5-5`. */
  readonly name: string;
  /** All that shapes its replies. Runs record them, so they hold no key. */
  readonly settings: JsonObject;
  readonly price: Price | null;
  /** How many tokens its context holds, if that is known. */
  readonly context?: number;
  /** Who reads its prose when it is the agent: a model at the same server, with the same key. */
  reader?(): Promise<Model>;
  /** Retries what can be retried, then throws `InfrastructureError`, `ContextOverflow` or, for a wrong set-up, `InputError`. */
  reply(request: ModelRequest): Promise<Reply>;
}

export interface ModelOptions {
  baseUrl?: string;
  temperature?: number;
  /** The most tokens in one reply. */
  maxTokens?: number;
  /** How many tokens of context an agent may use. By default, the size that is listed for the model. */
  context?: number;
  /** How hard a reasoning model thinks, in its vendor's words. */
  effort?: string;
  price?: Price;
  /** Where its key and its server are looked for. By default, this process's environment. */
  variables?: NodeJS.ProcessEnv;
}

/** A service or a program failed, through no fault of the agent's. */
export class InfrastructureError extends Error {
  override name = "InfrastructureError";
}

export class ContextOverflow extends Error {
  override name = "ContextOverflow";
  /** How many tokens the context holds, if that is known. */
  readonly context: number | undefined;
  /** What the request used, if the server cut the prompt and answered all the same. */
  readonly usage: Usage | undefined;

  constructor(message?: string, options?: ErrorOptions & { context?: number; usage?: Usage }) {
    super(message, options);
    this.context = options?.context;
    this.usage = options?.usage;
  }
}

/** The server sent an error in place of a reply, for what the model wrote or would not write. */
export class UnusableReply extends Error {
  override name = "UnusableReply";
  constructor(
    readonly ending: "refusal" | "malformed_call",
    message: string,
  ) {
    super(message);
  }
}
