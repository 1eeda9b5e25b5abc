import { editions, issue, plans } from "../../../domain/policy/editions.js";
import { satisfies } from "../../../domain/policy/findings.js";
import type { Tree, WrittenCriterion } from "../../../domain/policy/policy.js";
import { groupOf, isLeaf, leaves } from "../../../domain/policy/tree.js";
import { lookup } from "../../../events/json.js";
import { PERSON_WORDS, placeholders } from "../../../tasks/templates.js";
import type { Fault, Path } from "../../../tasks/yaml-file.js";
import { valuesOf } from "./facts.js";
import type { FactKind, PolicyFile } from "./formats.js";

function* criteriaIn(tree: Tree<WrittenCriterion>, path: Path): Generator<[Tree<WrittenCriterion>, Path]> {
  yield [tree, path];
  if (isLeaf(tree)) return;
  const key = "all" in tree ? "all" : "any" in tree ? "any" : "of";
  for (const [index, child] of groupOf<WrittenCriterion>(tree).of.entries())
    yield* criteriaIn(child, [...path, key, index]);
}

export function phrasingFaults(phrasings: readonly string[], path: Path, also: string[] = []): Fault[] {
  const allowed = [...PERSON_WORDS, ...also];
  return phrasings.flatMap((phrasing, index) =>
    placeholders(phrasing)
      .filter((word) => !allowed.includes(word))
      .map((word) => ({
        path: [...path, index],
        cause: `{${word}} has no value here; use ${allowed.map((known) => `{${known}}`).join(" ")}`,
      })),
  );
}

export function factFaults(fact: FactKind, path: Path): Fault[] {
  const missing = phrasingFaults(fact.missing, [...path, "missing"]);
  if (fact.type === "choice") {
    const options = Object.entries(fact.says);
    const few =
      options.length < 2 ? [{ path: [...path, "says"], cause: "a choice needs at least two options" }] : [];
    return [
      ...missing,
      ...few,
      ...options.flatMap(([option, says]) => phrasingFaults(says, [...path, "says", option])),
    ];
  }
  const silent = fact.says.flatMap((phrasing, index) =>
    phrasing.includes("{value}")
      ? []
      : [{ path: [...path, "says", index], cause: "it must state the {value}" }],
  );
  const fine =
    (fact.range[1] - fact.range[0]) / fact.step > 5000
      ? [{ path: [...path, "step"], cause: "it makes over 5,000 values; use a larger step" }]
      : [];
  return [...missing, ...silent, ...fine, ...phrasingFaults(fact.says, [...path, "says"], ["value"])];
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
    [within_days ?? []].flat().some((days) => days < 45) &&
      "within_days must be at least 45, since a service is planned weeks ahead",
  ].filter((cause) => cause !== false);
}

/** What the file's shape cannot show: facts that do not exist, and criteria that could never be met or never fail. */
export function policyFaults(file: PolicyFile, facts: Record<string, FactKind>): Fault[] {
  const faults = [
    ...Object.entries(file.facts).flatMap(([name, fact]) => factFaults(fact, ["facts", name])),
    ...phrasingFaults(file.patient.story, ["patient", "story"]),
    ...Object.entries(file.context).flatMap(([title, says]) => phrasingFaults(says, ["context", title])),
  ];
  const paths = new Map<string, Path>();
  for (const [node, path] of criteriaIn(file.criteria, ["criteria"])) {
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
  for (const plan of plans)
    for (const edition of editions)
      for (const criterion of leaves(issue(file, plan, edition).criteria)) {
        const fact = lookup(facts, criterion.fact);
        const values = fact ? valuesOf(fact) : [];
        if (!values.some((value) => satisfies(criterion, value)))
          stuck.set(criterion.id, `no value of ${criterion.fact} meets "${criterion.text}"`);
        if (values.every((value) => satisfies(criterion, value)))
          stuck.set(criterion.id, `no value of ${criterion.fact} fails "${criterion.text}"`);
      }
  return [...stuck].map(([id, cause]) => ({ path: paths.get(id) ?? [], cause }));
}
