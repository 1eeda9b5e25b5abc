import { leaves } from "../../../domain/policy/tree.js";
import { lookup } from "../../../events/json.js";
import type { FactKind } from "./fact-formats.js";
import { derivationOf } from "./facts.js";
import type { PolicyFile } from "./formats.js";
import { treesOf } from "./policy-faults.js";

/** A policy with every kind of fact that it can test, wherever that was defined. */
export type SeedPolicy = PolicyFile & ReturnType<typeof placing> & { own: boolean; site_facts?: string[] };

/** A policy is full if it has anything that a short one's few lines could not show. It then has a page of its own. */
export function placing(file: PolicyFile, facts: Record<string, FactKind>) {
  const criteria = treesOf(file).flatMap(([tree]) => leaves(tree));
  const kindOf = (fact: string) => lookup(facts, fact);
  const isWorkedOut = (kind?: FactKind) => kind !== undefined && derivationOf(kind) !== undefined;
  const full =
    Object.keys(file.sections).length + file.lines.length > 0 ||
    [file.sides, file.benefit, file.site_review, file.dosing, file.renewal].some(Boolean) ||
    criteria.some(({ step, fact }) => step || isWorkedOut(kindOf(fact)));
  const steps = criteria.flatMap(({ step, fact }): [string, string][] => {
    const kind = kindOf(fact);
    const unit = /\b(day|week|month|visit|session)/i.exec(kind?.type === "number" ? kind.unit : "")?.[1];
    return step && unit ? [[fact, `${unit.toLowerCase().replace("session", "visit")}s`]] : [];
  });
  return {
    full,
    page: `policies/${file.area}/${full ? file.id : "short-policies"}.md`,
    step_units: Object.fromEntries(steps),
  };
}
