import { randomBytes } from "node:crypto";
import { InputError } from "../events/errors.js";
import { sha256 } from "../events/hash.js";

export const DEFAULT_SEED = "0";

/** A whole number as text. `random` draws a secret one of 128 bits. */
export function chooseSeed(given: string | number = DEFAULT_SEED): string {
  const text = String(given).trim().toLowerCase();
  if (text === "random") return BigInt(`0x${randomBytes(16).toString("hex")}`).toString();
  if (!/^\d+$/.test(text))
    throw new InputError(`The seed must be a whole number or "random", not "${given}".`);
  return BigInt(text).toString();
}

export type Split = "train" | "test";

/** A quarter of the policy families and conditions are kept for testing, whatever the seed. */
export const splitOf = (family: string): Split =>
  Number.parseInt(sha256(family).slice(0, 2), 16) % 4 === 0 ? "test" : "train";

/** Seeded choices. Each is a hash, so what an agent sees of some tells it nothing of the seed or of others. */
export class Random {
  #hex = "";
  #rolls = 0;

  constructor(
    private readonly seed: string,
    readonly split?: Split,
  ) {}

  /** Random choices of their own for one purpose, so that a change elsewhere does not shift these choices. */
  for(purpose: string): Random {
    return new Random(`${this.seed}/${purpose}`, this.split);
  }

  hex(length: number): string {
    while (this.#hex.length < length) this.#hex += sha256(`${this.seed}#${this.#rolls++}`);
    const taken = this.#hex.slice(0, length);
    this.#hex = this.#hex.slice(length);
    return taken.toUpperCase();
  }

  /** Both ends included. */
  int(low: number, high: number): number {
    return low + Math.floor((Number.parseInt(this.hex(8), 16) / 2 ** 32) * (high - low + 1));
  }

  pick<T>(options: readonly T[]): T {
    const choice = options[this.int(0, options.length - 1)];
    if (choice === undefined) throw new Error("There is nothing to pick from.");
    return choice;
  }

  /** Of several phrasings, the last third is kept for testing. */
  phrase<T>(options: readonly T[]): T {
    const kept = Math.max(1, Math.floor(options.length / 3));
    if (!this.split || options.length < 2) return this.pick(options);
    return this.pick(this.split === "test" ? options.slice(-kept) : options.slice(0, -kept));
  }

  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  shuffle<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, rank: this.hex(8) }))
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ item }) => item);
  }

  id(prefix: string): string {
    return `${prefix}-${this.hex(8)}`;
  }
}
