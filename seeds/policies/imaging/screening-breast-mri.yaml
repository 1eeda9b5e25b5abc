id: IMG-BREAST-MRI
title: Screening breast MRI
area: imaging
family: breast
background: >
  MRI finds cancers that mammography misses, at the price of more false alarms. The trade is worthwhile at high
  lifetime risk, or after radiation to the chest in youth. It supplements a mammogram and does not replace one.
service:
  code: "77049"
  name: MRI of both breasts with and without contrast
  type: radiology
  sites: [office, outpatient_hospital]
patient:
  age: [31, 66]
  sex: female
  specialty: Breast Surgery
  diagnoses: [{ code: Z12.39, name: Encounter for other breast cancer screening }]
  story:
    - "{name} comes to plan breast screening and has no breast complaint."
    - "{name} asks whether {he} should have closer breast surveillance."
    - "{He} was referred to discuss screening options, and has noticed no lump or discharge."
criteria:
  all:
    - any:
        - id: lifetime_risk
          text: A lifetime breast cancer risk of at least {at_least}% by a family-history model.
          fact: lifetime_risk_percent
          at_least: [18, 20, 25]
        - id: chest_radiation
          text: Radiation therapy to the chest before age 30.
          fact: early_chest_radiation
          is: "yes"
    - id: current_mammogram
      text: A mammogram within {within_days} days that was read as negative or benign (BI-RADS 1 or 2).
      fact: mammogram_result
      is: benign
      within_days: [180, 270, 365]
    - id: kidney_function
      text: An eGFR of at least {at_least} mL/min/1.73 m2, for the safe use of gadolinium.
      fact: egfr
      at_least: [30, 40, 45]
context:
  Screening mammogram:
    - Both breasts were imaged in two views.
    - Tomosynthesis was used.
    - Compression was well tolerated.
  Breast cancer risk assessment:
    - A genetic counselor conducted the interview.
    - Menstrual and reproductive history was collected.
    - The limits of risk models were explained.
  Renal function panel:
    - Serum specimen from the outpatient laboratory.
    - Sodium is 140 mmol/L.
    - Albumin is 4.1 g/dL.
facts:
  lifetime_risk_percent:
    type: number
    label: Modeled lifetime breast cancer risk
    unit: "%"
    range: [8, 38]
    kind: test
    document: Breast cancer risk assessment
    topics: [lifetime risk, tyrer-cuzick, risk model, family history]
    says:
      - Tyrer-Cuzick lifetime risk is {value}%.
      - The family-history model gives a {value}% lifetime chance of breast cancer.
      - "Lifetime breast cancer risk by BOADICEA: {value}%."
    missing:
      - The model was not run, pending details of the paternal relatives.
      - The risk software failed, and no estimate was saved.
  early_chest_radiation:
    type: choice
    label: Chest radiation therapy before age 30
    kind: visit
    document: Breast clinic consultation
    topics: [radiation, radiotherapy, mantle, lymphoma]
    says:
      "yes":
        - "{He} had mantle radiation to the chest for Hodgkin lymphoma at 17."
        - At 22 {he} received mediastinal radiotherapy for lymphoma, which has not returned.
        - Both lungs were irradiated for a sarcoma when {he} was 14.
      "no":
        - "{He} has never had radiation therapy."
        - Lymphoma at 19 was cured by chemotherapy alone, and {he} has had no radiotherapy at any time.
        - "{His} only radiation exposure has been diagnostic x-rays."
    missing:
      - "{He} was treated for a childhood tumor but does not know whether that included radiation."
      - Past treatments, including any radiotherapy, were not reviewed.
  mammogram_result:
    type: choice
    label: Mammogram result
    kind: imaging
    document: Screening mammogram
    topics: [mammogram, bi-rads, mammography]
    says:
      benign:
        - "Assessment: BI-RADS 1, negative."
        - Scattered coarse calcifications are benign; BI-RADS 2.
        - Nothing suspicious in either breast. Final category 1.
      suspicious:
        - "Assessment: BI-RADS 4, with biopsy advised for grouped calcifications on the left."
        - An irregular right breast mass needs tissue sampling; category 4.
        - No skin change, but a spiculated left mass is rated BI-RADS 5.
    missing:
      - Images were acquired, and the final reading is pending.
      - The images did not transfer, and no category was assigned.
  egfr:
    type: number
    label: Estimated glomerular filtration rate
    unit: mL/min/1.73 m2
    range: [18, 105]
    kind: lab
    document: Renal function panel
    topics: [egfr, kidney, renal function, creatinine]
    says:
      - "eGFR: {value} mL/min/1.73 m2."
      - Filtration is estimated at {value} mL/min/1.73 m2.
      - GFR by CKD-EPI is {value} mL/min/1.73 m2.
    missing:
      - Creatinine was omitted from the order, so there is no eGFR.
      - The analyzer rejected the creatinine run; eGFR awaits a redraw.
