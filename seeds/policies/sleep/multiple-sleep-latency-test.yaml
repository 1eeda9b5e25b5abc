id: SLP-LATENCY-TEST
title: Multiple sleep latency test
area: sleep
family: narcolepsy
background: >
  Timed daytime naps help to diagnose narcolepsy and idiopathic hypersomnia. Short nights and sleep apnea give the
  same result, so both are ruled out first. Medicines that alter sleep must be reviewed beforehand.
service:
  code: "95805"
  name: Daytime nap study of sleep latency
  type: medical
  sites: [office, outpatient_hospital]
patient:
  age: [18, 55]
  specialty: Sleep Medicine
  diagnoses: [{ code: G47.10, name: "Hypersomnia, unspecified" }]
  story:
    - "{name} says {he} never feels refreshed on waking."
    - "{name} was referred over the question of narcolepsy."
    - "{He} reports vivid dreams and trouble staying alert at work."
criteria:
  all:
    - id: daytime_sleepiness
      text: An Epworth Sleepiness Scale score of at least {at_least}, recorded within {within_days} days.
      fact: epworth
      at_least: [10, 11, 12, 14]
      within_days: [90, 120, 180]
    - id: sufficient_sleep
      text: An average of at least {at_least} hours of sleep a night on actigraphy.
      fact: nightly_sleep
      at_least: [6, 6.5, 7]
    - id: apnea_ruled_out
      text: An apnea-hypopnea index of {at_most} events an hour or less on an overnight study.
      fact: ahi
      at_most: [5, 10, 15]
    - id: medication_plan
      text: The ordering clinician attests that medicines that alter sleep will be held before the test, or that none is taken.
      fact: medication_attestation
      is: attested
context:
  Sleepiness questionnaire:
    - The questionnaire asks about dozing in eight everyday situations.
    - Given on paper in the waiting room.
    - The English version was used.
  Actigraphy report:
    - The device was issued for the nondominant wrist.
    - A paper sleep log was provided as well.
    - Movement was sampled in one-minute intervals.
  Overnight sleep study report:
    - The recording was made overnight without any breathing treatment.
    - Sensors were applied for airflow, effort and oximetry.
    - "{He} spent time both on {his} back and on {his} side."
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
  nightly_sleep:
    type: number
    label: Average nightly sleep on actigraphy
    unit: hours
    range: [4.5, 9.5]
    step: 0.1
    kind: test
    document: Actigraphy report
    topics: [actigraphy, sleep time, hours of sleep]
    says:
      - Sleep averaged {value} hours a night.
      - "Mean nightly sleep time: {value} hours."
      - The wrist monitor shows {value} hours of sleep per night on average.
    missing:
      - The battery failed, and no average could be derived.
      - The device was off the wrist on too many nights to estimate sleep time.
  ahi:
    type: number
    label: Apnea-hypopnea index
    unit: events per hour
    range: [0, 24]
    kind: test
    document: Overnight sleep study report
    topics: [ahi, apnea-hypopnea index, sleep study, events per hour]
    says:
      - The apnea-hypopnea index is {value} per hour.
      - Apneas and hypopneas together averaged {value} an hour.
      - "Overall AHI: {value} events per hour."
    missing:
      - The airflow signal was lost, and no AHI could be calculated.
      - Respiratory scoring is pending, so the AHI is not yet known.
  medication_attestation:
    type: choice
    label: Attestation about sleep-altering medicines
    kind: form
    document: Pretest medication attestation
    topics: [washout, attestation, stimulants, medication hold]
    says:
      attested:
        - "Sleep-altering medicines held or not in use: attested"
        - "Clinician confirms testing free of sleep-altering drugs: yes"
        - "Washout attestation: signed, any such medicine will be held"
      declined:
        - "Sleep-altering medicines held or not in use: unable to attest"
        - "Clinician confirms testing free of sleep-altering drugs: no"
        - "Washout attestation: declined by the ordering clinician"
