id: RX-INFLIXIMAB-CD
title: Infliximab for Crohn's disease
area: drugs
family: bowel
background: >
  Blocking tumor necrosis factor heals the bowel in many people whose disease stays active on an immunomodulator,
  which needs some weeks to show its effect. It can also wake latent tuberculosis, so screening comes first.
service:
  code: J1745
  name: Infliximab infusion
  type: medical
  sites: [office, outpatient_hospital]
  unit: infusion
  max_units: [6, 8, 9]
patient:
  age: [20, 64]
  specialty: Gastroenterology
  diagnoses: [{ code: K50.80, name: Crohn's disease of the small and large intestine }]
  drugs: [{ name: Cholecalciferol, dose: "1000 units", frequency: once daily }]
  story:
    - "{name} has Crohn's disease of the ileum and colon, and worries about what flares mean for {his} job."
    - "{name} returns to plan the next step for ileocolonic Crohn's disease, which was proved by biopsy."
    - Crohn's disease has made {name} wary of travel and of eating out. {He} wants to talk over the options.
criteria:
  all:
    - id: active_disease
      text: Active disease, with a Harvey-Bradshaw index of {at_least} or more.
      fact: harvey_bradshaw
      at_least: [6, 8, 10]
    - id: earlier_treatment
      text: At least {at_least} weeks of a thiopurine or methotrexate without lasting remission.
      fact: immunomodulator_weeks
      at_least: [8, 12, 16]
    - id: tuberculosis_screen
      text: A negative test for latent tuberculosis within {within_days} days.
      fact: tuberculosis_test
      is: negative
      within_days: [90, 180, 365]
context:
  Pretreatment laboratory report:
    - Creatinine and electrolytes are within reference limits.
    - Blood was drawn by venipuncture at the outpatient laboratory.
    - A metabolic panel was run on the same draw and raised no flags.
facts:
  harvey_bradshaw:
    type: number
    label: Harvey-Bradshaw index
    unit: points
    range: [2, 17]
    kind: visit
    document: Gastroenterology visit
    topics: [harvey-bradshaw, hbi, disease activity, activity index]
    says:
      - Harvey-Bradshaw index today is {value}.
      - Well-being, pain, stools, mass and complications add up to an HBI of {value}.
      - "{He} scores {value} points on the Harvey-Bradshaw index."
    missing:
      - "{He} did not bring the stool diary, so the Harvey-Bradshaw index could not be totaled."
      - No activity index was scored at this visit.
  immunomodulator_weeks:
    type: number
    label: Time on a thiopurine or methotrexate
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Gastroenterology visit
    topics: [azathioprine, thiopurine, methotrexate, immunomodulator]
    claim: { code: RX-AZATHIOPRINE, name: Azathioprine tablets, weeks: 4 }
    says:
      - "{He} took azathioprine for {value} weeks without reaching remission."
      - Flares continued through {value} weeks of azathioprine, {his} one immunomodulator to date.
      - Azathioprine was stopped after {value} weeks, having brought no lasting remission.
    missing:
      - A former gastroenterologist prescribed azathioprine; {he} cannot say how long {he} took it.
      - The length of the azathioprine course is not in the records we received.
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
