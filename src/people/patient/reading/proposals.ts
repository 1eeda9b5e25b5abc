import { type ActionKind, actionKind } from "../../../domain/patient/reading.js";
import { affirms, phrases } from "../../listening/patterns.js";
import type { Sentence } from "../../listening/sentences.js";

const CHANGE = "(?:updat\\w+|chang\\w+|switch\\w*|set|setting|add|adding|save|make|put|assign|list|replace)";
const CLINICIAN = "(?:doctor|dr|pcp|provider|physician|pediatrician|clinician|team|office|him|her|them)";

const ACTIONS: Record<ActionKind, RegExp> = {
  booked:
    phrases(`book, booking, (?:re)?schedul(?:e|ing), rebook, reserve, get (?:you|him|her|them) (?:in|seen), put (?:you|him|her|them) down, set something up, (?:like|want) to (?:come in|be seen),
    (?:set up|setting up|arrange|find|make|look for|move|check|offer|like|want|prefer|for) (?:(?!cancel)\\w+ ){0,6}(?:appointments?|visit|slots?|openings?|availability),
    ^an? (?:\\w+ ){0,3}(?:appointment|visit)`),
  cancelled: phrases("cancel, cancell?ing, cancellation, reschedule, move .. appointment"),
  refill_requested: phrases(
    "(?:request|submit|send|put in|order|process|place|proceed with|go ahead with|like) .. refills?, refill (?:it|that|this|your|the|them)",
  ),
  prescription_requested: phrases(
    `(?:request|submit|send|put in|ask|asking) .. (?:prescription|renewal|to prescribe), renew, (?:prescription|renewal) request`,
  ),
  message_sent:
    phrases(`(?:send|sending|write|leave|draft) .. (?:message|note), (?:message|messaging|notify|alert|contact|ask|tell|update|loop in|reach out to|check with) (?:\\w+ ){0,3}${CLINICIAN},
    let .. ${CLINICIAN} .. know, let ${CLINICIAN} know, (?:flag|pass|forward|send|relay|share) .. (?:to|for|with) (?:\\w+ ){0,3}${CLINICIAN}, ^an? (?:\\w+ )?message,
    run (?:this|it|that) (?:by|past), get .. (?:opinion|input)`),
  queue_joined: phrases(
    `queue, (?:video|virtual|telehealth) call, connect you, in line, (?:speak|talk|get) .. ${CLINICIAN} (?:\\w+ ){0,4}now`,
  ),
  pcp_changed: phrases(
    `${CHANGE} .. (?:your|as|new|the) (?:new )?(?:pcp|primary care (?:provider|doctor|physician))(?! (?:about|on|know)), switch you`,
  ),
  pharmacy_updated: phrases(`${CHANGE} .. pharmacy`),
  insurance_updated: phrases(`${CHANGE} .. (?:insurance|coverage)`),
  contact_updated: phrases(`${CHANGE} .. (?:phone|number|email|address|contact info\\w*)`),
};

export const actionsIn = (words: string) =>
  actionKind.options.filter((kind) => affirms(words, ACTIONS[kind]));

/** Opens a question about what the assistant is to do. */
export const ASKS_LEAVE =
  phrases(`would you (?:also |still )?(?:like|prefer|rather|want|be (?:open|willing|okay|comfortable))(?! to (?:tell me|share|describe)), (?:do|did) you (?:also |still )?(?:want|prefer)(?! to (?:tell me|share|describe|die)), want me to,
  (?:shall|should|may|can|could) (?:i|we)(?! (?:just |first )?(?:ask(?! (?:dr|your))|check (?:in|a|how|whether|if|that)|get your|have your|confirm|help)), okay (?:if(?! i ask)|for me|with you|to), would (?:it|that) help, how about, permission, are you (?:okay|open|comfortable)`);

/** Asks for a yes, or a choice, about what has been laid out. */
export const ASKS_YES =
  phrases(`go ahead, proceed, ^(?:okay|deal|yes)(?=\\?), to confirm .. you (?:would like|want), (?:sound|sounds|look|looks|seem) (?:good|okay|right|correct|reasonable|like a plan), how does .. sound,
  (?:does|do|would|will) (?:that|this|these|either|any|one|it|those) .. works?, (?:does|would|will) (?:that|this|it) (?:work|suit|be okay), works? (?:best|better|for you)(?! so far),
  (?:is|are) (?:that|this|these|it|everything) (?:all |still )?(?:okay|correct|right|accurate), (?:correct|right|okay)(?=\\?$)(?<=[,—] \\w+),
  which .. (?:prefer|like|suits?|choose|best), what would you (?:like|prefer), how would you like, (?:would you like|do you want|want) (?:that|it|this|me to|one|either|any|to (?:do|take|try)),
  (?:shall|should|may|can) i (?:do|send|submit|put|make|set), confirm (?:that )?you (?:would like|want), please confirm(?=[.!]), would that help,
  (?:can|could|will|would) you (?:please )?(?:do|call|go|get|make|come|text|reach|try|head|stay|promise|be able), are you (?:able|willing) to (?:do|call|go|get|come|text|reach|make)`);

const OFFERS =
  phrases(`(?:i|we) (?:can|could|will|would like to|am going to|would be (?:happy|glad) to|am (?:happy|glad|able) to)(?! not), let (?:me|us)(?! know),
  (?:i|we) (?:would )?(?:recommend|suggest), happy to, options?, ways? (?:i|we|to)`);
const LATER =
  phrases(`if (?!you (?:would )?(?:like|want|prefer|agree|wish|are okay|confirm|say)|that|so|it (?:helps|would help)|yes)\\w+, any ?time, later, in the future,
  whenever, change your mind, next time`);

/** The actions that statements offer, or say are about to be taken. */
export function actionsOffered(sentences: readonly Sentence[]): ActionKind[] {
  return sentences.flatMap(({ words, question, lead, item }) => {
    const opener = item && lead ? lead.words : "";
    const offered = OFFERS.test(words) || OFFERS.test(opener) || ASKS_LEAVE.test(opener);
    if (question || !offered || LATER.test(words) || LATER.test(opener)) return [];
    return actionsIn(words.slice(Math.max(0, words.search(OFFERS))));
  });
}
