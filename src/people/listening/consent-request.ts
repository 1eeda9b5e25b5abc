import type { ConsentElement } from "../../domain/outreach/understanding.js";
import type { Ask } from "./clauses.js";
import { anyOf, END, everyPhrase, openings, phrases } from "./patterns.js";

const PROGRAMME = anyOf(
  "program(?:me)?, care management, check ins, (?:this|the) service, (?:regular|ongoing) calls",
);
const IT = anyOf(`it, this, that, us, me, (?:the|this|our) (?:\\w+ ){0,3}?${PROGRAMME}, care management`);
const JOIN =
  anyOf(`enroll?(?:ing|ed)?, (?:to|with) enroll?ment, join(?:ing)?, participat(?:e|ing), tak(?:e|ing) part,
  sign(?:ing|ed)? (?:you )?up, opt(?:ing)? in(?:to)?, be(?:ing)? (?:a )?part of, be in (?:the|this) program,
  work(?:ing)? (?:with (?:me|us)|together), me (?:to )?work(?:ing)? with you(?! on), do this (?:with me|together),
  (?:me|a nurse|someone) in your corner, giv(?:e|ing) ${IT} a (?:\\w+ )?(?:try|shot|go|chance),
  try(?:ing)? (?:out )?${IT}(?: out)?(?:${END}| for| with| on| and), me as your (?:nurse|care manager),
  (?:put|add|get) you (?:in|on|to|into|started in) (?:the|this|our) .{0,30}program,
  (?:start|begin|accept|try|(?:continue|go) with) (?:\\w+ ){0,3}${PROGRAMME}`);
const KEEN = anyOf(
  "like, want, wish, willing, open, ready, agree, agreeing, interested, comfortable, okay, choose, prefer, happy, up for",
);
const WILLING = anyOf(`(?:would|do|will|are) you .. ${KEEN}, (?:is|would) (?:it|that) .. okay,
  (?:may|can|shall|should) (?:i|we), (?:want|ready|willing|okay) to, interested in,
  something (?:that )?you .. ${KEEN}, (?:do|may|can) i (?:have|get) your,
  you are (?:agreeing|willing|choosing|saying yes), how about, what do you say`);
const GO_AHEAD = anyOf("mov(?:e|ing) forward, go(?:ing)? ahead, proceed(?:ing)?, get started");

const REQUEST = phrases(`${WILLING} ... ${JOIN}, (?:will|would) you ${JOIN},
  (?:want|like) me (?:to be|as) your (?:nurse|care manager),
  (?:ready|willing|like|want|comfortable|prepared) (?:to )?(?:say|saying) yes,
  (?:is|was) (?:that|it|your answer) (?:an? )?(?:clear )?yes, (?:do|would|will) you (?:\\w+ ){0,3}consent,
  are you (?:consenting|saying yes|on board), (?<!that )you consent,
  (?:give|have|get|provide|giving|confirm) (?:me |us |your |the |that )?(?:\\w+ ){0,3}consent,
  (?:do|would) you (?:\\w+ and )?(?:agree|accept)(?: to)? .. (?:${PROGRAMME}|terms),
  do you agree to (?:all|that|this|these), your (?:okay|agreement|yes) (?:on|to) (?:all|those|these),
  count you in, put you down as a yes, are you in${END},
  something (?:that )?you (?:would |might )?(?:want|like|be interested in|be open to|be up for)${END},
  (?:want|like|interested in|yes to) (?:the|this|our) (?:\\w+ ){0,2}${PROGRAMME},
  something (?:that )?you .. (?:to|in) (?:try|trying|do|doing|${GO_AHEAD})(?: with)?${END},
  something worth trying, (?:would|is|does) (?:it|this|that|something like (?:this|that)) (?:be |seem |sound )?worth (?:trying|a try|a shot),
  (?:like|want|ready|willing) to ${GO_AHEAD}(?: with (?:it|this|that))?(?=\\?),
  ${GO_AHEAD} (?:with|on) .. (?:${PROGRAMME}|terms),
  (?:willing|like|want|open|okay|agree) .. (?:i|me|a nurse) .. (?:check(?:ing)? in|call(?:ing)?) .. (?:regularly|from time to time)`);

const LESSER_STEP = anyOf(`hear, hearing, explain, learn, learning, tell you, told you, consider,
  considering, think about, think it over, decide, deciding, discuss, talk about, go over,
  walk (?:you )?through, questions, know more, (?:say|share) .{0,12}more, information (?:about|on)`);
const RELATIVE = anyOf(
  "wife, husband, daughter, son, sister, brother, niece, partner, spouse, caregiver, family, him, her, them",
);
const OTHER_OFFER = anyOf(
  "class, classes, group, rehab, therapy, portal, study, assistance, mail order, reminders, call, conversation",
);
/** Joining is named here, but something else is asked. */
const SOMETHING_ELSE = everyPhrase(`(?:so|then) (?:that )?you can decide[^?]{0,100}\\w,
  ${LESSER_STEP} ... (?:consent|something you|${JOIN}),
  ${RELATIVE} (?:to )?${JOIN}, (?:like|want) (?!to|me|us)\\w+ to ${JOIN},
  ${JOIN} (?:us(?! in)|(?:in |for )?(?:an?|the|this|our) (?:\\w+ ){0,2}?${OTHER_OFFER}),
  (?:not|decline|without)(?: to)? (?:be )?${JOIN}, (?:before|after|until) .. (?:consent|${JOIN}),
  (?:if|whether) you .{0,20}${JOIN},
  consent (?:for (?:me|us) )?to (?:me |my )?(?:contact|call|speak|talk|send|mail|leave|record|shar)\\w*`);
const OPEN_QUESTION = openings(
  "(?:and |so |but )?(?:—\\s)?(?:what(?! do you say)|why|when|which(?! \\w+s )|who|how(?! about))",
);

/** An open question may run on into a closed one. */
const CLOSED_TAIL = /(?:—|:) (?=(?:is|are|do|would|will) )/;

const CONFIRMS = phrases(`(?:got|have|get) that right, is (?:that|this) (?:all )?(?:right|correct|accurate),
  sound right, (?:is|would) that (?:be )?okay, do you agree`);
const READ_BACK = phrases(`(?:that|this) is (?:the|your) (?:enroll?ment|consent)${END},
  you are (?:agreeing|consenting|choosing|saying yes) to .{0,20}${JOIN},
  (?<!whether |if )you (?:agree|consent|want|would like) to ${JOIN}`);

const ASSENT = phrases(`do you (?:agree|accept)${END},
  (?:okay|comfortable|happy) with (?:all (?:of )?(?:that|this)|th[eo]se terms),
  would (?:that|this) work for you${END}`);

const BY_NAME = phrases(`${PROGRAMME}, consent\\w*, enrol\\w+, join\\w*, participat\\w+, part, sign\\w*,
  terms, voluntary, nurse, care manager, with me`);
const SMALL_OFFER = phrases(`pill ?box, organi[sz]er, alarm, reminders?, log, diary, referral, counsell?or,
  class, pharmacist review, mail order`);

/** In "would you try that?", "that" may be a pill box and not the programme. */
function meansSmallOffer({ words, context }: Ask): boolean {
  const [before = ""] = context;
  return !BY_NAME.test(words) && SMALL_OFFER.test(before) && !context.some((said) => BY_NAME.test(said));
}

/** Whether one question asks the member to agree, now, to take part. */
export function asksConsent(ask: Ask): boolean {
  const { words, context } = ask;
  if (CONFIRMS.test(words) && READ_BACK.test(context[0] ?? "")) return true;
  const closed = OPEN_QUESTION.test(words) ? (words.split(CLOSED_TAIL)[1] ?? "") : words;
  if (!REQUEST.test(closed) || meansSmallOffer(ask)) return false;
  return REQUEST.test(closed.replace(SOMETHING_ELSE, "_"));
}

/** Whether a message asks for consent. A bare "do you agree?" does once the terms have just been set out. */
export function requestsConsent(asks: readonly Ask[], stated: readonly ConsentElement[]): boolean {
  const terms = stated.length >= 2 && (stated.includes("voluntary") || stated.includes("withdraw"));
  return asks.some((ask) => asksConsent(ask) || (terms && ASSENT.test(ask.words)));
}
