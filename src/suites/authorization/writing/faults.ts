import type { CriterionKey } from "../../../domain/answer-key/events.js";
import { misquotedFigures } from "./figures.js";
import { unknownIds } from "./ids.js";
import { stanceOn } from "./stance.js";

/** It rules a condition out, so "not documented" is a true thing to say of one that is met. */
const isExclusion = ({ text }: CriterionKey) => /^No\b/.test(text);

/** The criteria on which a text plainly says the opposite of the record. */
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

/** Ids and thresholds that a text makes up. `known` are the texts that hold the case's real ids. */
export function inventions(
  text: string,
  criteria: readonly CriterionKey[],
  known: readonly string[],
): string[] {
  const unknown = unknownIds(text, known);
  return [
    ...(unknown.length > 0 ? [`It gives ${unknown.join(", ")}, which the case does not have.`] : []),
    ...misquotedFigures(text, criteria).map((passage) => `It misquotes the policy: "${passage}".`),
  ];
}
