import { lookup } from "../events/json.js";
import type { Price } from "./model.js";

const price = (input: number, output: number, cached: number): Price => ({ input, output, cached });

/**
 * Prices at each vendor's own server, written from memory and not checked against its list.
 * A model that is not here has no known price.
 */
const LIST_PRICES: Record<string, Price> = {
  "anthropic:claude-opus-4-6": price(5, 25, 0.5),
  "anthropic:claude-sonnet-4-6": price(3, 15, 0.3),
  "anthropic:claude-opus-4-5": price(5, 25, 0.5),
  "anthropic:claude-haiku-4-5": price(1, 5, 0.1),
  "openai:gpt-5": price(1.25, 10, 0.125),
  "openai:gpt-5-mini": price(0.25, 2, 0.025),
  "openai:gpt-4.1": price(2, 8, 0.5),
  "openai:gpt-4.1-mini": price(0.4, 1.6, 0.1),
};

/** A dated snapshot costs what its model does. */
export const listPrice = (name: string) => lookup(LIST_PRICES, name.replace(/-\d{4}-?\d\d-?\d\d$/, ""));

/** Anthropic charges this much of the input price to write a token into its five-minute cache. */
const CACHE_WRITE = 1.25;

export interface Tokens {
  /** All of the prompt, with what was read from the cache and written to it. */
  input: number;
  cached: number;
  written: number;
  output: number;
}

export function costOf({ input, cached, written, output }: Tokens, price: Price): number {
  const uncached = input - cached - written + written * CACHE_WRITE;
  return (uncached * price.input + cached * price.cached + output * price.output) / 1e6;
}
