id: DME-CGM
title: Continuous glucose monitor
area: equipment
family: diabetes
background: A sensor helps most when its readings can change an insulin dose, or when its alarm can warn of a dangerous low.
  Repeated lows are reason enough, whatever the treatment.
service:
  code: E2103
  name: Continuous glucose monitor receiver
  type: dme
  sites: [home]
patient:
  age: [30, 78]
  specialty: Endocrinology
  diagnoses:
    - {code: E11.8, name: Type 2 diabetes mellitus with complications}
  story:
    - "{name} works changing shifts and finds {his} sugars hard to predict."
    - "{He} would like to see what meals and exercise do to {his} glucose."
    - "{name} comes for diabetes follow-up and complains of sore fingertips."
criteria:
  any:
    - all:
        - id: above_target
          text: Hemoglobin A1c of {at_least}% or more, measured within {within_days} days.
          fact: a1c
          at_least: [7, 7.5, 8]
          within_days: [90, 120, 180]
        - id: insulin_regimen
          text: At least {at_least} insulin injections a day.
          fact: daily_injections
          at_least: [2, 3, 4]
        - id: device_training
          text: The member or a caregiver has completed training on the device.
          fact: sensor_training
          is: 'yes'
    - id: recurrent_lows
      text: At least {at_least} separate episodes of glucose below 54 mg/dL in a 30-day meter record.
      fact: low_episodes
      at_least: [3, 4, 5]
context:
  Diabetes laboratory report:
    - Venous blood was drawn at the clinic.
    - Sodium and potassium are within reference limits.
    - Two identifiers were checked at collection.
  Glucose meter download:
    - The meter clock was set correctly.
    - The control solution read within its limits.
    - Test strips were in date and stored dry.
facts:
  a1c:
    type: number
    label: Hemoglobin A1c
    kind: lab
    document: Diabetes laboratory report
    topics: [a1c, hba1c, glycated hemoglobin]
    unit: "%"
    range: [5.8, 10.6]
    step: 0.1
    says:
      - HbA1c {value}%.
      - Glycated hemoglobin measured {value}%.
      - "Hemoglobin A1c: {value}% (reference 4.0 to 5.6)."
    missing:
      - The A1c tube clotted and was not run.
      - HbA1c was left off the order.
  daily_injections:
    type: number
    label: Insulin injections a day
    kind: visit
    document: Diabetes clinic note
    topics: [insulin, injections, shots]
    unit: injections
    range: [0, 6]
    says:
      - "Insulin injections per day on the current plan: {value}."
      - Medicines were reconciled; the daily count of insulin shots is {value}.
      - Asked how many times a day {he} injects insulin, {he} answers {value}, which matches the prescription list.
    missing:
      - "{He} left the medicine list at home, and insulin use could not be confirmed."
      - Another office manages the prescriptions; whether and how often {he} injects is not known.
  sensor_training:
    type: choice
    label: Training on the device
    kind: form
    document: Diabetes educator attestation
    topics: [training, educator, teaching]
    says:
      'yes':
        - "Sensor training: completed"
        - "Device teaching: finished, with no steps outstanding"
        - "Sensor class: attended and passed"
      'no':
        - "Sensor training: not completed"
        - "Device teaching: still to be scheduled"
        - "Sensor class: declined"
  low_episodes:
    type: number
    label: Hypoglycemic episodes in the meter record
    kind: test
    document: Glucose meter download
    topics: [hypoglycemia, lows, meter download]
    unit: episodes
    range: [0, 7]
    says:
      - "Separate episodes under 54 mg/dL over 30 days: {value}."
      - In the 30-day record, the count of distinct drops below 54 mg/dL is {value}.
      - "Thirty-day summary, events below 54 mg/dL: {value}."
    missing:
      - The memory was corrupted, so lows could not be counted.
      - The export held averages and no individual readings.
