import { provisionText, ruleKind, rulePage } from "../../../domain/policy/rules.js";
import type { SeedRule } from "../seeds/rules.js";
import { DISCLAIMER, outline, sectionsOf, table } from "./policy-pages.js";

const KINDS = {
  bulletin: "Bulletins",
  site: "Site-of-service policies",
  contract: "Contracts",
  rider: "Employer riders",
  mandate: "State mandates",
};

const scopeOf = ({ plans, states, groups }: SeedRule): string =>
  [
    plans && `plan ${plans.join(", ")}`,
    states && `residents of ${states.join(", ")}`,
    groups && `group ${groups.join(", ")}`,
  ]
    .filter(Boolean)
    .join("; ") || "every member";

function ruleText(rule: SeedRule): string {
  const { kind, provisions, groups = [], self_funded = [] } = rule;
  const [opening, ...rest] = sectionsOf(rule.sections);
  const funding = groups.map((group) => [group, self_funded.includes(group) ? "self-funded" : "insured"]);
  const numbered = provisions.map(
    (it, index) =>
      `${index + 1}. ${provisionText(it, kind)}${"exceptions" in it ? `\n${outline(it.exceptions, {}, "    ")}` : ""}`,
  );
  return [
    `# ${rule.title}`,
    DISCLAIMER,
    `Applies to: ${scopeOf(rule)}.`,
    funding.length > 0 && table(["Group", "Funding"], funding),
    opening,
    `## Provisions\n\n${numbered.join("\n") || "None."}`,
    ...rest,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function rulePages(rules: readonly SeedRule[]): [path: string, text: string][] {
  const lists = ruleKind.options.map((kind) => {
    const rows = rules
      .filter((rule) => rule.kind === kind)
      .map((rule) => [rule.title, scopeOf(rule), `\`${rulePage(rule)}\``]);
    return `## ${KINDS[kind]}\n\n${table(["Rule", "Applies to", "Page"], rows)}`;
  });
  const index = [
    "# Index of rules",
    "These stack on the full policies. [Finding the policy](README.md) says which prevails. A group that is not listed has no rider, and is insured.",
    ...lists,
  ];
  return [
    ["policies/rules.md", index.join("\n\n")],
    ...rules.map((rule): [string, string] => [rulePage(rule), ruleText(rule)]),
  ];
}
