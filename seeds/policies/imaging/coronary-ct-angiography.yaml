id: IMG-CORONARY-CTA
title: Coronary CT angiography
area: imaging
family: coronary
background: >
  CT angiography is most useful when coronary disease is a real possibility. It needs iodinated contrast, which the
  kidneys must clear, and a pulse slow enough to give sharp images.
service:
  code: "75574"
  name: CT angiography of the coronary arteries
  type: cardiology
  sites: [office, outpatient_hospital]
add_on: { code: "75580", name: Fractional flow reserve estimated from CT images, covered: false }
patient:
  age: [42, 76]
  specialty: Cardiology
  diagnoses: [{ code: R07.89, name: Other chest pain }]
  story:
    - "{name} was referred for episodes of chest discomfort."
    - "{name} describes a tightness in the chest that comes and goes."
    - "{He} has noticed occasional pressure behind the breastbone and is comfortable today."
criteria:
  all:
    - id: pretest_probability
      text: An estimated probability of obstructive coronary disease of at least {at_least}%.
      fact: cad_probability
      at_least: [10, 15, 20]
    - id: kidney_function
      text: An eGFR of at least {at_least} mL/min/1.73 m2, measured within {within_days} days.
      fact: egfr
      at_least: [30, 40, 45]
      within_days: [60, 90, 180]
    - id: resting_pulse
      text: A resting heart rate of {at_most} beats a minute or less on an electrocardiogram.
      fact: heart_rate
      at_most: [70, 75, 80]
    - id: no_contrast_anaphylaxis
      text: No history of anaphylaxis to iodinated contrast.
      fact: contrast_anaphylaxis
      is: absent
      exclusion: true
context:
  Renal function panel:
    - Serum specimen, drawn at the outpatient laboratory.
    - Sodium is 139 mmol/L.
    - Fasting was not required.
  Resting electrocardiogram:
    - Twelve leads were placed in the standard positions.
    - Recorded supine after five minutes of rest.
    - Paper speed was 25 mm/s.
facts:
  cad_probability:
    type: number
    label: Pretest probability of coronary disease
    unit: "%"
    range: [3, 45]
    kind: visit
    document: Cardiology consultation
    topics: [pretest probability, likelihood, risk estimate]
    says:
      - I estimate a {value}% chance of obstructive coronary disease.
      - Pretest probability of obstructive CAD is {value}%.
      - The clinical model puts the likelihood of a flow-limiting coronary stenosis at {value}%.
    missing:
      - Pretest probability has not been worked out.
      - The likelihood estimate awaits records from the referring office.
  egfr:
    type: number
    label: Estimated glomerular filtration rate
    unit: mL/min/1.73 m2
    range: [18, 98]
    kind: lab
    document: Renal function panel
    topics: [egfr, kidney, renal function, creatinine]
    says:
      - eGFR {value} mL/min/1.73 m2.
      - "Estimated filtration rate by CKD-EPI: {value} mL/min/1.73 m2."
      - Creatinine-based GFR is {value} mL/min/1.73 m2.
    missing:
      - The creatinine assay failed, so no eGFR is reported.
      - Too little serum remained for creatinine and eGFR.
  heart_rate:
    type: number
    label: Resting heart rate on electrocardiogram
    unit: beats per minute
    range: [52, 104]
    kind: test
    document: Resting electrocardiogram
    topics: [heart rate, pulse, ecg, ekg]
    says:
      - Ventricular rate is {value} beats a minute.
      - The resting tracing shows a rate of {value} bpm.
      - "Heart rate at rest: {value} bpm."
    missing:
      - Artifact prevents a reliable rate.
      - The rate field did not print, and the tracing was not saved.
  contrast_anaphylaxis:
    type: choice
    label: Anaphylaxis to iodinated contrast
    kind: visit
    document: Cardiology consultation
    topics: [contrast, dye, anaphylaxis, allergy]
    says:
      absent:
        - "{He} has had iodinated contrast before and tolerated it well."
        - CT dye once caused a brief warm feeling and nothing more.
        - "{He} has never reacted to a contrast agent."
      present:
        - Iohexol once caused throat swelling and shock, treated with epinephrine.
        - "{He} had anaphylaxis to iodinated dye during an abdominal CT."
        - "An earlier CT was not finished: the contrast brought on hives, wheeze and collapse."
