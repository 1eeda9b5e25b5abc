import type { FactValue } from "../../../domain/policy/findings.js";
import type { Derivation, DerivationOf, FactKind } from "./fact-formats.js";
import type { PolicyFile } from "./formats.js";

export function stepsIn([low, high]: readonly [number, number], step: number): number[] {
  const count = Math.floor((high - low) / step + 1e-9) + 1;
  return Array.from({ length: count }, (_, index) => Number((low + index * step).toFixed(6)));
}

const known = new WeakMap<FactKind, readonly FactValue[]>();

/** Every value that a generated chart can give a fact. */
export function valuesOf(fact: FactKind): readonly FactValue[] {
  const values =
    known.get(fact) ?? (fact.type === "choice" ? Object.keys(fact.says) : stepsIn(fact.range, fact.step));
  known.set(fact, values);
  return values;
}

/** These two are read off the request itself, not from a document. */
export const isRequestFact = (name: string) => name === "age" || name === "site";

export function requestFacts({ patient, service }: PolicyFile): Record<string, FactKind> {
  const common = { kind: "form" as const, document: "Prior authorization request", missing: [] };
  const sites = Object.fromEntries(service.sites.map((site) => [site, [site]]));
  return {
    age: {
      ...common,
      type: "number",
      label: "Age",
      topics: ["age"],
      unit: "years",
      range: patient.age,
      step: 1,
      says: ["{value}"],
    },
    site: { ...common, type: "choice", label: "Site of service", topics: ["site"], says: sites },
  };
}

export const derivationOf = (fact: FactKind): Derivation | undefined =>
  fact.type === "number" ? fact.from : undefined;

/** Whether it is worked out from dated entries, and not from what one document measured. */
export const isFromHistory = (fact: FactKind): boolean =>
  ["sessions", "fills", "episodes", "since"].includes(derivationOf(fact)?.kind ?? "");

export function isSolvedForWeight(fact: FactKind): boolean {
  const from = derivationOf(fact);
  return from?.kind === "ratio" && from.inputs[0]?.name === "weight";
}

export const phrasingsOf = (fact: FactKind): string[] =>
  fact.type === "number" ? fact.says : Object.values(fact.says).flat();

/** Whether it holds of one side or level alone. */
export const isSided = (fact: FactKind): boolean => phrasingsOf(fact).some((says) => says.includes("{side}"));

export const DAYS_IN = { days: 1, weeks: 7, months: 30 };

export type Item = { label: string; range: [number, number]; answers?: string[] };

/** A questionnaire's items, each with its answers from the lowest score up, if they are words. */
export function itemsOf({ items, answers = [], first, reversed }: DerivationOf<"score">): Item[] {
  return items.map((item) =>
    typeof item === "string"
      ? {
          label: item,
          range: [first, first + answers.length - 1],
          answers: reversed.includes(item) ? answers.toReversed() : answers,
        }
      : item,
  );
}
