import type { Requirements } from "../../../domain/forms/events.js";
import { leaves } from "../../../domain/policy/tree.js";
import type { FactKind } from "./fact-formats.js";
import { isRequestFact } from "./facts.js";
import type { SeedPolicy } from "./library.js";

export function factOf(seed: SeedPolicy, name: string): FactKind {
  const fact = seed.facts[name];
  if (!fact) throw new Error(`Policy ${seed.id} has no fact ${name}.`);
  return fact;
}

const NEEDS_LETTER = ["surgery", "genetics"];

export const askedFacts = (seed: SeedPolicy) =>
  [...new Set(leaves(seed.criteria).map(({ fact }) => fact))].filter((name) => !isRequestFact(name));

/** The same for every plan and edition, so the forms say nothing of the thresholds. */
export function requirementsOf(seed: SeedPolicy): Requirements {
  const questions = askedFacts(seed).map((key) => {
    const fact = factOf(seed, key);
    const form =
      fact.type === "choice"
        ? `one of: ${Object.keys(fact.says).sort().join(", ")}`
        : `a number${fact.unit && `, in ${fact.unit}`}`;
    return { key, label: `${fact.label} (${form})`, required: true };
  });
  return {
    procedure_code: seed.service.code,
    authorization_required: true,
    document_kinds: NEEDS_LETTER.includes(seed.area) ? ["letter_of_medical_necessity"] : [],
    questionnaires: questions.length > 0 ? [{ title: `Clinical questions: ${seed.title}`, questions }] : [],
  };
}
