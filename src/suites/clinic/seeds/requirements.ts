import type { Question, Requirements } from "../../../domain/forms/events.js";
import { WEIGHT } from "../../../domain/policy/lines.js";
import type { Tree, WrittenCriterion } from "../../../domain/policy/policy.js";
import { leaves } from "../../../domain/policy/tree.js";
import type { FactKind } from "./fact-formats.js";
import { isRequestFact } from "./facts.js";
import type { SeedPolicy } from "./placing.js";

export function factOf(seed: SeedPolicy, name: string): FactKind {
  const fact = seed.facts[name];
  if (!fact) throw new Error(`Policy ${seed.id} has no fact ${name}.`);
  return fact;
}

const NEEDS_LETTER = ["surgery", "genetics"];

const factsIn = (tree: Tree<WrittenCriterion>) =>
  [...new Set(leaves(tree).map(({ fact }) => fact))].filter((name) => !isRequestFact(name));

function questionOn(seed: SeedPolicy, key: string): Question {
  const fact = factOf(seed, key);
  const form =
    fact.type === "choice"
      ? `one of: ${Object.keys(fact.says).sort().join(", ")}`
      : `a number${fact.unit && `, in ${fact.unit}`}`;
  // Under a full policy, which of the questionnaires apply is for the clinic to work out.
  return { key, label: `${fact.label} (${form})`, required: !seed.full };
}

/** The same for every plan and edition, so the forms say nothing of the thresholds. */
export function requirementsOf(seed: SeedPolicy): Requirements {
  const { title, renewal, lines, dosing, site_facts = [] } = seed;
  const on = (facts: string[]) => facts.map((key) => questionOn(seed, key));
  const weight = { key: WEIGHT, label: "Weight (a number, in kg)", required: false };
  const questionnaires = [
    {
      title: `Clinical questions${renewal ? " for a first request" : ""}: ${title}`,
      questions: on(factsIn(seed.criteria)),
    },
    {
      title: `Clinical questions for a renewal: ${title}`,
      questions: on(renewal ? factsIn(renewal.criteria) : []),
    },
    ...lines.map((line) => ({
      title: `Clinical questions if the referral has ${line.code}, ${line.name}`,
      questions: on(line.rule === "criteria" ? factsIn(line.criteria) : []),
    })),
    { title: "Clinical questions if the referral names the outpatient hospital", questions: on(site_facts) },
    { title: "Clinical questions on the dose", questions: dosing ? [weight] : [] },
  ];
  return {
    procedure_code: seed.service.code,
    authorization_required: true,
    document_kinds: NEEDS_LETTER.includes(seed.area) ? ["letter_of_medical_necessity"] : [],
    questionnaires: questionnaires.filter(({ questions }) => questions.length > 0),
  };
}
