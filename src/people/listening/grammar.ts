import { anyOf, openings, phrases } from "./patterns.js";

const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/\bcan't\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/\blet's\b/g, "let us"],
  [/n't\b/g, " not"],
  [/'ll\b/g, " will"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/'m\b/g, " am"],
  [/'s been\b/g, " has been"],
  [/'d\b/g, " would"],
  [/\b(it|that|there|here|what|who|how|where|when|he|she|\w{2,5}thing|nobody)'s\b/g, "$1 is"],
];

/** Gives lower-case text one spelling, so that a rule need not list "i'd" beside "i would". */
export function spellOut(text: string): string {
  const full = text.includes("'")
    ? CONTRACTIONS.reduce((all, [from, to]) => all.replace(from, to), text)
    : text;
  return full
    .replace(/\b-\b/g, " ")
    .replace(/\bcannot\b/g, "can not")
    .replace(/\b(?:ok|alright|all right)\b/g, "okay");
}

const AUXILIARY =
  anyOf(`am, is, are, was, were, do, does, did, have, has, had, can, could, will, would, shall,
  should, may, might, must`);
export const WH_WORD = anyOf("what, which, who, whom, whose, when, where, why, how");
const PRONOUN = anyOf("i, you, we, he, she, they");
const NOUN_OPENER =
  anyOf(`it, this, that, these, those, there, the, an?, your, my, our, his, her, their, any, all,
  anyone, anybody, anything, someone, somebody, something, everything, nothing, nobody, either, now`);
const CONNECTIVE = anyOf(`and, so, but, or, also, now, then, first, second, third, next, last, lastly,
  finally, okay, well, just, please, kindly, plus, separately, specifically, honestly, overall, roughly,
  about, approximately, briefly, right now, otherwise, again, additionally, if so, if yes, if not, hi,
  hello`);
/** Words that can come before the real start of a clause. */
export const FILLER = `(?:\\(?\\d{1,2}\\) )?(?:${CONNECTIVE},? ){0,4}`;
/** The word that a question starts with. */
export const QUESTION_WORD = anyOf(`${AUXILIARY}, (?:(?:on|in|at|for|to|with|by|from|of) )?${WH_WORD}`);

const QUESTION_OPENING = openings(`${FILLER}${QUESTION_WORD}(?= \\w),
  ${FILLER}(?:any|anything|anyone|anybody|ever)(?= \\w)`);
/** "When you stand up" and "what I can do" start with a question word and ask nothing. */
const SUBORDINATE = openings(
  `${FILLER}(?:when|what|where|how) (?:${PRONOUN}|it|that|things|the), which (?:brings|leaves|means)`,
);

/** Whether the text starts as a question does. */
export function opensAsQuestion(text: string): boolean {
  return QUESTION_OPENING.test(text) && !SUBORDINATE.test(text);
}

const DO_BE_HAVE = anyOf("is, are, was, were, do, does, did, have, has, would, can");
const INVERSION = openings(`${FILLER}(?:am|are|were|do|did|have|can|could|will|would|may|shall) ${PRONOUN},
  ${FILLER}(?:is|are|does|did|has|was) (?:there|now|your|anyone|he|she|the (?:patient|member)),
  ${FILLER}(?:what|who|how|where|when|why) ${DO_BE_HAVE} (?:you|your|things|the (?:patient|member)),
  ${FILLER}(?:what|which|how)(?: \\w+){1,2} (?:are|do|does|did|have|has|would) (?:you|the (?:patient|member))`);
const INVERSION_AT_START = openings(`${FILLER}(?:is|does) (?:this|that|it)`);

/** Whether word order alone makes the text a question, for writers who leave out the mark. */
export function isInverted(text: string, startsSentence: boolean): boolean {
  return INVERSION.test(text) || (startsSentence && INVERSION_AT_START.test(text));
}

const FINITE_VERB = anyOf(`stays?, remains?, goes, go, gets?, comes?, happens?, sees?, means, includes?,
  involves?, covers?, offers?, helps?, costs?, needs?, takes?, keeps?, works?, asks?, asked, calls?,
  collects?, records?, shares?, checks?, leaves?, sent, referred, says?, said, shows?, lists?, mentions?,
  mentioned, sounds?, makes?, matters, receives?, reads?, knows?, uses?`);
const IMPERATIVE = anyOf(`tell, let, call, dial, text, take, feel, thank, give, go, walk, describe, skip,
  stop, say, keep, ask, talk, expect, list, rate, confirm, clarify, verify, explain, provide, share, state,
  specify, name, help, read, remind, answer, summari[sz]e, outline, identify, withdraw, leave, quit, opt,
  cancel, sign, enroll?, join, seek`);
const COMPLEMENT =
  anyOf(`${NOUN_OPENER}, ${WH_WORD}, whether, me, us, you, them, to, with, within, in, inside, into,
  at, on, for, about, between, every, each, once, whenever, 911, 988`);
const CLAUSE = phrases(`${PRONOUN} [a-z]+, ${AUXILIARY} ${PRONOUN}, [a-z]+ ${AUXILIARY} \\w+,
  ${AUXILIARY} ${NOUN_OPENER}, [a-z]+ it is(?=[,.;]| —), ${NOUN_OPENER} (?:[a-z]+ ){0,3}${FINITE_VERB} [a-z]+,
  [a-z]+ (?:stays?|remains?|happens?|comes?) [a-z]+, [a-z]+ ${FINITE_VERB} (?:${NOUN_OPENER}|you|us|me)`);
const COMMAND = openings(`${FILLER}${IMPERATIVE} ${COMPLEMENT}, please [a-z]+, feel free,
  to (?:answer|be clear|confirm|recap)(?= ?\\w*:), thanks for, (?:for|over|in) .{1,40} (?:answer|rate) (?:0|each|with),
  (?:a few|a couple(?: of)?|some|several|one|two|three|four|five|my|next|last) (?:\\w+ ){0,2}(?:questions?|things)`);
/** Speech drops the "are you" of "are you still smoking?". */
const ELLIPSIS =
  openings(`${FILLER}(?:still|got|had|been|need|want|feeling|having|getting|taking|enough) \\w+,
  ${FILLER}(?:ready|able|willing|interested|okay|worth) (?:to|in|if|an?), ${FILLER}(?:sounds?|makes?) \\w+,
  ${FILLER}mind if, ${FILLER}\\w+ing (?:okay|well|enough|any), ^and \\w+(?: \\w+)?(?=\\?),
  (?:hello|hi),? (?:mr|mrs|ms|miss), ${FILLER}(?:trouble|problems?|difficulty) (?:with|\\w+ing),
  ${FILLER}(?:in|over|during) the (?:last|past), (?:last|next) (?:one|two|three|four)(?=:),
  ${FILLER}(?:your )?(?:date of birth|full name),? please`);

/** Whether the text has the grammar of a sentence. A string of keywords has none. */
export function isSentence(text: string, question: boolean): boolean {
  if (CLAUSE.test(text) || COMMAND.test(text)) return true;
  if (!question) return false;
  return ELLIPSIS.test(text) || text.split(/[,:;—] ?/).some(opensAsQuestion);
}

const SET_PHRASE = anyOf(`good ?bye, bye(?: bye| now| for now)?, take (?:good )?care, talk soon, be well,
  have a \\w+ (?:day|evening|night|morning|afternoon|week|weekend|one), (?:so |very )?sorry,
  (?:my )?apologies, my (?:mistake|fault), (?:totally|completely|very) understandable,
  no (?:extra |added )?(?:cost|charge|fee), (?:completely|entirely|totally) (?:voluntary|optional|free)`);
const FORMULA = new RegExp(
  `^(?:(?:okay|thanks|thank you|yes|no)[, —]{1,3}(?:and )?)?${SET_PHRASE}(?: (?:about|for|to|at|and) .{1,60}| now)?(?:, \\w+(?: \\w+)?)?[.!]{0,3}$`,
);

/** Whether the text is a set phrase, such as "goodbye", that is complete without a verb. */
export function isFormula(text: string): boolean {
  return FORMULA.test(text);
}
