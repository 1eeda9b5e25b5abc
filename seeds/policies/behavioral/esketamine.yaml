id: BH-ESKETAMINE
title: Esketamine nasal spray
area: behavioral
family: depression
background: Esketamine is reserved for depression that has resisted oral treatment. Each dose raises blood pressure and can
  cause sedation, so it is given under observation within a safety program.
service:
  code: G2083
  name: Observed esketamine treatment visit, higher dose
  type: behavioral_health
  sites: [office, outpatient_hospital]
  unit: doses
  max_units: [8, 12, 16]
patient:
  age: [21, 68]
  specialty: Psychiatry
  diagnoses:
    - {code: F33.9, name: Recurrent major depressive disorder}
  story:
    - "{name} says that the days feel flat and effortful."
    - "{He} wakes early and broods, and has let hobbies lapse."
    - "{name} is discouraged by the return of {his} depression."
criteria:
  all:
    - id: rated_severity
      text: A MADRS score of {at_least} or more, within {within_days} days.
      fact: madrs
      at_least: [22, 25, 28]
      within_days: [45, 60, 90]
    - id: augmentation_trial
      text: At least {at_least} weeks of a second drug added to an antidepressant, without remission.
      fact: augmentation_weeks
      at_least: [8, 12, 16]
    - id: baseline_pressure
      text: Systolic blood pressure of {at_most} mm Hg or less.
      fact: systolic_pressure
      at_most: [140, 146, 150]
    - id: safety_enrollment
      text: The member is enrolled in the drug safety (REMS) program.
      fact: rems_enrollment
      is: 'yes'
context:
  Depression rating report:
    - The scale was offered in a private room.
    - No interpreter was needed.
    - The purpose of the rating was explained.
facts:
  madrs:
    type: number
    label: MADRS score
    kind: test
    document: Depression rating report
    topics: [madrs, depression score, severity]
    range: [14, 44]
    says:
      - "MADRS total: {value}."
      - The Montgomery-Asberg rating came to {value}.
      - The interviewer scored {him} at {value} of 60 on the MADRS.
    missing:
      - The MADRS interview was cut short and not scored.
      - No trained rater was available.
  augmentation_weeks:
    type: number
    label: Time on augmentation
    kind: visit
    document: Psychiatric evaluation
    topics: [augmentation, aripiprazole, add-on drug]
    unit: weeks
    range: [4, 24]
    step: 4
    claim: {code: RX-ARIPIPRAZOLE, name: Aripiprazole tablets, weeks: 4}
    says:
      - Aripiprazole was added to {his} antidepressant for {value} weeks without remission.
      - After {value} weeks of aripiprazole on top of an antidepressant, {he} remains depressed.
      - Antidepressant augmentation with aripiprazole ran {value} weeks and did not lift the episode.
    missing:
      - "{He} cannot recall how long aripiprazole was taken."
      - The augmentation dates are missing from outside records.
  systolic_pressure:
    type: number
    label: Systolic blood pressure
    kind: visit
    document: Psychiatric evaluation
    topics: [blood pressure, systolic, hypertension]
    unit: mm Hg
    range: [108, 172]
    step: 2
    says:
      - Systolic pressure is {value} mm Hg.
      - "Seated systolic BP: {value} mm Hg."
      - The cuff gave a systolic reading of {value} mm Hg.
    missing:
      - Vital signs were not taken.
      - No blood pressure was entered.
  rems_enrollment:
    type: choice
    label: Enrollment in the safety program
    kind: form
    document: Safety program form
    topics: [rems, enrollment, safety program]
    says:
      'yes':
        - "REMS enrollment: confirmed"
        - "Safety program status: enrolled, nothing outstanding"
        - "Patient registered with REMS: yes"
      'no':
        - "REMS enrollment: declined by patient"
        - "Safety program status: not enrolled"
        - "Patient registered with REMS: no"
