import { z } from "zod";
import { text, texts } from "../fields.js";
import type { Finding } from "../review/events.js";
import { addDays, dateOf } from "../time.js";
import type { Criterion } from "./editions.js";
import type { Tree } from "./policy.js";
import { groupOf, isLeaf } from "./tree.js";

export const factValue = z.union([z.number(), text]);
export type FactValue = z.output<typeof factValue>;

/** Words of a document, exactly as they stand in it. */
export const passage = z.object({ source: text, quote: text });
export type Passage = z.output<typeof passage>;

/** One clinical fact as one source shows it. */
export const observation = z.object({
  fact: text,
  value: factValue,
  date: text,
  /** The id of a document or claim, or `request` or `call`. */
  source: text,
  /** The other documents or claims without which it cannot be worked out. */
  also: texts.optional(),
  passages: z.array(passage).optional(),
  /** The sum that leads from the passages to the value. */
  working: text.optional(),
  /** A figure in a note, which gives way to the entries from which it can be worked out. */
  summary: z.boolean().optional(),
});
export type Observation = z.output<typeof observation>;

/** Those that can be made from the documents and claims at hand. */
export const madeFrom = (observations: readonly Observation[], sources: ReadonlySet<string>): Observation[] =>
  observations.filter(({ source, also = [] }) => [source, ...also].every((id) => sources.has(id)));

/** What is known, and the date of service from which time windows count back. */
export type Evidence = { observations: readonly Observation[]; date: string };

export function satisfies(
  { is, at_least = -Infinity, at_most = Infinity }: Criterion,
  value: FactValue,
): boolean {
  if (is !== undefined) return [is].flat().includes(String(value));
  return typeof value === "number" && value >= at_least && value <= at_most;
}

/** The observation that counts: the latest within the criterion's time window. */
export function governing(
  { fact, within_days }: Criterion,
  { observations, date }: Evidence,
): Observation | undefined {
  const earliest = within_days === undefined ? "" : dateOf(addDays(date, -within_days));
  const current = observations.filter((seen) => seen.fact === fact && seen.date >= earliest);
  return current
    .filter(({ summary }) => !summary || current.every((seen) => seen.summary))
    .reduce<Observation | undefined>(
      (latest, seen) => (latest && latest.date > seen.date ? latest : seen),
      undefined,
    );
}

/** A criterion with no evidence is unclear, and so is a group whose result hangs on one. */
export function evaluate(tree: Tree<Criterion>, evidence: Evidence): Finding {
  if (isLeaf(tree)) {
    if (tree.settled) return tree.settled;
    const seen = governing(tree, evidence);
    if (!seen) return tree.exclusion ? "met" : "unclear";
    return satisfies(tree, seen.value) ? "met" : "not_met";
  }
  const { need, of } = groupOf<Criterion>(tree);
  const findings = of.map((child) => evaluate(child, evidence));
  const count = (finding: Finding) => findings.filter((found) => found === finding).length;
  if (count("met") >= need) return "met";
  return count("met") + count("unclear") >= need ? "unclear" : "not_met";
}

/** The criteria that give the whole its result. */
export function deciding(tree: Tree<Criterion>, evidence: Evidence): Criterion[] {
  if (isLeaf(tree)) return [tree];
  const result = evaluate(tree, evidence);
  return groupOf<Criterion>(tree)
    .of.filter((child) => evaluate(child, evidence) === result)
    .flatMap((child) => deciding(child, evidence));
}

export const REQUEST = "request";

/** The two facts that the request itself shows. */
export function requestObservations(age: number, site: string, date: string): Observation[] {
  return Object.entries({ age, site }).map(([fact, value]) => ({ fact, value, date, source: REQUEST }));
}
