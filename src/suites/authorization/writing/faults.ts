import type { CriterionKey } from "../../../domain/answer-key/events.js";
import { sentencesOf } from "./clauses.js";
import { misquotedFigures } from "./figures.js";
import { unknownIds } from "./ids.js";
import { stanceOn } from "./stance.js";
import { type Quotable, unaccounted } from "./vouch.js";

/** It rules a condition out, so "not documented" is a true thing to say of one that is met. */
const isExclusion = ({ text }: CriterionKey) => /^No\b/.test(text);

/** The criteria on which a text seems to say the opposite of the record. It is a reason to have it read, and no fault. */
export function falseVerdicts(text: string, criteria: readonly CriterionKey[]): string[] {
  const { met, unmet, undocumented } = stanceOn(text, criteria);
  const asksForIt = /^\W*not documented|\bplease\b/im.test(text);
  return criteria.flatMap((criterion) => {
    const { id, result } = criterion;
    if (result !== "met") return met.has(id) ? [`It calls ${id} met, which the record does not show.`] : [];
    const denied = unmet.has(id) || (undocumented.has(id) && (asksForIt || !isExclusion(criterion)));
    return denied ? [`It holds ${id} against the request, and the record shows it to be met.`] : [];
  });
}

const BARE_VERDICT = /^(?:(?:criterion )?\w+ is (?:not )?met|(?:not )?met \(\w+\))[.:]$/i;
const LABEL = /^(?:criterion \w+ is (?:not )?met|(?:met|not met|not documented) \(\w+\)): /i;

/** Those in a sentence that is a verdict and nothing else, or a verdict and then the criterion's own words. */
export const plainlyFalseVerdicts = (text: string, criteria: readonly CriterionKey[]): string[] =>
  sentencesOf(text).flatMap((sentence) => {
    const rest = sentence.replace(LABEL, "");
    const labelled = rest !== sentence && criteria.some((one) => one.text.startsWith(rest));
    return labelled || BARE_VERDICT.test(sentence) ? falseVerdicts(sentence, criteria) : [];
  });

/** `known` are the texts that hold the case's real ids. */
export function madeUpIds(text: string, known: readonly string[]): string[] {
  const unknown = unknownIds(text, known);
  return unknown.length > 0 ? [`It gives ${unknown.join(", ")}, which the case does not have.`] : [];
}

/** A criterion that a rule amends may be quoted as the policy prints it too. */
export const misquotations = (text: string, criteria: readonly CriterionKey[]): string[] =>
  misquotedFigures(text, [...criteria, ...criteria.flatMap(({ unamended }) => unamended ?? [])]).map(
    (passage) => `It misquotes the policy: "${passage}".`,
  );

const WORDS_SHOWN = 5;

/** Why code cannot vouch for a text. `settled` are the criteria whose result its writer had to get right. */
export function doubtsOn(text: string, quotable: Quotable, settled: readonly CriterionKey[]): string[] {
  const words = unaccounted(text, quotable).slice(0, WORDS_SHOWN);
  if (words.length > 0) return [`It has words of its own, such as "${words.join('", "')}".`];
  return falseVerdicts(text, settled).length > 0
    ? ["It may say the opposite of the record on a criterion."]
    : [];
}
