// Code vouches only for a text that is made of quotations from its case and the words of the paperwork.
import type { CriterionKey } from "../../../domain/answer-key/events.js";
import { NEGATED, QUALIFIED, sentencesOf, withoutQuotes } from "./clauses.js";
import { idsIn } from "./ids.js";
import { COVERAGE_WORDS, OFFICE_WORDS } from "./vocabulary.js";

export interface Quotable {
  criteria: readonly CriterionKey[];
  covered: boolean;
  /** Names, titles, codes and dates of the case. Each counts only whole. */
  phrases: readonly (string | null | undefined)[];
}

const tokensOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}_]+|[%$<>≤≥]|\p{So}/gu) ?? [];

/** The words and figures of a text that the case does not account for. Whether its ids exist is checked apart. */
export function unaccounted(text: string, { criteria, covered, phrases }: Quotable): string[] {
  const quotes = [
    ...criteria.flatMap((one) => [one.id, one.text, one.shows]),
    ...phrases,
    ...idsIn(text),
  ].map((phrase) => tokensOf(phrase ?? ""));
  const tokens = tokensOf(text);
  let quotedUntil = 0;
  const left = tokens.filter((token, at) => {
    for (const quote of quotes)
      if (quote[0] === token && quote.every((word, step) => tokens[at + step] === word))
        quotedUntil = Math.max(quotedUntil, at + quote.length);
    return at >= quotedUntil && !OFFICE_WORDS.has(token) && (covered || !COVERAGE_WORDS.has(token));
  });
  return [...new Set(left)];
}

const FAVOURS = /\b(approv\w+|authorize|(record|request) (does not )?meets?|policy is (\w+ )*met)\b/i;
const OPPOSES = /\b(den(y|ied|ial)|pend)\b/i;

/** Whether some sentence may argue for the other decision. */
export const leansAgainst = (text: string, favourable: boolean, criteria: Quotable["criteria"]): boolean =>
  sentencesOf(withoutQuotes(text, criteria)).some((sentence) => {
    if (QUALIFIED.test(sentence)) return false;
    const negated = NEGATED.test(sentence);
    if (FAVOURS.test(sentence) && negated === favourable) return true;
    return favourable && OPPOSES.test(sentence) && !negated;
  });
