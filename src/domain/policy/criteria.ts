import type { Finding } from "../review/events.js";

export type FactValue = number | boolean | string;
export type Facts = ReadonlyMap<string, FactValue>;

/** One thing that a policy requires of one clinical fact. */
export type Criterion = {
  id: string;
  text: string;
  fact: string;
  is?: FactValue;
  at_least?: number;
  at_most?: number;
};

export type Criteria = Criterion | { all: Criteria[] } | { any: Criteria[] };

export function leaves(criteria: Criteria): Criterion[] {
  return "id" in criteria ? [criteria] : childrenOf(criteria).flatMap(leaves);
}

const childrenOf = (group: Exclude<Criteria, Criterion>) => ("all" in group ? group.all : group.any);

/** A fact that the record does not show leaves its criterion unclear, and an unclear part may leave the whole so. */
export function evaluate(criteria: Criteria, facts: Facts): Finding {
  if ("id" in criteria) {
    const value = facts.get(criteria.fact);
    if (value === undefined) return "unclear";
    return satisfies(criteria, value) ? "met" : "not_met";
  }
  const findings = childrenOf(criteria).map((child) => evaluate(child, facts));
  const [settles, otherwise] =
    "all" in criteria ? (["not_met", "met"] as const) : (["met", "not_met"] as const);
  if (findings.includes(settles)) return settles;
  return findings.includes("unclear") ? "unclear" : otherwise;
}

/** The criteria that give the whole its result. */
export function deciding(criteria: Criteria, facts: Facts): Criterion[] {
  if ("id" in criteria) return [criteria];
  const result = evaluate(criteria, facts);
  return childrenOf(criteria)
    .filter((child) => evaluate(child, facts) === result)
    .flatMap((child) => deciding(child, facts));
}

function satisfies({ is, at_least = -Infinity, at_most = Infinity }: Criterion, value: FactValue): boolean {
  return is === undefined ? typeof value === "number" && value >= at_least && value <= at_most : value === is;
}
