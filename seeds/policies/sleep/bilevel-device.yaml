id: SLP-BILEVEL
title: Bilevel positive airway pressure for obstructive sleep apnea
area: sleep
family: sleep-apnea
background: >
  A bilevel device lowers its pressure for each breath out. It treats obstructive apnea no better than CPAP in the average
  patient, and earns its place when CPAP, properly fitted and fairly tried, cannot be borne or does not work.
service: { code: E0470, name: Bilevel pressure device without a backup rate, type: dme, sites: [home], unit: month, max_units: [3, 4] }
benefit: equipment
sections:
  Scope: >
    This policy applies to adults with obstructive sleep apnea for whom a bilevel device without a timed backup rate is
    ordered. The machine senses the start of each breath, raises the pressure while the sleeper inhales, and lets it drop
    for exhalation. Devices that deliver breaths on a timer, adaptive servo-ventilators and home ventilators carry other
    codes. Hypoventilation from lung or neuromuscular disease is outside this page.
  Why continuous pressure is tried first: >
    When unselected patients have been assigned at random to one machine or the other, hours of use, residual events and
    sleepiness have come out about the same. Professional guidance accordingly favors fixed or self-adjusting CPAP as the
    starting treatment. Smaller studies of people who had already struggled with CPAP, usually at high pressures, found
    that some of them used a bilevel device for longer each night. Those are the members whom this policy tries to pick out.
    The first weeks on any mask are awkward, and many early complaints yield to coaching, so the plan looks for a supported
    trial rather than a few bad nights. Swallowing so much air that medical care is needed is a different matter, and
    nobody is asked to persist through it.
  Confirming the disorder: >
    The frequency of breathing events on a diagnostic night is the starting point. Where it is high, treatment is justified
    by that alone. Where it is only mildly raised, the case for treatment rests on its consequences, chiefly sleepiness
    and dozing at the wheel. Reports sometimes list the count of events and the time asleep without dividing one by the
    other, and the reviewer is expected to do so. Events in which the sleeper makes no effort to breathe are central. A
    device that waits to be triggered cannot treat them, and can make them more frequent by washing out carbon dioxide.
  Showing that CPAP has failed: >
    Failure takes more than one form. The airway may go on closing at the pressures that CPAP can deliver, or the pressure
    that holds it open may be so high that breathing out against it keeps the person awake. In either case a leaking mask
    must be ruled out, because leak produces the same complaints and follows the member to the new machine. The supplier's
    fitting note is usually the best record of this. A supervised night on bilevel settings then shows whether the change
    is likely to help before equipment is delivered.
  When pressure is unsafe: >
    Air forced into the nose can pass through a defect in the base of the skull, carrying bacteria with it. Leakage of
    spinal fluid must therefore be repaired and healed first. A person who could not pull off a full-face mask when about
    to vomit, and has nobody at hand to do it, is at risk of aspiration. The prescriber's note ordinarily covers both points
    in passing, and no special test is wanted.
  After the first rental period: >
    Modern devices record every hour of use and estimate the events that remain. Continued coverage turns on that record
    and on whether the member is better for the treatment. Nights on which the machine was not switched on are part of the
    period and are not dropped from the calculation. Members who are falling short should be offered help early, as the
    pattern set in the first month tends to last.
  What to submit: >
    The diagnostic study, the titration report, the coaching log, the mask fitting record and the sleep physician's notes
    together answer nearly every question. A letter that says only that CPAP was not tolerated seldom does. Each unit is
    one month of rental. The humidifier and mask have their own codes, while the modem and remote monitoring are features
    of the device. Cleaning machines are household conveniences.
patient:
  age: [34, 72]
  specialty: Sleep Medicine
  diagnoses: [{ code: G47.33, name: Obstructive sleep apnea }]
  drugs: [{ name: Fluticasone nasal spray, dose: one spray each nostril, frequency: at bedtime }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, chronic-kidney-disease]
  weight: [82, 132]
  story:
    - "{name} was referred for loud snoring and has been issued CPAP. A change to bilevel pressure is under discussion."
    - "{name} has had a CPAP machine from this clinic and asks about one with two pressures."
    - "We are reviewing whether {name} should exchange {his} CPAP for a bilevel unit."
criteria:
  all:
    - any:
        - { id: moderate_apnea, fact: diagnostic_ahi, at_least: 15, text: "The diagnostic study shows {at_least} or more apneas and hypopneas per hour of sleep." }
        - all:
            - { id: apnea_confirmed, fact: study_reading, is: obstructive, text: "The physician who read the diagnostic study diagnosed obstructive sleep apnea, of any severity." }
            - any:
                - { id: sleepy, fact: epworth, at_least: [11, 12], within_days: 180, text: "An Epworth total of {at_least} or more within {within_days} days." }
                - { id: drowsy_driving, fact: driving_lapses, at_least: [1, 2], text: "The member fell asleep while driving on {at_least} or more occasions in the past year." }
    - { id: mainly_obstructive, fact: central_share, at_most: [25, 40], text: "Central events make up {at_most}% or less of the events on the titration night." }
    - any:
        - { id: cpap_trial, fact: coached_weeks, at_least: [6, 8, 10], step: true, text: "At least {at_least} continuous weeks of CPAP with coaching visits." }
        - { id: cpap_unsafe, fact: aerophagia, is: severe, text: "CPAP had to be stopped because swallowed air caused distension that needed emergency or hospital treatment." }
    - any:
        - { id: high_pressure, fact: cpap_pressure, at_least: [14, 15], text: "CPAP had to be raised to {at_least} cm H2O or more during titration." }
        - { id: residual_events, fact: residual_ahi, at_least: 10, within_days: [120, 180], text: "A CPAP download read within {within_days} days shows {at_least} or more residual events an hour." }
    - { id: mask_fitted, fact: mask_seal, is: sound, within_days: 180, text: "A mask check within {within_days} days found that the mask seals." }
    - { id: bilevel_works, fact: bilevel_night, is: controlled, text: "Bilevel pressure controlled the obstruction during an attended titration." }
    - { id: no_csf_leak, fact: csf_leak, is: absent, exclusion: true, text: "No current leak of cerebrospinal fluid." }
    - { id: can_remove_mask, fact: mask_removal, is: able, exclusion: true, text: "No inability to take the mask off, unless someone is present at night to do it." }
renewal:
  every_days: 30
  count: [3, 4]
  story:
    - "{name} has had a bilevel device for the initial rental period and wishes to keep it."
    - "The supplier has asked us to recertify {name}'s bilevel machine."
    - "{name} is back for review of bilevel treatment before its authorization lapses."
  criteria:
    all:
      - { id: nights_used, fact: adherent_nights, at_least: 70, within_days: 60, text: "A report made within {within_days} days shows four or more hours of use on at least {at_least}% of nights." }
      - any:
          - { id: events_controlled, fact: bilevel_ahi, at_most: [5, 8], text: "The device records {at_most} or fewer events an hour." }
          - { id: less_sleepy, fact: epworth_fall, at_least: [25, 30], text: "The Epworth total has fallen by {at_least}% or more since bilevel treatment began." }
      - { id: seal_kept, fact: mask_seal, is: sound, text: "The mask in use seals." }
      - { id: still_no_csf_leak, fact: csf_leak, is: absent, exclusion: true, text: "No leak of cerebrospinal fluid at present." }
lines:
  - { code: E0562, name: Heated humidifier, unit: item, max_units: 1, rule: covered }
  - { code: A9279, name: Modem for remote monitoring, rule: bundled, why: Monitoring is a feature of the rented device. }
  - code: A7030
    name: Full-face mask
    rule: criteria
    criteria: { all: [{ id: mouth_breathing, fact: oral_breathing, is: present, text: "The member breathes through the mouth during sleep." }] }
notes:
  history:
    - "Bedtime is around [ten|eleven], and the alarm goes at [six|half past six]."
    - "{He} has [one cup|two cups] of coffee, none after noon."
    - "Snoring was first remarked on [in {his} twenties|many years ago]."
    - "There is no urge to move the legs [in the evening|at rest]."
    - "{He} has never had [weakness with laughter|cataplexy] or sleep paralysis."
    - "No sleepwalking or [acting out of dreams|dream enactment] is reported."
    - "{He} gets up [once|once or twice] a night to urinate."
    - "{He} has never worked [nights|rotating shifts]."
    - "The tonsils were removed in [childhood|grade school]."
    - "{He} prefers to sleep on [the side|the left side], with one pillow."
    - "No opioid or [sleeping tablet|sedative] is taken."
    - "The bedroom is [dark and quiet|kept cool], without a television."
  exam:
    - "The tongue base is [high|full], Mallampati class III."
    - "The neck is [short and thick|broad], with no goiter."
    - "The soft palate is [long|low-lying]."
    - "Scalloping is seen along the [edges|sides] of the tongue."
    - "The lower jaw is [slightly set back|mildly small]."
    - "Teeth are in [good|fair] repair."
    - "Breath sounds are [clear|normal] throughout."
    - "The pulse is regular, and no murmur is [heard|present]."
    - "The jaw opens [fully|widely] without a click."
  plan:
    - "Aim for [seven|seven to eight] hours in bed on a steady schedule."
    - "Avoid alcohol within [three|four] hours of bedtime."
    - "Tell any anesthetist about the [apnea|sleep history] before a procedure."
    - "Weight reduction would [help|likely lower the pressure needed], and was discussed."
    - "Wash the cushion [daily|each morning] in mild soap."
    - "Use distilled water in any [humidifier|water chamber]."
    - "Raising the head of the bed [may help|is worth trying]."
    - "Oral appliances and surgery were [outlined|described] as alternatives."
    - "Bring all equipment to [the next|each] appointment."
  messages:
    - "{name} asked whether {his} model is part of a recall. The serial number was checked, and it is not."
    - "{name} wants a letter for carrying the machine through airport security. The standard one was [posted to the portal|mailed]."
    - "The supplier rang to confirm the delivery address. It matches our records."
    - "{name} asked how often filters are changed. Told [monthly|every few weeks], or sooner if they look gray."
context:
  Diagnostic polysomnogram: ["The study was attended by a registered technologist.", "No positive pressure was applied on this night.", "The cardiac lead showed sinus rhythm.", "Limb movements were infrequent."]
  Pressure titration report: ["The night began on CPAP.", "Sensors were checked before lights out.", "Both supine and side sleep were recorded."]
  Epworth Sleepiness Scale: ["The form asks about the chance of dozing in ordinary life.", "It was filled in on the clinic tablet.", "Staff did not prompt the answers."]
  CPAP coaching log: ["Visits are with a respiratory therapist.", "The machine is brought to each visit.", "Entries are made on the day."]
  Mask fitting record: ["The check was made lying down with the blower running.", "Tubing was inspected for cracks.", "The replacement schedule was explained."]
  Bilevel usage report: ["Data arrived by modem.", "The device clock is set to local time.", "The serial number matches the delivery ticket."]
facts:
  diagnostic_ahi:
    type: number
    label: Apnea-hypopnea index on the diagnostic study
    unit: events per hour
    range: [6, 34]
    kind: test
    document: Diagnostic polysomnogram
    topics: [ahi, sleep study, severity]
    from: { kind: ratio, times: 60, inputs: [{ name: events, label: Apneas plus hypopneas, unit: events, range: [20, 280], step: 1, power: 1 }, { name: asleep, label: Time asleep, unit: minutes, range: [280, 430], step: 1, power: -1 }] }
    says: ["Untreated, the AHI was {value}.", "The diagnostic night yielded {value} events per hour of sleep.", "Baseline apnea-hypopnea index: {value}."]
    missing: ["The page with the event counts is absent from this copy.", "The table of respiratory events failed to print."]
  study_reading:
    type: choice
    label: Diagnosis given by the reader of the diagnostic study
    kind: test
    document: Diagnostic polysomnogram
    topics: [interpretation, diagnosis, reading]
    says:
      obstructive: ["Reader's conclusion: repeated upper airway collapse in sleep, diagnostic of OSA.", "I interpret this night as establishing OSA.", "Final diagnosis by the interpreting physician: G47.33, obstructive type."]
      withheld: ["Reader's conclusion: a sedative taken that night may explain the events, and I make no diagnosis from this study.", "I decline to diagnose OSA on this night, which was recorded during a heavy cold.", "The interpreting physician judges the night unrepresentative and states that it does not establish sleep apnea."]
    missing: ["The physician's interpretation is on a separate sheet, not attached.", "This copy ends before the reader's conclusion."]
    near_misses: ["The referral form gave the reason for testing as rule out OSA.", "{His} [brother|father] was diagnosed with obstructive apnea at the same laboratory.", "A booklet on how sleep studies are read was provided."]
  epworth:
    type: number
    label: Epworth Sleepiness Scale total
    range: [4, 20]
    kind: test
    document: Epworth Sleepiness Scale
    topics: [epworth, sleepiness]
    from: { kind: score, items: [Reading in a chair, Watching a program, Sitting in a public place, An hour as a passenger, Lying down after noon, In conversation, Quiet after lunch, Waiting in traffic], answers: [Would not doze, Slight chance, Moderate chance, High chance] }
    says: ["Epworth total: {value} of 24.", "{He} rates {value} on the Epworth.", "The sleepiness scale adds up to {value}."]
    missing: ["The tablet timed out before any answer was saved.", "The dozing questions were skipped."]
  driving_lapses:
    type: number
    label: Times asleep while driving in the past year
    range: [0, 3]
    kind: visit
    document: Sleep clinic note
    topics: [driving, dozing at the wheel]
    from:
      kind: episodes
      over_days: 365
      rule: An occasion counts if the member actually fell asleep while in control of a vehicle. Feeling tired, and sleeping as a passenger or when parked, do not count.
      counts: ["On {date} {he} nodded off at the wheel and was woken by the rumble strip.", "Driving home on {date}, {he} fell asleep and drifted onto the shoulder.", "{He} dozed off while driving on {date} and clipped a curb.", "A horn woke {him} on {date} as the car {he} was driving crossed the lane line."]
      other: ["On {date} {he} felt tired on the highway and pulled off, wide awake, for coffee.", "{He} slept through a ride on {date} while a friend drove.", "On {date} {he} parked at a rest area and took a planned nap.", "{His} car was bumped from behind on {date} while {he} sat alert at a light."]
    says: ["Occasions of falling asleep at the wheel this past year: {value}.", "{His} count of dozing while driving in twelve months is {value}.", "Sleep episodes as a driver within the year total {value}."]
    missing: ["{He} preferred not to answer questions about driving.", "The driving history was not taken."]
  central_share:
    type: number
    label: Share of titration events that were central
    unit: "%"
    range: [2, 60]
    kind: test
    document: Pressure titration report
    topics: [central apnea, central events]
    from: { kind: ratio, times: 100, inputs: [{ name: central, label: Central events during titration, unit: events, range: [1, 120], step: 1, power: 1 }, { name: total, label: All respiratory events during titration, unit: events, range: [100, 170], step: 1, power: -1 }] }
    says: ["Central events were {value}% of the titration night's total.", "Of events under pressure, {value}% lacked respiratory effort.", "The central fraction during titration came to {value}%."]
    missing: ["The effort belts failed, so central and obstructive events were not tallied apart.", "No breakdown of the night's events by type was produced."]
  coached_weeks:
    type: number
    label: Continuous weeks of coached CPAP
    unit: weeks
    range: [3, 14]
    kind: therapy
    document: CPAP coaching log
    topics: [cpap trial, coaching, desensitization]
    absent_when: { aerophagia: severe }
    from: { kind: sessions, measure: weeks, name: CPAP coaching, code: "94660", every_days: 7, gap_days: 14, activities: [Practiced with the mask on while reading, Ramp time adjusted, Humidity setting changed, Went over the week's use together, Relaxed breathing rehearsed, Hose routing altered for side sleeping, Bedtime routine reviewed] }
    says: ["{He} used CPAP with coaching for {value} weeks running.", "The coached CPAP trial lasted {value} unbroken weeks.", "Weekly CPAP support went on for {value} weeks."]
    missing: ["Coaching was given by a supplier that has closed, and its dates are lost.", "How long the coached trial ran is not recorded."]
  aerophagia:
    type: choice
    label: Air swallowing on CPAP
    kind: visit
    document: Sleep clinic note
    topics: [aerophagia, bloating, swallowed air]
    says:
      severe: ["CPAP blew up {his} stomach so badly that the emergency department passed a tube to vent it, and we stopped the machine.", "{He} was admitted with a bowel distended by air from CPAP, which the surgeons discontinued.", "We withdrew CPAP after gastric distension from it needed decompression in the hospital."]
      minor_or_none: ["CPAP causes some morning belching, for which {he} has never needed care.", "{He} has had no bloating or stomach trouble from CPAP.", "A little gas after a night on CPAP passes by breakfast and has never been worse than that."]
    missing: ["Stomach effects of CPAP were not asked about.", "An outside note mentions a side effect of CPAP without naming it."]
    near_misses: ["A coworker ended up in the emergency room with bloating from CPAP.", "We explained that air can be swallowed with any pressure device.", "{He} had read about aerophagia online and asked how it is pronounced."]
  cpap_pressure:
    type: number
    label: Highest CPAP pressure needed in titration
    unit: cm H2O
    range: [9, 19]
    kind: test
    document: Pressure titration report
    topics: [cpap pressure, titration]
    says: ["Obstruction drove the continuous pressure up to {value} cm H2O, the highest CPAP level of the night.", "CPAP was advanced for events as far as {value} cm H2O.", "The top single-level setting required was {value} cm H2O."]
    missing: ["The CPAP pressure channel was not saved.", "The technologist's table of CPAP steps is blank."]
  residual_ahi:
    type: number
    label: Residual events per hour on CPAP
    unit: events per hour
    range: [2, 19]
    kind: visit
    document: Sleep clinic note
    topics: [residual ahi, cpap download]
    says: ["The CPAP card, read today, gives a residual index of {value}.", "On nights with CPAP the machine logged {value} events an hour, by today's download.", "Today's readout of the CPAP shows a treated AHI of {value}."]
    missing: ["The CPAP's data card was left at home.", "Our software could not open the CPAP's event data."]
  mask_seal:
    type: choice
    label: Seal of the mask
    kind: test
    document: Mask fitting record
    topics: [mask, leak, fit]
    says:
      sound: ["With the medium cushion no air escapes at the edges, even on turning.", "Unintended leak stayed near zero at full pressure.", "The first size hissed; the one {he} took home is airtight in every position."]
      leaking: ["Air streams toward the eyes with every cushion that we stock.", "Leak stayed far above the maker's limit however the straps were set.", "The cushion holds when sitting, but gapes and blows as soon as {he} lies down; this was not solved."]
    missing: ["The mask itself was not brought, so its fit was not tested.", "No finding on leak was entered."]
    near_misses: ["A video on adjusting headgear was shown.", "We mentioned that cushions lose their seal as they age.", "{He} asked whether face cream affects how a mask sits."]
  bilevel_night:
    type: choice
    label: Effect of bilevel pressure in the laboratory
    kind: test
    document: Pressure titration report
    topics: [bilevel titration, ipap, epap]
    says:
      controlled: ["After the switch to two pressures, obstructive events ceased, supine REM included.", "At the final IPAP and EPAP the airway stayed open and snoring stopped.", "Obstruction was abolished on the last bilevel setting."]
      uncontrolled: ["Obstructive events went on unabated at every IPAP and EPAP tried.", "No bilevel setting kept the airway open.", "The switch to two pressures left frequent obstruction right up to lights on."]
    missing: ["The recording of the bilevel portion was lost in a computer fault.", "The report does not say what happened after the change of mode."]
    near_misses: ["The laboratory's protocol allows a change to bilevel at the technologist's discretion.", "The meaning of IPAP and EPAP was explained.", "{He} had heard from a neighbor that two pressures feel more natural."]
  csf_leak:
    type: choice
    label: Current cerebrospinal fluid leak
    kind: visit
    document: Sleep clinic note
    topics: [csf, spinal fluid, skull base]
    says:
      present: ["Clear fluid drips from one nostril on bending; it tested positive for beta-2 transferrin and awaits repair.", "ENT has just found spinal fluid escaping through the cribriform plate, not yet closed.", "A skull base defect is actively draining into the nose, and neurosurgery is to patch it."]
      absent: ["A watery nasal drip tested negative for beta-2 transferrin and is ordinary rhinitis.", "{He} has had no head injury, skull surgery or clear drainage from the nose or ears.", "Nothing drains from the nose when {he} leans forward, and there is no history to suggest a dural defect."]
    near_misses: ["{His} aunt had a spinal fluid leak after sinus surgery.", "We advise all patients to report salty, watery nasal drainage.", "{He} asked whether a mask may be worn after a head injury, should one ever occur."]
  mask_removal:
    type: choice
    label: Ability to remove the mask
    kind: test
    document: Mask fitting record
    topics: [remove the mask, dexterity, headgear]
    says:
      able: ["{He} undid the clips and had the mask off in seconds.", "One tug on the release cord freed {him}, without help.", "{His} fingers are a little stiff, but {he} gets the headgear off alone every time."]
      unable: ["{He} cannot raise either arm to the straps or work the release, and sleeps in the house alone.", "In five tries {he} could not get the headgear off, and nobody is with {him} overnight.", "Staff had to free {him} from every style of mask; there is no one at home at night to do so."]
    near_misses: ["The quick-release clip is pictured in the booklet.", "{His} mother needed help with her own mask late in life.", "Magnetic clips are sold separately, as {he} was told."]
  oral_breathing:
    type: choice
    label: Mouth breathing in sleep
    kind: visit
    document: Sleep clinic note
    topics: [mouth breathing, full-face mask]
    says:
      present: ["A home video shows {his} jaw hanging open and air passing through it all night.", "Asleep, {he} draws air between the lips, even with a chin strap.", "The oral sensor picked up airflow for most of {his} sleep."]
      absent: ["{His} lips stay closed in sleep, with all airflow through the nose.", "The oral sensor showed no flow while {he} slept.", "Observed asleep, {he} is purely a nose breather."]
    missing: ["Nobody has watched whether {his} mouth opens in sleep.", "The route of breathing at night is not known."]
    near_misses: ["We advised against taping the mouth, which {he} had seen promoted.", "{His} sister needs a mask that covers the mouth.", "Nasal and full-face styles were both on display."]
  adherent_nights:
    type: number
    label: Nights with four or more hours of bilevel use
    unit: "%"
    range: [35, 98]
    kind: test
    document: Bilevel usage report
    topics: [usage, compliance, nights]
    from: { kind: ratio, times: 100, inputs: [{ name: good_nights, label: Nights with four hours or more, unit: nights, range: [18, 90], step: 1, power: 1 }, { name: nights, label: Nights in the report, unit: nights, range: [60, 90], step: 1, power: -1 }] }
    says: ["Four hours was reached on {value}% of nights.", "{value}% of all nights had at least four hours of use.", "The four-hour mark was met {value}% of the time."]
    missing: ["The nightly hours did not transmit.", "The usage calendar is empty because of a server fault."]
  bilevel_ahi:
    type: number
    label: Residual events per hour on bilevel
    unit: events per hour
    range: [1, 15]
    kind: test
    document: Bilevel usage report
    topics: [residual events, ahi on bilevel]
    says: ["Device-scored events on bilevel: {value} an hour.", "The bilevel unit estimates an AHI of {value}.", "While on two pressures {he} averages {value} events hourly."]
    missing: ["Event detection was switched off in the clinician menu.", "The report has no residual index."]
  epworth_fall:
    type: number
    label: Fall in the Epworth total on bilevel
    unit: "%"
    range: [0, 60]
    kind: visit
    document: Sleep clinic note
    topics: [epworth, sleepiness, improvement]
    from: { kind: change, label: Epworth total, unit: points, baseline: [12, 22], step: 1, direction: fall }
    says: ["The Epworth is down {value}% on bilevel.", "Sleepiness scores have dropped by {value}% since the change of machine.", "Against the pre-bilevel figure, the Epworth has fallen {value}%."]
    missing: ["The Epworth has not been repeated on the new machine.", "No follow-up sleepiness score is available for comparison."]
