id: IMG-CERVICAL-MRI
title: Cervical spine MRI
area: imaging
family: cervical-spine
background: >
  Neck pain usually eases with exercise, so a scan is reserved for disability that persists. Signs of spinal cord
  compression call for imaging without a trial of treatment. Everyone is screened for metal before entering the
  magnet.
service:
  code: "72141"
  name: MRI of the cervical spine without contrast
  type: radiology
  sites: [office, outpatient_hospital]
patient:
  age: [30, 76]
  specialty: Physical Medicine and Rehabilitation
  diagnoses: [{ code: M54.2, name: Cervicalgia }]
  story:
    - "{name} has neck pain that is worse after desk work."
    - "{name} describes an ache at the base of the neck that spreads toward the shoulder blade."
    - Turning to check traffic brings on pain in {his} neck. There was no injury.
criteria:
  all:
    - any:
        - all:
            - id: neck_disability
              text: A Neck Disability Index of {at_least}% or more, scored within {within_days} days.
              fact: neck_disability_index
              at_least: [30, 36, 40]
              within_days: [60, 90, 120]
            - id: conservative_care
              text: At least {at_least} weeks of supervised physical therapy without enough relief.
              fact: therapy_weeks
              at_least: [4, 6, 8]
        - id: cord_signs
          text: Signs of spinal cord compression on examination, such as a Hoffmann sign with brisk reflexes, or sustained clonus.
          fact: myelopathy_signs
          is: present
    - id: magnet_safety
      text: A safety screening form that clears the member for MRI.
      fact: mri_clearance
      is: cleared
context:
  Physical therapy summary:
    - Sessions covered deep neck flexor training and posture.
    - Treatment combined gentle traction, mobilization and a home program.
    - "{He} was taught shoulder blade exercises and desk setup."
  Neck function questionnaire:
    - Completed by the patient on paper.
    - Items cover reading, driving, work and sleep.
    - Given in English, without help from staff.
facts:
  neck_disability_index:
    type: number
    label: Neck Disability Index
    unit: "%"
    range: [10, 64]
    step: 2
    kind: test
    document: Neck function questionnaire
    topics: [ndi, disability index, questionnaire, neck function]
    says:
      - "Neck Disability Index: {value}%."
      - The ten NDI items convert to {value}%.
      - "{His} answers give an NDI of {value}%."
    missing:
      - Half of the items were left blank, so no index was calculated.
      - The second page was not returned, and the NDI could not be scored.
  therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 14]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, therapy, conservative care, rehab]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - "{value} weeks of clinic sessions left the neck pain unchanged."
      - "{name} finished {value} weeks with us, without useful relief."
      - The course closed after week {value}; goals for neck comfort were not reached.
    missing:
      - "{He} had therapy at another clinic before this evaluation, but cannot say for how long, and sent no records."
      - The attendance log could not be retrieved, so the length of the course is unknown.
  myelopathy_signs:
    type: choice
    label: Spinal cord signs on examination
    kind: visit
    document: Spine clinic note
    topics: [myelopathy, reflexes, hoffmann, clonus, babinski]
    says:
      present:
        - Reflexes are 3+ in all limbs, with a Hoffmann sign in both hands.
        - Ankle clonus does not fade on either side, and both toes go up.
        - Gait is spastic, knee jerks are brisk, and Hoffmann is positive on the right.
      absent:
        - Reflexes are 2+ and even, toes go down, and tandem gait is steady.
        - Hoffmann, Babinski and clonus were each sought and none was found.
        - Tone, gait and reflexes are normal in all four limbs.
    missing:
      - The neurological examination was deferred.
      - Reflexes and gait were not tested at this visit.
  mri_clearance:
    type: choice
    label: MRI safety screening result
    kind: form
    document: MRI safety screening form
    topics: [mri safety, screening, implant, metal]
    says:
      cleared:
        - "Screening result: cleared for MRI"
        - "Technologist decision: safe to scan"
        - "Implant and metal review: nothing of concern, may enter the magnet"
      barred:
        - "Screening result: not cleared for MRI"
        - "Technologist decision: do not scan, metal fragment in the eye"
        - "Implant and metal review: unsafe ear implant, barred from the magnet"
