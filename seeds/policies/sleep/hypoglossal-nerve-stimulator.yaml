id: SLP-NERVE-STIMULATOR
title: Hypoglossal nerve stimulator
area: sleep
family: sleep-apnea
background: >
  The implant moves the tongue forward with each breath. It is an operation, so positive airway pressure comes first.
  It works poorly at higher body weights, and when the palate closes from all sides.
service:
  code: "64582"
  name: Implantation of a hypoglossal nerve stimulator
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [30, 74]
  specialty: Otolaryngology
  diagnoses: [{ code: G47.33, name: Obstructive sleep apnea }]
  story:
    - "{name} has sleep apnea and asks about surgical options."
    - "{name} still snores and wakes unrefreshed."
    - "{He} was referred to discuss further treatment of obstructed breathing at night."
criteria:
  all:
    - id: apnea_severity
      text: An apnea-hypopnea index of at least {at_least} events an hour, on a study within {within_days} days.
      fact: ahi
      at_least: [15, 20, 25]
      within_days: [365, 540, 730]
    - id: body_mass
      text: A body mass index of {at_most} or less.
      fact: bmi
      at_most: [32, 35, 40]
    - id: pap_trial
      text: At least {at_least} weeks of trying positive airway pressure without being able to tolerate it.
      fact: pap_weeks
      at_least: [4, 8, 12]
    - id: collapse_pattern
      text: Sleep endoscopy shows that the palate does not collapse completely in a concentric pattern.
      fact: concentric_collapse
      is: absent
context:
  Overnight sleep study report:
    - The recording was made overnight without any breathing treatment.
    - Sensors were applied for airflow, effort and oximetry.
    - "{He} spent time both on {his} back and on {his} side."
  Positive airway pressure summary:
    - Mask fitting and humidifier settings were reviewed.
    - A respiratory therapist provided coaching.
    - Nasal and full-face masks were both offered.
  Sleep endoscopy report:
    - Propofol was given by infusion.
    - A flexible scope was passed through the right nostril.
    - Recovery from sedation was uneventful.
facts:
  ahi:
    type: number
    label: Apnea-hypopnea index
    unit: events per hour
    range: [6, 60]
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
  bmi:
    type: number
    label: Body mass index
    unit: kg/m2
    range: [23, 44]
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
  pap_weeks:
    type: number
    label: Positive airway pressure tried
    unit: weeks
    range: [2, 20]
    kind: therapy
    document: Positive airway pressure summary
    topics: [cpap, pap trial, mask, intolerance]
    says:
      - "{name} tried CPAP for {value} weeks and could not tolerate it."
      - After {value} weeks of effort, {he} still could not sleep with the mask on and gave up CPAP.
      - CPAP was abandoned at the end of week {value} because the pressure remained unbearable.
    missing:
      - "{He} tried CPAP through another supplier, but cannot say for how long."
      - The machine's data card was lost, and the length of the trial is unknown.
  concentric_collapse:
    type: choice
    label: Complete concentric collapse of the palate
    kind: test
    document: Sleep endoscopy report
    topics: [sleep endoscopy, dise, concentric, palate]
    says:
      absent:
        - The palate closes from front to back, and the side walls stay put.
        - Obstruction is at the tongue base; concentric palatal collapse is not seen.
        - "Velum: partial anteroposterior collapse only."
      present:
        - The palate closes completely from all sides, like a purse string.
        - "Velum: complete concentric collapse."
        - No opening remains at the palate, where the airway shuts circumferentially.
    missing:
      - Coughing ended the examination before the palate could be assessed.
      - Sedation was too light to judge the pattern of collapse.
