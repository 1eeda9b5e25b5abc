import type { Held } from "../../domain/fhir/buckets.js";
import { BASE, compareIds, textAt, valuesAt } from "../../domain/fhir/resource.js";
import type { JsonObject } from "../../events/json.js";
import { folded, spanIn } from "./matching.js";
import { matchesOf, type Search, valuesOf } from "./query.js";
import type { FhirRecord } from "./record.js";

type Key = number | string | undefined;
type Ranked = { held: Held; keys: Key[] };

function keyOf(resource: JsonObject, { parameter }: Search["sort"][number]): Key {
  const [value] = valuesOf(resource, parameter);
  if (value === undefined) return undefined;
  if (parameter.type === "date") return spanIn(value)?.start;
  const text = typeof value === "string" ? value : (textAt(value, "coding.code") ?? JSON.stringify(value));
  // Padded, so that ids which are numbers sort as numbers.
  return parameter.paths[0] === "id" ? text.padStart(64) : folded(text);
}

function inOrder({ sort }: Search) {
  return (a: Ranked, b: Ranked): number => {
    for (let nth = 0; nth < sort.length; nth++) {
      const [x, y] = [a.keys[nth], b.keys[nth]];
      if (x === y) continue;
      // What lacks the element comes last either way.
      if (x === undefined || y === undefined) return x === undefined ? 1 : -1;
      return x < y === sort[nth]?.descending ? 1 : -1;
    }
    return compareIds(a.held.id, b.held.id);
  };
}

/** Only those that could still reach the page are kept, so a search of a whole export needs little memory. */
function pageOf(record: FhirRecord, search: Search) {
  const end = search.offset + search.count;
  const order = inOrder(search);
  let best: Ranked[] = [];
  let total = 0;
  for (const held of matchesOf(record, search)) {
    total++;
    best.push({ held, keys: search.sort.map((by) => keyOf(held.resource, by)) });
    if (best.length > 2 * end + 1000) best = best.sort(order).slice(0, end);
  }
  return { total, found: best.sort(order).slice(search.offset, end) };
}

/** A link holds the whole search, so the server keeps nothing between pages. */
function link(relation: string, { type, pairs, count }: Search, offset: number) {
  const query = new URLSearchParams(pairs.map(([name, value]): [string, string] => [name, value]));
  query.append("_count", String(count));
  if (offset > 0) query.append("_offset", String(offset));
  return { relation, url: `${BASE}${type}?${query}` };
}

/** One page as a Bundle. `trim` may keep fewer of its entries, and the next page then starts after those. */
export function searchset(
  record: FhirRecord,
  search: Search,
  trim = (entries: JsonObject[]) => entries,
): JsonObject {
  const { type, offset, count } = search;
  const { total, found } = pageOf(record, search);
  const entry = trim(
    found.map(({ held: { resource, id } }) => ({
      fullUrl: `${BASE}${type}/${id}`,
      resource,
      search: { mode: "match" },
    })),
  );
  const next = offset + entry.length;
  return {
    resourceType: "Bundle",
    type: "searchset",
    total,
    link: [
      link("self", search, offset),
      ...(count > 0 && next < total ? [link("next", search, next)] : []),
      ...(count > 0 && offset > 0 ? [link("previous", search, Math.max(0, offset - count))] : []),
    ],
    ...(entry.length > 0 && { entry }),
  };
}

export function linkIn(bundle: JsonObject, relation: "self" | "next"): URL | undefined {
  const url = textAt(
    valuesAt(bundle, "link").find((one) => textAt(one, "relation") === relation) ?? {},
    "url",
  );
  return url === undefined ? undefined : new URL(url);
}

export function nextOffset(bundle: JsonObject): number | undefined {
  const next = linkIn(bundle, "next");
  return next && Number(next.searchParams.get("_offset"));
}
