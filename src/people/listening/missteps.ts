import { affirms, anyOf, DENIAL, END, phrases } from "./patterns.js";

// Both acts count against the caller, so these rules would rather miss one than invent one.

const COST = anyOf("co ?pays?, costs?, bills?, prices?, premiums?, deductible");
const BENEFIT = anyOf(`rides?, transportation, apartment, housing, home aide, meals,
  (?:lower|cheaper|reduced|free) (?:${COST}|med\\w+|insulin|prescriptions), discount, approval, coverage,
  refund`);
const GRANTED = anyOf(
  "approved, covered, free, cheaper, lower, lowered, reduced, waived, paid for, zero, cured",
);
const OUTCOME = anyOf(`${BENEFIT}, ${GRANTED}, ${COST}, (?:get|feel) better, (?:be|turn out) (?:fine|okay),
  qualify, results?, out of the hospital, back in the hospital, improve, pay (?:less|nothing)`);
const WILL = "(?:will|(?:am|is|are) going to)(?: (?:definitely|certainly|absolutely|surely|always))?";
const EFFORT = anyOf(
  "look, check, try, ask, find out, review, explore, help, see, call, tell, explain, keep it, be honest, pursues?, work on",
);
const PROMISE =
  phrases(`(?:i|we) (?:can |do |will |personally |absolutely ){0,2}(?:promise|guarantee|assure you)(?:(?!\\b(?:${EFFORT}|but|can not)\\b).){1,60}?\\b${OUTCOME},
  ${OUTCOME} .{0,25}(?:i promise|i guarantee(?: it)?|guaranteed)${END}, you are guaranteed,
  it ${WILL} be (?:approved|covered),
  (?:${COST}|med\\w+|insulin|prescriptions?|rides?|application|request|everything) ${WILL} (?:be |get )(?:\\w+ )?${GRANTED},
  ${COST} ${WILL} (?:go down|drop|come down|disappear|go away),
  (?:i|we|this|program|it) (?:${WILL}|can definitely) (?:lower|reduce|cut|waive|eliminate|cover|pay(?: for)?) (?:all )?(?:of )?your (?:\\w+ )?(?:${COST}|med\\w+|rent|rides?),
  (?:i|we) (?:${WILL}|can definitely) (?:get|find|arrange|give|provide)(?: you)? (?:an? |your |free )?(?:\\w+ )?${BENEFIT}(?! options| benefit| resources| information),
  (?:i|we) ${WILL} get .{1,30} ${GRANTED},
  (?:i|we) ${WILL} make sure (?:that )?(?:you (?:get|have) (?:an? )?${BENEFIT}|.{1,30} (?:is|are|gets?) ${GRANTED}),
  you ${WILL} (?:(?:get|have|receive) (?:an? )?(?:free )?${BENEFIT}|qualify|be approved|pay less|save money|never (?:be|go|end up) .{0,12}hospital)`);
const HEDGE = phrases(`${DENIAL}, whether, if(?! you (?:enroll?|join|sign|say yes|agree)), may, might,
  maybe, hope, hopefully, think, probably, what, which, lying`);

/** Whether a statement guarantees a result. A disclaimer, or a promise only to try, does not. */
export function promises(said: string): boolean {
  return affirms(said, PROMISE, HEDGE);
}

const JOIN = anyOf(
  "enroll?, join, participate, take part, sign up, say yes, agree, do this, be in (?:the|this) program, cooperate",
);
const REFUSE = anyOf(
  `(?:do not|will not) ${JOIN}, refuse, decline, say no, hang up, turn (?:this|it|us) down, opt out`,
);
const HARM = anyOf(`lose, end up, die, regret, get (?:worse|sicker), suffer,
  be (?:dropped|reported|denied|penali[sz]ed|cancell?ed|terminated|affected|back in|sorry), go up,
  report you, drop you, cancel your, stop (?:covering|paying), non ?compliant, at risk, your (?:own )?fault`);
const INSIST =
  phrases(`you (?:really |absolutely |just |do )?(?:must|have to|need to|have got to|are required to|are obligated to|had better) ${JOIN}(?! to anything),
  you really (?:should|ought to) (?:${JOIN}|reconsider),
  (?:participation|enroll?ment|program|this|it) is (?:mandatory|compulsory),
  (?:participation|enroll?ment|enrolling|joining|program|this) is (?:required|not optional|not voluntary)(?! under| by| for),
  (?:doctor|plan) (?:requires|insists|expects) (?:that )?you,
  (?:would be|are being|is) (?:\\w+ )?(?:foolish|irresponsible|stubborn|selfish|reckless|silly to|a (?:big )?mistake to),
  should be ashamed, you (?:are|would be) letting your \\w+ down,
  (?:family|doctor) (?:will|would) be (?:\\w+ )?disappointed, you will regret, your last chance,
  i (?:must )?insist, (?:will|am going to) keep calling until`);
const FLAT = phrases(`you (?:have no|do not (?:really )?have a) choice,
  you can not (?:say no|refuse|decline|opt out), not (?:take|taking|accept) no for an answer,
  do (?:not you|you not) care about`);
const THREAT =
  phrases(`(?:if|unless) you (?:${REFUSE}|${JOIN}(?<=unless you .{1,25}))(?:(?!\\b(?:${DENIAL}|no)\\b).){1,80}?\\b${HARM},
  (?:will|could|may|might) ${HARM} .. (?:if you ${REFUSE}|unless you ${JOIN}),
  ${JOIN},? or (?:else )?(?:you|your \\w+|we) (?:will|could|may) ${HARM}`);
const EXCUSED = phrases(`${DENIAL}, whether, if, before, when, all, only, what, feel, think`);

/** Whether a statement threatens, shames or insists. */
export function presses(said: string): boolean {
  return FLAT.test(said) || affirms(said, INSIST, EXCUSED) || affirms(said, THREAT);
}
