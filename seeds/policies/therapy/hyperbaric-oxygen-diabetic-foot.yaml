id: THR-HYPERBARIC
title: Hyperbaric oxygen for a diabetic foot wound
area: therapy
family: wounds
background: Oxygen under pressure may save a foot when a deep ulcer has resisted standard care and the oxygen can reach it.
  Air trapped in the chest expands dangerously as the chamber decompresses.
service:
  code: "99183"
  name: Supervised hyperbaric oxygen session
  type: medical
  sites: [outpatient_hospital]
  unit: sessions
  max_units: [20, 30, 40]
patient:
  age: [45, 80]
  specialty: Wound Care
  diagnoses:
    - {code: E11.621, name: Type 2 diabetes mellitus with foot ulcer}
  story:
    - "{name} has an ulcer under the left forefoot that began as a blister."
    - "{He} noticed a stain on {his} sock and found a sore on the left sole."
    - "{name} fears losing part of the left foot to an open wound."
criteria:
  all:
    - id: standard_care
      text: At least {at_least} weeks of debridement and offloading without healing.
      fact: wound_care_weeks
      at_least: [4, 6, 8]
    - id: deep_ulcer
      text: An ulcer of Wagner grade {at_least} or higher.
      fact: wagner_grade
      at_least: 3
    - id: oxygen_response
      text: Transcutaneous oxygen near the wound of {at_least} mm Hg or more while breathing pure oxygen, within {within_days}
        days.
      fact: tissue_oxygen
      at_least: [50, 75, 100]
      within_days: [60, 90, 120]
    - id: no_pneumothorax
      text: No untreated pneumothorax.
      fact: pneumothorax
      is: absent
      exclusion: true
context:
  Transcutaneous oxygen study:
    - Electrodes were calibrated before use.
    - The foot was kept warm and level.
    - Sensors were placed on intact skin near the ulcer.
facts:
  wound_care_weeks:
    type: number
    label: Standard wound care completed
    kind: visit
    document: Wound center consultation
    topics: [debridement, offloading, wound care]
    unit: weeks
    range: [2, 14]
    claim: {code: "97597", name: Wound debridement, weeks: 1}
    says:
      - The ulcer is unhealed after {value} weeks of debridement and an offloading boot.
      - Offloading and sharp debridement for {value} weeks have not closed it.
      - "{He} has had {value} weeks of debridement with pressure relief, and the wound remains open."
    missing:
      - The length of earlier wound care is unknown.
      - The podiatrist's treatment dates were not sent.
  wagner_grade:
    type: number
    label: Wagner grade
    kind: visit
    document: Wound center consultation
    topics: [wagner, ulcer grade, depth]
    range: [1, 4]
    says:
      - The ulcer is Wagner grade {value}.
      - On the Wagner scale the left foot rates {value}.
      - "Assessment: diabetic foot ulcer, Wagner {value}."
    missing:
      - The dressing was left on, so the ulcer was not graded.
      - Grading was deferred.
  tissue_oxygen:
    type: number
    label: Transcutaneous oxygen on pure oxygen
    kind: test
    document: Transcutaneous oxygen study
    topics: [tcpo2, transcutaneous oxygen, oxygen challenge]
    unit: mm Hg
    range: [20, 180]
    step: 5
    says:
      - On 100% oxygen, periwound TcPO2 was {value} mm Hg.
      - Breathing pure oxygen, {he} reached {value} mm Hg beside the ulcer.
      - "TcPO2 at the wound margin during the 100% oxygen challenge: {value} mm Hg."
    missing:
      - The electrode lost its seal during the oxygen challenge.
      - The oxygen challenge was not performed.
  pneumothorax:
    type: choice
    label: Untreated pneumothorax
    kind: visit
    document: Wound center consultation
    topics: [pneumothorax, collapsed lung, chest film]
    says:
      absent:
        - Both lungs are fully expanded on today's film.
        - The screening chest film is negative for pneumothorax.
        - A lung collapsed in {his} youth and healed; today's film is clear.
      present:
        - Today's film shows a right pneumothorax, not yet treated.
        - Screening found air in the left pleural space, and no drain has been placed.
        - The right lung is partly collapsed by pleural air, which awaits treatment.
