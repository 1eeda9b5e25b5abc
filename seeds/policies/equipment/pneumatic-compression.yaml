id: DME-LYMPH-PUMP
title: Pneumatic compression for lymphedema
area: equipment
family: veins
background: Bandaging and manual drainage control most lymphedema, and a pump is for swelling that outlasts them. Compression
  can starve a leg with poor arteries or dislodge a fresh clot.
service:
  code: E0652
  name: Multichamber compression pump with adjustable pressures
  type: dme
  sites: [home]
add_on: {code: E0667, name: Full-leg sleeve for a compression pump, covered: true}
patient:
  age: [38, 80]
  specialty: Vascular Medicine
  diagnoses:
    - {code: I89.0, name: Lymphedema}
  story:
    - "{name} has a heavy, swollen left leg that makes shoes hard to fit."
    - The left leg has been swollen since pelvic lymph nodes were removed.
    - "{name} describes tightness of the left calf that worsens through the day."
criteria:
  all:
    - id: decongestive_care
      text: At least {at_least} weeks of bandaging and manual drainage, with swelling that persists.
      fact: drainage_weeks
      at_least: [4, 6, 8]
    - id: limb_difference
      text: The affected calf is at least {at_least} cm larger around than the other.
      fact: girth_difference
      at_least: [2, 3, 4]
    - id: arterial_supply
      text: An ankle-brachial index of {at_least} or more in the affected leg, within {within_days} days.
      fact: ankle_brachial_index
      at_least: 0.8
      within_days: [180, 270, 365]
    - id: no_acute_clot
      text: No acute deep vein thrombosis in the affected leg.
      fact: acute_thrombosis
      is: absent
      exclusion: true
context:
  Lymphedema therapy summary:
    - Skin care was reviewed.
    - "{He} was taught ankle and breathing exercises."
    - A family member came to learn the routine.
  Ankle pressure study:
    - "{He} rested supine before the study."
    - A handheld Doppler was used.
    - Arm pressures were equal on both sides.
facts:
  drainage_weeks:
    type: number
    label: Decongestive therapy completed
    kind: therapy
    document: Lymphedema therapy summary
    topics: [bandaging, manual drainage, decongestive therapy]
    unit: weeks
    range: [2, 16]
    claim: {code: "97140", name: Manual therapy, weeks: 1}
    says:
      - Swelling persists after {value} weeks of wraps and manual drainage.
      - "{He} had {value} weeks of lymphatic massage with bandaging, and the leg is still enlarged."
      - Manual drainage and multilayer bandages for {value} weeks did not clear the edema.
    missing:
      - The length of the course was not recorded.
      - Treatment began at another clinic, for an unknown time.
  girth_difference:
    type: number
    label: Difference in calf circumference
    kind: visit
    document: Vascular medicine note
    topics: [circumference, girth, tape measure]
    unit: cm
    range: [1, 7]
    step: 0.5
    says:
      - The left calf is {value} cm larger around than the right.
      - Calf girth on the left exceeds the right by {value} cm.
      - By tape, the swollen calf has {value} cm more circumference than its fellow.
    missing:
      - The right calf was not measured for comparison.
      - Girths were not taken today.
  ankle_brachial_index:
    type: number
    label: Ankle-brachial index of the affected leg
    kind: test
    document: Ankle pressure study
    topics: [abi, ankle-brachial index, arterial flow]
    range: [0.5, 1.25]
    step: 0.05
    says:
      - Left ABI {value}.
      - The ankle-brachial index on the left is {value}.
      - "Left ankle-to-arm pressure ratio: {value}."
    missing:
      - The left ankle cuff could not be tolerated.
      - No left ankle pressure was recorded.
  acute_thrombosis:
    type: choice
    label: Acute deep vein thrombosis
    kind: visit
    document: Vascular medicine note
    topics: [dvt, clot, thrombosis]
    says:
      absent:
        - Bedside ultrasound shows open, compressible deep veins on the left.
        - A scan for left leg thrombosis was negative.
        - There is no clot in the left leg on today's duplex.
      present:
        - Today's duplex shows fresh thrombus in the left popliteal vein.
        - The left femoral vein does not compress, and is filled with new clot.
        - An acute left calf DVT was found today.
