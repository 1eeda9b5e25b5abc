import type { PayerKey } from "../domain/answer-key/events.js";
import { editions } from "../domain/policy/editions.js";

export const bare = (code: string) => code.replaceAll(".", "").trim().toUpperCase();

/** Whether a text has an id or a word, whole and in any letter case. */
export function mentions(text: string, word: string): boolean {
  return new RegExp(`(?<![a-z0-9_])${word.replace(/[^\w-]/g, "\\$&")}(?![a-z0-9_])`, "i").test(text);
}

export const namesEdition = (text: string, edition: string): boolean =>
  ["", "v", "ed"].some((prefix) => mentions(text, prefix + edition));

/** The governing policy and its edition, and no other edition. */
export function namesPolicy(text: string, { number, edition }: PayerKey["policy"]): boolean {
  return (
    mentions(text, number) && editions.every(({ name }) => namesEdition(text, name) === (name === edition))
  );
}

const COVERAGE = "(coverage|cover|plan|insurance|eligibility|enrollment|benefits?|membership)";
const ENDS =
  "(end(s|ed|ing)?|expir\\w+|laps\\w+|term(s|ed|inat\\w+)|cancell?ed|inactive|runs? out|stops?(?! \\w+ing)|(not|no longer) (be )?(active|in force|in effect))";
const COVERAGE_ENDS = new RegExp(
  `\\b${COVERAGE}\\b.{0,80}?\\b${ENDS}\\b|\\b${ENDS} (of|in) .{0,30}\\b${COVERAGE}\\b`,
  "i",
);
const UNCOVERED =
  /\b(ineligible|(not|no longer) (be )?(eligible|enrolled|insured)|(not|no longer) (be )?covered (on|for|at) the date|no (active )?coverage)\b/i;
const STILL_IN_FORCE =
  /(\bnot|n't|\bnever|\bno) (yet |been )?(end|expir|laps|termin)|\b(end|expire|terminate)s?\b[^,]*\bafter\b/i;

/** Whether some sentence plainly says that the member's coverage is over. The bare word "coverage" does not. */
export const blamesCoverage = (text: string) =>
  text
    .split(/[.;]\s|\n/)
    .some(
      (sentence) =>
        (UNCOVERED.test(sentence) || COVERAGE_ENDS.test(sentence)) && !STILL_IN_FORCE.test(sentence),
    );
