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

export type Cause = "transient" | "overflow" | "key" | "model" | "setting" | "lasting";

const OVERFLOW =
  /prompt is too long|context[ _](length|window|size|limit)|input token count.*exceeds|request_too_large/i;
/** Gemini words a limit for the minute as a quota too, so codes tell them apart. */
const SPENT = /insufficient_quota|spend_limit_reached|billing_error|PerDay|Request too large for/;
const BAD_KEY = /API[ _]key[ _](not valid|invalid|expired)|valid API key/i;
const BAD_MODEL = /model_not_found|not a valid model|(invalid|unknown) model/i;
const BAD_SETTING = /temperature|effort|adaptive thinking|max_(completion_)?tokens|not support tools/i;
const FLAGGED = /moderation|flagged/i;

const wordsOf = ({ message, body }: Failure) => `${message} ${JSON.stringify(body) ?? ""}`;

export function causeOf(failure: Failure): Cause {
  const { status, headers } = failure;
  const words = wordsOf(failure);
  if (status === 402 || SPENT.test(words)) return "lasting";
  if (status === 413 || (status !== 429 && OVERFLOW.test(words))) return "overflow";
  if (status === undefined) return /invalid_request_error/.test(words) ? "lasting" : "transient";
  if (status >= 500 || [408, 409, 429].includes(status))
    return headers?.get("x-should-retry") === "false" ? "lasting" : "transient";
  if (status === 404 || BAD_MODEL.test(words)) return "model";
  if (status === 401 || (status === 403 && !FLAGGED.test(words)) || BAD_KEY.test(words)) return "key";
  return BAD_SETTING.test(words) ? "setting" : "lasting";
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
  const [outer, inner] = [messageOf(error), messageOf(root)];
  return outer.includes(inner) ? outer : `${outer} (${inner})`;
}
