id: BH-EATING-PHP
title: Partial hospitalization for an eating disorder
area: behavioral
family: eating
background: A day program supervises meals when low weight with continuing loss, or frequent purging, needs more than office
  care. The member goes home at night, so the pulse and potassium must be safe.
service:
  code: H0035
  name: Partial hospitalization day
  type: behavioral_health
  sites: [outpatient_hospital]
  unit: days
  max_units: [10, 15, 20]
patient:
  age: [18, 45]
  specialty: Psychiatry
  diagnoses:
    - {code: F50.9, name: Eating disorder}
  story:
    - "{name} dreads meals and avoids eating with others."
    - Thoughts of food and body shape fill much of {his} day.
    - "{name} came at the urging of family, who worry about {his} eating."
criteria:
  all:
    - any:
        - all:
            - id: low_weight
              text: Weight is {at_most}% or less of expected body weight.
              fact: expected_weight
              at_most: [82, 85, 88]
            - id: continuing_loss
              text: Loss of at least {at_least} kg over eight weeks.
              fact: weight_loss
              at_least: [2, 3, 4]
        - id: frequent_purging
          text: At least {at_least} purging episodes a week.
          fact: weekly_purges
          at_least: [5, 7, 10]
    - id: safe_potassium
      text: Serum potassium of {at_least} mmol/L or more, within {within_days} days.
      fact: potassium
      at_least: [3, 3.2, 3.4]
      within_days: 45
    - id: safe_pulse
      text: A resting heart rate of at least {at_least} beats a minute.
      fact: resting_pulse
      at_least: [40, 45, 50]
context:
  Electrolyte panel:
    - Venous blood was drawn at the clinic.
    - Calcium is within reference limits.
    - Two identifiers were checked at collection.
facts:
  expected_weight:
    type: number
    label: Share of expected body weight
    kind: visit
    document: Eating disorder assessment
    topics: [expected weight, underweight, ideal weight]
    unit: "%"
    range: [75, 100]
    says:
      - "{He} is at {value}% of expected body weight."
      - Gowned weight is {value}% of that expected for height.
      - "Percent of expected body weight: {value}."
    missing:
      - "{He} declined the scale here, so percent of expected weight is unknown."
      - Height was not taken, so expected weight was not calculated.
  weight_loss:
    type: number
    label: Weight lost over eight weeks
    kind: visit
    document: Eating disorder assessment
    topics: [weight loss, trend, kilograms]
    unit: kg
    range: [0.5, 7]
    step: 0.5
    says:
      - Primary care weights show {value} kg lost over eight weeks.
      - By the referring office's records {he} is down {value} kg in eight weeks.
      - "Eight-week loss on the referrer's scale: {value} kg."
    missing:
      - No earlier weight is available for comparison.
      - The eight-week weight trend is unknown.
  weekly_purges:
    type: number
    label: Purging episodes a week
    kind: visit
    document: Eating disorder assessment
    topics: [purging, vomiting, laxatives]
    unit: episodes
    range: [0, 16]
    says:
      - "Purging episodes per week: {value}."
      - "{His} diary puts the weekly count of purges at {value}."
      - Vomiting and laxative episodes together number {value} a week.
    missing:
      - "{He} would not say whether {he} purges."
      - Purging was not asked about.
  potassium:
    type: number
    label: Serum potassium
    kind: lab
    document: Electrolyte panel
    topics: [potassium, electrolytes, hypokalemia]
    unit: mmol/L
    range: [2.5, 4.7]
    step: 0.1
    says:
      - Potassium {value} mmol/L.
      - "Serum K: {value} mmol/L (reference 3.5 to 5.1)."
      - Potassium measured {value} mmol/L.
    missing:
      - Hemolysis prevented a potassium result.
      - Potassium was not reported.
  resting_pulse:
    type: number
    label: Resting heart rate
    kind: visit
    document: Eating disorder assessment
    topics: [pulse, heart rate, bradycardia]
    unit: beats a minute
    range: [34, 76]
    says:
      - Resting pulse is {value} a minute.
      - "Heart rate at rest: {value} bpm."
      - Lying quietly, {he} has a pulse of {value} beats a minute.
    missing:
      - The pulse was not recorded.
      - "{He} left before a heart rate was taken."
