id: RX-DENOSUMAB-BONE
title: Denosumab for osteoporosis
area: drugs
family: bone
background: >
  Denosumab prevents fractures in people with thin bones or a past fragility fracture. An oral bisphosphonate is tried
  first unless the esophagus cannot tolerate one. The drug lowers serum calcium, which must be adequate before a dose.
service:
  code: J0897
  name: Denosumab injection
  type: medical
  sites: [office]
  unit: dose
  max_units: [1, 2, 4]
patient:
  age: [58, 85]
  sex: female
  specialty: Endocrinology
  diagnoses: [{ code: M85.9, name: Disorder of bone density }]
  drugs: [{ name: Cholecalciferol, dose: "1000 units", frequency: once daily }]
  story:
    - "{name} is worried about {his} bones and wants to keep living on {his} own."
    - "{name} was referred by {his} primary care doctor for advice on preventing fractures."
    - "{name} has become afraid of falling and asks how to protect {his} bones."
criteria:
  all:
    - any:
        - id: bone_density
          text: A lowest T-score of {at_most} or below on a scan done within {within_days} days.
          fact: t_score
          at_most: [-2.5, -2.8, -3]
          within_days: [365, 540, 730]
        - id: fragility_fracture
          text: A past fracture of the hip or spine from a fall at standing height or less.
          fact: past_fracture
          is: "yes"
    - any:
        - id: bisphosphonate_trial
          text: At least {at_least} weeks of an oral bisphosphonate, with continued bone loss.
          fact: alendronate_weeks
          at_least: [24, 36, 48]
        - id: esophageal_disorder
          text: A stricture or achalasia of the esophagus now rules out an oral bisphosphonate.
          fact: esophageal_disease
          is: present
    - id: calcium_level
      text: Corrected serum calcium of {at_least} mg/dL or more.
      fact: serum_calcium
      at_least: [8.4, 8.5, 8.8]
context:
  Bone density scan:
    - The study used dual-energy x-ray absorptiometry.
    - "{He} was positioned supine, with the legs supported."
    - Calcium tablets were held on the day of the scan.
  Serum chemistry report:
    - Sodium and glucose are within reference limits.
    - The draw was made fasting.
    - Liver transaminases are unremarkable.
facts:
  t_score:
    type: number
    label: Lowest T-score
    range: [-3.9, -1.2]
    step: 0.1
    kind: imaging
    document: Bone density scan
    topics: [t-score, dxa, bone density]
    says:
      - The lowest T-score is {value}, at the femoral neck.
      - Of all sites measured, the lumbar spine is lowest, with a T-score of {value}.
      - "Impression: lowest T-score {value} (total hip)."
    missing:
      - Artifact made the regions unreadable, and no T-score is given.
      - The scanner failed its calibration check, so T-scores were withheld.
  past_fracture:
    type: choice
    label: Low-trauma fracture of the hip or spine
    kind: visit
    document: Bone health visit
    topics: [fracture, broken hip, vertebral compression]
    says:
      "yes":
        - "{He} once broke a hip tripping on a rug."
        - "{He} fractured T12 sliding off a low chair, with no other trauma."
        - A slip on the kitchen floor caused a vertebral compression fracture.
      "no":
        - "{He} has never broken a bone."
        - "{His} one fracture was of a finger, in childhood."
        - "{His} mother broke a hip; {his} own hips and spine have stayed intact."
    missing:
      - Fracture history was not taken.
      - "{He} hurt {his} back in a fall once and does not know whether anything broke."
  alendronate_weeks:
    type: number
    label: Time on an oral bisphosphonate
    unit: weeks
    range: [4, 72]
    step: 4
    kind: visit
    document: Bone health visit
    topics: [alendronate, bisphosphonate, fosamax]
    claim: { code: RX-ALENDRONATE, name: Alendronate tablets, weeks: 4 }
    says:
      - Bone loss continued over {value} weeks of alendronate tablets.
      - "{He} took oral alendronate for {value} weeks and still lost bone."
      - Density went on falling despite a past course of oral alendronate lasting {value} weeks.
    missing:
      - "{He} took alendronate at some point, for a time {he} cannot estimate."
      - We have no start or stop date for alendronate.
  esophageal_disease:
    type: choice
    label: Esophageal stricture or achalasia
    kind: visit
    document: Bone health visit
    topics: [esophagus, stricture, achalasia, swallowing]
    says:
      present:
        - "{He} has since developed an esophageal stricture, so bisphosphonate tablets are no longer safe."
        - Newly diagnosed achalasia bars any further oral bisphosphonate.
        - Endoscopy has now shown an esophageal stricture; oral bisphosphonates are not to be used.
      absent:
        - "{He} swallows normally and has no esophageal disease."
        - Endoscopy showed a normal esophagus, free of stricture or achalasia.
        - Pills go down easily, and {he} has never had an esophageal disorder.
    missing:
      - Swallowing and esophageal history were not reviewed.
      - "{He} had an endoscopy elsewhere, and its findings are unknown."
  serum_calcium:
    type: number
    label: Corrected serum calcium
    unit: mg/dL
    range: [7.6, 10.2]
    step: 0.1
    kind: lab
    document: Serum chemistry report
    topics: [calcium, hypocalcemia, chemistry]
    says:
      - "Calcium, corrected for albumin: {value} mg/dL."
      - Albumin-adjusted calcium is {value} mg/dL.
      - Corrected Ca {value} mg/dL.
    missing:
      - The sample was contaminated with EDTA, so calcium is not reported.
      - Calcium was omitted from the order.
