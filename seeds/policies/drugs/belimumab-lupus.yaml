id: RX-BELIMUMAB-SLE
title: Intravenous belimumab for systemic lupus erythematosus
area: drugs
family: lupus
background: >
  Belimumab is added to standard treatment when antibody-positive lupus stays active in the body at large or in the
  kidneys. Each of those uses has its own evidence and its own criteria, and a common set of safeguards applies to both.
service: { code: J0490, name: Belimumab infusion, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: 1000 }
site_review: true
dosing: { mg_per_kg: 10, mg_per_unit: 10, doses: [8, 9] }
sections:
  Introduction: >
    Lupus is driven in part by B cells that should have been culled and were not. They survive on a growth factor,
    B-lymphocyte stimulator, which belimumab mops up. The effect builds over months. Infusions are given two weeks apart
    for the first three and every four weeks afterward. The drug is an addition to antimalarials, immunosuppressants and
    steroids, and a main purpose is to let the steroid dose come down. It is not a rescue treatment for an organ in
    immediate danger.
  Serology: >
    An early trial that admitted anyone with a clinical label of lupus failed. The benefit appeared only among people
    with autoantibodies, and later trials required them. A weak antinuclear antibody is found in many healthy adults, so
    its titer matters. Antibodies to double-stranded DNA or to the Smith antigen are far more specific, and low
    complement shows that immune complexes are being formed. The plan asks for two of these three kinds of evidence.
    Antibodies to Ro or RNP occur in several other diseases and are not counted among them.
  Lupus outside the kidney: >
    In the pivotal studies about one more patient in ten responded on belimumab than on placebo, and severe flares were
    fewer. Joints and skin did best. Activity can be shown by a weighted index taken at one visit. As lupus comes and
    goes, a record of flares that forced a change in treatment serves equally. Fatigue and aching by themselves, however
    real, respond poorly. A conventional immunosuppressant is expected first. Azathioprine is the usual choice, except
    in people who inherit no working copy of the enzyme that breaks it down; for them it can be lethal. Carriers of one
    weak copy can take it with care.
  Lupus nephritis: >
    Added to mycophenolate or cyclophosphamide, belimumab raised the share of patients with a good renal result at two
    years from about a third to over four in ten. Those patients had proliferative or membranous disease on biopsy and
    significant protein in the urine. Purely mesangial disease does well without it, and kidneys that are already
    scarred through cannot recover. People with very poor filtration were not studied. A spot urine is adequate; where
    the laboratory gives protein and creatinine separately, the reviewer divides one by the other.
  Hydroxychloroquine: >
    Nearly everyone with lupus should be on hydroxychloroquine, which prevents flares and prolongs life. Blood level
    studies show that a large part of apparently resistant lupus is in fact untreated, because the tablets are not being
    taken. The plan looks at refills before it funds a biologic. Damage to the retina is the one lasting reason to give
    the drug up, and needs an eye specialist's finding.
  Safeguards: >
    Depression, suicidal thinking and self-harm were reported more often with belimumab in a large safety study. A
    current screen is therefore required, and a recent attempt rules the drug out for the time being. Immunoglobulin
    levels drift down on treatment, and a low starting level adds to the risk of infection, as does a recent run of
    serious ones. Severe lupus of the brain or spinal cord was excluded from every trial and calls for other treatment.
    Combination with rituximab or anifrolumab has not been shown to be worth its risk.
  At renewal: >
    After half a year there should be something to show: a lower activity score or a lower steroid dose. Either will do.
    Mood is screened again, and the antimalarial should still be in use unless the retina forbids it.
  Pregnancy and vaccines: >
    Lupus mostly affects women in their childbearing years. Antibodies cross the placenta in later pregnancy, and
    experience with this one is limited, so timing is a matter for the member and her rheumatologist. Protection from
    earlier vaccines is largely kept during treatment. Live vaccines are avoided shortly before and during it.
  Codes: >
    J0490 is ten milligrams. The weekly self-injected form is a pharmacy item. An antihistamine pushed through the same
    line to prevent a reaction is treated by this plan as part of the infusion. Proprietary panels of cell-bound
    complement products are not covered.
criteria:
  all:
    - at_least: 2
      of:
        - { id: ana_titer, fact: ana, is: significant, text: "Antinuclear antibody at a titer of 1:80 or higher." }
        - { id: specific_antibody, fact: dna_or_smith, is: positive, text: "Antibody to double-stranded DNA or to Smith antigen." }
        - { id: complement_low, fact: c3, at_most: [79, 85], text: "Complement C3 of {at_most} mg/dL or less." }
    - any:
        - all:
            - any:
                - { id: index_high, fact: sledai, at_least: [6, 8], within_days: [60, 90], text: "A lupus activity score of at least {at_least} within {within_days} days." }
                - { id: flaring, fact: flares, at_least: [2, 3], text: "At least {at_least} treated flares in the past twelve months." }
            - any:
                - { id: azathioprine_trial, fact: azathioprine_weeks, at_least: [12, 16], step: true, text: "Azathioprine was taken at its full dose of 150 mg for at least {at_least} weeks without interruption." }
                - { id: azathioprine_barred, fact: tpmt, is: deficient, text: "The member is a poor metabolizer of thiopurines." }
        - all:
            - { id: biopsy_class, fact: kidney_biopsy, is: qualifying, text: "Kidney biopsy shows lupus nephritis of class III, IV or V." }
            - { id: proteinuria, fact: protein_ratio, at_least: [0.8, 1], within_days: 90, text: "A urine protein-to-creatinine ratio of {at_least} or more within {within_days} days." }
            - { id: filtration, fact: egfr, at_least: 30, text: "Estimated GFR is no lower than {at_least}." }
    - any:
        - { id: antimalarial_taken, fact: antimalarial_adherence, at_least: [75, 80], step: true, text: "Hydroxychloroquine fills cover at least {at_least}% of days." }
        - { id: antimalarial_barred, fact: retinopathy, is: present, text: "An eye specialist has found antimalarial damage to the retina." }
    - all:
        - { id: mood_screen, fact: phq, at_most: [14, 19], within_days: [90, 120], text: "A PHQ-9 of {at_most} or less within {within_days} days." }
        - { id: igg_adequate, fact: igg, at_least: [400, 500], text: "Serum IgG of {at_least} mg/dL or more." }
        - { id: free_of_infection, fact: infections, at_most: 1, text: "Infections needing intravenous antibiotics in the past six months number {at_most} or fewer." }
    - { id: no_recent_attempt, fact: suicide_attempt, is: absent, exclusion: true, text: "No suicide attempt in the past year." }
    - { id: no_cns_lupus, fact: cns_lupus, is: absent, exclusion: true, text: "No severe, active lupus of the central nervous system." }
    - { id: no_other_biologic, fact: other_biologic, is: absent, exclusion: true, text: "No other biologic drug for lupus will be used with it." }
renewal:
  every_days: 28
  restarts: true
  story:
    - "{name} has had belimumab added to her lupus regimen, and continued infusions are requested."
    - Monthly belimumab for {name} is due for reauthorization.
    - "{name} is reviewed today to decide on another six months of belimumab."
  criteria:
    all:
      - any:
          - { id: activity_down, fact: activity_fall, at_least: [30, 40], text: "The activity score has dropped {at_least}% or more since belimumab began." }
          - { id: steroid_down, fact: steroid_fall, at_least: [25, 50], text: "The daily prednisone dose has dropped {at_least}% or more since belimumab began." }
      - any:
          - { id: antimalarial_continued, fact: antimalarial_adherence, at_least: [75, 80], text: "Hydroxychloroquine is still being filled for {at_least}% of days or more." }
          - { id: antimalarial_stopped_for_cause, fact: retinopathy, is: present, text: "Retinal toxicity has ended the use of antimalarials." }
      - { id: mood_rescreened, fact: phq, at_most: [14, 19], within_days: 120, text: "A repeat PHQ-9 within {within_days} days is at most {at_most}." }
      - { id: no_attempt_on_treatment, fact: suicide_attempt, is: absent, exclusion: true, text: "No attempt at suicide during the last twelve months." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: [8, 9], rule: covered }
  - { code: "96375", name: Intravenous push of a premedication, rule: bundled, why: The plan pays for routine premedication within the infusion. }
  - { code: 0312U, name: Cell-bound complement activation panel, rule: excluded, why: It has no proven use in following known lupus. }
patient:
  age: [28, 60]
  sex: female
  specialty: Rheumatology
  diagnoses: [{ code: M32.9, name: Systemic lupus erythematosus }]
  drugs: [{ name: Calcium carbonate, dose: 500 mg, frequency: twice daily }]
  conditions: [hypertension, hypothyroidism, asthma, type-2-diabetes]
  weight: [50, 102]
  story:
    - "{name} has been treated for systemic lupus since an illness with joint pain and rash in early adulthood."
    - The lupus clinic follows {name}, and is weighing the addition of a B-cell agent.
    - "{name} comes to discuss long-term control of her lupus."
notes:
  history:
    - She wears a hat and [SPF 50|mineral sunscreen] whenever she is outdoors.
    - She has never had a clot in the leg or lung.
    - Her fingers blanch in [the freezer aisle|cold weather], without sores.
    - She has not taken hydralazine, minocycline or other drugs that mimic lupus.
    - Sulfa antibiotics are avoided as a precaution.
    - She had chickenpox as a child and has not had shingles.
    - Her eyes feel gritty toward evening.
    - She is not planning a pregnancy at present.
    - Pacing her week helps her to keep up with [work|family duties].
    - There is no groin pain on bearing weight.
    - She gave up [echinacea|alfalfa tablets] on our advice.
    - Her diagnosis took over a year and three doctors to reach.
    - Reflux is occasional and follows late meals.
    - She finds the patient foundation's newsletter useful.
  exam:
    - The parotid glands are not enlarged.
    - No sclerodactyly or fingertip pits.
    - Heart rhythm is regular, without murmur.
    - Liver and spleen are not palpable.
    - Both hips rotate painlessly.
    - Foot pulses are present.
    - No livedo is seen on the thighs.
    - The thyroid feels [smooth|normal].
    - Dentition is in good repair.
    - She is [well groomed|neatly dressed] and gives a clear account.
  plan:
    - Strict protection from ultraviolet light continues.
    - Belimumab acts slowly, and I counseled patience.
    - Any darkening of mood should be reported without waiting for a visit.
    - Urine is to be checked at each set of labs.
    - She should speak with us before trying to conceive.
    - Cervical screening needs to be kept current.
    - No live vaccine near the time of infusions.
    - Gloves and hand warmers for the cold.
    - Bone density will be followed at the usual interval.
    - Lupus clinic in [two|three] months.
  messages:
    - She asked for a form to allow tinted car windows. The physician signed it and it is ready to collect.
    - Portal question on whether fluorescent lights at work matter. Nurse sent information on diffuser covers.
    - She would like labs drawn closer to home. Standing orders were moved to the branch laboratory.
    - Jury summons received, and she asked about a deferral letter. Told to send us the court's form.
context:
  Lupus serology and chemistry:
    - Cardiolipin antibodies and lupus anticoagulant are not detected.
    - Creatine kinase is within limits.
    - Serum was kept cold in transport.
  Lupus activity form:
    - Only findings attributed to lupus are scored.
    - The period covered is the preceding ten days.
    - Points are entered by organ system.
  Kidney biopsy:
    - Cores were taken from the left lower pole under ultrasound.
    - Tissue was divided for light, immunofluorescence and electron microscopy.
    - No bleeding followed the procedure.
  Spot urine:
    - A midstream, first-morning sample was submitted.
    - Nitrite is negative.
    - She was not menstruating at collection.
  Depression questionnaire:
    - Any thought of death reported here is followed by a clinician's risk assessment and safety plan before she leaves.
    - She answered on a tablet, in private; any thought of death pages the clinician for a same-day safety assessment.
    - Responses cover two weeks. Thoughts of death, if marked, are assessed the same day by behavioral health.
facts:
  ana:
    type: choice
    label: Antinuclear antibody titer
    kind: lab
    document: Lupus serology and chemistry
    topics: [ana, antinuclear]
    says:
      significant:
        - HEp-2 nuclei fluoresce homogeneously out to a dilution of 1:640.
        - ANA is speckled at 1:160.
        - Nuclear staining persists through 1:1280.
      low:
        - HEp-2 nuclei fluoresce faintly at 1:40 and not beyond.
        - ANA is not seen at any dilution.
        - Nuclear staining is gone by the 1:80 dilution, having been trace at 1:40.
    missing:
      - An ANA was not repeated here, and the original is lost.
      - The ANA slide was unreadable.
    near_misses:
      - Her sister has an ANA of 1:320 and is perfectly well.
      - She asked if the ANA rises and falls with symptoms.
      - Titers are a way of counting dilutions, as I showed her.
  dna_or_smith:
    type: choice
    label: Anti-dsDNA or anti-Smith
    kind: lab
    document: Lupus serology and chemistry
    topics: [dsdna, smith, autoantibodies]
    says:
      positive:
        - Native DNA antibody is 142 IU/mL (normal under 10); Sm is not found.
        - Anti-Sm is strongly reactive, while dsDNA is within range.
        - The Crithidia assay for double-stranded DNA is reactive.
      negative:
        - Ro antibody is present; dsDNA and Sm are not.
        - Native DNA antibody is 4 IU/mL (normal under 10); Sm is not found.
        - RNP is weakly reactive, with nonreactive Smith and dsDNA.
    missing:
      - The reflex to specific antibodies was not triggered, through a system error.
      - DNA and Smith antibodies are outstanding.
    near_misses:
      - She wanted to know who Smith was.
      - A niece with lupus has high DNA antibodies.
      - Some patients' flares track their dsDNA, and others' do not.
  c3:
    type: number
    label: Complement C3
    unit: mg/dL
    range: [42, 128]
    kind: lab
    document: Lupus serology and chemistry
    topics: [complement, c3]
    says:
      - C3 {value} mg/dL.
      - The third component of complement is {value} mg/dL.
      - Nephelometry gives a C3 of {value} mg/dL.
    missing:
      - Complement levels were not obtained.
      - The C3 aliquot thawed and was discarded.
  igg:
    type: number
    label: Serum IgG
    unit: mg/dL
    range: [300, 1500]
    step: 10
    kind: lab
    document: Lupus serology and chemistry
    topics: [igg, immunoglobulin]
    says:
      - Total IgG {value} mg/dL.
      - Quantitative immunoglobulin G is {value} mg/dL.
      - Of the immunoglobulins, class G measures {value} mg/dL.
    missing:
      - Quantitative immunoglobulins have not been drawn.
      - IgG was ordered but never accessioned.
  egfr:
    type: number
    label: Estimated GFR
    unit: mL/min/1.73 m2
    range: [22, 104]
    kind: lab
    document: Lupus serology and chemistry
    topics: [egfr, kidney function]
    says:
      - eGFR by CKD-EPI {value}.
      - Filtration is estimated at {value} mL/min/1.73 m2.
      - The creatinine corresponds to a GFR of {value}.
    missing:
      - No GFR estimate was produced from this specimen.
      - The renal function line reads "see later report".
  tpmt:
    type: choice
    label: Thiopurine metabolism
    kind: lab
    document: Lupus serology and chemistry
    topics: [tpmt, thiopurine, metabolizer]
    says:
      deficient:
        - TPMT genotype is *3A/*3A, two alleles without function.
        - Red cell thiopurine methyltransferase activity is undetectable.
        - She is homozygous for a loss-of-function TPMT variant.
      adequate:
        - TPMT genotype is *1/*1, and NUDT15 is normal too.
        - Red cell thiopurine methyltransferase activity is in the middle of the normal range, with wild-type NUDT15.
        - Pharmacogenetic testing predicts ordinary handling of azathioprine.
    missing:
      - TPMT has never been assayed.
      - The pharmacogenetic sample was mislabeled and rejected.
    near_misses:
      - A cousin's blood counts crashed on mercaptopurine.
      - About one person in three hundred lacks the TPMT enzyme, I told her.
      - She asked whether ancestry kits report on drug metabolism.
  sledai:
    type: number
    label: Lupus activity score
    unit: points
    range: [2, 12]
    kind: test
    document: Lupus activity form
    topics: [activity score, sledai]
    from: { kind: score, items: [{ label: Joints, range: [0, 4] }, { label: Skin and hair, range: [0, 4] }, { label: Mouth and nose, range: [0, 2] }, { label: Pleura and pericardium, range: [0, 2] }, { label: Blood counts, range: [0, 2] }, { label: Fever, range: [0, 1] }] }
    says:
      - The organ scores sum to an activity of {value}.
      - Lupus activity is rated {value} on our index.
      - Her activity total is {value} points.
    missing:
      - The activity form was started and not finished.
      - Scoring awaits the blood count.
  flares:
    type: number
    label: Treated flares in twelve months
    range: [0, 4]
    kind: visit
    document: Lupus clinic note
    topics: [flare, steroid burst]
    from:
      kind: episodes
      over_days: 365
      rule: A flare counts if a clinician attributed it to lupus and started or raised systemic steroids for it.
      counts:
        - Lupus pleurisy on {date} was met with 30 mg of prednisone.
        - On {date} I raised her steroid dose for a lupus flare in the hands and wrists.
        - She was given intramuscular methylprednisolone on {date} when her lupus rash and arthritis erupted.
        - A flare of SLE with fever and mouth ulcers led to a steroid burst on {date}.
      other:
        - She felt she was flaring on {date}, but the examination was quiet and nothing was changed.
        - A small lupus patch seen on {date} needed only an ointment.
        - On {date} she took prednisone for a wasp sting.
        - Aching and fever on {date} turned out to be influenza.
    says:
      - "Steroid-treated lupus flares this past year: {value}."
      - The twelve-month number of flares needing systemic steroid is {value}.
      - Flares for which steroids went up come to {value} in a year.
    missing:
      - Her flare history is with the previous rheumatologist.
      - We could not reconstruct the year's flares.
  azathioprine_weeks:
    type: number
    label: Uninterrupted weeks of azathioprine 150 mg
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Lupus clinic note
    topics: [azathioprine, immunosuppressant]
    absent_when: { tpmt: deficient }
    from: { kind: fills, measure: weeks, drug: Azathioprine, dose: 150 mg daily, low_dose: 50 mg daily, days_supply: 28, gap_days: 14 }
    says:
      - Azathioprine was held at 150 mg for {value} weeks together.
      - She completed {value} consecutive weeks of full-dose azathioprine.
      - Time at the target azathioprine dose, unbroken, was {value} weeks.
    missing:
      - She thinks she once had azathioprine and can give no dates.
      - Nothing we hold shows an azathioprine dose or duration.
  kidney_biopsy:
    type: choice
    label: Class of nephritis on biopsy
    kind: lab
    document: Kidney biopsy
    topics: [biopsy, nephritis, class]
    says:
      qualifying:
        - Diffuse proliferative lupus nephritis, with wire loops in most glomeruli (ISN/RPS 4); nephrology was called and is directing induction with mycophenolate and steroids.
        - Membranous lupus nephritis, with global subepithelial full-house deposits (ISN/RPS 5); discussed with her nephrologist, who is treating it with mycophenolate.
        - Focal proliferative lupus nephritis affects a third of the glomeruli (ISN/RPS 3); nephrology has the result and has prescribed mycophenolate.
      other:
        - Lupus changes are limited to the mesangium, with open capillary loops (ISN/RPS 2).
        - There are no immune deposits; the lesion is arteriolar sclerosis and not lupus nephritis.
        - Glomeruli look normal by light microscopy, with scant mesangial deposits only (ISN/RPS 1).
    missing:
      - The cores hold medulla alone, with no glomeruli to classify.
      - Classification is withheld until electron microscopy is done.
    near_misses:
      - A friend with class IV nephritis is on dialysis.
      - Went through the six classes with a diagram.
      - She asked whether kidney biopsies ever need repeating.
  protein_ratio:
    type: number
    label: Urine protein-to-creatinine ratio
    unit: mg/mg
    range: [0.2, 2.6]
    step: 0.1
    kind: lab
    document: Spot urine
    topics: [proteinuria, upcr]
    from: { kind: ratio, times: 1, inputs: [{ name: urine_protein, label: Urine protein, unit: mg/dL, range: [8, 480], step: 1, power: 1 }, { name: urine_creatinine, label: Urine creatinine, unit: mg/dL, range: [55, 175], step: 1, power: -1 }] }
    says:
      - UPCR {value} mg/mg.
      - Protein indexed to creatinine is {value}.
      - The spot ratio of protein to creatinine comes to {value}.
    missing:
      - Urine creatinine was not run, so no ratio exists.
      - The cup held too little for quantitative protein.
  antimalarial_adherence:
    type: number
    label: Days covered by hydroxychloroquine fills
    unit: "%"
    range: [50, 100]
    kind: visit
    document: Lupus clinic note
    topics: [hydroxychloroquine, adherence, refills]
    absent_when: { retinopathy: present }
    from: { kind: fills, measure: adherence, drug: Hydroxychloroquine, dose: 300 mg daily, days_supply: 30, over_days: 180 }
    says:
      - Refills of hydroxychloroquine cover {value}% of the last six months.
      - She had Plaquenil on hand {value}% of days.
      - Our pharmacist puts antimalarial coverage at {value}%.
    missing:
      - She pays cash for hydroxychloroquine at a store that sends us no data.
      - Antimalarial refills could not be verified.
  retinopathy:
    type: choice
    label: Antimalarial retinal toxicity
    kind: visit
    document: Lupus clinic note
    topics: [retina, eye exam, toxicity]
    says:
      present:
        - Her ophthalmologist found bull's-eye maculopathy from Plaquenil and stopped it for good.
        - A retina specialist attributes her ring scotoma and parafoveal thinning to past antimalarial use.
        - Toxic loss of the outer retina was confirmed by the eye clinic, which forbids any further chloroquine derivative.
      absent:
        - Ophthalmology reports normal macular scans and fields.
        - A blurred patch was traced by her eye doctor to dryness; the retinas are healthy.
        - The retina clinic saw a few drusen and no drug toxicity.
    missing:
      - She is overdue for eye screening.
      - The eye doctor's letter has not reached us.
    near_misses:
      - Her grandmother has macular degeneration.
      - She has read frightening stories about Plaquenil and blindness.
      - Retinal risk depends on dose and years of use, as we reviewed.
  phq:
    type: number
    label: PHQ-9 total
    unit: points
    range: [2, 23]
    kind: form
    document: Depression questionnaire
    topics: [phq, depression]
    from: { kind: score, items: [Little enjoyment, Low spirits, Disturbed sleep, Low energy, Eating more or less, Feeling a failure, Trouble concentrating, Moving slowly or fidgeting, Thoughts of death], answers: [Not at all, Several days, Over half the days, Nearly every day] }
    says:
      - "PHQ-9 sum: {value}"
      - "Nine-item depression score: {value}"
      - "Questionnaire total, of 27: {value}"
    missing:
      - The tablet timed out before she finished.
      - She preferred not to answer the mood questions.
  infections:
    type: number
    label: Infections needing intravenous antibiotics in six months
    range: [0, 3]
    kind: visit
    document: Lupus clinic note
    topics: [infection, intravenous antibiotics]
    from:
      kind: episodes
      over_days: 180
      rule: An infection counts if it was treated with an antibiotic given by vein.
      counts:
        - Pyelonephritis was treated with intravenous ceftriaxone from {date}.
        - On {date} she was put on a vancomycin drip for cellulitis.
        - A lobar pneumonia needed IV antibiotics, started {date}.
        - She was given cefazolin by vein on {date} for an infected elbow bursa.
      other:
        - Cystitis on {date} cleared with nitrofurantoin capsules.
        - She had intravenous fluids, and no antibiotic, for food poisoning on {date}.
        - A cold sore was treated with valacyclovir tablets on {date}.
        - On {date} she began ear drops for swimmer's ear.
    says:
      - "Infections treated by vein in the last half year: {value}."
      - Her six-month count of illnesses needing IV antibiotics is {value}.
      - Courses of intravenous antibiotic over 180 days total {value}.
    missing:
      - Recent infections were not reviewed.
      - She had antibiotics somewhere and cannot say how they were given.
  suicide_attempt:
    type: choice
    label: Suicide attempt in the past year
    kind: visit
    document: Lupus clinic note
    topics: [suicide, self-harm]
    says:
      absent:
        - She took an overdose once at sixteen, and has made no attempt in all the years since.
        - She has never tried to harm herself.
        - Asked directly, she denies any suicidal act at any time in her life.
      present:
        - Last month she swallowed a bottle of pills meaning to die, and was treated in the emergency room.
        - She disclosed trying to end her life a few weeks ago; psychiatry is now involved.
        - She is just home from a psychiatric stay that followed a deliberate, near-fatal overdose two months ago.
    near_misses:
      - A cousin died by suicide last spring.
      - The crisis line number is printed on our visit summary.
      - She once volunteered for a suicide prevention walk.
  cns_lupus:
    type: choice
    label: Severe active lupus of the nervous system
    kind: visit
    document: Lupus clinic note
    topics: [cns lupus, cerebritis, myelitis]
    says:
      absent:
        - Her headaches are ordinary migraine in neurology's view, and lupus has spared the brain and cord.
        - She has had no seizure, psychosis or spinal cord trouble.
        - Mild forgetfulness was worked up, with no sign of neuropsychiatric lupus.
      present:
        - Neurology is treating ongoing lupus myelitis, with an enhancing cord lesion and weak legs.
        - She is having repeated seizures from active lupus cerebritis.
        - Angiography shows active cerebral vasculitis due to SLE, with fresh infarcts.
    near_misses:
      - She asked whether lupus can attack the brain.
      - A woman in her online group had lupus psychosis.
      - Her father has epilepsy.
  other_biologic:
    type: choice
    label: Another biologic for lupus
    kind: visit
    document: Lupus clinic note
    topics: [rituximab, anifrolumab, combination]
    says:
      absent:
        - Anifrolumab was the runner-up and will not be used; she is to have one biologic only.
        - I do not intend to pair belimumab with any other antibody.
        - Nothing else in her regimen is, or will be, a biologic.
      present:
        - Anifrolumab will be infused on alternate fortnights with the belimumab.
        - She is to keep getting rituximab every six months as well.
        - We will layer belimumab on top of ongoing obinutuzumab.
    near_misses:
      - She has heard of CAR-T cells being tried in lupus.
      - Her aunt receives rituximab for arthritis.
      - A leaflet on anifrolumab was in the waiting room, and she read it.
  activity_fall:
    type: number
    label: Fall in the activity score
    unit: "%"
    range: [0, 80]
    kind: test
    document: Lupus activity form
    topics: [improvement, activity score]
    from: { kind: change, label: Lupus activity score, unit: points, baseline: [8, 15], step: 1, direction: fall }
    says:
      - Activity is {value}% lower than at the first infusion.
      - The index has given up {value}% of its starting value.
      - Her score shows a {value}% decline on belimumab.
    missing:
      - A starting score was never entered.
      - The index has not been repeated on treatment.
  steroid_fall:
    type: number
    label: Fall in the daily prednisone dose
    unit: "%"
    range: [0, 75]
    kind: visit
    document: Lupus clinic note
    topics: [prednisone, taper]
    from: { kind: change, label: Daily prednisone dose, unit: mg, baseline: [15, 30], step: 0.5, direction: fall }
    says:
      - Prednisone has been cut by {value}% since the infusions began.
      - She takes {value}% less steroid than at the outset.
      - The taper has removed {value}% of her baseline prednisone.
    missing:
      - She varies her own prednisone, and the present dose is unclear.
      - What she took before belimumab is not documented.
