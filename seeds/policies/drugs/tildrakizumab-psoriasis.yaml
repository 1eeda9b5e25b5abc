id: RX-TILDRAKIZUMAB-PSO
title: Tildrakizumab for plaque psoriasis
area: drugs
family: skin
background: >
  Blocking interleukin-23 clears plaques in most people. It is kept for psoriasis that is widespread, or that weighs
  heavily on daily life, after a conventional systemic drug has been tried. Latent tuberculosis is sought first.
service:
  code: J3245
  name: Tildrakizumab injection
  type: medical
  sites: [office]
  unit: dose
  max_units: [3, 5, 6]
patient:
  age: [20, 72]
  specialty: Dermatology
  diagnoses: [{ code: L40.0, name: Plaque psoriasis }]
  drugs: [{ name: Clobetasol ointment, dose: "0.05%", frequency: twice daily }]
  story:
    - "{name} has scaly plaques that began on the elbows."
    - "{name} returns about plaque psoriasis, which is worse in cold weather."
    - "{name} has biopsy-proven plaque psoriasis and asks what else can be done."
criteria:
  all:
    - any:
        - id: skin_extent
          text: Psoriasis covers {at_least}% or more of the body surface.
          fact: body_surface
          at_least: [5, 8, 10]
        - id: life_impact
          text: A Dermatology Life Quality Index of {at_least} or more.
          fact: dlqi
          at_least: [10, 12, 15]
    - id: systemic_trial
      text: At least {at_least} weeks of methotrexate without enough clearing.
      fact: methotrexate_weeks
      at_least: [8, 12, 16]
    - id: tuberculosis_screen
      text: A negative test for latent tuberculosis within {within_days} days.
      fact: tuberculosis_test
      is: negative
      within_days: [180, 270, 365]
context:
  Pretreatment laboratory report:
    - Creatinine and electrolytes are within reference limits.
    - Blood was drawn by venipuncture at the outpatient laboratory.
    - A metabolic panel was run on the same draw and raised no flags.
facts:
  body_surface:
    type: number
    label: Body surface affected
    unit: "%"
    range: [2, 24]
    kind: visit
    document: Dermatology visit
    topics: [body surface, bsa, extent]
    says:
      - Plaques cover {value}% of the body surface.
      - Involved BSA is {value}%.
      - By the palm method, {value}% of {his} skin is affected.
    missing:
      - "{He} declined to undress, so the extent was not estimated."
      - Body surface involvement was not recorded.
  dlqi:
    type: number
    label: Dermatology Life Quality Index
    unit: points
    range: [2, 24]
    kind: form
    document: Skin quality-of-life questionnaire
    topics: [dlqi, quality of life, questionnaire]
    says:
      - "DLQI total: {value}"
      - "Dermatology Life Quality Index (0 to 30): {value}"
      - "Sum of the ten DLQI items: {value}"
  methotrexate_weeks:
    type: number
    label: Time on methotrexate
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Dermatology visit
    topics: [methotrexate, systemic treatment, mtx]
    claim: { code: RX-METHOTREXATE, name: Methotrexate tablets, weeks: 4 }
    says:
      - Plaques were little changed by {value} weeks of methotrexate.
      - "{He} took methotrexate for {value} weeks, and the skin failed to clear."
      - Methotrexate was dropped for lack of effect at {value} weeks.
    missing:
      - "{He} took methotrexate under another dermatologist, for how long {he} is unsure."
      - The methotrexate course is undated in the transferred chart.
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
