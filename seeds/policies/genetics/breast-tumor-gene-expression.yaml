id: GEN-BREAST-EXPRESSION
title: Breast tumor gene-expression assay
area: genetics
family: breast
background: >
  A recurrence score shows who can safely forgo chemotherapy. It was validated in estrogen-receptor positive,
  HER2-negative cancer with few or no involved nodes. Very small tumors do well without chemotherapy whatever the
  score.
service:
  code: "81519"
  name: Breast cancer recurrence score assay
  type: medical
  sites: [office, outpatient_hospital]
  unit: test
patient:
  age: [45, 76]
  sex: female
  specialty: Medical Oncology
  diagnoses: [{ code: C50.412, name: Cancer of the upper outer left breast }]
  story:
    - "{name} is healing after surgery for cancer of the left breast, and is weighing chemotherapy."
    - "{name} comes to plan further treatment after a left lumpectomy."
    - "{name} has had a left breast cancer removed and would accept chemotherapy if it would help."
criteria:
  all:
    - id: tumor_size
      text: The invasive tumor measures {at_least} mm or more, in a specimen reported within {within_days} days.
      fact: invasive_size
      at_least: [5, 6, 10]
      within_days: [90, 120, 180]
    - id: nodal_spread
      text: The number of lymph nodes with cancer is {at_most} or fewer.
      fact: positive_nodes
      at_most: [1, 2, 3]
    - id: estrogen_receptor
      text: Estrogen receptor staining in {at_least}% or more of tumor cells.
      fact: er_percent
      at_least: [5, 10, 20]
    - id: her2_status
      text: The tumor is HER2 negative.
      fact: her2
      is: negative
context:
  Breast surgical pathology report:
    - The histologic type is invasive ductal carcinoma.
    - The biopsy clip was recovered.
    - Surrounding breast tissue shows fibrocystic change.
  Tumor receptor report:
    - Studies were set up on formalin-fixed tissue.
    - The block chosen contains invasive carcinoma.
    - The specimen is from the left breast.
facts:
  invasive_size:
    type: number
    label: Size of the invasive tumor
    unit: mm
    range: [2, 28]
    kind: lab
    document: Breast surgical pathology report
    topics: [tumor size, invasive component, millimeters]
    says:
      - Invasive carcinoma measures {value} mm in greatest dimension.
      - "Size of invasive tumor: {value} mm."
      - The invasive focus spans {value} mm.
    missing:
      - The specimen came in fragments, so invasive size cannot be given.
      - Tumor size is deferred to an addendum.
  positive_nodes:
    type: number
    label: Lymph nodes with cancer
    unit: nodes
    range: [0, 7]
    kind: lab
    document: Breast surgical pathology report
    topics: [lymph nodes, axilla, nodal status]
    says:
      - "Nodes with metastasis: {value} of 12 examined."
      - Carcinoma is found in {value} of 11 axillary nodes.
      - "Axillary lymph nodes involved: {value} of 14."
    missing:
      - The axillary specimen is reported separately and is not yet available.
      - No lymph nodes were submitted, so nodal status is unknown.
  er_percent:
    type: number
    label: Tumor cells staining for estrogen receptor
    unit: "%"
    range: [0, 60]
    kind: lab
    document: Tumor receptor report
    topics: [estrogen receptor, er staining, hormone receptor]
    says:
      - "Estrogen receptor: {value}% of tumor nuclei stain."
      - ER staining is seen in {value}% of invasive tumor cells.
      - The share of tumor cells expressing ER is {value}%.
    missing:
      - The estrogen receptor stain failed its control and will be repeated.
      - Tissue lifted off the ER slide, which could not be read.
  her2:
    type: choice
    label: HER2 status
    kind: lab
    document: Tumor receptor report
    topics: [her2, fish, amplification]
    says:
      negative:
        - HER2 is negative, with an immunostain score of 0.
        - FISH shows no HER2 amplification.
        - HER2 is not overexpressed (score 1+).
      positive:
        - HER2 is positive, with an immunostain score of 3+.
        - FISH shows HER2 amplification, and no repeat is needed.
        - HER2 is overexpressed (score 3+).
    missing:
      - HER2 is equivocal at 2+, and FISH is pending.
      - HER2 testing has not been completed.
