// What the policy in force allows of each line of a request, once its criteria are met.

import type { LineKey } from "../answer-key/events.js";
import { type LineDecision, lineDecision } from "../review/events.js";
import type { Criterion, Line, Policy } from "./editions.js";
import { type Evidence, evaluate, governing, type Observation } from "./findings.js";
import { HOSPITAL, type InForce } from "./in-force.js";
import type { BasePolicy, Clause, Tree } from "./policy.js";
import { leaves } from "./tree.js";

export type RequestedLine = { code: string; name: string; units: number };

export const WEIGHT = "weight";
export const CODING_PAGE = "policies/coding-and-units.md";

export const weightIn = (evidence: Evidence): Observation | undefined =>
  governing({ id: WEIGHT, text: WEIGHT, fact: WEIGHT }, evidence);

/** Each dose is billed in whole units, by the weight to the nearest kilogram. */
export function unitsFor(dosing: NonNullable<Policy["dosing"]>, kilograms: number): number {
  const { mg_per_kg, mg_per_unit, doses, max_mg = Number.POSITIVE_INFINITY } = dosing;
  const mg = Math.min(max_mg, mg_per_kg * Math.round(kilograms));
  return doses * Math.ceil(Number((mg / mg_per_unit).toFixed(6)));
}

/** Where a service goes when the hospital is not allowed. */
export const preferredSite = ({ service }: Pick<BasePolicy, "service">) =>
  service.sites.find((site) => site !== HOSPITAL && site !== "inpatient_hospital");

export const LINE_RULES = {
  covered: "Covered with the service",
  bundled: "Bundled into the service",
  excluded: "Excluded",
  criteria: "Covered if its own criteria are met",
};

const lineFor = ({ lines }: Policy, code: string): Line | undefined =>
  lines.find((line) => line.code === code.trim().toUpperCase());

/** The trees of criteria that a request must meet beside the policy's: its site's, and its other lines'. */
export const furtherCriteria = (policy: InForce, lines: readonly { code: string }[]): Tree<Criterion>[] => [
  ...(policy.siting ? [policy.siting.exceptions] : []),
  ...new Set(lines.slice(1).flatMap(({ code }) => lineFor(policy, code)?.criteria ?? [])),
];

export const criteriaInForce = (policy: InForce, lines: readonly { code: string }[]): Criterion[] =>
  [policy.criteria, ...furtherCriteria(policy, lines)].flatMap((tree) => leaves(tree));

type Limit = { units: number; reason: string; clause?: Clause };

function serviceLimits(policy: InForce, evidence: Evidence): Limit[] {
  const { max_units, dosing, yearly, page } = policy;
  const limits: Limit[] = [
    {
      units: max_units,
      reason: `The policy limits line 1 to ${max_units} units.`,
      ...(page && { clause: { page, quote: "Limit for one authorization" } }),
    },
  ];
  const weight = weightIn(evidence);
  if (dosing && weight) {
    const kilograms = Math.round(Number(weight.value));
    const units = unitsFor(dosing, kilograms);
    const reason = `At a weight of ${kilograms} kg, ${dosing.doses} doses come to ${units} units on line 1.`;
    limits.push({
      units,
      reason,
      clause: { page: CODING_PAGE, quote: "Round the weight to the nearest whole kilogram" },
    });
  }
  if (yearly && yearly.left > 0) {
    const reason = `The yearly limit leaves ${yearly.left} visits for line 1.`;
    limits.push({ units: yearly.left, reason, clause: yearly.clause });
  }
  return limits;
}

function otherLimits(policy: InForce, code: string, number: number, evidence: Evidence): Limit[] {
  const { add_on, page } = policy;
  const line = lineFor(policy, code);
  if (!line) {
    const covered = add_on?.covered === true && add_on.code === code;
    return covered
      ? []
      : [{ units: 0, reason: `Line ${number} is an add-on that the policy does not cover.` }];
  }
  const clause = page
    ? { clause: { page, quote: `${line.code}, ${line.name}: ${LINE_RULES[line.rule]}` } }
    : {};
  const refusal = {
    covered: false,
    bundled: "is bundled into the service",
    excluded: "is excluded by the policy",
    criteria:
      line.criteria && evaluate(line.criteria, evidence) !== "met" && "falls short of its own criteria",
  }[line.rule];
  return refusal
    ? [{ units: 0, reason: `Line ${number} ${refusal}.`, ...clause }]
    : [
        {
          units: line.max_units,
          reason: `The policy limits line ${number} to ${line.max_units} units.`,
          ...clause,
        },
      ];
}

export function allowedLines(
  policy: InForce,
  lines: readonly RequestedLine[],
  evidence: Evidence,
): LineKey[] {
  const { siting } = policy;
  return lines.map(({ code, name, units: requested }, index) => {
    const limits =
      index === 0 ? serviceLimits(policy, evidence) : otherLimits(policy, code, index + 1, evidence);
    const [tightest] = limits.filter(({ units }) => units < requested).sort((a, b) => a.units - b.units);
    const moved = index === 0 && siting && evaluate(siting.exceptions, evidence) !== "met";
    const site = moved ? preferredSite(policy) : undefined;
    return {
      code,
      name,
      requested,
      units: tightest?.units ?? requested,
      ...(site && { site }),
      reasons: [
        tightest?.reason ?? [],
        site
          ? `The record shows no exception for the hospital, so the site is ${site.replaceAll("_", " ")}.`
          : [],
      ].flat(),
      clauses: [tightest?.clause ?? [], site && siting ? siting.clause : []].flat(),
    };
  });
}

export const isWhole = (lines: readonly LineKey[]) => lines.every(({ reasons }) => reasons.length === 0);

export const decisionsOn = (lines: readonly LineKey[]): LineDecision[] =>
  lines.map(({ units, site, reasons }, index) =>
    lineDecision.parse({
      line_number: index + 1,
      decision: units === 0 ? "deny" : reasons.length > 0 ? "partial_approve" : "approve",
      approved_units: units || null,
      ...(site && { approved_site: site }),
    }),
  );
