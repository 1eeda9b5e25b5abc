id: RX-PEGLOTICASE-GOUT
title: Pegloticase for uncontrolled gout
area: drugs
family: gout
background: >
  Pegloticase breaks down uric acid quickly, at the price of infusion reactions. It is kept for gout that goes on
  flaring despite oral urate-lowering treatment. It destroys red cells in people who lack the enzyme G6PD.
service:
  code: J2507
  name: Pegloticase infusion
  type: medical
  sites: [office, outpatient_hospital]
  unit: infusion
  max_units: [6, 12, 13]
patient:
  age: [40, 78]
  specialty: Rheumatology
  diagnoses: [{ code: M1A.09X0, name: Chronic idiopathic gout of multiple sites }]
  drugs: [{ name: Colchicine, dose: "0.6 mg", frequency: once daily }]
  story:
    - "{name} has crystal-proven gout of the feet and knees."
    - Gout has left {name} wearing loose shoes and avoiding long walks.
    - "{name} has given up beer and shellfish on account of gout, and asks what else would help."
criteria:
  all:
    - id: urate_level
      text: Serum uric acid of {at_least} mg/dL or more within {within_days} days.
      fact: uric_acid
      at_least: [6, 7, 8]
      within_days: [45, 60, 90]
    - id: flare_count
      text: At least {at_least} gout flares in the preceding 18 months.
      fact: gout_flares
      at_least: [2, 3, 4]
    - id: allopurinol_trial
      text: At least {at_least} weeks of allopurinol at the highest tolerated dose, without reaching the urate goal during that course.
      fact: allopurinol_weeks
      at_least: [12, 16, 24]
    - id: enzyme_screen
      text: A test shows normal G6PD activity.
      fact: g6pd
      is: normal
context:
  Uric acid report:
    - Sodium and potassium are within reference limits.
    - The draw was made in the morning.
    - Liver enzymes on the same draw are unremarkable.
  Red cell enzyme report:
    - Whole blood was collected in EDTA.
    - The requisition lists no recent transfusion.
    - The laboratory uses a kinetic spectrophotometric method.
facts:
  uric_acid:
    type: number
    label: Serum uric acid
    unit: mg/dL
    range: [4.4, 11.5]
    step: 0.1
    kind: lab
    document: Uric acid report
    topics: [uric acid, urate, hyperuricemia]
    says:
      - "Uric acid: {value} mg/dL."
      - Serum urate measured {value} mg/dL.
      - The uricase method gives a serum uric acid of {value} mg/dL.
    missing:
      - The uric acid sample was hemolyzed and rejected.
      - Urate was not run because of a reagent shortage.
  gout_flares:
    type: number
    label: Gout flares in 18 months
    unit: flares
    range: [0, 8]
    kind: visit
    document: Rheumatology visit
    topics: [flares, gout attacks, flare frequency]
    says:
      - "Gout flares over the preceding 18 months: {value}."
      - "{His} calendar puts the count of attacks in the 18 months to date at {value}."
      - For the preceding 18 months, the flare count is {value}.
    missing:
      - "{He} cannot tell flares from everyday aches, and could give no count."
      - The number of attacks was not asked.
  allopurinol_weeks:
    type: number
    label: Time on allopurinol at the highest tolerated dose
    unit: weeks
    range: [4, 36]
    step: 4
    kind: visit
    document: Rheumatology visit
    topics: [allopurinol, xanthine oxidase inhibitor, urate-lowering]
    claim: { code: RX-ALLOPURINOL, name: Allopurinol tablets, weeks: 4 }
    says:
      - Urate stayed over goal through {value} weeks of allopurinol at {his} highest tolerated dose.
      - "{He} took as much allopurinol as {he} could tolerate for {value} weeks, and did not reach the urate target on it."
      - A course of maximally tolerated allopurinol ran {value} weeks without bringing urate to goal.
    missing:
      - Allopurinol was managed elsewhere, and its dose and duration are unknown.
      - "{He} cannot recall how long {he} took allopurinol."
  g6pd:
    type: choice
    label: G6PD activity
    kind: lab
    document: Red cell enzyme report
    topics: [g6pd, enzyme, hemolysis]
    says:
      normal:
        - G6PD activity is within the reference range.
        - The assay finds no G6PD deficiency.
        - "Glucose-6-phosphate dehydrogenase: normal."
      deficient:
        - G6PD activity is well under the reference range.
        - The assay finds G6PD deficiency, with no doubt on repeat.
        - "Glucose-6-phosphate dehydrogenase: about a tenth of normal activity."
    missing:
      - The G6PD sample was frozen in error and could not be assayed.
      - G6PD is still pending at the reference laboratory.
