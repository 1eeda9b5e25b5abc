id: RX-INCLISIRAN
title: Inclisiran for high LDL cholesterol
area: drugs
family: lipids
background: >
  Inclisiran lowers LDL cholesterol by silencing PCSK9 in the liver. Statins have far more evidence on heart attacks
  and strokes, so they come first. When a statin has injured muscle, ezetimibe is the next step. An antibody to PCSK9
  acts on the same pathway and is not combined with it.
service:
  code: J1306
  name: Inclisiran injection
  type: medical
  sites: [office]
  unit: dose
  max_units: [2, 3, 4]
patient:
  age: [48, 79]
  specialty: Cardiology
  diagnoses: [{ code: I25.10, name: Coronary artery disease }]
  drugs: [{ name: Aspirin, dose: "81 mg", frequency: once daily }]
  story:
    - "{name} has a coronary stent and wants to do all {he} can to avoid another."
    - "{name} is seen for secondary prevention after coronary bypass surgery."
    - "{name} has coronary disease, walks most days and has changed {his} diet."
criteria:
  all:
    - id: ldl_level
      text: LDL cholesterol of {at_least} mg/dL or more within {within_days} days.
      fact: ldl
      at_least: [55, 70, 100]
      within_days: [60, 90, 180]
    - any:
        - id: statin_trial
          text: At least {at_least} weeks of a high-intensity statin without reaching the LDL goal during that course.
          fact: statin_weeks
          at_least: [8, 12, 16]
        - all:
            - id: muscle_injury
              text: A statin has caused rhabdomyolysis or myositis.
              fact: statin_myopathy
              is: "yes"
            - id: ezetimibe_trial
              text: At least {at_least} weeks of ezetimibe without reaching the LDL goal during that course.
              fact: ezetimibe_weeks
              at_least: [8, 12, 16]
    - id: antibody_attestation
      text: The prescriber attests that no PCSK9 antibody will be given with inclisiran.
      fact: pcsk9_attestation
      is: "yes"
context:
  Lipid panel:
    - The draw followed a 12-hour fast.
    - The serum was clear.
    - Triglycerides are within reference limits.
facts:
  ldl:
    type: number
    label: LDL cholesterol
    unit: mg/dL
    range: [40, 170]
    kind: lab
    document: Lipid panel
    topics: [ldl, cholesterol, lipid panel]
    says:
      - "LDL cholesterol: {value} mg/dL."
      - Direct LDL-C measured {value} mg/dL.
      - Calculated LDL is {value} mg/dL.
    missing:
      - LDL is not reported because of an analyzer fault.
      - The LDL result is pending at the reference laboratory.
  statin_weeks:
    type: number
    label: Time on a high-intensity statin
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Lipid clinic visit
    topics: [statin, atorvastatin, high intensity]
    claim: { code: RX-ATORVASTATIN, name: Atorvastatin 80 mg tablets, weeks: 4 }
    says:
      - "{He} took atorvastatin 80 mg for {value} weeks, and LDL stayed above goal during that course."
      - High-intensity atorvastatin did not bring LDL to goal in {value} weeks.
      - A course of atorvastatin 80 mg daily lasted {value} weeks and fell short of the LDL target.
    missing:
      - "{He} cannot recall how long {he} took atorvastatin."
      - The outside list shows atorvastatin, with neither dose nor dates.
  statin_myopathy:
    type: choice
    label: Rhabdomyolysis or myositis from a statin
    kind: visit
    document: Lipid clinic visit
    topics: [rhabdomyolysis, myositis, muscle injury, creatine kinase]
    says:
      "yes":
        - Statin treatment ended in an admission for rhabdomyolysis, attributed to the drug.
        - "{He} developed statin myositis and is not to be rechallenged."
        - The statin was found to be the cause of an episode of rhabdomyolysis.
      "no":
        - "{He} has never had muscle injury from a statin."
        - Muscles felt fine on the statin, and creatine kinase stayed normal.
        - Neither myositis nor rhabdomyolysis has occurred.
    missing:
      - Side effects of the statin were not discussed.
      - "{He} recalls a muscle blood test while on the statin, but not its result."
  ezetimibe_weeks:
    type: number
    label: Time on ezetimibe
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Lipid clinic visit
    topics: [ezetimibe, zetia, nonstatin]
    claim: { code: RX-EZETIMIBE, name: Ezetimibe tablets, weeks: 4 }
    says:
      - LDL stayed over target throughout a course of ezetimibe lasting {value} weeks.
      - "{He} took ezetimibe for {value} weeks without getting to goal."
      - Ezetimibe, tried for {value} weeks, fell short of the LDL target.
    missing:
      - The length of the ezetimibe course is unknown.
      - "{He} had ezetimibe from another office and cannot give dates."
  pcsk9_attestation:
    type: choice
    label: Prescriber attests that no PCSK9 antibody will be co-prescribed
    kind: form
    document: Prescriber attestation
    topics: [pcsk9 antibody, evolocumab, alirocumab, attestation]
    says:
      "yes":
        - "Prescriber attests that no PCSK9 antibody will be given alongside: yes"
        - "PCSK9 antibody with inclisiran: none, so attested"
        - "Attestation: inclisiran will be used without any PCSK9 antibody"
      "no":
        - "Prescriber attests that no PCSK9 antibody will be given alongside: no"
        - "PCSK9 antibody with inclisiran: evolocumab is planned as well"
        - "Attestation: withheld, as alirocumab will be given alongside"
