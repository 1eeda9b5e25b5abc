id: RX-LECANEMAB-AD
title: Lecanemab for early Alzheimer's disease
area: drugs
family: cognition
background: >
  Clearing amyloid slows early Alzheimer's disease modestly and can cause swelling or bleeding in the brain. Coverage
  follows the population that was studied, and leaves out those in whom bleeding is most likely.
service: { code: J0174, name: Lecanemab infusion, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: 15000 }
site_review: true
dosing: { mg_per_kg: 10, mg_per_unit: 1, doses: [13, 14] }
sections:
  Overview: >
    Lecanemab is an antibody that binds soluble aggregates of amyloid beta and removes plaque from the brain. It is
    infused over about an hour every two weeks. It does not restore memory or halt the illness. In an eighteen-month
    trial of some eighteen hundred people, decline on a combined scale of thinking and daily function was about a
    quarter slower than on placebo. Whether a family would notice a difference of that size is debated. The harms are
    better defined than the benefit, and so this policy is longer than most and keeps close to published recommendations
    for appropriate use.
  Establishing the diagnosis: >
    Among people thought on clinical grounds to have early Alzheimer's disease, a sizable minority have no amyloid at
    all. They would bear the risks of treatment with nothing to gain. Positron emission tomography and spinal fluid
    analysis agree well with each other and with autopsy, and either is accepted. A history of gradual worsening
    separates a degenerative illness from a passing upset. Vitamin deficiency, an underactive thyroid, heavy drinking
    and depression all dull thinking and are all treatable, so they are looked for before decline is laid to plaque.
  Stage of illness: >
    The trial took people with mild cognitive impairment or mild dementia. Nothing is known of the drug's value later
    on, when much of the damage no longer depends on amyloid. Bedside tests are swayed by schooling and language, which
    is why the plan will take a qualifying result on either of two. Such tests say little about life at home. An
    informant's account of money, meals, appointments and travel fills that gap, and the two kinds of evidence are read
    together.
  Amyloid-related imaging abnormalities: >
    Amyloid also lines small arteries, and stripping it out can make them leak. The result appears on MRI as edema or as
    spots and streaks of old blood. About one treated person in five shows some of this, mostly in the first months and
    mostly without symptoms. A few have headache, confusion or seizures, and deaths have occurred. Risk is highest in
    those who carry two copies of the APOE e4 allele, in those whose scan already shows many microhemorrhages or any
    superficial siderosis, and in those on anticoagulants. Aspirin alone has not been tied to the same danger. High
    blood pressure and a low platelet count add to the chance of a large bleed. A recent stroke, severe white matter
    disease or a seizure disorder kept people out of the trial, and would also confuse the recognition of a drug effect.
  Support and consent: >
    A person with failing memory may not report a new headache or keep track of two dozen appointments a year. Someone
    who sees the member often and has agreed to take on that job is part of safe treatment. The genetic result has
    meaning for children and siblings, and counseling should be offered with it. Written consent, a schedule of scans
    and entry in a registry complete the preparation. Emergency staff need to know about the drug, since its side
    effects can mimic a stroke and clot-dissolving treatment has been fatal in that setting.
  Review during treatment: >
    Slow decline is expected and is not a reason to stop. Renewal asks whether the illness is still in its early stage,
    whether surveillance scans have been carried out, and whether the newest of them is free of edema. A scan that was
    ordered and put off protects nobody. Dosing is commonly paused for edema and taken up again after it clears, at
    which point a new request may be made.
  What to include: >
    Provide the memory clinic's notes, item scores from cognitive and informant measures, the biomarker report, the
    genotype, blood results, and an MRI read with a blood-sensitive sequence. The drug is billed by the milligram under
    J0174. Pulse oximetry during the infusion is routine monitoring. Computer analysis of the resting
    electroencephalogram has no established role in selecting or following these patients.
criteria:
  all:
    - all:
        - { id: gradual_decline, fact: symptom_months, at_least: [9, 12], text: "Memory symptoms began at least {at_least} months before the date of service." }
        - any:
            - { id: amyloid_by_pet, fact: amyloid_pet, is: positive, text: "Amyloid PET is positive." }
            - { id: amyloid_by_csf, fact: csf_profile, is: positive, text: "Spinal fluid markers show Alzheimer's pathology." }
        - all:
            - { id: b12_adequate, fact: b12, at_least: [200, 250], within_days: 365, text: "Vitamin B12 of {at_least} pg/mL or more within {within_days} days." }
            - { id: thyroid_adequate, fact: tsh, at_most: [5.5, 7], text: "TSH is not above {at_most} mIU/L." }
            - { id: depression_screened, fact: depression_score, at_most: [9, 11], text: "The mood screen totals {at_most} or less." }
            - { id: drinking_moderate, fact: alcohol_score, at_most: [4, 5], text: "The three-question alcohol screen totals no more than {at_most}." }
    - all:
        - { id: global_stage, fact: cdr, at_most: 1, text: "The global Clinical Dementia Rating is {at_most} or lower." }
        - any:
            - { id: mmse_stage, fact: mmse, at_least: [20, 22], within_days: [120, 180], text: "A Mini-Mental State score of at least {at_least} within {within_days} days." }
            - { id: moca_stage, fact: moca, at_least: [16, 17], text: "A Montreal Cognitive Assessment score of at least {at_least}." }
        - { id: function_mild, fact: daily_function, at_most: [12, 14], text: "The informant's rating of daily activities totals no more than {at_most}." }
    - all:
        - { id: few_microbleeds, fact: microbleeds, at_most: 4, within_days: [180, 365], text: "MRI within {within_days} days shows {at_most} or fewer microhemorrhages." }
        - { id: white_matter_limited, fact: fazekas, at_most: 2, text: "White matter disease is Fazekas grade {at_most} or less." }
        - { id: vessels_quiet, fact: ischemic_events, at_most: 0, text: "Strokes and transient ischemic attacks in the past year number {at_most}." }
        - { id: genotype_acceptable, fact: apoe, is: other, text: "APOE has been typed, and the member does not have two e4 alleles." }
        - { id: platelets_adequate, fact: platelets, at_least: [50, 100], text: "Platelets number at least {at_least} thousand per microliter." }
        - { id: pressure_controlled, fact: systolic, at_most: [150, 160], text: "Systolic pressure, as taken in the memory clinic, is {at_most} mmHg or under." }
    - { id: care_partner, fact: partner, is: committed, text: "A care partner has agreed to support treatment and watch for symptoms." }
    - all:
        - { id: consent_given, fact: consent, is: signed, text: "The member or a legal representative has signed consent that covers brain swelling and bleeding." }
        - { id: scans_arranged, fact: scan_plan, is: arranged, text: "Surveillance MRI is arranged for the early months of treatment." }
        - { id: registry_entry, fact: registry, is: entered, text: "The member is entered in a treatment registry." }
    - { id: no_siderosis, fact: siderosis, is: absent, exclusion: true, text: "No superficial siderosis on MRI." }
    - { id: no_anticoagulant, fact: anticoagulant, is: absent, exclusion: true, text: "No current anticoagulant treatment." }
    - { id: no_seizures, fact: seizures, is: absent, exclusion: true, text: "No history of epileptic seizures." }
    - { id: no_lewy_body, fact: other_dementia, is: absent, exclusion: true, text: "No other dementia is judged to be the main cause of the impairment." }
renewal:
  every_days: 14
  story:
    - "{name} receives lecanemab every other week, and the present approval ends soon."
    - Anti-amyloid infusions are in progress for {name}; this is the review before they are extended.
    - The memory clinic wishes to carry on with lecanemab for {name}.
  criteria:
    all:
      - { id: still_early, fact: mmse, at_least: [18, 20], within_days: 180, text: "The Mini-Mental State score is still {at_least} or better, within {within_days} days." }
      - { id: scans_done, fact: safety_scans, at_least: [2, 3], text: "At least {at_least} surveillance MRI scans of the brain were completed in the past year." }
      - { id: edema_free, fact: aria_edema, is: absent, within_days: [120, 180], text: "The latest MRI, within {within_days} days, is free of treatment-related edema." }
      - { id: partner_remains, fact: partner, is: committed, text: "A care partner remains in place." }
      - { id: none_started, fact: anticoagulant, is: absent, exclusion: true, text: "No anticoagulant is being taken with the infusions." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: [13, 14], rule: covered }
  - { code: "94760", name: Pulse oximetry, rule: bundled, why: Watching vital signs is included in the infusion service. }
  - { code: "95957", name: Quantitative EEG analysis, rule: excluded, why: It is investigational in dementia. }
patient:
  age: [62, 84]
  specialty: Neurology
  diagnoses: [{ code: G30.9, name: Alzheimer's disease }]
  drugs: [{ name: Donepezil, dose: 10 mg, frequency: once daily }]
  conditions: [rheumatoid-arthritis, type-2-diabetes, copd, asthma]
  weight: [54, 104]
  story:
    - "{name} was referred with forgetfulness and a provisional diagnosis of Alzheimer's disease."
    - Repeating questions and mislaying things brought {name} to the memory clinic.
    - "{name} loses the thread of recent conversations, and wants to know what treatment can offer."
notes:
  history:
    - "{He} finished [high school|two years of college], and English is {his} first language."
    - Names of acquaintances are harder for {him} than faces.
    - Memories of early life remain vivid.
    - "{He} has never been knocked unconscious or played contact sports."
    - "{He} worked for many years in [retail|an office] before retiring."
    - Over-the-counter sleep aids and bladder drugs are avoided.
    - Hearing was tested and is adequate for conversation.
    - "{He} is right-handed."
    - There has been no known exposure to solvents or heavy metals.
    - "{He} enjoys [word searches|old films] and listening to music."
    - "{He} has no pacemaker or metal fragments."
    - Donepezil caused vivid dreams until it was moved to the morning.
    - Sense of smell has seemed duller for some years.
    - "{He} writes appointments on a [kitchen|pocket] calendar."
  exam:
    - Visual fields are full to finger counting.
    - Awake, neatly dressed and cooperative.
    - Speech is clearly articulated.
    - The face is symmetric and the tongue midline.
    - There is no pronator drift.
    - Plantar responses are flexor.
    - Finger-to-nose testing is accurate on each side.
    - No carotid bruit is heard.
    - Optic discs are [flat|sharp].
    - The neck is supple.
  plan:
    - A weekly pill organizer was suggested.
    - Stay on the cholinesterase inhibitor at the same dose.
    - A wallet card about anti-amyloid treatment is available from our nurse.
    - Encouraged [a daily walk|regular aerobic activity] and social contact.
    - Advance directives are best completed early, and forms were offered.
    - Severe headache or sudden confusion warrants the emergency department.
    - We will revisit driving at each appointment.
    - One calendar, kept in one place, works better than scattered notes.
    - Supplements advertised for memory are not recommended.
    - Memory clinic follow-up in [three|four] months.
  messages:
    - Reminder call made for the next clinic visit. A written reminder was also mailed, as the patient prefers.
    - "{name} asked about parking near the infusion suite. Directions to the covered lot were sent."
    - Inquiry about brain donation for research. The coordinator's number was provided.
    - Pharmacy asked to change donepezil to a ninety-day supply. Approved.
context:
  Amyloid biomarker report:
    - Results are gathered here from nuclear medicine and the reference laboratory.
    - A biomarker does not by itself establish the cause of symptoms.
    - Findings should be disclosed in person.
  Brain MRI:
    - FLAIR, diffusion and susceptibility sequences were planned at 3 tesla.
    - There is no mass or hydrocephalus.
    - The hippocampi are somewhat small for age.
  Dementia blood work:
    - Syphilis serology is nonreactive.
    - Serum calcium and sodium are normal.
    - The patient was not required to fast.
  Mood screen:
    - The questions concern the last two weeks.
    - It was filled in with a staff member at hand.
    - A screen is not a diagnosis.
  Alcohol screen:
    - A drink is a can of beer, a glass of wine or a shot of spirits.
    - Each answer is shown as its points.
    - All new patients of the clinic are asked.
  Treatment readiness form:
    - Kept by the infusion program's coordinator.
    - The patient's preferred hospital is on file.
    - No interpreter is needed.
  Informant activity rating:
    - Completed by someone acquainted with the patient's routine.
    - Tasks never done in earlier life are rated as they would be managed now.
    - Physical limits are to be disregarded.
facts:
  symptom_months:
    type: number
    label: Months since memory symptoms began
    unit: months
    range: [7, 30]
    kind: visit
    document: Memory clinic note
    topics: [onset, duration, first symptoms]
    from:
      kind: since
      unit: months
      onset: true
      says:
        - The very first lapse came on {date}, when {he} forgot a family birthday dinner.
        - A diary fixes the start of the memory trouble at {date}.
        - Nothing was amiss until {date}, the day {he} first retold a story within minutes.
      other:
        - On {date} {he} left a coat at a restaurant, one of many such slips by then.
        - "{He} went to a library talk on memory loss on {date}."
    says:
      - Forgetfulness will have been present {value} full months by the planned date.
      - Counting to the date of service, symptoms go back {value} whole months.
      - Onset precedes the requested date by {value} completed months.
    missing:
      - Nobody can put a date on the first lapses.
      - Accounts of when this began differ too widely to use.
  amyloid_pet:
    type: choice
    label: Amyloid PET
    kind: test
    document: Amyloid biomarker report
    topics: [pet, amyloid scan, florbetapir]
    says:
      positive:
        - Florbetapir uptake erases the gray-white boundary in the frontal lobes and precuneus, indicating frequent plaques.
        - On PET, cortical tracer binding is widespread, at 84 Centiloids against a cutoff of 25.
        - Flutemetamol is retained abnormally throughout association cortex.
      negative:
        - Florbetapir stays within white matter, and gray-white contrast is crisp everywhere.
        - On PET, cortical tracer binding is 6 Centiloids against a cutoff of 25.
        - The flutemetamol images indicate sparse or no neuritic plaque.
    missing:
      - The tracer batch failed quality control, and the PET was not performed.
      - An amyloid scan has not been obtained.
    near_misses:
      - "{His} sister had a positive amyloid scan in a research study."
      - "{He} asked how much radiation a PET scan involves."
      - Some healthy older adults have plaque on PET, as I explained.
  csf_profile:
    type: choice
    label: Spinal fluid markers
    kind: test
    document: Amyloid biomarker report
    topics: [csf, lumbar puncture, tau]
    says:
      positive:
        - The CSF p-tau181 to Abeta42 ratio is 0.052; values over 0.023 are abnormal.
        - Spinal fluid has a depressed Abeta42/40 ratio and raised phosphorylated tau.
        - CSF Abeta42/40 is 0.041, where 0.058 or less signifies plaque.
      negative:
        - The CSF p-tau181 to Abeta42 ratio is 0.012; values over 0.023 are abnormal.
        - Spinal fluid amyloid and tau both fall in the healthy range.
        - CSF Abeta42/40 is 0.094, where 0.058 or less signifies plaque.
    missing:
      - The spinal fluid went into the wrong type of tube and was rejected.
      - No lumbar puncture has been done.
    near_misses:
      - "{He} has heard that spinal taps cause headaches."
      - A friend was diagnosed by way of spinal fluid.
      - Our brochure compares the fluid test with the scan.
  b12:
    type: number
    label: Vitamin B12
    unit: pg/mL
    range: [130, 720]
    step: 5
    kind: lab
    document: Dementia blood work
    topics: [b12, cobalamin]
    says:
      - Cobalamin {value} pg/mL.
      - Serum B12 is {value} pg/mL.
      - The B12 immunoassay returned {value} pg/mL.
    missing:
      - B12 was not run for want of serum.
      - Hemolysis spoiled the cobalamin assay.
  tsh:
    type: number
    label: Thyroid-stimulating hormone
    unit: mIU/L
    range: [0.8, 11]
    step: 0.1
    kind: lab
    document: Dementia blood work
    topics: [tsh, thyroid]
    says:
      - Thyrotropin {value} mIU/L.
      - Third-generation TSH reads {value} mIU/L.
      - "Thyroid screen: TSH {value} mIU/L."
    missing:
      - The TSH must be redrawn after {he} has been off biotin.
      - Thyroid testing was dropped from the order set.
  platelets:
    type: number
    label: Platelet count
    unit: thousand per microliter
    range: [40, 330]
    kind: lab
    document: Dementia blood work
    topics: [platelets, thrombocytopenia]
    says:
      - Platelets {value} thousand per microliter.
      - PLT {value} K/uL.
      - The platelet count, checked on a smear, is {value} thousand per microliter.
    missing:
      - Platelets clumped and could not be counted.
      - A blood count was not part of this draw.
  apoe:
    type: choice
    label: APOE genotype
    kind: lab
    document: Dementia blood work
    topics: [apoe, genotype, e4]
    says:
      other:
        - APOE genotype e3/e4.
        - One e2 and one e4 allele were found at the APOE locus.
        - Both APOE alleles are e3.
      homozygous:
        - APOE genotype e4/e4.
        - No APOE allele other than e4 is present; there are two copies.
        - "{He} inherited APOE e4 from each parent."
    missing:
      - DNA failed to amplify for APOE.
      - APOE typing is on hold for a signed genetic consent.
    near_misses:
      - A mail-in kit told {his} cousin that she is e4/e4.
      - We covered what the APOE gene can mean for relatives.
      - "{He} asked whether insurers can see genetic results."
  depression_score:
    type: number
    label: Mood screen total
    unit: points
    range: [1, 17]
    kind: form
    document: Mood screen
    topics: [depression, mood, phq]
    from: { kind: score, items: [Loss of pleasure, Feeling down, Sleep trouble, Tiredness, Appetite change, Self-blame, Poor focus, Slowed or restless], answers: [Never, Some days, Most days, Almost daily] }
    says:
      - "Mood items add to: {value}"
      - "Eight-item depression total: {value}"
      - "Score for mood: {value} of 24"
    missing:
      - Half the mood items were skipped.
      - The mood screen was not offered.
  mmse:
    type: number
    label: Mini-Mental State Examination
    unit: points
    range: [16, 26]
    kind: visit
    document: Memory clinic note
    topics: [mmse, mini-mental]
    says:
      - "{He} scores {value} of 30 on the MMSE."
      - Mini-Mental testing yields {value}, with points lost on recall.
      - The Folstein examination comes to {value}/30.
    missing:
      - The MMSE was abandoned when {he} needed to leave.
      - Without {his} reading glasses the Mini-Mental could not be fairly given.
  moca:
    type: number
    label: Montreal Cognitive Assessment
    unit: points
    range: [13, 21]
    kind: visit
    document: Memory clinic note
    topics: [moca, montreal]
    says:
      - MoCA, with any education point included, is {value}.
      - On the Montreal test {his} final score is {value}/30.
      - An adjusted MoCA of {value} was obtained by our psychometrist.
    missing:
      - No certified rater was on hand for the MoCA.
      - The Montreal test was not attempted.
  daily_function:
    type: number
    label: Informant rating of daily activities
    unit: points
    range: [3, 20]
    kind: form
    document: Informant activity rating
    topics: [function, daily activities, informant]
    from: { kind: score, items: [Paying bills, Handling paperwork, Shopping alone, Keeping up a hobby, Using the stove, Making a meal, Following the news, Following a story, Keeping appointments, Getting about town], answers: [As ever, Alone with effort, Needs help, Done by others] }
    says:
      - "Informant's total: {value}"
      - "Ten activities, summed: {value}"
      - "Daily activity rating: {value} of 30"
    missing:
      - The informant form has not come back.
      - Only the first side of the activity form was answered.
  microbleeds:
    type: number
    label: Cerebral microhemorrhages
    range: [0, 9]
    kind: imaging
    document: Brain MRI
    topics: [microhemorrhage, microbleed, swi]
    says:
      - "Microhemorrhages, whole brain: {value}."
      - The count of punctate hemosiderin foci in the parenchyma is {value}.
      - Review of every slice puts the number of microbleeds at {value}.
    missing:
      - Motion makes small foci impossible to count.
      - The report does not enumerate microhemorrhages.
  siderosis:
    type: choice
    label: Superficial siderosis
    kind: imaging
    document: Brain MRI
    topics: [siderosis, hemosiderin]
    says:
      absent:
        - No blood products line the sulci.
        - A dark line over the left convexity is a cortical vein; the pial surfaces are unstained.
        - The cortical surface is free of hemosiderin.
      present:
        - Curvilinear hemosiderin coats both banks of the right central sulcus.
        - Tram-track staining from old blood follows two parietal sulci.
        - Iron deposition outlines the pial surface of a left frontal gyrus.
    near_misses:
      - "{He} asked what siderosis means, having met the word in the drug guide."
      - A late uncle was told he had amyloid angiopathy.
      - Surface bleeding is one of the things that such scans are meant to look for.
  systolic:
    type: number
    label: Systolic pressure in the memory clinic
    unit: mmHg
    range: [114, 182]
    step: 2
    kind: visit
    document: Memory clinic note
    topics: [blood pressure, systolic]
    says:
      - After five minutes in a chair, {his} systolic reads {value} mmHg.
      - Our nurse obtained a systolic pressure of {value} mmHg.
      - The upper blood pressure figure in clinic is {value} mmHg.
    missing:
      - The automatic cuff kept erring, and we have no reading.
      - Vital signs were overlooked at this appointment.
  alcohol_score:
    type: number
    label: Alcohol screen total
    unit: points
    range: [3, 8]
    kind: form
    document: Alcohol screen
    topics: [alcohol, audit-c, drinking]
    from: { kind: score, items: [{ label: How often drinks are taken, range: [1, 4] }, { label: Drinks on a usual day, range: [0, 3] }, { label: How often six or more, range: [0, 3] }] }
    says:
      - "AUDIT-C: {value}"
      - "Drinking questions, total: {value}"
      - "Alcohol points, of 12: {value}"
    missing:
      - "{He} passed over the questions on drinking."
      - The alcohol screen is still to be done.
  cdr:
    type: number
    label: Global Clinical Dementia Rating
    range: [1, 2]
    kind: visit
    document: Memory clinic note
    topics: [cdr, dementia rating, stage]
    says:
      - The structured interview yields a global CDR of {value}.
      - Across its six boxes, the Clinical Dementia Rating resolves to stage {value}.
      - Our rater assigns CDR {value} overall.
    missing:
      - The CDR interview needs a longer appointment than we had.
      - No global dementia rating has been assigned.
  fazekas:
    type: number
    label: Fazekas grade
    range: [0, 3]
    kind: imaging
    document: Brain MRI
    topics: [white matter, fazekas]
    says:
      - Deep white matter is Fazekas {value}.
      - On the Fazekas scale, chronic small vessel change rates {value}.
      - "Leukoaraiosis grade (Fazekas): {value}."
    missing:
      - The white matter was not graded.
      - A Fazekas score is to be added by the neuroradiologist.
  ischemic_events:
    type: number
    label: Strokes and transient ischemic attacks in the past year
    range: [0, 2]
    kind: visit
    document: Memory clinic note
    topics: [stroke, tia]
    from:
      kind: episodes
      over_days: 365
      rule: An event counts if a physician's final diagnosis was stroke or transient ischemic attack.
      counts:
        - Twenty minutes of right arm weakness on {date} was diagnosed as a TIA.
        - On {date} {he} had a minor ischemic stroke, and recovered within the week.
        - A curtain over one eye on {date} was judged by the stroke team to be a transient ischemic attack.
        - "{He} was discharged with a diagnosis of TIA after facial droop on {date}."
      other:
        - Spinning on {date} raised fear of a stroke, and proved to be positional vertigo.
        - A zigzag in {his} vision on {date} was diagnosed as migraine aura.
        - "{His} brother had a stroke on {date}."
        - A weak hand on waking on {date} was a pressure palsy of the radial nerve.
    says:
      - "Strokes or TIAs over twelve months: {value}."
      - The past year's number of cerebral ischemic events is {value}.
      - Counting TIAs with strokes, the total for the year is {value}.
    missing:
      - Vascular events were not inquired into.
      - An emergency visit for some spell is mentioned, without its diagnosis or date.
  consent:
    type: choice
    label: Signed consent
    kind: form
    document: Treatment readiness form
    topics: [consent, signature]
    says:
      signed:
        - "ARIA consent: executed by the patient and witnessed"
        - "ARIA consent: signed by the agent under the health care power of attorney"
        - "ARIA consent: signature obtained and scanned"
      unsigned:
        - "ARIA consent: taken home to read, not signed"
        - "ARIA consent: bears only a neighbor's signature, who has no legal authority"
        - "ARIA consent: declined for now; only the general clinic consent is signed"
    missing:
      - The consent line has no entry.
      - The coordinator could not tell whether consent had been taken.
    near_misses:
      - A large-print version of the consent form exists.
      - "{He} signed a release so that we may write to {his} dentist."
      - "{He} asked whether consent can be withdrawn later."
  scan_plan:
    type: choice
    label: Surveillance MRI
    kind: form
    document: Treatment readiness form
    topics: [mri schedule, monitoring]
    says:
      arranged:
        - "Monitoring scans: all slots booked with radiology"
        - "Monitoring scans: standing orders placed and dates held"
        - "Monitoring scans: scheduled ahead of each dose that the label names"
      not_arranged:
        - "Monitoring scans: patient will not go in the magnet again"
        - "Monitoring scans: none planned unless symptoms occur"
        - "Monitoring scans: CT to be used in place of MRI"
    missing:
      - Nothing is written about monitoring scans.
      - Radiology's reply on the scan schedule is not attached.
    near_misses:
      - "{He} finds the scanner noisy and likes to have earplugs."
      - The imaging center has a new wide-bore magnet.
      - "{He} asked if repeated MRI involves radiation."
  registry:
    type: choice
    label: Entry in a treatment registry
    kind: form
    document: Treatment readiness form
    topics: [registry]
    says:
      entered:
        - "Registry: baseline data submitted, confirmation number received"
        - "Registry: participant record is live"
        - "Registry: added to the national anti-amyloid database"
      not_entered:
        - "Registry: this practice does not take part in one"
        - "Registry: patient opted out"
        - "Registry: submission bounced and has not been resent"
    missing:
      - Registry status is blank.
      - It is not known whether a registry entry was made.
    near_misses:
      - "{He} is on a mailing list for dementia research news."
      - "{He} asked whether registries keep names."
      - A friend takes part in a heart registry.
  partner:
    type: choice
    label: Care partner
    kind: visit
    document: Memory clinic note
    topics: [care partner, caregiver, support]
    says:
      committed:
        - A daughter who visits daily has signed on to attend infusions and report any change.
        - "{His} younger brother shares the house and has undertaken to watch for warning signs and bring {him} in."
        - A close friend next door accepts the role of treatment companion and has had our teaching.
      lacking:
        - Each relative we approached has declined to be involved in treatment, and there is no one else.
        - "{He} refuses to have anybody help with or monitor the treatment."
        - The one person who could have watched over {him} has moved abroad, with no replacement.
    missing:
      - Who might accompany {him} through treatment has not been explored.
      - A niece is thinking over whether she can take this on.
    near_misses:
      - "{He} was the caregiver for {his} own mother years ago."
      - The clinic hosts a monthly group for care partners.
      - "{He} asked whether visitors may sit in the infusion room."
  anticoagulant:
    type: choice
    label: Current anticoagulant
    kind: visit
    document: Memory clinic note
    topics: [anticoagulant, blood thinner, apixaban]
    says:
      absent:
        - Warfarin was used for six weeks after a knee operation a decade ago, and nothing like it since.
        - An occasional aspirin is the only thing {he} takes that affects clotting.
        - "{He} is on no heparin, warfarin or direct oral agent."
      present:
        - An outside hematologist keeps {him} on rivaroxaban for recurrent leg clots.
        - "{He} takes Eliquis twice a day from another prescriber, after a pulmonary embolism, and is to stay on it."
        - "{His} warfarin is dosed by a separate clinic, to an INR between 2 and 3."
    near_misses:
      - "{His} [brother|neighbor] takes apixaban."
      - Any doctor who proposes a blood thinner should speak with us first.
      - "{He} asked whether fish oil counts as an anticoagulant."
  seizures:
    type: choice
    label: Epileptic seizures
    kind: visit
    document: Memory clinic note
    topics: [seizure, epilepsy]
    says:
      absent:
        - A faint during a blood draw was vasovagal; {he} has never had a seizure.
        - There have been no convulsions or staring spells at any age.
        - Jerks on falling asleep are benign, and nothing epileptic has ever occurred.
      present:
        - "{He} has had two unprovoked generalized convulsions, with temporal spikes on EEG."
        - Spells of lip smacking and unresponsiveness were captured on video EEG and were epileptic.
        - "{He} was treated for temporal lobe epilepsy through middle age."
    near_misses:
      - A grandson has absence epilepsy.
      - Seizure appears on our list of symptoms that need urgent attention.
      - "{His} old dog is on phenobarbital for fits."
  other_dementia:
    type: choice
    label: Another dementia as the main cause
    kind: visit
    document: Memory clinic note
    topics: [lewy body, frontotemporal, differential]
    says:
      absent:
        - I find nothing to favor Lewy body, frontotemporal or vascular disease.
        - A hand tremor is of the essential type, and no rival dementia is in evidence.
        - Non-Alzheimer dementias were considered in conference and set aside.
      present:
        - With formed visions, fluctuation and dream enactment, I now hold Lewy body disease chiefly responsible.
        - Our consensus is that behavioral frontotemporal degeneration best explains the decline.
        - The principal driver has turned out to be progressive supranuclear palsy, whatever else coexists.
    near_misses:
      - "{His} father was thought to have Lewy body dementia."
      - "{He} read about an actor with frontotemporal dementia and had questions."
      - Dementia is an umbrella word for several diseases, as we discussed.
  safety_scans:
    type: number
    label: Surveillance brain MRI scans in the past year
    range: [1, 5]
    kind: visit
    document: Memory clinic note
    topics: [surveillance mri, monitoring scans]
    from:
      kind: episodes
      over_days: 365
      rule: A scan counts if it was a completed MRI of the brain made for surveillance during treatment. Only scans that the clinic's notes list by date are counted.
      counts:
        - A surveillance MRI of the brain was completed on {date}.
        - On {date} {he} had the scheduled on-treatment brain MRI.
        - ARIA monitoring by MRI was carried out on {date}.
        - Radiology performed a full lecanemab safety MRI on {date}.
      other:
        - The safety MRI set for {date} was called off when the magnet was down.
        - "{He} had an MRI of the shoulder on {date}."
        - A sinus CT was done on {date}.
        - On {date} {he} left the scanner before any brain images were taken.
    says:
      - "Monitoring MRIs completed in twelve months: {value}."
      - The year's number of finished ARIA scans is {value}.
      - On-treatment brain MRIs over the past year come to {value}.
    missing:
      - The imaging center has not supplied its list of completed scans.
      - We cannot confirm how many of the ordered MRIs took place.
  aria_edema:
    type: choice
    label: Treatment-related edema on MRI
    kind: imaging
    document: Brain MRI
    topics: [aria, edema, flair]
    says:
      absent:
        - FLAIR shows no new signal, swelling or sulcal fluid.
        - Scattered white matter spots match the pretreatment study, and there is no ARIA-E.
        - Gyri are of normal bulk, without vasogenic change or effusion.
      present:
        - New vasogenic FLAIR signal swells the right occipital lobe over six centimeters.
        - Sulcal effusions and gyral swelling have appeared in both parietal lobes, typical of ARIA-E.
        - A fresh patch of subcortical edema in the left temporal lobe is attributed to the antibody.
    missing:
      - The FLAIR series is corrupt and cannot be read for edema.
      - Comment on swelling is deferred until the baseline images arrive.
    near_misses:
      - Another patient in the infusion room told {him} about having had brain swelling.
      - Reviewed the symptoms that ARIA can cause.
      - "{He} asked whether a dose is skipped when edema is found."
