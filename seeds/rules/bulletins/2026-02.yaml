kind: bulletin
title: "Policy bulletin of February 2026: employer products"
plans: [PPO, HMO]
provisions:
  - { amends: BH-ECT, criterion: ssri_trial, at_least: 8, from: 2026-02-15 }
  - { amends: BH-OPIOID-RESIDENTIAL, criterion: strong_craving, at_least: 19, from: 2026-02-15 }
  - { amends: DME-AIR-MATTRESS, criterion: large_wound, at_least: 7, from: 2026-02-15 }
  - { amends: DME-SPEECH-DEVICE, criterion: unintelligible, at_most: 55, from: 2026-02-15 }
  - { amends: DME-WEARABLE-DEFIBRILLATOR, criterion: ectopy, at_least: 9, from: 2026-02-15 }
  - { amends: GEN-PROSTATE-PANEL, criterion: high_grade, at_least: 8, from: 2026-02-15 }
  - { amends: IMG-HIP-ARTHROGRAM, criterion: nsaid_trial, at_least: 4, from: 2026-02-15 }
  - { amends: RX-BELIMUMAB-SLE, criterion: antimalarial_taken, at_least: 78, from: 2026-02-15 }
  - { amends: RX-EPTINEZUMAB-MIGRAINE, criterion: emergencies_rare, at_most: 1, from: 2026-02-15 }
  - { amends: RX-GOLIMUMAB-PSA, criterion: leflunomide_trial, at_least: 16, from: 2026-02-15 }
  - { amends: RX-HYALURONAN-KNEE, criterion: nsaid_trial, at_least: 4, from: 2026-02-15 }
  - { amends: RX-LECANEMAB-AD, criterion: moca_stage, at_least: 16, from: 2026-02-15 }
  - { amends: RX-MEPOLIZUMAB-ASTHMA, criterion: eosinophilic, at_least: 280, from: 2026-02-15 }
  - { amends: RX-OCTREOTIDE-ACROMEGALY, criterion: igf_high, at_least: 1.4, from: 2026-02-15 }
  - { amends: RX-RESLIZUMAB-ASTHMA, criterion: inhaler_used, at_least: 75, from: 2026-02-15 }
  - { amends: RX-RITUXIMAB-AAV, criterion: igg_baseline, at_least: 360, from: 2026-02-15 }
  - { amends: RX-ROMOSOZUMAB-BONE, criterion: fall_risk, at_most: 8, from: 2026-02-15 }
  - { amends: RX-TOCILIZUMAB-RA, criterion: renewal_response, at_least: 40, from: 2026-02-15 }
  - { amends: RX-TRASTUZUMAB-BREAST, criterion: tumor_size, at_least: 9, from: 2026-02-15 }
  - { amends: SUR-BONE-ANCHORED-HEARING, criterion: cochlea_adequate, at_most: 50, from: 2026-02-15 }
  - { amends: SUR-CERVICAL-FUSION, criterion: neck_disability, at_least: 38, from: 2026-02-15 }
  - { amends: SUR-EPIDURAL-TRANSFORAMINAL, criterion: clots_normally, at_most: 1.3, from: 2026-02-15 }
  - { amends: SUR-LUMBAR-LAMINECTOMY, criterion: exercise_visits, at_least: 11, from: 2026-02-15 }
  - { amends: SUR-SEPTOPLASTY, criterion: spray_first, at_least: 8, from: 2026-02-15 }
  - { amends: SUR-SHOULDER-TOTAL, criterion: disabling, at_least: 31, from: 2026-02-15 }
  - { amends: SUR-SKIN-SUBSTITUTE-DFU, criterion: stalled, at_most: 45, from: 2026-02-15 }
  - { amends: SUR-TAVR, criterion: surgical_risk, at_least: 5, from: 2026-02-15 }
  - { amends: SUR-VEIN-ADHESIVE, criterion: arteries_adequate, at_least: 0.76, from: 2026-02-15 }
  - { amends: THR-HOME-NURSING, criterion: dependent, at_least: 4, from: 2026-02-15 }
  - { amends: THR-PAD-EXERCISE, criterion: attended, at_least: 17, from: 2026-02-15 }
sections:
  Why this bulletin was issued: >
    Several large accounts asked why an employee could qualify for a treatment on one of the plan's employer products and
    not on the other. The differences had grown up over years of separate filings. For the criteria on which the question
    came up most, the committee has chosen one figure for both. It has not tried to align every policy, and the rest of
    each table stands. The individual and Medicare products are filed separately, and this bulletin does not reach them.
  Duration: >
    These amendments have no end date. The spring edition was already approved when they were agreed, so its tables do
    not show them, and they continue to override those tables after it begins. They will be withdrawn by a later bulletin
    when an edition has absorbed them. If another bulletin amends the same criterion from a later date, that one prevails
    from its own date onward.
  Telling the network: >
    Provider relations has sent this notice to contracted practices, but templates in their record systems are slow to
    change. A letter of medical necessity may quote the older figure in good faith. The reviewer applies the figure in
    force, whichever of the two is kinder to the request, and gives it in the finding so that the office can correct its
    template. Self-funded employers were consulted and none opted out.
