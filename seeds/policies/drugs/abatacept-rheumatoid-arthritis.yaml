id: RX-ABATACEPT-RA
title: Abatacept for rheumatoid arthritis
area: drugs
family: arthritis
background: >
  Methotrexate controls rheumatoid arthritis in many people and is tried first. Abatacept dampens T-cell activation,
  so latent tuberculosis is sought beforehand, and pairing it with another biologic adds infections without adding
  benefit.
service:
  code: J0129
  name: Abatacept infusion
  type: medical
  sites: [office, outpatient_hospital]
  unit: infusion
  max_units: [7, 8, 14]
patient:
  age: [30, 76]
  specialty: Rheumatology
  diagnoses: [{ code: M05.79, name: Seropositive rheumatoid arthritis of multiple sites }]
  drugs: [{ name: Naproxen, dose: "500 mg", frequency: twice daily as needed }]
  story:
    - "{name} has rheumatoid arthritis of the hands and wrists, and finds jars and buttons hard on bad days."
    - Rheumatoid arthritis has led {name} to give up gardening.
    - "{name} returns about seropositive rheumatoid arthritis, felt mostly in the knuckles and forefeet."
criteria:
  all:
    - id: disease_activity
      text: A Clinical Disease Activity Index (CDAI) of {at_least} or more.
      fact: cdai
      at_least: [11, 16, 22]
    - id: methotrexate_trial
      text: At least {at_least} weeks of methotrexate without enough relief.
      fact: methotrexate_weeks
      at_least: [8, 12, 16]
    - id: tuberculosis_screen
      text: A negative test for latent tuberculosis within {within_days} days.
      fact: tuberculosis_test
      is: negative
      within_days: [180, 270, 365]
    - id: no_second_biologic
      text: No other biologic or JAK inhibitor will be taken at the same time.
      fact: concurrent_biologic
      is: absent
      exclusion: true
context:
  Pretreatment laboratory report:
    - Creatinine and electrolytes are within reference limits.
    - Blood was drawn by venipuncture at the outpatient laboratory.
    - A metabolic panel was run on the same draw and raised no flags.
facts:
  cdai:
    type: number
    label: Clinical Disease Activity Index
    unit: points
    range: [4, 40]
    kind: visit
    document: Rheumatology visit
    topics: [cdai, disease activity, joint count]
    says:
      - CDAI today is {value}.
      - Joint counts and the two global ratings sum to a CDAI of {value}.
      - "Clinical Disease Activity Index: {value} of a possible 76."
    missing:
      - The patient global rating was skipped, so no CDAI could be calculated.
      - Formal joint counts and scoring were put off to another visit.
  methotrexate_weeks:
    type: number
    label: Time on methotrexate
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Rheumatology visit
    topics: [methotrexate, dmard, mtx]
    claim: { code: RX-METHOTREXATE, name: Methotrexate tablets, weeks: 4 }
    says:
      - Joint swelling persisted through {value} weeks of methotrexate.
      - "{He} took methotrexate for {value} weeks and felt little better for it."
      - Methotrexate was given up after {value} weeks for lack of benefit.
    missing:
      - "{He} had methotrexate from a previous rheumatologist for a period {he} cannot recall."
      - The outside notes list methotrexate without dates.
  tuberculosis_test:
    type: choice
    label: Result of the tuberculosis test
    kind: lab
    document: Pretreatment laboratory report
    topics: [tuberculosis, tb, quantiferon, igra, t-spot]
    says:
      negative:
        - "QuantiFERON-TB Gold Plus: negative, with valid controls."
        - The interferon-gamma release assay shows no response to M. tuberculosis antigens; the positive control reacted as it should.
        - T-SPOT.TB was nonreactive.
      positive:
        - "QuantiFERON-TB Gold Plus: positive, with valid controls."
        - The interferon-gamma release assay detects a response to M. tuberculosis antigens; the negative control showed none.
        - T-SPOT.TB was reactive in both antigen wells.
    missing:
      - The tuberculosis assay tubes arrived too late to incubate and were not run.
      - The interferon-gamma release assay could not be read because its control failed.
  concurrent_biologic:
    type: choice
    label: Another biologic or JAK inhibitor alongside
    kind: visit
    document: Rheumatology visit
    topics: [biologic, jak inhibitor, combination, concurrent therapy]
    says:
      absent:
        - Abatacept would be {his} sole targeted agent.
        - "{He} takes neither a biologic nor a JAK inhibitor, and no second one is planned."
        - Adding adalimumab as well was raised and rejected; no other targeted drug will be used.
      present:
        - "{He} will stay on etanercept alongside the infusions."
        - We will not stop tofacitinib when abatacept begins.
        - The plan is to give adalimumab and abatacept together.
