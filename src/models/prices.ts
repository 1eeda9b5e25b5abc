import { createRequire } from "node:module";
import type * as PriceList from "@pydantic/genai-prices";
import type { Price } from "./model.js";

/** The list is a megabyte of code, so it is loaded only when a price is asked for. */
const priceList = (): typeof PriceList => createRequire(import.meta.url)("@pydantic/genai-prices");

/** What may follow a model's name without making it another model. */
const SNAPSHOT = /^([-@]\d{3,}.*|-latest|-preview.*)?$/;

/** The list matches many names by how they begin, which would give a new `-lite` model its larger sibling's price. */
function isListed(name: string, { id, match }: PriceList.ModelInfo): boolean {
  const rules = "or" in match ? match.or : [match];
  if (rules.some((rule) => "equals" in rule && rule.equals === name)) return true;
  return !name.startsWith(id) || SNAPSHOT.test(name.slice(id.length));
}

export interface Occasion {
  /** By default, now. */
  at?: Date;
  /** The length of one request's prompt, since long ones can cost more. Never a sum over requests. */
  promptTokens?: number;
}

function listing(name: string, at?: Date) {
  const [, providerId, model = ""] = /^([^:]+):(.+)$/s.exec(name) ?? [];
  if (!providerId) return undefined;
  const found = priceList().calcPrice({}, model, { providerId, timestamp: at });
  return found && isListed(model, found.model) ? found : undefined;
}

/** How many tokens the context of `PROVIDER:MODEL` holds, where the list says. */
export const listedContext = (name: string): number | undefined => listing(name)?.model.context_window;

/** The list price of `PROVIDER:MODEL` at the provider's own server, such as `anthropic`, `openai` or `google`. */
export function listPrice(name: string, { at, promptTokens = 0 }: Occasion = {}): Price | undefined {
  const found = listing(name, at);
  if (!found) return undefined;
  const rate = (key: string) => {
    const listed = found.model_price[key];
    if (typeof listed !== "object") return listed;
    return listed.tiers.findLast(({ start }) => promptTokens > start)?.price ?? listed.base;
  };
  const [input, output] = [rate("input_mtok"), rate("output_mtok")];
  if (input === undefined || output === undefined) return undefined;
  return {
    input,
    output,
    cached: rate("cache_read_mtok") ?? input,
    written: rate("cache_write_mtok") ?? input,
  };
}

/** Anthropic and OpenAI charge this much of the input price to write a token into the cache. */
const CACHE_WRITE = 1.25;

export interface Tokens {
  /** All of the prompt, with what was read from the cache and written to it. */
  input: number;
  cached: number;
  written: number;
  output: number;
}

export function costOf({ input, cached, written, output }: Tokens, price: Price): number {
  const prompt =
    (input - cached - written) * price.input +
    cached * price.cached +
    written * (price.written ?? price.input * CACHE_WRITE);
  return (prompt + output * price.output) / 1e6;
}
