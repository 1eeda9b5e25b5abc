id: THR-SHOULDER-PT
title: Continued physical therapy for the shoulder
area: therapy
family: shoulder
background: More visits are worthwhile while the shoulder is still impaired and is measurably responding. After a plateau,
  exercise at home does as well.
service:
  code: "97110"
  name: Therapeutic exercise
  type: rehab_therapy
  sites: [office, outpatient_hospital]
  unit: visits
  max_units: [8, 12, 16]
add_on: {code: "97026", name: Infrared light treatment, covered: false}
patient:
  age: [35, 75]
  specialty: Orthopedic Surgery
  diagnoses:
    - {code: M75.01, name: Adhesive capsulitis of the right shoulder}
  story:
    - "{name} has a stiff right shoulder that wakes {him} when {he} rolls onto it."
    - Reaching behind {his} back with the right arm is painful.
    - "{name} returns about a right shoulder that stiffened without any injury."
criteria:
  all:
    - id: measured_progress
      text: Active flexion has improved by at least {at_least} degrees since therapy began, as measured within {within_days}
        days.
      fact: flexion_gain
      at_least: [10, 15, 20]
      within_days: [45, 60, 90]
    - id: remaining_disability
      text: A current QuickDASH score of {at_least} or more.
      fact: quickdash
      at_least: [20, 25, 30]
    - id: visit_attendance
      text: At least {at_least}% of scheduled visits were attended.
      fact: attendance
      at_least: [70, 75, 80]
context:
  Physical therapy progress report:
    - Sessions include pulleys and joint mobilization.
    - Heat is applied before stretching.
    - The neck moves freely and without pain.
facts:
  flexion_gain:
    type: number
    label: Gain in active flexion
    kind: therapy
    document: Physical therapy progress report
    topics: [flexion, range of motion, progress]
    unit: degrees
    range: [0, 40]
    step: 5
    says:
      - Active flexion has gained {value} degrees since the first visit.
      - "Improvement in active forward flexion from baseline: {value} degrees."
      - "{He} actively flexes the shoulder {value} degrees farther than at intake."
    missing:
      - No baseline flexion was recorded, so the gain is unknown.
      - Motion was not remeasured.
  quickdash:
    type: number
    label: Current QuickDASH score
    kind: visit
    document: Shoulder follow-up note
    topics: [quickdash, disability, questionnaire]
    range: [8, 65]
    says:
      - QuickDASH today is {value}.
      - "{He} scores {value} on the QuickDASH."
      - Today's arm questionnaire (QuickDASH) totals {value} of 100.
    missing:
      - Too many QuickDASH items were skipped to score it.
      - The QuickDASH was not handed out.
  attendance:
    type: number
    label: Scheduled visits attended
    kind: therapy
    document: Physical therapy progress report
    topics: [attendance, missed visits, cancellations]
    unit: "%"
    range: [50, 100]
    step: 5
    says:
      - "{He} kept {value}% of appointments."
      - Attendance stands at {value}%.
      - Of the visits booked, {value}% were completed.
    missing:
      - Attendance figures could not be retrieved.
      - Cancellations were not tracked.
