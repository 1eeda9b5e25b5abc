id: SUR-CERVICAL-DISC
title: Cervical disc replacement
area: surgery
family: cervical-spine
background: >
  An artificial disc relieves pressure on a nerve while keeping the neck mobile. Arm pain often settles with therapy,
  but signs of cord injury should not wait. The implant can sink into weak bone.
service:
  code: "22856"
  name: Artificial cervical disc at one level
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [30, 60]
  specialty: Neurosurgery
  diagnoses: [{ code: M50.222, name: Cervical disc displacement at C5-C6 }]
  story:
    - "{name} has neck pain that travels down the right arm to the thumb."
    - Looking up sends tingling into {his} right forearm.
    - "{name} rests the right hand on {his} head to ease pain in the neck and arm."
criteria:
  all:
    - id: disc_protrusion
      text: A disc protrusion of at least {at_least} mm at the level to be treated, on MRI done within {within_days} days.
      fact: cervical_protrusion
      at_least: [3, 4, 5]
      within_days: [90, 180, 270]
    - any:
        - all:
            - id: conservative_care
              text: At least {at_least} weeks of supervised physical therapy without enough relief.
              fact: neck_therapy_weeks
              at_least: [6, 8, 10]
            - id: neck_disability
              text: Neck Disability Index of {at_least}% or higher.
              fact: neck_disability_index
              at_least: [30, 36, 40]
        - id: cord_signs
          text: Signs of myelopathy on examination.
          fact: myelopathy_signs
          is: present
    - id: bone_strength
      text: Lowest bone density T-score of {at_least} or higher (that is, no more negative).
      fact: lowest_t_score
      at_least: [-2, -1.5, -1]
context:
  Cervical spine MRI:
    - The craniocervical junction is normal.
    - Vertebral heights and marrow signal are preserved.
    - The soft tissues of the neck are unremarkable.
  Physical therapy summary:
    - Sessions included traction and nerve glides.
    - Deep neck flexor training was taught.
    - "{His} desk posture was reviewed."
  Bone density report:
    - The lumbar spine and left hip were scanned.
    - "{He} took no calcium tablets on the morning of the scan."
    - No metal lies in the scanned regions.
facts:
  cervical_protrusion:
    type: number
    label: Size of the disc protrusion
    unit: mm
    range: [2, 8]
    step: 0.5
    kind: imaging
    document: Cervical spine MRI
    topics: [mri, protrusion, herniation, disc size]
    says:
      - The C5-6 disc protrudes {value} mm toward the right.
      - At C5-6 there is a right paracentral protrusion of {value} mm.
      - "C5-6: disc material extends {value} mm behind the vertebral margin."
    missing:
      - Swallowing artifact prevents measurement at C5-6.
      - Axial images through C5-6 were not completed, and the disc was not sized.
  neck_therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 16]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, conservative care, traction]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - Arm pain is no better after {value} weeks of sessions.
      - "{name} came for {value} weeks, without lasting benefit."
      - The course ran {value} weeks, and symptoms ended where they began.
    missing:
      - Dates of attendance are unavailable.
      - "{He} transferred in partway, and we do not know the total weeks of care."
  neck_disability_index:
    type: number
    label: Neck Disability Index
    unit: "%"
    range: [14, 66]
    step: 2
    kind: visit
    document: Spine surgery consultation
    topics: [ndi, neck disability, questionnaire]
    says:
      - NDI today is {value}%.
      - "{He} scores {value}% on the Neck Disability Index."
      - The neck disability questionnaire totals {value}%.
    missing:
      - The NDI was returned with its second page blank.
      - No neck disability questionnaire was given today.
  myelopathy_signs:
    type: choice
    label: Signs of myelopathy
    kind: visit
    document: Spine surgery consultation
    topics: [myelopathy, hoffmann, clonus, gait]
    says:
      present:
        - Bilateral Hoffmann signs and sustained clonus point to cord involvement.
        - "{He} cannot tandem walk, and both toes are upgoing, in keeping with myelopathy."
        - Gait is spastic and the legs are hyperreflexic, a myelopathic picture.
      absent:
        - Gait is steady, and Hoffmann and Babinski signs are negative.
        - I find no long-tract signs.
        - Tandem gait, hand dexterity and reflexes are normal, arguing against myelopathy.
    missing:
      - Reflexes and gait were not examined today.
      - Testing for long-tract signs was put off because of pain.
  lowest_t_score:
    type: number
    label: Lowest bone density T-score
    range: [-3.2, 0.6]
    step: 0.1
    kind: test
    document: Bone density report
    topics: [t-score, bone density, dxa, osteoporosis]
    says:
      - The lowest T-score is {value}, at the femoral neck.
      - "Lowest T-score across all sites: {value}."
      - The total hip gives the lowest T-score, {value}.
    missing:
      - The scanner failed calibration, so T-scores are not reported.
      - Positioning was inadequate, and no site could be scored.
