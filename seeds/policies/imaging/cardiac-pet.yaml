id: IMG-CARDIAC-PET
title: Cardiac PET perfusion imaging
area: imaging
family: coronary
background: >
  PET shows blood flow to the heart muscle more accurately than SPECT, most of all in large bodies. It is also scarcer and
  dearer, and is covered when stress imaging is warranted and the ordinary kinds are likely to mislead.
service: { code: "78431", name: Myocardial perfusion PET at rest and stress with CT, type: cardiology, sites: [office, outpatient_hospital], unit: study, max_units: 1 }
site_review: true
sections:
  The examination: >
    A short-lived tracer, usually rubidium-82, is injected once at rest and again after a drug has widened the coronary
    arteries. Muscle fed by a narrowed vessel takes up less on the second pass. A low-dose CT taken on the same table
    corrects for the tissue that lies between heart and camera. The whole visit lasts under an hour, and the radiation dose
    is lower than that of most SPECT protocols. Studies of viability or sarcoidosis use a glucose tracer and other codes,
    and are not governed by this policy.
  Accuracy and outcomes: >
    Against invasive measurement of flow, PET has ranked at or near the top of the noninvasive tests in head-to-head studies.
    It can also put a number on flow, which uncovers disease spread evenly over all three arteries and disease of the small
    vessels. What has not been shown is that choosing PET for every patient prevents infarctions or deaths. In stable
    disease, large trials found that acting on ischemia with stents or bypass relieved angina but did not prolong life.
    Testing is thus most useful where there are symptoms to explain and a decision that hangs on the result.
  Is stress imaging needed at all: >
    Chest discomfort is classed by three features: a pressing quality behind the breastbone, provocation by effort or
    emotion, and prompt relief with rest or nitroglycerin. Discomfort with two or three of them is called anginal here, and
    with one or none it is not. For members whose complaint is not anginal, a heavy burden of calcium in the arteries
    together with repeated emergency visits may still justify an answer. A recent normal result carries a warranty of sorts,
    as events are rare for a good while afterward, and repeating the test inside that time seldom changes care.
  Why not a treadmill: >
    Walking on a treadmill with an electrocardiogram costs little and tells a good deal about prognosis. It fails when the
    person cannot work hard enough to stress the heart, or when the resting tracing is already so distorted that changes
    cannot be read. Left bundle branch block, ventricular pacing and pre-excitation are the classic examples. Right bundle
    branch block and minor T-wave changes leave the tracing usable. The activity questionnaire gives an estimate of capacity
    without putting the member on the belt.
  Why not SPECT: >
    Photons from SPECT tracers are readily absorbed by soft tissue, producing shadows that mimic or hide disease. The
    problem grows with body size. Where an earlier SPECT has already ended in doubt for this reason, doing it again is
    unlikely to help. A study that was clearly normal or clearly abnormal has answered its question, even if the answer was
    unwelcome.
  When the test should not go ahead: >
    Pain at rest that is escalating, or a rising troponin, belongs in an emergency department and not in a scheduled
    scanner slot. The stress drugs act on adenosine receptors, and so can stop conduction through a diseased
    atrioventricular node unless a pacemaker stands behind it. A long PR interval alone is no obstacle. Caffeine blunts the
    drugs, but that is a matter of preparation for the laboratory and plays no part in this review.
  Submitting a request: >
    The reviewer needs the cardiologist's description of the symptom, a measured height and weight, the resting
    electrocardiogram and the reports of earlier tests. The code covers both sets of images and the correction CT. The
    tracer is paid separately by the dose. Measurement of absolute flow is an add-on that is allowed with an approved study.
patient:
  age: [50, 80]
  specialty: Cardiology
  diagnoses: [{ code: R07.9, name: Chest pain }, { code: E78.5, name: Hyperlipidemia }]
  drugs: [{ name: Pravastatin, dose: 40 mg, frequency: at bedtime }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, chronic-kidney-disease]
  weight: [72, 135]
  story:
    - "{name} was sent by primary care for an opinion on recurring chest discomfort."
    - "{name} has been bothered by sensations in the chest and wants to know whether the heart is the source."
    - "We are evaluating {name} for possible coronary disease, and considering a perfusion scan."
criteria:
  all:
    - any:
        - { id: anginal_pain, fact: pain_type, is: anginal, within_days: [60, 90], text: "The discomfort, as described within {within_days} days, has at least two of these features: pressure behind the breastbone, onset with effort or emotion, and prompt relief by rest or nitroglycerin." }
        - all:
            - { id: heavy_calcium, fact: calcium_score, at_least: [300, 400], text: "A total coronary calcium score of {at_least} or more." }
            - { id: emergency_visits, fact: chest_visits, at_least: 2, text: "At least {at_least} emergency department visits for chest pain in the past year." }
    - { id: not_recently_tested, fact: last_test_months, at_least: [12, 18, 24], text: "At least {at_least} months have passed since the last normal stress echocardiogram." }
    - any:
        - { id: poor_capacity, fact: activity_score, at_most: [7, 8], within_days: 120, text: "An activity questionnaire total of {at_most} or less within {within_days} days." }
        - { id: unreadable_tracing, fact: resting_ecg, is: unreadable, within_days: 365, text: "An electrocardiogram within {within_days} days shows left bundle branch block, ventricular pacing or pre-excitation." }
    - any:
        - { id: large_body, fact: bmi, at_least: [35, 40], text: "Body mass index of {at_least} or more." }
        - { id: spect_inconclusive, fact: prior_spect, is: equivocal, step: true, text: "An earlier SPECT was inconclusive." }
    - { id: would_act, fact: intent, is: would_act, text: "The result would guide treatment that the member is willing to have." }
    - { id: no_acute_syndrome, fact: acute_syndrome, is: absent, exclusion: true, text: "No acute coronary syndrome at present." }
    - { id: no_heart_block, fact: av_block, is: absent, exclusion: true, text: "No second- or third-degree atrioventricular block that is unprotected by a pacemaker." }
lines:
  - { code: A9555, name: Rubidium-82 tracer, unit: dose, max_units: 2, rule: covered }
  - { code: "78434", name: Absolute myocardial blood flow, unit: study, max_units: 1, rule: covered }
  - { code: "71250", name: Chest CT for attenuation correction, rule: bundled, why: The PET code includes its own CT. }
notes:
  history:
    - "{He} has had no [stent|angioplasty] or heart surgery."
    - "There is no [orthopnea|waking at night for air]."
    - "{He} [never smoked|smoked briefly in youth]."
    - "A parent had a bypass [after seventy|late in life]."
    - "The statin causes no [muscle aches|cramps]."
    - "{He} drinks [two|three] cups of coffee a day."
    - "{He} has never had [a clot in the leg or lung|a venous thrombosis]."
    - "There is no history of [wheezing|asthma] or seizures."
    - "{He} [is not troubled by|does not mind] enclosed spaces."
    - "Antacids were tried [once or twice|briefly], with no clear verdict."
    - "{He} has had no recent [viral illness|fever]."
    - "Meals are mostly [cooked at home|home-made], with [little|some] fried food."
    - "{He} takes no [dipyridamole|theophylline]."
    - "Worry about the heart has been [on {his} mind|weighing on {him}] since a friend fell ill."
  exam:
    - "Pressures in the two arms [agree|are within a few points]."
    - "No carotid bruit on [either side|the left or right]."
    - "There is no [murmur|rub or murmur]."
    - "The lungs are [clear to the bases|free of crackles]."
    - "Foot pulses are [easily felt|palpable]."
    - "No [xanthelasma|tendon xanthomas]."
    - "The skin of the chest has no [vesicles|rash]."
    - "The epigastrium is [not tender|soft]."
    - "Jugular pressure is [normal|not elevated]."
    - "{He} is [comfortable|at ease] and not sweating."
  plan:
    - "No caffeine for [twelve|twenty-four] hours before any stress study."
    - "Call 911 for pain that lasts beyond [five|ten] minutes."
    - "Continue the statin [unchanged|at the present dose]."
    - "A Mediterranean pattern of eating was [recommended|described]."
    - "Keep a note of [each episode|when symptoms come]."
    - "Radiation from cardiac tests was [put in context|discussed]."
    - "Wear two-piece clothing without metal [on the day|for imaging]."
    - "Flushing or headache from stress drugs [passes quickly|is brief]."
    - "We will [telephone|write] with any results."
    - "Primary care will go on managing [routine screening|other preventive care]."
  messages:
    - "{name} asked whether decaffeinated coffee counts before a scan. Told that it does, and chocolate too."
    - "{name} wanted to know if it is safe to hold a grandchild after a PET. Told that the tracer is gone in minutes."
    - "The imaging center asked for the order to be sent again. Done by fax."
    - "{name} asked how long the appointment takes. Advised to allow [ninety minutes|two hours]."
context:
  Resting electrocardiogram: ["Twelve leads at standard speed and gain.", "Limb lead placement was verified.", "The machine's reading was reviewed by a physician."]
  Coronary calcium scan: ["Gated images without contrast.", "The visible lung is clear.", "The thoracic aorta is of normal width."]
  Activity questionnaire: ["Higher totals mean greater capacity.", "Answers refer to the past month.", "The form was completed before the visit."]
  Review of earlier cardiac tests: ["Prepared from reports held by this and other offices.", "Images were not reread.", "A resting echocardiogram showed normal valves."]
  Nursing intake: ["Shoes and coat were removed for measuring.", "A large cuff was available.", "Veins in both arms look suitable for a cannula."]
facts:
  pain_type:
    type: choice
    label: Character of the chest discomfort
    kind: visit
    document: Cardiology consultation
    topics: [chest pain, angina, symptoms]
    says:
      anginal: ["A weight settles in the center of the chest when {he} hurries, and lifts within three minutes of stopping.", "It is a burning at the left shoulder blade, but it comes reliably with exertion and goes promptly on resting.", "Arguments bring on a squeezing behind the sternum, which then takes an hour to fade whatever {he} does."]
      nonanginal: ["{He} gets split-second jabs under the left breast, unrelated to effort or upset, and unaffected by rest or nitroglycerin.", "There is a central pressure, but it comes at random, never with exertion or stress, and neither rest nor nitroglycerin eases it.", "A sore spot near the right armpit aches all day, the same whether {he} is active, calm or resting; nitroglycerin did nothing."]
    missing: ["{He} could not describe the feeling, or what starts and stops it.", "The character and triggers of the symptom were not recorded."]
    near_misses: ["{His} brother gets chest tightness on hills.", "We listed the classic features of angina so that {he} would know them.", "{He} had looked up angina online and come away confused."]
  calcium_score:
    type: number
    label: Total coronary calcium score
    range: [60, 800]
    kind: imaging
    document: Coronary calcium scan
    topics: [calcium score, agatston]
    from: { kind: score, items: [{ label: Left main, range: [0, 40] }, { label: Left anterior descending, range: [10, 400] }, { label: Circumflex, range: [0, 200] }, { label: Right coronary, range: [0, 300] }] }
    says: ["Agatston total: {value}.", "Summed over all vessels, calcium scores {value}.", "The overall calcium burden is {value} Agatston units."]
    missing: ["Gating failed, and the calcium could not be scored.", "The scoring table is not part of this copy."]
  chest_visits:
    type: number
    label: Emergency visits for chest pain in the past year
    range: [0, 4]
    kind: visit
    document: Cardiology consultation
    topics: [emergency, er visits]
    from:
      kind: episodes
      over_days: 365
      rule: A visit counts if the member was seen in a hospital emergency department for chest pain. Urgent care, telephone advice and visits for other complaints do not count.
      counts: ["Chest pain took {him} to the emergency department on {date}; {he} was released after blood tests.", "On {date} an ambulance brought {him} to the ER with discomfort in the chest, and infarction was ruled out.", "{He} spent six hours in the hospital's emergency room on {date} for chest symptoms.", "An emergency physician saw {him} at the hospital on {date} for pain in the chest and advised follow-up."]
      other: ["On {date} {he} was in the emergency department for a cut thumb.", "{He} rang the nurse line about {his} chest on {date} and stayed home.", "A storefront urgent care saw {him} for chest discomfort on {date} and did not send {him} on.", "On {date} {he} sat in the ER with a neighbor who had chest pain."]
    says: ["ER attendances for chest pain this past year: {value}.", "The twelve-month count of emergency visits for {his} chest is {value}.", "Hospital emergency evaluations of this pain within a year number {value}."]
    missing: ["We could not learn whether or when {he} has used emergency rooms.", "The regional record of emergency visits was down, and {he} is unsure."]
  last_test_months:
    type: number
    label: Months since the last normal stress echocardiogram
    unit: months
    range: [7, 40]
    kind: test
    document: Review of earlier cardiac tests
    topics: [previous stress test, stress echo]
    from: { kind: since, unit: months, says: ["The most recent stress echocardiogram, done with dobutamine on {date}, was normal.", "On {date} a dobutamine echo showed no ischemia; there has been none since.", "{His} last stress echo is dated {date} and was read as negative."], other: ["A resting echocardiogram, without stress, was done on {date}.", "A stress echo booked for {date} was canceled and never performed."] }
    says: ["The normal stress echo will be {value} months old on the date of service.", "{value} months separate the negative stress echo from the planned scan.", "Interval from the last normal stress echo to this study: {value} months."]
    missing: ["A stress echo elsewhere was reportedly normal, but its date is unknown.", "The copy of the last stress echo has its date cut off."]
  activity_score:
    type: number
    label: Activity questionnaire total
    range: [3, 15]
    kind: test
    document: Activity questionnaire
    topics: [functional capacity, exercise, activity]
    from: { kind: score, items: [Walking two level blocks, Mopping a floor, Carrying groceries, Vacuuming, Raking or weeding, Washing a car], answers: [Cannot, With great effort, With some effort, Easily] }
    says: ["The activity total is {value} of 18.", "{He} scores {value} for everyday exertion.", "Self-rated capacity adds to {value}."]
    missing: ["Only the name was filled in.", "The questionnaire went home with {him} and has not come back."]
  resting_ecg:
    type: choice
    label: Resting electrocardiogram
    kind: test
    document: Resting electrocardiogram
    topics: [ecg, bundle branch block, tracing]
    says:
      unreadable: ["QRS 152 ms, with broad notched R waves in I and V6 and a deep QS in V1: complete LBBB.", "Conduction down the left bundle is completely interrupted.", "Wide complexes of typical LBBB form, with discordant ST segments."]
      readable: ["Native complexes with an rSR' in V1 and wide S in V6, a right bundle pattern; no delta wave.", "Narrow, unpaced QRS without slurring, and slight T-wave flattening.", "Left axis deviation, with a QRS of 92 ms and no pacing spikes or delta waves."]
    missing: ["Tremor artifact obscures the QRS shape.", "The tracing faded on thermal paper and cannot be interpreted."]
    near_misses: ["The requisition asks that bundle branch block be looked for.", "{His} sister has Wolff-Parkinson-White syndrome.", "Pacemaker detection is on by default on this cart."]
  bmi:
    type: number
    label: Body mass index
    unit: kg/m2
    range: [27, 47]
    step: 0.1
    kind: test
    document: Nursing intake
    topics: [bmi, weight, height]
    from: { kind: ratio, times: 10000, inputs: [{ name: weight, power: 1 }, { name: height, power: -2 }] }
    says: ["BMI {value}.", "Body mass index works out to {value}.", "Measured today, {his} BMI is {value} kg/m2."]
    missing: ["The stadiometer is broken, so no BMI was obtained.", "{He} declined to have {his} height taken, and there is no index."]
  prior_spect:
    type: choice
    label: Result of an earlier SPECT
    kind: test
    document: Review of earlier cardiac tests
    topics: [spect, nuclear stress test]
    says:
      equivocal: ["On the sestamibi study the reader could not tell an inferior defect from the shadow of the diaphragm.", "Gut uptake overlay the heart on SPECT, and ischemia was neither shown nor excluded.", "The nuclear stress report ends by calling itself nondiagnostic."]
      clear_or_none: ["{He} has never had a nuclear scan of the heart.", "A sestamibi study some years back was of good quality and plainly normal.", "An old SPECT had slight attenuation that resolved on prone images, and was confidently read as normal."]
    missing: ["A nuclear study may have been done elsewhere; no report was found.", "We have the bill for a SPECT but not its result."]
    near_misses: ["{His} cousin's nuclear scan had to be repeated.", "Shadows from soft tissue are a known weakness of SPECT.", "{He} asked how PET and SPECT differ."]
  intent:
    type: choice
    label: Use to be made of the result
    kind: visit
    document: Cardiology follow-up note
    topics: [management, catheterization, willing]
    says:
      would_act: ["If a large territory is short of blood {he} will go to catheterization, and has said so.", "{He} would not want surgery, but agrees to a stent or added drugs should the scan call for them.", "The images will decide between angiography and medicines alone, and {he} accepts either."]
      would_not: ["{He} is firm that {he} will take no new drug and have no procedure, whatever is found.", "The scan is for {his} curiosity; treatment will be the same in any event.", "No finding would alter our management, since {he} refuses every option that it could lead to."]
    missing: ["What would follow an abnormal scan has not been talked through.", "{He} has not yet said whether {he} would accept any treatment."]
    near_misses: ["A neighbor did well after a stent.", "A booklet on heart catheterization is in the waiting room.", "{He} asked whether stents set off metal detectors."]
  acute_syndrome:
    type: choice
    label: Acute coronary syndrome
    kind: visit
    document: Cardiology follow-up note
    topics: [troponin, unstable, acute]
    says:
      present: ["Troponin drawn in the office is high and climbing on repeat, and we have called an ambulance for a presumed infarction.", "Today's blood tests show an evolving NSTEMI, and {he} is being sent straight to the hospital.", "We judge {him} to have become unstable today, with a threatened infarct, and have advised immediate admission."]
      absent: ["The chest symptoms are unchanged for weeks, and a troponin today is undetectable.", "Nothing suggests a fresh plaque event; outpatient work-up is appropriate.", "Serial troponins were flat, and symptoms are not accelerating."]
    near_misses: ["{His} coworker had a heart attack last month.", "The warning signs of infarction were taught.", "{He} asked what a troponin test measures."]
  av_block:
    type: choice
    label: Advanced atrioventricular block without a pacemaker
    kind: visit
    document: Cardiology follow-up note
    topics: [heart block, av block, pauses]
    says:
      present: ["A rhythm strip today shows P waves dropped without warning, Mobitz II; {he} has no pacemaker.", "The patch monitor caught daytime spells of complete AV dissociation with a slow escape, and no device has been placed.", "Every other P wave fails to conduct on today's strip, and {he} is not paced."]
      absent: ["Every P wave conducts on a long rhythm strip.", "The PR interval is a little long at 214 ms, with no dropped beats.", "The only pauses on monitoring followed premature beats; AV conduction is one to one."]
    near_misses: ["{His} mother was given a pacemaker for complete heart block.", "Stress drugs can briefly slow the pulse, as we explained.", "{He} wondered whether heart block means a blocked artery."]
