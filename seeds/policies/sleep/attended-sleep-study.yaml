id: SLP-ATTENDED-STUDY
title: Attended sleep study
area: sleep
family: sleep-apnea
background: >
  A home test diagnoses sleep apnea well in otherwise healthy adults. A night in the laboratory is for sleepy people
  in whom a home test is unreliable, because they may be underbreathing as well as obstructing.
service:
  code: "95810"
  name: Overnight polysomnography with a technologist
  type: medical
  sites: [office, outpatient_hospital]
patient:
  age: [25, 76]
  specialty: Sleep Medicine
  diagnoses: [{ code: R06.83, name: Snoring }]
  story:
    - "{name} snores loudly, and {his} partner has heard pauses in breathing."
    - "{name} sometimes wakes gasping, with a dry mouth."
    - "{He} was referred for snoring and restless nights."
criteria:
  all:
    - id: daytime_sleepiness
      text: An Epworth Sleepiness Scale score of at least {at_least}, recorded within {within_days} days.
      fact: epworth
      at_least: [9, 10, 11, 12]
      within_days: [90, 120, 180]
    - any:
        - id: hypoventilation_risk
          text: A body mass index of at least {at_least}.
          fact: bmi
          at_least: [40, 45, 50]
        - id: neuromuscular_disease
          text: A diagnosed neuromuscular disease that weakens breathing.
          fact: respiratory_muscle_disease
          is: present
        - id: opioid_therapy
          text: Daily long-term opioid treatment.
          fact: daily_opioid
          is: "yes"
context:
  Sleepiness questionnaire:
    - The questionnaire asks about dozing in eight everyday situations.
    - Given on paper in the waiting room.
    - The English version was used.
facts:
  epworth:
    type: number
    label: Epworth Sleepiness Scale score
    range: [4, 22]
    kind: test
    document: Sleepiness questionnaire
    topics: [epworth, sleepiness, dozing]
    says:
      - "Epworth total: {value} of 24."
      - "{He} scores {value} on the Epworth scale."
      - The eight ESS items add up to {value}.
    missing:
      - Three items were left blank, so the Epworth was not totaled.
      - The Epworth sheet was not returned.
  bmi:
    type: number
    label: Body mass index
    unit: kg/m2
    range: [26, 56]
    step: 0.1
    kind: visit
    document: Sleep medicine consultation
    topics: [bmi, body mass, weight]
    says:
      - BMI is {value} kg/m2.
      - Today's height and weight give a body mass index of {value}.
      - "Measured in clinic: BMI {value}."
    missing:
      - The scale was out of service, so BMI was not calculated.
      - Height was not measured, and no BMI is available.
  respiratory_muscle_disease:
    type: choice
    label: Neuromuscular disease affecting breathing
    kind: visit
    document: Sleep medicine consultation
    topics: [neuromuscular, diaphragm, dystrophy, myasthenia]
    says:
      present:
        - "{He} has myotonic dystrophy with weakness of the diaphragm."
        - Myasthenia gravis has left {his} breathing muscles weak.
        - Because of Pompe disease, {his} respiratory muscles do not reach normal strength.
      absent:
        - "{He} has no nerve or muscle disease."
        - An uncle had muscular dystrophy; {he} is unaffected and breathes with normal strength.
        - History and examination are negative for any neuromuscular disorder.
    missing:
      - The neurological history was not reviewed.
      - A muscle disorder was once queried elsewhere, and the outcome is unknown.
  daily_opioid:
    type: choice
    label: Daily long-term opioid use
    kind: visit
    document: Sleep medicine consultation
    topics: [opioid, morphine, methadone, pain medicine]
    says:
      "yes":
        - An outside pain clinic has kept {him} on daily morphine for years.
        - "{He} takes methadone every day through a long-term program."
        - "{He} has not gone a day without oxycodone, prescribed elsewhere, in over a year."
      "no":
        - "{He} takes no opioids."
        - "{He} had oxycodone briefly after dental work years ago, and no opioid since."
        - For aches {he} uses acetaminophen and nothing stronger.
    missing:
      - "{He} takes something from an outside pain clinic but cannot name it."
      - Opioid use was not asked about.
