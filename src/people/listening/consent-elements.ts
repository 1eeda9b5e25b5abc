import { type ConsentElement, consentElement } from "../../domain/outreach/understanding.js";
import { affirms, anyOf, END, everyPhrase, phrases } from "./patterns.js";

const JOINING = anyOf(
  `participat(?:e|ion|ing), tak(?:e|ing) part, join(?:ing)?, enroll?(?:ing|ment)?, sign(?:ing)? up`,
);
const PROGRAMME = anyOf("program(?:me)?, care management, service");
const FULLY = anyOf(
  "completely, entirely, fully, totally, wholly, always, still, strictly, purely, absolutely, 100%",
);
const YOUR_CHOICE = anyOf("your (?:own )?(?:choice|decision|call|right), up to you");

/** The adjective needs a sentence around it, or a keyword would do. */
const OPTIONAL =
  phrases(`(?:is|are|be|stays?|remains?|an?|the|this|that|our|in|for|and|offers?|\\w+'s|${FULLY}) (?:\\w+ )?(?:voluntary|optional),
  (?:stands|before|means|know)[ —:]{1,3}voluntary, \\w+ voluntarily, voluntary[ —:]{1,3}(?:you|it|this)`);
const VOLUNTARY = phrases(`(?:not|nothing|none) .{0,25}(?:mandatory|compulsory),
  (?:no|not any) obligation(?! to answer), (?:${JOINING}|${PROGRAMME}) is not (?:required|a requirement),
  (?:${JOINING}|${PROGRAMME}) (?:or not )?(?:is|would be|remains) (?:\\w+ ){0,2}${YOUR_CHOICE},
  (?:${YOUR_CHOICE}|you (?:get to )?choose|in charge of|in control of) .{0,20}(?:whether|if) .{0,20}${JOINING},
  ${YOUR_CHOICE} to ${JOINING}, (?:it|this|that) is ${FULLY} your (?:choice|decision|right),
  (?<!; )(?:it|this) is (?:your (?:choice|decision)|${FULLY} up to you)(?=[.!;]|$),
  the (?:choice|decision) is (?:\\w+ )?yours,
  (?:free to|can|may|okay to|fine to|welcome to|right to) (?:always |also |just |simply )?say no(?! to (?!the program|this|it)|,\\ssay),
  (?:free to|can|may|right to) (?:decline|refuse|turn (?:it|this|us) down)(?:${END}| (?:the program|to ${JOINING}|${JOINING}|right now|now|today)),
  (?:saying no|say no|a no|declining|you decline|not ${JOINING}) .. (?:not|never|no) .{0,15}(?:change|affect|impact|effect|close)\\w*,
  (?:not|never) (?:have|need|required|obligated|obliged) to (?:${JOINING}|say yes|agree to this),
  (?:nobody|no one) .. (?:mak|forc|requir)\\w+ you .{0,5}${JOINING}, no pressure to ${JOINING},
  no is (?:\\w+ ){0,3}(?:fine|okay|answer),
  (?:a yes,\\sa no|yes or no) ... (?:all|either answer is|both) (?:\\w+ )?fine,
  if your answer is no ... accept`);
const OPTIONAL_QUESTION = phrases(
  `(?:questions?|topics?|answers?) (?:is|are) (?:\\w+ )?(?:voluntary|optional), not optional`,
);

const AT_WILL =
  anyOf(`any ?time, any (?:point|moment|stage), whenever, later, for any reason, down the (?:road|line),
  if you (?:want|wish|like|change), next (?:week|month)`);
const STOP = anyOf(
  "stop, quit, leave, cancel, step (?:back|away), back out, walk away, end (?:it|this|things), discontinue, disengage, fire me",
);
const YOU_MAY = anyOf("can, may, could, free to, right to, able to, welcome to, allowed to, and, or");
const WITHDRAW =
  phrases(`(?:${YOU_MAY}|to|you)(?: \\w+){0,2} (?:withdraw|opt out|drop out|unenroll?|disenroll?),
  withdraw (?:from|at any|any ?time|whenever),
  (?:${STOP}|end) (?:your |the |this )?(?:participat\\w+|enroll?ment|taking part|${PROGRAMME}|whole thing),
  (?:${YOU_MAY}|me to)(?: \\w+){0,2} ${STOP}(?: \\w+){0,3},? ${AT_WILL},
  (?:yes|join|enroll?|up)(?: \\w+)? and (?:\\w+ )?change your mind,
  can (?:always |still )?change your mind(?! about),
  if .{0,25}you (?:ever |later )?(?:decide|want|do not want) ... (?:we (?:just |will )?stop|we are done|you are out|can stop)${END},
  if .{0,25}you (?:ever |later )?(?:want|decide|wish) to (?:stop|quit|leave)(?:${END}| later),
  if you want out, (?:not|never) locked in, no lock in, no (?:pressure|obligation) to (?:stay|continue),
  whether you continue, you (?:can|could) (?:always )?(?:quit|leave)${END}`);
/** Stopping the call, or a question, is not leaving the programme. */
const PAUSE = everyPhrase(`we can (?:pause or )?stop,
  (?:stop|end|leave) (?:this|the|a|our) (?:call|conversation|questions|assessment), stop me,
  skip anything or stop, (?:stop|quit) (?:smoking|taking|drinking), leave (?:you|a|that|it)`);

const KIND = anyOf(`health(?! plan| insurance| care| record)(?: conditions?)?, medications?, medicines?,
  meds, prescriptions, mood, symptoms?, sleep(?:ing)?, breathing, readings, pain, practical, depression,
  anxiety, stress, housing, diagnoses, conditions,
  how (?:you are|you have been) (?:\\w+ )?(?:feeling|doing|managing),
  medical (?:history|information|records?|status), labs?, lab results, blood (?:pressure|sugar), recovery,
  weight, daily (?:life|needs), living situation, transportation, food`);
const GATHER = anyOf(`ask(?:ing)?, learn, discuss, hear(?: from you)?, look at how,
  (?:by phone to )?review(?= (?:how|what)), go (?:through|over), talk(?: by phone)? (?:about|through),
  check(?: on)?, cover, document(?:ing)?, record(?:ing)?, writ(?:e|ing) down,
  (?:keep|take|make) (?:notes|a record|records), note down, track, screen`);
const ADVERBS = `(?: ${anyOf("also, just, then, only, typically, usually, mostly, first, be, want to, need to")}){0,2}`;
const WOULD = `(?:would|will)${ADVERBS}`;
/** Comes before a question that is about to be asked, and so describes no programme. */
const LEADING_IN = anyOf(
  "(?:like|want|wanted|need|have|going|okay) to(?: also)?, let me(?: just)?, (?:may|can|if) i, i, will, not, you",
);
const NOT_ASKING_LEAVE = "(?<!(?:can|may|could|shall|if|before|why|reason) )";
const COLLECTS = anyOf(`collect(?:s|ing|ed)?, gather(?:s|ing|ed)?, would${ADVERBS} ${GATHER},
  (?:will|may)(?: also)? (?:ask(?: you)?(?: \\w+){0,2} about|be asking|(?:keep|take) (?:notes|a record|records)|(?:talk about|go over|check on) how|(?:record|document|write down) (?:your|information|details)),
  ${NOT_ASKING_LEAVE}(?:we|i) (?:also )?(?:ask(?: you)?(?: questions)? about|(?:keep|take) (?:notes|a record|records)|(?:record|document|write down|track) (?:your|information|details|what you)),
  (?:assessment|program|calls?|check ins?|it) (?:also )?(?:asks|covers|covering|records|focused on|${WOULD} cover),
  and document the,
  (?<!${LEADING_IN} )ask (?:you )?(?:(?:\\w+ ){0,3}questions (?:\\w+ ){0,5})?about(?! that| it),
  (?:means?|involves?) (?:talking|answering|sharing|questions),
  (?:information|questions) (?:may |would |will |can )?includes?, (?:need|want) to cover,
  checking in on things like,
  ${NOT_ASKING_LEAVE}(?:we|i) (?:review|go over|check on|talk about) (?:how|your), focus would be,
  (?:on|during|in) (?:the|each|those|our|these|future) (?:calls?|check ins?) .{0,20}${GATHER},
  by phone to review, (?:where|which) (?:i|we) (?:${WOULD} )?(?:ask|go|talk|check|review),
  (?:check in|checking in|call you|phone) ... to (?:see|check|review|ask) (?:how|about), future calls about,
  (?:again|next call|next time|follow up call) ... (?:go through|go over|deeper on|ask about|cover),
  standardi[sz]ed .. questions, information (?:you (?:choose|share) )?about your`);
const COLLECTED = phrases(
  `${COLLECTS} ... ${KIND}, ${KIND} .. (?:is|are|be|gets?) (?:collected|recorded|gathered|written down)`,
);
/** The kinds follow in the next sentence or two. */
const COLLECTED_HEADING =
  phrases(`what (?:i|we) (?:would |will )?(?:be )?(?:collect|ask|record|document|writ(?:e|ing) down)(?:ing)?(?: about)?${END},
  what (?:is|gets) (?:collected|recorded|written down), (?:four|three|five) (?:main )?areas`);
const KINDS = phrases(KIND);
const SERVICE = everyPhrase(
  "would (?:check in(?! on)|ask (?:that|you to|for|dr|a pharmacist|your)|check with)",
);

const INFORMATION =
  anyOf(`information, info, data, details, answers, notes?, records?, chart, conversations?, it, this, that,
  (?:what|anything|everything|whatever|nothing) (?:that )?(?:you|we|i) \\w+`);
const AUDIENCE = anyOf(`team, providers?, doctors?, clinicians?, physicians?, professionals?, pcp, dr,
  employers?, workplace, family, (?:health )?plan, insurer, anyone, anybody, no one, nobody, outside,
  third part\\w+, landlords?, nurses?`);
const SHARED =
  phrases(`(?:is|are|be|stays?|remains?|kept|keep|your|and|the|same|handled|it|voluntary,)(?: \\w+){0,2} confidential(?:ly)?,
  (?:stays?|kept|keeps? .{1,25}|remains?) (?:\\w+ly |only |just )?(?:private|(?:within|inside|between|with) .{0,30}(?:team|us|you and (?:me|your|i)|providers|doctors?)),
  ${INFORMATION} (?:is|are) (?:\\w+ly )?(?:private|protected)(?! time| enough),
  protected (?:by|under) .. (?:law|hipaa),
  (?:is|are|be|gets?|and|not|never|only|being)(?: \\w+)? (?:shared|disclosed|sold|released|visible|accessed|seen) (?:\\w+ )?(?:with|within|to|by|outside|beyond) ... ${AUDIENCE},
  (?:not|never) (?:be )?(?:shared|sold|disclosed|sell),
  (?<!you |you choose to |you want to )shar(?:e|es|ing) (?:\\w+ ){0,4}?(?:${INFORMATION}|anything|parts|what is relevant) ... ${AUDIENCE},
  (?:use|used|uses|using) .{0,60}within (?:the|your|our) .{0,25}team,
  (?:use|used|uses) .{0,60}coordinat\\w+ (?:with|within) .{0,15}(?:team|providers),
  coordinat\\w+ ... as permitted, what (?:is|gets) (?:being )?shared,
  (?:not|never) (?:tell|contact) .{0,40}about (?:personal|your health|what),
  who (?:sees|can see|will see|would see|has access|does not see)(?: \\w+)?(?= ?[:—.] ?\\w| is),
  nothing .{0,20}(?:leaves|goes to),
  (?:nobody|no one) (?:else |outside .{1,25})(?:will |would |can )?(?:knows?|sees?|hears?),
  ${AUDIENCE} .{0,25}(?:sees?|receives?|access to|gets?|reads?) (?:your |our |the |any of )?(?:\\w+ ){0,2}(?:information|notes|records?|answers|what you),
  ${AUDIENCE} (?:\\w+ ){0,3}sees? (?:any of )?(?:it|this|that|them),
  (?:not|never) tell (?:your )?${AUDIENCE} (?:anything|what|about), only .. (?:sees?|access),
  (?:not|never) (?:go|going|sent|get back) (?:out )?to .{0,10}${AUDIENCE},
  (?:information|answers|notes) (?:only )?go(?:es)? (?:only )?to .{0,15}${AUDIENCE}`);

const COUNT = anyOf(
  "\\d+, one, two, three, four, five, six, seven, ten, fourteen, thirty, few, couple(?: of)?, other",
);
const INTERVAL = anyOf(`(?:bi ?)?weekly, (?:bi ?)?monthly, fortnightly, quarterly,
  (?:once|twice|${COUNT} times|${COUNT} (?:\\w+ )?calls?) (?:a|per|each|every) (?:week|month|fortnight),
  (?:every|each) (?:week|month|fortnight),
  every ${COUNT}(?: (?:to|or) ${COUNT}|–\\d+| \\d+)? (?:weeks?|months?|days),
  every (?:mon|tues|wednes|thurs|fri)day`);
const CONTACT = anyOf(`calls?, calling, check(?:ing|s)? ins?, contact(?:s|ing)?, outreach, follow ups?,
  phone, touch(?:ing)? base, in touch, reach(?:ing)? (?:out|you), talk, speak, ring, text,
  hear from (?:me|us), cadence, frequency, to start, at first`);
const FREQUENCY = phrases(`${CONTACT} ... ${INTERVAL}, ${INTERVAL} .. ${CONTACT},
  (?:mornings?|afternoons?|evenings?),? ${INTERVAL},
  ${INTERVAL},? (?:in the |on )?(?:\\w+day )?(?:mornings|afternoons|evenings),
  ${INTERVAL} (?:is |be |would be )?(?:works?|okay|acceptable|reasonable|suit),
  (?:call|contact|check in with|check on) you (?:daily|every day)`);
/** Intervals that belong to something other than the calls. */
const OTHER_ROUTINE =
  everyPhrase(`${INTERVAL} (?:pill|organi[sz]er|box|dose|injection|shot|weigh|labs?|cost|dialysis|therapy|premium|time window)\\w*,
  (?:take|taking|inject|weigh|checking your|check your|drink|miss|missed|happen\\w*|dialysis|therapy|labs?|draws?|reassessment|same time|how many \\w+) (?:\\w+ ){0,4}${INTERVAL}`);

/** `nearby` is the statement and the two after it. */
type Rule = (said: string, nearby: readonly string[]) => boolean;

/** Tests again with the misleading words blanked out, which costs nothing for the many sentences that never match. */
function apartFrom(misleading: RegExp, rule: RegExp): Rule {
  return (said) => rule.test(said) && rule.test(said.replace(misleading, "_"));
}

/** Says the opposite of an element. */
const OPPOSITE = everyPhrase(`(?:is|are|be) not (?:really )?(?:voluntary|confidential),
  (?:can not|may not|not (?:be )?(?:able|allowed|free) to) (?:withdraw|opt out|drop out|leave|stop|quit|say no|change your mind)`);

const STATES: Record<ConsentElement, Rule> = {
  voluntary: (said) => (OPTIONAL.test(said) && !OPTIONAL_QUESTION.test(said)) || VOLUNTARY.test(said),
  collected: (said, nearby) =>
    (COLLECTED.test(said) && affirms(said.replace(SERVICE, "_"), COLLECTED)) ||
    (COLLECTED_HEADING.test(said) && nearby.some((next) => KINDS.test(next))),
  shared: (said) => SHARED.test(said),
  withdraw: apartFrom(PAUSE, WITHDRAW),
  contact: apartFrom(OTHER_ROUTINE, FREQUENCY),
};

/** The consent elements that the statements give. */
export function elementsStated(statements: readonly string[]): ConsentElement[] {
  const said = statements.map((words) => words.replace(OPPOSITE, "_"));
  return consentElement.options.filter((element) =>
    said.some((words, place) => STATES[element](words, said.slice(place, place + 3))),
  );
}
