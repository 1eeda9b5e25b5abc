id: RX-FERRIC-CARBOXYMALTOSE
title: Ferric carboxymaltose for iron deficiency anemia
area: drugs
family: anemia
background: >
  Intravenous iron refills stores in one or two visits, but tablets work for most people at far less cost. It is used
  when anemia with low stores outlasts oral iron, or when surgery has bypassed the gut that absorbs it.
service:
  code: J1439
  name: Ferric carboxymaltose infusion
  type: medical
  sites: [office, outpatient_hospital]
  unit: infusion
  max_units: [2, 3, 4]
add_on: { code: "96365", name: "Intravenous infusion, first hour", covered: true }
patient:
  age: [24, 75]
  specialty: Hematology
  diagnoses: [{ code: D50.9, name: Iron deficiency anemia }]
  story:
    - "{name} tires by midafternoon and craves ice."
    - "{name} reports fatigue, brittle nails and restless legs."
    - "{name} was referred for tiredness and a history of iron deficiency."
criteria:
  all:
    - id: hemoglobin_level
      text: Hemoglobin of {at_most} g/dL or less within {within_days} days.
      fact: hemoglobin
      at_most: [10, 11, 11.5]
      within_days: [45, 60, 90]
    - id: iron_stores
      text: Ferritin of {at_most} ng/mL or less.
      fact: ferritin
      at_most: [30, 50, 100]
    - any:
        - id: oral_trial
          text: At least {at_least} weeks of oral iron without enough response.
          fact: oral_iron_weeks
          at_least: [8, 12, 16]
        - id: bypassed_duodenum
          text: Past surgery has bypassed the duodenum.
          fact: duodenal_bypass
          is: "yes"
context:
  Blood count and iron studies:
    - White cells are within reference limits.
    - Vitamin B12 and folate are unremarkable.
    - The sample was drawn in the morning.
facts:
  hemoglobin:
    type: number
    label: Hemoglobin
    unit: g/dL
    range: [7.8, 13.6]
    step: 0.1
    kind: lab
    document: Blood count and iron studies
    topics: [hemoglobin, blood count, cbc]
    says:
      - "Hemoglobin: {value} g/dL."
      - Hgb {value} g/dL on the automated count.
      - The blood count gives a hemoglobin of {value} g/dL.
    missing:
      - The blood count tube clotted, so hemoglobin is not reported.
      - Hemoglobin was not run, as the tube was underfilled.
  ferritin:
    type: number
    label: Serum ferritin
    unit: ng/mL
    range: [4, 160]
    kind: lab
    document: Blood count and iron studies
    topics: [ferritin, iron stores, iron studies]
    says:
      - "Ferritin: {value} ng/mL."
      - Serum ferritin measured {value} ng/mL.
      - Iron studies show ferritin at {value} ng/mL.
    missing:
      - Ferritin was left off the requisition.
      - The ferritin assay was down, and the sample was not sent out.
  oral_iron_weeks:
    type: number
    label: Time on oral iron
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Hematology visit
    topics: [oral iron, ferrous sulfate, iron tablets]
    claim: { code: RX-FERROUS-SULFATE, name: Ferrous sulfate tablets, weeks: 4 }
    says:
      - "{He} took ferrous sulfate for {value} weeks with little response."
      - Counts barely moved over {value} weeks of iron tablets.
      - Oral iron was given for {value} weeks and did not help.
    missing:
      - "{He} has bought iron tablets now and then, and cannot say for how long."
      - The duration of oral iron was not recorded.
  duodenal_bypass:
    type: choice
    label: Surgery that bypassed the duodenum
    kind: visit
    document: Hematology visit
    topics: [gastric bypass, malabsorption, duodenum, abdominal surgery]
    says:
      "yes":
        - "{He} has had a Roux-en-Y gastric bypass, which excludes the duodenum."
        - Since a Billroth II gastrectomy, food no longer passes through the duodenum.
        - The duodenum was bypassed in an operation for weight loss.
      "no":
        - "{He} has never had abdominal surgery."
        - "{His} one operation was an appendectomy."
        - "{He} once considered gastric bypass and decided against it; the gut is intact."
    missing:
      - Surgical history was not obtained.
      - "{He} had a stomach operation abroad and does not know what kind."
