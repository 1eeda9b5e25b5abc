import { sha256 } from "../events/hash.js";

/**
 * The id of a case's nth record of one kind. It depends only on what the minting side can see,
 * so it tells that side nothing new, and two agents' first letters on one case share an id.
 */
export function recordId(prefix: string, caseId: string, nth: number | string = 0): string {
  return `${prefix}-${sha256(`${prefix} ${caseId} ${nth}`).slice(0, 8)}`;
}

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

/** Care management writes its ids in capitals. */
export const careId = (...parts: Parameters<typeof recordId>) => recordId(...parts).toUpperCase();
