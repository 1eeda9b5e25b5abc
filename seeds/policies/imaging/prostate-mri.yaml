id: IMG-PROSTATE-MRI
title: Prostate MRI
area: imaging
family: prostate
background: >
  MRI before biopsy shows where to sample and spares some men the procedure. It is used when two findings point toward
  cancer, since any one is often misleading. Infection raises PSA and can mimic a tumor on the scan.
service:
  code: "72197"
  name: MRI of the pelvis with and without contrast, prostate protocol
  type: radiology
  sites: [office, outpatient_hospital]
add_on: { code: "76377", name: Three-dimensional reconstruction on a separate workstation, covered: false }
patient:
  age: [50, 76]
  sex: male
  specialty: Urology
  diagnoses: [{ code: N40.1, name: Benign prostatic hyperplasia with lower urinary tract symptoms }]
  drugs: [{ name: Tamsulosin, dose: "0.4 mg", frequency: once daily }]
  story:
    - "{name} was referred for a prostate evaluation and gets up twice a night to void."
    - "{name} has a slow stream and is worried about prostate cancer."
    - "{He} comes to discuss {his} prostate and whether a biopsy is needed."
criteria:
  all:
    - at_least: 2
      of:
        - id: total_psa
          text: A total PSA of at least {at_least} ng/mL, measured within {within_days} days.
          fact: psa
          at_least: [3, 3.5, 4]
          within_days: [90, 180, 270]
        - id: free_fraction
          text: Free PSA of {at_most}% of the total or less.
          fact: free_psa
          at_most: [15, 20, 25]
        - id: palpable_lesion
          text: A nodule or hard area of the prostate on rectal examination.
          fact: prostate_nodule
          is: present
    - id: no_urinary_infection
      text: No current urinary tract infection or acute prostatitis.
      fact: urinary_infection
      is: absent
      exclusion: true
context:
  Prostate antigen report:
    - Serum was drawn in the morning.
    - Values from different assays are not interchangeable.
    - "{He} reported taking no biotin."
  Reference laboratory report:
    - The specimen was sent out by courier.
    - Results should be read with the clinical findings.
    - A copy goes to the ordering urologist.
facts:
  psa:
    type: number
    label: Total PSA
    unit: ng/mL
    range: [1.2, 11]
    step: 0.1
    kind: lab
    document: Prostate antigen report
    topics: [total psa, psa level, prostate-specific antigen]
    says:
      - "Total PSA: {value} ng/mL."
      - Serum total prostate-specific antigen is {value} ng/mL.
      - PSA, total, {value} ng/mL by immunoassay.
    missing:
      - The total PSA run failed quality control.
      - The specimen leaked, and total PSA was not reported.
  free_psa:
    type: number
    label: Percent free PSA
    unit: "%"
    range: [6, 36]
    kind: lab
    document: Reference laboratory report
    topics: [free psa, free fraction, percent free]
    says:
      - "Percent free PSA: {value}%."
      - The free-to-total PSA ratio is {value}%.
      - Unbound PSA makes up {value}% of the total.
    missing:
      - The sample thawed in transit, and the free fraction was not run.
      - Percent free PSA is still pending.
  prostate_nodule:
    type: choice
    label: Nodule or induration on rectal examination
    kind: visit
    document: Urology consultation
    topics: [rectal exam, dre, nodule, induration]
    says:
      present:
        - A firm nodule is felt at the left apex.
        - "The gland is not uniform: the right base is hard."
        - Rectal examination finds a pea-sized lump in the right lobe.
      absent:
        - The prostate is smooth and rubbery throughout.
        - The gland is enlarged and symmetric, free of nodules or induration.
        - On rectal examination both lobes feel even, with nothing hard.
    missing:
      - "{He} declined a rectal examination today."
      - The prostate was not palpated at this visit.
  urinary_infection:
    type: choice
    label: Urinary infection or acute prostatitis
    kind: visit
    document: Urology consultation
    topics: [urinary infection, prostatitis, dysuria, urine culture]
    says:
      absent:
        - Urine dipstick is clear, and {he} has no burning or fever.
        - A bladder infection years ago resolved, and nothing suggests one now.
        - There is no sign of prostatitis or urinary infection.
      present:
        - "{He} has burning and pyuria; ciprofloxacin was started today for a urinary infection."
        - Urine is growing E. coli, and {he} is on antibiotics for dysuria and fever.
        - Acute prostatitis has not settled, and treatment continues.
