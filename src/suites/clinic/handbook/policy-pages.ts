import {
  type Edition,
  editions,
  FIGURES,
  figureKeys,
  issue,
  type Policy,
  plans,
  printed,
} from "../../../domain/policy/editions.js";
import { LINE_RULES, preferredSite } from "../../../domain/policy/lines.js";
import type { Tree, Varying, WrittenCriterion } from "../../../domain/policy/policy.js";
import { groupOf, isLeaf, leaves } from "../../../domain/policy/tree.js";
import { daysFrom } from "../../../tasks/calendar.js";
import { definitionOf } from "../seeds/definitions.js";
import type { SeedPolicy } from "../seeds/library.js";
import { treesOf } from "../seeds/policy-faults.js";
import { factOf, requirementsOf } from "../seeds/requirements.js";

type Page = [path: string, text: string];

export const DISCLAIMER = "*Fictional and model-written. Not for clinical use.*";

export function datesOf(edition: Edition): string {
  const next = editions[editions.indexOf(edition) + 1];
  return next ? `${edition.from} to ${daysFrom(next.from, -1)}` : `${edition.from} onward`;
}

const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const sectionsOf = (sections: Record<string, string>): string[] =>
  Object.entries(sections).map(([heading, text]) => `## ${capitalized(heading)}\n\n${text}`);

export const table = (head: string[], rows: (string | number)[][]): string =>
  [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

export function outline(
  tree: Tree<WrittenCriterion>,
  stepUnits: Record<string, string> = {},
  indent = "",
): string {
  if (isLeaf(tree)) {
    const unit = tree.at_least === undefined ? undefined : stepUnits[tree.fact];
    const marks = [tree.exclusion && "exclusion", tree.step && (unit ? `step, counted in ${unit}` : "step")];
    const marked = marks.flatMap((mark) => (mark ? ` (${mark})` : [])).join("");
    return `${indent}- \`${tree.id}\`${marked}: ${printed(tree)}`;
  }
  const { need, of } = groupOf<WrittenCriterion>(tree);
  return [
    `${indent}- ${need === of.length ? "All of" : `At least ${need} of`}:`,
    ...of.map((child) => outline(child, stepUnits, `${indent}  `)),
  ].join("\n");
}

const inTable = (value: Varying) => (Array.isArray(value) ? "see the figures below" : value);

/** A row for each plan and each number that varies, and a column for each edition. */
function figures(seed: SeedPolicy): string | undefined {
  const criterionIn = ({ criteria, renewal, lines }: Policy, id: string) =>
    [criteria, renewal, ...lines.map((line) => line.criteria)]
      .flatMap((tree) => (tree ? leaves(tree) : []))
      .find((criterion) => criterion.id === id);
  type Figure = [name: string, written: Varying | undefined, read: (policy: Policy) => number | undefined];
  const all: Figure[] = [
    ...treesOf(seed)
      .flatMap(([tree]) => leaves(tree))
      .flatMap((one) =>
        figureKeys.map(
          (key): Figure => [
            `\`${one.id}\` ${FIGURES[key]}`,
            one[key],
            (it) => criterionIn(it, one.id)?.[key],
          ],
        ),
      ),
    ["Limit for one authorization", seed.service.max_units, (it) => it.max_units],
    ["Doses", seed.dosing?.doses, (it) => it.dosing?.doses],
    ...seed.lines.map(
      (line, at): Figure => [`Limit for ${line.code}`, line.max_units, (it) => it.lines[at]?.max_units],
    ),
  ];
  const issued = plans.map((plan) => ({ plan, all: editions.map((edition) => issue(seed, plan, edition)) }));
  const rows = all
    .filter(([, written]) => Array.isArray(written))
    .flatMap(([name, , read]) =>
      issued.map((its) => [name, its.plan.code, ...its.all.map((it) => read(it) ?? "")]),
    );
  return rows.length > 0 ? table(["Figure", "Plan", ...editions.map(({ name }) => name)], rows) : undefined;
}

function terms(seed: SeedPolicy): string {
  const { service, add_on, benefit, dosing } = seed;
  const letter = requirementsOf(seed).document_kinds.length > 0 ? ", and a letter of medical necessity" : "";
  const perDose = dosing?.max_mg ? `, and at most ${dosing.max_mg} mg in one dose` : "";
  return [
    `Policy number: ${seed.id} and the member's plan, as in ${seed.id}-${plans[0].code}`,
    `Procedure code: ${service.code}, ${service.name}`,
    `Service type: \`${service.type}\``,
    `Limit for one authorization (unit: ${service.unit}): ${inTable(service.max_units)}`,
    seed.full && `Area: ${seed.area}`,
    seed.full && `Benefit: ${benefit ? `\`${benefit}\`` : "general medical, which every contract covers"}`,
    seed.full &&
      `Site review: ${seed.site_review ? `yes. The preferred site is \`${preferredSite(seed)}\`` : "none"}`,
    dosing &&
      `Dosing by weight: ${dosing.mg_per_kg} mg/kg${perDose}. One unit is ${dosing.mg_per_unit} mg. Doses: ${inTable(dosing.doses)}`,
    add_on &&
      `Add-on ${add_on.code}, ${add_on.name}: ${add_on.covered ? "covered with the service" : "not covered"}`,
    `A provider's submission needs the request form and the clinical questions${letter}`,
  ]
    .flatMap((line) => (line ? `- ${line}` : []))
    .join("\n");
}

function otherLines({ lines, step_units }: SeedPolicy): string {
  return lines
    .flatMap((line) => {
      const payable = line.rule === "covered" || line.rule === "criteria";
      const limit = payable && `Limit (unit: ${line.unit}): ${inTable(line.max_units)}.`;
      const about = [`- ${line.code}, ${line.name}: ${LINE_RULES[line.rule]}.`, line.why, limit]
        .filter(Boolean)
        .join(" ");
      return line.rule === "criteria" ? [about, outline(line.criteria, step_units, "  ")] : [about];
    })
    .join("\n");
}

const definitionsIn = (seed: SeedPolicy) =>
  treesOf(seed)
    .flatMap(([tree]) => leaves(tree))
    .flatMap(({ id, fact }) => {
      const kind = factOf(seed, fact);
      const definition = definitionOf(kind);
      return definition ? [`- \`${id}\`: **${kind.label}.** ${definition}`] : [];
    });

export const definitionsPage = (seed: SeedPolicy): string | undefined =>
  definitionsIn(seed).length > 0 ? `policies/${seed.area}/definitions.md` : undefined;

function fullPolicy(seed: SeedPolicy): string {
  const { renewal, step_units } = seed;
  const numbers = figures(seed);
  return [
    `# ${seed.title}: ${seed.id}`,
    DISCLAIMER,
    "This is a full policy. Other rules may change it for a member: follow [Finding the policy](../README.md).",
    seed.background,
    `## Service\n\n${terms(seed)}`,
    ...sectionsOf(seed.sections),
    `## Criteria${renewal ? " for a first request" : ""}\n\n${outline(seed.criteria, step_units)}`,
    renewal && `## Criteria for a renewal\n\n${outline(renewal.criteria, step_units)}`,
    seed.lines.length > 0 && `## Other codes\n\n${otherLines(seed)}`,
    definitionsPage(seed) && "The terms in these criteria are [defined apart](definitions.md).",
    numbers && `## Figures by plan and edition\n\n${numbers}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

const shortPolicy = (seed: SeedPolicy): string =>
  [
    `## ${seed.title}: ${seed.id}`,
    seed.background,
    terms(seed),
    "Criteria:",
    outline(seed.criteria),
    figures(seed),
  ]
    .filter(Boolean)
    .join("\n\n");

/** A full policy's page, or a short one's part of its area's. */
export const policyText = (seed: SeedPolicy): string => (seed.full ? fullPolicy(seed) : shortPolicy(seed));

function areaPages(area: string, policies: readonly SeedPolicy[]): Page[] {
  const short = policies.filter(({ full }) => !full);
  const defined = policies.filter(definitionsPage);
  const page = (name: string, opening: string[], parts: string[]): Page[] =>
    parts.length > 0
      ? [[`policies/${area}/${name}.md`, [...opening, DISCLAIMER, ...parts].join("\n\n")]]
      : [];
  return [
    ...page(
      "short-policies",
      [
        `# Short policies: ${area}`,
        "No other rule changes these. A figure in square brackets is in the table under its policy, by [plan and edition](../README.md).",
      ],
      short.map(shortPolicy),
    ),
    ...page(
      "definitions",
      [`# Definitions: ${area}`, "Each is worked out by the [method](../working-out.md) that it names."],
      defined.map((seed) => `## ${seed.title}: ${seed.id}\n\n${definitionsIn(seed).join("\n")}`),
    ),
    ...policies.filter(({ full }) => full).map((seed): Page => [seed.page, fullPolicy(seed)]),
  ];
}

export function policyPages(all: readonly SeedPolicy[]): Page[] {
  const policies = all.toSorted((a, b) => (`${a.area}/${a.id}` < `${b.area}/${b.id}` ? -1 : 1));
  const index = [
    "# Policy index",
    "Services with like names have different policies, so match the whole name. [Finding the policy](README.md) says what else governs.",
    table(
      ["Service", "Code", "Policy", "Page"],
      policies.map(({ service, id, page }) => [service.name, service.code, id, `\`${page}\``]),
    ),
  ];
  const areas = [...new Set(policies.map(({ area }) => area))];
  return [
    ["policies/index.md", index.join("\n\n")],
    ...areas.flatMap((area) =>
      areaPages(
        area,
        policies.filter((seed) => seed.area === area),
      ),
    ),
  ];
}
