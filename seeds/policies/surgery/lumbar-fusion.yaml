id: SUR-LUMBAR-FUSION
title: Lumbar spinal fusion
area: surgery
family: lumbar-spine
background: >
  Fusion treats a segment that moves too much, and does little for back pain alone. Therapy comes first unless a nerve
  is losing function. Nicotine hinders the growth of bone across the graft.
service:
  code: "22612"
  name: Posterolateral lumbar fusion at one level
  type: surgical
  sites: [inpatient_hospital, outpatient_hospital]
add_on: { code: "22840", name: Posterior fixation across one level, covered: true }
patient:
  age: [45, 76]
  specialty: Neurosurgery
  diagnoses: [{ code: M43.16, name: "Spondylolisthesis, lumbar region" }]
  story:
    - "{name} has low back pain that spreads to the right leg on standing."
    - "{He} leans on the cart to ease back and buttock pain when shopping."
    - "{name} feels a painful catch in the low back on straightening up."
criteria:
  all:
    - id: segment_instability
      text: At least {at_least} mm of translation between flexion and extension at the level to be fused, on radiographs taken within {within_days} days.
      fact: lumbar_translation
      at_least: [3, 4, 5]
      within_days: [120, 180, 365]
    - any:
        - all:
            - id: conservative_care
              text: At least {at_least} weeks of supervised physical therapy without enough relief.
              fact: back_therapy_weeks
              at_least: [8, 12, 16]
            - id: disability_score
              text: Oswestry Disability Index of {at_least}% or higher.
              fact: oswestry
              at_least: [30, 36, 40]
        - id: progressive_weakness
          text: Leg weakness that is worsening on examination.
          fact: leg_weakness
          is: present
    - id: no_nicotine_use
      text: No current use of tobacco or nicotine.
      fact: nicotine_use
      is: absent
      exclusion: true
context:
  Lumbar flexion and extension radiographs:
    - There are five lumbar vertebrae, with preserved heights.
    - Standing lateral views were obtained. No compression fracture.
    - The lower facet joints show degenerative change.
  Physical therapy summary:
    - Sessions covered trunk stabilization and hip stretching.
    - "{He} was taught safe lifting and pacing."
    - The program included a recumbent bicycle and manual therapy.
facts:
  lumbar_translation:
    type: number
    label: Translation between flexion and extension
    unit: mm
    range: [1, 8]
    step: 0.5
    kind: imaging
    document: Lumbar flexion and extension radiographs
    topics: [flexion, translation, instability, radiograph]
    says:
      - L4 moves {value} mm on L5 between flexion and extension.
      - "Dynamic translation at L4-5: {value} mm."
      - The L4-5 slip changes by {value} mm from the extension view to the flexion view.
    missing:
      - "{He} could not bend far enough for motion at L4-5 to be measured."
      - The extension view is blurred, so translation was not calculated.
  back_therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 24]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, conservative care, rehab]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - Back and leg pain persist unchanged after {value} weeks of sessions.
      - "{name} attended for {value} weeks and can stand no longer than before."
      - Discharged after week {value} without meaningful relief.
    missing:
      - The number of weeks attended was lost when our records moved.
      - Part of the course was given elsewhere, and its total length is unknown.
  oswestry:
    type: number
    label: Oswestry Disability Index
    unit: "%"
    range: [16, 68]
    step: 2
    kind: visit
    document: Spine surgery consultation
    topics: [oswestry, odi, disability score]
    says:
      - Oswestry score today is {value}%.
      - "{His} answers give an ODI of {value}%."
      - "Oswestry Disability Index: {value}%."
    missing:
      - Too many Oswestry items were skipped to score it.
      - The disability questionnaire was not handed out.
  leg_weakness:
    type: choice
    label: Worsening leg weakness on examination
    kind: visit
    document: Spine surgery consultation
    topics: [weakness, strength, foot drop, motor exam]
    says:
      present:
        - Right ankle dorsiflexion has fallen from 4/5 to 3/5 between examinations.
        - "{He} can no longer heel-walk on the right, and the foot tests weaker at each visit."
        - Serial testing shows a deepening right foot drop.
      absent:
        - Power is 5/5 throughout both legs.
        - "{He} walks on heels and toes, and no muscle group tests weak."
        - Motor testing of the legs remains normal.
    missing:
      - Pain prevented reliable testing of leg strength.
      - The motor examination was deferred.
  nicotine_use:
    type: choice
    label: Current tobacco or nicotine use
    kind: visit
    document: Spine surgery consultation
    topics: [nicotine, smoking, tobacco, vaping]
    says:
      absent:
        - "{He} has never used tobacco or nicotine."
        - "{He} gave up cigarettes years ago and has used nothing in their place."
        - "{He} denies smoking, vaping and all other nicotine products."
      present:
        - "{He} smokes half a pack a day."
        - "{He} no longer smokes, but vapes nicotine daily."
        - "{He} chews tobacco and is not ready to stop."
