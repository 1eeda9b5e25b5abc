id: SUR-ROTATOR-CUFF
title: Arthroscopic rotator cuff repair
area: surgery
family: shoulder
background: >
  Small tears often become painless with exercise. Larger tears that stay painful do better with repair, unless the
  shoulder is frozen. A surgical center is suitable for all but those at higher anesthetic risk.
service:
  code: "29827"
  name: Arthroscopic repair of the rotator cuff
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
add_on: { code: "29826", name: Arthroscopic subacromial decompression, covered: false }
patient:
  age: [42, 74]
  specialty: Orthopedic Surgery
  diagnoses: [{ code: M75.101, name: Rotator cuff tear of the right shoulder }]
  story:
    - "{name} has right shoulder pain when reaching overhead and cannot sleep on that side."
    - The right arm feels weak when {he} lifts a kettle.
    - "{name} has an ache down the outer right arm that is worse after yard work."
criteria:
  all:
    - id: tear_size
      text: A tear at least {at_least} mm wide on MRI done within {within_days} days.
      fact: cuff_tear_width
      at_least: [10, 12, 15]
      within_days: [120, 180, 365]
    - id: conservative_care
      text: At least {at_least} weeks of supervised physical therapy without enough relief.
      fact: shoulder_therapy_weeks
      at_least: [6, 8, 12]
    - id: no_frozen_shoulder
      text: No current adhesive capsulitis of the shoulder.
      fact: frozen_shoulder
      is: absent
      exclusion: true
    - any:
        - id: ambulatory_site
          text: The operation is done at an ambulatory surgical center.
          fact: site
          is: ambulatory_surgical_center
        - id: anesthesia_risk
          text: A hospital is needed because the anesthesia risk is ASA class {at_least} or higher.
          fact: asa_class
          at_least: 3
context:
  Right shoulder MRI:
    - The biceps tendon lies in its groove.
    - No fracture or marrow lesion is seen.
    - There is a little fluid in the subacromial bursa.
  Physical therapy summary:
    - Treatment included scapular control and band exercises.
    - Heat was applied before exercise and ice afterward.
    - "{He} was shown how to support the arm in bed."
facts:
  cuff_tear_width:
    type: number
    label: Width of the rotator cuff tear
    unit: mm
    range: [4, 28]
    kind: imaging
    document: Right shoulder MRI
    topics: [mri, tear size, supraspinatus, tendon]
    says:
      - The supraspinatus tear is {value} mm wide.
      - "Impression: supraspinatus tear, {value} mm in width."
      - A fluid-filled tear in the cuff spans {value} mm at its widest.
    missing:
      - Motion obscures the edges of the tear, so it could not be measured.
      - The scan was stopped before the sequences needed to size the tear.
  shoulder_therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 18]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, conservative care, rehab]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - Overhead reach remains as painful after {value} weeks of sessions.
      - "{name} attended for {value} weeks with no easing of night pain."
      - Care ended after {value} weeks in the clinic, with pain and lifting goals unmet.
    missing:
      - The start date is absent from our records, so the length of care is unknown.
      - "{He} began at another practice and cannot recall how long {he} attended."
  frozen_shoulder:
    type: choice
    label: Adhesive capsulitis
    kind: visit
    document: Shoulder consultation
    topics: [frozen shoulder, capsulitis, passive motion, stiffness]
    says:
      absent:
        - Passive motion is full in every plane.
        - The shoulder moves freely when I lift the arm, with nothing to suggest capsulitis.
        - Passive rotation matches the left side; the joint is not frozen.
      present:
        - Passive motion is blocked in all planes, typical of a frozen shoulder.
        - I cannot rotate the arm outward past neutral; {he} has developed adhesive capsulitis.
        - The capsule is globally tight, and the shoulder is now in the frozen phase.
  asa_class:
    type: number
    label: ASA physical status class
    range: [1, 4]
    kind: form
    document: Anesthesia screening form
    topics: [asa, anesthesia, anesthetic risk]
    says:
      - "ASA class: {value}"
      - "Physical status assigned by anesthesia (ASA): {value}"
      - "Preoperative ASA rating: {value}"
