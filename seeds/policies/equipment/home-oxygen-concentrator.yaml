id: DME-HOME-OXYGEN
title: Home oxygen concentrator
area: equipment
family: lung
background: Long-term oxygen prolongs life when blood oxygen is low at rest. A borderline level counts when the body has begun
  to make extra red cells in response. Oxygen feeds fire, so smoking in the home rules it out.
service:
  code: E1390
  name: Stationary oxygen concentrator
  type: dme
  sites: [home]
add_on: {code: E0431, name: Portable oxygen cylinder system, covered: true}
patient:
  age: [55, 85]
  specialty: Pulmonology
  diagnoses:
    - {code: J44.9, name: Chronic obstructive pulmonary disease}
  drugs:
    - {name: Tiotropium, dose: 18 mcg inhaled, frequency: once daily}
  story:
    - "{name} gets winded carrying laundry and tires by afternoon."
    - "{He} has a morning cough and stops for breath on the stairs."
    - "{name} has given up gardening because of {his} breathing."
criteria:
  all:
    - any:
        - id: resting_hypoxemia
          text: Oxygen saturation of {at_most}% or less, awake and at rest on room air, measured within {within_days} days.
          fact: resting_saturation
          at_most: [87, 88, 89]
          within_days: [60, 90, 120]
        - all:
            - id: sleep_desaturation
              text: At least {at_least} minutes at a saturation of 88% or less during one night of sleep on room air.
              fact: night_minutes
              at_least: [10, 20, 30]
            - id: raised_hematocrit
              text: Hematocrit of {at_least}% or more.
              fact: hematocrit
              at_least: [52, 54, 56]
    - id: no_home_smoking
      text: No smoking inside the home.
      fact: home_smoking
      is: absent
      exclusion: true
context:
  Oximetry report:
    - A finger probe was used, on warm hands.
    - The pulse was regular throughout.
    - No nail polish was present.
  Blood count:
    - Platelets are within reference limits.
    - The white cell count is unremarkable.
    - No abnormal cells were flagged.
  Overnight oxygen study:
    - The recorder was worn at home.
    - "{He} slept in {his} own bed."
    - The equipment was returned the next morning.
facts:
  resting_saturation:
    type: number
    label: Resting saturation on room air
    kind: test
    document: Oximetry report
    topics: [resting saturation, spo2, room air]
    unit: "%"
    range: [83, 95]
    says:
      - Seated and awake on room air, SpO2 settled at {value}%.
      - "Resting room-air saturation: {value}%."
      - After ten minutes in a chair without oxygen, the oximeter read {value}%.
    missing:
      - No steady resting signal could be obtained.
      - The resting room-air value was not written down.
  night_minutes:
    type: number
    label: Time desaturated during sleep
    kind: test
    document: Overnight oxygen study
    topics: [overnight, nocturnal, sleep desaturation]
    unit: minutes
    range: [2, 60]
    says:
      - Asleep on room air, {he} spent {value} minutes at or below 88%.
      - "Sleep time with SpO2 of 88% or less, room air: {value} minutes."
      - The night's room-air tracing shows {value} minutes of sleep at 88% or under.
    missing:
      - The probe came off early, and the night could not be scored.
      - The overnight file was unreadable.
  hematocrit:
    type: number
    label: Hematocrit
    kind: lab
    document: Blood count
    topics: [hematocrit, polycythemia, red cells]
    unit: "%"
    range: [44, 62]
    says:
      - Hematocrit {value}%.
      - "Hct: {value}%."
      - Packed cell volume (hematocrit) measured {value}%.
    missing:
      - Red cell values were withheld because of agglutination.
      - The hematocrit was not reported.
  home_smoking:
    type: choice
    label: Smoking inside the home
    kind: visit
    document: Pulmonary clinic note
    topics: [smoking, cigarettes, fire safety]
    says:
      absent:
        - Nobody lights up in the house.
        - The household is smoke-free, visitors included.
        - "{His} brother used to smoke indoors but has moved away, and no one else does."
      present:
        - "{His} brother smokes in their living room and will not stop."
        - A housemate has several cigarettes a day in the kitchen.
        - "The home is not smoke-free: a relative smokes in the bedroom."
