import { canonicalJson, isJsonObject, type Json, lookup } from "../events/json.js";
import type { Both } from "../projections/diff/diff.js";
import { pairUp } from "../projections/diff/pair-up.js";

/** Null is a side that lacks it. */
export type Change = { path: string } & Both<Json>;

const idOf = (item: Json) => (isJsonObject(item) && typeof item.id === "string" ? item.id : undefined);

/** Items that both lists have are set aside first, so that one more item does not shift the rest. */
function changesInLists(a: Json[], b: Json[], path: string[]): Change[] {
  const placed = (list: Json[]) => list.map((item, nth) => ({ item, name: idOf(item) ?? `${nth}` }));
  return pairUp(
    placed(a),
    placed(b),
    ({ item }) => canonicalJson(item),
    ({ item }) => idOf(item) ?? "",
  ).flatMap(([x, y]) => changesBetween(x?.item ?? null, y?.item ?? null, [...path, (x ?? y).name]));
}

/** The smallest parts in which two values differ. The order of a list does not count. */
export function changesBetween(a: Json, b: Json, path: string[] = []): Change[] {
  if (canonicalJson(a) === canonicalJson(b)) return [];
  if (Array.isArray(a) && Array.isArray(b)) return changesInLists(a, b, path);
  if (!isJsonObject(a) || !isJsonObject(b)) return [{ path: path.join("."), a, b }];
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].flatMap((key) =>
    changesBetween(lookup(a, key) ?? null, lookup(b, key) ?? null, [...path, key]),
  );
}
