id: IMG-LUNG-SCREEN
title: Low-dose CT lung cancer screening
area: imaging
family: lung
background: >
  Screening saves lives among older people who have smoked heavily. At lower risk, false alarms and needless biopsies
  outweigh the gain. A person with warning symptoms needs a diagnostic study instead.
service:
  code: "71271"
  name: Low-dose screening CT of the chest
  type: radiology
  sites: [office, outpatient_hospital]
patient:
  age: [42, 77]
  specialty: Family Medicine
  diagnoses: [{ code: Z12.2, name: Encounter for lung cancer screening }]
  story:
    - "{name} is here to go over preventive care."
    - "{name} asks which cancer checks {he} should have, after a friend's diagnosis."
    - "{name} comes for a routine review of vaccines and health risks."
criteria:
  all:
    - id: smoking_exposure
      text: A smoking history of at least {at_least} pack-years, assessed within {within_days} days.
      fact: pack_years
      at_least: [15, 20, 25, 30]
      within_days: [180, 270, 365]
    - id: screening_age
      text: Age {at_least} or older.
      fact: age
      at_least: [48, 50, 55]
    - id: shared_decision
      text: A signed form that records a shared decision about screening.
      fact: decision_form
      is: signed
    - id: no_warning_symptoms
      text: No coughing of blood or unexplained weight loss.
      fact: cancer_symptoms
      is: absent
      exclusion: true
context:
  Tobacco history assessment:
    - Taken by a nurse in a structured interview.
    - "{He} has not used chewing tobacco or pipes."
    - Written material on tobacco and health was provided.
facts:
  pack_years:
    type: number
    label: Cigarette smoking history
    unit: pack-years
    range: [6, 55]
    kind: test
    document: Tobacco history assessment
    topics: [pack-years, smoking, cigarettes, tobacco]
    says:
      - Lifetime cigarette use comes to {value} pack-years.
      - "{He} has a {value} pack-year history."
      - Adding up each period of smoking gives {value} pack-years.
    missing:
      - "{He} could not estimate daily use, so pack-years were not calculated."
      - Cigarette use is noted, without an amount or duration.
  decision_form:
    type: choice
    label: Shared decision form
    kind: form
    document: Screening decision form
    topics: [shared decision, counseling, consent, signature]
    says:
      signed:
        - "Shared decision discussion: held, signed by patient and clinician"
        - "Patient signature after counseling on benefits and harms: on file"
        - "Joint decision to screen: recorded and signed"
      unsigned:
        - "Shared decision discussion: not held, form unsigned"
        - "Patient signature after counseling on benefits and harms: declined"
        - "Joint decision to screen: patient left without signing"
  cancer_symptoms:
    type: choice
    label: Hemoptysis or unexplained weight loss
    kind: visit
    document: Preventive care visit
    topics: [hemoptysis, weight loss, blood in sputum, symptoms]
    says:
      absent:
        - Weight is steady, and {he} has never coughed up blood.
        - "{He} lost a few pounds on purpose by dieting, and denies hemoptysis."
        - Asked about bloody sputum and weight loss, {he} reports neither.
      present:
        - "{He} has been coughing up streaks of blood in the mornings."
        - "{He} has lost 18 pounds without trying, and no cause is known."
        - There is no fever, but {his} sputum has repeatedly contained blood.
