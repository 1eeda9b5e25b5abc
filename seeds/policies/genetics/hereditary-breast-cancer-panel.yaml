id: GEN-BREAST-PANEL
title: Hereditary breast cancer gene panel
area: genetics
family: breast
background: >
  An inherited variant is likelier when breast cancer comes early, is triple negative, or runs in the family, and any
  one of these justifies testing. Results bear on surgery and on relatives, so counseling and consent come first.
service:
  code: "81432"
  name: Hereditary breast cancer gene panel
  type: medical
  sites: [office]
  unit: test
patient:
  age: [63, 78]
  sex: female
  specialty: Medical Genetics
  diagnoses: [{ code: Z85.3, name: Personal history of breast cancer }]
  story:
    - "{name} has been treated for breast cancer and asks whether {his} children could be at risk."
    - "{name} was referred by {his} oncologist to discuss inherited risk after breast cancer."
    - "{name}, a breast cancer survivor, wants to know whether the disease was hereditary."
criteria:
  all:
    - any:
        - id: early_onset
          text: Breast cancer was diagnosed at age {at_most} or younger.
          fact: age_at_diagnosis
          at_most: [45, 50, 55]
        - id: family_history
          text: Close blood relatives with breast or ovarian cancer number {at_least} or more.
          fact: affected_relatives
          at_least: [1, 2, 3]
        - id: triple_negative
          text: The tumor was triple negative.
          fact: tumor_triple_negative
          is: "yes"
    - id: informed_consent
      text: The member has signed consent to the test after genetic counseling.
      fact: genetic_consent
      is: "yes"
    - id: no_earlier_panel
      text: No earlier multigene test for hereditary breast cancer.
      fact: earlier_panel
      is: absent
      exclusion: true
context:
  Breast pathology report:
    - Archived slides from the original excision were reviewed.
    - Outside material was reviewed and shows invasive ductal carcinoma.
    - On review of the archived specimen, the margins are clear.
facts:
  age_at_diagnosis:
    type: number
    label: Age at breast cancer diagnosis
    unit: years
    range: [36, 62]
    kind: visit
    document: Cancer genetics consultation
    topics: [age at diagnosis, onset, how old]
    says:
      - "{He} was {value} when the breast cancer was found."
      - "{His} breast cancer was diagnosed at age {value}."
      - "Age at {his} own breast cancer diagnosis: {value}."
    missing:
      - "{He} is unsure how old {he} was at diagnosis, and the records in hand do not say."
      - Age at diagnosis was not recorded.
  affected_relatives:
    type: number
    label: Close blood relatives with breast or ovarian cancer
    unit: relatives
    range: [0, 5]
    kind: visit
    document: Cancer genetics consultation
    topics: [family history, relatives, pedigree, ovarian cancer]
    says:
      - "Close blood relatives with breast or ovarian cancer: {value}."
      - On the pedigree, the count of close blood relatives with breast or ovarian cancer is {value}.
      - Apart from {him}, close blood relatives who have had breast or ovarian cancer number {value}.
    missing:
      - "{He} was adopted and knows nothing of {his} birth family."
      - The pedigree was put off until {he} can ask {his} family.
  tumor_triple_negative:
    type: choice
    label: Triple-negative tumor
    kind: lab
    document: Breast pathology report
    topics: [triple negative, receptors, estrogen receptor, her2]
    says:
      "yes":
        - The tumor lacks estrogen and progesterone receptors and is HER2 negative.
        - ER 0%, PR 0%, HER2 score 0.
        - Receptor studies show a triple-negative carcinoma.
      "no":
        - The tumor is strongly estrogen-receptor positive and HER2 negative.
        - ER 0%, PR 0%, HER2 score 3+ with amplification.
        - Both hormone receptors are expressed, so this is not a triple-negative carcinoma.
    missing:
      - Receptor stains were done elsewhere and did not come with the slides.
      - Too little tumor remains in the block for receptor studies.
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
  earlier_panel:
    type: choice
    label: Earlier hereditary breast cancer panel
    kind: visit
    document: Cancer genetics consultation
    topics: [earlier testing, prior panel, germline]
    says:
      absent:
        - "{He} has never had germline testing."
        - A panel was offered once before, and {he} passed it up.
        - This would be {his} first genetic test.
      present:
        - "{He} had a multigene hereditary breast cancer panel at another center, which found nothing."
        - A germline breast cancer panel was already completed through {his} surgeon.
        - "{His} earlier hereditary breast cancer panel showed no pathogenic variant."
