id: SUR-BREAST-REDUCTION
title: Breast reduction
area: surgery
family: breast
background: >
  Reduction is reconstructive when the weight of the breasts causes physical problems and enough tissue is removed to
  relieve them. A mammogram beforehand avoids cutting through an unrecognized cancer.
service:
  code: "19318"
  name: Reduction mammaplasty
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [40, 66]
  sex: female
  specialty: Plastic Surgery
  diagnoses: [{ code: N62, name: Hypertrophy of breast }]
  story:
    - "{name} has an aching neck and upper back, which she attributes to the weight of her breasts."
    - She has stopped jogging because of breast heaviness and back pain.
    - "{name} has upper back pain by afternoon, even in a fitted bra."
criteria:
  all:
    - id: tissue_removed
      text: The surgeon expects to remove at least {at_least} grams from each breast.
      fact: resection_grams
      at_least: [400, 500, 600]
    - id: clear_mammogram
      text: A negative or benign mammogram (BI-RADS 1 or 2) within {within_days} days.
      fact: mammogram_result
      is: benign
      within_days: [270, 365]
    - at_least: 2
      of:
        - id: conservative_care
          text: At least {at_least} weeks of supervised physical therapy for neck or back pain without enough relief.
          fact: posture_therapy_weeks
          at_least: [6, 8, 12]
        - id: strap_grooves
          text: Bra straps have left grooves in the shoulders.
          fact: shoulder_grooving
          is: present
        - id: persistent_rash
          text: A rash under the breasts persists despite prescription treatment.
          fact: breast_fold_rash
          is: present
context:
  Screening mammogram:
    - Standard views of both breasts were obtained.
    - Extra views were needed to include all of the tissue.
    - She tolerated compression well.
  Physical therapy summary:
    - Sessions covered posture and scapular strengthening.
    - She was taught chest stretches to do at home.
    - Her workstation setup was reviewed.
facts:
  resection_grams:
    type: number
    label: Planned removal from each breast
    unit: grams
    range: [250, 900]
    step: 25
    kind: visit
    document: Plastic surgery consultation
    topics: [grams, resection weight, tissue removed]
    says:
      - I expect to remove {value} grams from each side.
      - Estimated resection is {value} g per breast.
      - The plan takes {value} grams from the right breast and the same from the left.
    missing:
      - The resection weight will be estimated at a later visit.
      - Measurements were not finished, so I have no estimate of the tissue to be removed.
  mammogram_result:
    type: choice
    label: Mammogram result
    kind: imaging
    document: Screening mammogram
    topics: [mammogram, bi-rads, breast imaging]
    says:
      benign:
        - Scattered calcifications are typically benign. BI-RADS 2.
        - A stable lymph node is the sole finding; nothing is suspicious. BI-RADS 2.
        - A calcified fibroadenoma needs no follow-up. BI-RADS 2.
      suspicious:
        - An irregular mass on the left needs biopsy. BI-RADS 4.
        - Clustered calcifications on the right cannot be called benign. BI-RADS 4.
        - There is new architectural distortion on the left, and sampling is advised. BI-RADS 4.
    missing:
      - The images are blurred, and no assessment can be given.
      - The final reading is on hold until earlier films arrive.
  posture_therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 18]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, conservative care, posture]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - Upper back pain is unchanged after {value} weeks of sessions.
      - She attended for {value} weeks, with no lasting relief of the neck and back ache.
      - Discharged after week {value}, her back pain goals unmet.
    missing:
      - The dates of her attendance could not be retrieved.
      - She began elsewhere, and the total length of care is unknown.
  shoulder_grooving:
    type: choice
    label: Shoulder grooving
    kind: visit
    document: Plastic surgery consultation
    topics: [grooving, bra straps, shoulders]
    says:
      present:
        - Both shoulders are furrowed where the straps sit.
        - Strap indentations do not fade after the bra is removed.
        - There is pigmented strap grooving over each trapezius.
      absent:
        - The shoulders are smooth where the straps sit.
        - I see no strap grooving.
        - Her straps have left the shoulder contour unmarked.
    missing:
      - The shoulders were not inspected.
      - She kept her shoulders covered, so strap marks were not assessed.
  breast_fold_rash:
    type: choice
    label: Rash under the breasts despite prescription treatment
    kind: visit
    document: Plastic surgery consultation
    topics: [rash, intertrigo, skin folds]
    says:
      present:
        - Intertrigo under both breasts has not cleared with prescribed nystatin.
        - The inframammary folds remain raw after prescription ketoconazole.
        - A weeping rash beneath the breasts continues despite prescribed creams.
      absent:
        - The inframammary skin is dry and intact.
        - A rash under the breasts cleared with nystatin and has stayed away.
        - There is no intertrigo in either fold.
    missing:
      - The skin under the breasts was not examined.
      - Inspection of the inframammary folds was left for the next visit.
