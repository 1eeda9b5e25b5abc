id: SUR-PANNICULECTOMY
title: Panniculectomy
area: surgery
family: obesity
background: >
  Removing an apron of abdominal skin is reconstructive when it hangs low and causes skin disease that treatment
  cannot clear. The long wound heals best with steady weight and good nutrition. Tightening the abdominal wall is
  cosmetic.
service:
  code: "15830"
  name: Removal of an overhanging abdominal skin apron
  type: surgical
  sites: [outpatient_hospital, ambulatory_surgical_center]
add_on: { code: "15847", name: Abdominoplasty with tightening of the abdominal wall, covered: false }
patient:
  age: [30, 66]
  specialty: Plastic Surgery
  diagnoses: [{ code: L98.7, name: Excessive and redundant skin and subcutaneous tissue }]
  story:
    - "{name} was left with loose abdominal skin after a large weight loss."
    - "{He} has a fold of lower abdominal skin that chafes during exercise."
    - "{name} finds washing and dressing awkward because of hanging abdominal skin."
criteria:
  all:
    - id: stable_weight
      text: Weight has been stable for at least {at_least} months.
      fact: stable_weight_months
      at_least: [4, 6, 12]
    - id: apron_extent
      text: The apron hangs to or below the pubic bone when standing.
      fact: apron_reaches_pubis
      is: "yes"
    - id: rash_treatment
      text: A rash under the apron has persisted through at least {at_least} weeks of prescription treatment.
      fact: rash_treatment_weeks
      at_least: [8, 12, 16]
    - id: adequate_nutrition
      text: Serum albumin of {at_least} g/dL or higher, measured within {within_days} days.
      fact: albumin
      at_least: [3, 3.3, 3.5]
      within_days: [60, 90, 120]
context:
  Wound and skin clinic summary:
    - "{He} was taught to dry the fold after bathing."
    - Loose cotton clothing was advised.
    - Moisture-wicking cloth was supplied for the fold.
  Preoperative laboratory report:
    - Sodium and creatinine are within the reference range.
    - The sample was drawn in the morning.
    - The platelet count is normal.
facts:
  stable_weight_months:
    type: number
    label: Time at a stable weight
    unit: months
    range: [2, 18]
    kind: visit
    document: Plastic surgery consultation
    topics: [stable weight, weight history, plateau]
    says:
      - "{His} weight has held steady for {value} months."
      - Weight leveled off {value} months ago and has not moved since.
      - The log shows {value} months at the present weight.
    missing:
      - No earlier weights are available for comparison.
      - "{He} does not weigh {him}self and cannot say when the loss stopped."
  apron_reaches_pubis:
    type: choice
    label: Apron reaches the pubic bone
    kind: visit
    document: Plastic surgery consultation
    topics: [pannus, apron, pubis, overhang]
    says:
      "yes":
        - Standing, the pannus hangs to the upper thighs.
        - The pubis cannot be seen with {him} upright, as the apron hangs past it.
        - The fold falls below the pubic symphysis when {he} stands.
      "no":
        - Standing, the pannus ends well above the pubis.
        - With {him} upright the apron does not reach the pubic bone.
        - The fold stops several centimeters short of the symphysis when {he} stands.
    missing:
      - "{He} was examined lying down, so the overhang was not judged."
      - The standing examination and photographs were postponed.
  rash_treatment_weeks:
    type: number
    label: Prescription treatment of the rash
    unit: weeks
    range: [4, 24]
    step: 4
    kind: therapy
    document: Wound and skin clinic summary
    topics: [rash, intertrigo, nystatin, antifungal]
    claim: { code: "RX-NYSTATIN", name: Nystatin topical, weeks: 4 }
    says:
      - Intertrigo under the pannus persists after {value} weeks of prescribed nystatin.
      - Prescription nystatin for {value} weeks has not cleared the rash in the abdominal fold.
      - The skin beneath the apron is still raw after {value} weeks of prescription antifungal treatment.
    missing:
      - Nystatin was started elsewhere, on a date we do not have.
      - "{He} cannot say how long {he} has used the prescribed powder."
  albumin:
    type: number
    label: Serum albumin
    unit: g/dL
    range: [2.5, 4.8]
    step: 0.1
    kind: lab
    document: Preoperative laboratory report
    topics: [albumin, nutrition, protein]
    says:
      - "Albumin: {value} g/dL."
      - Serum albumin measured {value} g/dL.
      - The albumin level is {value} g/dL.
    missing:
      - Albumin was left off the order.
      - There was too little serum to run the albumin.
