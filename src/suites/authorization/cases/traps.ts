import { type Criterion, criteriaOf, editions, issue, type Policy } from "../../../domain/policy/editions.js";
import { deciding, evaluate } from "../../../domain/policy/findings.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import { evidenceFrom, type Values } from "./values.js";

export type Draw = { seed: SeedPolicy; policy: Policy; values: Values; date: string };

const findingIn = ({ policy, values, date }: Draw) => evaluate(policy.criteria, evidenceFrom(values, date));

/** The criteria that decide the case, and that a document of their own can speak to. */
function pivots({ policy, values, date }: Draw): Criterion[] {
  const alone = (criterion: Criterion) =>
    criteriaOf(policy).filter(({ fact }) => fact === criterion.fact).length === 1;
  return deciding(policy.criteria, evidenceFrom(values, date)).filter(
    (criterion) => !isRequestFact(criterion.fact) && alone(criterion),
  );
}

const without = (values: Values, { fact }: Criterion): Values =>
  new Map([...values].filter(([name]) => name !== fact));

/** Pivots that have a value, and whose absence would leave the whole case unclear. */
const hideable = (draw: Draw) =>
  pivots(draw).filter(
    (criterion) =>
      draw.values.has(criterion.fact) &&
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
    const earlier = editions[editions.indexOf(draw.policy.edition) - 1];
    const flips =
      earlier &&
      findingIn({ ...draw, policy: issue(draw.seed, draw.policy.plan, earlier) }) !== findingIn(draw);
    return flips ? criteriaOf(draw.policy) : [];
  },

  blank_form: (draw) => pivots(draw).filter(({ fact }) => factOf(draw.seed, fact).kind === "form"),

  exception_alone(draw) {
    const evidence = evidenceFrom(draw.values, draw.date);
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
