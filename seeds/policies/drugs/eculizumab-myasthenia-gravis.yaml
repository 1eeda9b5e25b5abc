id: RX-ECULIZUMAB-MG
title: Eculizumab for generalized myasthenia gravis
area: drugs
family: myasthenia
background: >
  Complement blockade helps people with receptor-antibody myasthenia that has resisted ordinary treatment. It is among the
  costliest of drugs, and leaves the member open to meningococcal sepsis, so both need and protection must be shown.
service: { code: J1299, name: Eculizumab infusion, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: [8400, 9000] }
site_review: true
sections:
  Disease and mechanism: >
    Myasthenia gravis causes weakness that grows with use and eases with rest. In most patients an antibody attaches to
    the acetylcholine receptor on muscle and sets off complement, which then destroys the folds of the end plate.
    Eculizumab stops the cascade at its fifth component. The antibodies found in a smaller group, against
    muscle-specific kinase, belong to a subclass that does not fix complement, so there is no reason to expect the drug
    to help them. Patients with no detectable antibody were not studied. The drug does not reduce antibody production,
    and weakness returns when it is withdrawn.
  Strength of the evidence: >
    The main trial enrolled 125 people with refractory generalized disease. It narrowly missed its primary statistical
    test, while nearly all its secondary measures favored treatment, and an open extension showed lasting gains and
    fewer crises. Most who respond do so within three months. People whose weakness was confined to the eyes were left
    out, and so were those on a ventilator and those with a tumor of the thymus. An enlarged but benign gland is common
    in younger patients and is not a tumor.
  Measuring the burden: >
    The activities of daily living profile asks the patient about eight functions, from talking to eyelid droop, and is
    the yardstick used in the trials. Because symptoms swing from day to day, the plan also wants one piece of harder
    evidence. This may be the examiner's quantitative score, a reduced vital capacity, or a record of deteriorations
    that needed rescue with plasma exchange or immune globulin. Extra pyridostigmine taken on a bad day is not rescue
    treatment.
  What should have been tried: >
    Pyridostigmine relieves symptoms, and most patients need immune treatment as well. Steroid-sparing drugs are slow.
    Mycophenolate takes several months to act and is often given up too early, or left at a starting dose. Tacrolimus
    acts somewhat faster. The plan asks for one of the two, and recognizes that a low white count can make both unwise.
    It then asks for efgartigimod, which lowers antibody levels, is given in weekly cycles and costs less. That drug
    lowers all immunoglobulin G, and so is not required of someone whose level is already low.
  Meningococcal disease: >
    The end of the complement pathway is the body's main defense against Neisseria. Blocking it raises the risk of
    meningococcal infection about a thousandfold, and the illness can kill within hours. Two different vaccines are
    needed, one for serogroups A, C, W and Y and another for serogroup B. Neither substitutes for the other. Where
    treatment cannot wait for them, daily antibiotics are an accepted bridge. Vaccination lowers the risk without
    removing it. Prescribers must be certified in the federal safety program, and patients carry a card that tells
    emergency staff what they are taking.
  Combinations: >
    Ravulizumab and zilucoplan block the same protein, and adding one to eculizumab achieves nothing. Plasma exchange
    and immune globulin remove the drug from the blood, so that extra doses are needed when they are used in a crisis.
    Steroids and oral immunosuppressants may continue, and are often tapered later.
  Staying on treatment: >
    Renewal depends on a measurable gain in either the patient's or the examiner's score, and on crises having become
    infrequent. A gap of even a few days beyond the two-week interval lets complement recover, so the infusion record is
    also reviewed.
  Drugs that worsen myasthenia: >
    An apparent failure of treatment sometimes has a simple cause. Fluoroquinolone and macrolide antibiotics, magnesium
    by vein, beta blockers and some anesthetic agents can all deepen the weakness, as can infection, an overactive
    thyroid and a steroid dose raised too fast. Clinics look for these before escalating.
  Units: >
    J1299 is two milligrams. Treatment opens with four weekly doses of 900 mg, and goes on at 1,200 mg every two weeks.
    Biosimilars are coded separately. Flushing the line afterward is included in the infusion. Serial measurement of
    receptor antibody does not track the illness well enough to guide this treatment.
criteria:
  all:
    - all:
        - { id: receptor_antibody, fact: achr, is: positive, text: "Acetylcholine receptor antibody is present." }
        - { id: generalized, fact: distribution, is: generalized, text: "The neurologist's examination or classification places myasthenic weakness beyond the eye muscles; scores alone do not show this." }
    - all:
        - { id: daily_burden, fact: mg_adl, at_least: [5, 6], within_days: [60, 90], text: "An MG-ADL total of {at_least} or more within {within_days} days." }
        - any:
            - { id: examiner_score, fact: qmg, at_least: [12, 14], within_days: 120, text: "A Quantitative Myasthenia Gravis score of {at_least} or more within {within_days} days." }
            - { id: breathing_weak, fact: vital_capacity, at_most: [60, 65], text: "Forced vital capacity is {at_most}% of predicted or less." }
            - { id: rescued, fact: rescues, at_least: 2, text: "Rescue treatment was needed at least {at_least} times in the past year." }
    - all:
        - any:
            - { id: mycophenolate_trial, fact: mycophenolate_weeks, at_least: [24, 32], step: true, text: "Mycophenolate at 2 g a day for {at_least} weeks or more without a break." }
            - { id: tacrolimus_trial, fact: tacrolimus_weeks, at_least: [12, 16], step: true, text: "Tacrolimus for {at_least} weeks or more without a break." }
            - { id: suppressants_barred, fact: white_cells, at_most: [2.5, 3], text: "A white cell count of {at_most} thousand per microliter or less makes those drugs unsafe." }
        - any:
            - { id: efgartigimod_trial, fact: efgartigimod, is: tried, step: true, text: "At least one full cycle of efgartigimod was given." }
            - { id: efgartigimod_barred, fact: igg, at_most: [500, 600], text: "Serum IgG is {at_most} mg/dL or less." }
    - all:
        - any:
            - all:
                - { id: acwy_given, fact: acwy, is: given, text: "Meningococcal ACWY vaccine has been given." }
                - { id: b_given, fact: men_b, is: given, text: "Meningococcal B vaccine has been given." }
            - { id: antibiotic_cover, fact: prophylaxis, is: prescribed, text: "Daily antibiotic prophylaxis against meningococcus is prescribed." }
        - { id: prescriber_certified, fact: certification, is: certified, text: "The prescriber is certified in the drug's safety program." }
    - { id: no_thymoma, fact: thymoma, is: absent, exclusion: true, text: "No thymoma, now or in the past." }
    - { id: no_neisseria, fact: neisseria, is: absent, exclusion: true, text: "No unresolved Neisseria infection." }
    - { id: no_other_c5, fact: other_c5, is: absent, exclusion: true, text: "No other complement inhibitor will be given concurrently." }
renewal:
  every_days: 14
  logged: doses_given
  story:
    - "{name} has had eculizumab every two weeks for myasthenia, and its authorization is expiring."
    - Complement inhibition is ongoing for {name}, and the neuromuscular clinic asks to maintain it.
    - "{name} is reassessed on eculizumab."
  criteria:
    all:
      - any:
          - { id: adl_improved, fact: adl_fall, at_least: [25, 30], text: "The MG-ADL is lower than at baseline by {at_least}% or more." }
          - { id: qmg_improved, fact: qmg_fall, at_least: [20, 25], text: "The quantitative score is lower than at baseline by {at_least}% or more." }
      - { id: crises_few, fact: rescues, at_most: [1, 2], text: "Rescue treatments in the past year number {at_most} at most." }
      - { id: doses_regular, fact: doses_given, at_least: [9, 10], text: "The infusion record shows {at_least} or more doses given." }
      - { id: free_of_neisseria, fact: neisseria, is: absent, exclusion: true, text: "No Neisseria infection is outstanding." }
      - { id: one_inhibitor, fact: other_c5, is: absent, exclusion: true, text: "No second complement inhibitor is prescribed." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: [15, 16], rule: covered }
  - { code: J1642, name: Heparin lock flush, rule: bundled, why: A flush at the end of an infusion is not a separate service. }
  - { code: "86041", name: Serial receptor antibody levels for monitoring, rule: excluded, why: Following the titer has not been shown to guide treatment. }
patient:
  age: [28, 76]
  specialty: Neurology
  diagnoses: [{ code: G70.00, name: Myasthenia gravis }]
  drugs: [{ name: Pyridostigmine, dose: 60 mg, frequency: four times daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, coronary-artery-disease]
  story:
    - "{name} has myasthenia gravis, first noticed as a drooping eyelid, and is seen about further treatment."
    - Repetitive nerve stimulation confirmed myasthenia in {name} some years ago.
    - "{name} was referred to the neuromuscular clinic for an opinion on complement inhibition."
notes:
  history:
    - Mornings are {his} best time of day.
    - Hot weather makes everything harder.
    - Pyridostigmine causes some [cramping|sweating], which {he} puts up with.
    - There is no numbness, tingling or pain.
    - Bladder and bowel control are normal.
    - "{He} has never received a checkpoint inhibitor or penicillamine."
    - No relative has a muscle disease.
    - Dry mouth and dizziness on standing are denied.
    - "{He} wears a medical alert [bracelet|necklace]."
    - "{He} has had no cosmetic toxin injections."
    - An ice pack on the eyelid helped at the first consultation.
    - "{He} does not live in a dormitory or barracks."
    - The spleen has not been removed.
    - "{He} avoids tonic water and magnesium supplements."
  exam:
    - Pupils are equal and constrict normally.
    - The tongue shows no wasting or flicker.
    - Muscle bulk is preserved.
    - Reflexes are present and do not grow after exercise.
    - Position sense is intact at the toes.
    - There is no grip myotonia.
    - Tone is normal.
    - No rash over the knuckles or eyelids.
    - "{He} is [attentive|alert] and fully oriented."
    - Calves are not enlarged.
  plan:
    - The list of drugs that worsen myasthenia was given again.
    - Fever with headache or a stiff neck means the emergency room, at once.
    - Any trouble breathing or clearing saliva is a 911 call.
    - An anesthetist must be told of the diagnosis before any procedure.
    - Time pyridostigmine for half an hour before meals.
    - Plan demanding tasks for early in the day.
    - Light exercise within {his} limits is safe.
    - Infections should be treated early, after checking the choice of drug with us.
    - Scores will be repeated at a similar hour for comparison.
    - Neuromuscular clinic in [eight|twelve] weeks.
  messages:
    - Dentist's office asked which local anesthetics are acceptable. Our standard sheet was faxed.
    - "{name} lost the wallet list of medicines to avoid. Two copies were mailed."
    - Patient asked whether pyridostigmine tablets can be kept in a pill organizer. They absorb moisture, so the original bottle is better.
    - Request for a parking placard form. Placed in the physician's folder.
context:
  Neuromuscular laboratory results:
    - Creatine kinase is normal.
    - Calcium channel antibodies are not detected.
    - Antibody assays were performed by a reference laboratory.
  MG-ADL profile:
    - The patient rates the past week.
    - A nurse reads out the choices without prompting.
    - Only trouble due to myasthenia is to be counted.
  Bedside respiratory test:
    - Measured sitting upright.
    - A face mask is available if the lips cannot seal.
    - The best of three efforts is kept.
  Complement inhibitor safety checklist:
    - Prepared by the clinic pharmacist.
    - The state immunization registry is one of the sources consulted.
    - The patient's telephone number was verified.
  Eculizumab infusion record:
    - Each dose runs over about thirty-five minutes.
    - Temperature is taken on arrival.
    - Vials are counted by two staff.
facts:
  achr:
    type: choice
    label: Acetylcholine receptor antibody
    kind: lab
    document: Neuromuscular laboratory results
    topics: [achr, antibody, musk]
    says:
      positive:
        - AChR binding antibody 8.4 nmol/L (normal 0.02 or less); MuSK not detected.
        - Serum precipitates labeled acetylcholine receptor at many times the upper limit.
        - Binding and modulating AChR antibodies are both raised.
      negative:
        - AChR binding antibody 0.00 nmol/L (normal 0.02 or less); MuSK strongly positive.
        - LRP4 antibody is found, and all three AChR assays are nonreactive.
        - Neither radioassay nor cell-based assay finds antibody to the acetylcholine receptor.
    missing:
      - The myasthenia antibody panel was canceled by the receiving laboratory.
      - Receptor antibody results from the time of diagnosis could not be traced, and none was run now.
    near_misses:
      - A member of {his} support group has the MuSK type.
      - I drew the nerve ending and its receptors for {him}.
      - "{He} asked whether antibodies can be passed to family members."
  distribution:
    type: choice
    label: Muscles involved
    kind: visit
    document: Neuromuscular clinic note
    topics: [generalized, ocular, mgfa class]
    says:
      generalized:
        - Neck flexors and deltoids give way after repeated effort.
        - The voice turns nasal on counting to fifty, and the hip flexors fatigue.
        - Jaw closure and both triceps are fatigably weak.
      ocular:
        - Fatigable weakness is limited to the lids and eye movements; {his} other complaints are not myasthenic on testing.
        - I place {him} in MGFA class I, as bulbar, neck and limb muscles have always tested strong.
        - Whatever the questionnaires suggest, the myasthenia itself has never spread beyond the eye muscles.
    missing:
      - I cannot tell from this limited examination how far the myasthenia extends.
      - Which muscle groups are truly myasthenic is still to be sorted out.
    near_misses:
      - "{He} asked how often the eye form spreads to the body."
      - A pamphlet on the clinical classes was provided.
      - An acquaintance has myasthenia in the eyes only.
  mg_adl:
    type: number
    label: MG-ADL total
    unit: points
    range: [2, 14]
    kind: form
    document: MG-ADL profile
    topics: [mg-adl, daily living]
    absent_when: { distribution: ocular }
    from: { kind: score, items: [Talking, Chewing, Swallowing, Breathing, Grooming, Rising from a chair, Seeing double, Lid droop], answers: [Normal, Mild, Moderate, Severe] }
    says:
      - "MG-ADL: {value}"
      - "Eight daily functions, total: {value}"
      - "Profile score, of 24: {value}"
    missing:
      - The profile was not administered.
      - The nurse was called away partway through the profile.
  qmg:
    type: number
    label: Quantitative Myasthenia Gravis score
    unit: points
    range: [6, 22]
    kind: visit
    document: Neuromuscular clinic note
    topics: [qmg, quantitative score]
    absent_when: { distribution: ocular }
    says:
      - The thirteen timed tests give a QMG of {value}.
      - QMG is {value} out of 39.
      - Our therapist's quantitative myasthenia score is {value}.
    missing:
      - The dynamometer was away for repair, so no QMG.
      - There was not time for the quantitative examination.
  vital_capacity:
    type: number
    label: Forced vital capacity as a percentage of predicted
    unit: "%"
    range: [48, 96]
    kind: test
    document: Bedside respiratory test
    topics: [vital capacity, fvc]
    absent_when: { distribution: ocular }
    from: { kind: ratio, times: 100, inputs: [{ name: measured_fvc, label: Measured FVC, unit: L, range: [1.4, 4.2], step: 0.01, power: 1 }, { name: predicted_fvc, label: Predicted FVC, unit: L, range: [3.1, 4.2], step: 0.01, power: -1 }] }
    says:
      - Vital capacity reaches {value}% of what is expected.
      - FVC is {value}% of the predicted volume.
      - "{He} exhales {value}% of {his} reference capacity."
    missing:
      - Air leaked around the mouthpiece on every try.
      - The handheld spirometer would not calibrate.
  rescues:
    type: number
    label: Rescue treatments in the past year
    range: [0, 4]
    kind: visit
    document: Neuromuscular clinic note
    topics: [crisis, plasma exchange, ivig]
    absent_when: { distribution: ocular }
    from:
      kind: episodes
      over_days: 365
      rule: A rescue counts if a course of plasma exchange or immune globulin was started for worsening myasthenia. A course counts once.
      counts:
        - A five-session course of plasma exchange for a myasthenic relapse began on {date}.
        - On {date} a sharp decline in {his} myasthenia was treated with 2 g/kg of immune globulin.
        - "{He} started urgent plasmapheresis on {date} for an exacerbation."
        - IVIG rescue for worsening MG commenced on {date}.
      other:
        - A bad day on {date} was managed with an extra pyridostigmine tablet.
        - Plasma exchange was considered on {date}, but {he} rallied without it.
        - "{He} had intravenous fluids for a stomach virus on {date}."
        - On {date} {he} was given tetanus immune globulin after stepping on a nail.
    says:
      - "Courses of exchange or IVIG for relapse this past year: {value}."
      - The count of rescue courses in twelve months is {value}.
      - Myasthenic worsenings needing rescue total {value} for the year.
    missing:
      - Hospital summaries that would show any rescue courses are lacking.
      - "{He} cannot separate this year's treatments from earlier ones."
  mycophenolate_weeks:
    type: number
    label: Unbroken weeks of mycophenolate 2 g a day
    unit: weeks
    range: [8, 44]
    step: 4
    kind: visit
    document: Neuromuscular clinic note
    topics: [mycophenolate, cellcept]
    from: { kind: fills, measure: weeks, drug: Mycophenolate mofetil, dose: 1000 mg twice daily, low_dose: 500 mg twice daily, days_supply: 28, gap_days: 14 }
    says:
      - Two grams of mycophenolate a day were sustained for {value} weeks.
      - CellCept at the working dose had {value} weeks to act.
      - "{He} persevered with full mycophenolate dosing {value} weeks."
    missing:
      - The referral names mycophenolate and gives no dose or span.
      - Time on mycophenolate could not be pinned down.
  tacrolimus_weeks:
    type: number
    label: Unbroken weeks of tacrolimus
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Neuromuscular clinic note
    topics: [tacrolimus, calcineurin]
    from: { kind: fills, measure: weeks, drug: Tacrolimus, dose: 3 mg daily, days_supply: 28, gap_days: 14 }
    says:
      - Tacrolimus was taken daily through {value} weeks.
      - The calcineurin inhibitor trial measured {value} weeks.
      - "{He} had {value} weeks of tacrolimus with no pause."
    missing:
      - Whether tacrolimus was ever started is not clear.
      - No tacrolimus dates are to be found.
  white_cells:
    type: number
    label: White cell count
    unit: thousand per microliter
    range: [2, 8.5]
    step: 0.1
    kind: lab
    document: Neuromuscular laboratory results
    topics: [white count, leukopenia]
    says:
      - WBC {value} thousand per microliter.
      - Leukocytes total {value} K/uL.
      - The white count is {value} thousand.
    missing:
      - No hematology tube was received.
      - The white count was voided for a cold agglutinin.
  igg:
    type: number
    label: Serum IgG
    unit: mg/dL
    range: [380, 1300]
    step: 10
    kind: lab
    document: Neuromuscular laboratory results
    topics: [igg, immunoglobulin level]
    says:
      - Immunoglobulin G, total, {value} mg/dL.
      - The IgG concentration is {value} mg/dL.
      - Turbidimetric IgG reads {value} mg/dL.
    missing:
      - Total IgG was not on the order.
      - An IgG level is to follow.
  efgartigimod:
    type: choice
    label: A full cycle of efgartigimod
    kind: visit
    document: Neuromuscular clinic note
    topics: [efgartigimod, vyvgart, fcrn]
    says:
      tried:
        - Two complete rounds of Vyvgart, four weekly doses each, made little difference.
        - "{He} had all four infusions of an efgartigimod cycle, with only fleeting benefit."
        - The FcRn blocker efgartigimod was given for three whole cycles before we gave up on it.
      not_tried:
        - Vyvgart was approved, but {he} never went for a dose.
        - "{He} quit efgartigimod after the first of four infusions because of the drive, and has had none since."
        - No FcRn blocker has been used.
    missing:
      - "{He} had weekly infusions of something at another center; the name is unknown."
      - I have no information on past FcRn treatment.
    near_misses:
      - A woman {he} met at a conference does well on Vyvgart.
      - FcRn blockers work by speeding the removal of antibody, I explained.
      - "{He} has seen commercials for efgartigimod."
  acwy:
    type: choice
    label: Meningococcal ACWY vaccine
    kind: form
    document: Complement inhibitor safety checklist
    topics: [menacwy, vaccine]
    says:
      given:
        - "Quadrivalent conjugate: Menveo, both doses administered"
        - "Quadrivalent conjugate: MenQuadfi series complete, lot numbers on file"
        - "Serogroups A, C, W, Y: immunized, confirmed in the registry"
      not_given:
        - "Quadrivalent conjugate: prescription sent, not yet administered"
        - "Quadrivalent meningococcal conjugate: none (the conjugate on record is pneumococcal)"
        - "Serogroups A, C, W, Y: declined by the patient"
    missing:
      - ACWY status could not be verified.
      - The quadrivalent line is not filled in.
    near_misses:
      - "{His} daughter had a meningitis shot for college."
      - The information statement for MenACWY was handed over.
      - "{He} asked why one vaccine cannot cover every strain."
  men_b:
    type: choice
    label: Meningococcal B vaccine
    kind: form
    document: Complement inhibitor safety checklist
    topics: [menb, bexsero, trumenba]
    says:
      given:
        - "Serogroup B: Bexsero series administered"
        - "Serogroup B: Trumenba, all doses in"
        - "MenB: immunized at the county clinic, card seen"
      not_given:
        - "Serogroup B: out of stock, no dose so far"
        - "Serogroup B: none (the entry thought to be this was hepatitis B)"
        - "MenB: appointment made for a first dose"
    missing:
      - Nothing is entered for serogroup B.
      - The pharmacy has not said whether MenB was given.
    near_misses:
      - The two MenB brands are not interchangeable, {he} was told.
      - A nephew had a sore arm for days after Bexsero.
      - "{He} remembers news of a group B outbreak on a campus."
  prophylaxis:
    type: choice
    label: Antibiotic prophylaxis
    kind: form
    document: Complement inhibitor safety checklist
    topics: [prophylaxis, penicillin]
    says:
      prescribed:
        - "Antibiotic cover: penicillin V 500 mg twice daily, ordered from the first dose onward"
        - "Antibiotic cover: daily amoxicillin prescribed for the length of treatment"
        - "Antibiotic cover: standing penicillin prescription signed"
      none:
        - "Antibiotic cover: offered and refused"
        - "Antibiotic cover: prescriber elects not to use any"
        - "Antibiotic cover: no daily drug, only an emergency dose to keep at home"
    missing:
      - The antibiotic question is unanswered.
      - A decision on antibiotic cover is not recorded.
    near_misses:
      - "{He} takes yogurt whenever {he} is given antibiotics."
      - Ciprofloxacin is on the list of drugs that can worsen myasthenia.
      - "{His} mother takes amoxicillin before dental work."
  certification:
    type: choice
    label: Prescriber's certification in the safety program
    kind: form
    document: Complement inhibitor safety checklist
    topics: [rems, certification]
    says:
      certified:
        - "Prescriber REMS status: active"
        - "Prescriber REMS status: training done and enrollment confirmed by the program"
        - "Prescriber REMS status: found in the program's directory, in good standing"
      not_certified:
        - "Prescriber REMS status: application not yet submitted"
        - "Prescriber REMS status: a partner is enrolled, the ordering physician is not"
        - "Prescriber REMS status: deactivated, and not restored"
    missing:
      - REMS status was not checked.
      - The program's website was down when we tried to confirm the prescriber.
    near_misses:
      - The specialty pharmacy holds its own REMS certificate.
      - "{He} was shown a sample of the patient safety card."
      - "{He} asked what the letters REMS stand for."
  thymoma:
    type: choice
    label: Thymoma
    kind: visit
    document: Neuromuscular clinic note
    topics: [thymoma, thymus]
    says:
      absent:
        - The thymus was removed years ago and showed follicular hyperplasia only.
        - Chest CT found a fatty, involuted gland and no mass.
        - A small anterior mediastinal lesion proved to be a simple cyst.
      present:
        - Sternotomy years ago yielded a type B2 thymic epithelial tumor.
        - A 5 cm anterior mediastinal mass has been biopsied and is a neoplasm of the thymus, WHO type AB.
        - "{He} had resection and radiation for a Masaoka stage III thymoma."
    near_misses:
      - About one patient in eight has a thymic tumor, as {he} had read.
      - "{He} confused the thymus with the thyroid, and we sorted that out."
      - A fellow patient's thymoma was found by accident.
  neisseria:
    type: choice
    label: Unresolved Neisseria infection
    kind: visit
    document: Neuromuscular clinic note
    topics: [meningococcal infection, gonorrhea]
    says:
      absent:
        - Gonorrhea in {his} youth was cured, and {he} has no infection now.
        - A feverish headache was viral, with sterile cultures, and is over.
        - "{He} has never had meningococcal or gonococcal disease."
      present:
        - "{He} is partway through ceftriaxone for meningococcal bacteremia."
        - A hot wrist has grown gonococcus, and treatment has only just begun.
        - Blood cultures are growing N. meningitidis, and {he} remains on antibiotics.
    near_misses:
      - A schoolmate died of meningitis.
      - The rash of meningococcal sepsis was shown in pictures.
      - Gonorrhea can also be more severe on this drug, and safer sex was advised.
  other_c5:
    type: choice
    label: Another complement inhibitor
    kind: visit
    document: Neuromuscular clinic note
    topics: [ravulizumab, zilucoplan]
    says:
      absent:
        - Ravulizumab might replace eculizumab one day, and would never be added to it.
        - Only one complement drug is being ordered.
        - Zilucoplan is not in use and is not planned.
      present:
        - Daily zilucoplan injections are to go on between the infusions.
        - "{He} will also get Ultomiris every eight weeks from the other center."
        - I am prescribing Zilbrysq together with eculizumab.
    near_misses:
      - "{He} asked about the eight-week drug that others have mentioned."
      - A newsletter article on zilucoplan interested {him}.
      - "{His} cousin gets ravulizumab for a blood disorder."
  adl_fall:
    type: number
    label: Fall in the MG-ADL
    unit: "%"
    range: [0, 75]
    kind: test
    document: MG-ADL profile
    topics: [mg-adl change, response]
    from: { kind: change, label: MG-ADL, unit: points, baseline: [8, 17], step: 1, direction: fall }
    says:
      - The daily living score has shrunk by {value}% on eculizumab.
      - MG-ADL is {value}% beneath the pretreatment total.
      - By {his} own ratings the burden is down {value}%.
    missing:
      - The baseline profile is not in our system.
      - No on-treatment profile has been taken.
  qmg_fall:
    type: number
    label: Fall in the quantitative score
    unit: "%"
    range: [0, 55]
    kind: visit
    document: Neuromuscular clinic note
    topics: [qmg change]
    from: { kind: change, label: QMG score, unit: points, baseline: [14, 26], step: 1, direction: fall }
    says:
      - The QMG has come off its baseline by {value}%.
      - Examiner-rated weakness is {value}% less than before the drug.
      - Quantitative testing shows a {value}% improvement.
    missing:
      - A QMG was not done before the first dose.
      - The follow-up QMG has been postponed.
  doses_given:
    type: number
    label: Doses of eculizumab given
    unit: doses
    range: [6, 13]
    kind: therapy
    document: Eculizumab infusion record
    topics: [infusions, missed doses]
    from: { kind: sessions, measure: visits, name: Eculizumab infusion, code: "96365", every_days: 14, gap_days: 28, activities: [1200 mg infused, Afebrile and dose given, Maintenance dose with safety card checked, Given by gravity without reaction, Dose in and observed one hour, Infused on the second attempt at access] }
    says:
      - The record lists {value} completed doses.
      - Eculizumab went in on {value} occasions.
      - Doses delivered this period, {value}.
    missing:
      - The infusion vendor has not returned its visit sheets.
      - Dose dates were not attached.
