import { sha256 } from "../events/hash.js";
import { canonicalJson } from "../events/json.js";

/**
 * The id of a case's nth record of one kind. It depends only on what the minting side can see,
 * so it tells that side nothing new, and two agents' first letters on one case share an id.
 */
export function recordId(prefix: string, caseId: string, nth: number | string = 0): string {
  return `${prefix}-${sha256(`${prefix} ${caseId} ${nth}`).slice(0, 8)}`;
}

/** For a record that goes to another agent, who could read a count out of its id. Only an exact copy needs one. */
export function contentId(
  prefix: string,
  caseId: string,
  content: unknown,
  taken: readonly string[],
): string {
  const text = sha256(canonicalJson(content));
  for (let copy = 0; ; copy++) {
    const id = recordId(prefix, caseId, `${text} ${copy}`);
    if (!taken.some((other) => other.toLowerCase() === id.toLowerCase())) return id;
  }
}

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

/** Care management writes its ids in capitals. */
export const careId = (...parts: Parameters<typeof recordId>) => recordId(...parts).toUpperCase();
