import { type Criterion, editions, issue, type Policy, plans } from "../../../domain/policy/editions.js";
import type { Tree } from "../../../domain/policy/policy.js";
import { groupOf, isLeaf } from "../../../domain/policy/tree.js";
import { daysFrom } from "../../../tasks/calendar.js";
import type { SeedPolicy } from "../seeds/library.js";
import { requirementsOf } from "../seeds/requirements.js";

export const DISCLAIMER = "*Fictional and model-written. Not for clinical use.*";

export function inForce(edition: Policy["edition"]): string {
  const next = editions[editions.indexOf(edition) + 1];
  return next ? `${edition.from} to ${daysFrom(next.from, -1)}` : `${edition.from} onward`;
}

function outline(tree: Tree<Criterion>, indent = ""): string[] {
  if (isLeaf(tree)) return [`${indent}- \`${tree.id}\`${tree.exclusion ? " (exclusion)" : ""}: ${tree.text}`];
  const { need, of } = groupOf<Criterion>(tree);
  return [
    `${indent}- ${need === of.length ? "All of" : `At least ${need} of`}:`,
    ...of.flatMap((child) => outline(child, `${indent}  `)),
  ];
}

export function policyPage(seed: SeedPolicy, policy: Policy): string {
  const { service, add_on } = seed;
  const letter = requirementsOf(seed).document_kinds.length > 0 ? ", and a letter of medical necessity" : "";
  return [
    `# ${seed.title}: ${policy.number}, edition ${policy.edition.name}`,
    `For members of ${policy.plan.name}, with a date of service from ${inForce(policy.edition)}.`,
    DISCLAIMER,
    seed.background,
    "## Service",
    [
      `- Procedure code: ${service.code}, ${service.name}`,
      `- Service type: \`${service.type}\``,
      `- Limit for one authorization: ${policy.max_units} (unit: ${service.unit})`,
      ...(add_on
        ? [
            `- Add-on ${add_on.code}, ${add_on.name}: ${add_on.covered ? "covered with the service" : "not covered"}`,
          ]
        : []),
      `- A provider's submission needs the request form and the clinical questions${letter}`,
    ].join("\n"),
    "## Criteria",
    outline(policy.criteria).join("\n"),
  ].join("\n\n");
}

const folderOf = ({ area, id }: SeedPolicy) => `${area}/${id}`;

export function policyPages(policies: readonly SeedPolicy[]): [path: string, text: string][] {
  const rows = policies
    .toSorted((a, b) => (folderOf(a) < folderOf(b) ? -1 : 1))
    .map(
      (seed) =>
        `| ${seed.service.name} | ${seed.service.code} | ${seed.title} | \`policies/${folderOf(seed)}/\` |`,
    );
  const index = [
    "# Policy index",
    "",
    "Each folder has a page for each plan and edition. [Finding the policy](README.md) says which governs.",
    "",
    "| Service | Code | Policy | Folder |",
    "|---|---|---|---|",
    ...rows,
  ];
  const issued = policies.flatMap((seed) =>
    plans.flatMap((plan) =>
      editions.map((edition): [string, string] => [
        `policies/${folderOf(seed)}/${plan.code}-${edition.name}.md`,
        policyPage(seed, issue(seed, plan, edition)),
      ]),
    ),
  );
  return [["policies/index.md", index.join("\n")], ...issued];
}
