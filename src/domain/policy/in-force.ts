// The policy in force for one request: its plan's edition, as changed by each rule that binds the member on that date.
import type { Claim } from "../claims/events.js";
import type { Coverage, Patient } from "../directory/events.js";
import { addDays, dateOf } from "../time.js";
import {
  type Criterion,
  type Edition,
  editionOn,
  type Figures,
  figureKeys,
  issue,
  type Plan,
  type Policy,
  planNamed,
  settleTree,
  withFigures,
} from "./editions.js";
import type { BasePolicy, Clause, Tree } from "./policy.js";
import { type Provision, provisionText, type Rule, ruleKind, rulePage, STEP_UNITS } from "./rules.js";
import { leaves, mapLeaves } from "./tree.js";

/** All that decides which rules bind a request. */
export interface Circumstances {
  plan: Plan;
  date: string;
  /** By default, the one in force on that date. */
  edition?: Edition;
  state: string | null;
  group: string | null;
  site: string;
  claims: readonly Pick<Claim, "code" | "service_date" | "status">[];
}

export const circumstancesOf = (
  { patient, coverage }: { patient: Patient; coverage: Coverage },
  request: Pick<Circumstances, "date" | "site" | "claims">,
): Circumstances => ({
  plan: planNamed(coverage.plan_name),
  state: patient.address_state?.toUpperCase() ?? null,
  group: coverage.group_number,
  ...request,
});

export type InForce = Policy & {
  /** Its `criteria` are then those for a renewal. */
  renews: boolean;
  /** What is left of a yearly limit. */
  yearly?: { left: number; clause: Clause };
  /** What the site that was asked for needs. */
  siting?: { exceptions: Tree<Criterion>; clause: Clause };
  /** The pages of the rules that speak to this policy and name this member, whether or not they change anything. */
  pages: string[];
};

export const RENEWAL_DAYS = 365;
export const HOSPITAL = "outpatient_hospital";
export const BENEFIT = {
  id: "benefit_covered",
  fact: "benefit",
  text: "The member's benefits cover the service on the date of service.",
};

/** False for the benefit, on which a chart has nothing to say. */
export const testsFact = ({ settled, step }: Criterion) => settled === undefined || step === true;

/** Whether a yearly limit, which is counted in visits, can apply to it. */
export const isVisits = ({ service }: Pick<BasePolicy, "service">) =>
  /^(visit|session)s?$/i.test(service.unit);

const within = (scope: readonly string[] | undefined, value: string | null) =>
  !scope || scope.includes(value?.toUpperCase() ?? "");

export const names = ({ plans, states, groups }: Rule, { plan, state, group }: Circumstances) =>
  within(plans, plan.code) && within(states, state) && within(groups, group);

const treesOf = ({ criteria, renewal, lines = [] }: BasePolicy) => [
  criteria,
  ...(renewal ? [renewal.criteria] : []),
  ...lines.flatMap((line) => line.criteria ?? []),
];

/** Whether a provision could change this policy for anyone. */
export function speaksTo(it: Provision, base: BasePolicy): boolean {
  const inArea = (areas: readonly string[]) => areas.includes(base.area ?? "");
  if (!base.full) return false;
  if ("excludes" in it) return it.excludes === base.benefit;
  if ("covers" in it) return it.covers === base.benefit;
  if ("limits" in it) return it.limits === base.benefit && isVisits(base);
  if ("amends" in it) return it.amends === base.id;
  if ("reviews_site" in it) return base.site_review === true && inArea(it.reviews_site);
  const areas = "waives_steps" in it ? it.waives_steps : it.caps_steps;
  return inArea(areas) && treesOf(base).some((tree) => leaves(tree).some(({ step }) => step));
}

type Binding = { it: Provision; kind: Rule["kind"]; clause: Clause };

/** Weakest first: by kind of rule, and then by date. */
function binding(base: BasePolicy, named: readonly Rule[], { plan, group, date }: Circumstances): Binding[] {
  const exempt = plan.code === "MA" || named.some(({ self_funded = [] }) => within(self_funded, group));
  const rank = ({ kind, it }: Binding) => `${ruleKind.options.indexOf(kind)}${it.from ?? ""}`;
  return named
    .filter(({ kind }) => kind !== "mandate" || !exempt)
    .flatMap(({ id, kind, provisions }) =>
      provisions
        .filter((it) => (it.from ?? date) <= date && date <= (it.until ?? date) && speaksTo(it, base))
        .map((it) => ({
          it,
          kind,
          clause: { page: rulePage({ id, kind }), quote: provisionText(it, kind) },
        })),
    )
    .sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
}

function amended(criterion: Criterion, changes: Figures, clause: Clause): Criterion {
  const changed = { ...criterion, clauses: [...(criterion.clauses ?? []), clause] };
  for (const key of figureKeys) if (changes[key] !== undefined) changed[key] = changes[key];
  const text = withFigures(criterion.template ?? criterion.text, changed);
  return { ...changed, text, unamended: criterion.unamended ?? criterion };
}

function applied(criterion: Criterion, { it, clause }: Binding, { step_units = {} }: BasePolicy): Criterion {
  if ("amends" in it) return it.criterion === criterion.id ? amended(criterion, it, clause) : criterion;
  if (!criterion.step) return criterion;
  if ("waives_steps" in it) return { ...amended(criterion, {}, clause), settled: "met" };
  const unit = STEP_UNITS.find((known) => known === step_units[criterion.fact]);
  const cap = "caps_steps" in it && unit ? it.at[unit] : undefined;
  return cap !== undefined && cap < (criterion.at_least ?? 0)
    ? amended(criterion, { at_least: cap }, clause)
    : criterion;
}

function yearlyLimit(provisions: readonly Binding[], used: number): InForce["yearly"] {
  let limit: InForce["yearly"];
  for (const { it, kind, clause } of provisions) {
    if (!("limits" in it)) continue;
    const left = it.visits - used;
    // A state sets a floor under a limit, and no limit of its own.
    if (kind !== "mandate" || (limit && limit.left < left)) limit = { left, clause };
  }
  return limit;
}

function benefitCriterion(provisions: readonly Binding[], yearly: InForce["yearly"]): Criterion {
  const terms = provisions.filter(({ it }) => "excludes" in it || "covers" in it);
  const spent = yearly && yearly.left <= 0 ? [yearly.clause] : [];
  const excluded = "excludes" in (terms.at(-1)?.it ?? {}) || spent.length > 0;
  return {
    ...BENEFIT,
    settled: excluded ? "not_met" : "met",
    clauses: [...terms.map(({ clause }) => clause), ...spent],
  };
}

function sitingOf(provisions: readonly Binding[]): InForce["siting"] {
  const last = provisions.findLast(({ it }) => "reviews_site" in it);
  if (!last || !("reviews_site" in last.it)) return undefined;
  const exceptions = settleTree(last.it.exceptions, Number, last.clause.page);
  return { exceptions, clause: last.clause };
}

export function inForce(base: BasePolicy, rules: readonly Rule[], at: Circumstances): InForce {
  const policy = issue(base, at.plan, at.edition ?? editionOn(at.date));
  if (!base.full) return { ...policy, renews: false, pages: [] };
  const named = rules.filter((rule) => names(rule, at));
  const provisions = binding(base, named, at);
  const changed = (tree: Tree<Criterion>) =>
    mapLeaves(tree, (leaf) => provisions.reduce((criterion, one) => applied(criterion, one, base), leaf));
  const paidSince = (earliest: string) =>
    at.claims.filter(
      ({ code, status, service_date }) =>
        code === base.service.code && status === "paid" && earliest <= service_date && service_date < at.date,
    ).length;

  const renewal = paidSince(dateOf(addDays(at.date, -RENEWAL_DAYS))) > 0 ? policy.renewal : undefined;
  const medical = changed(renewal ?? policy.criteria);
  const yearly = yearlyLimit(provisions, paidSince(`${at.date.slice(0, 4)}-01-01`));
  const siting = at.site === HOSPITAL ? sitingOf(provisions) : undefined;
  const speaking = named.filter(
    ({ kind, provisions }) => (kind !== "site" || siting) && provisions.some((it) => speaksTo(it, base)),
  );
  const funding = speaking.some(({ kind }) => kind === "mandate")
    ? named.filter(({ self_funded = [] }) => within(self_funded, at.group))
    : [];
  return {
    ...policy,
    criteria: base.benefit ? { all: [benefitCriterion(provisions, yearly), medical] } : medical,
    lines: policy.lines.map((line) => (line.criteria ? { ...line, criteria: changed(line.criteria) } : line)),
    renews: renewal !== undefined,
    ...(yearly && { yearly }),
    ...(siting && { siting }),
    pages: [...new Set([...speaking, ...funding].map(rulePage))],
  };
}
