id: RX-OCRELIZUMAB-MS
title: Ocrelizumab for multiple sclerosis
area: drugs
family: multiple-sclerosis
background: >
  Depleting B cells prevents relapses, with the best evidence in people who have active lesions and can still walk. It
  can reactivate hepatitis B. An office or the home is a safe place for the infusion unless an earlier infusion caused
  a dangerous reaction.
service:
  code: J2350
  name: Ocrelizumab infusion
  type: medical
  sites: [office, home, outpatient_hospital]
  unit: infusion
  max_units: [2, 3, 4]
patient:
  age: [22, 58]
  specialty: Neurology
  diagnoses: [{ code: G35.A, name: Relapsing-remitting multiple sclerosis }]
  drugs: [{ name: Cholecalciferol, dose: "2000 units", frequency: once daily }]
  story:
    - "{name} has relapsing multiple sclerosis that began with optic neuritis."
    - "{name} comes with {his} partner to discuss disease-modifying treatment for relapsing multiple sclerosis."
    - Since being found to have relapsing multiple sclerosis, {name} has had spells of tingling and fatigue.
criteria:
  all:
    - id: disability_level
      text: An Expanded Disability Status Scale (EDSS) score of {at_most} or less.
      fact: edss
      at_most: [5.5, 6, 6.5]
    - id: lesion_activity
      text: New lesions numbering {at_least} or more on a brain MRI done within {within_days} days.
      fact: new_lesions
      at_least: [1, 2, 3]
      within_days: [180, 270, 365]
    - id: hepatitis_screen
      text: A negative test for hepatitis B surface antigen.
      fact: hepatitis_b_antigen
      is: negative
    - any:
        - id: nonhospital_site
          text: The infusion is given in an office or at home.
          fact: site
          is: [office, home]
        - id: reaction_history
          text: A hospital is needed because an earlier infusion of any drug caused anaphylaxis.
          fact: infusion_anaphylaxis
          is: "yes"
context:
  Brain MRI:
    - Images were acquired at 3 tesla before and after gadolinium.
    - There is no hemorrhage, mass or hydrocephalus.
    - The orbits and paranasal sinuses are unremarkable.
  Pretreatment laboratory report:
    - Creatinine and electrolytes are within reference limits.
    - Blood was drawn by venipuncture at the outpatient laboratory.
    - A metabolic panel was run on the same draw and raised no flags.
facts:
  edss:
    type: number
    label: EDSS score
    range: [2, 8]
    step: 0.5
    kind: visit
    document: Neurology visit
    topics: [edss, disability, disability scale]
    says:
      - EDSS today is {value}.
      - The examination places {him} at {value} on the Expanded Disability Status Scale.
      - Functional systems and ambulation give an EDSS of {value}.
    missing:
      - Ambulation was not assessed, so no EDSS was assigned.
      - Disability scoring was deferred for lack of time.
  new_lesions:
    type: number
    label: New lesions on brain MRI
    unit: lesions
    range: [0, 7]
    kind: imaging
    document: Brain MRI
    topics: [mri, new lesions, plaques, t2]
    says:
      - "Count of lesions that are new since the prior study: {value}."
      - Against the earlier scan, the number of new T2 lesions is {value}.
      - "Impression: demyelinating disease, with a new-lesion count of {value}."
    missing:
      - The prior study was unavailable, so new lesions cannot be told from old.
      - Motion spoiled the FLAIR images, and lesions were not counted.
  hepatitis_b_antigen:
    type: choice
    label: Hepatitis B surface antigen
    kind: lab
    document: Pretreatment laboratory report
    topics: [hepatitis b, hbsag, surface antigen]
    says:
      negative:
        - "HBsAg: nonreactive."
        - Hepatitis B surface antigen was not detected.
        - The screen for hepatitis B surface antigen is negative.
      positive:
        - "HBsAg: reactive, confirmed by neutralization."
        - Hepatitis B surface antigen was detected, and a repeat run did not differ.
        - The screen for hepatitis B surface antigen is positive.
    missing:
      - The hepatitis B tube was mislabeled and rejected.
      - Hepatitis serology was left off the order.
  infusion_anaphylaxis:
    type: choice
    label: Anaphylaxis during an earlier infusion
    kind: form
    document: Infusion safety screening form
    topics: [anaphylaxis, infusion reaction, epinephrine]
    says:
      "yes":
        - "Anaphylaxis during any past infusion: yes"
        - "Past infusion reactions: anaphylaxis to intravenous iron, treated with epinephrine"
        - "Infusion history: anaphylactic shock during an antibiotic infusion, no other events"
      "no":
        - "Anaphylaxis during any past infusion: no"
        - "Past infusion reactions: brief flushing once, never anaphylaxis"
        - "Infusion history: all infusions uneventful"
