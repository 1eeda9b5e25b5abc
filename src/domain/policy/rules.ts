// The rules that stack on a policy: bulletins, contracts, riders, state mandates and site-of-service policies.
import { z } from "zod";
import { text, texts } from "../fields.js";
import { parseDate } from "../time.js";
import { FIGURES, figureKeys } from "./editions.js";
import { area, benefit, criteriaTree } from "./policy.js";

/** Each overrides those before it. */
export const ruleKind = z.enum(["bulletin", "site", "contract", "rider", "mandate"]);

const date = text.refine((given) => parseDate(given) === given, "give a date, as YYYY-MM-DD");
const upperCase = text.toUpperCase();
const count = z.int().min(1);
const areas = z.array(area).min(1);
const dated = { from: date.optional(), until: date.optional() };

export const STEP_UNITS = ["days", "weeks", "months", "visits"] as const;

export const provision = z.union([
  z.strictObject({ ...dated, excludes: benefit }),
  z.strictObject({ ...dated, covers: benefit }),
  z.strictObject({ ...dated, limits: benefit, visits: count }),
  z.strictObject({ ...dated, waives_steps: areas }),
  z.strictObject({ ...dated, caps_steps: areas, at: z.partialRecord(z.enum(STEP_UNITS), count) }),
  z.strictObject({
    ...dated,
    amends: upperCase,
    criterion: text.toLowerCase(),
    at_least: z.number().optional(),
    at_most: z.number().optional(),
    within_days: z.int().min(45).optional(),
  }),
  z.strictObject({ ...dated, reviews_site: areas, exceptions: criteriaTree }),
]);
export type Provision = z.output<typeof provision>;

const STATE_CODES =
  `AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC
  ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY AS GU MP PR VI`.split(/\s+/);

export const stateCode = upperCase.refine(
  (code) => STATE_CODES.includes(code),
  "give a state's postal code, such as OR",
);

export const rule = z.object({
  id: text,
  kind: ruleKind,
  /** Whom it binds. What is left out narrows nothing. */
  plans: z.array(upperCase.pipe(z.enum(["PPO", "HMO", "EPO", "MA"]))).optional(),
  states: z.array(stateCode).optional(),
  groups: z.array(upperCase).optional(),
  /** Those of its groups whose employer pays the claims, and which no state's mandate binds. */
  self_funded: texts.optional(),
  provisions: z.array(provision),
});
export type Rule = z.output<typeof rule>;

export const RULE_FOLDERS = {
  bulletin: "bulletins",
  site: "site-of-service",
  contract: "contracts",
  rider: "riders",
  mandate: "mandates",
};
export const rulePage = ({ kind, id }: Pick<Rule, "kind" | "id">) =>
  `policies/${RULE_FOLDERS[kind]}/${id}.md`;

const listed = (items: readonly string[], joint: string) =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${joint} `);

function effectOf(it: Provision, kind: Rule["kind"]): string {
  const named = (name: string) => `the \`${name}\` benefit`;
  const inAreas = (names: readonly string[]) => `a policy in the area of ${listed(names, "or")}`;
  if ("excludes" in it) return `${named(it.excludes)} is excluded`;
  if ("covers" in it) return `${named(it.covers)} is covered`;
  if ("limits" in it)
    return kind === "mandate"
      ? `no yearly limit on ${named(it.limits)} may be lower than ${it.visits} visits`
      : `${named(it.limits)} is limited to ${it.visits} visits of each service in a calendar year`;
  if ("waives_steps" in it) return `every step of ${inAreas(it.waives_steps)} is waived`;
  if ("caps_steps" in it) {
    const caps = Object.entries(it.at).map(
      ([unit, most]) => `${most} ${most === 1 ? unit.slice(0, -1) : unit}`,
    );
    return `a step of ${inAreas(it.caps_steps)} may ask for no more than ${listed(caps, "or")}, if that is its own unit`;
  }
  if ("reviews_site" in it)
    return `under ${inAreas(it.reviews_site)} that has site review, the outpatient hospital needs an exception`;
  const figures = figureKeys.flatMap((key) =>
    it[key] === undefined ? [] : `the ${FIGURES[key]} is ${it[key]}`,
  );
  return `in \`${it.criterion}\` of ${it.amends}, ${listed(figures, "and")}`;
}

/** A provision as its page states it. */
export function provisionText(it: Provision, kind: Rule["kind"]): string {
  const dates = [it.from && `from ${it.from}`, it.until && `through ${it.until}`].filter(Boolean).join(" ");
  return `For ${dates ? `dates of service ${dates}` : "any date of service"}, ${effectOf(it, kind)}.`;
}
