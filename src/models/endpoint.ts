import { unescape as percentDecoded } from "node:querystring";
import { InputError } from "../events/errors.js";
import { lookup } from "../events/json.js";
import type { ModelSpec } from "./spec.js";

export const HOMES = { anthropic: "https://api.anthropic.com", openai: "https://api.openai.com/v1" };
export type Vendor = keyof typeof HOMES;

/** The services that we know: each one's name in the list of prices, and the variable that holds its key. */
const SERVICES: Record<string, { provider: string; key: string }> = {
  "https://api.anthropic.com": { provider: "anthropic", key: "ANTHROPIC_API_KEY" },
  "https://api.openai.com": { provider: "openai", key: "OPENAI_API_KEY" },
  "https://openrouter.ai": { provider: "openrouter", key: "OPENROUTER_API_KEY" },
  "https://generativelanguage.googleapis.com": { provider: "google", key: "GEMINI_API_KEY" },
};

export const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A model's server, and what may be sent to it. */
export interface Endpoint {
  /** With no credentials and no query, so it may be stored and shown. */
  url: string;
  /** Whose service it is, if we know it. */
  provider: string | undefined;
  /** Null when none is to be sent. */
  key: string | null;
  query: Record<string, string>;
  /** Null takes away a header that the SDK would have added from the environment. */
  headers: Record<string, string | null>;
  /** What to do if the server refuses the key. */
  keyAdvice: string;
  /** Blanks out the credentials, which a server may repeat in an error. */
  scrub(text: string): string;
}

function readUrl(text: string, model: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new InputError(`The server of ${model} is not a URL that begins with http:// or https://.`);
}

/** Headers that the SDK fills from the environment, and that are meant for the vendor alone. */
function ambientHeaders(prefix: string): string[] {
  const custom = process.env[`${prefix}_CUSTOM_HEADERS`]?.match(/^[^:\n]+(?=:)/gm) ?? [];
  return ["OpenAI-Organization", "OpenAI-Project", ...custom.map((name) => name.trim())];
}

/**
 * A vendor's key goes to the vendor, to the server that the environment pairs it with, and to this machine.
 * Any other server gets the key that is known or said to be its own, or none.
 */
export function endpointFor(vendor: Vendor, spec: ModelSpec): Endpoint {
  const { model, baseUrl, keyVariable, variables = process.env } = spec;
  const variable = (name: string) => variables[name]?.trim() || undefined;
  const prefix = vendor.toUpperCase();
  const paired = variable(`${prefix}_BASE_URL`);
  const url = readUrl(baseUrl ?? paired ?? HOMES[vendor], model);
  const sharesOrigin = (other = "") => URL.canParse(other) && new URL(other).origin === url.origin;
  const home = sharesOrigin(HOMES[vendor]);
  const trusted = home || sharesOrigin(paired) || LOOPBACK.test(url.hostname);

  const service = lookup(SERVICES, url.origin);
  const needed = keyVariable ?? service?.key;
  const candidates = [needed, trusted && !keyVariable ? `${prefix}_API_KEY` : undefined];
  const source = candidates.find((name) => name && variable(name));
  const key = (source && variable(source)) || null;
  if (needed && key === null)
    throw new InputError(
      `${vendor}:${model} needs a key for ${url.host}. Set ${needed}, or name another server as MODEL@URL.`,
    );
  if (key !== null && !/^[ -~]+$/.test(key))
    throw new InputError(`${source} holds a line break or another character that no key has.`);

  const [user = "", password = ""] = [url.username, url.password].map((part) => percentDecoded(part));
  const basic = user || password ? Buffer.from(`${user}:${password}`).toString("base64") : null;
  const query = Object.fromEntries(url.searchParams);
  const secrets = [key, basic, password || user, url.password, ...Object.values(query)];
  return {
    url: `${url.origin}${url.pathname.replace(/\/+$/, "")}`,
    provider: service?.provider,
    key,
    query,
    headers: {
      ...Object.fromEntries((trusted ? [] : ambientHeaders(prefix)).map((name) => [name, null])),
      ...(basic ? { Authorization: `Basic ${basic}` } : key === null && { Authorization: null }),
    },
    keyAdvice: basic
      ? "Check the name and password in its URL."
      : source
        ? `Check the key in ${source}.`
        : `No key was sent. Name its variable, as in ${vendor}:${model}#key=MY_API_KEY.`,
    scrub: (text) =>
      secrets.reduce<string>(
        (clean, secret) => (secret && secret.length >= 4 ? clean.replaceAll(secret, "[redacted]") : clean),
        text,
      ),
  };
}
