import { z } from "zod";
import { messageOf } from "../events/errors.js";

/** A request that came to nothing, in a form that is no one SDK's. */
export interface Failure {
  /** Absent when no response came, or when its stream broke off. */
  status?: number;
  message: string;
  /** The error as the server sent it, with the codes that a message leaves out. */
  body?: unknown;
  headers?: Headers;
}

export type Cause =
  "transient" | "overflow" | "refusal" | "malformed" | "key" | "model" | "setting" | "lasting";

/** A server answered, and not in the API that it was asked in. Asking again would not help. */
export class WrongApi extends Error {}

/** Reads part of a reply. */
export function readAs<Shape extends z.ZodType>(shape: Shape, sent: unknown): z.output<Shape> {
  const read = shape.safeParse(sent);
  if (read.success) return read.data;
  throw new WrongApi(`Its reply is not in the form of this API. ${z.prettifyError(read.error)}`);
}

export const cutStream = () => new Error("The stream ended before the reply did.");

const OVERFLOW =
  /prompt is too long|context[ _](length|window|size|limit)|maximum model length|input token count.*exceeds|request_too_large/i;
/** Gemini words a limit for the minute as a quota too, so codes tell them apart. */
const SPENT = /insufficient_quota|spend_limit_reached|billing_error|PerDay|Request too large for/;
const BAD_KEY = /API[ _]key[ _](not valid|invalid|expired)|valid API key/i;
const BAD_MODEL =
  /model_not_found|not a valid model|(invalid|unknown|no such) model|model\b.{0,80}(does not exist|not found)/i;
const BAD_SETTING = /temperature|effort|adaptive thinking|max_(completion_)?tokens|not support tools/i;
/** vLLM words this as an overflow, however short the prompt. */
const REPLY_TOO_LONG = /max_(completion_)?tokens'? is too large/;
const FLAGGED = /moderation|flagged|content[ _](filter|policy|management policy)|PROHIBITED_CONTENT/i;
const UNPARSED_CALL =
  /tool_use_failed|malformed_function_call|(failed to parse|error parsing) (input at pos|tool.call)/i;
/** Local servers answer 500 to what they were not started to do, and name the option or the part that is lacking. */
const NOT_SET_UP =
  /\s[`'"]?--[a-z][\w-]+|jinja|chat.template|more system memory|\b(tools?|function.call\w*)\b.{0,60}\b(not supported|unsupported|not enabled|disabled|requires?)\b|\b(not support|unsupported)\b.{0,30}\b(tools?|function)/i;

export const wordsOf = ({ message, body }: Failure) => `${message} ${JSON.stringify(body) ?? ""}`;

export function causeOf(failure: Failure): Cause {
  const { status, headers } = failure;
  const words = wordsOf(failure);
  if (status === 402 || SPENT.test(words)) return "lasting";
  if (UNPARSED_CALL.test(words)) return "malformed";
  if (status === 413 || (status !== 429 && OVERFLOW.test(words))) return "overflow";
  if ((status === undefined || [400, 403, 451].includes(status)) && FLAGGED.test(words)) return "refusal";
  if (status === undefined) return /invalid_request_error/.test(words) ? "lasting" : "transient";
  if (status >= 500 || [408, 409, 429].includes(status))
    return headers?.get("x-should-retry") === "false" ? "lasting" : "transient";
  if (status === 404 || BAD_MODEL.test(words)) return "model";
  if (status === 401 || status === 403 || BAD_KEY.test(words)) return "key";
  return BAD_SETTING.test(words) ? "setting" : "lasting";
}

/** The cause, for a model that has never replied. Whatever its server turns down then, it would in every trial. */
export function firstCauseOf(failure: Failure): Cause {
  const { status = 0 } = failure;
  const [cause, words] = [causeOf(failure), wordsOf(failure)];
  if (cause === "overflow") return REPLY_TOO_LONG.test(words) ? "setting" : cause;
  if (cause !== "transient" && cause !== "lasting") return cause;
  if (status === 402 || SPENT.test(words)) return cause;
  if (status === 501 || ([0, 500].includes(status) && failure.body && NOT_SET_UP.test(words)))
    return "setting";
  if (status === 500 && BAD_MODEL.test(words)) return "model";
  return cause === "lasting" && status < 500 && status !== 429 ? "setting" : cause;
}

/** Nothing is at the address, as opposed to a server that drops a connection. */
export const isAbsent = ({ message }: Failure) =>
  /ECONNREFUSED|ENOTFOUND|bad port|certificate|wrong version number/i.test(message);

/** The size of the context in tokens, where an overflow states it. */
export function contextIn(failure: Failure): number | undefined {
  const stated =
    /(?:"n_ctx":|context (?:length|size|window)(?: is| of| \()+ ?(?:only )?|model length of |tokens > )(\d+)/i;
  return Number(stated.exec(wordsOf(failure))?.[1]) || undefined;
}

/** How long the server asked us to wait, in milliseconds. Gemini says so in the body. */
export function waitAskedFor(failure: Failure, now = Date.now()): number | undefined {
  const header = (name: string) => failure.headers?.get(name)?.trim() || Number.NaN;
  const after = header("retry-after");
  return [
    Number(header("retry-after-ms")),
    Number(after) * 1000,
    Math.max(0, Date.parse(String(after)) - now),
    Number(/"retryDelay":"([\d.]+)s"/.exec(wordsOf(failure))?.[1]) * 1000,
  ].find((wait) => wait >= 0);
}

/** A network error hides its reason, such as ECONNREFUSED, among its causes. */
export function withRootCause(error: unknown): string {
  let root = error;
  while (root instanceof Error && root.cause instanceof Error) root = root.cause;
  // A name with several addresses, such as localhost, fails once for each.
  if (root instanceof AggregateError) root = root.errors[0];
  const [outer, inner] = [messageOf(error), messageOf(root)];
  return outer.includes(inner) ? outer : `${outer} (${inner})`;
}
