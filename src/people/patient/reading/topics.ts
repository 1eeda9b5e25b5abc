import { type Askable, askable, type Symptom, symptom } from "../../../domain/patient/reading.js";
import { phrases } from "../../listening/patterns.js";

const SYMPTOM_WORDS: Record<Symptom, string> = {
  fever: "fevers?, feverish, febrile, temperature, temp, chills?, shiver\\w*, night sweats",
  breathing:
    "breath\\w*, wheez\\w*, winded, gasping, full sentences, (?:blue|bluish) lips, lie flat, lying flat, retractions",
  chest_pain: "chest, heart attack",
  palpitations:
    "palpitations?, (?:racing|pounding|irregular|fast|rapid|slow) (?:heart\\w*|pulse), heart .. (?:racing|pounding|skipping), flutter\\w*",
  dizziness:
    "dizz\\w+, light ?headed\\w*, faint\\w*, (?:pass|passed|passing|black|blacked) out, vertigo, unsteady, consciousness, shak(?:y|iness)",
  weakness:
    "weak(?:ness|er)?, numb(?:ness)?, tingling, droop\\w*, slurr\\w+, speech, (?:trouble|difficulty) (?:speaking|talking|walking), stroke, neurologic\\w*, balance, pins and needles",
  confusion:
    "confus\\w+, drows\\w+, letharg\\w+, alert(?:ness)?(?! (?:your|the|dr)), (?:hard|difficult\\w*) to wake, sleepy, sleepiness, disoriented, seizures?, responsive, acting .. (?:normal\\w*|self|different\\w*), floppy",
  vision:
    "vision, eyesight, (?:trouble|difficulty|problems?) (?:\\w+ or )?seeing, blurr\\w+, seeing double, (?:sensitiv\\w+ to|bothered by) light, light sensitivity, halos?, flashes, aura",
  headache: "headaches?, head (?:pain|hurt\\w*), migraines?",
  neck: "stiff neck, neck (?:stiff\\w*|pain), stiffness in .. neck",
  swallowing: "swallow\\w*, drool\\w*, throat, muffled, hoarse\\w*, voice, open\\w* .. mouth",
  cough: "cough\\w*, phlegm, mucus, sputum, runny nose, congest\\w+, cold symptoms",
  vomiting: "vomit\\w*, nause\\w+, (?:throw|throwing|threw|thrown) up, queasy",
  belly: "abdom\\w+, belly, stomach, tummy, cramp\\w*, pelvic, heartburn",
  bowels: "bowels?, stools?, diarrh\\w+, constipat\\w+, poop\\w*, tarry",
  urine: "urin\\w+, pee\\w*, bladder, diapers?, incontinen\\w+",
  back: "back pain, flank, (?:in|to|into) (?:your|the|his|her) (?:lower )?(?:back|side), kidney (?:area|pain)",
  bleeding:
    "bleed\\w*, blood(?! (?:pressure|sugar|glucose|thinner|test|work|clot))y?, bruis\\w+, spotting, nosebleeds?",
  swelling: "swell\\w*, swollen, puff\\w+, edema, calf",
  rash: "rash\\w*, hives, itch\\w*, redness, red streaks?, blister\\w*, peeling, pus, skin, sores",
  fluids:
    "(?:keep|keeping|hold|holding) .. down, (?:eating|eat) (?:and|or) drink\\w*, drinking (?:enough|fluids|normally|okay|water), fluids, dehydrat\\w+, appetite, thirst\\w*",
  weight: "weight (?:loss|gain|changes?), (?:lost|losing|gained|gaining|changes? in) .. (?:weight|pounds)",
  fatigue: "fatigue\\w*, tired\\w*, exhaust\\w+, energy",
  sleep: "sleep, sleeping, insomnia, (?:wake|waking|wakes) .. (?:up|night)",
};

const DRUG = "(?:medications?|medicines?|meds|prescriptions?|pills?|drugs?)";
const HEALTH = "(?:symptoms?|concerns?|problems?|issues?|changes?|complaints?|side effects?|reactions?)";

/** "Any changes to your insurance?" is no question about health. */
const NOT_OF_AN_ERRAND =
  "(?! (?:to|in|with|about) (?:your|the) (?:insurance|coverage|address|phone|contact|email|pharmacy|profile|portal|appointment|booking))";

const WORDS: Record<Askable, string> = {
  ...SYMPTOM_WORDS,
  detail: `tell me (?:a (?:bit|little) )?more, more (?:about|detail), describe, what .. (?:feel|look)s? like,
    what (?:is|has been) (?:going on|happening), what happened, what (?:kind|type|sort) of (?:pain|symptom\\w*), sharp, dull, elaborate`,
  onset:
    "how long(?! (?:will|would|are you (?:going|away))), when did, when .. (?:start|started|begin|began|first), since when, how many (?:days|weeks|hours) (?:has|have), onset, duration, sudden\\w*, gradual\\w*",
  severity:
    "how (?:bad|badly|severe|intense|strong|painful), scale, out of (?:10|ten), [01] ?(?:to|–)? ?10, severity, mild .. severe, rate",
  course:
    "getting (?:any )?(?:worse|better), worsen\\w*, improving, (?:gotten|got) (?:worse|better), constant, comes? and go\\w*, how often (?:does|do (?:they|these|you (?:get|have))), staying the same, changed (?:over|since), (?:happening|having .. ) ?right now",
  location:
    "where (?:is|does|do you feel|exactly|on|in), which (?:side|part|area|leg|knee|ear|eye), spread\\w*, radiat\\w+, travel(?:s|ing)? (?:down|to|into), locat(?:ed|ion) of, anywhere else",
  triggers:
    "trigger\\w*, (?:makes?|making) .. (?:worse|better), (?:brings?|brought|set) .. (?:on|off), exertion, what were you doing, after (?:eating|meals), (?:worse|better) (?:with|when|after|at), stress\\w*",
  injury: "injur\\w+, falls?, fell, fallen, trauma, (?:hit|bump\\w*) .. head, accident, twist\\w*, lifting",
  tried:
    "tried, (?:started|taken) (?:it|taking|any), (?:taken|taking|given|done|used|using|take) anything, anything .. (?:help|helped|helping|relief), treat\\w* (?:it|this), remedies",
  before:
    "(?:had|happened|experienced|felt) .. before, first time(?! (?:using|with us|here|at|booking)), in the past, similar, usual (?:\\w+ )?(?:headaches?|pattern), previous episodes?",
  function:
    "(?:daily|everyday|normal|usual) (?:activities|life|routine|tasks), day to day, (?:able to|can (?:you|he|she)) (?:still )?(?:walk|work|move|stand|play), (?:bear|put) (?:any )?weight, affect\\w* your, interfer\\w+, playing",
  readings:
    "readings?, (?:checked|measured|check|checking|monitor\\w*) .. (?:pressure|sugars?|glucose|oxygen), (?:blood )?(?:pressures?|sugars?|glucose|numbers) .. (?:been|running), inr, a1c, peak flow, (?:lab|blood) ?(?:work|tests?), labs",
  exposure:
    "expos\\w+, (?:anyone|anybody|someone) .. (?:sick|ill|same), sick contacts?, travell?(?:ed|ing)?(?! (?:down|to|into)), new (?:soaps?|foods?|detergents?|products?), bites?, covid, flu test",
  anything_new: `(?:other|new|any|additional|unusual|concerning|worsening|associated|specific|particular) (?:\\w+ ){0,3}${HEALTH}${NOT_OF_AN_ERRAND}, side effects?,
    what symptoms, how (?:are|have|is|has) (?:you|he|she|they|\\w+) (?:been )?(?:feeling|doing), how have (?:you|things) been, how are you(?=\\?| today),
    (?:feeling|doing) (?:okay|well|fine|unwell), anything (?:else )?(?:new|different|unusual|changed|going on|bothering|worrying|concerning|you have noticed),
    anything else .. (?:health|know|noticed|feeling), noticed anything, your health, (?:working|going) (?:well|okay|for you), tolerating, how(?! long| many) .. (?:working|been going),
    how (?:you|he|she|they) (?:are|is|have been|has been) (?:feeling|doing), how (?:do you|does \\w+|you) feel(?! about), how (?:are|is) (?:things|everything|it going),
    treating you, (?:have you been|are you) (?:keeping )?(?:well|okay)(?=\\?), health wise, feel(?:ing)? (?:sick|ill|unwell), anything (?:else )?wrong,
    (?:experiencing|feeling|noticing) anything, what else .. (?:noticed|feeling|going on), warning signs, red flags, (?:controlled|stable|under control)`,
  conditions: "(?:medical|health|chronic|other|underlying) (?:conditions?|history), history of, diagnosed",
  family: "family history, (?:runs?|anyone) in (?:the|your) family, relatives",
  medications: `(?:what|which|any|current|other) (?:other )?${DRUG} (?:are|do|is|does), (?:taking|take|on) any (?:\\w+ )?${DRUG}, ${DRUG} list, list of ${DRUG}`,
  adherence:
    "still \\d+ ?(?:mg|mcg), miss\\w* .. doses?, doses? .. missed, as (?:prescribed|directed), still (?:taking|take|using|on), (?:taking|take|using) (?:it|them|your) .. (?:regularly|every|daily), (?:what|which|same|current|last) dose, how (?:often|much|many) .. (?:take|taking|taken|use|using|used), skipp\\w+ .. doses?",
  other_drugs: `over the counter, otc, supplements?, herbal, vitamins?, (?:new|other) ${DRUG}, started .. ${DRUG}, (?:taking|started) anything (?:else|new), nsaids?, (?:taking|taken|take|using) .. (?:ibuprofen|aspirin|naproxen|advil), changes? .. ${DRUG}`,
  allergies: "allerg\\w+, (?:what|which) .. reaction",
  pregnancy: "pregnan\\w+, (?:last|missed|late|your) (?:menstrual )?periods?, breastfeeding, menstrua\\w+",
  substances:
    "alcohol, smok\\w+, tobacco, vap(?:e|ing), recreational, caffeine, coffee, substances?, cannabis, do you drink, been drinking(?! (?:enough|water|fluids))",
  mood: "mood, your spirits, on edge, nervous, depress\\w+, hopeless\\w*, feeling (?:down|low|sad), anxi\\w+, emotionally, mental health, interest (?:in|or), coping",
  self_harm: `suicid\\w+, (?:harm|harming|hurt|hurting|kill|killing) (?:your|him|her|them)sel\\w+, self harm, (?:end|ending|take|taking) (?:your|his|her|their) (?:own )?life,
    better off, (?:not|no longer) (?:want\\w* to )?(?:be|being) (?:here|alive|around), wish\\w* .. dead, worth living, life .. worth it, dark thoughts,
    (?:thoughts?|thinking|think) (?:of|about) (?:death|dying), want\\w* to die, not want\\w* to (?:live|go on), end(?:ing)? (?:it all|things), (?:wish|hope)\\w* .. not wake up`,
  plan: "(?:a|any|specific) plan(?! (?:type|name)), intent\\w*, (?:the|any) means, access to, act(?:ing)? on, (?:are|is|feel|keep) .. safe, immediate danger, firearms?, weapons?, taken any steps",
  company:
    "alone, (?:anyone|someone|somebody|anybody) .. (?:with|drive|take|stay|nearby|trust|home|call|talk), who (?:is|can) .. (?:with|drive), a ride, support(?! with)",
  identity: "date of birth, birth ?date, full name, how old, (?:your|his|her|their) age, who am i, weighs?",
  reason:
    "reason, what .. (?:visit|appointment|referral) (?:is )?(?:for|about), why (?:do|are|would|you), what (?:brings|is prompting|prompted), what .. (?:like|want) to (?:discuss|be seen), (?:routine|regular) .. or",
  which: `which (?:\\w+ )?(?:${DRUG}|appointment|one do you need), name of the (?:${DRUG}|supplement), (?:what|how) (?:can|may) i (?:help|do|assist)`,
  supply:
    "(?:how many|how much|any|enough) .. (?:left|remaining|on hand), (?:have|got) enough, (?:run|running|ran) (?:out|low), (?:completely|already) out, supply, how (?:soon|urgent\\w*) .. need, (?:standard|routine|regular) or urgent, urgent or",
  pharmacy: "pharmacy",
  insurance:
    "insur\\w+, plan (?:type|name), (?:type|kind|name) of (?:the )?plan, hmo, ppo, member id, carrier",
  contact:
    "(?:phone|new|best|contact|callback) number, email, (?:new|home|mailing|your) address, contact (?:info\\w*|details)",
  when: "(?:what|which|preferred|particular|specific) (?:days?|dates?|times?), mornings? or, or afternoons?, availability, when (?:would|are|works|is good|can you), time of day, days? (?:or|and) times?, reschedule",
  visit_type:
    "in person .. (?:or|telehealth|video), (?:telehealth|video|virtual\\w*) .. (?:or|in person), (?:type|kind) of (?:visit|appointment)",
  doctor:
    "(?:which|what|particular|specific|preferred|another|different) (?:\\w+ )?(?:doctor|provider|physician|pcp|clinician), who (?:would you like|do you want), (?:doctor|provider) in mind",
};

const finder = <Name extends Askable>(names: readonly Name[]) => {
  let patterns: (readonly [Name, RegExp])[] | undefined;
  return (words: string): Name[] => {
    // Compiled on first use, since most commands never hear an assistant.
    patterns ??= names.map((name) => [name, phrases(WORDS[name])] as const);
    return patterns
      .map(([name, pattern]) => ({ name, at: words.search(pattern) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at)
      .map(({ name }) => name);
  };
};

/** Both take `spellOut` text, and give what it names in the order named. */
export const topicsIn = finder(askable.options);
export const symptomsIn = finder(symptom.options);
