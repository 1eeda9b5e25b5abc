id: SUR-VERTEBRAL-AUGMENTATION
title: Balloon kyphoplasty for an osteoporotic lumbar fracture
area: surgery
family: bone
background: >
  Most compression fractures knit by themselves. Cement helps the minority that are still unhealed and are plainly the
  source of severe pain, and can do harm when the back wall of the vertebra is broken.
service: { code: "22514", name: "Percutaneous vertebral augmentation, lumbar", type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
sides: [L1, L2, L3]
site_review: true
sections:
  The procedure: >
    Under fluoroscopy a needle is passed through the pedicle into a collapsed vertebral body. A balloon is inflated to
    make a cavity, withdrawn, and replaced by acrylic cement, which hardens within minutes. The aim is to stop the
    fragments from moving against each other. Some height may be regained, though pain relief does not depend on it.
    This page deals with fractures of weakened bone in the lumbar spine. Fractures through a tumor, and burst injuries
    from major trauma, raise different questions and are not judged here.
  A divided literature: >
    Two early trials that compared cement with a sham injection found no difference, and use fell sharply. Those trials
    enrolled people whose fractures were up to a year old, some without proof that the bone was still unhealed. Later
    studies that demanded marrow edema on MRI and severe pain were more favorable, although not uniformly so. Open
    comparisons with usual care show earlier mobility. The plan reads this as a real benefit in a narrow group, which
    shrinks as the fracture ages and as the link between picture and symptom weakens.
  Finding the painful level: >
    Older adults often have several wedged vertebrae, most of them long healed. A plain film cannot tell old from new.
    Fluid-sensitive MRI sequences can, because an unhealed body is bright where a healed one has returned to fat. The
    examiner then checks that pressure over that same spinous process brings on the familiar pain. When the image and
    the examination point to different places, the pain may come from facet joints or muscle, and cement will not touch
    it. A body that is barely deformed tends to do well untreated; one that has flattened to a wafer leaves no room for
    a needle.
  Treating without cement, and treating the bone: >
    Analgesics, a brace and guided movement carry most people through the worst weeks. Nasal calcitonin has a modest
    effect on acute fracture pain and is used for short periods only. The policy accepts more than one route, since
    frail people tolerate these measures unevenly, and it makes allowance for those whose pain has repeatedly driven
    them to hospital. A first fragility fracture multiplies the risk of another, with or without augmentation. Fixing
    one vertebra while ignoring the osteoporosis is incomplete care, so reviewers look for bone-directed treatment as
    well.
  Hazards: >
    Cement leaks in a fair share of cases, usually without consequence. It matters when it enters the spinal canal or
    the veins. A fragment already pressing on nerves can be pushed farther by the balloon, and needs a spine surgeon's
    opinion. Cement placed in infected bone becomes a permanent foreign body that antibiotics cannot clear. Bleeding in
    the epidural space is rare, and is the reason for a recent platelet count.
  Documentation and billing: >
    Useful records are the MRI report with each level named, the examination, the account of how and when the injury
    happened, emergency department summaries, therapy attendance and dispensing records. The code describes one
    vertebral body, whether entered from one side or both. It takes in the imaging guidance and any bone sample drawn
    through the same needle. Sedation given by the operator has its own code. Filling an unbroken neighbor in the hope
    of preventing its collapse has not been shown to work. A density scan is often ordered at the same time, to give a
    baseline against which treatment of the bone can be followed.
criteria:
  all:
    - { id: fracture_age, fact: fracture_weeks, at_most: [20, 24, 26], text: "The fracture is no more than {at_most} weeks old on the date of service." }
    - { id: unhealed, fact: edema, is: present, within_days: [60, 90], text: "MRI within {within_days} days shows that the vertebra to be treated is unhealed." }
    - { id: concordant, fact: tenderness, is: concordant, text: "The pain is reproduced on examination at that vertebra." }
    - { id: severe_pain, fact: pain_score, at_least: [5, 6, 7], within_days: 60, text: "Back pain of {at_least} or more out of 10 within {within_days} days." }
    - any:
        - at_least: 2
          of:
            - { id: calcitonin_course, fact: calcitonin_weeks, at_least: 4, step: true, text: "At least {at_least} continuous weeks of nasal calcitonin." }
            - { id: guided_movement, fact: therapy_visits, at_least: [4, 6], step: true, text: "At least {at_least} attended physical therapy visits." }
            - { id: braced, fact: brace, is: worn, step: true, text: "A spinal brace was worn." }
        - { id: hospital_visits, fact: pain_visits, at_least: 2, text: "At least {at_least} emergency visits or admissions for back pain in the past 90 days." }
    - { id: bone_treated, fact: bone_drug, is: started, text: "Prescription treatment for osteoporosis, other than calcitonin, has begun." }
    - { id: platelets_safe, fact: platelets, at_least: [80, 100], within_days: 60, text: "A platelet count of {at_least} thousand per microliter or more within {within_days} days." }
    - { id: no_neural_compression, fact: retropulsion, is: absent, exclusion: true, text: "No bone fragment compressing the neural elements at any level." }
    - { id: no_spinal_infection, fact: spinal_infection, is: absent, exclusion: true, text: "No infection of the spine." }
lines:
  - { code: "99152", name: Moderate sedation by the operator, unit: service, max_units: 1, rule: covered }
  - { code: "20225", name: Deep bone biopsy by needle, rule: bundled, why: A sample from the treated vertebra is part of the augmentation. }
  - { code: "22515", name: Preventive augmentation of an adjacent unbroken vertebra, rule: excluded, why: Cementing intact bone is unproven. }
patient:
  age: [64, 88]
  specialty: Interventional Radiology
  weight: [46, 82]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, asthma, copd]
  diagnoses: [{ code: M80.08XA, name: Age-related osteoporosis with current vertebral fracture }]
  drugs: [{ name: Acetaminophen, dose: 650 mg, frequency: every six hours as needed }]
  story:
    - "{name} broke a bone in the low back with very little force, and is sent to discuss cement at {side}."
    - The referring doctor asks whether kyphoplasty of {side} would help {name}, who has thin bones and a compression fracture.
    - "{name} has had backache since a minor mishap at home, and an opinion is wanted on treating {side}."
notes:
  history:
    - Getting in and out of bed is the worst moment of the day.
    - "{He} is most comfortable in a recliner with a [rolled towel|small cushion] behind the waist."
    - A [cough|sneeze] makes {him} grab for the counter.
    - "{He} believes {he} is about an inch shorter than in middle age."
    - Car rides over rough roads are unwelcome.
    - A heating pad gives some comfort while it is on.
    - Milk and cheese have never been a large part of {his} diet.
    - "{He} has had no operations on the spine."
    - "{He} has stopped lifting the [laundry basket|watering can]."
    - Contrast dye has been given before without any reaction.
    - The ache is described as deep and dull, with a catch on turning.
    - "{He} brought a list of questions written on an envelope."
  exam:
    - Posture is mildly stooped through the upper back.
    - "{He} pushes up on the armrests to stand."
    - The skin of the back shows no rash or bruise.
    - The abdomen is soft, with no pulsatile mass.
    - The mouth opens well and the airway looks easy for sedation.
    - Log-rolling of either hip is painless.
    - Heart sounds are regular and the chest is clear.
    - "{He} managed to lie prone for [several minutes|a short trial] with pillows."
    - There is no pain on percussion over the kidneys.
  plan:
    - Drew the needle path and the balloon on a diagram for {him} to keep.
    - Went through leakage, embolism of cement and new fractures nearby.
    - Advised against bending forward with a load or twisting at the waist.
    - Long spells in bed weaken bone further, so short frequent strolls are encouraged.
    - "{He} would lie flat for [an hour|about two hours] afterward and then go home."
    - A driver is required because of the sedation.
    - Showed {him} how to roll to the side before sitting up.
    - Made clear that cement will not cure any ordinary arthritis of the back.
    - Loose rugs and trailing cords should be taken up.
  messages:
    - "{name} asked if the cement ever has to be replaced. Explained that it is permanent."
    - The imaging center's disc would not open. They are pushing the study to our archive instead.
    - Caller asked whether hearing aids and dentures may stay in during the procedure. The nurse will decide on the day.
    - "{name} would like a morning slot. Noted on the booking sheet."
context:
  Lumbar MRI with STIR:
    - Sagittal T1, T2 and STIR sequences were acquired, with axial images through the upper lumbar levels.
    - Five lumbar-type vertebrae are counted, and the conus ends normally.
    - A small simple cyst is seen in one kidney.
  Fracture rehabilitation record:
    - Treatment follows spinal precautions, with no loaded flexion.
    - Sessions are held on the ground floor.
    - The referring office receives a copy of this record.
  Pre-procedure blood count:
    - Venous sample, EDTA tube, received at room temperature.
    - The white cell differential was automated.
    - Results were released to the ordering radiologist.
facts:
  fracture_weeks:
    type: number
    label: Age of the fracture
    unit: weeks
    range: [17, 36]
    kind: visit
    document: Fracture liaison note
    topics: [date of injury, age of fracture, onset]
    from:
      kind: since
      unit: weeks
      onset: true
      says:
        - The vertebra gave way on {date}, as {he} heaved at a stuck window.
        - "{He} sat down hard on a step on {date}, which is when the bone broke."
        - The break dates from {date}, when {he} lifted a bag of soil and felt a crack.
      other:
        - On {date} {he} had a firmer mattress delivered.
        - The referral for this fracture was written on {date}.
        - A grab rail was put up beside the bed on {date}.
    says:
      - The fracture will be {value} weeks old at the procedure.
      - Injury to planned cement is {value} weeks.
      - We would be treating a {value}-week-old break.
    missing:
      - "{He} cannot say even in which month the back first gave way."
      - No date of injury appears in anything sent to us.
  edema:
    type: choice
    label: MRI appearance of the vertebra to be treated
    kind: imaging
    document: Lumbar MRI with STIR
    topics: [edema, stir, mri, healed]
    says:
      present:
        - The wedged {side} body is bright on STIR and dark on T1 along a visible fracture line.
        - A fluid-filled cleft with surrounding high STIR signal runs beneath the depressed upper endplate of {side}.
        - "{side} has lost a third of its height, and marrow edema fills its upper half."
      absent:
        - The wedged {side} body has ordinary fatty marrow and stays dark on STIR.
        - The depressed upper endplate of {side} is remodeled, with signal matching normal bone on all sequences.
        - "{side} has lost a third of its height, without any residual marrow edema."
    missing:
      - Fat suppression failed across {side}, so its marrow cannot be characterized.
      - "{He} ended the scan before the sequences needed to date the deformity at {side}."
    near_misses:
      - Explained that a bone which is still mending lights up on one of the MRI sequences.
      - The order for the scan asks whether {side} is acute or chronic.
      - There is a trace of edema at both ankles by evening.
  tenderness:
    type: choice
    label: Examination over the vertebra to be treated
    kind: visit
    document: Spine intervention consultation
    topics: [tenderness, percussion, palpation]
    says:
      concordant:
        - A closed-fist tap over the {side} spinous process makes {him} flinch and say that is the pain.
        - Thumb pressure on {side}, located by fluoroscopy, brings on {his} usual complaint.
        - "{He} recognizes {his} everyday pain at once when the midline is pressed at {side}."
      discordant:
        - A closed-fist tap over the {side} spinous process causes no discomfort.
        - Thumb pressure on {side}, located by fluoroscopy, is felt only as pressure.
        - Firm pressing in the midline at {side} fails to bring on any of {his} everyday pain.
    missing:
      - "{He} asked not to be pressed over {side}, and we did not insist."
      - Palpation of {side} is left for another visit.
    near_misses:
      - Told {him} why doctors tap along the spine one bone at a time.
      - The shoulder blades and ribs are not tender.
      - "{He} asked whether massage over a broken vertebra is safe."
  pain_score:
    type: number
    label: Back pain out of 10
    range: [2, 9]
    kind: visit
    document: Spine intervention consultation
    topics: [pain score, pain rating, severity]
    says:
      - Asked for a number from zero to ten, {he} gives the back a {value}.
      - Fracture pain stands at {value}/10.
      - "{He} marks {value} on the ten-point ruler for the back."
    missing:
      - "{He} finds it impossible to put a number on the backache."
      - The rooming nurse did not obtain a pain rating.
  calcitonin_weeks:
    type: number
    label: Longest continuous course of nasal calcitonin
    unit: weeks
    range: [2, 6]
    step: 2
    kind: visit
    document: Fracture liaison note
    topics: [calcitonin, nasal spray, analgesic]
    from: { kind: fills, measure: weeks, drug: Calcitonin nasal spray, dose: 200 units once daily, days_supply: 14, gap_days: 7 }
    says:
      - Calcitonin was sprayed daily for {value} weeks.
      - "{He} used the salmon calcitonin for {value} weeks straight."
      - The calcitonin course came to {value} weeks.
    missing:
      - Whether calcitonin was ever picked up, and for how long, is not known.
      - "{He} remembers a spray for the bone pain but not how many bottles."
  therapy_visits:
    type: number
    label: Physical therapy visits attended
    unit: visits
    range: [2, 9]
    kind: therapy
    document: Fracture rehabilitation record
    topics: [physical therapy, visits, rehabilitation]
    from:
      kind: sessions
      measure: visits
      name: Physical therapy
      code: "97530"
      every_days: 3
      gap_days: 7
      activities:
        - Bed mobility by log roll.
        - Hip hinge practiced with a dowel.
        - Seated scapular squeezes and breathing.
        - Corridor laps with upright posture.
        - Isometric back extensor holds.
        - Use of a reacher and sock aid.
    says:
      - "{He} got to {value} therapy appointments for the fracture."
      - Fracture rehabilitation amounted to {value} sessions.
      - The therapist saw {him} {value} times.
    missing:
      - The therapy agency has not told us how many times it saw {him}.
      - "{He} lost count of the fracture therapy sessions, and there is no log."
  brace:
    type: choice
    label: Use of a spinal brace
    kind: visit
    document: Fracture liaison note
    topics: [brace, orthosis, tlso]
    says:
      worn:
        - "{He} strapped on the TLSO whenever out of bed for well over a month."
        - The Jewett orthosis has been on daily, and its pads are flattened from use.
        - "{He} has been faithful to the rigid back support from breakfast to bedtime."
      not_worn:
        - A TLSO was delivered and has never left its box; {he} has used no other support.
        - "{He} declined to be fitted for an orthosis and has gone without throughout."
        - The prescription for a back support was never taken to the orthotist, and {he} has had none on.
    missing:
      - We did not ask about bracing.
      - The outside notes do not say whether any orthosis was used.
    near_misses:
      - "{His} [sister|cousin] wore a back brace after a similar break."
      - The fracture booklet pictures three styles of orthosis.
      - "{He} asked whether corsets weaken the trunk muscles."
  pain_visits:
    type: number
    label: Emergency visits or admissions for back pain in 90 days
    unit: visits
    range: [0, 3]
    kind: visit
    document: Primary care follow-up
    topics: [emergency, admission, hospital]
    from:
      kind: episodes
      over_days: 90
      rule: A visit counts if the member was treated in an emergency department or admitted because of back pain. Telephone calls and visits for other complaints do not.
      counts:
        - On {date} an ambulance took {him} to the emergency department with back spasm.
        - "{He} was kept in hospital overnight on {date} to get the back pain under control."
        - On {date} {he} was given intravenous morphine for the back in the emergency room.
        - Unable to get off the sofa for back pain, {he} was treated in the ED on {date}.
      other:
        - On {date} {he} rang the nurse line about the back and stayed home.
        - "{He} had a cut finger glued in the emergency room on {date}."
        - On {date} {he} asked a pharmacist what to rub on the back.
        - An emergency physician removed grit from {his} eye on {date}.
    says:
      - Hospital trips for the back in the last ninety days number {value}.
      - The ninety-day count of emergency attendances for fracture pain is {value}.
      - Back pain accounts for {value} of {his} hospital encounters in ninety days.
    missing:
      - Hospital records were not available, and {he} is vague about any trips there.
      - We could not establish whether the back has taken {him} to an emergency room.
  bone_drug:
    type: choice
    label: Prescription treatment for osteoporosis
    kind: visit
    document: Primary care follow-up
    topics: [osteoporosis treatment, bisphosphonate, denosumab]
    says:
      started:
        - "{He} has had the first yearly infusion of zoledronic acid, with a day of aching afterward."
        - The first denosumab injection has been given, and the next is booked.
        - The infusion center confirms that zoledronate went in without incident.
      not_started:
        - Zoledronic acid is ordered, but {he} has yet to receive it or any other drug to build bone.
        - "{He} is still thinking over denosumab, and has had no bisphosphonate or anabolic agent either."
        - "{He} has turned down every prescription offered to strengthen the skeleton."
    missing:
      - Another office manages the osteoporosis, and we do not know what it has done.
      - Long-term bone treatment did not come up.
    near_misses:
      - "{His} [mother|older sister] took alendronate for years."
      - "{He} has heard that bone drugs can affect the jaw."
      - Calcium-rich foods were listed for {him}.
  platelets:
    type: number
    label: Platelet count
    unit: thousand/uL
    range: [55, 340]
    step: 5
    kind: lab
    document: Pre-procedure blood count
    topics: [platelet, blood count, bleeding]
    says:
      - PLT {value} x10^3/uL (150 to 400).
      - Platelets number {value} thousand per microliter.
      - Thrombocytes {value} K/uL.
    missing:
      - Platelet clumps prevent a count; redraw in citrate.
      - The analyzer rejected the platelet channel for this specimen.
  retropulsion:
    type: choice
    label: Bone fragment compressing neural elements
    kind: imaging
    document: Lumbar MRI with STIR
    topics: [retropulsion, canal, posterior wall]
    says:
      absent:
        - Every posterior vertebral wall is in line, and spinal fluid surrounds the roots throughout.
        - A 1 mm bow of one posterior cortex touches no nerve tissue.
        - Nothing is displaced into the canal, which is capacious.
      present:
        - A posterosuperior corner is driven 8 mm backward and flattens the cauda equina.
        - Displaced posterior wall takes up half the canal and squeezes the roots together.
        - A retropulsed piece of cortex indents and deforms the thecal sac, trapping the traversing roots.
    near_misses:
      - New leg weakness or loss of bladder control would be an emergency, {he} was told.
      - "{He} worries about bone chips reaching the spinal cord, having read of it online."
      - A neighbor's burst fracture needed rods and screws.
  spinal_infection:
    type: choice
    label: Infection of the spine
    kind: visit
    document: Spine intervention consultation
    topics: [osteomyelitis, discitis, infection]
    says:
      absent:
        - No fevers or sweats, a normal sedimentation rate, and nothing to suggest discitis.
        - I see no clinical or laboratory sign of a septic process in the spine.
        - Inflammatory markers from the referring office were normal; osteomyelitis is not a concern.
      present:
        - An outside aspirate of the L5-S1 disc has grown Staphylococcus aureus, and treatment is under way.
        - Infectious diseases is treating {him} for a culture-proven discitis at T8-9.
        - "{He} has a PICC line for ongoing treatment of vertebral osteomyelitis in the mid-thoracic spine."
    near_misses:
      - The consent form lists bone infection among the rare complications.
      - A dose of cefazolin would be given before the needle goes in.
      - An acquaintance had an abscess after back surgery.
