id: IMG-PET-NODULE
title: PET/CT for a lung nodule
area: imaging
family: lung
background: >
  PET helps to separate benign from malignant nodules, but misses small ones and adds little when cancer is unlikely.
  High blood sugar competes with the tracer, and pneumonia takes it up as a tumor would.
service:
  code: "78815"
  name: PET/CT from skull base to thighs
  type: radiology
  sites: [office, outpatient_hospital]
add_on: { code: A9552, name: Fluorodeoxyglucose tracer, covered: true }
patient:
  age: [48, 82]
  specialty: Pulmonology
  diagnoses: [{ code: R91.1, name: Solitary pulmonary nodule }]
  story:
    - "{name} was referred after a spot was found in the right lung."
    - A nodule in the right upper lobe was found by chance, and {name} is here to discuss it.
    - "{name} comes with a relative to plan the workup of a lung nodule."
criteria:
  all:
    - id: nodule_size
      text: A solid nodule of at least {at_least} mm on CT taken within {within_days} days.
      fact: nodule_diameter
      at_least: [8, 9, 10]
      within_days: [60, 90, 120]
    - id: malignancy_risk
      text: An estimated probability of malignancy of at least {at_least}%.
      fact: cancer_probability
      at_least: [5, 10, 15]
    - id: glucose_control
      text: Fasting glucose of {at_most} mg/dL or less.
      fact: fasting_glucose
      at_most: [150, 180, 200]
    - id: no_active_pneumonia
      text: No pneumonia under current treatment.
      fact: active_pneumonia
      is: absent
      exclusion: true
context:
  Chest CT report:
    - Thin sections were obtained without contrast.
    - The thoracic aorta is of normal caliber.
    - No rib or spine lesion is seen.
  Fasting chemistry report:
    - Drawn in the morning by venipuncture.
    - Potassium is 4.2 mmol/L.
    - Calcium is 9.4 mg/dL.
facts:
  nodule_diameter:
    type: number
    label: Diameter of the solid nodule
    unit: mm
    range: [4, 22]
    kind: imaging
    document: Chest CT report
    topics: [nodule size, diameter, chest ct, millimeters]
    says:
      - A solid right upper lobe nodule measures {value} mm.
      - Mean diameter of the solid nodule is {value} mm.
      - "Impression: solitary solid nodule, {value} mm, right upper lobe."
    missing:
      - Breathing motion blurs the nodule, and it cannot be measured.
      - The nodule is only partly included, so no size is given.
  cancer_probability:
    type: number
    label: Estimated probability of malignancy
    unit: "%"
    range: [2, 35]
    kind: visit
    document: Pulmonology consultation
    topics: [probability, malignancy risk, cancer risk, likelihood]
    says:
      - I put the chance that this is cancer at {value}%.
      - "Estimated probability of malignancy: {value}%."
      - We discussed a {value}% likelihood that the nodule is malignant.
    missing:
      - The probability of cancer has not yet been estimated.
      - Risk scoring awaits the family and exposure history.
  fasting_glucose:
    type: number
    label: Fasting glucose
    unit: mg/dL
    range: [78, 260]
    kind: lab
    document: Fasting chemistry report
    topics: [glucose, blood sugar, fasting]
    says:
      - "Fasting glucose: {value} mg/dL."
      - Plasma glucose after an overnight fast was {value} mg/dL.
      - Glucose, fasting, {value} mg/dL (reference 70 to 99).
    missing:
      - The glucose tube was not received.
      - The sample sat unspun, and glucose was canceled.
  active_pneumonia:
    type: choice
    label: Pneumonia under treatment
    kind: visit
    document: Pulmonology consultation
    topics: [pneumonia, chest infection, antibiotics, fever]
    says:
      absent:
        - "{He} is afebrile, with clear lungs and no sign of infection."
        - A pneumonia years ago cleared fully, and there has been none since.
        - Nothing suggests a chest infection, and {he} takes no antibiotic.
      present:
        - "{He} has fever and left basal crackles; amoxicillin was started today for pneumonia."
        - "{He} is partway through doxycycline for a new pneumonia."
        - A newly diagnosed pneumonia has not cleared, and antibiotics continue.
