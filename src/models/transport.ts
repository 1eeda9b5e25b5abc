import { Agent, EnvHttpProxyAgent, fetch as undiciFetch } from "undici";
import type { Endpoint } from "./endpoint.js";

/** A timer set for longer would fire at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Node's own fetch hangs up after 300 s of silence. How long to wait is ours to decide. */
const patient = { headersTimeout: 0, bodyTimeout: 0 };
const dispatcher =
  process.env.NODE_USE_ENV_PROXY === "1" ? new EnvHttpProxyAgent(patient) : new Agent(patient);

/** The options that both SDKs take. Retries are ours, as theirs do not cover a stream that breaks off. */
export const clientOptions = ({ url, key, query, headers }: Endpoint) => ({
  baseURL: url,
  // With no key, an SDK would look for credentials of its own. The header that would carry this is taken away.
  apiKey: key ?? "none",
  defaultQuery: query,
  defaultHeaders: headers,
  maxRetries: 0,
  timeout: LONGEST_TIMER_MS,
  logLevel: "off" as const,
  // The SDKs are typed for the older undici inside Node, and pass only a URL and plain options.
  fetch: ((input: string, init?: object) => undiciFetch(input, { ...init, dispatcher })) as typeof fetch,
});
