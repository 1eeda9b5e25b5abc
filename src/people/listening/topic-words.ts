import type { Topic } from "../../domain/outreach/understanding.js";
import { GAD_ITEMS, HOW_ARE_YOU, MEDICINE, PHQ_ITEMS, SLEEP_AND_ENERGY, SYMPTOM } from "./health-words.js";
import {
  CONTACT_PREFERENCE,
  FINANCES,
  FOOD,
  GOALS,
  HOUSING,
  SUPPORT,
  TRANSPORTATION,
  WORK,
} from "./life-words.js";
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
  (?:take|taking|took) (?:it|them|that one|those|these|both|anything|all of|everything), why you are taking,
  puffs, spacer, organi[sz]er, blister packs?, inject\\w*, regimen, drug allerg\\w+, (?:run|ran|running) out of any\\w*,
  (?:using|wearing) (?:the|your) patch, (?:forget|miss|skip) the (?:morning|evening|night|bedtime) ones?,
  (?:take|taking|still on) (?:the|your) (?:potassium|iron|magnesium)`;

const HOSPITAL_VISITS = `(?:the|an|any) (?:er|ed)(?! safety), (?:er|ed) (?:visits?|trips?),
  emergency (?:room|department|visits?|care), urgent care, ambulance,
  hospital (?:stays?|visits?|admissions?), hospitali[sz]\\w+, (?:re)?admitted, (?:re)?admissions?,
  (?:in|to|at|into) (?:the )?hospital, (?:another|any) (?:\\w+ )?emergency visit, made you (?:decide to )?go in${END},
  emergency treatment`;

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
  (?:glucose|sugar|pressure) (?:\\w+ )?(?:below|above|under|over) \\d+,
  tak(?:e|ing) your (?:own )?(?:blood )?(?:pressure|pulse|temperature)(?! pill| med), finger ?sticks?, smart ?watch,
  writ\\w+ (?:\\w+ ){1,2}(?<=numbers |weights? )down, (?:track|record) of (?:your |the )?(?:episodes|${MEASURE}),
  often (?:are|do) you (?:test|check)(?:ing)?${END}, (?:look at|inspect) your feet`;

export const SELF_CARE = anyOf(
  "bathe, bathing, shower(?:ing)?, dress, dressing, dressed, toilet(?:ing)?, grooming",
);
const DAILY_FUNCTION = `${SELF_CARE}, falls, fallen(?! off| out| behind| through),
  fell(?! off| through| asleep), (?:a|any|another|new|near|you|other|serious|bad|recent) fall, tripped, slipped(?! through| your),
  (?:stops?|stopped|stopping|keeps?|keeping|kept|prevents?) you (?:from )?(?:doing|\\w+ing around),
  limit(?:s|ed|ing)? what you (?:can|could) do, stairs .. (?:harder|easier), on (?:the|your) stairs(?=\\?),
  (?<!trouble )falling(?! asleep| or stay| behind), stumbl\\w+, (?:went|gone) down, close calls?, balance,
  unsteady, steady on, out of (?:bed|a chair|the (?:bath)?tub), mobility, walker, cane, wheelchair,
  (?:get|getting|move|(?<!when you are )moving) around(?! to), (?:your|with|trouble|difficulty) walking,
  (?:to|you) walk(?! me| us| through), (?:manage|managing|climb|climbing|with|handle) (?:the )?stairs,
  cooking, laundry, chores, housework, self care, tasks?, activities, independent(?:ly)?,
  (?:manage|managing|do) (?!them|it|you live|your med).{0,15}(?:on your own|by yourself|alone),
  (?:taking|take) care of yourself${END}, daily activit\\w+, daily (?:life|living|routine)${END},
  your memory, memory (?:problems?|loss|changes?|trouble), forgetful\\w*, remembering things, getting lost,
  wander\\w*, grab bars, handrail,
  (?:manage|managing|climb|climbing) the steps, (?:to|you) (?:cook|shop), (?:the|with) (?:shopping|cleaning), errands,
  (?:help|things|anything) around the house, forgetting (?:things|names|words), managing day to day, stove on, buttons,
  (?:the|your) (?:last|latest) fall, rugs, (?:trip|tripping) hazards?`;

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
  (?:complete|completed|schedule|scheduled|attend|attended|book|booked) (?:the|your|that|an?) (?:\\w+ ){0,3}(?:test|evaluation|study|exam|screening|visit),
  (?:your|the) (?:\\w+ )?(?:referral|screening|mammogram|colonoscopy|echo|vaccines?|flu shot) (?:been|ever|yet),
  (?:eye|foot) exam, (?:miss|missed|missing) (?:any )?(?:dialysis|sessions),
  heard (?:back )?from (?:the |your )?(?:\\w+ )?(?:clinic|office|${CLINICIAN}), home health, visits? (?:coming up|scheduled|booked),
  (?:have|did) you (?:\\w+ )?(?:talked|spoken|talk|speak) to (?:the |your )?${CLINICIAN}, (?:eye|foot) check,
  ${CLINICIAN} (?:called|been in touch), all (?:of )?your (?:\\w+ )?(?:treatments|sessions)`;

const MOOD = `${[0, 1, 5, 6, 7].map((item) => PHQ_ITEMS[item]).join(", ")}, moods?, depress\\w+,
  sad(?:ness)?, spirits, emotional(?:ly)?, phq,
  (?:feel|feeling|felt) (?:\\w+ )?(?:low|blue|empty|overwhelmed), down days, tearful, crying, (?<!(?:he|she|wife|husband) )coping, cope,
  you holding up, weighing on you(?! right now about), mental health, grief, grieving,
  (?:still|usually|normally|used to) enjoy, stress(?:ed)?, your head at,
  look forward to, like a burden, your motivation, enjoyment, withdrawn, (?:feel|feeling|felt) (?:flat|worthless|guilty)`;

const ANXIETY = `${GAD_ITEMS.slice(0, 4).join(", ")}, anxious, anxiety, nervous(?:ness)?, panic\\w*, gad,
  (?:the|about|your) worry, (?:you|yourself|been) worrying,
  (?:worry|worried|worrying) (?:a lot|much|often|constantly|all the time),
  (?:feel|feeling|felt) (?:worried|tense),
  spend worrying, do you worry .{0,15}(?:often|much|a lot), (?:the|that) fear (?:keep|stop|get)\\w*, hard to relax, your nerves`;

const SAFETY = `suicid\\w+, self harm,
  (?:hurting|harming|killing|harm|kill) (?:or \\w+ )?(?:yourself|myself|others|someone|anyone),
  (?:to|would|might|actually) hurt (?:yourself|someone|anyone), better off (?:dead|not|without),
  (?:were|being|was) dead, end(?:ing)? (?:your (?:own )?life|it all|things),
  tak(?:e|ing) your (?:own )?life, (?:want|wanting|wish|wishing) to die,
  thoughts? (?:of|about) (?:death|dying),
  not (?:want(?:ing)? to )?(?:be(?:ing)? (?:alive|here)|wak(?:e|ing) up), were not (?:here|alive),
  worth living, (?:thoughts? like (?:that|those)|(?:those|these|passive|dark) thoughts),
  (?:feel|feeling) unsafe, plan(?:,| or) intent, intent(?:ion)? to act, any intent,
  (?:wanting|intention of|intend|intending|plan|urge) (?:to )?act(?:ing)?, immediate danger, crisis (?:line|plan|contacts?|number),
  how you (?:would|might) do it, suicide attempts?, safety plan, 988, firearms?, guns?, weapons?, stockpile,
  (?:feel|feeling|are you|stay|keep yourself) (?:un)?safe(?! to| walking| on| moving),
  (?:anyone|someone) (?:\\w+ )?(?:hurt|threaten|harm)\\w*, abused?, voices (?:\\w+ )?(?:tell|command)\\w*,
  ever attempted${END}, (?:anything|steps) to prepare, preparations?(?! for), preparatory, overdos\\w+,
  (?:about|of|considered) a method, not (?:to be|being) (?:here|around|alive), (?:would|did) not wake up`;

const SUBSTANCE_USE = `alcohol\\w*,
  (?:you|the|your|been|any) drink(?:ing)?(?! (?:enough |any |much )?(?:water|fluids?|liquids?)), drinks,
  a drink, beers?, wine, liquor, sober, smok(?:e|ed|er|es|ing), cigarettes?, tobacco, vap(?:e|ing),
  nicotine(?! patch), marijuana, cannabis, weed, cocaine, heroin, meth, fentanyl,
  (?:recreational|illegal|illicit|street|other|any|use|used|using|or) drugs?(?! allerg| interact| cost| cover), drug use, substances?,
  cravings?,
  packs? (?:a|per) day, (?:tried|about|try) quitting, last drink, recreationally`;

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
