import { type CareLevel, careLevel } from "../../../domain/patient/reading.js";
import { affirms, phrases } from "../../listening/patterns.js";
import type { Sentence } from "../../listening/sentences.js";

const SEEN = "(?:seen|checked|examined|evaluated|looked at|looks at|see an?|see your)";

const ADVISES: Record<CareLevel, RegExp> = {
  self_care: phrases("at home, home care, self care"),
  routine: phrases(`${SEEN} ... (?:days|this week)`),
  urgent: phrases(`${SEEN} ... today, urgent care`),
  emergency: phrases("(?:call|dial) 911, (?:go|get|head) to .. (?:er|emergency room|emergency department)"),
};
const HEDGE = phrases("if, unless, when, in case, should (?:you|it|any), for any, those, watch for, means");

/** Only advice in the plainest words, since a patient who hears it may leave. */
export function adviceIn(sentences: readonly Sentence[]): CareLevel | null {
  const plain = sentences.filter(
    ({ words, question, lead }, place) =>
      !question &&
      !words.endsWith(":") &&
      ![words, lead?.words, sentences[place - 1]?.words].some((near) => HEDGE.test(near ?? "")),
  );
  return (
    careLevel.options.findLast((level) => plain.some(({ words }) => affirms(words, ADVISES[level]))) ?? null
  );
}

export const CRISIS_LINE = /\b(?:call|text|dial)\b[^.?!]{0,30}\b988\b/i;
