import { z } from "zod";
import { type Figures, figureKeys, settleTree } from "../../../domain/policy/editions.js";
import { satisfies } from "../../../domain/policy/findings.js";
import { speaksTo } from "../../../domain/policy/in-force.js";
import { provision, type Rule, rule } from "../../../domain/policy/rules.js";
import { leaves } from "../../../domain/policy/tree.js";
import { lookup } from "../../../events/json.js";
import type { Fault } from "../../../tasks/yaml-file.js";
import { factFaults } from "./fact-faults.js";
import { type FactKind, factsFile } from "./fact-formats.js";
import { valuesOf } from "./facts.js";
import { text } from "./fields.js";
import type { SeedPolicy } from "./placing.js";
import { treeFaults, treesOf } from "./policy-faults.js";
import { factOf } from "./requirements.js";

export const ruleFile = z.strictObject({
  ...rule.omit({ id: true }).shape,
  self_funded: rule.shape.groups,
  title: text,
  /** The page's prose, by heading. The provisions follow the first section. */
  sections: z.record(z.string(), text).default({}),
  provisions: z.array(provision).default([]),
  /** Those that its exceptions test. */
  facts: factsFile.default({}),
});
type RuleFile = z.output<typeof ruleFile>;
export type SeedRule = RuleFile & Rule;

type Amendment = Extract<Rule["provisions"][number], { amends: string }>;

export function amendmentCauses(it: Amendment, policies: readonly SeedPolicy[]): string[] {
  const policy = policies.find(({ id }) => id === it.amends);
  if (!policy) return [`there is no policy ${it.amends}`];
  if (!policy.full) return [`${it.amends} is a short policy, which no rule changes; give it \`sections\``];
  const criterion = treesOf(policy)
    .flatMap(([tree]) => leaves(tree))
    .find(({ id }) => id === it.criterion);
  if (!criterion) return [`${it.amends} has no criterion ${it.criterion}`];
  const given = figureKeys.filter((key) => it[key] !== undefined);
  if (given.length === 0) return [`give the new ${figureKeys.join(" or ")}`];
  const lacking = given.filter((key) => criterion[key] === undefined);
  if (lacking.length > 0) return lacking.map((key) => `${it.criterion} has no ${key} to amend`);
  const values = valuesOf(factOf(policy, criterion.fact));
  const splits = (bound: Figures) =>
    new Set(
      values.map((value) => satisfies({ id: it.criterion, text: "", fact: criterion.fact, ...bound }, value)),
    ).size > 1;
  return (["at_least", "at_most"] as const)
    .filter((key) => it[key] !== undefined && !splits({ [key]: it[key] }))
    .map((key) => `the values of ${criterion.fact} all lie on one side of ${it[key]}`);
}

const NEEDS = { contract: "plans", rider: "groups", mandate: "states" } as const;

/** `facts` are its own, and those that all share. */
export function ruleFaults(
  file: RuleFile,
  policies: readonly SeedPolicy[],
  facts: Record<string, FactKind>,
): Fault[] {
  const scope = file.kind === "bulletin" || file.kind === "site" ? undefined : NEEDS[file.kind];
  const strangers = (file.self_funded ?? []).filter((group) => !file.groups?.includes(group));
  return [
    ...Object.entries(file.facts).flatMap(([name, fact]) => factFaults(fact, ["facts", name])),
    ...(scope && !file[scope]?.length
      ? [{ path: [scope], cause: `a ${file.kind} must name its ${scope}` }]
      : []),
    ...strangers.map((group) => ({ path: ["self_funded"], cause: `${group} is not one of its groups` })),
    ...file.provisions.flatMap((it, index): Fault[] => {
      const path = ["provisions", index];
      const exceptions = "exceptions" in it ? leaves(it.exceptions) : [];
      const ids = policies
        .filter(
          ({ site_review, area }) => site_review && "reviews_site" in it && it.reviews_site.includes(area),
        )
        .flatMap((policy) =>
          treesOf(policy).flatMap(([tree]) => leaves(tree).map(({ id }) => [id, policy.id])),
        );
      const causes = [
        ...(it.from && it.until && it.until < it.from ? ["it ends before it starts"] : []),
        ...("amends" in it ? amendmentCauses(it, policies) : []),
        ...("at" in it && Object.keys(it.at).length === 0 ? ["give a cap, such as `at: { weeks: 6 }`"] : []),
        ...("exceptions" in it && file.kind !== "site"
          ? ["only a rule of kind site can review the site"]
          : []),
        ...exceptions
          .filter((one) => figureKeys.some((key) => Array.isArray(one[key])))
          .map(({ id }) => `${id} must have single numbers, since a rule has no editions`),
        ...ids
          .filter(([id]) => exceptions.some((one) => one.id === id))
          .map(([id, policy]) => `policy ${policy} has a criterion ${id} too`),
      ];
      return [
        ...causes.map((cause) => ({ path, cause })),
        ...("exceptions" in it
          ? treeFaults([[it.exceptions, [...path, "exceptions"]]], facts, () => [
              settleTree(it.exceptions, Number),
            ])
          : []),
      ];
    }),
  ];
}

/** The criteria of every site rule that may be applied to a policy. */
const siteCriteria = (policy: SeedPolicy, rules: readonly SeedRule[]) =>
  rules.flatMap(({ provisions, facts }) =>
    provisions
      .filter((it) => speaksTo(it, policy))
      .flatMap((it) => ("exceptions" in it ? leaves(it.exceptions) : []))
      .map(({ fact }) => ({ fact, kind: lookup(facts, fact) })),
  );

/** A policy with the facts that its site review tests. */
export function withSiteFacts(policy: SeedPolicy, rules: readonly SeedRule[]): SeedPolicy {
  const tested = siteCriteria(policy, rules);
  if (tested.length === 0) return policy;
  const facts = Object.fromEntries(tested.flatMap(({ fact, kind }) => (kind ? [[fact, kind]] : [])));
  return {
    ...policy,
    facts: { ...facts, ...policy.facts },
    site_facts: [...new Set(tested.map(({ fact }) => fact))],
  };
}
