// Who asks under a full policy, and so which rules bind the request.
import { type Criterion, editions, figureKeys, type Policy, plans } from "../../../domain/policy/editions.js";
import {
  BENEFIT,
  type Circumstances,
  HOSPITAL,
  type InForce,
  inForce,
  isVisits,
} from "../../../domain/policy/in-force.js";
import type { Rule } from "../../../domain/policy/rules.js";
import { leaves } from "../../../domain/policy/tree.js";
import { daysFrom } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { STATES } from "../../clinic/clinic.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import type { Stack } from "./stacks.js";

export interface Candidate {
  age: number;
  at: Circumstances;
  policy: InForce;
  /** The policy as a careless reader would take it: with no rule, and with every rule that looks as if it applied. */
  mistaken: Policy[];
}

const unique = (items: readonly string[]) => [...new Set(items)];
export const statesOf = (rules: readonly Rule[]) =>
  unique([...STATES, ...rules.flatMap(({ states = [] }) => states)]);
export const groupsOf = (rules: readonly Rule[], { plan }: Pick<Circumstances, "plan">) =>
  unique(rules.flatMap(({ plans, groups = [] }) => (!plans || plans.includes(plan.code) ? groups : [])));

const undated = new WeakMap<readonly Rule[], Rule[]>();

/** The rules with no dates and no exemptions. */
function takenLoosely(rules: readonly Rule[]): Rule[] {
  const loose =
    undated.get(rules) ??
    rules.map(({ self_funded: _, provisions, ...rule }) => ({
      ...rule,
      provisions: provisions.map((it) => ({ ...it, from: undefined, until: undefined })),
    }));
  undated.set(rules, loose);
  return loose;
}

export const differs = (a: Criterion, b: Criterion) =>
  a.settled !== b.settled || figureKeys.some((key) => a[key] !== b[key]);

export const versionsOf = ({ id }: Criterion, policies: readonly Policy[]): Criterion[] =>
  policies
    .flatMap(({ criteria, lines }) => [criteria, ...lines.flatMap((line) => line.criteria ?? [])])
    .flatMap((tree) => leaves(tree).filter((other) => other.id === id));

function drawGroup(random: Random, rules: readonly Rule[], at: Pick<Circumstances, "plan">): string {
  const listed = groupsOf(rules, at);
  const any = `G${random.int(10_000, 99_999)}`;
  if (listed.length === 0 || random.chance(35)) return any;
  const group = random.pick(listed);
  return random.chance(80) ? group : `${group.slice(0, -1)}${random.int(0, 9)}`;
}

interface Asking {
  seed: SeedPolicy;
  rules: readonly Rule[];
  date: string;
  site: string;
  renewal: boolean;
}

function drawCandidate(random: Random, { seed, rules, date, site, renewal }: Asking): Candidate {
  const age = random.int(...seed.patient.age);
  const plan = random.pick(plans.filter(({ code }) => (code === "MA") === age >= 65));
  // The real claims are drawn with the chart.
  const claims = renewal
    ? [{ code: seed.service.code, service_date: daysFrom(date, -30), status: "paid" as const }]
    : [];
  const at = {
    plan,
    date,
    site,
    claims,
    state: random.pick(statesOf(rules)),
    group: drawGroup(random, rules, { plan }),
  };
  const loosely = { ...at, plan: plan.code === "MA" ? plans[0] : plan };
  return {
    age,
    at,
    policy: inForce(seed, rules, at),
    mistaken: [inForce(seed, [], at), inForce(seed, takenLoosely(rules), loosely)],
  };
}

/** How much the rules matter to a member. One that applies counts for more than one that nearly does. */
function weightOf({ policy, mistaken, at }: Candidate): number {
  const criteria = leaves(policy.criteria);
  const [plain = 0, loose = 0] = mistaken.map((other) => {
    const theirs = leaves(other.criteria);
    return Math.min(2, criteria.filter((one, index) => differs(one, theirs[index] ?? one)).length);
  });
  // Few members have a benefit that is excluded or bought back, so those who do are kept.
  const { clauses = [], settled } = criteria.find(({ id }) => id === BENEFIT.id) ?? {};
  const benefit = settled === "not_met" || clauses.length > 1 ? 3 : 0;
  return plain + (at.plan.code === "MA" ? 0 : loose * 0.8) + benefit;
}

export function drawMember(
  random: Random,
  request: Pick<Asking, "seed" | "rules" | "date">,
  stack: Stack,
  admits: (candidate: Candidate) => boolean,
): Candidate | undefined {
  const { service, site_review, renewal } = request.seed;
  const elsewhere = service.sites.filter((site) => !site_review || site !== HOSPITAL);
  const asking = {
    ...request,
    site: site_review && random.chance(stack.hospital) ? HOSPITAL : random.pick(elsewhere),
    // Only a renewal has used any of a yearly limit.
    renewal: renewal !== undefined && random.chance(stack.renewal * (isVisits(request.seed) ? 2.5 : 1)),
  };
  return Array.from({ length: stack.members }, () => drawCandidate(random, asking))
    .filter(admits)
    .map((candidate) => ({ candidate, weight: weightOf(candidate) }))
    .sort((a, b) => b.weight - a.weight)[0]?.candidate;
}

/** The policy in force, had the edition before still governed. */
export function underEarlierEdition(seed: SeedPolicy, rules: readonly Rule[], { at, policy }: Candidate) {
  const edition = editions[editions.indexOf(policy.edition) - 1];
  return edition && inForce(seed, rules, { ...at, edition });
}
