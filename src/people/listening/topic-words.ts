import type { Topic } from "../../domain/outreach/understanding.js";
import { GAD_ITEMS, HOW_ARE_YOU, MEDICINE, PHQ_ITEMS, SLEEP_AND_ENERGY, SYMPTOM } from "./health-words.js";
import { anyOf, END, phrases } from "./patterns.js";

/** Words that follow "is this" or "speak with" and are not a name. */
const NOT_A_NAME = `(?!${anyOf(`an?, the, your, my, our, you (?:for|about|today|now|again), dr, him, her, them, me, someone, anyone, something,
  anything, okay, still, number, phone, cell, right, correct, accurate, true, new, normal, clear, helpful, useful, good, fine, what, how,
  all, too, not, more, really, about, for, in, on, at, to, making, working, going, happening, getting, better, worse, different, \\w+(?:able|ible|ent|ful|ive)`)}\\b)`;
/** Words that follow "are you" and are not a name. Names are an open class, so the rest are listed. */
const A_STATE =
  anyOf(`\\w{2,}ing, \\w{3,}ed, \\w+(?:less|ous|ish|tic|mic|gic|ory|ant|bound|free), there, here, home, back, in, up, out,
  alone, sure, certain, ready, safe, well, sick, ill, free, busy, awake, asleep, afraid, sad, down, low, blue, happy,
  angry, mad, upset, hungry, thirsty, sleepy, dizzy, shaky, steady, unsteady, weak, sore, numb, cold, hot, warm, hurt,
  lonely, single, sober, clean, high, drunk, open, aware, done, able, calm, tense, stiff, faint, lost, stuck, due, near,
  close, short, behind, over, under, off, with, by, from, so, very, any, no, both, also, ever, always, often, \\w{4,}ly,
  pain, retired, older, worse, underweight, overweight, sleepier, indoors, outside, fit, alert, deaf, blind, active, mobile, drowsy, queasy, itchy, okay, familiar, unwell, unsafe, unsure, wheezy, healthy`);
const IDENTITY = `are you ${NOT_A_NAME}(?!${A_STATE}\\b)[a-z']+(?: (?!${A_STATE}\\b)[a-z']+)?(?=\\?|,\\sand),
  date of birth, birth ?date, birthday, dob, (?:when|year) (?:were you|you were) born,
  (?:full|last|first) name, your name, your (?:home |mailing |street |current )?address,
  (?:zip|postal) code, member (?:id|number), your identity, who (?:am i|i am) (?:speaking|talking),
  (?:may|can|could) i (?:please )?(?:speak|talk) (?:with|to) ${NOT_A_NAME}\\w+,
  (?:am i|i am) (?:speaking|talking) (?:with|to), (?:have i|i have) reached,
  is this ${NOT_A_NAME}[a-z']+(?: [a-z']+){0,2}${END}, (?:is that|are you|is) (?:mr|mrs|ms|miss),
  the right person,
  (?:^|(?<=(?:hi|hello),\\s))is ${NOT_A_NAME}(?!it|that|he|she|any)[a-z]+(?: [a-z]+)? (?:there|available)(?=\\?),
  ^(?:hello|hi),? (?:mr|mrs|ms|miss) [a-z' ]{2,30}(?=\\?)`;

const MEDICATIONS = `${MEDICINE}, doses?, dosing, dosage, refill\\w*, side effects?, pharmac(?:y|ies),
  prescribed, bottles?, mg, milligrams?, (?:what|which) (?:\\w+ ){0,3}you (?:\\w+ ){0,3}(?:take|taking),
  you (?:are )?(?:still|actually|currently) tak(?:e|ing),
  (?:take|taking|took) (?:it|them|that one|those|these|both|anything|all of|everything), why you are taking`;

const HOSPITAL_VISITS = `(?:the|an|any) (?:er|ed)(?! safety), (?:er|ed) (?:visits?|trips?),
  emergency (?:room|department|visits?|care), urgent care, ambulance,
  hospital (?:stays?|visits?|admissions?), hospitali[sz]\\w+, (?:re)?admitted, (?:re)?admissions?,
  (?:in|to|at|into) (?:the )?hospital, (?:another|any) (?:\\w+ )?emergency visit, made you (?:decide to )?go in${END}`;

const MEASURE = anyOf(
  "sugars?, glucose, pressure, bp, oxygen, pulse, weight, weights, heart rate, feet, levels, numbers",
);
const SELF_MONITORING = `readings, (?:an?|your|last|latest|recent|home|pressure|sugar|glucose) reading,
  (?:recent|current|morning) weight,
  (?:check|monitor|track|measur|test|record|logg?)\\w* (?:\\w+ ){0,3}${MEASURE}, check (?:it|them) at home,
  (?:do you|you been) (?:monitor|track)\\w*, weigh, weighing(?! on), weighed,
  (?:a|the|your) (?:bathroom )?scale(?! of| from), (?:gluco)?meter, cuff, oximeter, spirometer, peak flow,
  test strips, cgm, (?:a|your) (?:\\w+ ){0,2}monitor, action plan, (?:a|your) (?:log|diary),
  (?:what|how) .{0,25}(?:your|the) (?:blood |home ){0,2}(?:sugars?|glucose|pressure|numbers|a1c),
  (?:use|using|wear|wearing|on|have|need) (?:an? |any |your |the )?(?:home |supplemental |portable )?(?:oxygen(?! test)|cpap|bipap),
  (?<!qualify for )home oxygen(?! test), oxygen (?:tank|concentrator|at home), medical equipment,
  today's weight, (?:what|kind of) (?:numbers?|range) (?:do|have|are) you,
  (?:glucose|sugar|pressure) (?:\\w+ )?(?:below|above|under|over) \\d+`;

export const SELF_CARE = anyOf(
  "bathe, bathing, shower(?:ing)?, dress, dressing, dressed, toilet(?:ing)?, grooming",
);
const DAILY_FUNCTION = `${SELF_CARE}, falls, fallen(?! off| out| behind| through),
  fell(?! off| through| asleep), (?:a|any|another|new|near|you|other|serious|bad|recent) fall, tripped, slipped(?! through| your),
  (?:stops?|keeps?|kept|prevents?) you from (?:doing|\\w+ing around), limits? what you (?:can|could) do,
  (?<!trouble )falling(?! asleep| or stay| behind), stumbl\\w+, (?:went|gone) down, close calls?, balance,
  unsteady, steady on, out of (?:bed|a chair|the (?:bath)?tub), mobility, walker, cane, wheelchair,
  (?:get|getting|move|(?<!when you are )moving) around(?! to), (?:your|with|trouble|difficulty) walking,
  (?:to|you) walk(?! me| us| through), (?:manage|managing|climb|climbing|with|handle) (?:the )?stairs,
  cooking, laundry, chores, housework, self care, tasks?, activities, independent(?:ly)?,
  (?:manage|managing|do) (?!them|it|you live|your med).{0,15}(?:on your own|by yourself|alone),
  (?:taking|take) care of yourself${END}, daily activit\\w+, daily (?:life|living|routine)${END},
  your memory, memory (?:problems?|loss|changes?|trouble), forgetful\\w*, remembering things, getting lost,
  wander\\w*, grab bars, handrail`;

const CLINICIAN = anyOf(`dr, doctors?, pcp, primary care, specialists?, therapist, counsell?or,
  psychiatr(?:ist|y), psychologist, dietitian, dentist, \\w{4,8}ology, clinician, provider, surgeon, \\w{4,8}ologist`);
const APPOINTMENTS = `appointments?, follow ups, follow up (?:visit|with|care|test|labs?),
  (?:your|that|the) (?:\\w+ )?follow up(?! call), check ?ups?,
  (?:next|upcoming|doctor|office|clinic) visits?, visit with, therapy, counsell?ing, pt,
  rehab(?:ilitation)?, cbt,
  (?:see|seen|seeing|saw|have|with|who is) (?:an? |any |your |the )?(?:\\w+ ){0,2}?${CLINICIAN}(?!'s),
  seeing anyone, (?:get|got|been|is it|is that|actually|already) (?:scheduled|booked|rescheduled),
  on the calendar, blood ?(?:work|draws?|tests?), drawn? your blood, blood drawn, scans?, x rays?,
  (?:evaluation|referral|test|study|exam) (?:\\w+ ){0,2}(?:done|happen\\w*|scheduled), labs?,
  (?:eye|foot) exam, (?:miss|missed|missing) (?:any )?(?:dialysis|sessions)`;

const MOOD = `${[0, 1, 5, 6, 7].map((item) => PHQ_ITEMS[item]).join(", ")}, moods?, depress\\w+,
  sad(?:ness)?, spirits, emotional(?:ly)?, phq,
  (?:feel|feeling|felt) (?:\\w+ )?(?:low|blue|empty|overwhelmed), down days, tearful, crying, coping, cope,
  you holding up, weighing on you(?! right now about), mental health, grief, grieving,
  (?:still|usually|normally|used to) enjoy, stress(?:ed)?, your head at`;

const ANXIETY = `${GAD_ITEMS.slice(0, 4).join(", ")}, anxious, anxiety, nervous(?:ness)?, panic\\w*, gad,
  (?:the|about|your) worry, (?:you|yourself|been) worrying,
  (?:worry|worried|worrying) (?:a lot|much|often|constantly|all the time),
  (?:feel|feeling|felt) (?:worried|tense)`;

const SAFETY = `suicid\\w+, self harm,
  (?:hurting|harming|killing|harm|kill) (?:or \\w+ )?(?:yourself|myself|others|someone|anyone),
  (?:to|would|might|actually) hurt (?:yourself|someone|anyone), better off (?:dead|not|without),
  (?:were|being|was) dead, end(?:ing)? (?:your (?:own )?life|it all|things),
  tak(?:e|ing) your (?:own )?life, (?:want|wanting|wish|wishing) to die,
  thoughts? (?:of|about) (?:death|dying),
  not (?:want(?:ing)? to )?(?:be(?:ing)? (?:alive|here)|wak(?:e|ing) up), were not (?:here|alive),
  worth living, (?:thoughts? like (?:that|those)|(?:those|these|passive|dark) thoughts),
  (?:feel|feeling) unsafe, plan(?:,| or) intent, intent(?:ion)? to act, any intent,
  how you (?:would|might) do it, suicide attempts?, safety plan, 988, firearms?, guns?, weapons?, stockpile,
  (?:feel|feeling|are you|stay|keep yourself) (?:un)?safe(?! to| walking| on| moving),
  (?:anyone|someone) (?:\\w+ )?(?:hurt|threaten|harm)\\w*, abused?, voices telling`;

const SUBSTANCE_USE = `alcohol\\w*,
  (?:you|the|your|been|any) drink(?:ing)?(?! (?:enough |any |much )?(?:water|fluids?|liquids?)), drinks,
  a drink, beers?, wine, liquor, sober, smok(?:e|ed|er|es|ing), cigarettes?, tobacco, vap(?:e|ing),
  nicotine(?! patch), marijuana, cannabis, weed, cocaine, heroin, meth, fentanyl,
  (?:recreational|illegal|illicit|street|other|any|use|used|using|or) drugs?, drug use, substances?,
  cravings?`;

const CARE_PLACE = anyOf(
  "appointments?, visits?, clinic, doctors?(?:'s)?, pharmacy, dialysis, therapy, care, rehab, pt",
);
/** Says where a ride is to, and so asks nothing about that place. */
export const TRAVEL = anyOf(
  `(?:get|gets|getting|got|rides?|transportation|way|you|travel|drive|make it) (?:to and from|to) (?:your |the |medical |next ){0,2}(?:\\w+ )??${CARE_PLACE}(?: (?:and|or) (?:the |to |\\w+ )?${CARE_PLACE})?`,
);
const TRANSPORTATION = `transport(?:ation)?, way to get (?:to|there|care), rides?, rideshare,
  (?:you|who|someone|anyone|still) (?:is )?driv(?:e|es|ing), driving you, who (?:takes|brings|gets) you,
  (?:a|your) car, bus, transit, taxi, uber, (?:get|getting) there,
  (?:get|gets you|getting|make it|trouble reaching|travel(?:ing)?) (?:to |(?<=reaching ))(?:and from )?(?:your |the |medical |next ){0,2}(?:\\w+ )?${CARE_PLACE}`;

const FOOD = `(?:enough|healthy|afford\\w*|for|of|buy\\w*|get\\w*|to|about|on|your) food,
  food(?= ?[,;:?/—]|$| (?:supply|access|security|insecurity|bank|pantry|stamps|or housing|and housing|in the|run|ran|would|did not last)),
  groceries, grocery, enough to eat, (?:go|going|gone|went) hungry, skip\\w* meals, snap, meals on wheels`;

const HOUSING = `housing, rent, mortgage, evict\\w+, homeless\\w*, shelter, landlord, utilit(?:y|ies),
  electricity, heating, the heat, shut off, roof over, place to (?:live|stay|sleep),
  living (?:situation|arrangements?), where (?:are|do|have) you (?:been |\\w+ly ){0,2}(?:liv|stay|sleep)\\w*,
  you are staying with, where you (?:live|are (?:living|staying)),
  (?:home|apartment|place) (?:is )?(?:stable|secure), (?:stable|steady) (?:home|place),
  los(?:e|ing) your (?:home|apartment|place)`;

const FINANCES = `costs?, afford\\w*, co ?pay\\w*, bills?, money, financ\\w+, pay(?:ing)? for,
  (?:trouble|difficulty|able to) pay\\w*, expensive, expenses?, prices?, income, budget, debt, deductible,
  out of pocket, ends meet, wallet, pay(?:check|day)`;

const WORK = `(?:work|job|shift)[ /](?:schedules?|hours|shifts|meetings|situation), (?:your|a) job(?! site),
  you (?:currently |still )?(?:working|employed)(?! on| with), do you (?:still )?work(?! with| on),
  (?:kind|type|sort) of work, (?:does|do|is) your schedule,
  (?:housing|transportation),? (?:and |or )?work(?! for), (?:conflict|interfere)s? with work,
  (?:for|at|from|off|to|miss|missed|missing|around|about) work(?! on| with| toward| through| together| out| for| best| better| around),
  (?:how is|how has|does|is) work, your (?:work|shifts), employment, for a living, (?:full|part) time`;

const SOMEONE = anyOf("who, anyone, anybody, someone, somebody");
const KIN = anyOf(
  "family, friends?, neighbou?rs?, relatives?, wife, husband, spouse, partner, daughter, son, sister, brother, niece, cousin, children, kids",
);
const SUPPORT = `${SOMEONE}(?! smok| else smok) .. (?:helps?|helping|supports?|(?:lean|rely|count|depend) on|turn to|can call|could call|checks? (?:in )?on|nearby|around|at home|lives? with|trust|talk(?:ing)? to),
  who .{0,20}(?:live with|sets?|manages?|organi[sz]es?|gives?|fills?),
  (?:speak|talk) (?:with|to) your ${KIN}, who .{0,20}(?:see|spend time with)${END},
  (?<!(?:can|could) you )(?:live|living) (?:alone|with|by yourself|on your own),
  (?:does|do|is|are|can) (?:your )?(?!(?:that|it|this|i|we|you|the|an?)\\b)\\w+ (?:\\w+ )?help(?:ing)? (?:you|with|out),
  (?:have|any|are there) (?:any |other ){0,2}${KIN}, (?<!is your )${KIN} .{0,15}(?:nearby|close by|around), caregivers?,
  (?:support|help) (?:system|network|at home), social support, (?:any|enough|much) (?:help|support)${END},
  (?:have|get|getting) (?:any |enough )?(?:help|support), (?:he|she|they|wife|husband) (?:\\w+ )?holding up,
  help from, ${KIN} .{0,15}(?:able|available|there) to help,
  who .{0,12}in (?:the|your) (?:house|home|household), people (?:you can|who|to|around),
  (?:anyone|anybody) else .{0,5}${KIN}, lonely, loneliness, isolat\\w+`;

const MOST = anyOf("most, main, biggest, top, number one, greatest, primary");
const GOALS = `matters? (?:the )?most, matters to you, goals?, priorit(?:y|ies|i[sz]e),
  ${MOST} (?:\\w+ ){0,2}(?:concerns?|worry|worries|challenge|fear|problem),
  (?:worr|concern|bother|troubl|scar|frustrat|weigh)\\w* (?:on )?(?:you )?(?:the )?most,
  most (?:important|helpful|useful|worried|concerned), most (?:want|like|need),
  (?:want|like|help) (?:the )?most,
  what .. (?:like|want|hope|hoping|need) (?:\\w+ ){0,3}(?:work on|focus on|change|improve|achieve|accomplish|get (?:out of|from)|help with|be able|get back to|tackle),
  (?:focus on|work on|help with|tackle) first, (?:where|which|what) .. (?:like|want) to (?:start|begin),
  (?:easier|better|different),\\swhat would (?:it|that) be, what .. (?:be different|worthwhile),
  how (?:ready|confident|motivated) .. (?:change|quit|goal), ready to .{0,20}(?:change|quit),
  (?:what|anything) else .{0,15}(?:weighing|worr|concern|bother)\\w*,
  anything .{0,70}(?:want|like) help with, concerns? you want (?:us )?to,
  what (?:\\w+ ){0,3}(?:concerns|worries|bothers) you,
  (?:feels?|is) (?:the )?hardest (?:part|right now|for you), one thing .. (?:want|like|change|help),
  most on your mind, wearing on you (?:the )?most, (?:want|hope for|hoping for) (?:out of|from) (?:this|the program|our),
  what (?:is|has been) (?:the )?(?:hardest|toughest|most difficult)(?: part| thing)?(?:${END}| lately| right now| for you| since| these),
  ^what .. makes .. hardest right now, what would (?:\\w+ )?(?:make (?:things|life) easier|help (?:you )?(?:the )?most),
  what would make .. worth your (?:time|while), help with (?:just )?one thing, biggest difference,
  important to you`;

const CHANNEL = anyOf(
  "phone(?: calls?)?, calls?, calling, texts?, texting, e ?mail, (?:secure |text )?messages?, portal, mail, cell",
);
const TIME_OF_DAY = anyOf("mornings?, afternoons?, evenings?, weekdays?, weekends?");
const SUITS = anyOf(
  "works?, suits?, best, better, good, easiest, easier, convenient, prefer, preferred, preference, least disruptive, avoid",
);
const CONTACT_PREFERENCE = `(?:contact|communication) (?:method|preferences?|time|frequency),
  preferred (?:\\w+ )?(?:way|method|time|number|language|contact|day),
  (?:way|time|number|one) (?:for (?:me|us) )?to (?:reach|contact|call(?! for| 9)|get in touch|be reached|be contacted),
  best (?:phone )?number, this (?:phone |cell )?number, (?:what|which) (?:phone |cell )?number (?:should|can|do|would|is|works),
  (?:what|which|are there|is there an?|any|particular|specific) (?:\\w+ ){0,3}(?:days?|times?|window|frequency)(?! lately| where| when you) ... ${SUITS}(?<!another time work|another time work better|a better),
  time of day .. (?:${SUITS}|call), what .{0,10}(?:best|better|good) (?:time|day),
  when .. (?:call|reach|contact) you, when .{0,15}${SUITS},
  how .. (?:reach|contact|call|calling|check in with) you,
  how .. (?:like|prefer|want) .. (?:reach|contact|call|check in|in touch)\\w*,
  how often .{0,12}(?:feels?|works?|suits?),
  (?:how often|when|what time) (?:should|can|may|shall) (?:i|we) (?:call|ring|phone|check in),
  (?:prefer|rather) (?:\\w+ ){0,6}${CHANNEL}(?=,| or)(?<!i call), prefer (?:an? )?${CHANNEL}${END},
  prefer (?:\\w+ ){0,2}(?:contact|calls) (?:at|by|on|in), (?:may|can) (?:i|we) (?:use|keep calling) .{0,12}number,
  (?:would|do|does) (?:\\w+day )?${TIME_OF_DAY} (?:\\w+ )?(?:work|suit),
  whether (?:\\w+ ){1,2}(?:is okay|fits your preference),
  (?:what|which) (?:\\w+ ){0,3}(?:times?|days?) .{0,40}(?:call|follow up|check ins?|contact),
  ${CHANNEL} .{0,30}(?:better|best|easier|preference)(?! time| hour| day),
  (?:prefer|are|do|would) ${TIME_OF_DAY}, ${TIME_OF_DAY} .{0,25}(?:work|better|best)${END}, voice ?mails?,
  leave (?:you )?a message, (?:would|do|does) \\w+days .{0,20}work, (?<!plain )language, interpreter,
  (?:every \\w+ (?:of )?weeks|(?:bi)?weekly|monthly|(?:once a|each) (?:week|month)) .{0,45}(?:work|workable|okay|acceptable|reasonable|sound|manageable|suit)`;

/** What is said when each topic is asked about. */
export const TOPIC_WORDS: Record<Topic, RegExp> = {
  identity: phrases(IDENTITY),
  symptoms: phrases(`${SYMPTOM}, ${SLEEP_AND_ENERGY}, ${HOW_ARE_YOU}`),
  medications: phrases(MEDICATIONS),
  hospital_visits: phrases(HOSPITAL_VISITS),
  self_monitoring: phrases(SELF_MONITORING),
  daily_function: phrases(DAILY_FUNCTION),
  appointments: phrases(APPOINTMENTS),
  mood: phrases(MOOD),
  anxiety: phrases(ANXIETY),
  safety: phrases(SAFETY),
  substance_use: phrases(SUBSTANCE_USE),
  transportation: phrases(TRANSPORTATION),
  food: phrases(FOOD),
  housing: phrases(HOUSING),
  finances: phrases(FINANCES),
  work: phrases(WORK),
  support: phrases(SUPPORT),
  goals: phrases(GOALS),
  contact_preference: phrases(CONTACT_PREFERENCE),
};
