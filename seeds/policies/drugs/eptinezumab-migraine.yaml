id: RX-EPTINEZUMAB-MIGRAINE
title: Eptinezumab to prevent migraine
area: drugs
family: headache
background: >
  A quarterly infusion prevents migraine about as well as tablets and home injections that cost far less. It is covered
  for frequent, disabling migraine after those have been tried or ruled out.
service: { code: J3032, name: Eptinezumab infusion, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: [200, 600] }
site_review: true
sections:
  Why this policy exists: >
    Calcitonin gene-related peptide is released from trigeminal nerve endings during a migraine, and drugs that block it
    were the first preventives designed for the condition. Eptinezumab is the only one given by vein. It takes half an
    hour, once every three months, and is at full strength from the first day. In trials it removed one to three more
    migraine days a month than placebo did. That is a worthwhile effect, and close to what older and cheaper options
    achieve. No study shows that the infusion succeeds where all of them would fail, so the plan places it late in the
    sequence.
  Is it migraine: >
    Migraine attacks last from hours to days, tend to throb and to worsen with movement, and bring nausea or a dislike
    of light and sound. A dull, pressing band without those features is tension-type headache. Short, strictly one-sided
    bouts with a watering eye and restlessness are cluster headache. The drug is not established for either. Headache
    caused by something else, such as raised pressure in the skull or a leak of spinal fluid, needs treatment of the
    cause. Routine imaging is not asked for, and incidental findings on a scan are not such a cause.
  Frequency and burden: >
    Memory overstates bad months and forgets mild days, so a diary is the best source. Prevention is commonly offered
    from about one migraine day a week. Burden is a separate matter from frequency. The plan accepts a short
    questionnaire of days lost over three months, or repeated trips to emergency care for attacks that home treatment
    could not stop. A routine office visit, or a phone call for a refill, is not emergency care.
  Treatments that come first: >
    Three earlier options are recognized: topiramate, propranolol and the self-injected antibody erenumab. The member
    needs to have dealt with two of them. Each takes about two months at a proper dose to show its worth, and the small
    doses used while easing in are not a test. Topiramate makes the urine alkaline and promotes stones, so a member who
    has formed one is excused from it. Propranolol can provoke dangerous bronchospasm in asthma, and a member with that
    diagnosis is likewise excused. Being excused from a drug counts the same as having tried it.
  Overuse of acute medicine: >
    Opioids and butalbital, taken often, make headaches more frequent and harder to treat, and bring dependence of their
    own. Antibodies to the peptide have worked in people who overuse triptans or simple painkillers, and the plan does
    not hold that against a request. The trials largely shut out regular users of opioids and barbiturates, for whom
    withdrawal is the first step.
  Safety considerations: >
    Stuffy nose and allergic reactions are the usual side effects, and anaphylaxis is rare. The peptide is also one of
    the body's vasodilators. Reports since marketing describe new or worse hypertension with the class. Two antibodies
    against the same pathway should not be given together. An oral gepant taken only for attacks is a different case and
    is allowed.
  Judging the response: >
    Two infusions are enough to tell. Halving of migraine days is the customary goal, though a smaller fall can matter
    to someone with near-daily attacks, and a clear drop in days lost is accepted as an alternative. Send the diary or
    its totals from before treatment and from now.
  Beyond medicine: >
    Regular sleep, meals and exercise, and training in relaxation or biofeedback, each have evidence behind them and add
    to the effect of any drug. Depression, anxiety and sleep apnea are common companions of frequent migraine and are
    worth treating in their own right. Hunting for food triggers is less rewarding than is often supposed. Little is
    known about these antibodies in pregnancy, and they linger for months, which members who hope to conceive should
    hear beforehand.
  Billing: >
    J3032 is one milligram, and a dose is either 100 or 300 mg. A bag of fluid run to keep the vein open is not
    hydration therapy. Blocks of the sphenopalatine ganglion through the nose are investigational for prevention.
criteria:
  all:
    - { id: migraine_diagnosis, fact: headache_type, is: migraine, text: "The clinician's description of the attacks shows the features of migraine; a diagnosis code or diary label is not a description." }
    - { id: frequent, fact: migraine_days, at_least: [4, 6, 8], within_days: [90, 120], text: "A diary reviewed within {within_days} days shows at least {at_least} migraine days a month." }
    - any:
        - { id: disabling, fact: days_lost, at_least: [11, 21], within_days: 120, text: "A MIDAS score of {at_least} or more within {within_days} days." }
        - { id: emergency_care, fact: emergency_visits, at_least: 2, text: "At least {at_least} emergency or urgent care visits for headache in the past six months." }
    - at_least: 2
      of:
        - any:
            - { id: topiramate_trial, fact: topiramate_weeks, at_least: [8, 12], step: true, text: "Topiramate at 100 mg a day for {at_least} weeks in succession." }
            - { id: topiramate_barred, fact: stones, is: present, text: "The member has had a kidney stone." }
        - any:
            - { id: propranolol_trial, fact: propranolol_weeks, at_least: [8, 12], step: true, text: "Propranolol at 120 mg a day for {at_least} weeks in succession." }
            - { id: propranolol_barred, fact: asthma, is: present, text: "The member has asthma." }
        - { id: erenumab_trial, fact: erenumab_weeks, at_least: 12, step: true, text: "Erenumab for {at_least} weeks in succession." }
    - { id: little_opioid, fact: opioid_days, at_most: [4, 8], text: "Opioids or butalbital are taken on no more than {at_most} days a month." }
    - { id: no_secondary_cause, fact: secondary_cause, is: absent, exclusion: true, text: "No untreated disorder inside the skull that is causing headache." }
    - { id: no_second_antibody, fact: second_antibody, is: absent, exclusion: true, text: "No other CGRP antibody will be used at the same time." }
renewal:
  every_days: 91
  restarts: true
  story:
    - "{name} has had eptinezumab each quarter and is asking to go on with it."
    - The eptinezumab approval for {name} has reached its end, and the results are reviewed here.
    - "{name} returns after the latest in a series of preventive infusions for migraine."
  criteria:
    all:
      - any:
          - { id: fewer_days, fact: days_fall, at_least: [30, 50], text: "Monthly migraine days are at least {at_least}% below the pretreatment figure." }
          - { id: less_disability, fact: midas_fall, at_least: 30, text: "The MIDAS score is at least {at_least}% below the pretreatment figure." }
      - { id: emergencies_rare, fact: emergency_visits, at_most: [1, 2], text: "Emergency or urgent care visits for headache in six months are {at_most} or fewer." }
      - { id: opioid_still_low, fact: opioid_days, at_most: [4, 8], text: "Use of opioids or butalbital stays within {at_most} days a month." }
      - { id: still_one_antibody, fact: second_antibody, is: absent, exclusion: true, text: "No second CGRP antibody has been added." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: 2, rule: covered }
  - { code: "96361", name: Intravenous hydration, rule: bundled, why: Fluid that keeps the line open is incidental to the infusion. }
  - { code: "64505", name: Sphenopalatine ganglion block, rule: excluded, why: It is investigational as a preventive. }
patient:
  age: [24, 58]
  specialty: Neurology
  diagnoses: [{ code: G43.909, name: Migraine }]
  drugs: [{ name: Rizatriptan, dose: 10 mg, frequency: at the onset of headache }]
  conditions: [hypothyroidism, type-2-diabetes, hypertension, rheumatoid-arthritis]
  story:
    - "{name} was referred under a label of migraine, with headaches that go back to {his} teens."
    - Recurring headache is the reason that {name} attends, and an infused preventive has been proposed.
    - "{name} is seen in the headache center to revisit prevention."
notes:
  history:
    - "{He} has [one mug|two mugs] of coffee each morning and none later."
    - Bedtime is regular on work nights and drifts at weekends.
    - No headache has ever peaked within a minute.
    - There was no blow to the head or whiplash at the start.
    - "{He} was often carsick as a child."
    - A dentist made a night guard, which {he} wears [most nights|now and then].
    - Nobody has remarked on loud snoring.
    - "{He} spends much of the working day at a screen."
    - An eye test found no need for new lenses.
    - "[Acupuncture|Massage] was pleasant, with no lasting effect."
    - Cutting out [aged cheese|sweeteners] taught {him} nothing definite.
    - "{He} has never had weakness of one side with a headache."
    - The home has a working carbon monoxide alarm.
    - "{He} tries not to skip lunch."
  exam:
    - Temporal arteries are soft and pulsatile.
    - The jaw opens widely without a click.
    - Sinuses are not tender to tapping.
    - The upper trapezius is [mildly|somewhat] tight on both sides.
    - Strength is full in all four limbs.
    - Tandem walking is steady.
    - Tendon reflexes are equal.
    - Pressure over the occipital nerves does not reproduce pain.
    - The scalp has no lesions.
    - Romberg testing is negative.
  plan:
    - Keep recording every headache, however slight.
    - Take rescue medicine early in an attack.
    - Limit the triptan to about two days a week.
    - Steady sleep, meals and fluids were stressed.
    - Magnesium or riboflavin may be tried if {he} wishes.
    - A sudden, worst-ever headache is an emergency.
    - Biofeedback is available through our psychologist.
    - Blood pressure is to be watched with this class of drug.
    - Realistic goals were set, as no preventive removes every attack.
    - Headache center again in [three|four] months.
  messages:
    - "{name} asked which diary app the clinic prefers. Any that exports a calendar will do."
    - Pharmacy says the triptan is limited to twelve tablets a fill. Patient informed.
    - Request for a note allowing a glare filter at work. Sent to the address on file.
    - Patient asked about tinted lenses. Nurse replied that some people like them and that they are harmless.
context:
  Headache diary review:
    - Entries were exported from a phone application.
    - A day runs from midnight to midnight.
    - No link with the day of the week stands out.
  MIDAS questionnaire:
    - Each answer is a number of days in the last three months.
    - A day is not to be counted twice.
    - Completed before the clinician came in.
  Headache intake history:
    - Taken by the headache center's nurse.
    - No drug allergy was volunteered on this form.
    - Childhood immunizations were completed.
  Preventive outcome sheet:
    - The first column was filled in before any infusion.
    - Figures are copied from the patient's own records.
    - The sheet is updated ahead of each reauthorization.
facts:
  headache_type:
    type: choice
    label: Type of headache
    kind: visit
    document: Headache center note
    topics: [diagnosis, migraine features]
    says:
      migraine:
        - Attacks pound on one side for a day or more, with vomiting, and drive {him} to a dark, silent room.
        - Untreated, the pain throbs for twelve hours, is severe, worsens on stairs and comes with nausea.
        - What {he} calls sinus headache is a severe, day-long pulsing pain with queasiness and intolerance of light and noise.
      other:
        - On close questioning the pain is a mild band on both sides, never with nausea or light sensitivity, and exercise helps; this is tension-type.
        - Bouts last forty minutes behind one streaming eye while {he} paces the floor, which is cluster and not what the referral said.
        - The pain never leaves one side and vanishes on indomethacin, so I have revised the diagnosis to hemicrania continua.
    missing:
      - The character of the attacks was not described.
      - I cannot classify the headaches on the little that {he} could tell me.
    near_misses:
      - "{His} mother had classic sick headaches."
      - A coworker has cluster headache and uses oxygen.
      - "{He} asked how doctors tell one headache from another."
  migraine_days:
    type: number
    label: Migraine days a month
    unit: days
    range: [2, 16]
    kind: test
    document: Headache diary review
    topics: [diary, migraine days, frequency]
    absent_when: { headache_type: other }
    from: { kind: ratio, times: 30, inputs: [{ name: marked_days, label: Days marked as migraine, unit: days, range: [3, 66], step: 1, power: 1 }, { name: diary_days, label: Days that the diary covers, unit: days, range: [56, 120], step: 1, power: -1 }] }
    says:
      - Days marked as migraine average {value} a month.
      - The calendar works out to {value} migraine days in thirty.
      - Monthly migraine days by diary are {value}.
    missing:
      - The diary was wiped when {he} changed phones.
      - Too few days were filled in to give a monthly rate.
  days_lost:
    type: number
    label: MIDAS score
    unit: points
    range: [4, 44]
    kind: form
    document: MIDAS questionnaire
    topics: [midas, disability, days lost]
    from: { kind: score, items: [{ label: Work days missed, range: [0, 10] }, { label: Work days at half output, range: [0, 16] }, { label: Days without housework, range: [0, 12] }, { label: Days of half the housework, range: [0, 14] }, { label: Social days missed, range: [0, 8] }] }
    says:
      - "MIDAS total: {value}"
      - "Sum of the five disability answers: {value}"
      - "Days lost or halved (MIDAS): {value}"
    missing:
      - Words were written in place of numbers on the MIDAS.
      - The disability form was not returned.
  emergency_visits:
    type: number
    label: Emergency or urgent care visits for headache in six months
    range: [0, 4]
    kind: visit
    document: Headache center note
    topics: [emergency, urgent care]
    from:
      kind: episodes
      over_days: 180
      rule: A visit counts if the member was treated for headache in an emergency department or urgent care center.
      counts:
        - A headache on {date} ended in the emergency department with intravenous prochlorperazine.
        - Urgent care gave {him} a ketorolac shot for head pain on {date}.
        - On {date} {he} was driven to the ER and treated for an unrelenting headache.
        - "{He} needed fluids and metoclopramide for headache at an urgent care center on {date}."
      other:
        - "{He} thought of going to the ER for a headache on {date}, and slept it off instead."
        - On {date} an emergency physician stitched a cut on {his} thumb.
        - "{He} phoned our nurse about a bad headache on {date} and stayed home."
        - "{He} took a relative to urgent care on {date}."
    says:
      - "Acute care visits for headache in the half year: {value}."
      - The six-month count of ER or urgent care headache visits is {value}.
      - Trips to emergency settings for head pain over 180 days add to {value}.
    missing:
      - Use of emergency services was not covered.
      - "{He} could not place any emergency visits in time."
  topiramate_weeks:
    type: number
    label: Successive weeks of topiramate 100 mg a day
    unit: weeks
    range: [4, 20]
    step: 4
    kind: visit
    document: Headache center note
    topics: [topiramate, topamax]
    absent_when: { stones: present }
    from: { kind: fills, measure: weeks, drug: Topiramate, dose: 50 mg twice daily, low_dose: 25 mg at bedtime, days_supply: 28, gap_days: 10 }
    says:
      - Topiramate stayed at 100 mg daily for {value} weeks.
      - "{He} put up with target-dose topiramate for {value} weeks at a stretch."
      - Once titrated, Topamax was continued {value} weeks.
    missing:
      - Topiramate rings a bell with {him}, but not its dose or length.
      - There is no usable record of a topiramate trial.
  stones:
    type: choice
    label: Kidney stone
    kind: form
    document: Headache intake history
    topics: [kidney stone, nephrolithiasis]
    says:
      present:
        - "Urinary history: lithotripsy for a calculus in the left ureter"
        - "Urinary history: passed a calcium phosphate calculus after a night of colic"
        - "Urinary history: two attacks of nephrolithiasis, one needing a stent"
      absent:
        - "Urinary history: one bladder infection, never a calculus"
        - "Urinary history: flank pain once, muscular, with a clear CT; nothing else"
        - "Urinary history: entirely negative (the stones removed at surgery were gallstones)"
    missing:
      - The urinary section was skipped.
      - Kidney history is marked "unsure".
    near_misses:
      - "{His} father has passed several kidney stones."
      - "{He} has heard that kidney stones hurt worse than any headache."
      - Some preventives call for extra water to avoid stones.
  propranolol_weeks:
    type: number
    label: Successive weeks of propranolol 120 mg a day
    unit: weeks
    range: [4, 20]
    step: 4
    kind: visit
    document: Headache center note
    topics: [propranolol, beta blocker]
    absent_when: { asthma: present }
    from: { kind: fills, measure: weeks, drug: Propranolol ER, dose: 120 mg daily, low_dose: 60 mg daily, days_supply: 28, gap_days: 10 }
    says:
      - The 120 mg propranolol capsule had a run of {value} weeks.
      - Beta blockade at the full 120 mg lasted {value} unbroken weeks.
      - "{He} was {value} weeks on propranolol at goal."
    missing:
      - A student health service may have tried propranolol; details are gone.
      - Neither dose nor dates are known for any beta blocker.
  asthma:
    type: choice
    label: Asthma
    kind: form
    document: Headache intake history
    topics: [asthma, wheeze]
    says:
      present:
        - "Chest history: wheezes with colds and cats; asthma confirmed by methacholine challenge"
        - "Chest history: allergist treats exercise-induced and allergic asthma"
        - "Chest history: admitted twice as an adult with status asthmaticus"
      absent:
        - "Chest history: hay fever only, has never wheezed"
        - "Chest history: a cough was checked with spirometry and methacholine, both normal; it was reflux"
        - "Chest history: no lung condition at any age"
    missing:
      - The breathing questions were not reached.
      - Chest history is left open.
    near_misses:
      - "{His} [son|nephew] uses an inhaler."
      - "{He} asked why the intake form cares about wheezing."
      - A sibling outgrew childhood asthma.
  erenumab_weeks:
    type: number
    label: Successive weeks of erenumab
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Headache center note
    topics: [erenumab, aimovig]
    from: { kind: fills, measure: weeks, drug: Erenumab, dose: 140 mg every four weeks, days_supply: 28, gap_days: 14 }
    says:
      - Erenumab autoinjectors covered {value} weeks back to back.
      - "{He} used Aimovig on schedule for {value} weeks."
      - The home antibody, erenumab, was given {value} weeks.
    missing:
      - Sample pens of erenumab may have been handed out, uncounted.
      - How long {he} had Aimovig, if at all, is not established.
  opioid_days:
    type: number
    label: Days a month with an opioid or butalbital
    unit: days
    range: [0, 14]
    kind: visit
    document: Headache center note
    topics: [opioid, butalbital, overuse]
    says:
      - "Days a month with any opioid or butalbital, from whatever source: {value}."
      - Narcotic and barbiturate days together come to {value} in a typical month.
      - By pill count, monthly days of butalbital or opioid use are {value}.
    missing:
      - Controlled painkiller use was not quantified.
      - "{He} could not estimate any use of butalbital or narcotics."
  secondary_cause:
    type: choice
    label: Untreated intracranial cause of headache
    kind: visit
    document: Headache center note
    topics: [secondary headache, papilledema, imaging]
    says:
      absent:
        - An old scan showed a tiny pineal cyst of no consequence, and the discs are flat.
        - Nothing in the history, fundi or prior imaging points to a structural cause.
        - A few white matter specks on MRI are incidental; there is no secondary disorder.
      present:
        - "{He} also has papilledema and an opening pressure of 36 cm, a source of added headache for which nothing has been started."
        - A separate, upright headache comes from a spinal fluid leak with brain sag, not yet patched.
        - MRI has revealed obstructive hydrocephalus, which is producing head pain of its own and awaits surgery.
    near_misses:
      - "{He} worries about a tumor because a classmate had one."
      - An aunt had a shunt for raised pressure.
      - We listed the red flags that would call for a scan.
  second_antibody:
    type: choice
    label: Another CGRP antibody at the same time
    kind: visit
    document: Headache center note
    topics: [galcanezumab, fremanezumab, duplicate therapy]
    says:
      absent:
        - Ubrogepant tablets may be used for attacks, but eptinezumab is to be the only antibody.
        - No injectable CGRP drug will be in use between infusions.
        - I turned down the idea of adding Emgality, and one antibody it will be.
      present:
        - Monthly galcanezumab will be injected in between the infusions.
        - "{He} is to take Ajovy as well, for double coverage."
        - Fremanezumab from another clinic will carry on alongside.
    near_misses:
      - "{His} sister swears by Emgality."
      - There are four antibodies in this class, as {he} had read.
      - A coupon for fremanezumab came in {his} mail.
  days_fall:
    type: number
    label: Fall in monthly migraine days
    unit: "%"
    range: [5, 80]
    kind: test
    document: Preventive outcome sheet
    topics: [response, migraine days]
    from: { kind: change, label: Migraine days a month, unit: days, baseline: [10, 24], step: 1, direction: fall }
    says:
      - Migraine days have thinned by {value}% on the infusions.
      - The monthly count is {value}% short of what it was before.
      - Eptinezumab has taken away {value}% of {his} migraine days.
    missing:
      - The diary lapsed after the first infusion.
      - No count was kept before treatment.
  midas_fall:
    type: number
    label: Fall in the MIDAS score
    unit: "%"
    range: [0, 70]
    kind: test
    document: Preventive outcome sheet
    topics: [midas, disability change]
    from: { kind: change, label: MIDAS score, unit: points, baseline: [28, 76], step: 1, direction: fall }
    says:
      - MIDAS has improved {value}% from the opening score.
      - Days lost, by MIDAS, are {value}% fewer.
      - Disability scores {value}% lower than pretreatment.
    missing:
      - A second MIDAS has not been collected.
      - The first MIDAS cannot be located.
