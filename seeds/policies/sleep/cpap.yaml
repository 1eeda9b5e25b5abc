id: SLP-CPAP
title: Continuous positive airway pressure device
area: sleep
family: sleep-apnea
background: >
  Positive airway pressure is the usual first treatment for obstructive sleep apnea. The benefit is clearest when
  events are frequent, or when fewer events come with sleepiness or high blood pressure. People who are taught to use
  the device are likelier to keep using it.
service:
  code: E0601
  name: CPAP device, monthly rental
  type: dme
  sites: [home]
  unit: months
  max_units: [3, 4, 6]
add_on: { code: E0562, name: Heated humidifier, covered: true }
patient:
  age: [26, 78]
  specialty: Sleep Medicine
  diagnoses: [{ code: G47.30, name: "Sleep apnea, unspecified" }]
  story:
    - "{name} snores, and {his} partner has seen {him} stop breathing."
    - "{name} returns to talk over {his} disturbed breathing at night."
    - "{He} wakes with a headache and a dry throat on some mornings."
criteria:
  all:
    - any:
        - id: frequent_events
          text: An apnea-hypopnea index of at least {at_least} events an hour, on a study within {within_days} days.
          fact: ahi
          at_least: [15, 18, 20]
          within_days: 365
        - all:
            - id: lower_threshold
              text: An apnea-hypopnea index of at least {at_least} events an hour, on a study within {within_days} days.
              fact: ahi
              at_least: [5, 8, 10]
              within_days: 365
            - any:
                - id: daytime_sleepiness
                  text: An Epworth Sleepiness Scale score of at least {at_least}, recorded within {within_days} days.
                  fact: epworth
                  at_least: [10, 11, 12]
                  within_days: [120, 180, 365]
                - id: diagnosed_hypertension
                  text: A diagnosis of hypertension.
                  fact: hypertension
                  is: present
    - id: device_teaching
      text: A form that confirms instruction in the use and care of the device.
      fact: device_instruction
      is: completed
context:
  Overnight sleep study report:
    - The recording was made overnight without any breathing treatment.
    - Sensors were applied for airflow, effort and oximetry.
    - "{He} spent time both on {his} back and on {his} side."
  Sleepiness questionnaire:
    - The questionnaire asks about dozing in eight everyday situations.
    - Given on paper in the waiting room.
    - The English version was used.
facts:
  ahi:
    type: number
    label: Apnea-hypopnea index
    unit: events per hour
    range: [2, 38]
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
  hypertension:
    type: choice
    label: Diagnosed hypertension
    kind: visit
    document: Sleep medicine consultation
    topics: [hypertension, blood pressure, antihypertensive]
    says:
      present:
        - "{His} family doctor follows {him} for hypertension."
        - "{He} carries a diagnosis of high blood pressure."
        - Hypertension, confirmed by ambulatory readings, has not responded to diet alone.
      absent:
        - "{He} has never been diagnosed with high blood pressure."
        - Both parents have hypertension; {he} does not.
        - Hypertension was once suspected, and ambulatory readings ruled it out.
    missing:
      - Blood pressure history was not reviewed.
      - "{He} is unsure whether hypertension was ever diagnosed, and records are awaited."
  device_instruction:
    type: choice
    label: Instruction in use and care of the device
    kind: form
    document: Equipment instruction form
    topics: [instruction, training, teaching, education]
    says:
      completed:
        - "Instruction in use and care: completed"
        - "Device teaching: given, and patient demonstrated setup and cleaning"
        - "Training on operation and upkeep: done, no questions remain"
      omitted:
        - "Instruction in use and care: not completed"
        - "Device teaching: patient missed the appointment, none given"
        - "Training on operation and upkeep: declined"
