export type Pair<T> = [a: T, b: T] | [a: T, b: undefined] | [a: undefined, b: T];

/** Pairs items that are equal under the first key, then what is left under the next, and so on. A's order is kept. */
export function pairUp<T extends object>(
  a: readonly T[],
  b: readonly T[],
  ...keys: ((item: T) => string)[]
): Pair<T>[] {
  const partners = new Map<T, T>();
  const free = new Set(b);
  for (const key of keys) {
    const waiting = new Map<string, T[]>();
    for (const item of free) {
      const name = key(item);
      waiting.set(name, [...(waiting.get(name) ?? []), item]);
    }
    for (const item of a) {
      const partner = partners.has(item) ? undefined : waiting.get(key(item))?.shift();
      if (!partner) continue;
      partners.set(item, partner);
      free.delete(partner);
    }
  }
  const paired = a.map((item): Pair<T> => {
    const partner = partners.get(item);
    return partner ? [item, partner] : [item, undefined];
  });
  return [...paired, ...[...free].map((item): Pair<T> => [undefined, item])];
}
