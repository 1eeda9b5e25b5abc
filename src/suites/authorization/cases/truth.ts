// Values for the facts of a full policy, such that each tree of criteria comes out as wanted.

import type { Criterion, Policy } from "../../../domain/policy/editions.js";
import { evaluate, type FactValue, satisfies } from "../../../domain/policy/findings.js";
import { testsFact } from "../../../domain/policy/in-force.js";
import type { Tree } from "../../../domain/policy/policy.js";
import { groupOf, isLeaf, leaves } from "../../../domain/policy/tree.js";
import type { Finding } from "../../../domain/review/events.js";
import type { Random } from "../../../tasks/random.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { versionsOf } from "./members.js";
import { drawValue, evidenceFrom, isMoot, type Values, valuesFor } from "./values.js";

interface Setting {
  seed: SeedPolicy;
  date: string;
  /** Wrong readings of the policy. Values are preferred on which one of them errs. */
  mistaken: readonly Policy[];
  /** The facts that a chart cannot leave open. */
  known: ReadonlySet<string>;
  /** Nothing is left open unless the result is to be unclear. */
  complete: boolean;
}

/** What an alternative comes to when another suffices. */
const SPARE: Finding[] = ["met", "not_met", "not_met", "not_met", "unclear"];

export class Truth {
  readonly #drawn = new Set<string>();

  constructor(
    private readonly random: Random,
    private readonly setting: Setting,
    readonly values: Values,
  ) {
    for (const fact of values.keys()) this.#drawn.add(fact);
  }

  #allows(tree: Tree<Criterion>, finding: Finding): boolean {
    const { seed, date, known } = this.setting;
    if (isLeaf(tree)) {
      if (tree.settled || this.#drawn.has(tree.fact))
        return evaluate(tree, evidenceFrom(this.values, date)) === finding;
      if (finding === "unclear") return !tree.exclusion && !known.has(tree.fact);
      return valuesFor(seed, tree, finding === "met").length > 0;
    }
    const { need, of } = groupOf<Criterion>(tree);
    const count = (found: Finding) => of.filter((child) => this.#allows(child, found)).length;
    if (finding === "met") return count("met") >= need;
    return count("not_met") >= of.length - need + Number(finding === "not_met") && count(finding) > 0;
  }

  /** The values with this result on which some wrong reading gives the other. */
  contested(criterion: Criterion, met: boolean): FactValue[] {
    if (criterion.settled) return [];
    const versions = versionsOf(criterion, this.setting.mistaken);
    return valuesFor(this.setting.seed, criterion, met).filter((value) =>
      versions.some((other) => (other.settled === "met" || satisfies(other, value)) !== met),
    );
  }

  #drawLeaf(criterion: Criterion, finding: Finding, isPivot: boolean): void {
    const { random, setting } = this;
    const { seed } = setting;
    const { fact, settled, exclusion } = criterion;
    if (this.#drawn.has(fact) || !testsFact(criterion)) return;
    this.#drawn.add(fact);
    const mayBeSilent = exclusion && finding === "met" && !isPivot && !setting.known.has(fact);
    if (finding === "unclear" || (mayBeSilent && random.chance(20))) return;
    // A step that is waived has mostly not been taken.
    const met = settled
      ? random.chance(20) || valuesFor(seed, criterion, false).length === 0
      : finding === "met";
    const contested = this.contested(criterion, met).slice(0, 8);
    const value =
      contested.length > 0 && (isPivot || random.chance(65))
        ? random.pick(contested)
        : drawValue(random, seed, criterion, met);
    this.values.set(fact, value);
  }

  /** Unless it is to be met, the tree turns on one part: the one that holds `pivot`, if any does. */
  draw(tree: Tree<Criterion>, finding: Finding, pivot?: Criterion): void {
    const { random, setting } = this;
    const want =
      [finding, "met" as const, "not_met" as const].find((one) => this.#allows(tree, one)) ?? finding;
    if (isLeaf(tree)) {
      this.#drawLeaf(tree, want, tree === pivot);
      return;
    }
    const { need, of } = groupOf<Criterion>(tree);
    const holds = (child: Tree<Criterion>) => pivot !== undefined && leaves(child).includes(pivot);
    const order = random.shuffle(of);
    const first = order.find(holds) ?? order.find((child) => this.#allows(child, want));
    const rank = (child: Tree<Criterion>) =>
      Number(!this.#allows(child, "met")) - Number(!this.#allows(child, "not_met"));
    const others = order.filter((child) => child !== first).sort((a, b) => rank(a) - rank(b));
    const hasSpare = want === "met" && !holds(tree);
    if (first) this.draw(first, want, pivot);
    for (const [index, child] of others.entries()) {
      const leftOpen = want !== "met" && !setting.complete && random.chance(Math.ceil(30 / others.length));
      const spare = hasSpare ? random.pick(SPARE) : "not_met";
      this.draw(child, index < need - 1 ? (leftOpen ? "unclear" : "met") : spare, pivot);
    }
  }

  /** Takes out what another fact's value makes nonsense of. */
  dropMoot(): void {
    for (const fact of [...this.values.keys()])
      if (isMoot(this.setting.seed, fact, this.values)) this.values.delete(fact);
  }
}
