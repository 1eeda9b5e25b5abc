id: RX-NATALIZUMAB-MS
title: Natalizumab for relapsing multiple sclerosis
area: drugs
family: multiple-sclerosis
background: >
  Natalizumab is among the strongest treatments for relapsing multiple sclerosis, and can cause a viral infection of the
  brain that is often fatal. The plan covers it where the disease is active and the chance of that infection is low.
service: { code: J2323, name: Natalizumab infusion, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: [1800, 2100] }
site_review: true
sections:
  Clinical background: >
    In relapsing multiple sclerosis, lymphocytes cross from the blood into the brain and spinal cord and strip patches
    of myelin. Natalizumab covers the integrin that they use to grip the vessel wall, and so keeps them out. In its
    placebo-controlled trial it cut relapses by about two thirds and new enhancing lesions by over nine tenths. It did
    not slow the steady worsening of progressive disease without relapses. A fixed dose is infused every four weeks, or
    in some practices every six. Its use in Crohn's disease is not addressed here.
  Showing that the disease is active: >
    A relapse is a new neurological deficit, or the clear return of an old one, that lasts more than a day and is not
    explained by fever or infection. Old symptoms that come back in a hot bath or with a bladder infection are
    pseudo-relapses. They reflect damage already done, and no disease-modifying drug prevents them. MRI finds several
    new lesions for each attack that a patient notices, so enhancing lesions are accepted in place of clinical attacks.
    Disability is recorded on the Expanded Disability Status Scale; the trials included few people who could no longer
    walk.
  Sequence of therapy: >
    Many people do well for years on a generic oral drug, and the plan asks that dimethyl fumarate be tried. The
    half-strength capsule is meant for the first days and for riding out flushing, and has not been shown to control the
    disease. Fumarates lower lymphocytes, sometimes for a long while, and are a poor choice for someone whose count is
    already chronically low. There is also a minority whose illness is plainly aggressive, with lesions in the spinal
    cord that foretell early disability. Making them fail a weaker drug costs function that does not come back, and they
    may start natalizumab directly.
  Progressive multifocal leukoencephalopathy: >
    About half of adults carry JC virus harmlessly. When immune surveillance of the brain is removed, it can destroy
    white matter. About a quarter of those affected die, and most survivors are disabled. Three things govern the risk:
    the level of antibody to the virus, the length of treatment, and past use of cytotoxic or broadly immunosuppressive
    drugs. With a low antibody index the risk is on the order of one in ten thousand a year. With a high index and
    several years of treatment it approaches one in a hundred. People acquire the virus over time, so the test is
    repeated. Interferon, glatiramer and short steroid courses do not count as earlier immunosuppression.
  The restricted program: >
    The drug is supplied only to prescribers, sites and patients enrolled in the manufacturer's federal risk management
    program. A checklist of new symptoms is completed before each dose. Enrollment is a signed agreement that the
    program has accepted, and is more than having been given its brochure. Liver injury is a rarer hazard, and herpes
    infections of the nervous system have occurred.
  Ongoing authorization: >
    Stopping natalizumab abruptly can bring a fierce rebound within months, so requests to continue should be sent in
    good time. The plan looks for control of relapses, a fresh antibody index, regular attendance and a scan that raises
    no suspicion of infection. A few patients form lasting antibodies against the drug, which then stops working and
    tends to cause infusion reactions.
  Longer intervals: >
    Registry data suggest that spacing doses six weeks apart lowers the risk of brain infection substantially, and a
    randomized study found little loss of control in patients who had first been stable on monthly dosing. The choice of
    interval is left to the neurologist. Some people notice fatigue in the last days before a dose; this wearing-off is
    not a relapse and does not predict one. Blood lymphocytes normally rise on treatment, because they are being kept in
    the circulation.
  Coding information: >
    Report 300 units of J2323 for each dose. The biosimilar has a separate code. The hour of observation after early
    infusions is not an additional hour of infusion. Blood neurofilament assays are promising, but have no agreed
    thresholds for managing an individual.
criteria:
  all:
    - { id: relapsing_form, fact: course, is: relapsing, text: "The neurologist classifies the disease as a relapsing form of multiple sclerosis." }
    - any:
        - { id: clinical_activity, fact: relapses, at_least: [1, 2], text: "Confirmed relapses in the past year number {at_least} or more." }
        - { id: mri_activity, fact: enhancing, at_least: [1, 2], within_days: [180, 270], text: "Brain MRI within {within_days} days shows {at_least} or more enhancing lesions." }
    - { id: ambulatory, fact: edss, at_most: [6, 6.5], text: "The EDSS is {at_most} or lower." }
    - any:
        - { id: fumarate_trial, fact: fumarate_weeks, at_least: [12, 24], step: true, text: "Dimethyl fumarate, 240 mg twice a day, was taken for {at_least} continuous weeks or more." }
        - { id: fumarate_barred, fact: lymphocytes, at_most: [700, 800], text: "A lymphocyte count of {at_most} per microliter or less makes a fumarate unsafe." }
        - { id: aggressive_disease, fact: cord_lesions, is: multiple, text: "There are two or more demyelinating lesions in the spinal cord." }
    - all:
        - { id: jcv_low, fact: jcv_index, at_most: [0.9, 1.5], within_days: [120, 180], text: "The JC virus antibody index is {at_most} or less, within {within_days} days." }
        - { id: program_enrolled, fact: enrollment, is: enrolled, text: "The member is enrolled in the risk management program." }
    - { id: no_pml, fact: pml, is: absent, exclusion: true, text: "No known or suspected progressive multifocal leukoencephalopathy." }
    - { id: no_prior_cytotoxic, fact: prior_immunosuppressant, is: absent, exclusion: true, text: "No past treatment with mitoxantrone, cyclophosphamide, azathioprine or methotrexate." }
renewal:
  every_days: 28
  logged: infusions_attended
  story:
    - "{name} is maintained on natalizumab and is seen for the six-month safety review."
    - The infusion center has asked for a new natalizumab approval for {name}.
    - "{name} wishes to stay on natalizumab, which {he} has been receiving for multiple sclerosis."
  criteria:
    all:
      - { id: relapses_controlled, fact: relapses, at_most: 1, text: "There has been at most {at_most} confirmed relapse in the past year." }
      - { id: jcv_retested, fact: jcv_index, at_most: [0.9, 1.5], within_days: 180, text: "A repeat JC virus index within {within_days} days is no higher than {at_most}." }
      - { id: doses_received, fact: infusions_attended, at_least: [4, 5], text: "The infusion log shows at least {at_least} doses received." }
      - { id: enrollment_current, fact: enrollment, is: enrolled, text: "Enrollment in the risk program is in force." }
      - { id: scan_clear_of_pml, fact: pml, is: absent, exclusion: true, text: "No finding that suggests progressive multifocal leukoencephalopathy." }
      - { id: no_drug_antibodies, fact: drug_antibodies, is: absent, exclusion: true, text: "No persistent antibodies to natalizumab." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: [6, 7], rule: covered }
  - { code: "96366", name: "Additional hour, billed for observation", rule: bundled, why: Watching the member after the drug has run in is part of the infusion. }
  - { code: "83884", name: Neurofilament light chain assay, rule: excluded, why: Its use to manage an individual is investigational. }
patient:
  age: [26, 56]
  specialty: Neurology
  diagnoses: [{ code: G35, name: Multiple sclerosis }]
  drugs: [{ name: Baclofen, dose: 10 mg, frequency: at bedtime }]
  conditions: [hypothyroidism, hypertension, asthma, type-2-diabetes]
  story:
    - "{name} has multiple sclerosis, confirmed by imaging and spinal fluid, and is seen to choose a disease-modifying drug."
    - A neuroimmunology opinion was sought for {name}, whose multiple sclerosis was diagnosed some years back.
    - "{name} would like to talk about natalizumab for {his} MS."
notes:
  history:
    - Spinal fluid at diagnosis held oligoclonal bands not present in serum.
    - Aquaporin-4 and MOG antibodies were negative when first checked.
    - "{He} had mononucleosis in [high school|college]."
    - Tiredness peaks in the [early|middle of the] afternoon.
    - A cooling vest makes summer more bearable.
    - Urinary urgency is managed by planning ahead.
    - Calf tightness at night eases with baclofen.
    - "{He} grew up in [Minnesota|upstate New York]."
    - There has been no facial pain of the trigeminal kind.
    - Swallowing and speech give no trouble.
    - "{He} uses lists to stay organized."
    - No mouth or genital ulcers, and no dry eyes.
    - "{He} copes with the MRI scanner by keeping {his} eyes shut."
    - Constipation responds to [prunes|a fiber supplement].
  exam:
    - Alert, with fluent language.
    - Facial sensation is even in all three divisions.
    - The palate rises symmetrically.
    - Hearing is intact to finger rub.
    - Knee jerks are [brisk|lively].
    - No fasciculation or wasting is seen.
    - Shoulder shrug is strong.
    - One optic disc is slightly pale.
    - There are no skin vesicles or rash.
    - The neck is supple.
  plan:
    - Any change in personality, speech or vision that builds over weeks must be reported.
    - Vitamin D supplementation is reasonable.
    - Imaging will be repeated on the same scanner for comparison.
    - Stretch the calves and hamstrings [nightly|morning and evening].
    - We spoke of rebound, and why this drug is never simply dropped.
    - Family planning should be raised with us in advance.
    - Regular exercise in a cool room is encouraged.
    - The MS nurse remains the first point of contact.
    - Liver enzymes will be followed periodically.
    - Neurology visit in [three|six] months.
  messages:
    - "{name} asked for a letter supporting a desk near the air conditioner. It has been written."
    - Patient is traveling and wanted to know about carrying baclofen abroad. Advised to keep it in the labeled bottle.
    - Inquiry about a research registry for people with MS. The link was sent through the portal.
    - Imaging center called to confirm that there are no implants. Safety form returned to them.
context:
  MRI of the brain and cord:
    - The demyelination protocol was used.
    - Ovoid periventricular and callosal T2 lesions are again seen.
    - Ventricles are of normal size.
  Neuroimmunology laboratory report:
    - Varicella IgG is present.
    - Aminotransferases are normal.
    - Some assays are sent to a central laboratory.
  Infusion suite checklist:
    - A copy is kept at the infusion site.
    - Identity was confirmed by name and birth date.
    - The preferred language is English.
  Natalizumab infusion log:
    - Each visit begins with the symptom checklist.
    - Doses are diluted in 100 mL of saline.
    - The log is kept by the charge nurse.
facts:
  course:
    type: choice
    label: Course of the disease
    kind: visit
    document: MS clinic note
    topics: [relapsing, progressive, course]
    says:
      relapsing:
        - From the start the illness has come as distinct attacks, with recovery and a level baseline between.
        - The phenotype is RRMS, with no creeping decline.
        - What {he} feared was progression proved to be deconditioning; the pattern remains one of attacks and remissions.
      progressive:
        - The illness has been a slow slide from its first day, and I classify it as primary progressive.
        - The phenotype is PPMS, with steady decline from onset.
        - On review, the early label of relapsing disease was mistaken, and this is primary progressive MS.
    missing:
      - I need the early records before assigning a phenotype.
      - Whether the course is relapsing or progressive is still an open question.
    near_misses:
      - "{His} aunt has primary progressive MS."
      - "{He} asked how often relapsing disease turns progressive."
      - A chart of the different courses was handed over.
  relapses:
    type: number
    label: Confirmed relapses in the past year
    range: [0, 3]
    kind: visit
    document: MS clinic note
    topics: [relapse, attack, exacerbation]
    absent_when: { course: progressive }
    from:
      kind: episodes
      over_days: 365
      rule: A relapse counts if a new deficit lasted over 24 hours, without fever or infection, and a neurologist confirmed it.
      counts:
        - Painful loss of vision began on {date}, lasted two weeks and was confirmed here as optic neuritis, with no infection.
        - On {date} new double vision set in for ten days; I found an internuclear palsy and no fever.
        - A new clumsy hand from {date} persisted for a month, and neurology verified a true attack.
        - "{He} developed facial numbness and vertigo on {date}, which my partner examined a week later and diagnosed as a relapse."
      other:
        - Old leg symptoms returned on {date} with a feverish bladder infection, and left with it.
        - Vision blurred for twenty minutes in a sauna on {date}.
        - On {date} {he} woke with a numb arm that was normal by lunch.
        - Exhaustion on {date} followed a night flight, and the examination was unchanged.
    says:
      - "True relapses over the last twelve months: {value}."
      - Setting pseudo-relapses aside, the year's attack count is {value}.
      - Neurologist-verified attacks in the past year total {value}.
    missing:
      - The year's events were handled elsewhere, and I cannot say which were relapses.
      - An attack history was not obtained.
  enhancing:
    type: number
    label: Enhancing brain lesions
    range: [0, 4]
    kind: imaging
    document: MRI of the brain and cord
    topics: [enhancing, gadolinium, mri activity]
    says:
      - "Brain lesions taking up gadolinium: {value}."
      - After contrast, the number of enhancing cerebral plaques is {value}.
      - The tally of intracranial demyelinating foci with enhancement is {value}.
    missing:
      - Gadolinium was declined, so enhancement is unknown.
      - The contrast extravasated, and the late images are not diagnostic.
  cord_lesions:
    type: choice
    label: Lesions in the spinal cord
    kind: imaging
    document: MRI of the brain and cord
    topics: [spinal cord, cervical, thoracic]
    says:
      multiple:
        - Short-segment plaques lie in the cord at C2 and at T6.
        - The cervical cord has three separate demyelinating foci.
        - Besides the known C4 plaque, another is present in the conus.
      one_or_none:
        - A solitary plaque lies at C3; the rest of the cord is normal.
        - Cord signal is normal from medulla to conus.
        - One T7 plaque is real, and a second suspected at C5 is artifact. There are no others.
    missing:
      - "{He} could not lie still for the spinal series."
      - The cord was not included in the images obtained.
    near_misses:
      - "{He} asked why spinal lesions matter more than others."
      - A friend with MS has several plaques in the neck.
      - "{His} father had surgery for a pinched spinal cord."
  pml:
    type: choice
    label: Known or suspected PML
    kind: imaging
    document: MRI of the brain and cord
    topics: [pml, leukoencephalopathy]
    says:
      absent:
        - No lesion has the look of an opportunistic infection.
        - A juxtacortical spot was scrutinized and is an ordinary plaque; nothing suggests PML.
        - The subcortical U-fibers are free of confluent or diffusion-bright change.
      present:
        - A large, ill-defined frontal lesion follows the U-fibers with a diffusion-bright edge, and is concerning for PML.
        - A spreading crescent in the cerebellar peduncle is unlike MS; JC virus infection is the leading diagnosis.
        - New confluent subcortical change is suspicious for JC viral disease of the brain, and the neurologist was paged.
    near_misses:
      - "{He} can explain the risk of PML in {his} own words."
      - An online account of someone who got PML upset {him}.
      - The medication guide's warning on brain infection was read aloud.
  edss:
    type: number
    label: Expanded Disability Status Scale
    range: [2, 7.5]
    step: 0.5
    kind: visit
    document: MS clinic note
    topics: [edss, disability]
    says:
      - Functional systems and walking place {him} at EDSS {value}.
      - The Kurtzke disability step is {value}.
      - I rate the EDSS as {value}.
    missing:
      - Walking distance was not tested, so no EDSS is assigned.
      - Formal disability scoring was skipped.
  fumarate_weeks:
    type: number
    label: Continuous weeks of full-dose dimethyl fumarate
    unit: weeks
    range: [4, 40]
    step: 4
    kind: visit
    document: MS clinic note
    topics: [dimethyl fumarate, tecfidera, oral therapy]
    from: { kind: fills, measure: weeks, drug: Dimethyl fumarate, dose: 240 mg twice daily, low_dose: 120 mg twice daily, days_supply: 28, gap_days: 14 }
    says:
      - The 240 mg fumarate capsules were taken {value} weeks without pause.
      - "{He} logged {value} solid weeks on maintenance-strength dimethyl fumarate."
      - Full-strength fumarate therapy spanned {value} weeks.
    missing:
      - A free-drug program may have supplied a fumarate, and has sent no dates.
      - Past oral treatment, if any, is undocumented.
  lymphocytes:
    type: number
    label: Absolute lymphocyte count
    unit: per microliter
    range: [400, 2200]
    step: 100
    kind: lab
    document: Neuroimmunology laboratory report
    topics: [lymphocytes, lymphopenia]
    from: { kind: ratio, times: 10, inputs: [{ name: lymphocyte_share, label: Lymphocytes, unit: "%", range: [5, 50], step: 0.1, power: 1 }, { name: white_count, label: White count, unit: thousand per microliter, range: [4.4, 7.4], step: 0.1, power: 1 }] }
    says:
      - ALC {value} per microliter.
      - Lymphocytes in absolute terms are {value} per microliter.
      - There are {value} lymphocytes to the microliter.
    missing:
      - Cells had degenerated too far for a differential.
      - Lymphocytes were not enumerated.
  jcv_index:
    type: number
    label: JC virus antibody index
    range: [0.1, 3.2]
    step: 0.1
    kind: lab
    document: Neuroimmunology laboratory report
    topics: [jc virus, jcv, index]
    says:
      - Anti-JCV index {value}.
      - The two-step JC polyomavirus ELISA gives an index of {value}.
      - JC antibody, as an index value, is {value}.
    missing:
      - The JC virus kit had expired, and a redraw is needed.
      - The central laboratory has no record of receiving the JCV sample.
  enrollment:
    type: choice
    label: Enrollment in the risk program
    kind: form
    document: Infusion suite checklist
    topics: [touch, rems, enrollment]
    says:
      enrolled:
        - "Risk program: notice of patient authorization received and in date"
        - "Risk program: signed form accepted, patient number issued and active"
        - "Risk program: listed as authorized on the TOUCH website"
      not_enrolled:
        - "Risk program: form rejected for lack of the patient's signature; not on the register"
        - "Risk program: patient refuses to sign the current agreement"
        - "Risk program: TOUCH website shows no active authorization for this patient"
    missing:
      - Program status was not looked up.
      - The risk program line is empty.
    near_misses:
      - The TOUCH brochure is in {his} folder.
      - Our infusion suite is itself a certified site.
      - "{He} asked who sees the data that the risk program collects."
  prior_immunosuppressant:
    type: choice
    label: Past cytotoxic or immunosuppressive drug
    kind: visit
    document: MS clinic note
    topics: [immunosuppressant, mitoxantrone, methotrexate]
    says:
      absent:
        - Years ago {he} used glatiramer, but never a cytotoxic or transplant-type drug.
        - Mitoxantrone was once proposed and never given, nor has {he} had anything of that kind.
        - "{He} has had no chemotherapy, methotrexate or azathioprine for any reason."
      present:
        - Early in the illness {he} had four doses of Novantrone.
        - "{He} took weekly methotrexate for two years for psoriasis."
        - A doctor abroad kept {him} on Imuran for about eighteen months.
    near_misses:
      - "{His} mother takes methotrexate."
      - "{He} asked about stem cell transplants using cyclophosphamide."
      - Earlier immunosuppression is one of three known risk factors, as the consent explains.
  infusions_attended:
    type: number
    label: Doses received
    unit: doses
    range: [2, 7]
    kind: therapy
    document: Natalizumab infusion log
    topics: [doses, attendance]
    from: { kind: sessions, measure: visits, name: Natalizumab infusion, code: "96365", every_days: 28, gap_days: 60, activities: [300 mg over one hour, Dose given by left forearm vein, Checklist clear and dose infused, Infused and line flushed, Full dose with stable vital signs, Dose completed while reading] }
    says:
      - "{He} has received {value} doses in this period."
      - Infusions actually given number {value}.
      - The suite administered natalizumab {value} times.
    missing:
      - The outside suite has not released its log.
      - Administration dates were not carried over to this summary.
  drug_antibodies:
    type: choice
    label: Persistent antibodies to natalizumab
    kind: lab
    document: Neuroimmunology laboratory report
    topics: [neutralizing antibodies, anti-natalizumab]
    says:
      absent:
        - Anti-natalizumab antibody is not detected.
        - An early, weak anti-drug antibody has disappeared on retesting.
        - The screen for antibodies against the drug is nonreactive.
      present:
        - Anti-natalizumab antibody is detected again, three months after the first positive.
        - Neutralizing anti-drug antibody remains at high titer on a second sample eight weeks on.
        - This is the third consecutive quarterly specimen with antibodies against the drug.
    near_misses:
      - "{He} mixed up JC antibodies with antibodies to the drug, and I untangled the two."
      - Hives during a dose would prompt a test for anti-drug antibodies.
      - A fellow patient had to switch because of neutralizing antibodies.
