id: BH-OPIOID-RESIDENTIAL
title: Residential treatment for opioid use disorder
area: behavioral
family: addiction
background: >
  Medication is what keeps people with opioid addiction alive, and most can receive it while living at home. A residential
  stay is for those whom outpatient care has not held, or who have nowhere safe to recover, and it must not interrupt medication.
service: { code: H0018, name: Short-term residential addiction treatment, type: behavioral_health, sites: [rehabilitation_facility], unit: day, max_units: [14, 21, 28] }
sections:
  Level of care: >
    A residential program provides a drug-free place to live, staff awake at all hours, and a daily schedule of counseling and
    skills work. Nurses and prescribers are available but it is not a hospital. It stands above intensive outpatient and day
    programs, and below medically managed withdrawal or a psychiatric ward. Sober living houses, which offer lodging and peer
    rules without treatment, are not residential care. This policy applies to adults whose main problem is with opioids.
  What is known: >
    Buprenorphine and methadone cut the death rate of opioid addiction by about half for as long as they are taken. No such
    effect has been shown for a residential stay by itself. Indeed the weeks after leaving an abstinence-only program are among
    the most lethal, because tolerance has gone and the craving has not. Observational studies suggest that a stay helps people
    with unstable housing, several addictions or repeated failures in the community, chiefly by keeping them in treatment long
    enough for it to work. These findings shape every part of the criteria.
  The disorder: >
    Diagnosis rests on a count of eleven features, which fall into four groups: loss of control, harm to work and relationships,
    hazardous use, and physical adaptation. Assessors commonly record the number in each group. A laboratory result confirms
    recent exposure. Routine opiate screens miss fentanyl, and a test that finds only the member's prescribed treatment drug is
    not evidence of illicit use.
  Why not at home: >
    The plan looks for several reasons together. Overdoses that needed rescue show immediate danger. A household where drugs are
    used, or no household at all, defeats most outpatient plans. Intense craving, infections from injecting, and a second
    addiction to alcohol or sedatives each add to the case. Family quarrels and a long commute are real burdens, but can be
    addressed at a lower level of care.
  Earlier treatment: >
    In general a member will have tried both a structured outpatient program and medication. Sessions that were booked and missed
    are not treatment, nor are prescriptions that were never collected. A true allergy to buprenorphine excuses that trial.
    Withdrawal brought on by starting it too soon after fentanyl is a problem of timing and is not an allergy.
  Safe to admit: >
    Marked withdrawal needs closer nursing than these programs have, and should be stabilized first. The same goes for a person
    who intends suicide, who is delirious, or who has an untreated infection of the heart or bloodstream. Passing thoughts of
    death with no plan are very common and can be managed in residence. Admission is voluntary. Ambivalence is expected; outright
    refusal is not overcome by a relative's wishes.
  Standards for the program: >
    The plan pays only programs that hold a state license for this level of care and that will start or continue agonist
    medication. A program that requires residents to taper off does harm. Planning for the day of departure begins before arrival,
    and naloxone should be in the member's hands whatever is decided.
  Continued stay and payment: >
    More days are allowed when the member is taking part, still has substantial craving or nowhere safe to go, and has aftercare
    being put in place. The daily rate covers counseling and routine drug screens. Medication is paid separately. Recreational
    extras are at the member's own expense.
patient:
  age: [22, 56]
  specialty: Addiction Medicine
  diagnoses: [{ code: F11.90, name: Opioid use }]
  drugs: [{ name: Hydroxyzine, dose: 25 mg, frequency: at bedtime as needed }]
  conditions: [asthma, hypertension, hypothyroidism, type-2-diabetes]
  weight: [54, 96]
  story:
    - "{name} has a long struggle with opioids, and a residential stay has been raised."
    - "{name} is assessed for the right level of care for an opioid problem."
    - "Pain pills led {name} to street opioids some years ago. We are considering live-in treatment."
criteria:
  all:
    - all:
        - { id: severe_disorder, fact: dsm_count, at_least: 6, within_days: [60, 90], text: "At least {at_least} diagnostic features of opioid use disorder, assessed within {within_days} days." }
        - { id: use_confirmed, fact: toxicology, is: illicit_opioid, within_days: 45, text: "A drug test within {within_days} days found an opioid that was not prescribed." }
    - at_least: 2
      of:
        - { id: overdosed, fact: overdoses, at_least: [1, 2], text: "The count of overdoses needing rescue in the past 180 days is {at_least} or more." }
        - { id: unsafe_home, fact: living, is: unsafe, text: "The member has no housing, or lives with someone who uses or sells illicit drugs." }
        - { id: strong_craving, fact: craving, at_least: [18, 20], within_days: 45, text: "A craving total of {at_least} or more within {within_days} days." }
        - { id: injection_harm, fact: injection_infection, is: present, text: "The member has had a bacterial infection from injecting." }
        - { id: second_addiction, fact: other_substance, is: present, text: "The member also has a current alcohol or sedative use disorder." }
    - all:
        - { id: outpatient_tried, fact: iop_visits, at_least: [9, 12], step: true, text: "At least {at_least} intensive outpatient sessions were attended." }
        - any:
            - { id: medication_tried, fact: buprenorphine_weeks, at_least: [4, 6, 8], step: true, text: "At least {at_least} continuous weeks of buprenorphine at 8 mg a day or more." }
            - { id: medication_barred, fact: buprenorphine_allergy, is: present, text: "The member is allergic to buprenorphine." }
    - all:
        - { id: withdrawal_manageable, fact: cows, at_most: [12, 16], text: "A withdrawal score of {at_most} or less." }
        - { id: voluntary, fact: willingness, is: agrees, text: "The member agrees to be admitted." }
        - { id: licensed, fact: license, is: residential, text: "The program holds a current state license for residential addiction treatment." }
        - { id: agonists_allowed, fact: program_medication, is: offered, text: "The program lets residents start or stay on buprenorphine or methadone." }
        - { id: naloxone_supplied, fact: naloxone, is: in_hand, text: "The member has been supplied with naloxone." }
    - { id: not_suicidal, fact: suicidal_intent, is: absent, exclusion: true, text: "No present suicidal intent." }
    - { id: not_delirious, fact: delirium, is: absent, exclusion: true, text: "No delirium." }
    - { id: no_sepsis, fact: bloodstream, is: absent, exclusion: true, text: "No suspected or untreated infection of the heart or bloodstream." }
renewal:
  every_days: 7
  count: [2, 3]
  story:
    - "{name} is in residence for opioid treatment, and the program requests more days."
    - "The approved days of {name}'s residential stay are almost spent."
    - "We are reviewing whether {name} should remain in live-in care."
  criteria:
    all:
      - { id: taking_part, fact: group_share, at_least: [75, 80], text: "The member attended {at_least}% or more of scheduled groups." }
      - any:
          - { id: craving_persists, fact: craving, at_least: 15, within_days: 45, text: "The craving total is still {at_least} or more, within {within_days} days." }
          - { id: nowhere_safe, fact: living, is: unsafe, text: "Outside the program the member has no housing, or a household in which illicit drugs are used or sold." }
      - { id: aftercare_begun, fact: aftercare, is: arranged, text: "An outpatient provider has accepted the member for care after discharge." }
      - { id: agonists_still_allowed, fact: program_medication, is: offered, text: "The program continues to permit buprenorphine or methadone." }
      - { id: still_not_suicidal, fact: suicidal_intent, is: absent, exclusion: true, text: "No current intent to end the member's life." }
lines:
  - { code: "80305", name: Presumptive drug screen, rule: bundled, why: Routine screens are in the daily rate. }
  - { code: H0038, name: Peer recovery support, unit: quarter hour, max_units: [16, 24], rule: covered }
  - { code: S8940, name: Equine-assisted therapy, rule: excluded, why: It is not an established treatment for addiction. }
notes:
  history:
    - "Opioids were first prescribed after [a dental extraction|a work injury|a broken ankle]."
    - "{He} has worked in [roofing|restaurant kitchens|a warehouse]."
    - "{He} smokes [half a pack|a few cigarettes] a day and is not ready to stop."
    - "{He} does not [gamble|bet]."
    - "Constipation is [a long-standing nuisance|managed with senna]."
    - "{He} finished [high school|a year of college]."
    - "There are no pending [charges|court dates]."
    - "{He} names [boredom|payday] as a trigger."
    - "{He} would like one day to [get a trade license|go back to school]."
    - "An uncle is in long-term [recovery|sobriety]."
    - "{He} has never had a [seizure|convulsion]."
    - "Music and [drawing|fishing] used to fill {his} spare time."
    - "{He} has tried mutual-help meetings and has [mixed feelings|no strong view] about them."
    - "Hepatitis A and B vaccines were [completed|given] in the past."
  exam:
    - "Several back teeth are [decayed|broken]."
    - "The nasal septum is [intact|not perforated]."
    - "There is no [jaundice|yellowing of the eyes]."
    - "The liver is not [enlarged|felt]."
    - "{He} has [a few|several] professional tattoos."
    - "No sign of [head trauma|recent injury]."
    - "The chest is [clear|without wheeze]."
    - "Dress is [casual|simple] and adequate."
    - "The thyroid feels [normal|smooth]."
    - "Muscle bulk is [fair|preserved]."
  plan:
    - "Loss of tolerance after any break was [stressed|explained]."
    - "The advice never to use alone was [repeated|given]."
    - "HIV and hepatitis C screening are offered [twice a year|regularly]."
    - "A dental referral was [offered|placed]."
    - "Our peer specialist will [stay in touch|check in]."
    - "Special federal privacy rules for these records were [explained|reviewed]."
    - "Nicotine patches are there [when wanted|for the asking]."
    - "Regular meals and sleep were [encouraged|talked over]."
    - "A family education evening is held [monthly|every week]."
    - "The state prescription database is [checked at each visit|queried routinely]."
  messages:
    - "{name} asked what residents may bring. The program's packing list was sent."
    - "A caller asked for news of {name}. With no release on file, staff neither confirmed nor denied knowing {him}."
    - "{name} has a new prepaid phone number. The chart was updated."
    - "{name} needs a replacement identity card. The case manager printed the form."
context:
  Diagnostic interview: ["Features are counted over the past twelve months.", "The interviewer is a licensed counselor.", "The interview was held in private."]
  Urine toxicology: ["Specimen temperature was in range.", "Creatinine and pH show no tampering.", "For clinical use only."]
  Craving scale: ["Each item runs from 0 to 6.", "Answers cover the past week.", "The patient filled it in alone."]
  Intensive outpatient attendance: ["Each session fills a half day.", "Released with the patient's written consent.", "Groups have up to twelve members."]
  Withdrawal assessment: ["Scored by a nurse after five minutes' rest.", "Only signs attributable to opioids are rated.", "Water was offered."]
  Program information sheet: ["Beds: 32.", "Visiting is on Sunday afternoons.", "Staff are awake overnight."]
  Residential participation summary: ["Groups are held every day.", "A counselor takes the roll.", "Meals and recreation are not counted as groups."]
facts:
  dsm_count:
    type: number
    label: Diagnostic features of opioid use disorder
    range: [3, 11]
    kind: test
    document: Diagnostic interview
    topics: [dsm, severity, diagnosis]
    from: { kind: score, items: [{ label: Features of impaired control, range: [1, 4] }, { label: Features of social harm, range: [0, 3] }, { label: Features of risky use, range: [0, 2] }, { label: Tolerance and withdrawal features, range: [1, 2] }] }
    says: ["{He} meets {value} of the eleven features.", "DSM-5 symptom count for opioids: {value}.", "The checklist is positive on {value} items."]
    missing: ["The symptom checklist was not gone through.", "The interviewer recorded a narrative and no count."]
  toxicology:
    type: choice
    label: Opioids on drug testing
    kind: lab
    document: Urine toxicology
    topics: [drug test, urine, fentanyl]
    says:
      illicit_opioid: ["The opiate screen is negative, but mass spectrometry finds norfentanyl, for which there is no prescription.", "6-acetylmorphine, the marker of heroin, is confirmed.", "Fentanyl and para-fluorofentanyl are both detected."]
      none: ["Cannabinoids are detected; no nonprescribed opioid is present, fentanyl included.", "A positive fentanyl screen was not borne out by mass spectrometry, which found no illicit opioid.", "Heroin markers, fentanyl, oxycodone and methadone are all undetected, as is any other unprescribed opioid."]
    missing: ["The cup held too little urine to test.", "The seal was broken on arrival, and the specimen was discarded."]
    near_misses: ["Poppy seeds can affect opiate screens.", "Fentanyl is included in this panel by default.", "The requisition lists opioid use as the reason for testing."]
  overdoses:
    type: number
    label: Overdoses needing rescue in the past 180 days
    range: [0, 3]
    kind: visit
    document: Addiction medicine assessment
    topics: [overdose, narcan]
    from:
      kind: episodes
      over_days: 180
      rule: An overdose counts if the member was given naloxone or rescue breathing. Heavy sedation that passed unaided does not count.
      counts: ["Paramedics revived {him} with naloxone on {date}.", "On {date} a stranger found {him} blue in a restroom and breathed for {him} until help came.", "It took two sprays of a police officer's Narcan to wake {him} on {date}.", "{He} was bag-ventilated in an emergency room on {date} after a counterfeit pill."]
      other: ["On {date} {he} nodded heavily for an hour and came round without help.", "{He} saw an acquaintance revived by medics on {date}.", "An emergency visit on {date} was for a sprained wrist.", "On {date} {he} vomited after using, but stayed awake."]
    says: ["Overdoses with rescue in 180 days: {value}.", "The number of times {he} was revived in that half year is {value}.", "{His} 180-day count of reversed overdoses: {value}."]
    missing: ["{He} did not want to talk about overdoses.", "Ambulance records were requested, and {his} own memory of such events is blank."]
  living:
    type: choice
    label: Living situation outside treatment
    kind: visit
    document: Case management note
    topics: [housing, home, environment]
    says:
      unsafe: ["{His} only address is with a partner who smokes fentanyl daily.", "Since an eviction {he} has had no place of {his} own but a car.", "The apartment that {he} calls home is shared with a cousin who deals from it."]
      safe: ["{He} has a room with {his} parents, who nag but use nothing.", "{He} keeps a leased studio alone, with the rent paid up.", "Home is with a sister who has been drug-free for ten years, and {he} is welcome there."]
    missing: ["{He} would not say where or with whom {he} lives.", "Housing was left for another meeting."]
    near_misses: ["An old friend is living in a tent.", "There is drug dealing in parts of {his} county.", "The housing office's hours are posted in the lobby."]
  craving:
    type: number
    label: Craving total
    range: [8, 28]
    kind: test
    document: Craving scale
    topics: [craving, urges]
    from: { kind: score, items: [{ label: How often the urge came, range: [0, 6] }, { label: Strength at its worst, range: [1, 6] }, { label: Time spent thinking of using, range: [0, 6] }, { label: Difficulty of resisting, range: [0, 6] }, { label: Urge over the week as a whole, range: [1, 6] }] }
    says: ["Craving sums to {value} of 30.", "The five urge items total {value}.", "{His} craving score is {value}."]
    missing: ["{He} said that the questions made it worse, and stopped.", "The craving sheet was not collected."]
  injection_infection:
    type: choice
    label: Bacterial infection from injecting
    kind: visit
    document: Addiction medicine assessment
    topics: [abscess, injection, infection]
    says:
      present: ["A scar at the elbow marks where a needle abscess was drained last year.", "{He} was once treated for cellulitis that spread from an injection site.", "Shooting into the hand led to a staph tendon sheath infection, since cured."]
      absent: ["{He} has only ever smoked or snorted, and has no needle marks.", "{He} has injected, always with new equipment, and has never had an abscess or any other infection from it.", "{His} one skin infection came from an ingrown toenail; none has come from a needle."]
    missing: ["Complications of injecting were not asked about.", "{He} had an arm lanced once, and would not say why."]
    near_misses: ["A friend nearly lost an arm to an abscess.", "The syringe service's address was offered, as it is to everyone.", "A poster on wound care hangs in the room."]
  other_substance:
    type: choice
    label: Alcohol or sedative use disorder
    kind: visit
    document: Addiction medicine assessment
    topics: [alcohol, benzodiazepine, sedative]
    says:
      present: ["{He} also binges on street alprazolam despite blackouts and failed efforts to stop, and I diagnose a moderate disorder.", "Weekend drinking is out of control and has cost {him} a job; it meets criteria for AUD now.", "A second active diagnosis is addiction to clonazepam."]
      absent: ["{He} has a beer a few times a year and takes no tranquilizers.", "{He} uses cannabis, but neither drinks nor takes sedative drugs of abuse.", "Heavy drinking in {his} teens ended long ago, and {he} has never misused benzodiazepines."]
    missing: ["Other substances were not covered for lack of time.", "{His} answers about drink and pills were too vague to judge."]
    near_misses: ["{His} father was an alcoholic.", "Mixing opioids with sedatives is especially deadly, as we tell everyone.", "{He} once worked behind a bar."]
  iop_visits:
    type: number
    label: Intensive outpatient sessions attended
    unit: visits
    range: [4, 20]
    kind: therapy
    document: Intensive outpatient attendance
    topics: [iop, outpatient program]
    from: { kind: sessions, measure: visits, name: Intensive outpatient program, code: H0015, every_days: 3, gap_days: 14, activities: [Relapse prevention group, Refusal skills role play, Group on managing anger, Education on the brain and opioids, Weekend planning, Process group and individual check-in, Budgeting workshop] }
    says: ["{He} was there for {value} IOP sessions.", "Program days attended: {value}.", "The outpatient program credits {him} with {value} sessions."]
    missing: ["The outpatient program needs its own consent form before giving dates.", "{He} went to a program on and off, and has no idea how often."]
  buprenorphine_weeks:
    type: number
    label: Continuous weeks of buprenorphine at a treatment dose
    unit: weeks
    range: [2, 12]
    kind: visit
    document: Medication visit
    topics: [buprenorphine, suboxone]
    absent_when: { buprenorphine_allergy: present }
    from: { kind: fills, measure: weeks, drug: Buprenorphine-naloxone, dose: 16/4 mg daily, low_dose: 2/0.5 mg daily, days_supply: 7, gap_days: 7 }
    says: ["{His} best stretch on 16 mg of buprenorphine was {value} weeks.", "Full-dose films were collected for {value} weeks in a row.", "{He} held to buprenorphine at treatment strength for {value} weeks."]
    missing: ["Buprenorphine came from a telehealth service in another state, with no dates available.", "The length of {his} time on buprenorphine is unverified."]
  buprenorphine_allergy:
    type: choice
    label: Allergy to buprenorphine
    kind: visit
    document: Medication visit
    topics: [allergy, reaction, buprenorphine]
    says:
      present: ["Both the combination film and plain buprenorphine gave {him} hives and wheezing within minutes.", "An observed dose of buprenorphine alone caused anaphylaxis.", "An allergist confirmed by challenge that buprenorphine itself makes {his} face and throat swell."]
      absent: ["What {he} calls an allergy to Suboxone was precipitated withdrawal, with no rash, swelling or wheeze.", "The films taste foul to {him}, but have caused no reaction.", "Buprenorphine has given {him} constipation and nothing more."]
    missing: ["{He} says that Suboxone disagreed with {him}, and gave no details.", "Reactions to treatment drugs were not recorded."]
    near_misses: ["A friend told {him} that many people are allergic to the films.", "{His} sister gets a rash from penicillin.", "The medication guide describes signs of an allergic reaction."]
  cows:
    type: number
    label: Opioid withdrawal score
    range: [3, 21]
    kind: test
    document: Withdrawal assessment
    topics: [cows, withdrawal]
    from: { kind: score, items: [{ label: Pulse, range: [0, 2] }, { label: Sweating, range: [0, 4] }, { label: Restlessness, range: [0, 1] }, { label: Pupil size, range: [0, 2] }, { label: Aches, range: [0, 2] }, { label: Runny nose or tears, range: [0, 2] }, { label: Stomach upset, range: [0, 3] }, { label: Tremor, range: [0, 2] }, { label: Yawning, range: [0, 2] }, { label: Irritability, range: [0, 2] }] }
    says: ["COWS is {value}.", "Withdrawal signs add up to {value}.", "The nurse scores withdrawal at {value}."]
    missing: ["{He} left the nurse's room before being scored.", "No withdrawal items were entered."]
  willingness:
    type: choice
    label: Agreement to admission
    kind: visit
    document: Case management note
    topics: [willing, voluntary, motivation]
    says:
      agrees: ["{He} doubts that it will work, but says yes to a bed.", "{He} asked for the place unprompted and has signed the admission papers.", "Though family pressed for it first, {he} now says that {he} wants to go."]
      refuses: ["{His} mother wants this; {he} says that {he} will not go.", "{He} will accept clinic visits but turns down any live-in stay.", "Asked directly about entering the program, {he} answered no, twice."]
    missing: ["We have heard from relatives, and not yet from {him}, about admission.", "{His} own wishes about a bed were not recorded."]
    near_misses: ["{His} aunt has offered to drive, should it come to that.", "A former coworker speaks well of the program.", "{He} asked whether phones are allowed there."]
  license:
    type: choice
    label: The program's license
    kind: form
    document: Program information sheet
    topics: [license, certification]
    says:
      residential: ["State license: residential substance use treatment, in good standing.", "The state has renewed the facility's permit for live-in addiction care through next year.", "Licensed by the state for both outpatient and residential addiction services; both are active."]
      other: ["State license: outpatient counseling only; lodging is in an unlicensed house next door.", "The residential license has lapsed, and a new application is under review.", "Certified by a private association as a recovery residence; holds no state treatment license."]
    near_misses: ["The kitchen holds a county food permit.", "The director is a licensed social worker.", "Member of the local chamber of commerce."]
  program_medication:
    type: choice
    label: The program's position on agonist medication
    kind: form
    document: Program information sheet
    topics: [moud, methadone, abstinence]
    says:
      offered: ["A prescriber on site begins and maintains Suboxone, and methadone is brought from a partner clinic.", "Residents may begin or remain on either agonist for the whole stay.", "No taper is required; both methadone and buprenorphine are available."]
      barred: ["Naltrexone is the only addiction medicine permitted.", "All residents must be tapered off Suboxone or methadone in the first week.", "The house is abstinence-based, and opioid agonists are not allowed on the grounds."]
    near_misses: ["All medicines are kept in a locked room.", "Nicotine gum is sold at the desk.", "Twelve-step meetings are optional."]
  naloxone:
    type: choice
    label: Supply of naloxone
    kind: visit
    document: Medication visit
    topics: [naloxone, rescue kit]
    says:
      in_hand: ["{He} showed me two in-date Narcan sprays in {his} jacket.", "We handed {him} a rescue kit from clinic stock today.", "{He} carries the reversal spray that the health department gave {him}."]
      not_supplied: ["A Narcan prescription is waiting at the pharmacy; {he} has never had a kit.", "{He} turned down a rescue kit again and has never owned one.", "Our stock of the spray is out, and {he} has not been given any from elsewhere."]
    missing: ["I forgot to ask whether {he} has a rescue kit.", "The overdose prevention field is empty."]
    near_misses: ["The public library keeps Narcan behind the desk.", "A training video on the nasal spray plays in the lobby.", "{He} has heard that the spray is now sold over the counter."]
  suicidal_intent:
    type: choice
    label: Suicidal intent
    kind: visit
    document: Addiction medicine assessment
    topics: [suicide, safety]
    says:
      present: ["{He} says that {he} means to end {his} life this week and has put aside enough to do it; the crisis team has been called.", "{He} has written goodbye letters and intends to act on them, so we have asked for an emergency psychiatric evaluation.", "{He} describes a chosen method and place, and states that {he} will go through with it; staff are staying with {him} until the crisis team comes."]
      absent: ["{He} sometimes wishes not to wake up, but has no plan and no intention of acting.", "{He} wants to live, and denies any thought of self-harm.", "An attempt at nineteen is long past; there is no such thinking now."]
    near_misses: ["A cousin died by suicide.", "The 988 number is printed on our appointment cards.", "{He} once talked a friend out of harming herself."]
  delirium:
    type: choice
    label: Delirium
    kind: visit
    document: Medication visit
    topics: [confusion, delirium, orientation]
    says:
      present: ["Since this morning {he} drifts in and out, cannot name the month and picks at things in the air; we have called an ambulance.", "{He} is acutely muddled today, with attention that waxes and wanes within minutes, and is being sent for emergency evaluation.", "In an abrupt change, {he} takes the clinic for a bus station and cannot hold a thought; emergency transport is on its way."]
      absent: ["{He} is tired but recites the months backward without error.", "Sensorium is clear and steady.", "{He} knows the date and place, and follows the conversation throughout."]
    near_misses: ["{His} grandmother became confused in the hospital.", "{He} has seen someone go through the DTs.", "Sudden confusion would be a reason for emergency care."]
  bloodstream:
    type: choice
    label: Infection of the heart or bloodstream
    kind: visit
    document: Medication visit
    topics: [endocarditis, sepsis, fever]
    says:
      present: ["After a dental abscess {he} has rigors and a new murmur; I fear endocarditis, but {he} will not go to the emergency room as urged.", "Blood cultures from an emergency visit for a kidney infection are growing E. coli; {he} left before any antibiotic, and we are urging {him} to go back.", "With flank pain, a fever of 39.4 and a low pressure, {he} looks septic; {he} is untreated and refused the ambulance that we called."]
      absent: ["{He} is afebrile, with no murmur and nothing to suggest systemic infection.", "Blood cultures taken for a passing fever were sterile, and {he} is well now.", "Heart sounds, nail beds and temperature are all normal."]
    near_misses: ["Someone {he} knows had a heart valve replaced for infection.", "Fever with chills should never be waited out.", "{He} asked how germs get to the heart."]
  group_share:
    type: number
    label: Scheduled groups attended
    unit: "%"
    range: [50, 100]
    kind: test
    document: Residential participation summary
    topics: [participation, groups]
    from: { kind: ratio, times: 100, inputs: [{ name: attended, label: Groups attended, unit: groups, range: [15, 60], step: 1, power: 1 }, { name: scheduled, label: Groups scheduled, unit: groups, range: [36, 60], step: 1, power: -1 }] }
    says: ["{He} was in {value}% of {his} groups.", "Group attendance stands at {value}%.", "Participation by the roll: {value}%."]
    missing: ["The roll sheets have not been entered.", "No attendance figures accompany this summary."]
  aftercare:
    type: choice
    label: Acceptance by an aftercare provider
    kind: visit
    document: Case management note
    topics: [aftercare, discharge plan]
    says:
      arranged: ["A community clinic has agreed to take {him} and is holding an intake slot.", "The outpatient program confirmed in writing that {he} can start on leaving.", "An office-based prescriber has said yes to following {him} afterward."]
      not_arranged: ["Three referrals have gone out, and none has been accepted.", "{He} has a list of clinics, but no one has been contacted.", "The one program that we approached turned {him} down."]
    missing: ["The discharge planner is away, and I cannot see what has been set up.", "Follow-on care is not addressed in this entry."]
    near_misses: ["Alumni meet on Thursday evenings.", "Another resident left last week for a day program.", "{He} asked how long aftercare usually lasts."]
