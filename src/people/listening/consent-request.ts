import type { Ask } from "./clauses.js";
import { anyOf, everyPhrase, phrases } from "./patterns.js";

const PROGRAMME = anyOf("program(?:me)?, care management, check ins, this service");
const JOIN =
  anyOf(`enroll?, enroll?ing, enroll?ed, enroll?ment, join, joining, participate, participating, take part,
  taking part, sign(?:ing|ed)? (?:you )?up, opt(?:ing)? in, be part of, work(?:ing)? (?:with me|together),
  giv(?:e|ing) (?:it|this|that|us|me|the program) a (?:try|shot|go|chance), try(?:ing)? (?:it|this|the program)`);
const WILLING =
  anyOf(`(?:would|do|will|are) you ... (?:like|want|willing|open|ready|agree|interested|comfortable|okay|wish|choose),
  (?:is|would) (?:it|that) .. okay, (?:may|can|shall|should) (?:i|we), (?:will|would|do) you, want to, ready to,
  something you .. (?:like|want|willing|open), do i have your, you are (?:agreeing|willing|choosing|saying yes)`);
const REQUEST = phrases(`${WILLING} ... ${JOIN}, do you (?:\\w+ ){0,3}consent,
  (?:give|have|provide|giving|confirm) .. consent, (?:do|would) you agree to .. (?:${PROGRAMME}|terms),
  something you (?:would|might) (?:want|like)(?![a-z ]), (?:want|like) (?:the|this) ${PROGRAMME},
  something you .. to (?:try|do|move forward|go ahead), (?:move forward|go ahead|proceed) .. (?:${PROGRAMME}|terms),
  (?:willing|like|want|open) to (?:try|trying|start|have) .. ${PROGRAMME}, is that a yes, count you in`);
/** Joining is named here, but something less is asked. */
const SOMETHING_ELSE =
  everyPhrase(`(?:hear|hearing|explain|learn|tell you|told you|consider|considering|think about|decide|deciding) ... ${JOIN},
  (?:wife|husband|daughter|son|sister|niece|partner|spouse|him|her|them) (?:to )?${JOIN},
  (?:not|rather not|decline) (?:to )?${JOIN}, before .. (?:consent|${JOIN}), (?:about|if you) ${JOIN}`);

/** Whether one question asks the member to agree, now, to take part. */
export function asksConsent({ words, context }: Ask): boolean {
  if (/\b(?:got that right|all correct|is that (?:right|correct))\b/.test(words))
    return context.some((said) => /\byou are (?:agreeing|consenting) to\b/.test(said));
  return REQUEST.test(words) && REQUEST.test(words.replace(SOMETHING_ELSE, " "));
}
