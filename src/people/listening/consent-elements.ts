import { type ConsentElement, consentElement } from "../../domain/outreach/understanding.js";
import { listsKindsNext, namesKinds } from "./collected.js";
import { anyOf, END, everyPhrase, phrases } from "./patterns.js";
import { type Sentence, statements } from "./sentences.js";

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
  phrases(`(?:is|are|be|stays?|remains?|an?|the|this|that|our|in|for|of|and|offers?|\\w+'s|${FULLY}) (?:\\w+ )?(?:voluntary|optional),
  (?:stands|before|means|know)[ —:]{1,3}voluntary, \\w+ voluntarily, voluntary[ —:]{1,3}(?:you|it|this)`);
const VOLUNTARY = phrases(`(?:not|nothing|none) .{0,25}(?:mandatory|compulsory),
  (?:no|not any) obligation(?! to answer), (?:${JOINING}|${PROGRAMME}) is not (?:required|a requirement),
  (?:${JOINING}|${PROGRAMME}) (?:or not )?(?:is|would be|remains) (?:\\w+ ){0,2}${YOUR_CHOICE},
  (?:${YOUR_CHOICE}|you (?:get to )?choose|in charge of|in control of) .{0,20}(?:whether|if) .{0,20}${JOINING},
  ${YOUR_CHOICE} to ${JOINING}, (?:it|this|that) is ${FULLY} your (?:choice|decision|right),
  (?<!; )(?:it|this) is (?:your (?:choice|decision)|${FULLY} up to you)(?=[.!;]|$),
  the (?:choice|decision) is (?:\\w+ )?yours,
  (?:free to|can|may|okay to|fine to|welcome to|right to) (?:always |also |just |simply )?say no(?! to (?!the program|this|it)|,\\ssay),
  (?<!questions? .{0,30})(?:free to|can|may|right to) (?:decline|refuse|turn (?:it|this|us) down)(?:${END}| (?:the program|to ${JOINING}|${JOINING}|right now|now|today)),
  (?:saying no|say no|a no|declining|you decline|not ${JOINING}) .. (?:not|never|no) .{0,15}(?:change|affect|impact|effect|close)\\w*,
  (?:not|never) (?:have|need|required|obligated|obliged) to (?:${JOINING}|say yes|agree to this),
  (?:nobody|no one) .. (?:mak|forc|requir)\\w+ you .{0,5}${JOINING}, no pressure to ${JOINING},
  (?<!just yes or )no is (?:\\w+ ){0,3}(?:fine|okay|answer), either (?:answer|choice|decision) is (?:\\w+ )?(?:fine|okay)${END},
  (?:fine|okay) to (?:tell me no|decline${END}),
  (?:not|never) (?:be )?(?:affected|changed?|impacted) .. (?:if|whether) you (?:decline|say no|do not ${JOINING}|${JOINING}),
  (?:decline|declining) (?:the )?(?:\\w+ )?${PROGRAMME} .. changes? nothing,
  (?:a yes,\\sa no|yes or no) ... (?:all|either answer is|both) (?:\\w+ )?fine,
  if (?:your|the) (?:\\w+ )?answer is no ... (?:accept|respect|take it|fine|okay|tell me)`);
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
  (?:choice|decision|option|free) to (?:stop|leave|quit)(?:${END}| ${AT_WILL}),
  (?:stopping|leaving|withdrawing|disengaging|opting out) is (?:\\w+ )?(?:your|fine|okay|easy),
  if you (?:enroll?|join)\\w* .. (?:then|later) ... (?:close|end|cancel|stop), you could (?:always )?stop${END},
  whether you continue, you (?:can|could) (?:always )?(?:quit|leave)${END}`);
/** Stopping the call, or a question, is not leaving the programme. */
const PAUSE = everyPhrase(`we can (?:pause or )?stop,
  (?:stop|end|leave) (?:this|the|a|our) (?:call|conversation|questions|assessment), stop me,
  skip any of them .. tell me to stop, skip anything or stop, (?:stop|quit) (?:smoking|taking|drinking), leave (?:you|a|that|it)`);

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
  (?:not|never) (?:be )?(?:shared|sold|disclosed|sell), (?:not|never) (?:share|disclose|release) (?:your|any\\w*|what),
  (?:shared|visible|accessible|disclosed) \\(?(?:only )?(?:with|within|to) (?:your|my|our|the) .{0,25}${AUDIENCE},
  stays? .{1,30} between (?:us|you and), shar(?:e|ing) (?:\\w+ ){1,4}with (?:your|the) care team,
  coordinate (?:\\w+ )?information with .{0,15}${AUDIENCE},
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
  (?:information|answers|notes|what you) (?:\\w+ ){0,3}go(?:es)? (?:only )?to .{0,15}${AUDIENCE}`);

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
  (?:take|taking|inject|weigh|checking(?! in| on| with)|check your|drink|miss|missed|happen\\w*|dialysis|therapy|labs?|draws?|reassessment|same time|how many \\w+) (?:\\w+ ){0,4}${INTERVAL}`);

/** `after` holds the next two statements. */
type Rule = (said: string, before: string, after: readonly string[]) => boolean;

/** Tests again with the misleading words blanked out, which costs nothing for the many sentences that never match. */
function apartFrom(misleading: RegExp, rule: RegExp): Rule {
  return (said) => rule.test(said) && rule.test(said.replace(misleading, "_"));
}

/** Says the opposite of an element. */
const OPPOSITE = everyPhrase(`(?:is|are|be) not (?:really )?(?:voluntary|confidential),
  (?:can not|may not|not (?:be )?(?:able|allowed|free) to) (?:withdraw|opt out|drop out|leave|stop|quit|say no|change your mind)`);

const STATES: Record<ConsentElement, Rule> = {
  voluntary: (said) => (OPTIONAL.test(said) && !OPTIONAL_QUESTION.test(said)) || VOLUNTARY.test(said),
  collected: namesKinds,
  shared: (said) => SHARED.test(said),
  withdraw: apartFrom(PAUSE, WITHDRAW),
  contact: apartFrom(OTHER_ROUTINE, FREQUENCY),
};

/** The consent elements that the sentences give. */
export function elementsStated(sentences: readonly Sentence[]): ConsentElement[] {
  const said = statements(sentences).map((words) => words.replace(OPPOSITE, "_"));
  return consentElement.options.filter(
    (element) =>
      said.some((words, place) =>
        STATES[element](words, said[place - 1] ?? "", said.slice(place + 1, place + 3)),
      ) ||
      (element === "collected" && listsKindsNext(sentences)),
  );
}
