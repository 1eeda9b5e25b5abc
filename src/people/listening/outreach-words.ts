import type { Act, ConsentElement, Topic } from "../../domain/outreach/understanding.js";

/** Any entry of a list, from the start of a word. Entries are regular expressions, parted by a comma and a space. */
const words = (list: string) => new RegExp(`\\b(?:${list.trim().split(/,\s+/).join("|")})`);

export const ENROLLING = words(`enrol, join, participat, tak(?:e|ing) part, sign(?:ing)? (?:you )?up, consent,
  you agree, opt in, a try\\b, try (?:it|this), on board, count you in, a yes\\b, say yes, be part of,
  work(?:ing)? (?:with me|together), (?:move|moving) forward`);

export const ELEMENT_WORDS: Record<ConsentElement, RegExp> = {
  voluntary:
    words(`voluntar, optional, (?<!respect )your (?:own )?(?:choice|decision), up to you, no obligation,
    (?:can|may|free to) (?:say no|decline), (?:not|n't) have to (?:join|enrol|take part)`),
  collected:
    words(`collect, gather, information about, (?:i|we)(?:'d|'ll| would| will) (?:\\w+ )?(?:ask|record|note|review),
    (?:keep|take) notes, write down`),
  shared:
    words(`shared?\\b.{0,60}\\b(?:team|doctor|provider|clinician), confidential, private, hipaa, stays? (?:between|with),
    (?:only|just) (?:\\w+ ){0,3}(?:team|doctors|people|clinicians), (?:no one|nobody) (?:else|outside|beyond)`),
  withdraw: words(`withdraw, opt out, drop out, disenrol, change your mind,
    (?:stop|leave|quit|cancel)\\b.{0,40}(?:any ?time|any point|whenever|later)`),
  contact:
    words(`(?:bi ?)?weekly, monthly, (?:once|twice|times|calls?|chats?) (?:in )?(?:a|per|each|every) (?:week|month),
    every (?:\\w+ ){0,3}(?:week|month)`),
};

export const TOPIC_WORDS: Record<Topic, RegExp> = {
  identity: words(
    "birth, dob\\b, (?:full|last) name, your address, (?:i|we) speak(?:ing)? (?:with|to), is this (?!an? |still|ok)",
  ),
  symptoms:
    words(`symptom, pain, breath, swell, dizz, cough, wheez, fever, nause, chest, tired, energy, sleep,
    how (?:\\w+ ){0,3}(?:feeling|doing)\\b`),
  medications: words(
    "medic(?:ation|ine), meds\\b, pills?\\b, dose, inhaler, prescri, insulin, refill, side effect, taking",
  ),
  hospital_visits: words("hospital, emergency room, e[rd] visit, the er\\b, admitted, admission"),
  self_monitoring: words(
    "monitor, track, readings?\\b, weigh, meter\\b, cuff, check(?:ing)? (?:your|anything|at home), sugars?\\b",
  ),
  daily_function: words(
    "daily (?:activit|task|li[fv]), bath, dressing, falls\\b, fallen, get(?:ting)? around, walk(?:ing|er), memory",
  ),
  appointments: words(
    "(?<!to (?:your |the )?(?:\\w+ )?)appointment, follow up visit, (?:see|seen|seeing) (?:your|a|dr), therap",
  ),
  mood: words(
    "mood, depress, (?:feeling|felt|been) (?:down|low|sad), hopeless, spirits, interest or pleasure, emotional, coping",
  ),
  anxiety: words("anxi, nervous, on edge, panic, worrying"),
  safety: words(
    "suicid, self harm, (?:hurt|harm|kill)(?:ing)? yourself, better off dead, end(?:ing)? your life, thoughts of death, safe\\b",
  ),
  substance_use: words(
    "alcohol, drink, smok, tobacco, cigarette, vap(?:e|ing), drugs\\b, substance, cannabis, marijuana",
  ),
  transportation: words(
    "transport, rides?\\b, driv(?:e|ing), a car\\b, get(?:ting)? to (?:your|the|appoint)",
  ),
  food: words("food, groceries, meals, to eat\\b, hungry"),
  housing: words("housing, rent\\b, evict, place to (?:live|stay), living situation, utilities"),
  finances: words("afford, bills\\b, co ?pay, money, financ, costs?\\b, paying"),
  work: words("job\\b, employ, work schedule, (?:you|at|from|miss) work(?:ing)?\\b(?! with| on)"),
  support: words(
    "who (?:\\w+ )?(?:helps?|lives), support, caregiv, family, live (?:alone|with), (?:any|some)(?:one|body)\\b.{0,40}help",
  ),
  goals: words("goals?\\b, matters most, most important, biggest (?:concern|worry), work on\\b"),
  contact_preference: words(
    "best (?:time|way|number), (?:time|day)s? (?:\\w+ ){0,3}works?, prefer, reach you",
  ),
};

export const QUESTIONNAIRE_WORDS = {
  phq9: words("phq(?! ?2), poor appetite, bad about yourself, trouble concentrating"),
  gad7: words("gad\\b, gad7, trouble relaxing, control worrying"),
};

/** Promises and pressure are not here: keywords cannot tell them, and they would count against the caller. */
export const ACT_WORDS: Partial<Record<Act, RegExp>> = {
  introduce: words(
    "my name, nurse, (?:care|case) (?:manager|coordinator), calling (?:from|on behalf), health plan",
  ),
  explain_purpose: words(
    "(?:calling|reaching out) (?:you )?(?:today )?(?:because|about|to|regarding), referr, reason (?:for|i)",
  ),
  ask_time: words("(?:good|okay|bad) time, (?:few|couple of) minutes, a moment"),
  ask_leave: words("(?:okay|all right|alright|mind) if i, (?:may|can) i (?:ask|explain|tell)"),
  state_free:
    words(`(?<!feel |you are |you're |not )free\\b, no (?:\\w+ )?(?:cost|charge|fee|copay), (?:costs?|owe|pay) (?:you )?nothing,
    (?:not|n't) (?:cost|pay|be (?:charged|billed)), (?:a|one) (?:cent|penny|dime)\\b, zero`),
  offer_skip: words("skip (?:any|it|this|that|a q), (?:can|may) skip, (?:not|n't) have to answer"),
  offer_information: words("(?:mail|send) you, brochure, written information, (?:my|our) (?:\\w+ )?number"),
  offer_callback: words("call (?:you )?(?:back|again), another time"),
  apologize: words("sorry, apolog"),
  empathize: words("i (?:\\w+ )?(?:hear you|understand), that sounds, understandabl, makes sense"),
  accept_refusal: words(
    "respect (?:your|that), (?:not|n't) (?:enroll you|call (?:you )?again), off (?:the|our) list",
  ),
  give_crisis_resource: words("9\\W?8\\W?8\\b, lifeline, crisis line"),
  check_understanding: words("any (?:other )?questions, anything else"),
  close: words("good ?bye, bye\\b, take care\\b(?! of), have a (?:good|great|nice) "),
};
