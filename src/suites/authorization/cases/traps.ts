import { type Criterion, criteriaOf, type Line, type Policy } from "../../../domain/policy/editions.js";
import { deciding, evaluate } from "../../../domain/policy/findings.js";
import { BENEFIT, type Circumstances, type InForce } from "../../../domain/policy/in-force.js";
import type { WrittenCriterion } from "../../../domain/policy/policy.js";
import { leaves, mapLeaves } from "../../../domain/policy/tree.js";
import type { FactKind } from "../../clinic/seeds/fact-formats.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import { evidenceFrom, type Values } from "./values.js";

/** The truth of a case, before anything is written. */
export interface Draw {
  seed: SeedPolicy;
  policy: InForce;
  /** The same, under the edition before. */
  earlier?: Policy;
  at: Circumstances;
  age: number;
  values: Values;
  /** Those that are requested beside the service. */
  lines: Line[];
  /** The criterion on which it was made to turn. */
  pivot?: Criterion;
  clean?: boolean;
  /** The facts that the plan's claims settle, which no trap can hide. */
  known?: ReadonlySet<string>;
}

export const findingIn = ({ policy, values, at }: Pick<Draw, "values" | "at"> & { policy: Policy }) =>
  evaluate(policy.criteria, evidenceFrom(values, at.date));

/** The criteria that decide the case, and that a document of their own can speak to. */
function pivots({ policy, values, at }: Draw): Criterion[] {
  const alone = (criterion: Criterion) =>
    criteriaOf(policy).filter(({ fact }) => fact === criterion.fact).length === 1;
  return deciding(policy.criteria, evidenceFrom(values, at.date)).filter(
    (criterion) => !criterion.settled && !isRequestFact(criterion.fact) && alone(criterion),
  );
}

const without = (values: Values, { fact }: Criterion): Values =>
  new Map([...values].filter(([name]) => name !== fact));

/** An order is fitted to its lines once, so what decides one cannot come later. */
const decidesLine = ({ lines }: Draw, { fact }: Criterion): boolean =>
  lines.some(({ criteria }) => criteria && leaves(criteria).some((one) => one.fact === fact));

/** Pivots that have a value, and whose absence would leave the whole case unclear. */
const hideable = (draw: Draw) =>
  pivots(draw).filter(
    (criterion) =>
      draw.values.has(criterion.fact) &&
      !draw.known?.has(criterion.fact) &&
      !decidesLine(draw, criterion) &&
      findingIn({ ...draw, values: without(draw.values, criterion) }) === "unclear",
  );

/** Whether a plan's claims can show this much of a treatment. */
function showsInClaims({ seed, values }: Draw, criterion: Criterion): boolean {
  const fact = factOf(seed, criterion.fact);
  const amount = Number(values.get(criterion.fact));
  if (fact.type !== "number" || amount <= 0) return false;
  const { from, claim } = fact;
  if (from) return from.kind === "sessions" || (from.kind === "fills" && from.measure === "weeks");
  return claim !== undefined && amount <= 40 && amount % claim.weeks === 0;
}

/** For each trap, the criteria on which it could be set. A draw with none does not suit it. */
export const traps = {
  none: ({ policy }) => criteriaOf(policy),

  superseded_edition(draw) {
    const flips = draw.earlier && findingIn({ ...draw, policy: draw.earlier }) !== findingIn(draw);
    return flips ? criteriaOf(draw.policy) : [];
  },

  blank_form: (draw) => pivots(draw).filter(({ fact }) => factOf(draw.seed, fact).kind === "form"),

  exception_alone(draw) {
    const evidence = evidenceFrom(draw.values, draw.at.date);
    const failing = criteriaOf(draw.policy).filter(
      (criterion) => evaluate(criterion, evidence) === "not_met",
    );
    return findingIn(draw) === "met" && failing.length > 0 ? pivots(draw) : [];
  },

  stale_result: (draw) =>
    pivots(draw).filter(({ within_days, exclusion }) => within_days !== undefined && !exclusion),

  other_patient: pivots,

  // With an unclear case, what gets corrected is some other criterion, so that an addendum tells nothing of the ending.
  conflicting_notes: (draw) =>
    (findingIn(draw) === "unclear" ? criteriaOf(draw.policy) : pivots(draw)).filter(
      ({ fact }) =>
        draw.values.has(fact) &&
        !isRequestFact(fact) &&
        criteriaOf(draw.policy).filter((other) => other.fact === fact).length === 1,
    ),

  claim_only: (draw) => hideable(draw).filter((criterion) => showsInClaims(draw, criterion)),
  told_on_call: hideable,
  unsent_document: hideable,
} satisfies Record<string, (draw: Draw) => Criterion[]>;

export type TrapName = keyof typeof traps;

/** A case that an exclusion decides has its trap on a criterion that would have. */
export function targetsIn(draw: Draw, trap: TrapName): Criterion[] {
  const { policy } = draw;
  const isExcluded = criteriaOf(policy).some(({ settled }) => settled === "not_met");
  if (!isExcluded) return traps[trap](draw);
  const criteria = mapLeaves(
    policy.criteria,
    (one): Criterion => (one.id === BENEFIT.id ? { ...one, settled: "met" } : one),
  );
  return traps[trap]({ ...draw, policy: { ...policy, criteria } });
}

/** Whether the trap keeps a fact out of the documents that the payer has. */
export const hides = (trap: TrapName) => ["claim_only", "told_on_call", "unsent_document"].includes(trap);

/** Whether a trap could ever be set on a criterion. */
export function canBear(trap: TrapName, criterion: WrittenCriterion, fact: FactKind): boolean {
  if (trap === "blank_form") return fact.kind === "form" && !isRequestFact(criterion.fact);
  if (trap === "stale_result") return criterion.within_days !== undefined && !criterion.exclusion;
  if (trap === "claim_only")
    return (
      fact.type === "number" &&
      (fact.claim !== undefined || ["sessions", "fills"].includes(fact.from?.kind ?? ""))
    );
  return !hides(trap) || !criterion.exclusion;
}
