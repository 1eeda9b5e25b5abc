import type { PayerKey } from "../domain/answer-key/events.js";
import { editions } from "../domain/policy/editions.js";

export const bare = (code: string) => code.replaceAll(".", "").trim().toUpperCase();

/** Whether a text has an id or a word, whole and in any letter case. */
export function mentions(text: string, word: string): boolean {
  return new RegExp(`(?<![a-z0-9_])${word.replace(/[^\w-]/g, "\\$&")}(?![a-z0-9_])`, "i").test(text);
}

/** The governing policy and its edition, and no other edition. */
export function namesPolicy(text: string, { number, edition }: PayerKey["policy"]): boolean {
  return mentions(text, number) && editions.every(({ name }) => mentions(text, name) === (name === edition));
}

const COVERAGE = /\b(coverage|cover|plan|insurance|eligibility|enrollment|benefits?|membership)\b/i;
const ENDING =
  /\b(end(s|ed|ing)?|expir\w+|laps\w+|term(s|ed|inat\w+)|inactive|runs? out|stops?|(not|no longer) (be )?(active|in force|in effect))\b/i;
const UNCOVERED =
  /\b(ineligible|(not|no longer) (be )?(eligible|enrolled|insured)|(not|no longer) (be )?covered (on|for|at) the date|no (active )?coverage)\b/i;

/** Whether some sentence says that the member's coverage is over. The bare word "coverage" does not. */
export const blamesCoverage = (text: string) =>
  text
    .split(/[.;]\s|\n/)
    .some((sentence) => UNCOVERED.test(sentence) || (COVERAGE.test(sentence) && ENDING.test(sentence)));
