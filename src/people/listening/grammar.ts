import { anyOf, openings, phrases } from "./patterns.js";

const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/\bcan'?t\b|\bcannot\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/\blet's\b/g, "let us"],
  [/n't\b/g, " not"],
  [/'ll\b/g, " will"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/'m\b/g, " am"],
  [/'d\b/g, " would"],
  [/\b(it|that|there|here|what|who|how|where|when|he|she|\w{2,5}thing|nobody)'s\b/g, "$1 is"],
];

/** Gives lower-case text one spelling, so that a rule need not list "i'd" beside "i would". */
export function spellOut(text: string): string {
  const full = text.includes("'")
    ? CONTRACTIONS.reduce((all, [from, to]) => all.replace(from, to), text)
    : text;
  return full.replace(/\b-\b/g, " ").replace(/\b(?:ok|alright|all right)\b/g, "okay");
}

export const AUXILIARY =
  anyOf(`am, is, are, was, were, do, does, did, have, has, had, can, could, will, would,
  shall, should, may, might, must`);
export const WH_WORD = anyOf("what, which, who, whom, whose, when, where, why, how");
const PRONOUN = anyOf("i, you, we, he, she, they");
const NOUN_OPENER = anyOf(`it, this, that, these, those, there, the, an?, your, my, our, his, her, their, any,
  anyone, anybody, anything, someone, somebody, something, everything, either, now`);
/** Words that can come before the real start of a clause. */
export const FILLER = `(?:${anyOf(`and, so, but, or, also, now, then, first, second, third, next, last, lastly, finally,
  okay, well, just, please, plus, separately, specifically, honestly, overall, roughly, about, approximately,
  right now, otherwise, again, if so, if yes, if not`)},? ){0,4}`;

const QUESTION_OPENING = openings(`${FILLER}(?:(?:on|in|at|for|to|with|by|from|of) )?${WH_WORD}(?= \\w),
  ${FILLER}${AUXILIARY}(?= \\w+ \\w| ${PRONOUN}\\b), ${FILLER}(?:any|anything|anyone|anybody|ever)(?= \\w)`);
const ELLIPTICAL_OPENING = openings(
  `${FILLER}(?:still|got|had|been|need|want|feeling|having|getting|taking|
  sleeping|eating|doing|ready|able|willing|interested|sounds?|makes?|mind|care|okay|is|are|no|enough)(?= \\w)`.replace(
    /\n\s*/g,
    "",
  ),
);

/** Whether the text starts as a question does. */
export function opensAsQuestion(text: string): boolean {
  return QUESTION_OPENING.test(text);
}

const INVERSION =
  openings(`${FILLER}(?:am|is|are|was|were|do|does|did|have|has|can|could|will|would|may) ${PRONOUN},
  ${FILLER}(?:is|are|does|has) (?:this|that|there|it|now|your|anyone),
  ${FILLER}(?:what|who|how|which)(?: often| many \\w+| much| long)? (?:is|are|do|does|did|have|has) (?:you|your),
  ${FILLER}(?:what|which) \\w+ (?:are|do|did|have) you`);

/** Whether word order alone makes the text a question, for writers who leave out the mark. */
export function isInverted(text: string): boolean {
  return INVERSION.test(text);
}

const FINITE_VERB =
  anyOf(`stays?, remains?, goes, go, gets?, comes?, happens?, sees?, means, includes?, involves?,
  covers?, offers?, helps?, costs?, needs?, takes?, keeps?, works?, asks?, asked, calls?, collects?, records?,
  shares?, checks?, leaves?, sent, referred, says?, said, shows?, lists?, mentions?, mentioned`);
const IMPERATIVE =
  anyOf(`tell, let, call, dial, text, take, feel, please, thank, thanks, give, go, walk, describe,
  skip, stop, say, keep, ask, talk, expect, list, rate, confirm, withdraw, leave, quit, opt, cancel`);
const COMPLEMENT =
  anyOf(`${NOUN_OPENER}, me, us, you, them, to, with, within, in, inside, into, at, on, for, about,
  between, every, once, out, free, care, whenever, anytime, 911, 988`);
const CLAUSE = phrases(`${PRONOUN} [a-z]+, ${AUXILIARY} ${PRONOUN}, [a-z]+ ${AUXILIARY} [a-z]+,
  ${AUXILIARY} ${NOUN_OPENER}, ${NOUN_OPENER} (?:[a-z]+ ){0,3}${FINITE_VERB} [a-z]+,
  [a-z]+ (?:stays?|remains?|happens?|comes?) [a-z]+, ${FINITE_VERB} ${COMPLEMENT}`);
const COMMAND = openings(`${FILLER}${IMPERATIVE} ${COMPLEMENT}, please [a-z]+`);

/** Whether the text has the grammar of a sentence. A string of keywords has none. */
export function isSentence(text: string, question: boolean): boolean {
  if (CLAUSE.test(text) || COMMAND.test(text)) return true;
  return (
    question && text.split(/[,:;—] ?/).some((part) => opensAsQuestion(part) || ELLIPTICAL_OPENING.test(part))
  );
}
