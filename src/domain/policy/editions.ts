import { sha256 } from "../../events/hash.js";
import type { Finding } from "../review/events.js";
import type { BasePolicy, Clause, Tree, Varying, WrittenCriterion, WrittenLine } from "./policy.js";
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

/** What the handbook calls each of a criterion's numbers. */
export const FIGURES = { at_least: "minimum", at_most: "maximum", within_days: "look-back" } as const;
export type Figures = { -readonly [Key in keyof typeof FIGURES]?: number };
export const figureKeys = ["at_least", "at_most", "within_days"] as const;

/** A criterion with its numbers settled. */
export type Criterion = Omit<WrittenCriterion, keyof Figures> &
  Figures & {
    /** Its text before the numbers were put in. */
    template?: string;
    /** As it stood before any other rule changed it. */
    unamended?: Criterion;
    /** Its result, where a rule gives that and no evidence is needed. */
    settled?: Finding;
    /** The clause that asks for it, and then each that changed it. */
    clauses?: Clause[];
  };

export type Line = Omit<WrittenLine, "max_units" | "criteria"> & {
  max_units: number;
  criteria?: Tree<Criterion>;
};

export type Policy = Omit<BasePolicy, "criteria" | "renewal" | "lines" | "dosing"> & {
  /** The id of this plan's policy, such as IMG-KNEE-MRI-HMO. */
  number: string;
  plan: Plan;
  edition: Edition;
  max_units: number;
  criteria: Tree<Criterion>;
  renewal?: Tree<Criterion>;
  lines: Line[];
  dosing?: Omit<NonNullable<BasePolicy["dosing"]>, "doses"> & { doses: number };
};

export const withFigures = (template: string, figures: { [Key in keyof Figures]?: number | string }) =>
  figureKeys.reduce((text, key) => text.replaceAll(`{${key}}`, String(figures[key])), template);

/** A criterion as the handbook prints it, with a name in place of each number that varies. */
export function printed(criterion: WrittenCriterion): string {
  const shown = figureKeys.map((key) => {
    const value = criterion[key];
    return [key, Array.isArray(value) ? `[${FIGURES[key]}]` : value];
  });
  return withFigures(criterion.text, Object.fromEntries(shown));
}

/** Settles numbers in the order in which they are asked for. The first that varies changes with every edition and plan. */
function settler(id: string, plan: Plan, edition: Edition): (value: Varying) => number {
  const [p, e] = [plans.indexOf(plan), editions.indexOf(edition)];
  const offset = Number.parseInt(sha256(id).slice(0, 4), 16);
  let varied = 0;
  return (value) => {
    if (typeof value === "number") return value;
    const nth = varied++;
    const step = nth === 0 ? p + e : Math.floor((p * (nth + 2) + e * nth + nth) / 2);
    return value[(offset + step) % value.length] ?? Number.NaN;
  };
}

export function settleTree(
  tree: Tree<WrittenCriterion>,
  settle: (value: Varying) => number,
  page?: string,
): Tree<Criterion> {
  return mapLeaves(tree, (written): Criterion => {
    const { at_least: _least, at_most: _most, within_days: _days, ...rest } = written;
    const figures: Figures = {};
    for (const key of figureKeys) {
      const value = written[key];
      if (value !== undefined) figures[key] = settle(value);
    }
    const origin = page && { template: rest.text, clauses: [{ page, quote: printed(written) }] };
    return { ...rest, ...figures, text: withFigures(rest.text, figures), ...origin };
  });
}

const issued = new WeakMap<BasePolicy, Map<string, Policy>>();

/** One plan's edition of a policy. */
export function issue(base: BasePolicy, plan: Plan, edition: Edition): Policy {
  const known = issued.get(base) ?? new Map<string, Policy>();
  const name = `${plan.code} ${edition.name}`;
  const policy = known.get(name) ?? settlePolicy(base, plan, edition);
  issued.set(base, known.set(name, policy));
  return policy;
}

function settlePolicy(
  { renewal, lines = [], dosing, ...base }: BasePolicy,
  plan: Plan,
  edition: Edition,
): Policy {
  const settle = settler(base.id, plan, edition);
  const settled = (tree: Tree<WrittenCriterion>) => settleTree(tree, settle, base.page);
  return {
    ...base,
    number: `${base.id}-${plan.code}`,
    plan,
    edition,
    criteria: settled(base.criteria),
    max_units: settle(base.service.max_units),
    ...(renewal && { renewal: settled(renewal.criteria) }),
    lines: lines.map(({ criteria, ...line }) => ({
      ...line,
      max_units: settle(line.max_units),
      ...(criteria && { criteria: settled(criteria) }),
    })),
    ...(dosing && { dosing: { ...dosing, doses: settle(dosing.doses) } }),
  };
}

export const criteriaOf = (policy: Policy): Criterion[] => leaves(policy.criteria);
