import { type Criterion, editions, issue, plans } from "../../../domain/policy/editions.js";
import { satisfies } from "../../../domain/policy/findings.js";
import { BENEFIT, HOSPITAL, RENEWAL_DAYS } from "../../../domain/policy/in-force.js";
import { preferredSite } from "../../../domain/policy/lines.js";
import type { Tree, WrittenCriterion } from "../../../domain/policy/policy.js";
import { groupOf, isLeaf, leaves } from "../../../domain/policy/tree.js";
import { lookup } from "../../../events/json.js";
import { placeholders } from "../../../tasks/templates.js";
import type { Fault, Path } from "../../../tasks/yaml-file.js";
import { acrossFactFaults, factFaults, phrasingFaults } from "./fact-faults.js";
import type { FactKind } from "./fact-formats.js";
import { DAYS_IN, derivationOf, isFromHistory, valuesOf } from "./facts.js";
import type { PolicyFile } from "./formats.js";

function* criteriaIn(tree: Tree<WrittenCriterion>, path: Path): Generator<[Tree<WrittenCriterion>, Path]> {
  yield [tree, path];
  if (isLeaf(tree)) return;
  const key = "all" in tree ? "all" : "any" in tree ? "any" : "of";
  for (const [index, child] of groupOf<WrittenCriterion>(tree).of.entries())
    yield* criteriaIn(child, [...path, key, index]);
}

function criterionFaults(written: WrittenCriterion, fact: FactKind | undefined): string[] {
  if (!fact) return [`there is no fact ${written.fact}; define it under \`facts\``];
  const { is, at_least, at_most, within_days, text } = written;
  const numbers = Object.entries({ at_least, at_most, within_days }).filter(
    ([, value]) => value !== undefined,
  );
  const bounded = (at_least ?? at_most) !== undefined;
  const options = valuesOf(fact).map(String);
  return [
    fact.type === "choice" &&
      (is === undefined || bounded) &&
      `${written.fact} is a choice, so give \`is\` and no bounds`,
    fact.type === "number" &&
      (is !== undefined || !bounded) &&
      `${written.fact} is a number, so give \`at_least\` or \`at_most\``,
    ...[is ?? []]
      .flat()
      .map(
        (option) =>
          fact.type === "choice" &&
          !options.includes(option) &&
          `${option} is not one of ${options.join(", ")}`,
      ),
    ...numbers.map(([key]) => !text.includes(`{${key}}`) && `the text must state {${key}}`),
    ...placeholders(text).map(
      (word) => !numbers.some(([key]) => key === word) && `the text uses {${word}}, which is not set`,
    ),
    within_days !== undefined &&
      isFromHistory(fact) &&
      `${written.fact} is worked out from dated entries, so it takes no within_days`,
    [within_days ?? []].flat().some((days) => days < 45) &&
      "within_days must be at least 45, since a service is planned weeks ahead",
  ].filter((cause) => cause !== false);
}

/** The file's trees of criteria, each with where it stands. */
export const treesOf = ({ criteria, renewal, lines }: PolicyFile): [Tree<WrittenCriterion>, Path][] => [
  [criteria, ["criteria"]],
  ...(renewal ? [renewal] : []).map((it): [Tree<WrittenCriterion>, Path] => [
    it.criteria,
    ["renewal", "criteria"],
  ]),
  ...lines.flatMap((line, index): [Tree<WrittenCriterion>, Path][] =>
    line.rule === "criteria" ? [[line.criteria, ["lines", index, "criteria"]]] : [],
  ),
];

/** What the file's shape cannot show: facts that do not exist, and criteria that could never be met or never fail. */
export function policyFaults(file: PolicyFile, facts: Record<string, FactKind>): Fault[] {
  const also = file.sides ? ["side"] : [];
  const prose = (section: string, lists: Record<string, string[]> = {}) =>
    Object.entries(lists).flatMap(([name, says]) => phrasingFaults(says, [section, name], also));
  const faults = [
    ...Object.entries(file.facts).flatMap(([name, fact]) => factFaults(fact, ["facts", name], also)),
    ...acrossFactFaults(file, facts),
    ...stackFaults(file, facts),
    ...prose("patient", { story: file.patient.story }),
    ...prose("renewal", { story: file.renewal?.story ?? [] }),
    ...prose("context", file.context),
    ...prose("notes", file.notes),
  ];
  const issued = () =>
    plans
      .flatMap((plan) => editions.map((edition) => issue(file, plan, edition)))
      .flatMap(({ criteria, renewal, lines }) => [criteria, renewal, ...lines.map((line) => line.criteria)])
      .filter((tree) => tree !== undefined);
  return [...faults, ...treeFaults(treesOf(file), facts, issued)];
}

/** What the rules that stack on a policy need of it. */
function stackFaults(file: PolicyFile, facts: Record<string, FactKind>): Fault[] {
  const { service, lines } = file;
  const codes = [service.code, file.add_on?.code, ...lines.map(({ code }) => code)];
  const billsItself = leaves(file.criteria).find(({ fact }) => {
    const kind = lookup(facts, fact);
    const from = kind && derivationOf(kind);
    return from?.kind === "sessions" && from.code === service.code;
  });
  const logged = file.renewal?.logged;
  const isLog = (name: string) => {
    const fact = lookup(facts, name);
    const kind = fact && derivationOf(fact)?.kind;
    return kind === "sessions" || (kind === "episodes" && fact?.type === "number" && fact.range[0] > 0);
  };
  const causes: [Path, string | false | undefined][] = [
    [
      ["site_review"],
      file.site_review &&
        !(service.sites.includes(HOSPITAL) && preferredSite(file)) &&
        `the service's sites must have ${HOSPITAL}, and one outside a hospital`,
    ],
    [
      ["renewal"],
      file.renewal &&
        billsItself &&
        `${billsItself.fact} counts visits for ${service.code}, which would make every first request a renewal`,
    ],
    ...(["first", "last"] as const).map((key): [Path, string | false] => {
      const name = file.renewal?.[key];
      const fact = name === undefined ? undefined : lookup(facts, name);
      const from = fact && derivationOf(fact);
      if (fact?.type !== "number" || from?.kind !== "since")
        return [
          ["renewal", key],
          name !== undefined && `${name} is no fact that is counted \`since\` an event`,
        ];
      const tooOld = key === "last" && (fact.range[1] + 1) * DAYS_IN[from.unit] > RENEWAL_DAYS;
      return [
        ["renewal", key],
        tooOld && `${name} reaches beyond ${RENEWAL_DAYS} days, when a request is no renewal`,
      ];
    }),
    [
      ["renewal", "logged"],
      logged !== undefined &&
        !isLog(logged) &&
        `${logged} is no fact that is worked out from \`sessions\`, or from one or more \`episodes\``,
    ],
    [
      ["criteria"],
      treesOf(file).some(([tree]) => leaves(tree).some(({ id }) => id === BENEFIT.id)) &&
        `the id ${BENEFIT.id} is the contract's`,
    ],
    ...lines.map(({ code }, index): [Path, string | false] => [
      ["lines", index, "code"],
      codes.indexOf(code) < index + 2 && `the code ${code} is used twice`,
    ]),
  ];
  return causes.flatMap(([path, cause]) => (cause ? [{ path, cause }] : []));
}

/** `issued` gives the criteria with each setting of their numbers. */
export function treeFaults(
  trees: [Tree<WrittenCriterion>, Path][],
  facts: Record<string, FactKind>,
  issued: () => Tree<Criterion>[],
): Fault[] {
  const faults: Fault[] = [];
  const paths = new Map<string, Path>();
  for (const [node, path] of trees.flatMap(([tree, root]) => [...criteriaIn(tree, root)])) {
    if (!isLeaf(node)) {
      const { need, of } = groupOf<WrittenCriterion>(node);
      if (need > of.length) faults.push({ path, cause: `it needs ${need} of only ${of.length}` });
      continue;
    }
    if (paths.has(node.id)) faults.push({ path, cause: `the id ${node.id} is used twice` });
    paths.set(node.id, path);
    faults.push(...criterionFaults(node, lookup(facts, node.fact)).map((cause) => ({ path, cause })));
  }
  if (faults.length > 0) return faults;

  const stuck = new Map<string, string>();
  for (const criterion of issued().flatMap((tree) => leaves(tree))) {
    const fact = lookup(facts, criterion.fact);
    const values = fact ? valuesOf(fact) : [];
    if (!values.some((value) => satisfies(criterion, value)))
      stuck.set(criterion.id, `no value of ${criterion.fact} meets "${criterion.text}"`);
    if (values.every((value) => satisfies(criterion, value)))
      stuck.set(criterion.id, `no value of ${criterion.fact} fails "${criterion.text}"`);
  }
  return [...stuck].map(([id, cause]) => ({ path: paths.get(id) ?? [], cause }));
}
