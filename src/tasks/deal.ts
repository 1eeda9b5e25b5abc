import type { Random } from "./random.js";

/**
 * The nth of an endless run of items, from 0, in which each round holds all of them in an order of its own. Tasks
 * that are made apart stay balanced this way, if they all give the same `random`: their generator's `shared`.
 */
export function deal<T>(random: Random, items: readonly T[], nth: number): T {
  const item = random.for(`round ${Math.floor(nth / items.length)}`).shuffle(items)[nth % items.length];
  if (item === undefined) throw new Error("There is nothing to deal.");
  return item;
}
