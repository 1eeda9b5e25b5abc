id: THR-CARDIAC-REHAB
title: Cardiac rehabilitation
area: therapy
family: coronary
background: Monitored exercise lowers the risk of readmission in the months after a heart attack. Later on it still helps
  those with a weak heart and poor stamina. Blood pressure and angina must be controlled first.
service:
  code: "93798"
  name: Cardiac rehabilitation session with ECG monitoring
  type: cardiology
  sites: [outpatient_hospital]
  unit: sessions
  max_units: [18, 24, 36]
patient:
  age: [45, 80]
  specialty: Cardiology
  diagnoses:
    - {code: I25.10, name: Coronary artery disease}
    - {code: I25.2, name: Previous myocardial infarction}
  drugs:
    - {name: Aspirin, dose: 81 mg, frequency: once daily}
  story:
    - "{name} has been afraid to exert {him}self since {his} heart attack."
    - "{He} had a stent for a heart attack and wants to rebuild {his} confidence."
    - "{name} asks how to exercise safely after a myocardial infarction."
criteria:
  all:
    - any:
        - id: recent_infarction
          text: A heart attack no more than {at_most} months before the cardiology visit.
          fact: infarct_months
          at_most: [6, 9, 12]
        - all:
            - id: weak_ventricle
              text: Left ventricular ejection fraction of {at_most}% or less, within {within_days} days.
              fact: ejection_fraction
              at_most: [35, 40, 45]
              within_days: [180, 270, 365]
            - id: low_capacity
              text: Peak exercise capacity of {at_most} METs or less.
              fact: peak_mets
              at_most: [5, 6, 7]
    - id: pressure_control
      text: Resting systolic blood pressure of {at_most} mm Hg or less.
      fact: systolic_pressure
      at_most: [160, 170, 180]
    - id: no_unstable_angina
      text: No unstable angina.
      fact: unstable_angina
      is: absent
      exclusion: true
context:
  Echocardiogram:
    - There is no pericardial effusion.
    - The aortic valve opens normally.
    - The aortic root is of normal size.
  Treadmill report:
    - A modified Bruce protocol was used.
    - Usual medicines were taken that morning.
    - No sustained arrhythmia occurred.
facts:
  infarct_months:
    type: number
    label: Time since the heart attack
    kind: visit
    document: Cardiology office note
    topics: [heart attack, infarction, event date]
    unit: months
    range: [2, 22]
    says:
      - The infarction was {value} months before this visit.
      - "{He} is {value} months out from {his} heart attack."
      - Seen {value} months after the MI.
    missing:
      - The date of the infarction is not in our records.
      - "{He} is unsure when the heart attack happened."
  ejection_fraction:
    type: number
    label: Left ventricular ejection fraction
    kind: imaging
    document: Echocardiogram
    topics: [ejection fraction, lvef, echo]
    unit: "%"
    range: [22, 60]
    says:
      - LVEF {value}%.
      - The biplane left ventricular ejection fraction is {value}%.
      - The left ventricle ejects {value}% of its volume.
    missing:
      - Poor windows prevented an estimate of ejection fraction.
      - The apex was not seen, and LVEF is not reported.
  peak_mets:
    type: number
    label: Peak exercise capacity
    kind: test
    document: Treadmill report
    topics: [mets, exercise capacity, treadmill]
    unit: METs
    range: [3, 10]
    step: 0.5
    says:
      - "{He} reached {value} METs at peak."
      - "Peak workload: {value} METs."
      - Fatigue ended the test at {value} METs.
    missing:
      - The belt faulted before a peak was reached.
      - Peak workload was not saved.
  systolic_pressure:
    type: number
    label: Resting systolic pressure
    kind: visit
    document: Cardiology office note
    topics: [blood pressure, systolic, hypertension]
    unit: mm Hg
    range: [112, 204]
    step: 2
    says:
      - Resting systolic pressure is {value} mm Hg.
      - Seated and rested, {his} systolic reading was {value} mm Hg.
      - "Systolic BP at rest: {value} mm Hg."
    missing:
      - Blood pressure was not recorded.
      - The cuff failed, and no reading was obtained.
  unstable_angina:
    type: choice
    label: Unstable angina
    kind: visit
    document: Cardiology office note
    topics: [angina, chest pain, rest pain]
    says:
      absent:
        - "{He} denies chest pain at rest or with effort."
        - Angina has not returned since the stent.
        - "{He} is free of chest pressure and has not needed nitroglycerin."
      present:
        - Angina now comes at rest and lasts longer each time.
        - New anginal pressure wakes {him} nightly and does not ease quickly with nitroglycerin.
        - "{He} describes crescendo angina, today while sitting still."
