id: SUR-CERVICAL-FUSION
title: Anterior cervical discectomy and fusion
area: surgery
family: cervical-spine
background: >
  Removing a disc from the front of the neck frees a pinched root or cord. A root usually recovers without surgery, so
  time is allowed for it; a failing cord or a weak limb is not made to wait.
service: { code: "22551", name: Anterior cervical discectomy and fusion at one level, type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
sides: [C4-5, C5-6, C6-7]
site_review: true
sections:
  Description: >
    The surgeon reaches the spine through a crease in the front of the neck, passing between the windpipe and the
    carotid artery. The disc and any spurs are removed back to the dura, and the space is filled with a graft or cage,
    usually held by a small plate. The two vertebrae knit over some months. This policy covers one level of degenerative
    disease. Fracture, tumor and deformity are handled by physician review, and an artificial disc has its own policy.
  Radiculopathy: >
    A compressed root gives pain down the arm, often with tingling in particular fingers. Four in five people improve
    within a few months whatever is done. Surgery brings faster relief to those who do not, and by two years the
    difference from continued therapy is small. It is thus an elective choice for a person who remains disabled after
    a real trial of other care. The policy offers several kinds of care and does not demand all of them. Weakness that
    the examiner can overcome with ease is another matter, since a root that stays compressed may not regain its power.
  Myelopathy: >
    Pressure on the cord itself is often painless. The hands grow clumsy, the walk stiffens, and reflexes become brisk.
    Decline tends to come in steps, and what is lost is not always won back. Therapy and injections do not relieve it,
    and manipulation may be dangerous. The plan asks for evidence of three kinds: a functional grade, signs on
    examination and a cord that is deformed on MRI. On the functional scale a lower total is worse. A narrow canal found
    by chance in someone without signs calls for watching.
  Choosing the level: >
    By the age of fifty most necks show wear at more than one disc, and radiologists describe each in turn. An operation
    at a level that is merely worn will not help, and stiffens the neck next to the one that was at fault. The request
    must name a level, and the compression must be reported there. Neck pain alone, without involvement of a root or
    the cord, responds unpredictably to fusion and is not an indication.
  Getting the bone to heal: >
    Nicotine roughly doubles the rate of failed union, in whatever form it is taken. Weak bone lets the cage sink and
    the screws loosen. High blood sugar raises the risk of infection. These can all be improved before an elective
    operation. Difficulty in swallowing is nearly universal for a few days and lasts in a few. Radiation to the neck
    scars the planes through which the surgeon must pass, and makes injury to the esophagus much likelier; such members
    are generally approached from behind.
  Implants and billing: >
    A plate is reported with its own code. The operating microscope is included in the discectomy. Bone morphogenetic
    protein has caused swelling of the airway when used in the front of the neck and is the subject of a federal safety
    warning. Monitoring of evoked potentials has a place when the cord is compressed, and has not been shown to add
    safety to a routine operation for a single root. Send the MRI report in full, a neurological examination with graded
    strength, both questionnaires by item, and dated treatment records.
criteria:
  all:
    - any:
        - all:
            - { id: root_compressed, fact: foramen, is: compressed, within_days: [180, 365], text: "MRI within {within_days} days shows root compression at the level to be fused." }
            - { id: root_symptoms, fact: arm_pain, is: radicular, text: "Pain radiates into the arm in the pattern of a nerve root." }
            - any:
                - { id: motor_loss, fact: strength, at_most: 3, within_days: 90, text: "Strength of grade {at_most} or less in an arm muscle, within {within_days} days." }
                - all:
                    - { id: neck_disability, fact: disability_index, at_least: [30, 40], text: "A neck disability index of {at_least} or more." }
                    - { id: waited, fact: symptom_weeks, at_least: [24, 26], text: "Symptoms began at least {at_least} weeks before the operation." }
                    - at_least: 2
                      of:
                        - { id: therapy_done, fact: therapy_weeks, at_least: [6, 8], step: true, text: "At least {at_least} continuous weeks of neck therapy." }
                        - { id: nerve_drug, fact: pregabalin_weeks, at_least: [4, 6], step: true, text: "At least {at_least} continuous weeks of a drug for nerve pain at a therapeutic dose." }
                        - { id: epidural_done, fact: epidural, is: done, step: true, text: "A cervical epidural steroid injection." }
        - all:
            - { id: cord_compressed, fact: cord, is: deformed, within_days: [180, 365], text: "MRI within {within_days} days shows cord compression at the level to be fused." }
            - { id: cord_signs, fact: long_tract, is: present, text: "Examination shows upper motor neuron signs." }
            - { id: cord_grade, fact: cord_function, at_most: [14, 15], text: "A myelopathy function grade of {at_most} or less." }
    - all:
        - { id: off_nicotine, fact: nicotine, is: none, within_days: 90, text: "The member uses no nicotine, as recorded within {within_days} days." }
        - { id: bone_strong, fact: t_score, at_least: -2.4, text: "A lowest bone density T-score of {at_least} or higher." }
        - { id: sugar_controlled, fact: a1c, at_most: [7.5, 8], text: "A hemoglobin A1c that does not exceed {at_most}%." }
    - { id: no_radiation, fact: neck_radiation, is: absent, exclusion: true, text: "No past radiotherapy to the front of the neck." }
    - { id: no_motor_neuron_disease, fact: motor_neuron_disease, is: absent, exclusion: true, text: "No motor neuron disease." }
    - { id: no_disc_infection, fact: disc_infection, is: absent, exclusion: true, text: "No infection of a cervical disc or vertebra." }
lines:
  - { code: "22845", name: Anterior plate across two or three vertebrae, max_units: 1, rule: covered }
  - { code: "69990", name: Use of the operating microscope, rule: bundled, why: The discectomy code includes it. }
  - { code: "20930", name: Bone morphogenetic protein as graft material, rule: excluded, why: It is unsafe in the front of the neck. }
  - code: "95941"
    name: Remote monitoring of evoked potentials
    unit: hour
    max_units: [2, 3]
    rule: criteria
    criteria:
      all:
        - { id: cord_at_risk, fact: cord, is: deformed, text: "The cord is compressed at the operated level." }
patient:
  age: [48, 72]
  specialty: Neurosurgery
  conditions: [hypertension, hypothyroidism, asthma, coronary-artery-disease]
  diagnoses: [{ code: M47.812, name: Cervical spondylosis }]
  story:
    - "{name} has a worn neck, and has been sent for an opinion on fusing {side}."
    - "{name} comes to discuss an operation at {side} for trouble that started in the neck."
    - An outside physician thinks that {name} needs the {side} disc removed, and {he} wants to hear more.
notes:
  history:
    - Looking up at a high shelf aggravates the neck.
    - "{He} has tried three different pillows."
    - There was no collision or fall at the start.
    - "{He} spends much of the day at [a computer|a workbench]."
    - A dull headache sometimes spreads from the base of the skull.
    - Swallowing and voice are normal.
    - "{He} does not sing or speak for a living."
    - The neck has never been operated on.
    - A hot shower loosens things for a while.
    - "{He} turns the whole body to back out of a parking space."
    - No claim for a work injury is involved.
    - Chewing does not bring on the neck pain.
    - "{He} hears a gritty noise on turning the head."
    - "{He} is anxious about anyone working near the spinal cord."
  exam:
    - The trapezius muscles are tight and a little tender.
    - Rotation of the neck is reduced by about [a quarter|a third].
    - No carotid bruit is heard.
    - The trachea is central, and no mass is felt beside it.
    - Both shoulders move fully without a painful arc.
    - Tapping over the wrists and elbows causes no tingling.
    - The hands are warm, with good pulses.
    - Cranial nerves are intact.
    - There is a convenient skin crease for an incision.
    - No rash is seen on the neck or arms.
  plan:
    - Went over the approach using {his} own images.
    - Hoarseness, sore swallowing and failure to fuse were all covered.
    - One fused level costs little noticeable motion.
    - Neighboring discs may wear in later years.
    - Soft foods are advisable for the first week.
    - I do not usually prescribe a collar.
    - "{He} should avoid forceful neck manipulation."
    - Raising the monitor to eye level is worth doing.
    - Lifting would be limited to ten pounds for [four|six] weeks.
    - Swelling of the neck with difficulty breathing after surgery means calling an ambulance.
  messages:
    - "{name} asked whether bone is taken from the hip. We use donor bone or a cage."
    - Caller wanted to know if MRI is possible with a plate. It is.
    - Short-term disability papers were received. Allow five working days.
    - "{name} asked on which side the scar would be. The surgeon generally goes in from the left."
context:
  MRI of the cervical spine:
    - The craniocervical junction is normal.
    - Several discs have lost water content.
    - Vertebral artery flow voids are preserved.
  Neck disability questionnaire:
    - Ten sections, one answer in each.
    - Completed in ink in the waiting area.
    - The patient had no questions about the wording.
  Myelopathy grading sheet:
    - Graded by the physician assistant from interview and observation.
    - The top mark in each line is normal function.
    - This sheet is done for every neck consultation.
  Fusion readiness results:
    - Gathered by the spine nurse navigator.
    - Densitometry covered the hip and lumbar spine.
    - Blood type is on file.
facts:
  foramen:
    type: choice
    label: Nerve root at the level to be fused
    kind: imaging
    document: MRI of the cervical spine
    topics: [foramen, root compression, mri]
    says:
      compressed:
        - At {side} an uncovertebral spur obliterates one foramen and flattens the exiting root.
        - Lateral disc material at {side} squeezes the nerve as it leaves.
        - One {side} exit canal is severely stenotic, its root pinched and its fat gone.
      free:
        - At {side} both exiting roots are surrounded by fat.
        - Slight uncovertebral spurring at {side} does not reach either nerve.
        - The {side} exit canals are roomy on both sides.
    missing:
      - Swallowing artifact makes the {side} foramina unreadable.
      - The axial slices skip the {side} exit canals.
    near_misses:
      - "{He} calls any neck ache a pinched nerve."
      - Showed {him} on the model where a root leaves the spine.
      - "{His} brother had a root freed in the low back."
  cord:
    type: choice
    label: Spinal cord at the level to be fused
    kind: imaging
    document: MRI of the cervical spine
    topics: [cord compression, canal stenosis, myelomalacia]
    says:
      deformed:
        - A central ridge at {side} squashes the cord into a crescent.
        - No spinal fluid remains around the cord at {side}, where it is flattened front to back.
        - The canal at {side} measures 6 mm, and the cord is indented and thinned.
      round:
        - A central bulge at {side} dents the thecal sac but stops short of the cord.
        - Spinal fluid rings a normally oval cord at {side}.
        - The central canal at {side} is ample, and the cord untouched.
    missing:
      - Pulsation artifact prevents any statement about the cord at {side}.
      - The central canal at {side} is not described.
    near_misses:
      - "{He} asked whether a disc can ever press on the cord."
      - A man at {his} church had surgery for cord compression.
      - The scan was ordered to look at both cord and roots.
  arm_pain:
    type: choice
    label: Pattern of the pain
    kind: visit
    document: Neurosurgical consultation
    topics: [arm pain, radicular, radiation]
    says:
      radicular:
        - An electric pain shoots from the neck down one arm in a narrow dermatomal stripe.
        - Tilting the head sends a burning line into the arm, relieved by resting the hand on the head.
        - Spurling's maneuver reproduces {his} usual lancinating pain along the limb.
      axial:
        - The pain stays in the neck and never goes past the shoulder blades.
        - Neither arm hurts; the ache is all in the back of the neck.
        - "{He} denies any pain in the limbs, and Spurling's maneuver gives only local soreness."
    missing:
      - Where the pain travels was not recorded.
      - The pain diagram was left unmarked, and I did not go over it.
    near_misses:
      - "{He} had tennis elbow ten years ago."
      - Neck surgery does more for arm pain than for neck pain, as a rule.
      - "{His} mother had shingles down one arm."
  strength:
    type: number
    label: Grade of the weakest arm muscle
    range: [3, 5]
    kind: visit
    document: Neurosurgical consultation
    topics: [strength, weakness, motor]
    says:
      - No muscle in either arm tests below {value}/5, which is the lowest grade found.
      - Taking the arms group by group, the poorest MRC grade is {value}.
      - The minimum on manual testing of the upper limbs is {value} of 5.
    missing:
      - Pain made {him} give way, and power could not be graded.
      - Formal motor testing was not done.
  long_tract:
    type: choice
    label: Upper motor neuron signs
    kind: visit
    document: Neurosurgical consultation
    topics: [hoffmann, hyperreflexia, babinski, clonus]
    says:
      present:
        - Flicking either middle finger flexes the thumb, and there is sustained clonus at the ankles.
        - Both great toes go up, and the knee jerks spread to the opposite thigh.
        - The legs are spastic, with 4+ reflexes and bilateral Hoffmann responses.
      absent:
        - Flicking the middle fingers does nothing, and there is no clonus or spasticity.
        - Both great toes go down, and no reflex is exaggerated.
        - Tone is normal, leg reflexes are 2+, and Hoffmann's is negative.
    missing:
      - Reflexes and plantar responses were not checked.
      - "{He} could not relax enough for reflex testing."
    near_misses:
      - "{He} is ticklish on the soles."
      - "{His} legs sometimes jerk as {he} drops off to sleep."
      - Explained what the reflex hammer is looking for.
  cord_function:
    type: number
    label: Myelopathy function grade
    unit: points
    range: [12, 18]
    kind: form
    document: Myelopathy grading sheet
    topics: [mjoa, myelopathy score]
    from:
      kind: score
      items:
        - { label: Use of the hands, range: [2, 5] }
        - { label: Walking, range: [4, 7] }
        - { label: Feeling in the hands, range: [1, 3] }
        - { label: Bladder control, range: [2, 3] }
    says:
      - Cord function grades {value} of 18.
      - The four myelopathy lines total {value}.
      - "{His} modified JOA is {value}."
    missing:
      - The myelopathy sheet was not filled out.
      - Nobody graded cord function at this visit.
  disability_index:
    type: number
    label: Neck disability index
    unit: points
    range: [16, 66]
    step: 2
    kind: form
    document: Neck disability questionnaire
    topics: [ndi, disability index]
    from: { kind: score, times: 2, items: [Neck pain, Washing and dressing, Lifting, Reading, Headache, Concentrating, Working, Driving, Sleeping, Pastimes], answers: [No trouble, Slight, Moderate, Considerable, Severe, Complete] }
    says:
      - Neck disability is {value} on the scale of 100.
      - The doubled neck questionnaire total is {value}.
      - "{His} NDI is {value}."
    missing:
      - The neck questionnaire was never handed in.
      - Coffee was spilled on the neck form, and it cannot be read.
  symptom_weeks:
    type: number
    label: Time since symptoms began
    unit: weeks
    range: [21, 50]
    kind: visit
    document: Physiatry follow-up
    topics: [onset, duration]
    from:
      kind: since
      unit: weeks
      onset: true
      says:
        - "{He} woke with the neck trouble on {date}, having had none before."
        - Everything dates from painting a ceiling on {date}.
        - The first symptom appeared on {date}, after a day of pruning.
      other:
        - A long drive on {date} stirred the neck up.
        - "{He} bought a contoured pillow on {date}."
        - On {date} {he} left work early because of the neck.
    says:
      - The neck problem will be {value} weeks old when we operate.
      - Symptoms precede the planned fusion by {value} weeks.
      - It has been a {value}-week course.
    missing:
      - "{He} gives different starting times each time {he} is asked."
      - When the neck first troubled {him} is not noted.
  therapy_weeks:
    type: number
    label: Longest continuous course of neck therapy
    unit: weeks
    range: [2, 11]
    kind: therapy
    document: Neck therapy flow sheet
    topics: [physical therapy, traction]
    from:
      kind: sessions
      measure: weeks
      name: Neck therapy
      code: "97530"
      every_days: 7
      gap_days: 14
      activities:
        - Chin tucks and deep flexor holds.
        - Soft tissue work to the upper trapezius.
        - Nerve gliding for the arms.
        - Doorway chest stretch and rows.
        - Workstation posture coaching.
        - Thoracic mobility over a roll.
    says:
      - Neck therapy continued for {value} weeks with no interruption.
      - "{He} went weekly for the neck over {value} weeks."
      - The cervical program spanned {value} unbroken weeks.
    missing:
      - The neck therapy dates were not released to us.
      - "{He} recalls some therapy for the neck, of uncertain length."
  pregabalin_weeks:
    type: number
    label: Longest continuous course of a nerve pain drug at a therapeutic dose
    unit: weeks
    range: [2, 10]
    step: 2
    kind: visit
    document: Physiatry follow-up
    topics: [pregabalin, neuropathic, medication]
    from: { kind: fills, measure: weeks, drug: Pregabalin, dose: 150 mg twice daily, low_dose: 25 mg at bedtime, days_supply: 14, gap_days: 7 }
    says:
      - Pregabalin 300 mg a day was maintained for {value} weeks.
      - "{He} was on a working dose of pregabalin for {value} weeks together."
      - Therapeutic pregabalin lasted {value} weeks.
    missing:
      - A nerve pill was tried, but neither dose nor length is known.
      - The state prescription database was down, so pregabalin use is unconfirmed.
  epidural:
    type: choice
    label: Cervical epidural steroid injection
    kind: visit
    document: Physiatry follow-up
    topics: [epidural, injection]
    says:
      done:
        - Dexamethasone was delivered by the interlaminar route at C7-T1, and the benefit faded in days.
        - "{He} has been through a fluoroscopic steroid injection into the neck's epidural space, to little effect."
        - The C7-T1 ESI went smoothly but gave no lasting change.
      not_done:
        - "{He} has had trigger point shots in the trapezius, but no spinal injection."
        - A neck epidural was scheduled, and {he} backed out; none has been given.
        - "{He} will not consider needles near the spine and has had none."
    missing:
      - "{He} had some sort of shot at a pain clinic and cannot describe it."
      - Interventional history is not documented.
    near_misses:
      - "{His} sister had an epidural in childbirth."
      - A brochure on spinal injections is in {his} folder.
      - A neighbor swears by neck epidurals.
  nicotine:
    type: choice
    label: Use of nicotine
    kind: form
    document: Fusion readiness interview
    topics: [nicotine, smoking, vaping]
    says:
      none:
        - Gave up cigarettes twenty years ago and uses no vape, pouch, gum or patch.
        - Has never used tobacco or nicotine in any form.
        - Chews ordinary mint gum; takes nothing containing nicotine.
      uses:
        - Has given up cigarettes and now vapes 5% salts through the day.
        - Does not smoke, but keeps a 6 mg pouch in the lip most of the time.
        - Dips a can of snuff every few days.
    missing:
      - The tobacco and vaping questions were passed over.
      - Declined to answer about nicotine.
    near_misses:
      - "{His} father was a heavy smoker."
      - The fusion booklet has a page on nicotine and bone.
      - The hospital campus is smoke-free.
  t_score:
    type: number
    label: Lowest bone density T-score
    range: [-3.2, 0.6]
    step: 0.1
    kind: test
    document: Fusion readiness results
    topics: [bone density, t-score, dxa]
    says:
      - The poorest site on DXA has a T-score of {value}.
      - Femoral neck T-score {value}, the lowest of those measured.
      - Densitometry bottoms out at T {value}.
    missing:
      - The density scan has been ordered and not yet done.
      - "{He} missed the DXA appointment."
  a1c:
    type: number
    label: Hemoglobin A1c
    unit: "%"
    range: [5.2, 9]
    step: 0.1
    kind: test
    document: Fusion readiness results
    topics: [a1c, glucose]
    says:
      - Screening glycated hemoglobin before fusion, {value}%; primary care follows up any result in the diabetic range.
      - The fingerstick A1c analyzer read {value}%.
      - A1c on the readiness panel is {value}%.
    missing:
      - The A1c cartridge gave an error and was not repeated.
      - No A1c accompanies the readiness panel.
  neck_radiation:
    type: choice
    label: Past radiotherapy to the neck
    kind: form
    document: Fusion readiness interview
    topics: [radiation, radiotherapy]
    says:
      absent:
        - Has never had radiation treatment to any part of the body.
        - Only diagnostic X-rays of the neck, never therapy.
        - No head or neck tumor, and no irradiation.
      present:
        - Had seven weeks of external beam treatment to the throat and nodes for tonsil cancer years ago.
        - Received mantle-field irradiation, taking in the neck, for Hodgkin disease in youth.
        - Larynx cancer was cured with 66 Gy a decade ago.
    near_misses:
      - "{He} worries about the dose from so many X-rays."
      - An uncle had radiation for throat cancer.
      - "{He} asked if MRI involves radiation, and was told no."
  motor_neuron_disease:
    type: choice
    label: Motor neuron disease
    kind: visit
    document: Physiatry follow-up
    topics: [als, fasciculation, emg]
    says:
      absent:
        - The tongue is full and still, and nothing suggests anterior horn cell disease.
        - Needle study of the legs and thoracic muscles was normal, ruling against a diffuse neuronal disorder.
        - I find no evidence of ALS.
      present:
        - The neuromuscular clinic has diagnosed early ALS on denervation in three body regions.
        - Tongue fasciculations and widespread EMG changes led neurology to a firm diagnosis of amyotrophic lateral sclerosis.
        - "{He} has recently been confirmed to have Lou Gehrig's disease."
    near_misses:
      - A twitching eyelid sent {him} reading about ALS.
      - A former boss died of motor neuron disease.
      - "{He} once took part in an ALS fundraiser."
  disc_infection:
    type: choice
    label: Infection of a cervical disc or vertebra
    kind: imaging
    document: MRI of the cervical spine
    topics: [discitis, abscess, infection]
    says:
      absent:
        - The endplates are sharp, and there is no prevertebral fluid.
        - Fatty endplate change is degenerative; nothing suggests sepsis.
        - No collection or destructive process is present.
      present:
        - The C3-4 endplates are eroded around a fluid-bright disc, with a prevertebral abscess.
        - There is spondylodiscitis at C7-T1 with surrounding phlegmon.
        - Pus in the C3-4 interspace extends into the longus colli, diagnostic of pyogenic discitis.
    near_misses:
      - Wound infection follows about one in two hundred of these operations.
      - "{He} had swollen neck glands with mononucleosis as a student."
      - The nose is swabbed for staph as a routine.
