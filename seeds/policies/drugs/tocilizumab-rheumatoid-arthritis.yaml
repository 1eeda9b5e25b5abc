id: RX-TOCILIZUMAB-RA
title: Intravenous tocilizumab for rheumatoid arthritis
area: drugs
family: arthritis
background: >
  Blocking interleukin-6 helps many people whose rheumatoid arthritis has outlasted cheaper treatment. It also lowers
  neutrophils and platelets, strains the liver and hides the signs of infection, so the plan asks for blood work first.
service: { code: J3262, name: Tocilizumab infusion, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: 5600 }
site_review: true
dosing: { mg_per_kg: 8, mg_per_unit: 1, doses: [6, 7], max_mg: 800 }
sections:
  Description: >
    Tocilizumab is a humanized antibody against the interleukin-6 receptor. In rheumatoid arthritis that cytokine drives
    synovial swelling, the acute-phase response, anemia and much of the fatigue. The intravenous form runs over an hour
    every four weeks, alone or beside a conventional disease-modifying drug. Prescribers often open at half strength and
    move to the full dose once the first blood counts are back. This policy concerns adult rheumatoid arthritis. Giant
    cell arteritis, juvenile arthritis and cytokine release syndrome are outside it, as are the syringes and pens that
    members inject themselves, which go through the pharmacy benefit.
  Place in treatment: >
    Randomized trials have shown fewer swollen joints, better function and slower erosion both in people who did poorly
    on methotrexate and in people who did poorly on a tumor necrosis factor inhibitor. Those trials give no reason to
    put tocilizumab ahead of methotrexate, which brings a good share of patients to low disease activity at a small
    fraction of the cost. Methotrexate works slowly, and a starter dose says little about what the drug can do. A short,
    broken or underdosed course is therefore the commonest reason that a treatment is called a failure too soon. People
    with scarring of the liver or of the lungs may be harmed by it, and the criteria give them another way through.
    Adalimumab is the plan's preferred first biologic because of its long record and its biosimilars. Drugs of its class
    can bring on or worsen demyelination, which is why that history is treated separately.
  Measuring disease activity: >
    Tocilizumab switches off the liver's production of C-reactive protein whether or not the joints improve. An index
    that includes a blood marker will thus flatter it. The plan relies on the Clinical Disease Activity Index, which is
    made only of two joint counts and two global ratings and can be completed in the examination room. The same index
    serves at renewal, when the question is how far it has come down from where it stood before the first infusion.
    Antibody tests and radiographs play a different part. They support the diagnosis, and help to separate rheumatoid
    disease from osteoarthritis and widespread pain, neither of which responds to a biologic.
  Safety: >
    The product carries a boxed warning for serious infection, including reactivated tuberculosis. Fever and a rising
    C-reactive protein may both be missing in a treated patient who is septic. Neutrophils and platelets commonly fall
    in the first months, and aminotransferases rise, more so beside methotrexate; rare cases of liver failure have been
    reported. Perforation of the lower bowel has occurred chiefly in people with earlier diverticulitis. Pouches seen by
    chance at colonoscopy, which have never been inflamed, are very common in this age group and are a different matter.
    Two targeted immune drugs taken together have produced more infections and no better control in every pairing that
    has been properly studied.
  Drug interactions: >
    Inflammation suppresses several liver enzymes that clear other medicines. When interleukin-6 is blocked those
    enzymes recover, and levels of simvastatin, omeprazole, warfarin and oral contraceptives may fall over the following
    weeks. Cholesterol often rises as well, without a clear increase in heart attacks. Neither effect bears on coverage,
    but both are reasons for the prescriber to keep the primary physician informed.
  Records to send: >
    The most useful packet holds the rheumatologist's recent notes, the joint assessment sheet with each component
    filled in, the pharmacy's dispensing history, serology, hand radiographs if any were taken, and the latest blood
    count, liver tests and tuberculosis screen. Many laboratories print the differential as percentages alone, and the
    reviewer will then work out the absolute count. A dispensing history is better evidence of a drug trial than a
    recollection in a note. For continued treatment, send the activity score from before therapy together with the
    newest one.
  Coding: >
    J3262 describes one milligram of the reference product, so the number of units equals the number of milligrams.
    Biosimilars have codes of their own. The infusion is reported separately from the drug, while venous access and
    flushes are part of the infusion. Panels that blend a dozen serum proteins into one activity score have not been
    shown to improve on examination, and are especially hard to read under interleukin-6 blockade.
criteria:
  all:
    - any:
        - { id: seropositive, fact: ra_antibodies, is: positive, text: "Rheumatoid factor or anti-CCP antibody is above the laboratory's reference limit." }
        - { id: erosive, fact: hand_erosions, is: present, text: "Radiographs of the hands show erosions typical of rheumatoid arthritis." }
    - { id: active_disease, fact: cdai, at_least: [11, 16, 22], within_days: [60, 90], text: "A Clinical Disease Activity Index (CDAI) of {at_least} or more, assessed within {within_days} days." }
    - any:
        - { id: methotrexate_trial, fact: methotrexate_weeks, at_least: [12, 16, 20], step: true, text: "At least {at_least} continuous weeks of methotrexate at a full dose." }
        - { id: methotrexate_barred, fact: organ_scarring, is: present, text: "Methotrexate is contraindicated by the member's own liver fibrosis or interstitial lung disease." }
    - any:
        - { id: adalimumab_trial, fact: adalimumab_weeks, at_least: [12, 16], step: true, text: "Adalimumab was taken for {at_least} continuous weeks or longer." }
        - { id: tnf_barred, fact: demyelination, is: present, text: "The member has had a demyelinating disease, which rules out a TNF inhibitor." }
    - all:
        - { id: neutrophil_floor, fact: neutrophils, at_least: 2000, within_days: [60, 90], text: "An absolute neutrophil count of {at_least} per microliter or more within {within_days} days." }
        - { id: alt_ceiling, fact: alt, at_most: 60, within_days: 90, text: "ALT no higher than {at_most} U/L within {within_days} days." }
        - { id: tuberculosis_screen, fact: tuberculosis_test, is: negative, within_days: [180, 365], text: "A negative blood test for tuberculosis within {within_days} days." }
    - { id: no_diverticulitis, fact: diverticulitis, is: absent, exclusion: true, text: "No history of diverticulitis." }
    - { id: no_second_agent, fact: second_agent, is: absent, exclusion: true, text: "No other biologic or JAK inhibitor will be given alongside tocilizumab." }
renewal:
  every_days: 28
  restarts: true
  story:
    - "{name} has been receiving tocilizumab for rheumatoid arthritis, and the authorization is running out."
    - "{name} comes every four weeks for tocilizumab; the office is asking to extend the series."
    - Monthly interleukin-6 blockade is under way for {name}, whose current approval covers just one more visit.
  criteria:
    all:
      - { id: renewal_response, fact: cdai_fall, at_least: [20, 30, 50], text: "The CDAI has fallen by at least {at_least}% from its value before tocilizumab." }
      - { id: renewal_neutrophils, fact: neutrophils, at_least: 1100, within_days: 90, text: "On treatment, the absolute neutrophil count is at least {at_least} per microliter within {within_days} days." }
      - { id: renewal_alt, fact: alt, at_most: 120, within_days: 90, text: "On treatment, ALT is {at_most} U/L or lower within {within_days} days." }
      - { id: renewal_bowel, fact: diverticulitis, is: absent, exclusion: true, text: "No diverticulitis, before treatment or since." }
      - { id: renewal_single_agent, fact: second_agent, is: absent, exclusion: true, text: "No second biologic or JAK inhibitor is being combined with it." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: [6, 7], rule: covered }
  - { code: "36000", name: Placing an intravenous line, rule: bundled, why: Venous access is part of giving the infusion. }
  - { code: "81490", name: Multi-biomarker disease activity test, rule: excluded, why: It has not been shown to guide treatment better than a joint examination. }
patient:
  age: [32, 74]
  specialty: Rheumatology
  diagnoses: [{ code: M06.9, name: Rheumatoid arthritis }]
  drugs: [{ name: Diclofenac gel, dose: 2 g, frequency: up to four times daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, asthma]
  weight: [54, 116]
  story:
    - "{name} is followed for rheumatoid arthritis that first showed itself in the wrists and the balls of the feet."
    - Symmetric arthritis of the small joints brought {name} to rheumatology some years ago, and was diagnosed as rheumatoid.
    - "{name} has established rheumatoid arthritis, and is here to go over treatment by infusion."
notes:
  history:
    - Symptoms began in the [right|left] hand and had reached the other within a season.
    - "{He} finds [cold, damp weather|long drives] harder on the joints than anything else."
    - Denies dry eyes, dry mouth and color change of the fingers in the cold.
    - A [paraffin bath|hot shower] is part of {his} morning routine.
    - Uses [built-up pen grips|a jar opener] that an occupational therapist suggested.
    - There has been no rash, and no sensitivity to sunlight.
    - "{He} has never had a joint replaced or fused."
    - No neck pain on looking down, and no headache at the back of the skull.
    - Wears [wide shoes|cushioned insoles] for the sake of the forefeet.
    - "{He} keeps a [paper|phone] diary of which joints bother {him}, and left it at home."
    - Tried [fish oil|a Mediterranean diet] on a friend's advice and is unsure what it did.
    - No episode has ever suggested gout or a crystal arthritis.
    - "Rings come off more easily in the evening than on waking."
    - "{He} has had no hoarseness or pain at the hinge of the jaw."
  exam:
    - "There is no popliteal cyst."
    - No nodules over the olecranon or along the finger tendons.
    - Sclerae are white, and the mouth is moist.
    - Cervical rotation is [full|comfortable] in both directions.
    - Nail folds show no infarcts or dilated capillaries.
    - Extensor tendons are intact across both wrists.
    - Radial pulses are [strong|easily felt] and equal.
    - No cervical or axillary nodes are palpable.
    - A small callus lies under the [second|third] metatarsal head.
    - The nails are smooth, with no pitting.
  plan:
    - "A resting wrist splint may be worn at night if it helps."
    - Joint protection and pacing were reviewed with the aid of a handout.
    - "{He} should telephone the same day for any fever or new belly pain."
    - Live vaccines are to be avoided; inactivated ones are encouraged.
    - Fasting lipids will be followed, since this class can raise them.
    - Keep up range-of-motion work for the hands [each morning|twice a day].
    - Return in [ten|twelve] weeks, or earlier if needed.
    - Any planned operation should be discussed with us so that dosing can be timed around it.
    - Suggested [warm-water exercise|tai chi] as a way to stay active.
    - Our authorization coordinator will forward the chart to the insurer.
  messages:
    - Patient asked how long to allow for an infusion appointment. Told to plan on about two hours, including check-in.
    - "{name} wants to know whether {he} may eat beforehand. Advised that a normal breakfast and plenty of water are fine."
    - Request received for a letter supporting an ergonomic keyboard. Drafted and left for signature.
    - The manufacturer's copay program sent an enrollment form. Our section is complete, and the rest was mailed to the patient.
context:
  Rheumatoid serology:
    - Serum was separated within an hour of collection.
    - Antinuclear antibody was not detected at the screening dilution.
    - Uric acid on this specimen lies within the reference interval.
  Hand radiographs:
    - Posteroanterior, oblique and ball-catcher views of each hand were exposed.
    - There is no fracture or foreign body.
    - No calcification is seen in the triangular cartilage.
  Joint assessment sheet:
    - The standard set of twenty-eight joints leaves out the ankles and feet.
    - Higher global ratings mean more active disease.
    - The sheet is filed in the rheumatology flowsheet after the visit.
  Blood count and liver tests:
    - The specimen was neither clotted nor hemolyzed.
    - Red cell indices raised no flag.
    - Sodium and potassium, run from the same draw, were unremarkable.
  Tuberculosis assay:
    - Collected by the outpatient phlebotomy service.
    - BCG vaccination does not affect this method.
    - Assays of this type cannot tell latent from active infection.
facts:
  ra_antibodies:
    type: choice
    label: Rheumatoid factor and anti-CCP
    kind: lab
    document: Rheumatoid serology
    topics: [rheumatoid factor, ccp, serology, antibodies]
    says:
      positive:
        - Rheumatoid factor 9 IU/mL (reference below 14); anti-CCP 186 U (reference below 20).
        - RF measures 112 IU/mL against a limit of 14, and CCP antibody 11 U against a limit of 20.
        - Citrullinated peptide IgG exceeds the top of the measuring range.
      negative:
        - Rheumatoid factor 12 IU/mL (reference below 14); anti-CCP 17 U (reference below 20).
        - Neither RF nor CCP antibody reaches its cutoff.
        - RF and citrullinated peptide IgG are both too low to measure.
    missing:
      - The aliquot for RF and anti-CCP leaked in transit and was discarded.
      - Rheumatoid antibodies were not among the tests ticked on the order.
    near_misses:
      - "{His} [sister|aunt] is said to have a very high rheumatoid factor."
      - "{He} asked whether a CCP antibody level says anything about prognosis."
      - Explained that rheumatoid factor can turn up in healthy older people too.
  hand_erosions:
    type: choice
    label: Erosions on hand radiographs
    kind: imaging
    document: Hand radiographs
    topics: [erosion, radiograph, x-ray]
    says:
      present:
        - Bone is eaten away at the bare areas of the second and third metacarpal heads on both sides, in a rheumatoid pattern.
        - Marginal cortical breaks typical of rheumatoid disease involve each ulnar styloid and several MCP joints.
        - Symmetric marginal erosive change has developed at the carpus and knuckles, as expected of RA.
      absent:
        - Bone near the joints is thinned, but every cortical margin is intact.
        - Small spurs at the thumb bases are the only bony finding; the joint margins are unbroken throughout.
        - A vascular channel in the capitate mimics a defect. No true cortical loss is seen in either hand.
    missing:
      - Flexed fingers overlap the joint margins, which cannot be judged.
      - The images failed to reach the archive in diagnostic quality, so the joints were not read.
    near_misses:
      - We talked about how uncontrolled synovitis can erode bone over the years.
      - "{He} remembers {his} grandmother's hands as badly deformed by erosive arthritis."
      - "{He} wondered if ultrasound finds erosions sooner than plain films do."
  cdai:
    type: number
    label: Clinical Disease Activity Index
    unit: points
    range: [5, 42]
    kind: test
    document: Joint assessment sheet
    topics: [cdai, disease activity, joint count]
    from: { kind: score, items: [{ label: Tender joints, range: [0, 28] }, { label: Swollen joints, range: [0, 28] }, { label: Patient global rating, range: [0, 10] }, { label: Examiner global rating, range: [0, 10] }] }
    says:
      - The four CDAI components come to {value}.
      - Activity by CDAI stands at {value}.
      - I make {his} clinical activity index {value}.
    missing:
      - The swollen joint column was left empty, so the sheet yields no index.
      - "{He} had to leave before the joints could be counted."
  methotrexate_weeks:
    type: number
    label: Longest continuous course of full-dose methotrexate
    unit: weeks
    range: [4, 32]
    step: 4
    kind: visit
    document: Rheumatology visit
    topics: [methotrexate, mtx, dmard]
    absent_when: { organ_scarring: present }
    from: { kind: fills, measure: weeks, drug: Methotrexate, dose: 20 mg weekly, low_dose: 7.5 mg weekly, days_supply: 28, gap_days: 14 }
    says:
      - Full-dose methotrexate ran for {value} weeks without a break.
      - "{His} longest stretch on 20 mg of methotrexate was {value} weeks."
      - "{He} stayed on target-dose methotrexate {value} weeks in a row."
    missing:
      - Whatever methotrexate {he} had came from a pharmacy that has closed, and no dates survive.
      - We have been unable to establish the dose or length of any methotrexate course.
  organ_scarring:
    type: choice
    label: Liver fibrosis or interstitial lung disease
    kind: visit
    document: Rheumatology visit
    topics: [fibrosis, interstitial, contraindication to methotrexate]
    says:
      present:
        - "{His} chest CT shows basal honeycombing, which pulmonology follows as usual interstitial pneumonia."
        - A liver biopsy for steatohepatitis found bridging scar, stage 3 of 4.
        - "{He} is under a lung specialist for biopsy-proven fibrotic NSIP."
      absent:
        - Chest CT showed normal lung tissue, and elastography a soft, unscarred liver.
        - "{He} has never had a scarring disorder of either the lungs or the liver."
        - A question of basal lung scarring cleared on prone images; liver stiffness was normal as well.
    missing:
      - Outside studies of the chest and liver are mentioned in the referral, without their findings.
      - We did not get to {his} past liver and lung history.
    near_misses:
      - "{His} [father|older brother] died of pulmonary fibrosis."
      - "{His} spouse has cirrhosis, and {he} goes along to those appointments."
      - "{He} has read that some arthritis drugs can scar the liver, and asked how often that happens."
  adalimumab_weeks:
    type: number
    label: Longest continuous course of adalimumab
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Rheumatology visit
    topics: [adalimumab, tnf, biologic trial]
    absent_when: { demyelination: present }
    from: { kind: fills, measure: weeks, drug: Adalimumab, dose: 40 mg every other week, days_supply: 28, gap_days: 21 }
    says:
      - Adalimumab pens were used for {value} consecutive weeks.
      - "{He} gave adalimumab an unbroken run of {value} weeks."
      - The anti-TNF trial, with adalimumab, lasted {value} weeks at its longest.
    missing:
      - "{He} recalls an injector pen of some sort, but neither its name nor how long it was used."
      - The specialty pharmacy has not answered our request for any adalimumab shipments.
  demyelination:
    type: choice
    label: Demyelinating disease
    kind: visit
    document: Rheumatology visit
    topics: [demyelination, multiple sclerosis, optic neuritis]
    says:
      present:
        - In {his} twenties {he} lost vision in one eye from optic neuritis, with typical white matter plaques on MRI.
        - Neurology sees {him} yearly for mild relapsing MS, which is untreated.
        - "{He} was once admitted with transverse myelitis, and recovered over several months."
      absent:
        - Tingling in the hands proved to be carpal tunnel; {he} has never had MS or anything related to it.
        - A brain MRI done for headaches was normal, and there has been no demyelinating event at any time.
        - Asked about optic neuritis, myelitis, MS and similar nerve disorders, {he} has had none.
    missing:
      - The neurological part of the history form was not filled in.
      - "{He} once saw a neurologist and does not know what was concluded."
    near_misses:
      - A [first cousin|niece] has multiple sclerosis.
      - The leaflet {he} was given on biologics lists optic neuritis among rare effects.
      - "{He} volunteers at a yearly fundraiser for MS research."
  neutrophils:
    type: number
    label: Absolute neutrophil count
    unit: per microliter
    range: [800, 6000]
    step: 100
    kind: lab
    document: Blood count and liver tests
    topics: [neutrophil, anc, white count]
    from: { kind: ratio, times: 10, inputs: [{ name: white_cells, label: White blood cells, unit: thousand per microliter, range: [1.1, 14], step: 0.01, power: 1 }, { name: neutrophil_share, label: Neutrophils, unit: "%", range: [44, 66], step: 1, power: 1 }] }
    says:
      - ANC {value} per microliter.
      - Neutrophils, absolute, number {value} per microliter.
      - The differential gives {value} neutrophils in each microliter.
    missing:
      - The analyzer rejected the differential, and no smear was made.
      - The tube for the white count was underfilled.
  alt:
    type: number
    label: Alanine aminotransferase
    unit: U/L
    range: [14, 150]
    kind: lab
    document: Blood count and liver tests
    topics: [alt, liver enzymes, transaminase]
    says:
      - Alanine aminotransferase {value} U/L (upper limit 40; any higher result goes to the prescriber for review before a dose).
      - SGPT is reported at {value} U/L. Under the clinic's standing order, a result over 40 is repeated and the medicines reviewed.
      - ALT came to {value} U/L on this draw; the rheumatologist has seen it and will recheck it before infusing.
    missing:
      - Lipemia interfered with the ALT measurement.
      - Liver enzymes were canceled as a duplicate order, in error.
  tuberculosis_test:
    type: choice
    label: Tuberculosis blood test
    kind: lab
    document: Tuberculosis assay
    topics: [tuberculosis, tb, quantiferon]
    says:
      negative:
        - Both TB antigen tubes read 0.02 IU/mL over nil, under the 0.35 cutoff, and the mitogen response was adequate.
        - Lymphocytes answered the mitogen control and ignored the tuberculosis peptides.
        - No spots formed in either TB antigen panel on a valid run.
      positive:
        - Both TB antigen tubes read 2.10 IU/mL over nil, past the 0.35 cutoff, and the mitogen response was adequate.
        - Lymphocytes released interferon briskly to the tuberculosis peptides, with a quiet nil tube.
        - More than twenty spots formed in each TB antigen panel on a valid run; eight is the cutoff.
    missing:
      - The mitogen tube did not respond, which leaves the TB assay indeterminate.
      - The TB tubes were refrigerated by mistake and could not be used.
    near_misses:
      - "{His} [roommate|coworker] had a negative TB test for a new job."
      - One of {his} grandparents spent a year in a tuberculosis sanatorium.
      - Explained why tuberculosis screening goes with every biologic.
  diverticulitis:
    type: choice
    label: History of diverticulitis
    kind: visit
    document: Rheumatology visit
    topics: [diverticulitis, bowel, perforation]
    says:
      absent:
        - Colonoscopy showed scattered sigmoid diverticula, which have never been inflamed.
        - The only bowel trouble {he} has ever had is occasional constipation.
        - Left-sided belly pain once led to a CT, which found a ureteral stone; {his} colon has never given trouble.
      present:
        - "{He} once spent three days in hospital on antibiotics for an inflamed sigmoid diverticulum."
        - Past history includes drainage of a diverticular abscess.
        - A CT for fever and left lower quadrant pain showed infected colonic diverticula, treated with ciprofloxacin and metronidazole.
    near_misses:
      - "{His} mother had part of the colon removed for diverticulitis."
      - "{He} asked whether nuts and seeds really cause diverticulitis."
      - Warned that this drug class has been linked to bowel perforation.
  second_agent:
    type: choice
    label: Another targeted drug alongside
    kind: visit
    document: Rheumatology visit
    topics: [combination, jak inhibitor, second biologic]
    says:
      absent:
        - Nothing else from the biologic or JAK classes will overlap with these infusions.
        - "{He} hoped to add upadacitinib; I declined, and tocilizumab is to be the one targeted drug."
        - Tocilizumab stands alone as advanced therapy in this plan.
      present:
        - Upadacitinib 15 mg daily is to run together with the infusions.
        - I am keeping {him} on weekly abatacept injections in addition to tocilizumab.
        - "{He} will take baricitinib each day between tocilizumab doses."
    near_misses:
      - A friend does well on tofacitinib.
      - "{He} saw an advertisement for a JAK inhibitor and asked how such pills work."
      - Should tocilizumab ever be abandoned, rituximab is one possible replacement.
  cdai_fall:
    type: number
    label: Fall in CDAI since before tocilizumab
    unit: "%"
    range: [5, 80]
    kind: test
    document: Joint assessment sheet
    topics: [response, cdai, improvement]
    from: { kind: change, label: CDAI, unit: points, baseline: [24, 48], step: 1, direction: fall }
    says:
      - The CDAI is {value}% below its pretreatment level.
      - Since the first infusion {his} activity index has dropped {value}%.
      - Measured against baseline, CDAI improvement is {value}%.
    missing:
      - No index was recorded before the first infusion, so there is nothing to compare.
      - Follow-up joint counts have not been done since treatment began.
