id: DME-INSULIN-PUMP
title: External insulin pump
area: equipment
family: diabetes
background: A pump replaces the insulin that the pancreas no longer makes. It holds no long-acting reserve, so a blocked line
  soon leads to ketoacidosis; the user must be practiced at dosing and watch glucose closely.
service:
  code: E0784
  name: External insulin pump
  type: dme
  sites: [home]
add_on: {code: A4224, name: Weekly insulin infusion set supplies, covered: true}
patient:
  age: [20, 64]
  specialty: Endocrinology
  diagnoses:
    - {code: E10.9, name: Type 1 diabetes mellitus}
  story:
    - "{name} finds it hard to match insulin to an irregular working day."
    - "{He} wakes with higher sugars than {he} had at bedtime."
    - "{name} wants finer control of dosing around exercise."
criteria:
  all:
    - id: injection_experience
      text: At least {at_least} months on a regimen of three or more insulin injections a day.
      fact: injection_months
      at_least: [4, 6, 9]
    - id: self_monitoring
      text: An average of at least {at_least} glucose checks a day.
      fact: daily_checks
      at_least: [3, 4, 5]
    - id: low_insulin_reserve
      text: Fasting C-peptide of {at_most} ng/mL or less, measured within {within_days} days.
      fact: c_peptide
      at_most: [0.6, 0.8, 1]
      within_days: 365
context:
  Diabetes laboratory report:
    - Venous blood was drawn at the clinic.
    - Sodium and potassium are within reference limits.
    - Two identifiers were checked at collection.
  Glucose meter download:
    - The meter clock was set correctly.
    - The control solution read within its limits.
    - Test strips were in date and stored dry.
facts:
  injection_months:
    type: number
    label: Time on multiple daily injections
    kind: visit
    document: Diabetes clinic note
    topics: [injections, basal-bolus, insulin regimen]
    unit: months
    range: [2, 16]
    says:
      - "{He} has injected insulin four times a day for {value} months."
      - Glargine at night and lispro with each of three meals has been the regimen for {value} months.
      - Now {value} months into basal-bolus treatment, with four or five shots daily.
    missing:
      - "{He} injects four times daily but cannot say when that began."
      - The start of the basal-bolus regimen is not in the transferred records.
  daily_checks:
    type: number
    label: Average glucose checks a day
    kind: test
    document: Glucose meter download
    topics: [fingersticks, glucose checks, meter]
    unit: checks
    range: [1.2, 7.5]
    step: 0.1
    says:
      - The meter averages {value} readings a day.
      - "Mean daily tests: {value}."
      - "{He} checked {value} times a day on average."
    missing:
      - The download failed, and testing frequency is unknown.
      - A second meter was left at work, so no daily average can be given.
  c_peptide:
    type: number
    label: Fasting C-peptide
    kind: lab
    document: Diabetes laboratory report
    topics: [c-peptide, insulin reserve, beta cell]
    unit: ng/mL
    range: [0.1, 1.5]
    step: 0.1
    says:
      - Fasting C-peptide {value} ng/mL.
      - "C-peptide after an overnight fast: {value} ng/mL."
      - The fasting specimen gave a C-peptide of {value} ng/mL.
    missing:
      - The C-peptide specimen thawed in transit and was rejected.
      - C-peptide was sent out, and no result has returned.
