import { sha256 } from "../../events/hash.js";
import type { BasePolicy, Tree, Varying, WrittenCriterion } from "./policy.js";
import { leaves, mapLeaves } from "./tree.js";

export const plans = [
  { code: "PPO", name: "Larkspur Choice PPO" },
  { code: "HMO", name: "Larkspur Select HMO" },
  { code: "EPO", name: "Larkspur Marketplace EPO" },
  { code: "MA", name: "Larkspur Medicare Advantage" },
] as const;
export type Plan = (typeof plans)[number];

/** Each is in force for dates of service from its own date to the next one's. */
export const editions = [
  { name: "2025.1", from: "2025-01-01" },
  { name: "2025.2", from: "2025-07-01" },
  { name: "2026.1", from: "2026-01-01" },
  { name: "2026.2", from: "2026-04-01" },
] as const;
export type Edition = (typeof editions)[number];

export const planNamed = (name: string): Plan => plans.find((plan) => plan.name === name) ?? plans[0];
export const editionOn = (date: string): Edition =>
  editions.findLast(({ from }) => from <= date) ?? editions[0];

/** A criterion with its numbers settled. */
export type Criterion = Omit<WrittenCriterion, "at_least" | "at_most" | "within_days"> & {
  at_least?: number;
  at_most?: number;
  within_days?: number;
};

export type Policy = Omit<BasePolicy, "criteria"> & {
  /** The id of this plan's policy, such as IMG-KNEE-MRI-HMO. */
  number: string;
  plan: Plan;
  edition: Edition;
  max_units: number;
  criteria: Tree<Criterion>;
};

/** One plan's edition of a policy. The first number that varies changes with every edition, and from plan to plan. */
export function issue(base: BasePolicy, plan: Plan, edition: Edition): Policy {
  const [p, e] = [plans.indexOf(plan), editions.indexOf(edition)];
  const offset = Number.parseInt(sha256(base.id).slice(0, 4), 16);
  let varied = 0;
  const settle = (value: Varying): number => {
    if (typeof value === "number") return value;
    const nth = varied++;
    const step = nth === 0 ? p + e : Math.floor((p * (nth + 2) + e * nth + nth) / 2);
    return value[(offset + step) % value.length] ?? Number.NaN;
  };
  const criteria = mapLeaves(base.criteria, ({ at_least, at_most, within_days, ...rest }): Criterion => {
    const given = Object.entries({ at_least, at_most, within_days });
    const numbers = new Map(
      given.flatMap(([key, value]) => (value === undefined ? [] : [[key, settle(value)] as const])),
    );
    const text = rest.text.replace(/\{(\w+)\}/g, (whole, key: string) => String(numbers.get(key) ?? whole));
    return { ...rest, ...Object.fromEntries(numbers), text };
  });
  const max_units = settle(base.service.max_units);
  return { ...base, number: `${base.id}-${plan.code}`, plan, edition, max_units, criteria };
}

export const criteriaOf = (policy: Policy): Criterion[] => leaves(policy.criteria);
