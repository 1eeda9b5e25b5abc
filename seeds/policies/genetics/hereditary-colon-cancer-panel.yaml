id: GEN-COLON-PANEL
title: Hereditary colon cancer gene panel
area: genetics
family: colon-cancer
background: >
  Colorectal cancer at a young age, or many adenomas, suggests an inherited syndrome. So does a tumor that has lost
  mismatch repair, unless methylation of MLH1 explains the loss as acquired. Counseling and consent come before the
  test.
service:
  code: "81435"
  name: Hereditary colon cancer gene panel
  type: medical
  sites: [office]
  unit: test
add_on: { code: "81479", name: Polygenic risk score for colorectal cancer, covered: false }
patient:
  age: [65, 80]
  specialty: Medical Genetics
  diagnoses: [{ code: Z85.038, name: Personal history of colon cancer }]
  story:
    - "{name} has had a colon cancer removed and asks what it means for {his} children."
    - "{name} was referred by {his} gastroenterologist to discuss inherited risk after colon cancer."
    - "{name} has recovered from surgery for colon cancer and wonders whether it was hereditary."
criteria:
  all:
    - any:
        - id: early_onset
          text: Colorectal cancer was diagnosed at age {at_most} or younger.
          fact: age_at_diagnosis
          at_most: [45, 50, 55]
        - id: polyp_burden
          text: At least {at_least} colorectal adenomas over a lifetime.
          fact: adenoma_count
          at_least: [10, 15, 20]
        - all:
            - id: repair_loss
              text: The tumor has lost one or more mismatch repair proteins.
              fact: mismatch_repair
              is: lost
            - id: unmethylated_promoter
              text: Testing of the tumor shows no methylation of the MLH1 promoter.
              fact: mlh1_methylation
              is: absent
    - id: informed_consent
      text: The member has signed consent to the test after genetic counseling.
      fact: genetic_consent
      is: "yes"
context:
  Colon tumor pathology report:
    - Archived blocks from the colectomy were retrieved for review.
    - Review of the original resection confirms adenocarcinoma.
    - In the archived specimen, the margins are free of tumor.
facts:
  age_at_diagnosis:
    type: number
    label: Age at colorectal cancer diagnosis
    unit: years
    range: [36, 64]
    kind: visit
    document: Cancer genetics consultation
    topics: [age at diagnosis, onset, how old]
    says:
      - "{He} was {value} when the colon cancer was found."
      - "{His} colon cancer was diagnosed at age {value}."
      - "Age at {his} own colon cancer diagnosis: {value}."
    missing:
      - "{He} cannot place the year of diagnosis, and the records in hand do not say."
      - Age at diagnosis was not recorded.
  adenoma_count:
    type: number
    label: Lifetime colorectal adenomas
    unit: adenomas
    range: [2, 32]
    kind: visit
    document: Cancer genetics consultation
    topics: [adenomas, polyps, polyp count]
    says:
      - Across all {his} colonoscopies, {value} adenomas have been removed.
      - The lifetime count of colorectal adenomas is {value}.
      - "{He} has had {value} adenomatous colon polyps in all."
    missing:
      - "{He} has had polyps removed, of unknown number and type."
      - Old colonoscopy reports could not be obtained for a polyp count.
  mismatch_repair:
    type: choice
    label: Mismatch repair proteins in the tumor
    kind: lab
    document: Colon tumor pathology report
    topics: [mismatch repair, mmr, immunohistochemistry]
    says:
      lost:
        - Tumor nuclei do not stain for MLH1 or PMS2.
        - Immunostains show a mismatch repair deficient tumor, lacking MLH1 and PMS2.
        - MSH2 and MSH6 are retained; MLH1 and PMS2 are absent.
      intact:
        - Tumor nuclei stain for all four mismatch repair proteins.
        - There is no loss of MLH1, PMS2, MSH2 or MSH6.
        - Immunostains show a mismatch repair proficient tumor.
    missing:
      - Mismatch repair stains failed their internal controls.
      - Immunostains for mismatch repair were not ordered.
  mlh1_methylation:
    type: choice
    label: MLH1 promoter methylation
    kind: lab
    document: Colon tumor pathology report
    topics: [methylation, mlh1 promoter, sporadic]
    says:
      absent:
        - The MLH1 promoter is unmethylated.
        - MLH1 promoter methylation was sought and not found.
        - "MLH1 methylation assay: negative."
      present:
        - The MLH1 promoter is methylated in part of the tumor.
        - MLH1 promoter methylation was detected in tumor and not in normal mucosa.
        - "MLH1 methylation assay: positive."
    missing:
      - DNA was too degraded for the methylation assay.
      - MLH1 methylation has not been tested.
  genetic_consent:
    type: choice
    label: Consent signed after genetic counseling
    kind: form
    document: Genetic testing consent form
    topics: [consent, genetic counseling, counselor, signature]
    says:
      "yes":
        - "Consent signed by the member after genetic counseling: yes"
        - "Genetic counseling and consent: session held, then signed by the member"
        - "Consent status: signed by the member after genetic counseling, with no questions left"
      "no":
        - "Consent signed by the member after genetic counseling: no"
        - "Genetic counseling and consent: session held, member declined to sign for now"
        - "Consent status: unsigned, as the member has yet to see the genetic counselor"
