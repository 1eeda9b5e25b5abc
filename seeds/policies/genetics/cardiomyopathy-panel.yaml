id: GEN-CARDIOMYOPATHY
title: Inherited cardiomyopathy gene panel
area: genetics
family: cardiomyopathy
background: >
  A gene panel is informative when the heart muscle is thick, or is weak without coronary disease to explain it. Its
  main use is to tell which relatives need lifelong screening. Counseling and consent come first.
service:
  code: "81439"
  name: Inherited cardiomyopathy gene panel
  type: medical
  sites: [office, outpatient_hospital]
  unit: test
patient:
  age: [28, 64]
  specialty: Cardiology
  diagnoses: [{ code: I42.9, name: Cardiomyopathy }]
  drugs: [{ name: Metoprolol succinate, dose: "50 mg", frequency: once daily }]
  story:
    - "{name} gets palpitations and is short of breath on hills."
    - "{name} was referred for suspected heart muscle disease after an abnormal ECG."
    - "{name} nearly fainted while exercising, and asks whether {his} heart trouble could be inherited."
criteria:
  all:
    - any:
        - id: wall_thickness
          text: A left ventricular wall thickness of {at_least} mm or more on an echocardiogram within {within_days} days.
          fact: max_wall_thickness
          at_least: [13, 15, 17]
          within_days: [180, 365, 540]
        - all:
            - id: weak_ventricle
              text: A left ventricular ejection fraction of {at_most}% or less.
              fact: ejection_fraction
              at_most: [40, 45, 50]
            - id: open_coronaries
              text: The worst coronary narrowing is {at_most}% or less.
              fact: coronary_stenosis
              at_most: 50
    - id: relatives_at_risk
      text: Living first-degree relatives whose screening would depend on the result number {at_least} or more.
      fact: relatives_to_screen
      at_least: [1, 2, 3]
    - id: informed_consent
      text: The member has signed consent to the test after genetic counseling.
      fact: genetic_consent
      is: "yes"
context:
  Echocardiogram:
    - A transthoracic study was done at rest.
    - There is no pericardial effusion.
    - The aortic valve has three leaflets and opens freely.
  Coronary CT angiogram:
    - The scan was ECG-gated, with iodinated contrast.
    - The visible lung fields are clear.
    - The thoracic aorta is of normal caliber.
facts:
  max_wall_thickness:
    type: number
    label: Greatest left ventricular wall thickness
    unit: mm
    range: [8, 23]
    kind: imaging
    document: Echocardiogram
    topics: [wall thickness, septum, hypertrophy]
    says:
      - Maximal left ventricular wall thickness is {value} mm.
      - The thickest LV segment, the basal septum, measures {value} mm.
      - "LV wall at its thickest: {value} mm in diastole."
    missing:
      - Off-axis views prevented measurement of wall thickness.
      - Wall measurements were not saved with the study.
  ejection_fraction:
    type: number
    label: Left ventricular ejection fraction
    unit: "%"
    range: [25, 66]
    kind: imaging
    document: Echocardiogram
    topics: [ejection fraction, lvef, systolic function]
    says:
      - LVEF is {value}% by the biplane method.
      - "Left ventricular ejection fraction: {value}%."
      - The left ventricle ejects {value}% of its diastolic volume.
    missing:
      - Apical windows were too poor to estimate the ejection fraction.
      - Frequent ectopy prevented calculation of LVEF.
  coronary_stenosis:
    type: number
    label: Greatest coronary stenosis
    unit: "%"
    range: [10, 85]
    step: 5
    kind: imaging
    document: Coronary CT angiogram
    topics: [coronary, stenosis, angiogram, blockage]
    says:
      - The greatest stenosis is {value}%, in the mid LAD.
      - "Maximal coronary narrowing: {value}%."
      - The tightest lesion narrows the right coronary artery by {value}%.
    missing:
      - Motion artifact left the coronary lumens ungradable.
      - Contrast timing was poor, and stenosis could not be assessed.
  relatives_to_screen:
    type: number
    label: First-degree relatives whose screening depends on the result
    unit: relatives
    range: [0, 6]
    kind: visit
    document: Cardiac genetics consultation
    topics: [relatives, cascade screening, siblings, pedigree]
    says:
      - "Living first-degree relatives whose screening would be guided by the result: {value}."
      - The count of living parents, siblings and children whose screening hinges on the result is {value}.
      - On the pedigree, living first-degree relatives who would be screened according to the result number {value}.
    missing:
      - The pedigree has not been drawn yet.
      - "{He} has lost touch with {his} family and does not know who is living."
  genetic_consent:
    type: choice
    label: Consent signed after genetic counseling
    kind: form
    document: Genetic testing consent form
    topics: [consent, genetic counseling, counselor, signature]
    says:
      "yes":
        - "Consent signed by the member after genetic counseling: yes"
        - "Genetic counseling and consent: session held, then signed by the member"
        - "Consent status: signed by the member after genetic counseling, with no questions left"
      "no":
        - "Consent signed by the member after genetic counseling: no"
        - "Genetic counseling and consent: session held, member declined to sign for now"
        - "Consent status: unsigned, as the member has yet to see the genetic counselor"
