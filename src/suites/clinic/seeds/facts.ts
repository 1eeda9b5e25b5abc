import type { FactValue } from "../../../domain/policy/findings.js";
import type { FactKind, PolicyFile } from "./formats.js";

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
