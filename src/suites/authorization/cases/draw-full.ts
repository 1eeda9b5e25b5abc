import type { Criterion, Line } from "../../../domain/policy/editions.js";
import { evaluate } from "../../../domain/policy/findings.js";
import { BENEFIT, type InForce } from "../../../domain/policy/in-force.js";
import { WEIGHT } from "../../../domain/policy/lines.js";
import type { Rule } from "../../../domain/policy/rules.js";
import { leaves } from "../../../domain/policy/tree.js";
import type { Random } from "../../../tasks/random.js";
import { derivationOf, isRequestFact } from "../../clinic/seeds/facts.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import type { Brief } from "./brief.js";
import { mayRunOut, serviceLogs } from "./earlier-claims.js";
import { drawMember, underEarlierEdition } from "./members.js";
import { STACKS, type Stack } from "./stacks.js";
import { canBear, type Draw, findingIn, hides } from "./traps.js";
import { Truth } from "./truth.js";
import { ADULT_KG, evidenceFrom, type Values } from "./values.js";

export const isExcluded = ({ criteria }: InForce) =>
  leaves(criteria).some(({ id, settled }) => id === BENEFIT.id && settled === "not_met");

function drawLines(
  random: Random,
  { lines, renews }: InForce,
  stack: Stack,
  clean: boolean,
  atLeast: number,
): Line[] {
  const pool = lines
    .filter(({ first_only }) => !(renews && first_only))
    .filter(({ rule }) => !clean || rule === "covered" || rule === "criteria");
  // A line with criteria of its own takes the most work, so it is the likeliest.
  const favoured = random.chance(60) ? "criteria" : undefined;
  const chosen = random
    .shuffle(pool)
    .sort((a, b) => Number(b.rule === favoured) - Number(a.rule === favoured))
    .slice(0, Math.max(atLeast, random.int(...stack.lines) - 1));
  return random.shuffle(chosen);
}

/** The plan's claims for earlier treatment would settle these, so the chart does too. */
const shownByClaims = (seed: SeedPolicy, policy: InForce): string[] => [
  ...serviceLogs({ seed, policy }).map(({ criterion }) => criterion.fact),
  ...Object.entries(policy.renews ? seed.facts : {}).flatMap(([name, fact]) =>
    derivationOf(fact)?.kind === "since" || name === seed.renewal?.logged ? name : [],
  ),
];

/** A case under a full policy. Undefined if the draw does not suit the brief. */
export function drawFull(
  random: Random,
  seed: SeedPolicy,
  rules: readonly Rule[],
  date: string,
  brief: Brief,
): Draw | undefined {
  const { finding, level = 1, trap = "none", extra } = brief;
  const stack = STACKS[level];
  const mayBeExcluded =
    finding === "not_met" && !hides(trap) && trap !== "superseded_edition" && random.chance(70);
  const member = drawMember(
    random,
    { seed, rules, date },
    stack,
    ({ policy }) => mayBeExcluded || !isExcluded(policy),
  );
  if (!member) return undefined;
  const { age, at, policy } = member;
  const earlier = underEarlierEdition(seed, rules, member);
  const older = earlier ? [earlier] : [];
  const mistaken =
    trap === "superseded_edition" ? older : [...member.mistaken, ...(random.chance(30) ? older : [])];
  const known = new Set(shownByClaims(seed, policy));
  const values: Values = new Map<string, string | number>([
    ["age", age],
    ["site", at.site],
  ]);
  const truth = new Truth(random, { seed, date, mistaken, known, complete: hides(trap) }, values);

  // An exclusion denies the request by itself, so the rest is met.
  const want = isExcluded(policy) ? "met" : finding;
  const suited = leaves(policy.criteria).filter(
    (one) =>
      !one.settled &&
      !isRequestFact(one.fact) &&
      !(known.has(one.fact) && hides(trap)) &&
      !(want === "unclear" && one.exclusion) &&
      canBear(trap, one, factOf(seed, one.fact)),
  );
  const isContested = (one: Criterion) =>
    want !== "unclear" && truth.contested(one, want === "met").length > 0;
  const contested = trap === "superseded_edition" || random.chance(60) ? suited.filter(isContested) : [];
  if (suited.length === 0) return undefined;
  const pivot = random.pick(contested.length > 0 ? contested : suited);
  const medical =
    "all" in policy.criteria ? (policy.criteria.all.at(-1) ?? policy.criteria) : policy.criteria;
  truth.draw(medical, want, pivot);

  const clean = brief.clean === true || trap === "unsent_document" || (!extra && random.chance(stack.clean));
  const lines = drawLines(random, policy, stack, clean, Number(extra === "add_on"));
  const further = [policy.siting?.exceptions, ...lines.map((line) => line.criteria)].filter(
    (tree) => tree !== undefined,
  );
  for (const tree of further) truth.draw(tree, clean || random.chance(50) ? "met" : "not_met");
  if (seed.dosing && !values.has(WEIGHT))
    values.set(WEIGHT, random.int(...(seed.patient.weight ?? ADULT_KG)));
  truth.dropMoot();

  const draw = { seed, policy, values, age, at, earlier, lines, pivot, clean, known };
  const evidence = evidenceFrom(values, date);
  const stands = !clean || further.every((tree) => evaluate(tree, evidence) === "met");
  if (mayRunOut(draw)) return undefined;
  return stands && evaluate(medical, evidence) === want && findingIn(draw) === finding ? draw : undefined;
}
