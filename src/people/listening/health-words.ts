import { anyOf, END } from "./patterns.js";

/** Generic drug names mostly end in their class's stem, which covers far more than any list could. */
const DRUG_STEM = anyOf(`pril, sartan, olol, ilol, dipine, statin, formin, gliflozin, gliptin, glutide,
  izide, uride, semide, thiazide, lactone, xaban, gatran, grel, grelor, prazole, tidine, oxetine, faxine,
  opram, traline, azepam, zolam, apine, idone, odone, zosin, ulosin, terol, tropium, asone, isone, sonide,
  lukast, cillin, mycin, floxacin, cycline, profen, dopa, capone, pezil, antine, triptyline, pentin,
  thyroxine, setron, purinol, morphine, trexone, prazole, adine`);
const DRUG_NAME = anyOf(`insulins?, aspirin, tylenol, acetaminophen, advil, aleve, naproxen, nsaids?,
  warfarin, coumadin, eliquis, xarelto, plavix, brilinta, entresto, lasix, jardiance, ozempic, lantus,
  glargine, lispro, spiriva, advair, symbicort, zoloft, lexapro, prozac, wellbutrin, bupropion, buspirone,
  lithium, melatonin, percocet, tramadol, suboxone, sevelamer, calcitriol, nitro(?:glycerin)?, digoxin,
  sinemet, potassium chloride, calcium, binders?, antibiotics?, steroids?, statins?, antidepressants?`);
export const MEDICINE = anyOf(`medications?, medicines?, meds?, pills?, pillbox, tablets?, capsules?,
  prescriptions?, inhalers?, puffers?, nebuli[sz]er, injections?, blood thinners?, diuretics?, supplements?,
  (?:multi)?vitamins?, over the counter, ${DRUG_NAME}, [a-z]{2,12}${DRUG_STEM}`);

/** Bodily complaints that a mood screen also asks about. */
export const SLEEP_AND_ENERGY =
  anyOf(`(?<!(?:place|somewhere) (?:\\w+ )?to )sleep, (?<!where (?:are|have) you (?:been )?)sleeping, slept, asleep, insomnia,
  nightmares?, you waking, wak(?:e|ing) (?:up )?(?:at|in the|during the) night, (?<!spend your )energy, tired, tiredness, fatigued?, exhausted, appetite, overeating, your eating,
  you eating (?:roughly |about )?(?:normally|the same)`);

export const SYMPTOM = anyOf(`symptoms?, pains?, painful, aches?, aching, headaches?, hurts, sores?,
  soreness, discomfort, cramps?, twinges?, breath, breathe, breathing, breathless(?:ness)?, winded,
  wheez\\w+, cough\\w*, sputum, phlegm, mucus, pillows, lie flat, flare(?: ups?|s)?, chest, palpitations?,
  racing, flutter\\w*, heartbeat, dizz\\w+, light ?headed\\w*, faint\\w*, pass(?:ed|ing)? out, vertigo,
  swelling, swollen, puff(?:y|ier|iness), edema, weight (?:gain|loss|changes?),
  (?:gained|lost) (?:any )?weight, fevers?, chills, sweat\\w+, nause\\w+, vomit\\w*, diarrh\\w+,
  constipat\\w+, bowels?, stomach, heartburn, bleeding, bruis\\w+, rash, itch\\w*, redness, drainage,
  incision, wound, infections?, numb(?:ness)?, tingling, weakness, tremors?, stiff(?:ness)?,
  shak(?:y|iness), seizures?, swallow\\w*(?! study| eval| test), chok\\w+, vision, thirsty?, urinat\\w+,
  peeing, nosebleed\\w*, stools?, hallucinat\\w+, drows\\w+, (?:an|these|those|the) (?:episodes?|spells?) (?:\\w+ly )?(?:last|happen|come|feel),
  (?:last|latest|recent|any|many) (?:episodes?|spells?|attacks?), hit your head, (?:your|the) body (?:been )?feel\\w*, (?:more|new|any|sudden|been|feel|feeling) confus(?:ed|ion)(?! about| with| over),
  (?:hearing|the) voices(?! .{0,25}(?:tell|command)), (?:sugar|glucose) dropping, low (?:blood )?sugars?, any lows,
  hurt yourself at all, (?:get|got|were you|been) (?:hurt|injured),
  how (?:is|are|has|have) (?:your|the|that) (?:left |right |bad )?(?:hip|knees?|back|legs?|arms?|hands?|shoulder|joints?|eyes|skin|speech|feet|foot|heart|lungs|asthma|copd|recovery|health|weight|eating),
  stamina, droop\\w*, slurr\\w+, trouble speaking, your speech, ankles?, freezing, blackouts?, blacked out,
  pounding, skipped beats, burning, urine, urinary, (?:it|that|anything) hurt, seeing things, the wrong way,
  your weight (?:changed|gone|dropped), injur(?:y|ies), woozy, many (?:\\w+ )?meals, many hours .. (?:a|per|each|at) night`);

const LATELY = anyOf(`today, lately, now, right now, these, this, since, overall, physically, recently,
  day to day, in general, in yourself, over the, in the, at the moment`);
/** "How are you feeling?", but not "how are you feeling about this?". */
export const HOW_ARE_YOU =
  anyOf(`how (?:are you|have you been|you have been|you are|do you) (?:\\w+ly )?(?:feeling|doing|feel)(?:${END}| _| ${LATELY}),
  how have things been feeling, how (?:are you|have you been) physically,
  how have you been(?:${END}| ${LATELY}),
  (?:are you|been) feeling (?:any )?(?:better|worse|okay|sick|unwell)`);

/** The items of the PHQ-9 in order, as people reword them. */
export const PHQ_ITEMS = [
  `interest or pleasure, interest/pleasure, pleasure in, (?:little|less|lost|losing|loss of|lose|no) (?:\\w+ )?(?:interest|pleasure), not enjoy\\w*, (?:used to|usually|normally) enjoy`,
  "(?:feel|feeling|felt|been) (?!\\w+ing )(?:\\w+ )?down(?!\\sthe), down(?:,| or|/) ?depressed, hopeless(?:ness)?",
  "(?:trouble|difficulty|problems?) (?:with )?(?:falling|staying|sleep)\\w*, sleep (?:trouble|problems?), sleeping too much",
  "(?:little|low|no) energy, feeling tired",
  "poor appetite, overeating, appetite changes?, changes? in appetite",
  "bad(?:ly)? about yourself, (?:a|like a) failure, let .. down",
  "(?:trouble|difficulty|hard time) (?:concentrating|focusing), poor concentration",
  "(?:moving|moved)(?: or |/)(?:speaking|spoken|talking), (?:speaking|moving) (?:\\w+ )?slowly",
  "better off dead",
];

/** The items of the GAD-7 in order. */
export const GAD_ITEMS = [
  "nervous(?:,| or|/) ?(?:anxious|on edge), on edge",
  "(?:stop|control|controlling) (?:the |your )?worry(?:ing)?",
  "worr\\w+ too much",
  "(?:trouble|difficulty) relaxing",
  "hard to sit still",
  "easily annoyed, irritable",
  "something (?:awful|terrible|bad) (?:might|may|will|could)",
];
