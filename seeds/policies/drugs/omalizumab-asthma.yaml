id: RX-OMALIZUMAB-ASTHMA
title: Omalizumab for allergic asthma
area: drugs
family: asthma
background: >
  Omalizumab binds IgE, so it is useful when asthma is driven by allergy and is still poorly controlled on inhaled
  treatment. Control is judged by symptoms, attacks and lung function together, since no one of them tells the whole
  story.
service:
  code: J2357
  name: Omalizumab injection
  type: medical
  sites: [office]
  unit: dose
  max_units: [6, 12, 13]
patient:
  age: [18, 68]
  specialty: Allergy and Immunology
  diagnoses: [{ code: J45.909, name: Asthma }]
  drugs: [{ name: Albuterol inhaler, dose: "2 puffs", frequency: as needed }]
  story:
    - "{name} has asthma that is set off by dust and by cats."
    - "{name} gets wheeze and chest tightness when cleaning the house."
    - Asthma has kept {name} from running with friends.
criteria:
  all:
    - id: ige_level
      text: Total serum IgE of {at_least} IU/mL or more within {within_days} days.
      fact: total_ige
      at_least: [30, 50, 75]
      within_days: [180, 270, 365]
    - id: inhaler_trial
      text: At least {at_least} weeks of an inhaled steroid with a long-acting beta agonist, without enough relief.
      fact: controller_weeks
      at_least: [12, 16, 24]
    - at_least: 2
      of:
        - id: symptom_score
          text: An Asthma Control Test score of {at_most} or less.
          fact: asthma_control_test
          at_most: [15, 17, 19]
        - id: steroid_bursts
          text: "{at_least} or more attacks treated with oral steroids in the preceding 12 months."
          fact: asthma_attacks
          at_least: 2
        - id: airflow_limitation
          text: FEV1 before a bronchodilator of {at_most}% of predicted or less.
          fact: fev1_percent
          at_most: [70, 75, 80]
context:
  Allergy laboratory report:
    - Creatinine and liver enzymes are within reference limits.
    - Blood was drawn in the clinic.
    - Hemoglobin and platelets are unremarkable.
  Spirometry report:
    - Testing was done seated, with a nose clip.
    - Height and weight were measured before the test.
    - Inhalers were held that morning as instructed.
facts:
  total_ige:
    type: number
    label: Total serum IgE
    unit: IU/mL
    range: [10, 250]
    step: 5
    kind: lab
    document: Allergy laboratory report
    topics: [ige, immunoglobulin e, allergy blood test]
    says:
      - "Total IgE: {value} IU/mL."
      - Serum immunoglobulin E totals {value} IU/mL.
      - IgE (total) measured {value} IU/mL.
    missing:
      - Serum ran out before total IgE could be measured.
      - Total IgE was canceled in error.
  controller_weeks:
    type: number
    label: Time on an inhaled steroid with a long-acting beta agonist
    unit: weeks
    range: [4, 36]
    step: 4
    kind: visit
    document: Allergy clinic visit
    topics: [controller inhaler, inhaled steroid, laba, budesonide]
    claim: { code: RX-BUDESONIDE-FORMOTEROL, name: Budesonide-formoterol inhaler, weeks: 4 }
    says:
      - Wheeze has kept returning over {value} weeks of budesonide-formoterol.
      - "{He} has used budesonide-formoterol daily for {value} weeks without enough relief."
      - After {value} weeks on an inhaled steroid and LABA together, {he} feels no better.
    missing:
      - "{He} cannot say when the combination inhaler was begun."
      - Time on budesonide-formoterol is unknown, as another clinic prescribed it.
  asthma_control_test:
    type: number
    label: Asthma Control Test score
    unit: points
    range: [8, 23]
    kind: visit
    document: Allergy clinic visit
    topics: [asthma control test, act score, symptom score]
    says:
      - "Asthma Control Test: {value} of 25."
      - "{His} ACT score today is {value}."
      - "{He} totals {value} on the Asthma Control Test."
    missing:
      - The Asthma Control Test was left half finished.
      - No symptom questionnaire was given today.
  asthma_attacks:
    type: number
    label: Attacks treated with oral steroids in 12 months
    unit: attacks
    range: [0, 5]
    kind: visit
    document: Allergy clinic visit
    topics: [exacerbations, attacks, prednisone, oral steroids]
    says:
      - "Attacks needing prednisone over 12 months: {value}."
      - The count of oral steroid bursts for asthma in the preceding 12 months is {value}.
      - For the 12 months to date, exacerbations treated with oral steroids number {value}.
    missing:
      - "{He} cannot recall whether or how often prednisone was given for attacks."
      - Urgent care records were not available for a count of steroid courses.
  fev1_percent:
    type: number
    label: FEV1 before a bronchodilator
    unit: "% predicted"
    range: [48, 98]
    kind: test
    document: Spirometry report
    topics: [fev1, spirometry, lung function]
    says:
      - Pre-bronchodilator FEV1 is {value}% of predicted.
      - Before albuterol, FEV1 reached {value}% predicted.
      - "FEV1 (pre-bronchodilator): {value}% predicted."
    missing:
      - Coughing spoiled every effort, so no FEV1 is reported.
      - The flow sensor failed, and the values were discarded.
