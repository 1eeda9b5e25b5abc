import type { Criterion, Policy } from "../../../domain/policy/editions.js";
import { type Evidence, type FactValue, satisfies } from "../../../domain/policy/findings.js";
import type { Tree } from "../../../domain/policy/policy.js";
import { groupOf, isLeaf, leaves } from "../../../domain/policy/tree.js";
import type { Finding } from "../../../domain/review/events.js";
import type { Random } from "../../../tasks/random.js";
import type { FactKind } from "../../clinic/seeds/fact-formats.js";
import { isRequestFact, valuesOf } from "../../clinic/seeds/facts.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { factOf } from "../../clinic/seeds/requirements.js";

/** The truth about a patient. A fact that is absent was never documented. */
export type Values = Map<string, FactValue>;

/** What a patient weighs, unless the policy says. */
export const ADULT_KG: [number, number] = [58, 104];

export const evidenceFrom = (values: Values, date: string): Evidence => ({
  date,
  observations: [...values].map(([fact, value]) => ({ fact, value, date, source: fact })),
});

const sides = new WeakMap<FactKind, Map<string, readonly FactValue[]>>();

/** The values on one side of a criterion, nearest to its threshold first. */
export function valuesFor(seed: SeedPolicy, criterion: Criterion, met: boolean): readonly FactValue[] {
  const fact = factOf(seed, criterion.fact);
  const known = sides.get(fact) ?? new Map<string, readonly FactValue[]>();
  const side = [criterion.is, criterion.at_least, criterion.at_most, met].join("|");
  const bounds = [criterion.at_least, criterion.at_most].filter((bound) => bound !== undefined);
  const distance = (value: FactValue) =>
    Math.min(...bounds.map((bound) => Math.abs(Number(value) - bound)), Number.MAX_VALUE);
  const values =
    known.get(side) ??
    valuesOf(fact)
      .filter((value) => satisfies(criterion, value) === met)
      .sort((a, b) => distance(a) - distance(b));
  sides.set(fact, known.set(side, values));
  return values;
}

/** Whether another fact's value means that a chart would have nothing on this one. */
export const isMoot = (seed: SeedPolicy, fact: string, values: Values): boolean =>
  Object.entries(seed.facts[fact]?.absent_when ?? {}).some(([other, option]) => values.get(other) === option);

export function drawValue(random: Random, seed: SeedPolicy, criterion: Criterion, met: boolean): FactValue {
  const options = valuesFor(seed, criterion, met);
  // Real requests cluster near the line, which is also where editions disagree.
  return random.pick(
    criterion.is === undefined ? options.slice(0, Math.ceil(options.length * 0.6)) : options,
  );
}

/**
 * The finding wanted on each criterion for the whole to come out as `want`, with none to spare: one child
 * settles each group. That is the one holding `pivot`, if a pivot is given.
 */
function wantedFindings(
  random: Random,
  tree: Tree<Criterion>,
  want: Finding,
  pivot?: string,
): [Criterion, Finding][] {
  if (isLeaf(tree)) return [[tree, want]];
  const { need, of } = groupOf<Criterion>(tree);
  const holdsPivot = (child: Tree<Criterion>) => Number(leaves(child).some(({ id }) => id === pivot));
  const order = random.shuffle(of).sort((a, b) => holdsPivot(b) - holdsPivot(a));
  return order.flatMap((child, index) =>
    wantedFindings(random, child, index === 0 ? want : index < need ? "met" : "not_met", pivot),
  );
}

/** Undefined when the draw would leave undocumented something that cannot be: the request's own facts, or an exclusion. */
export function drawValues(
  random: Random,
  seed: SeedPolicy,
  policy: Policy,
  want: Finding,
  pivot?: string,
): Values | undefined {
  const values: Values = new Map();
  for (const [criterion, finding] of wantedFindings(random, policy.criteria, want, pivot)) {
    if (criterion.settled) continue;
    if (finding === "not_met" && valuesFor(seed, criterion, false).length === 0) return undefined;
    if (finding !== "unclear")
      values.set(criterion.fact, drawValue(random, seed, criterion, finding === "met"));
    else if (criterion.exclusion || isRequestFact(criterion.fact)) return undefined;
  }
  return values;
}
