id: THR-PULM-REHAB
title: Pulmonary rehabilitation
area: therapy
family: lung
background: Supervised training eases breathlessness and prevents admissions in obstructive lung disease. It is for those
  who are still troubled after a fair trial of inhaled treatment.
service:
  code: "94626"
  name: Pulmonary rehabilitation session with oximetry
  type: rehab_therapy
  sites: [outpatient_hospital]
  unit: sessions
  max_units: [18, 24, 36]
patient:
  age: [52, 82]
  specialty: Pulmonology
  diagnoses:
    - {code: J44.9, name: Chronic obstructive pulmonary disease}
  story:
    - "{name} has a daily cough and has become less active."
    - "{He} wheezes in cold weather and worries about losing fitness."
    - "{name} would like to do more with {his} grandchildren despite {his} lungs."
criteria:
  all:
    - id: airflow_limitation
      text: FEV1 after a bronchodilator of {at_most}% of predicted or less, within {within_days} days.
      fact: fev1_percent
      at_most: [60, 70, 80]
      within_days: [180, 270, 365]
    - id: inhaler_trial
      text: At least {at_least} weeks on a long-acting bronchodilator, with symptoms that continue.
      fact: inhaler_weeks
      at_least: [8, 12, 16]
    - any:
        - id: breathless_grade
          text: Breathlessness of mMRC grade {at_least} or higher.
          fact: mmrc_grade
          at_least: 2
        - id: frequent_flares
          text: At least {at_least} exacerbations treated with steroids or antibiotics in twelve months.
          fact: flare_count
          at_least: 2
context:
  Spirometry report:
    - The spirometer was calibrated that morning.
    - "{He} was tested seated, with a nose clip."
    - Height was measured without shoes.
facts:
  fev1_percent:
    type: number
    label: FEV1 after a bronchodilator
    kind: test
    document: Spirometry report
    topics: [fev1, spirometry, lung function]
    unit: "% of predicted"
    range: [32, 92]
    says:
      - Post-bronchodilator FEV1 is {value}% of predicted.
      - After albuterol, FEV1 reached {value}% of predicted.
      - "FEV1 following the bronchodilator: {value}% predicted."
    missing:
      - Coughing spoiled every effort, and no FEV1 is reported.
      - "{He} left before the post-bronchodilator trials."
  inhaler_weeks:
    type: number
    label: Time on a long-acting bronchodilator
    kind: visit
    document: Pulmonary clinic note
    topics: [inhaler, tiotropium, bronchodilator]
    unit: weeks
    range: [4, 28]
    step: 4
    claim: {code: RX-TIOTROPIUM, name: Tiotropium inhaler, weeks: 4}
    says:
      - Symptoms continue after {value} weeks of tiotropium.
      - "{He} has used tiotropium daily for {value} weeks and still coughs and wheezes."
      - Tiotropium, taken for {value} weeks, has not settled {his} chest.
    missing:
      - "{He} cannot say when tiotropium was started."
      - The length of inhaler treatment is not documented.
  mmrc_grade:
    type: number
    label: mMRC breathlessness grade
    kind: visit
    document: Pulmonary clinic note
    topics: [mmrc, dyspnea, breathlessness]
    range: [0, 4]
    says:
      - mMRC dyspnea grade {value}.
      - On the modified MRC scale {he} rates {value}.
      - Breathlessness is graded {value} of 4 (mMRC).
    missing:
      - Breathlessness was not graded.
      - The mMRC question was skipped.
  flare_count:
    type: number
    label: Treated exacerbations in twelve months
    kind: visit
    document: Pulmonary clinic note
    topics: [exacerbations, flares, prednisone]
    unit: exacerbations
    range: [0, 5]
    says:
      - "Flares needing steroids or antibiotics over twelve months: {value}."
      - The twelve-month count of exacerbations treated with prednisone or antibiotics is {value}.
      - Steroid- or antibiotic-treated exacerbations number {value} in twelve months.
    missing:
      - Urgent care records are lacking, so flares could not be counted.
      - An exacerbation history was not taken.
