import { deepFreeze, type Json } from "../events/json.js";

/** A list that takes no change. Unlike `readonly T[]`, it can be given to code that asks for a `T[]` only to read it. */
export interface FrozenList<T> extends Array<T> {
  readonly [index: number]: T;
  readonly length: number;
  push(this: never, ...items: T[]): number;
  unshift(this: never, ...items: T[]): number;
  pop(this: never): T | undefined;
  shift(this: never): T | undefined;
  reverse(this: never): T[];
  sort(this: never, compare?: (a: T, b: T) => number): this;
  splice(this: never, start: number, count?: number, ...items: T[]): T[];
}

/** Read-only throughout, but for JSON of no known shape. */
export type Frozen<T> = [Json] extends [T]
  ? T
  : T extends (infer Item)[]
    ? Item[] extends T
      ? FrozenList<Frozen<Item>>
      : T
    : { readonly [Key in keyof T]: Frozen<T[Key]> };

/** One check must not change what the next one reads. An event is walked once, when it is first queried. */
export function frozen<E>(events: readonly E[]): readonly E[] {
  for (const event of events) deepFreeze(event);
  return events;
}
