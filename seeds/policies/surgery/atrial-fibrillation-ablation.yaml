id: SUR-AF-ABLATION
title: Catheter ablation for atrial fibrillation
area: surgery
family: rhythm
background: >
  Ablation is offered when atrial fibrillation causes symptoms despite a rhythm drug, or when the heart is pumping
  weakly. It succeeds less often in a greatly enlarged atrium. A clot in the atrium could be dislodged by the
  catheter.
service:
  code: "93656"
  name: Pulmonary vein isolation by catheter
  type: cardiology
  sites: [outpatient_hospital, inpatient_hospital]
patient:
  age: [46, 78]
  specialty: Cardiac Electrophysiology
  diagnoses: [{ code: I48.0, name: Paroxysmal atrial fibrillation }]
  story:
    - "{name} was referred after an irregular pulse proved to be atrial fibrillation."
    - "{His} watch has flagged an irregular rhythm, and an ECG confirmed atrial fibrillation."
    - "{name} comes to discuss long-term options for atrial fibrillation that comes and goes."
criteria:
  all:
    - id: fibrillation_burden
      text: Atrial fibrillation for at least {at_least}% of the time on a monitor worn within {within_days} days.
      fact: af_burden
      at_least: [3, 5, 10]
      within_days: [120, 180, 365]
    - any:
        - all:
            - id: rhythm_symptoms
              text: The episodes cause symptoms.
              fact: af_symptoms
              is: "yes"
            - id: drug_trial
              text: At least {at_least} weeks on an antiarrhythmic drug without control of the rhythm.
              fact: antiarrhythmic_weeks
              at_least: [8, 12, 16]
        - id: weak_ventricle
          text: Left ventricular ejection fraction of {at_most}% or less.
          fact: ejection_fraction
          at_most: [35, 40, 45]
    - id: atrial_size
      text: Left atrial diameter of {at_most} mm or less.
      fact: left_atrial_diameter
      at_most: [50, 52, 55]
    - id: no_atrial_clot
      text: No current clot in the left atrium or its appendage.
      fact: atrial_thrombus
      is: absent
      exclusion: true
context:
  Echocardiogram:
    - There is no pericardial effusion.
    - The aortic valve has three leaflets and opens well.
    - This was a transthoracic study at rest.
  Ambulatory rhythm monitor report:
    - An adhesive patch recorder was used.
    - No sustained ventricular rhythm was seen.
    - "{He} was asked to keep to {his} usual routine."
facts:
  af_burden:
    type: number
    label: Share of monitored time in atrial fibrillation
    unit: "%"
    range: [1, 24]
    kind: test
    document: Ambulatory rhythm monitor report
    topics: [burden, monitor, holter, patch]
    says:
      - Atrial fibrillation made up {value}% of the recording.
      - "AF burden: {value}%."
      - "{He} was in atrial fibrillation for {value}% of the analyzed time."
    missing:
      - The patch came loose, and too little was recorded to give a burden.
      - Noise prevented calculation of time in atrial fibrillation.
  af_symptoms:
    type: choice
    label: Symptoms during episodes
    kind: visit
    document: Electrophysiology consultation
    topics: [palpitations, symptoms, breathlessness]
    says:
      "yes":
        - During episodes {he} has pounding in the chest and must sit down.
        - "{He} cannot climb stairs without breathlessness when out of rhythm."
        - Each episode leaves {him} lightheaded and drained.
      "no":
        - "{He} feels the same in and out of rhythm."
        - "{He} denies palpitations, breathlessness and fatigue during episodes."
        - The episodes pass entirely unnoticed.
    missing:
      - How {he} feels during episodes was not recorded.
      - "{He} is unsure whether {his} tiredness has anything to do with the rhythm."
  antiarrhythmic_weeks:
    type: number
    label: Time on an antiarrhythmic drug
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Electrophysiology consultation
    topics: [antiarrhythmic, dofetilide, rhythm drug]
    claim: { code: "RX-DOFETILIDE", name: Dofetilide, weeks: 4 }
    says:
      - Episodes continued through {value} weeks of dofetilide.
      - "{He} took dofetilide for {value} weeks and kept going out of rhythm."
      - Dofetilide, given for {value} weeks, failed to hold sinus rhythm.
    missing:
      - Another practice prescribed dofetilide, for an unknown period.
      - "{He} cannot recall how long {he} took a rhythm drug."
  ejection_fraction:
    type: number
    label: Left ventricular ejection fraction
    unit: "%"
    range: [25, 65]
    kind: imaging
    document: Echocardiogram
    topics: [ejection fraction, lvef, ventricular function]
    says:
      - LVEF is {value}% by the biplane method.
      - The left ventricular ejection fraction measures {value}%.
      - "Calculated LV ejection fraction: {value}%."
    missing:
      - Apical windows were too poor to estimate the ejection fraction.
      - The ventricular borders could not be traced, and no LVEF is given.
  left_atrial_diameter:
    type: number
    label: Left atrial diameter
    unit: mm
    range: [34, 64]
    kind: imaging
    document: Echocardiogram
    topics: [left atrium, atrial size, diameter]
    says:
      - The left atrium is {value} mm in diameter.
      - "LA anteroposterior dimension: {value} mm."
      - Left atrial diameter measures {value} mm in the parasternal view.
    missing:
      - The left atrium was foreshortened and was not measured.
      - No left atrial dimension was stored.
  atrial_thrombus:
    type: choice
    label: Left atrial thrombus
    kind: visit
    document: Electrophysiology consultation
    topics: [thrombus, clot, appendage]
    says:
      absent:
        - I reviewed {his} cardiac CT, and the atrium and appendage are free of clot.
        - Transesophageal imaging shows a clean left atrium and appendage.
        - A suspected appendage clot proved to be artifact; there is no thrombus.
      present:
        - I reviewed {his} cardiac CT, which shows thrombus in the left atrial appendage.
        - A clot in the appendage has not dissolved on transesophageal imaging.
        - "{He} has a mobile left atrial appendage thrombus, under treatment now."
