id: IMG-SHOULDER-MRI
title: Shoulder MRI
area: imaging
family: shoulder
background: >
  MRI is used to plan rotator cuff repair. A humeral head that has ridden up toward the acromion marks a tear that is
  unlikely to be repairable. Therapy comes first, unless the arm cannot be held up.
service:
  code: "73221"
  name: MRI of the shoulder without contrast
  type: radiology
  sites: [office, outpatient_hospital]
patient:
  age: [38, 74]
  specialty: Orthopedic Surgery
  diagnoses: [{ code: M25.511, name: Pain in right shoulder }]
  story:
    - "{name} has right shoulder pain when reaching for a shelf."
    - The right shoulder wakes {name} when {he} rolls onto it.
    - "{name} first noticed pain in the right shoulder after painting a ceiling."
criteria:
  all:
    - id: subacromial_space
      text: An acromiohumeral distance of at least {at_least} mm on radiographs taken within {within_days} days.
      fact: acromiohumeral_distance
      at_least: [5, 6, 7]
      within_days: [90, 180, 365]
    - any:
        - id: conservative_care
          text: At least {at_least} weeks of supervised physical therapy without enough relief.
          fact: therapy_weeks
          at_least: [4, 6, 8, 12]
        - id: drop_arm
          text: A positive drop-arm test on examination.
          fact: drop_arm_test
          is: positive
    - id: no_recent_scan
      text: No MRI of the same shoulder in the past year.
      fact: prior_shoulder_mri
      is: "no"
      exclusion: true
context:
  Physical therapy summary:
    - Sessions covered cuff and scapular strengthening.
    - Treatment combined stretching, pulleys and resistance bands.
    - "{He} was taught sleep positions and home exercises."
  Shoulder radiographs:
    - No fracture or dislocation of the right shoulder.
    - No calcific deposit is seen.
    - The visible lung apex is clear.
facts:
  acromiohumeral_distance:
    type: number
    label: Acromiohumeral distance
    unit: mm
    range: [2, 13]
    kind: imaging
    document: Shoulder radiographs
    topics: [radiograph, x-ray, acromiohumeral, humeral head]
    says:
      - The right acromiohumeral interval is {value} mm.
      - The humeral head lies {value} mm below the acromion.
      - "Acromiohumeral distance on the AP view: {value} mm."
    missing:
      - The projection is too oblique to measure the acromiohumeral interval.
      - The acromion is cut off on the AP view, and no distance is given.
  therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 16]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, therapy, conservative care, rehab]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - After {value} weeks of supervised sessions, reaching is as painful as before.
      - "{name} completed {value} weeks without lasting relief."
      - Care ended at the close of week {value}, with shoulder pain goals unmet.
    missing:
      - "{He} had therapy at another clinic before this evaluation, but cannot say for how long, and sent no records."
      - The attendance log could not be retrieved, so the length of the course is unknown.
  drop_arm_test:
    type: choice
    label: Drop-arm test
    kind: visit
    document: Orthopedic consultation
    topics: [drop arm, cuff strength, abduction, shoulder exam]
    says:
      positive:
        - Placed at 90 degrees of abduction, the right arm falls to {his} side.
        - Drop-arm test is positive on the right.
        - "{He} cannot lower the raised right arm under control; it gives way at once."
      negative:
        - "{He} lowers the right arm from overhead slowly and under control."
        - The drop-arm sign could be tested fully and is absent.
        - The right arm holds at 90 degrees and comes down smoothly, though it aches.
    missing:
      - Cuff testing was postponed at {his} request.
      - The drop-arm maneuver was not attempted.
  prior_shoulder_mri:
    type: choice
    label: MRI of the same shoulder in the past year
    kind: visit
    document: Orthopedic consultation
    topics: [prior mri, earlier scan, outside imaging]
    says:
      "no":
        - The right shoulder has never had an MRI.
        - "{His} one previous MRI was of an ankle."
        - An MRI of the left shoulder was done years ago; the right has not been scanned.
      "yes":
        - Another practice obtained an MRI of the right shoulder earlier in this episode, under six months ago.
        - "{He} brought a disc with a right shoulder MRI that is less than half a year old."
        - "This would not be the first scan: the right shoulder had an MRI within the past six months."
