id: RX-IVIG-CIDP
title: Intravenous immune globulin for chronic inflammatory demyelinating polyneuropathy
area: drugs
family: neuropathy
background: >
  Immune globulin restores strength in true CIDP, a diagnosis that is often made in error. The product is scarce and comes
  from donors, so the plan asks for objective evidence at the start and for measured benefit afterward.
service: { code: J1459, name: Immune globulin infusion (Privigen), type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: 2000 }
site_review: true
dosing: { mg_per_kg: 1000, mg_per_unit: 500, doses: [8, 9] }
sections:
  The illness: >
    Chronic inflammatory demyelinating polyneuropathy, or CIDP, is an immune attack on the myelin of peripheral nerves
    and their roots. In its typical form it weakens the hips and shoulders as well as the feet and hands, dulls
    vibration and position sense, and abolishes the tendon reflexes. It develops over months. That pace separates it
    from Guillain-Barre syndrome, which reaches its worst within four weeks and needs only a single treatment. A few
    people in every hundred thousand are affected.
  The problem of misdiagnosis: >
    When referral centers have re-examined patients said to have CIDP, close to half did not have it. Many had been
    receiving infusions for years. The usual errors were to read mild slowing in a diabetic or axonal neuropathy as
    demyelination, to lean on a slightly raised spinal fluid protein, and to take a feeling of more energy after
    infusions as proof. The criteria are built to avoid those errors. They ask for weakness that an examiner can find,
    and for conduction studies that are clearly demyelinating. Slowing at the wrist or elbow, where nerves are commonly
    pinched, is not evidence. Where the studies fall short, spinal fluid and imaging can together make up the
    difference.
  Look-alikes: >
    Inherited neuropathies slow conduction too, and do not respond to any immune treatment. Neuropathy with an IgM
    antibody to myelin-associated glycoprotein responds poorly to immune globulin, and the POEMS syndrome needs
    treatment of the underlying plasma cell disorder. A small IgG paraprotein, by contrast, is a frequent bystander in
    older people and changes nothing.
  Choice of first treatment: >
    Steroids, immune globulin and plasma exchange all work. Immune globulin acts soonest, and steroids are more likely
    to give a remission that outlasts treatment. Given the difference in cost and supply, the plan asks for a trial of
    prednisone at a dose high enough to be informative. Two groups are excused. One is people who have already suffered
    a serious skeletal complication, namely a collapsed vertebra from osteoporosis or death of bone in the hip. The
    other is people with the purely motor form, which steroids can make abruptly worse.
  Hazards of infusion: >
    Headache and chills are common and ease with a slower rate. The label warns of thrombosis and of kidney failure,
    both likelier with large doses, dehydration and age. Kidney function is checked beforehand. This product is
    stabilized with proline, and must not be given to the rare person who cannot break that amino acid down. Aseptic
    meningitis and hemolysis occur occasionally. Members should drink well on infusion days.
  Demonstrating benefit: >
    In the largest trial, nearly all who were going to respond had done so after two or three treatments. Improvement
    should be visible on an instrument. Grip strength is quick and reliable, and a timed walk reflects the legs. A
    sizable share of patients on long-term infusions are in remission without knowing it, which can only be found by
    lowering the dose or lengthening the interval. The plan expects that the prescriber has tried this or has set out
    when it will be tried.
  Variants: >
    Some patients have weakness that is patchy and asymmetric, or mainly distal, or have sensory loss alone. These
    variants are harder to tell from other neuropathies and respond less predictably. A few have antibodies to proteins
    at the node of Ranvier, with tremor and unsteadiness, and do better on B-cell depletion. Multifocal motor neuropathy
    is a separate disease, although it too is treated with immune globulin, and it has a policy of its own. Referral to
    a neuromuscular center is encouraged whenever the picture is unusual.
  Quantities: >
    One unit of J1459 is half a gram. Authorization is based on the maintenance dose of one gram per kilogram every
    three weeks, and the number of doses includes an allowance for loading. Other brands, and the products given under
    the skin, have their own codes. The pump is part of the infusion service. Electrical stimulation combined with nerve
    blocks, sold as a neuropathy cure, is not covered.
criteria:
  all:
    - { id: chronic, fact: weeks_ill, at_least: [34, 39], text: "Symptoms began at least {at_least} weeks before the date of service." }
    - { id: objective_weakness, fact: strength_sum, at_most: [54, 56], within_days: [90, 120], text: "A strength sum score of {at_most} or less out of 60, within {within_days} days." }
    - any:
        - { id: two_nerves, fact: conduction, is: two_or_more, text: "Conduction studies show demyelination in two or more motor nerves." }
        - all:
            - { id: protein_raised, fact: csf_protein, at_least: [60, 70], text: "Spinal fluid protein is {at_least} mg/dL or more." }
            - { id: roots_enlarged, fact: nerve_imaging, is: enlarged, text: "Imaging shows enlarged nerve roots or plexus." }
    - any:
        - { id: prednisone_trial, fact: prednisone_weeks, at_least: [6, 8], step: true, text: "Prednisone at 60 mg a day was taken for at least {at_least} weeks on end." }
        - { id: steroid_bone_risk, fact: bone_damage, is: present, text: "The member has had an osteoporotic vertebral fracture or osteonecrosis of the hip." }
        - { id: motor_variant, fact: sensory, is: spared, text: "The neuropathy is purely motor." }
    - { id: renal_function, fact: creatinine, at_most: [1.5, 1.8], within_days: [60, 90], text: "Serum creatinine within {within_days} days is {at_most} mg/dL or below." }
    - { id: no_inherited, fact: inherited, is: absent, exclusion: true, text: "No inherited demyelinating neuropathy in the member." }
    - { id: no_mag_or_poems, fact: paraprotein, is: absent, exclusion: true, text: "No anti-MAG neuropathy or POEMS syndrome." }
renewal:
  every_days: 21
  count: [4, 6]
  story:
    - "{name} gets immune globulin every three weeks for CIDP and needs the order extended."
    - We are asked to justify continued IVIG for {name}.
    - "{name} has completed the first authorized block of immune globulin and is re-examined."
  criteria:
    all:
      - any:
          - { id: grip_stronger, fact: grip_rise, at_least: [15, 20], text: "Grip strength has risen by {at_least}% or more since treatment began." }
          - { id: walk_faster, fact: walk_fall, at_least: [15, 20], text: "The time to walk ten meters has shortened by {at_least}% or more." }
      - { id: weaning_addressed, fact: weaning, is: addressed, text: "A reduction in dose or frequency has been tried or scheduled." }
      - { id: kidneys_unharmed, fact: creatinine, at_most: [1.5, 1.8], within_days: 180, text: "Creatinine on treatment, within {within_days} days, does not exceed {at_most} mg/dL." }
      - { id: no_thrombosis, fact: thrombosis, is: absent, exclusion: true, text: "No deep vein, lung or arterial clot since the infusions began." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: [9, 10], rule: covered }
  - { code: E0781, name: Ambulatory infusion pump, rule: bundled, why: The pump is furnished as part of the infusion service. }
  - { code: G0283, name: Electrical stimulation for neuropathy, rule: excluded, why: It has not been shown to help a polyneuropathy. }
patient:
  age: [38, 76]
  specialty: Neurology
  diagnoses: [{ code: G61.81, name: Chronic inflammatory demyelinating polyneuropathy }]
  drugs: [{ name: Omeprazole, dose: 20 mg, frequency: once daily }]
  conditions: [hypertension, hypothyroidism, asthma, copd]
  weight: [56, 106]
  story:
    - "{name} is being evaluated for a slowly advancing neuropathy, thought to be CIDP."
    - Stumbling and clumsy hands brought {name} to the nerve clinic.
    - "{name} was referred with a question of inflammatory neuropathy and of treatment with immune globulin."
notes:
  history:
    - No diarrheal illness or vaccination came just before the symptoms.
    - "{He} has never had chemotherapy, amiodarone or long courses of nitrofurantoin."
    - "{He} takes no high-dose vitamin B6."
    - Bladder function is unaffected.
    - There is no double vision or trouble swallowing.
    - Breathing is comfortable lying down.
    - "{He} has not worked with lead, arsenic or glue solvents."
    - No fainting on standing, and sweating is normal.
    - Cramps in the calves come [at night|after a long day].
    - "{He} eats a mixed diet that includes meat."
    - There has been no back injury or spinal operation.
    - "{He} has never received a blood product that caused a reaction."
    - Buttons and [keys|coins] have become a nuisance.
    - "{He} has a rail on the stairs and uses it."
  exam:
    - Cranial nerves are intact.
    - The toes go down on plantar stimulation.
    - Ankle reflexes are [reduced|hard to obtain].
    - There is no spasticity or clonus.
    - The feet are warm, with good pulses.
    - No ulcers or calluses are present on the soles.
    - The tongue is of normal size.
    - Straight leg raising is painless.
    - Memory and language are normal.
    - The spine is straight and not tender.
  plan:
    - Drink extra water on the day before and the day of any infusion.
    - Calf swelling or chest pain needs emergency assessment.
    - A severe headache after treatment should be phoned in.
    - Therapy for balance and conditioning is encouraged.
    - Look over the feet each evening.
    - An orthotist can advise if the toes catch.
    - We will follow objective measures at each visit.
    - Live vaccines may not take for months after immune globulin.
    - Information from the patient foundation was given.
    - Nerve clinic in [six|ten] weeks.
  messages:
    - "{name} asked whether immune globulin can transmit infections. Nurse described donor screening and viral inactivation."
    - Patient wonders how long infusion days last. Told to allow four to five hours.
    - A copy of the nerve study was requested for personal records. Released through the portal.
    - Question about alpha-lipoic acid. Physician has no objection and no strong expectation.
context:
  Strength chart:
    - Each line adds the left and right grades, from 0 to 5 a side.
    - Effort appeared full.
    - Testing was done seated, in the standard positions.
  Nerve conduction study:
    - Limbs were warmed to 33 degrees Celsius.
    - Surface electrodes were used for recording.
    - The patient tolerated the shocks.
  Neuropathy laboratory work:
    - Vitamin B12 and copper are normal.
    - Serum IgA is present in a normal amount.
    - Lyme serology is negative.
  MRI of the plexus:
    - Coronal fat-suppressed images were obtained.
    - There is no apical lung mass.
    - No cervical rib is present.
  Outcome measures:
    - The same dynamometer and corridor are used each time.
    - Testing is done just before an infusion is due.
    - Three trials are averaged.
facts:
  weeks_ill:
    type: number
    label: Weeks since symptoms began
    unit: weeks
    range: [26, 70]
    kind: visit
    document: Nerve clinic note
    topics: [onset, duration]
    from:
      kind: since
      unit: weeks
      onset: true
      says:
        - It all started on {date}, when a foot slapped on the pavement for the first time.
        - "{He} was entirely well before {date}, the day {he} first struggled with a jar."
        - The opening symptom, heaviness on the stairs, is dated {date} in {his} journal.
      other:
        - "{He} bought a shower stool on {date}."
        - On {date} {he} first mentioned the problem to a relative who is a nurse.
    says:
      - The neuropathy will have lasted {value} whole weeks by the service date.
      - From first symptom to requested treatment is {value} full weeks.
      - Illness duration at the planned date, {value} completed weeks.
    missing:
      - "{He} gives a different starting time whenever asked."
      - The beginning of the illness is undated.
  strength_sum:
    type: number
    label: Strength sum score
    unit: points
    range: [44, 59]
    kind: test
    document: Strength chart
    topics: [mrc, strength, weakness]
    from: { kind: score, items: [{ label: Shoulder abduction, range: [7, 10] }, { label: Elbow flexion, range: [8, 10] }, { label: Wrist extension, range: [7, 10] }, { label: Hip flexion, range: [6, 10] }, { label: Knee extension, range: [8, 10] }, { label: Ankle dorsiflexion, range: [4, 10] }] }
    says:
      - The MRC sum is {value} of 60.
      - Six paired muscle groups total {value}.
      - Summed power comes to {value}.
    missing:
      - The legs were not graded, so there is no sum.
      - Formal muscle grading was put off.
  conduction:
    type: choice
    label: Motor nerves with demyelination
    kind: test
    document: Nerve conduction study
    topics: [conduction, emg, demyelination]
    says:
      two_or_more:
        - Definite conduction block is found in the forearm segments of both the median and the ulnar motor nerves.
        - Tibial, fibular and ulnar motor velocities are all under 60% of the lower limit, with good amplitudes, in the demyelinating range.
        - Marked temporal dispersion, meeting demyelinating criteria, affects each tibial nerve and the left median.
      fewer:
        - The right ulnar forearm segment shows true block; every other motor nerve conducts normally or shows only axon loss.
        - Motor amplitudes are low with near-normal velocities, an axonal picture throughout.
        - Slowing is confined to the carpal tunnels, from entrapment, and no motor nerve meets demyelinating criteria.
    missing:
      - The study was stopped at the patient's request before the motor nerves could be characterized.
      - A stimulator fault makes the motor tracings uninterpretable.
    near_misses:
      - I likened myelin to the insulation on a wire.
      - "{His} sister's nerve test showed carpal tunnel syndrome."
      - "{He} asked whether the electrical test would need repeating."
  csf_protein:
    type: number
    label: Spinal fluid protein
    unit: mg/dL
    range: [32, 150]
    kind: lab
    document: Neuropathy laboratory work
    topics: [csf, protein, lumbar puncture]
    says:
      - CSF protein {value} mg/dL, with two white cells.
      - The lumbar fluid is acellular and holds {value} mg/dL of protein.
      - Total protein in spinal fluid is {value} mg/dL.
    missing:
      - The tap was too bloody for protein to mean anything, and none is reported.
      - No spinal fluid was submitted.
  creatinine:
    type: number
    label: Serum creatinine
    unit: mg/dL
    range: [0.6, 2.3]
    step: 0.1
    kind: lab
    document: Neuropathy laboratory work
    topics: [creatinine, kidney]
    says:
      - Creatinine, serum, {value} mg/dL.
      - The enzymatic creatinine is {value} mg/dL.
      - SCr {value} mg/dL.
    missing:
      - Kidney chemistry was not included.
      - The creatinine was deleted after a labeling query.
  nerve_imaging:
    type: choice
    label: Size of the roots and plexus
    kind: imaging
    document: MRI of the plexus
    topics: [mri, plexus, roots]
    says:
      enlarged:
        - The C5 to C8 roots are bright and about twice their normal caliber on both sides.
        - Trunks of each brachial plexus are diffusely hypertrophied.
        - There is fusiform thickening of the roots and cords, left and right.
      normal:
        - Roots, trunks and cords are slender and of ordinary signal.
        - A fluid-filled root sleeve cyst at C7 is incidental; the nerves themselves are not thickened.
        - Neural caliber is normal throughout each plexus.
    missing:
      - Fat suppression failed, and the nerves cannot be measured.
      - Swallowing artifact obscures the roots.
    near_misses:
      - Nerves in this disease can swell like onions, I told {him}.
      - A brother had a pinched root in the neck.
      - "{He} asked whether ultrasound can show nerves."
  prednisone_weeks:
    type: number
    label: Weeks on end of prednisone 60 mg
    unit: weeks
    range: [2, 12]
    step: 2
    kind: visit
    document: Nerve clinic note
    topics: [prednisone, steroid trial]
    absent_when: { bone_damage: present, sensory: spared }
    from: { kind: fills, measure: weeks, drug: Prednisone, dose: 60 mg daily, low_dose: 20 mg daily, days_supply: 14, gap_days: 7 }
    says:
      - Sixty milligrams of prednisone was kept up {value} weeks.
      - The high-dose steroid phase took {value} weeks.
      - "{He} swallowed 60 mg of prednisone daily for {value} weeks."
    missing:
      - A steroid was tried by the first neurologist, on a schedule we do not have.
      - The strength and length of any prednisone course are unrecorded.
  bone_damage:
    type: choice
    label: Osteoporotic vertebral fracture or osteonecrosis of the hip
    kind: visit
    document: Nerve clinic note
    topics: [osteoporosis, fracture, avascular necrosis]
    says:
      present:
        - T12 collapsed when {he} sneezed, and osteoporosis was then confirmed.
        - The left femoral head died of avascular necrosis and has been replaced.
        - Two lumbar vertebrae are wedged from brittle bone.
      absent:
        - Bone density is a little low, but spine films show no fracture and the hips are sound.
        - The only bone {he} has broken was a wrist, in childhood, and {he} has no hip disease.
        - Hip pain turned out to be bursitis, with normal bone on MRI; the vertebrae are intact.
    missing:
      - Skeletal history was not covered.
      - An old spine film is said to have been abnormal, in what way we do not know.
    near_misses:
      - "{His} mother lost four inches to crush fractures."
      - Hip necrosis is among the steroid risks that I named.
      - "{He} asked whether calcium pills are worthwhile."
  sensory:
    type: choice
    label: Sensory involvement
    kind: visit
    document: Nerve clinic note
    topics: [sensory, pure motor, numbness]
    says:
      spared:
        - Every sensory modality is normal, as are all sensory nerve responses; the process is motor only.
        - "{He} has never had numbness, and neither bedside nor electrical testing finds sensory loss."
        - This is the motor variant, with sensation wholly untouched.
      involved:
        - Vibration is lost up to the knees.
        - Weakness dominates, yet position sense is clearly impaired in the toes.
        - Pinprick is blunted in a glove and stocking pattern.
    missing:
      - The sensory examination gave inconsistent answers and is set aside.
      - Sensation was not examined.
    near_misses:
      - There are motor, sensory and mixed forms, as the leaflet says.
      - "{His} father's feet were numb from diabetes."
      - "{He} asked whether feeling or strength returns first in such illnesses."
  inherited:
    type: choice
    label: Inherited demyelinating neuropathy
    kind: visit
    document: Nerve clinic note
    topics: [charcot-marie-tooth, hereditary, pmp22]
    says:
      absent:
        - "{He} has high arches, but a hereditary neuropathy panel was negative."
        - PMP22 copy number is normal, and I see no reason to suspect a genetic cause.
        - A variant on the gene panel has been classed as benign; this is not an inherited disorder.
      present:
        - Genetic testing has come back with a PMP22 duplication.
        - "{He} carries a pathogenic GJB1 mutation, and so has X-linked CMT."
        - A disease-causing MPZ variant establishes Charcot-Marie-Tooth type 1B.
    near_misses:
      - A relative by marriage has Charcot-Marie-Tooth disease.
      - "{He} wants to know whether {his} children could get this."
      - Hammer toes run in the family.
  paraprotein:
    type: choice
    label: Anti-MAG neuropathy or POEMS
    kind: visit
    document: Nerve clinic note
    topics: [paraprotein, mag, poems]
    says:
      absent:
        - A faint IgG kappa band is an incidental MGUS; VEGF and MAG antibody are normal.
        - Immunofixation shows no monoclonal protein.
        - Hematology has excluded a plasma cell or IgM-related cause.
      present:
        - An IgM spike with very high antibody to myelin-associated glycoprotein now accounts for the neuropathy.
        - Hematology has diagnosed POEMS, on a lambda band, sclerotic bone lesions and a soaring VEGF.
        - The MAG titer is 70,000 with an IgM paraprotein, which is diagnostic.
    near_misses:
      - An uncle had multiple myeloma.
      - "{He} asked why a nerve doctor cares about blood proteins."
      - POEMS is an acronym that {he} met online and asked me to spell out.
  grip_rise:
    type: number
    label: Rise in grip strength
    unit: "%"
    range: [0, 50]
    kind: test
    document: Outcome measures
    topics: [grip, dynamometer]
    from: { kind: change, label: Grip strength, unit: kg, baseline: [12, 24], step: 0.1, direction: rise }
    says:
      - Grip is {value}% stronger than before immune globulin.
      - The dynamometer shows a gain of {value}%.
      - Hand strength has grown {value}% on treatment.
    missing:
      - Grip was not measured before loading.
      - A sore thumb prevented the repeat grip test.
  walk_fall:
    type: number
    label: Shortening of the ten-meter walk time
    unit: "%"
    range: [0, 40]
    kind: test
    document: Outcome measures
    topics: [timed walk, gait]
    from: { kind: change, label: Ten-meter walk time, unit: seconds, baseline: [11, 20], step: 0.1, direction: fall }
    says:
      - "{He} covers ten meters in {value}% less time than at baseline."
      - The timed walk is shorter by {value}%.
      - Walk time has been trimmed {value}% since the first infusion.
    missing:
      - No pretreatment walk was timed.
      - The walk was skipped at this review.
  weaning:
    type: choice
    label: Trial of a lower dose
    kind: visit
    document: Nerve clinic note
    topics: [taper, wean, interval]
    says:
      addressed:
        - We cut one dose by a quarter; {he} slipped, and we went back.
        - After two more cycles the interval will be stretched to four weeks as a test.
        - A stepwise dose reduction is on the calendar for the coming authorization period.
      not_addressed:
        - The dose has never been lowered, and I have no plan to try.
        - "{He} will not hear of spacing the infusions, so no wean has been attempted or arranged."
        - Treatment has been, and will stay, at the same dose and interval indefinitely.
    missing:
      - Long-term dosing did not come up.
      - The previous prescriber's notes do not say whether a taper was tried.
    near_misses:
      - Another patient told {him} about coming off IVIG altogether.
      - "{He} weaned {his} own antacid once and regretted it."
      - "{He} asked how common remission is."
  thrombosis:
    type: choice
    label: Thrombosis since infusions began
    kind: visit
    document: Nerve clinic note
    topics: [clot, thrombosis, embolism]
    says:
      absent:
        - A swollen calf was scanned and showed a Baker cyst, with open veins.
        - There has been no clot of any kind on treatment.
        - A leg clot after surgery twenty years ago has not recurred.
      present:
        - Days after a recent infusion, ultrasound found the femoral vein occluded by thrombus.
        - "{He} was treated for a pulmonary embolus between the last two cycles."
        - A popliteal DVT has developed during the course of IVIG.
    near_misses:
      - "{His} sister had an embolism after a long flight."
      - "{He} wears compression socks in the infusion chair as a precaution."
      - The boxed warning about clots was revisited.
