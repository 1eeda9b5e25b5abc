import { isJsonObject, type Json, type JsonObject, lookup } from "../events/json.js";
import { type Verdict, verdictStates } from "../graders/verdict.js";
import type { Both } from "../projections/diff/diff.js";

export type StoredVerdict = {
  state: Verdict["state"];
  /** Null in a published scorecard, which gives none. */
  reason: string | null;
  evidence: number[];
  advisory: boolean;
};

const table = (value: Json | undefined) => (isJsonObject(value) ? value : {});

/** The verdicts in a stored scorecard, ours or one that chi-Bench published, by check. */
export function verdictsIn(scorecard: JsonObject | undefined): Map<string, StoredVerdict> {
  const { checks, verdicts, reasons, evidence, advisory_checks } = scorecard ?? {};
  const read = ([check, counted]: [string, Json]): [string, StoredVerdict] => {
    const [own, reason, cited] = [verdicts, reasons, evidence].map((part) => lookup(table(part), check));
    const published = typeof counted === "boolean" ? (counted ? "pass" : "fail") : "not_applicable";
    return [
      check,
      {
        state: verdictStates.find((state) => state === own) ?? published,
        reason: typeof reason === "string" ? reason : null,
        evidence: Array.isArray(cited) ? cited.map(Number) : [],
        advisory: Array.isArray(advisory_checks) && advisory_checks.includes(check),
      },
    ];
  };
  return new Map(Object.entries(table(checks)).map(read));
}

/** A check with another verdict in each of two scorecards. Null where a scorecard lacks it. */
export interface FlippedCheck extends Both<Verdict["state"] | null> {
  check: string;
  reasons: Both<string | null>;
  evidence: Both<number[]>;
}

/** With either scorecard missing, nothing can be said to have flipped. */
export function flippedChecks(first?: JsonObject, second?: JsonObject): FlippedCheck[] {
  if (!first || !second) return [];
  const [left, right] = [verdictsIn(first), verdictsIn(second)];
  return [...new Set([...left.keys(), ...right.keys()])].flatMap((check) => {
    const [a, b] = [left.get(check), right.get(check)];
    if (a?.state === b?.state) return [];
    return {
      check,
      a: a?.state ?? null,
      b: b?.state ?? null,
      reasons: { a: a?.reason ?? null, b: b?.reason ?? null },
      evidence: { a: a?.evidence ?? [], b: b?.evidence ?? [] },
    };
  });
}
